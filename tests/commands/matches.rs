use std::collections::HashSet;
use std::thread;

use inarow_engine::{Record, Side, Start, Swap};

use crate::support::{GAMES, Scratch, inarow_with, read, records};

/// The last line of a match, and its games.
pub fn play(command: &str, more: &[&str]) -> (String, Vec<Record>) {
    let scratch = Scratch::new();
    let file = scratch.path("games.pgn");
    let more = [more, &["--record", &file]].concat();
    let out = inarow_with(&format!("match {command}"), &more, "").ok();
    assert!(out.contains("\nElo difference: "), "{out}");
    (out.lines().last().unwrap().to_owned(), records(&file))
}

fn opening(record: &Record, moves: usize) -> String {
    record.game().steps()[moves - 1].after.to_string()
}

/// `WINS LOSSES DRAWS` for `name`, by the records.
fn recount(games: &[Record], name: &str) -> String {
    let winner = |record: &Record| {
        let side = record.game().outcome().unwrap().winner?;
        Some(record.player(side) == Some(name))
    };
    let count = |kind| games.iter().filter(|game| winner(game) == kind).count();
    let [wins, losses, draws] = [Some(true), Some(false), None].map(count);
    format!("{wins} {losses} {draws}")
}

#[test]
fn pairs_share_an_opening_with_colours_swapped() {
    let (score, games) = play("pentago level:1 level:3 --games 5 --seed 1", &[]);
    assert_eq!(score, recount(&games, "level:1"));
    let first: Vec<_> = games.iter().map(|g| g.player(Side::X).unwrap()).collect();
    assert_eq!(first.concat().replace("level:", ""), "13131");
    assert_eq!(opening(&games[0], 4), opening(&games[1], 4));
    assert_ne!(opening(&games[1], 4), opening(&games[2], 4));
}

#[test]
fn a_seed_repeats_a_match_whatever_the_move_time() {
    for game in GAMES {
        let moves = |flags: &str| {
            let (_, games) = play(&format!("{game} level:7 level:2 --games 4 {flags}"), &[]);
            Vec::from_iter(games.iter().map(|record| record.game().steps().to_vec()))
        };
        assert_eq!(moves("--seed 5"), moves("--seed 5 --movetime 1"));
        assert_ne!(moves("--seed 5"), moves("--seed 6"));
    }
}

#[test]
fn openings_come_from_a_file_in_order() {
    let scratch = Scratch::new();
    let command = "tic-tac-toe level:1 level:1 --games 6 --openings";
    let file = scratch.write("openings", "\u{feff}# two\r\n5 1\r\n\r\n9,2\r\n");
    let (_, games) = play(command, &[&file]);
    let starts: Vec<_> = games.iter().step_by(2).map(|g| opening(g, 2)).collect();
    assert_eq!(starts, ["o../.x./...", ".o./.../..x", "o../.x./..."]);
    for (text, cause) in [
        ("5\n5 5", "line 2: move 2 (5)"),
        ("14569", "line 1: the game is over"),
        ("# none\n", "no opening"),
    ] {
        let file = scratch.write("openings", text);
        inarow_with(&format!("match {command}"), &[&file], "").fails(1, cause);
    }
}

#[test]
fn the_scores_in_a_file_of_openings_are_noted_or_skipped() {
    let scratch = Scratch::new();
    let file = scratch.write("openings", "# Pons's form\n32164625 11\n\n");
    let command = "connect-four level:1 level:1 --games 1 --seed 1 --openings";
    inarow_with(&format!("match {command}"), &[&file], "").fails(0, "line 2: the last word, `11`");
    // A seed repeats the moves and the result, but not how long each move took.
    let game = |more: &[&str]| {
        let game = play(command, more).1[0].game().clone();
        (game.initial(), game.steps().to_vec(), game.outcome())
    };
    let plain = scratch.write("plain", "32164625");
    assert_eq!(game(&[&file, "--scored"]), game(&[&plain]));
}

