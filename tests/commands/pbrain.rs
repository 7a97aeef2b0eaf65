//! `pbrain-inarow`, as a manager meets it.

use crate::support::{Dialogue, PBRAIN, run};

fn answers(input: &str) -> Vec<String> {
    let input = format!("INFO max_node 500\n{input}");
    let out = run(PBRAIN, &["--seed", "1"], input).ok();
    out.lines().map(str::to_owned).collect()
}

fn board(own: &str, opponents: &str) -> String {
    let lines = |points: &str, field| -> String {
        let line = |point| format!("{point},{field}\n");
        points.split_whitespace().map(line).collect()
    };
    format!("BOARD\n{}{}DONE\n", lines(own, 1), lines(opponents, 2))
}

#[test]
fn it_wins_and_blocks_on_boards_of_any_shape() {
    let (four, scattered) = ("0,4 1,4 2,4 3,4", "0,0 2,0 4,1 0,2");
    for start in ["START 5", "START 15", "START 20", "RECTSTART 20,5"] {
        let [win, block] = [board(four, scattered), board(scattered, four)];
        let input = format!("{start}\n{win}RESTART\n{block}");
        assert_eq!(answers(&input), ["OK", "4,4", "OK", "4,4"], "{start}");
    }
}

#[test]
fn six_in_a_row_win_only_under_rule_0() {
    let board = board("0,0 1,0 2,0 4,0 5,0", "0,9 1,9 2,9 3,9 9,5");
    for (rule, point) in [(0, "3,0"), (1, "4,9")] {
        let input = format!("START 15\nINFO rule {rule}\n{board}");
        assert_eq!(answers(&input), ["OK", point]);
    }
}

#[test]
fn it_keeps_the_board_through_turns_and_take_backs() {
    let input = format!(
        "START 15\n{}TAKEBACK 4,0\nTAKEBACK 3,0\nTAKEBACK 3,0\nTURN 1,0\nTURN 3,0\n",
        board("7,7 9,12 12,3", "0,0 1,0 2,0 3,0")
    );
    let errors = [
        "ERROR 3,0: that cell is empty",
        "ERROR 1,0: that cell is taken",
    ];
    let expected = ["OK", "4,0", "OK", "OK", errors[0], errors[1], "4,0"];
    assert_eq!(answers(&input), expected);
}

#[test]
fn case_spaces_and_line_ends_are_free_and_a_seed_repeats() {
    let clean = answers("ABOUT\nSTART 15\nBEGIN\nTURN 0,1\n");
    assert!(clean.len() == 4 && clean[0].starts_with("name=\"inarow\", version=\""));
    let saved = "about\r\n\r\n Start  15\r\ninfo folder C:\\x\r\nbegin\r\nturn 0 , 1\r\n";
    assert_eq!(answers(saved), clean);
}

#[test]
fn what_it_cannot_do_is_refused_and_it_goes_on() {
    let won = board("", "0,0 1,0 2,0 3,0 4,0");
    for (input, refusal) in [
        ("BEGIN", "ERROR no game has been started"),
        ("START 4", "ERROR a board of 4x4 is not played"),
        ("RECTSTART 21,20", "ERROR a board of 21x20"),
        ("START big", "ERROR `START big` must be START SIZE"),
        ("INFO rule 4\nSTART 15", "ERROR rule 4 (Renju) is not"),
        ("START 15\nINFO rule 9\nBEGIN", "ERROR rule 9 (Caro)"),
        ("START 15\nINFO rule 2\nBEGIN", "(a continuous game)"),
        ("START 15\nINFO max_memory 1000\nBEGIN", "too little"),
        ("START 15\nINFO time_left soon\nBEGIN", "a whole number"),
        ("START 15\nTURN 15,0", "runs from 0,0 to 14,14"),
        ("START 15\nBOARD\n1,1,3\nDONE", "must be 1 or 2"),
        ("START 15\nBOARD\n1,1\n2,2,1\nDONE", "`1,1` must be X,Y,"),
        (&format!("START 15\n{won}"), "ERROR the game is over"),
        ("SWAP2BOARD", "UNKNOWN SWAP2BOARD"),
    ] {
        let mut lines = answers(&format!("{input}\nABOUT\n"));
        lines.retain(|line| line != "OK");
        assert!(lines.len() == 2 && lines[0].contains(refusal), "{lines:?}");
    }
}

#[test]
fn no_time_gets_a_move_and_end_cuts_a_search_short() {
    let mut brain = Dialogue::start(PBRAIN, &[]);
    brain.send("START 15\nINFO timeout_turn 0\nINFO time_left -5");
    brain.send(&board("7,7 9,12 12,3", "0,0 1,0 2,0 3,0"));
    assert_eq!(brain.until("4,0"), ["OK", "4,0"]);
    brain.send("RESTART\nINFO timeout_turn 2000000000\nTURN 3,3\nEND");
    assert_eq!(brain.until("OK"), ["OK"]);
    assert!(brain.until("")[0].contains(','));
    assert!(brain.child.wait().unwrap().success());
}
