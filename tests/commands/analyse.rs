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