#[test]
fn balanced_openings_are_random_images_of_those_of_the_list() {
    let command = "pentago level:1 level:1 --openings balanced --games 40 --seed 1";
    let (_, games) = play(command, &[]);
    let list = inarow_coach::balanced_opening_images(games[0].game().variant());
    let (mut openings, mut symmetries) = (HashSet::new(), HashSet::new());
    for pair in games.chunks(2) {
        assert_eq!(opening(&pair[0], 4), opening(&pair[1], 4));
        let is_played = |start: &Start| start.position() == pair[0].game().steps()[3].after;
        let places = list.iter().map(|images| images.iter().position(is_played));
        let (index, symmetry) = (0..).zip(places).find(|(_, at)| at.is_some()).unwrap();
        openings.insert(index);
        symmetries.insert(symmetry);
    }
    assert_eq!(openings.len(), 20);
    assert!(symmetries.len() > 4, "{symmetries:?}");
}

#[test]
fn a_swap_moves_the_win_with_the_player() {
    let (score, games) = play("three-in-a-row level:7 level:6 --swap --seed 1", &[]);
    assert!(games.iter().any(|g| g.game().swap() == Swap::Taken));
    assert_eq!(score, recount(&games, "level:7"));
}

#[test]
fn matches_that_share_a_file_lose_no_game() {
    let scratch = Scratch::new();
    let file = scratch.path("games.pgn");
    let command = "match tic-tac-toe level:1 level:1 --games 100 --seed 1 --record";
    thread::scope(|scope| {
        for _ in 0..3 {
            scope.spawn(|| inarow_with(command, &[&file], "").ok());
        }
    });
    assert_eq!(records(&file).len(), 300);
}

#[test]
fn slips_are_refused_before_any_game() {
    let scratch = Scratch::new();
    let file = scratch.path("games.pgn");
    let refused = |more: &[&str]| inarow_with("match connect-four level:1", more, "");
    refused(&["human"]).fails(2, "inarow term");
    refused(&["level:1", "--games", "0"]).fails(2, "--games");
    refused(&["level:1", "--clock", "soon"]).fails(2, "MINUTES+SECONDS");
    refused(&["level:1", "--openings", "balance"]).fails(1, "balanced");
    refused(&["level:1", "--record", &file, "--log", &file]).fails(2, "of its own");
    refused(&["ugi:no-such-bot", "--record", &file]).fails(1, "could not be started");
    refused(&["board:no-such-bot", "--record", &file]).fails(1, "could not be started");
    assert_eq!(read(&file), "");
}

#[test]
fn games_side_by_side_are_the_same_games_in_the_same_order() {
    for flags in ["--games 21", "--sprt=-50,0"] {
        let played = |concurrency: u8| {
            let command = "connect-four level:4 level:2 --seed 3 --concurrency";
            let (score, games) = play(&format!("{command} {concurrency} {flags}"), &[]);
            for (record, number) in games.iter().zip(1..) {
                assert_eq!(record.tag("Round"), Some(&*format!("{number}")));
            }
            let steps = games.iter().map(|record| record.game().steps().to_vec());
            (score, Vec::from_iter(steps))
        };
        assert_eq!(played(1), played(4));
    }
}

#[test]
fn a_sequential_test_stops_after_the_pair_that_decides_it() {
    let run = |rest: &str| inarow_with(&format!("match connect-four --seed 1 {rest}"), &[], "");
    for (rest, verdict) in [
        ("level:4 level:1 --sprt 0,100", "H1 accepted"),
        ("level:1 level:4 --sprt -100,0,0.01,0.1", "H0 accepted"),
        ("level:4 level:1 --sprt 0,5 --games 4", "undecided"),
    ] {
        let out = run(rest).ok();
        assert!(out.contains(&format!("\nSPRT: {verdict} (")), "{out}");
        let counts = out.lines().last().unwrap().split(' ');
        let games: u32 = counts.map(|count| count.parse::<u32>().unwrap()).sum();
        assert!(games.is_multiple_of(2) && games < 200, "{out}");
    }
    for (test, cause) in [
        ("5", "as in 0,10"),
        ("5,0", "below ELO1"),
        ("0,NaN", "below ELO1"),
        ("0,5,0,1", "ALPHA and BETA"),
    ] {
        run(&format!("level:1 level:1 --sprt {test}")).fails(2, cause);
    }
}
