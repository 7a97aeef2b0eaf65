use std::process::{Command, Stdio};

use crate::support::{INAROW, Run, Scratch, finish};

fn learn(home: &Scratch, game: &str) -> Run {
    let mut command = Command::new(INAROW);
    command.args(["learn", game, "--seconds", "0.3"]);
    command.env("XDG_DATA_HOME", home.path("data"));
    finish(
        command
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap(),
    )
}

fn positions(output: &str) -> u64 {
    let count = output
        .split_once("learnt from ")
        .unwrap()
        .1
        .split(' ')
        .next();
    count.unwrap().replace(',', "").parse().unwrap()
}

const RULES: &str =
    "rows = 5\ncolumns = 5\nmechanic = 'place'\ngoal = 'avoid'\n[[shape]]\npicture = 'xxx'\n";

#[test]
fn learning_goes_on_in_one_file_whatever_the_design_is_called() {
    let home = Scratch::new();
    let [first, second] = ["One", "Two"].map(|name| {
        let file = home.write("mine.toml", format!("name = '{name}'\n{RULES}"));
        learn(&home, &file).ok()
    });
    assert!(0 < positions(&first) && positions(&first) < positions(&second));
    let [first, second] = [&first, &second].map(|output| output.lines().nth(1).unwrap());
    assert_eq!(first, second);
    assert!(first.starts_with(&format!("kept in {}", home.path("data/inarow/learnt"))));
}

#[test]
fn what_cannot_be_learnt_or_kept_is_refused_with_the_cause() {
    let home = Scratch::new();
    learn(&home, "pentago").fails(1, "Pentago has an engine of its own");
    home.write("data", "");
    learn(&home, &home.write("mine.toml", RULES)).fails(1, "inarow/learnt");
}
