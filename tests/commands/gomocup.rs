//! Brains of the Gomocup protocol as players.

use std::time::Duration;

use inarow_engine::{Game, Reason, Start, Variant};
use inarow_players::{BlockingPlayer, Settings, Who};

use crate::matches::play;
use crate::programs::{AMPLE, assert_ended_on_the_board, assert_loses_both};
use crate::support::{PBRAIN, Scratch, inarow_with, read};

fn own_brain() -> String {
    format!("gomocup[max_node=300]:'{PBRAIN}' --seed 1")
}

fn quirky(quirk: &str) -> String {
    let folder = env!("CARGO_MANIFEST_DIR");
    format!("gomocup:python3 '{folder}/tests/commands/brain.py' {quirk}")
}

#[test]
fn a_brain_is_told_the_board_the_rule_the_clock_and_its_options() {
    let scratch = Scratch::new();
    let (log, openings) = (scratch.path("log"), scratch.write("openings", "a7i1"));
    let game = Variant::five_in_a_row(7, 9, true).unwrap().id();
    let command = format!("{game} --games 2 --clock 5+0 --startup 60");
    let brain = own_brain();
    let more = [&brain, &brain, "--log", &log, "--openings", &openings];
    assert_ended_on_the_board(&play(&command, &more).1);
    let log = read(&log);
    let sent = log.lines().filter_map(|line| line.split_once(" 1 > "));
    let mut sent = Vec::from_iter(sent.map(|(_, text)| text));
    sent.retain(|&text| text != "ABOUT");
    let first = "RECTSTART 9,7|INFO rule 1|INFO timeout_turn 300000|INFO timeout_match 300000|\
                 INFO max_node 300|INFO time_left 300000|BOARD|0,0,1|8,6,2|DONE";
    assert_eq!(sent[..10].join("|"), first);
    assert!(sent[11].starts_with("TURN ") && sent.contains(&"RESTART"));
    assert_eq!(sent.last(), Some(&"END"));
}

#[test]
fn a_brain_that_drops_lines_or_lacks_the_optional_commands_forfeits_nothing() {
    for quirk in ["deaf", "old"] {
        let command = format!("gomoku --games 3 --openings none --startup 60 {AMPLE} level:2");
        assert_ended_on_the_board(&play(&command, &[&quirky(quirk)]).1);
    }
}

#[test]
fn after_an_undo_a_brain_gets_the_whole_board() {
    for quirk in ["deaf", "old"] {
        let ample = Some(Duration::from_secs(60));
        let who = quirky(quirk).parse::<Who>().unwrap().with_startup(ample);
        let settings = Settings {
            move_time: ample,
            ..Settings::default()
        };
        let mut brain = BlockingPlayer::start(&who, Variant::GOMOKU, settings).unwrap();
        for (moves, answer) in [("h8", "a15"), ("h8a15h9", "b15"), ("h8a15h7", "b15")] {
            let mut game = Game::from_start(&Start::parse(Variant::GOMOKU, moves).unwrap());
            let action = brain.take_turn(&mut game).unwrap().unwrap();
            assert_eq!(Variant::GOMOKU.write_action(action), answer);
        }
    }
}

#[test]
fn a_brain_loses_by_an_error_or_an_illegal_move() {
    for (quirk, cause) in [
        ("refuses", "answered `ERROR no such rule`"),
        ("outside", "`15,0`: the board runs from 0,0 to 14,14"),
        ("stuck", "`0,0`: that cell is taken"),
    ] {
        let command = format!("gomoku --startup 60 {AMPLE}");
        assert_loses_both(&command, &quirky(quirk), Reason::Forfeit, cause);
    }
}

#[test]
fn other_games_are_refused_with_the_reason() {
    let mut two_stones = Variant::GOMOKU.design();
    two_stones.stones = 2;
    for (game, reason) in [
        ("connect-four", "only for five in a line"),
        ("pentago", "neither drop nor turn"),
        (two_stones.variant().unwrap().id(), "one stone a turn"),
    ] {
        inarow_with(&format!("match {game} level:1"), &[&own_brain()], "").fails(2, reason);
    }
}

#[test]
fn check_bot_passes_a_sound_brain_and_shows_what_an_unsound_one_was_sent() {
    let command = format!("check-bot gomoku --startup 60 {AMPLE}");
    let out = inarow_with(&command, &[&own_brain()], "").ok();
    for title in ["answers `TURN`", "takes a win as o", "answers `RESTART`"] {
        assert!(out.contains(&format!("ok    {title}")), "{out}");
    }
    let out = inarow_with(&command, &[&quirky("old")], "").ok();
    assert!(out.contains("warn  answers `RESTART`") && out.contains("it was sent: BOARD "));
    let run = inarow_with(&command, &[&quirky("outside")], "");
    assert!(run.code == Some(1) && run.out.contains("it was sent: BEGIN"));
}
