use inarow_engine::Variant;
use serde_json::Value;

use crate::support::{INAROW, Scratch, inarow, inarow_with, records};

fn rules(columns: usize, rows: usize, mechanic: &str, goal: &str, picture: &str) -> String {
    format!(
        "version = 1\nname = \"<b>Mine</b> \\\"1\\\"\"\nrows = {rows}\ncolumns = {columns}\n\
         mechanic = \"{mechanic}\"\ngoal = \"{goal}\"\n\n[[shape]]\npicture = \"{picture}\"\n"
    )
}

#[test]
fn a_file_that_restates_a_game_gives_its_moves_results_and_scores() {
    let scratch = Scratch::new();
    for (game, text, starts) in [
        (
            "connect-four",
            rules(7, 6, "drop", "make", "x/x/x/x"),
            "\n4453\n121212\n",
        ),
        (
            "pentagole",
            rules(6, 6, "turn", "make", "xxxx/...x"),
            "\nb5/ne+\n",
        ),
    ] {
        let file = scratch.write("rules.toml", text);
        for command in ["moves", "referee", "solve"] {
            assert_eq!(
                inarow(&[command, &file], starts).ok(),
                inarow(&[command, game], starts).ok()
            );
        }
    }
}

#[test]
fn a_file_saved_as_utf_16_and_its_code_are_the_same_game() {
    let scratch = Scratch::new();
    let text = format!(
        "\u{feff}{}",
        rules(13, 4, "drop", "make", "xxxx").replace('\n', "\r\n")
    );
    let file = scratch.write(
        "Wide.TOML",
        Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes)),
    );
    let code = inarow(&["rules", &file, "--code"], "").ok();
    assert_eq!(
        inarow(&["rules", code.trim()], "").ok(),
        inarow(&["rules", &file], "").ok()
    );
    let start = "13 13 12 12 11 11";
    assert_eq!(
        inarow(&["solve", code.trim()], start).ok(),
        format!("{start} 23\n")
    );
    let screen = inarow(&["term", &file, "--from", start], "10\n").ok();
    assert!(
        screen.contains("9  10 11 12 13\n") && screen.contains("X wins!"),
        "{screen}"
    );
}

#[test]
fn a_bad_file_is_named_with_its_cause() {
    let scratch = Scratch::new();
    let file = scratch.write("bad.toml", rules(3, 3, "place", "make", "xxxx"));
    inarow(&["moves", &file], "").fails(2, "bad.toml: shape 1 fits nowhere");
    inarow(&["moves", &scratch.path("none.toml")], "").fails(2, "none.toml: ");
    inarow(&["moves", &scratch.write("rules.txt", "")], "").fails(2, "must end in .toml");
    inarow(&["moves", "game1-abcd"], "").fails(2, "mistyped or cut short");
}

#[test]
fn every_kind_of_design_is_played_recorded_and_reviewed_without_its_file() {
    for text in [
        rules(4, 12, "place", "avoid", "xx"),
        rules(3, 3, "drop", "make", "xx"),
        rules(4, 4, "turn", "avoid", "xxx"),
        rules(8, 8, "turn", "make", "xx/x."),
    ] {
        let scratch = Scratch::new();
        let (file, record) = (
            scratch.write("rules.toml", &text),
            scratch.path("games.pgn"),
        );
        let engine = format!("ugi:'{INAROW}' engine '{file}' --level 3");
        inarow_with(
            "match",
            &[
                &file,
                &engine,
                "level:2",
                "--games",
                "2",
                "--openings",
                "random",
                "--record",
                &record,
            ],
            "",
        )
        .ok();
        let screen = inarow_with(
            "term",
            &[
                &file, "--x", "level:2", "--o", "level:2", "--record", &record,
            ],
            "",
        )
        .ok();
        assert!(
            screen.contains("<b>Mine</b> \"1\": whoever has this shape"),
            "{screen}"
        );
        std::fs::remove_file(&file).unwrap();

        let games = records(&record);
        assert_eq!(games.len(), 3);
        assert!(
            games
                .iter()
                .all(|game| game.game().position().status().is_over()),
            "{text}"
        );
        let verdicts = inarow(&["analyse", &record, "--game", "3"], "").ok();
        assert_eq!(verdicts.lines().count(), games[2].game().steps().len());
    }
}

#[test]
fn assess_ends_in_a_sentence() {
    let text = inarow(&["assess", "pentagole", "--seconds", "600"], "").ok();
    assert!(text.ends_with("\nThe starter wins in 6\n"), "{text}");
    let text = inarow(&["assess", "tic-tac-toe", "--seconds", "600", "--json"], "").ok();
    let json: Value = serde_json::from_str(&text).unwrap();
    assert_eq!(json["solved"]["result"], "draw");
    assert_eq!(json["verdict"], "A draw with best play");

    let unsolved = Variant::presets().next().unwrap().id();
    let text = inarow(&["assess", unsolved, "--seconds", "0.2", "--json"], "").ok();
    assert!(
        serde_json::from_str::<Value>(&text).unwrap()["solved"].is_null(),
        "{text}"
    );
}
