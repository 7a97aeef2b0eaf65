use std::fs::File;
use std::io::Read;
use std::process::Command;

use crate::support::{CONNECT4, Dialogue, Scratch, run};

/// X wins in column 1, and O in column 7.
const RACE: &str = "- - - - - - -\n- - - - - - -\n- - - - - - -\n\
                    X - - - - - O\nX - - - - - O\nX - - - - - O\n";

fn answer(stone: &str, rows: &str) -> String {
    run(CONNECT4, &[stone], rows.replace('/', "\n")).ok()
}

#[test]
fn it_takes_a_win_with_the_stone_it_is_given() {
    assert_eq!(answer("X", RACE), "1\n");
    assert_eq!(answer("o", RACE), "7\n");
    assert_eq!(run(CONNECT4, &[], RACE).ok(), "7\n");
}

#[test]
fn it_blocks_a_loss_whatever_the_counts() {
    assert_eq!(answer("O", &RACE.replace('O', "-")), "1\n");
}

#[test]
fn it_names_the_only_column_with_room_and_then_none() {
    let full = "OXOOXXX/OOXXXOO/XXXOOXO/XOOOXXX/OOXOOXO/XXOXOOX";
    assert_eq!(answer("O", &full.replacen("OXO", "OX-", 1)), "3\n");
    assert_eq!(answer("O", full), "-1\n");
}

#[test]
fn a_won_board_has_no_move() {
    let top = "-------/-------/-------/-------";
    assert_eq!(answer("O", &format!("{top}/-------/XXXX---")), "-1\n");
    assert_eq!(answer("X", &format!("{top}/OOOO---/XXXX---")), "-1\n");
}

#[test]
fn a_board_as_people_save_it_gives_the_same_answer() {
    let utf16 = format!("\u{feff}{RACE}");
    let utf16 = utf16.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let texts = [
        format!("\u{feff}{}", RACE.replace('\n', "\r\n")),
        RACE.replace('\n', "\r"),
        RACE.to_lowercase().replace(' ', "\t"),
        format!("\n \n{}\n\n", RACE.replace(' ', "  ").replace('\n', " \n")),
        RACE.trim_end().to_owned(),
    ];
    for bytes in texts.map(String::into_bytes).into_iter().chain([utf16]) {
        assert_eq!(run(CONNECT4, &["X"], bytes).ok(), "1\n");
    }
}

#[test]
fn a_malformed_board_names_the_row_and_column() {
    for (board, place) in [
        (RACE[..70].to_owned(), "row 6, column 1"),
        (String::new(), "row 1, column 1"),
        (RACE.replacen(" O", "", 1), "row 4, column 7"),
        (RACE.replacen(" O", " O O", 1), "row 4, column 8"),
        (RACE.replacen("X -", "X 0", 1), "row 4, column 2"),
        (RACE.replacen("X -", "X O", 1), "row 4, column 2"),
        ("-".repeat(70_000), "64 KiB"),
    ] {
        let run = run(CONNECT4, &[], board);
        run.fails(1, place);
        assert_eq!(run.out, "");
    }
    run(CONNECT4, &["Z"], RACE).fails(2, "write x or o");
    run(CONNECT4, &["X", "O"], RACE).fails(2, "Usage");
}

#[test]
fn it_answers_while_its_input_is_still_open() {
    let mut dialogue = Dialogue::start(CONNECT4, &["X"]);
    dialogue.send(RACE.trim_end());
    assert_eq!(dialogue.until(""), ["1"]);
}

#[test]
fn it_leaves_what_follows_the_board_unread() {
    let scratch = Scratch::new();
    let mut file = File::open(scratch.write("boards", format!("{RACE}more"))).unwrap();
    let mut command = Command::new(CONNECT4);
    let output = command.stdin(file.try_clone().unwrap()).output().unwrap();
    let mut rest = String::new();
    file.read_to_string(&mut rest).unwrap();
    assert_eq!((&output.stdout[..], &rest[..]), (&b"7\n"[..], "more"));
}

#[cfg(target_os = "linux")]
#[test]
fn it_links_no_graphics_or_sound_library() {
    let libraries = run("ldd", &[CONNECT4], "").out;
    for name in ["asound", "udev", "wayland", "X11", "xcb", "xkb", "vulkan"] {
        assert!(!libraries.contains(name), "{libraries}");
    }
}
