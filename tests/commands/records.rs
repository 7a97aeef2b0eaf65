use std::fs::File;

use crate::support::{Scratch, inarow, inarow_with, read};

const GAME: &str = "[Variant \"tic-tac-toe\"]\n[White \"Zoë\\u001b\"]\n\n1. 1 4 2. 5 6 3. 9 1-0\n";
const LISTED: &str = "tic-tac-toe\tZoë\\u{1b}\t?\tx\t1 4 5 6 9\n";

#[test]
fn games_are_listed_however_the_file_was_saved() {
    let scratch = Scratch::new();
    let marked = format!("\u{feff}{}", GAME.replace('\n', "\r\n"));
    for bytes in [
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        GAME.chars().map(|latin| latin as u8).collect(),
        GAME.replace('\n', "\r").into_bytes(),
        marked.into_bytes(),
    ] {
        let file = scratch.write("games.pgn", bytes);
        assert_eq!(inarow(&["records", &file], "").ok(), LISTED);
    }
}

#[test]
fn a_bad_record_is_named_and_never_added_to() {
    let scratch = Scratch::new();
    for (text, cause) in [
        (GAME.replace("5 6", "5 5"), "line 8: move 4 (5)"),
        (format!("[RecordVersion \"2\"]\n{GAME}"), "version 2"),
    ] {
        let file = scratch.write("games.pgn", format!("{GAME}{text}"));
        let run = inarow(&["records", &file], "");
        run.fails(1, cause);
        assert_eq!(run.out, LISTED);
        inarow(&["replay", &file], "").fails(1, cause);
        inarow_with("term pentago --record", &[&file], "a1/ne+").fails(1, cause);
        assert_eq!(read(&file), format!("{GAME}{text}"));
    }
}

#[test]
fn pgn_prints_variations_and_comments_back() {
    let study = include_str!("../samples/study-1.pgn");
    let scratch = Scratch::new();
    let file = scratch.write("studies.pgn", study.repeat(2).replace('\n', "\r\n"));
    let printed = inarow(&["records", &file, "--pgn"], "").ok();
    let [variant, result] = ["[Variant \"connect-four\"]\n", "[Result \"*\"]\n"];
    let study = study.replace(&[variant, result].concat(), &[result, variant].concat());
    assert_eq!(printed, format!("{study}\n{study}\n"));
}

#[test]
fn a_file_past_the_limit_is_refused() {
    let scratch = Scratch::new();
    let file = scratch.path("huge.pgn");
    File::create(&file)
        .unwrap()
        .set_len((64 << 20) + 1)
        .unwrap();
    inarow(&["records", &file], "").fails(1, "64 MiB");
    let play = "match pentago level:1 level:1";
    inarow_with(play, &["--record", &file], "").fails(1, "64 MiB");
    inarow_with(play, &["--openings", &file], "").fails(1, "64 MiB");
}

#[test]
fn a_record_with_no_variant_is_read_under_the_flag() {
    let scratch = Scratch::new();
    let text = b"[White \"O\x92Brien\"]\n[FEN \"startpos\"]\n\n1. 1 4 2. 5 6 3. 9 1-0\n";
    let file = scratch.write("games.pgn", text);
    for command in ["records", "analyse", "replay"] {
        inarow(&[command, &file], "").fails(1, "no Variant tag: name it with --variant GAME");
    }
    let read = |command| inarow(&[command, &file, "--variant", "tic-tac-toe"], "").ok();
    assert_eq!(read("records"), "tic-tac-toe\tO’Brien\t?\tx\t1 4 5 6 9\n");
    assert_eq!(read("analyse").lines().count(), 5);
}

#[test]
fn numbers_with_two_readings_get_a_note() {
    let scratch = Scratch::new();
    let file = scratch.write("games.pgn", "[Variant \"connect-four\"]\n1 4 4 2 3 3 *");
    let run = inarow(&["records", &file], "");
    run.fails(0, "games.pgn: line 2: 1, 2, ... could be move numbers");
    assert!(run.out.ends_with("\t1 4 4 2 3 3\n"));
}

#[test]
fn sgf_and_psq_are_read_whatever_their_names_and_never_added_to() {
    let scratch = Scratch::new();
    for text in [
        "\r\n(;GM[4]SZ[15]PB[Zoë]PW[Bo];B[hh];W[ig])",
        "Piskvorky 15x15, 0:0, 0\r\n8,8,0\r\n9,7,0\r\nZoë\r\nBo\r\n-1\r\n",
    ] {
        let file = scratch.write("game.txt", format!("\u{feff}{text}"));
        let (listed, before) = (inarow(&["records", &file], "").ok(), read(&file));
        assert_eq!(listed, "gomoku\tZoë\tBo\tnone\th8 i9\n");
        for command in ["term gomoku", "match gomoku level:1 level:1"] {
            inarow_with(command, &["--record", &file], "h8").fails(1, "recorded in PGN");
        }
        assert_eq!(read(&file), before);
    }
    let go = scratch.write("go.sgf", "(;GM[1]SZ[19];B[dd])");
    inarow(&["analyse", &go], "").fails(1, "GM[4]: name it with --variant GAME");
}
