use std::io::Write;

use crate::support::{GAMES, INAROW, finish, inarow, read, shared_data, spawn};

#[test]
#[ignore = "needs ../shared"]
fn with_shared_data_reference_games_give_their_stated_position_and_result() {
    for game in GAMES {
        let table = read(&shared_data(&format!("rules/{game}.tsv")));
        let (mut moves, mut expected) = (String::new(), String::new());
        for line in table.lines() {
            let fields: Vec<&str> = line.split('\t').collect();
            moves += &format!("{}\n", fields[0]);
            expected += &format!("{}\t{}\n", fields[1], fields[2]);
        }
        assert!(!expected.is_empty());
        assert_eq!(inarow(&["referee", game], moves).ok(), expected, "{game}");
    }
}

#[test]
fn referee_answers_every_line_and_fails_at_the_end() {
    let long = "1".repeat(70_000);
    let input = format!("\u{feff}1 4 5 6 9\r\n\n1 1\n{long}\nXX./.../... O");
    let run = inarow(&["referee", "tic-tac-toe"], input);
    assert_eq!(run.code, Some(1));
    assert_eq!(
        run.out,
        "x../oxo/..x\tx\n\
         .../.../...\tnone\n\
         error\tmove 2 (1): that cell is taken\n\
         error\tthe line is longer than the limit of 64 KiB\n\
         xx./.../...\tnone\n"
    );
}

#[test]
fn moves_lists_columns_with_room_and_none_after_the_end() {
    let out = inarow(&["moves", "connect-four"], "444444\n1212121\n\n").ok();
    assert_eq!(out, "1 2 3 5 6 7\n\n1 2 3 4 5 6 7\n");
}

#[test]
fn moves_lists_a_winning_placement_once_and_any_other_with_its_turns() {
    let position = "xxxx../....../....../....../....../oo.oo.";
    let out = inarow(&["moves", "pentago"], position).ok();
    let moves: Vec<&str> = out.split_whitespace().collect();
    assert_eq!(moves.len(), 1 + 27 * 8);
    assert!(moves.contains(&"e6") && moves.contains(&"f6/sw-"));
}

#[test]
fn perft_counts_sequences_of_exactly_that_depth() {
    let perft = |arguments: &[&str]| inarow(&[&["perft"], arguments].concat(), "").ok();
    assert_eq!(perft(&["tic-tac-toe", "9"]), "127872\n");
    assert_eq!(perft(&["connect-four", "7"]), "823536\n");
    assert_eq!(perft(&["pentagole", "2"]), "80640\n");
    assert_eq!(perft(&["tic-tac-toe", "0"]), "1\n");
    assert_eq!(perft(&["tic-tac-toe", "1", "--from", "14569"]), "0\n");
}

#[test]
fn bad_data_exits_1_and_bad_usage_2() {
    inarow(&["perft", "tic-tac-toe", "1", "--from", "11"], "").fails(1, "move 2");
    inarow(&["perft", "tic-tac-toe"], "").fails(2, "DEPTH");
    inarow(&["referee", "conect4"], "").fails(2, "did you mean connect-four?");
    inarow(&["play", "pentago", "--o", "level:9"], "").fails(2, "level:1 to level:8");
    inarow(&["play", "pentago", "--o", "board:bot"], "").fails(2, "connect-four only");
}

#[test]
fn a_closed_pipe_ends_the_command_quietly() {
    let mut child = spawn(INAROW, &["moves", "pentago"]);
    drop(child.stdout.take());
    // Another test's new process may hold the pipe for a moment, so write more than it takes.
    let _ = child.stdin.take().unwrap().write_all(&[b'\n'; 1000]);
    let run = finish(child);
    assert_eq!((run.code, run.err.as_str()), (Some(0), ""));
}
