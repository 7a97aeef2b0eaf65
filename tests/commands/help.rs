use crate::support::{CONNECT4, PBRAIN, inarow, run};

#[test]
fn every_command_has_an_example_of_itself() {
    let overview = inarow(&["--help"], "").ok();
    let (_, list) = overview.split_once("Commands:\n").unwrap();
    let lines = list.lines().take_while(|line| !line.is_empty());
    let commands: Vec<_> = lines.filter_map(|l| l.split_whitespace().next()).collect();
    assert!(commands.contains(&"match"));
    for command in commands.into_iter().filter(|&command| command != "help") {
        let help = inarow(&[command, "--help"], "").ok();
        let example = help.split_once("\nExample").map_or("", |(_, rest)| rest);
        assert!(example.contains(&format!("inarow {command} ")), "{help}");
    }
    for program in [CONNECT4, PBRAIN] {
        assert!(run(program, &["--help"], "").ok().contains("Example:"));
    }
}

#[test]
fn a_misspelt_game_suggests_the_right_one() {
    for (typed, meant) in [
        ("tictactoe", "tic-tac-toe"),
        ("connect4", "connect-four"),
        ("pentagol", "pentagole"),
        ("pantago", "pentago"),
        ("three", "three-in-a-row"),
    ] {
        inarow(&["term", typed], "").fails(2, &format!("did you mean {meant}?"));
    }
}
