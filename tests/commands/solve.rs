use std::fs;

use crate::support::{Dialogue, INAROW, Scratch, inarow_with, read, shared_data};

fn solve(arguments: &str, input: &str) -> String {
    inarow_with(&format!("solve {arguments}"), &[], input).ok()
}

#[test]
fn connect_four_has_its_known_opening_scores() {
    let scores = " 1\n1 2\n2 1\n3 0\n4 -1\n5 0\n6 1\n7 2\n";
    assert_eq!(solve("connect-four", "\n1\n2\n3\n4\n5\n6\n7\n"), scores);
    assert_eq!(solve("connect-four --no-book --threads 2", "\n"), " 1\n");
}

#[test]
fn a_score_counts_the_winners_stones_unless_it_is_weak() {
    let starts = "121212\n44335\n";
    assert_eq!(solve("connect-four", starts), "121212 18\n44335 -18\n");
    assert_eq!(solve("connect-four --weak", starts), "121212 1\n44335 -1\n");
}

#[test]
fn every_game_is_solved() {
    assert_eq!(
        solve("tic-tac-toe", "\n5 2\n5 2 1\n5 1\n"),
        " 0\n5 2 1\n5 2 1 -1\n5 1 0\n"
    );
    assert_eq!(solve("three-in-a-row", "\n18\n"), " 1\n18 -1\n");
    assert_eq!(solve("pentagole", "\n"), " 1\n");
    let four = "xxxx../....../....../....../....../oo.oo.";
    assert_eq!(solve("pentago", four), format!("{four} 1\n"));
}

#[test]
fn a_line_with_no_score_is_an_error_and_the_rest_are_answered() {
    let irregular = "......./......./......./......./......./xx..... x";
    let input = format!("8\n1212121\n{irregular}\n\u{1b}[2J\n121212\n");
    let run = inarow_with("solve connect-four", &[], input);
    let expected =
        format!("8 error\n1212121 error\n{irregular} error\n\\u{{1b}}[2J error\n121212 18\n");
    assert_eq!(run.out, expected);
    for cause in [
        "line 1: ",
        "line 2: the game is over",
        "line 3: a score needs regular counts",
    ] {
        run.fails(1, cause);
    }
}

#[test]
fn a_line_that_may_end_in_a_score_keeps_its_meaning_and_gets_one_note() {
    let run = inarow_with("solve connect-four", &[], "32164625 11\n4453 2\n");
    assert!(run.out.starts_with("32164625 11 4\n"), "{run:?}");
    run.fails(
        0,
        "line 1: the last word, `11`, could be a score or more moves",
    );
    assert_eq!(run.err.matches("--scored").count(), 1);
    for (command, input, is_noted) in [
        ("solve connect-four", "44335 -18", true),
        ("referee connect-four", "4453,2", true),
        ("moves pentago", "c3/ne+ 1", true),
        ("referee tic-tac-toe", "5 1 0", true),
        ("referee connect-four", "4 4 5 3 2\n4 2\n44 53\n4453", false),
        ("referee three-in-a-row", "12 1", false),
    ] {
        let run = inarow_with(command, &[], input);
        assert_eq!(run.err.contains("--scored"), is_noted, "{run:?}");
    }
}

#[test]
fn stated_scores_are_checked() {
    let right = "32164625 11\n44335 -18\n 1\n1 2\n";
    assert_eq!(solve("connect-four --scored", right), right);
    let untidy = "121212,+18\r\n44335\tunknown \n";
    assert_eq!(
        solve("connect-four --scored --weak", untidy),
        "121212 1\n44335 -1\n"
    );
    let run = inarow_with("solve connect-four --scored", &[], "121212 17\n4453\n");
    assert_eq!(run.out, "121212 18\n4453 error\n");
    run.fails(1, "line 1: the score is 18, and the line says 17");
    run.fails(1, "line 2: `4453` is not a score");
}

#[test]
fn a_line_that_takes_too_long_is_unknown_and_the_next_has_its_own_time() {
    let (early, won) = ("a1/ne+ c3/ne+", "xxxx../....../....../....../....../oo.oo.");
    assert_eq!(
        solve(
            "pentago --seconds 1.5 --threads 1 --memory 8",
            &format!("{early}\n{won}\n")
        ),
        format!("{early} unknown\n{won} 1\n")
    );
}

#[test]
fn each_answer_is_flushed_at_once() {
    let mut solver = Dialogue::start(INAROW, &["solve", "connect-four"]);
    solver.send("\u{feff}121212\r");
    assert_eq!(solver.until("121212"), ["121212 18"]);
}

#[test]
fn bad_options_are_bad_usage() {
    for option in [
        "--threads 0",
        "--threads 65",
        "--memory 0",
        "--memory lots",
        "--seconds 0",
    ] {
        let name = option.split(' ').next().unwrap();
        inarow_with(&format!("solve connect-four {option}"), &[], "").fails(2, name);
    }
}

#[test]
#[ignore = "needs ../shared"]
fn with_shared_data_scores_agree_with_the_reference_sets() {
    for (set, step) in [
        ("end-easy", 1),
        ("middle-easy", 1),
        ("middle-medium", 5),
        ("begin-easy", 5),
        ("begin-medium", 20),
        ("begin-hard", 199),
    ] {
        let text = read(&shared_data(&format!("connect-four/{set}.txt")));
        let (mut starts, mut scores) = (String::new(), String::new());
        for line in text.lines().step_by(step) {
            starts += &format!("{}\n", line.split(' ').next().unwrap());
            scores += &format!("{line}\n");
        }
        for options in ["--threads 1", "--threads 2 --no-book --memory 20"] {
            assert_eq!(
                solve(&format!("connect-four {options}"), &starts),
                scores,
                "{set} {options}"
            );
        }
    }
}

#[test]
fn a_book_is_resumed_and_another_file_is_left_alone() {
    let scratch = Scratch::new();
    let book = scratch.path("book.bin");
    inarow_with("book --seconds 0", &[&book], "").ok();
    // The empty board, as slow as can be, with a score of 1.
    let entry = (0x0001_0101_0101_0101_u64 << 9 | 7 << 6 | 33).to_be_bytes();
    let bytes = [fs::read(&book).unwrap(), entry.to_vec()].concat();
    fs::write(&book, &bytes).unwrap();
    let resumed = inarow_with("book --seconds 0", &[&book], "");
    resumed.fails(0, "1 positions");
    assert_eq!(fs::read(&book).unwrap(), bytes);

    for other in [&b"notes"[..], &bytes[..bytes.len() - 1]] {
        let path = scratch.write("other", other);
        inarow_with("book", &[&path], "").fails(1, "not a whole Connect Four book");
        assert_eq!(fs::read(&path).unwrap(), other);
    }
}

#[test]
fn tuning_repeats_under_a_seed() {
    let scratch = Scratch::new();
    let weights = |seed: &str| {
        let path = scratch.path("order.bin");
        inarow_with("tune --samples 300 --seed", &[seed, &path], "").ok();
        fs::read(path).unwrap()
    };
    let first = weights("1");
    assert!(first.starts_with(b"inarow connect-four move order 1\n"));
    assert!(first == weights("1") && first != weights("2"));
}
