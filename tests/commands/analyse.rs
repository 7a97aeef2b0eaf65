use std::fs;

use crate::support::{Run, inarow};

const LOST_AT_ONCE: &str = "[Variant \"tic-tac-toe\"]\n\n1. 1 2 2. 5 9 3. 7 3 4. 4 1-0\n\n";
const JUST_BEGUN: &str = "[Variant \"tic-tac-toe\"]\n\n1. 5 *\n";

fn analyse(text: &str, flags: &[&str]) -> Run {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("games.pgn");
    fs::write(&path, text).unwrap();
    inarow(&[&["analyse", path.to_str().unwrap()], flags].concat(), "")
}

#[test]
fn each_move_gets_a_verdict_and_a_blunder_its_better_move() {
    let out = analyse(LOST_AT_ONCE, &[]).ok();
    let lines: Vec<&str> = out.lines().collect();
    assert_eq!(lines.len(), 7);
    assert_eq!(
        lines[..3],
        ["1\t1\tbest\t-", "2\t2\tblunder\t5", "3\t5\tbest\t-"]
    );
}

#[test]
fn a_game_that_is_reviewed_in_parts_has_each_move_once_and_one_turning_point() {
    let out = analyse(
        "[Variant \"gomoku\"]\n\n1. h8 a1 2. i8 a3 3. j8 a5 4. k8 a7 5. l8 1-0\n",
        &["--why"],
    )
    .ok();
    let plies = out
        .lines()
        .map(|line| line.split('\t').next().unwrap().parse());
    assert!(plies.eq((1..=9).map(Ok)), "{out}");
    let marked = Vec::from_iter(out.lines().filter(|line| line.ends_with("turning point")));
    assert!(
        matches!(marked[..], [line] if line.starts_with("6\ta5\t") || line.starts_with("4\ta3\t")),
        "{out}"
    );
}

#[test]
fn no_fault_of_the_winner_is_the_turning_point() {
    let marked = |result| {
        let text = format!("[Variant \"tic-tac-toe\"]\n[Result \"{result}\"]\n\n1. 1 2 {result}\n");
        analyse(&text, &["--why"]).ok().contains("turning point")
    };
    assert_eq!([marked("1-0"), marked("0-1")], [true, false]);
}

#[test]
fn why_adds_the_reason_its_line_and_the_turning_point() {
    let out = analyse(LOST_AT_ONCE, &["--why"]).ok();
    let lines: Vec<&str> = out.lines().collect();
    assert!(
        lines[1].starts_with("2\t2\tblunder\t5\tloss in 3\tallows chain\t2 "),
        "{out}"
    );
    assert!(lines[1].ends_with("\tturning point"));
    assert_eq!(lines[6], "7\t4\tbest\t-\twin in 1\twins completes\t4");
}

#[test]
fn a_move_about_which_nothing_is_proved_is_unproved() {
    let opening = "[Variant \"pentago\"]\n\n1. a1/ne+ *\n";
    assert_eq!(analyse(opening, &[]).ok(), "1\ta1/ne+\tunproved\t-\n");
    assert!(
        analyse(opening, &["--why"])
            .ok()
            .starts_with("1\ta1/ne+\tunproved\t-\testimate")
    );
}

#[test]
fn puzzles_have_six_fields() {
    let out = inarow(&["puzzles", "connect-four", "--rated", "4"], "").ok();
    let lines = out.lines().filter(|line| !line.starts_with('#'));
    let fields = lines.map(|line| line.split('\t').count());
    assert_eq!(Vec::from_iter(fields), [6; 4]);
}

#[test]
fn a_file_of_many_games_is_analysed_whole_or_by_number() {
    let both = [LOST_AT_ONCE, JUST_BEGUN].concat();
    assert!(
        analyse(&both, &[])
            .ok()
            .ends_with("7\t4\tbest\t-\n1\t5\tbest\t-\n")
    );
    assert_eq!(analyse(&both, &["--game", "2"]).ok(), "1\t5\tbest\t-\n");
    analyse(&both, &["--game", "3"]).fails(1, "no game 3");
}

#[test]
fn a_bad_file_is_refused_with_its_cause() {
    analyse("", &[]).fails(1, "holds no game");
    analyse(&JUST_BEGUN.replace("5 *", "5 5 *"), &[]).fails(1, "line 3");
    inarow(&["analyse", "no-such.pgn"], "").fails(1, "no-such.pgn");
}
