use std::time::Duration;

use inarow_engine::{Side, Start, Status, TimeControl, Variant};

fn error(variant: Variant, text: &str) -> String {
    Start::parse(variant, text).unwrap_err().to_string()
}

#[test]
fn untidy_starts_read_like_clean_ones() {
    for (variant, untidy, clean) in [
        (Variant::CONNECT_FOUR, "\u{feff} 44,5  3\r\n", "4 4 5 3"),
        (Variant::THREE_IN_A_ROW, "12, 3", "12 3"),
        (Variant::PENTAGO, "E2/NE+,\ta1/Sw-", "e2/ne+ a1/sw-"),
        (Variant::TIC_TAC_TOE, "X../.O./...  9", "x../.o./... 9"),
        (Variant::TIC_TAC_TOE, "x../.../... O", "x../.../..."),
        (Variant::TIC_TAC_TOE, "xx./.../... X 9", "xx./.../... x 9"),
        (Variant::PENTAGOLE, "  ", ""),
    ] {
        let start = Start::parse(variant, untidy).unwrap();
        assert_eq!(start.to_string(), clean);
        assert_eq!(Start::parse(variant, clean), Ok(start));
    }
}

#[test]
fn errors_name_their_cause() {
    let (three, four) = (Variant::TIC_TAC_TOE, Variant::CONNECT_FOUR);
    for (variant, text, message) in [
        (three, "1 1", "move 2 (1): that cell is taken"),
        (three, "145692", "move 6 (2): the game is over"),
        (three, "0", "move 1 (0): `0` is not a cell: write 1 to 9"),
        (three, "+5", "move 1 (+5): `+5` is not a cell: write 1 to 9"),
        (three, "xxx/ooo/...", "both sides have a winning line"),
        (
            three,
            "x../...",
            "the position has 2 rows, and the board has 3",
        ),
        (
            three,
            "x../..../...",
            "row 2 has 4 cells, and the board has 3 columns",
        ),
        (
            three,
            "-../.../...",
            "row 1, column 1 is '-': write x, o or .",
        ),
        (
            three,
            "o../.../...",
            "x has 0 stones and o has 1: add x or o after the rows to say who is to move",
        ),
        (four, "1111111", "move 7 (1): that column is full"),
        (four, "8", "move 1 (8): `8` is not a column: write 1 to 7"),
        (
            four,
            "......./......./......./......./..x..../.......",
            "the stone at row 5, column 3 is floating",
        ),
        (
            Variant::PENTAGO,
            "e2",
            "move 1 (e2): a turn must follow the placement, as in e2/ne+",
        ),
        (
            Variant::PENTAGO,
            "g1/ne+",
            "move 1 (g1/ne+): `g1` is not a cell: write a1 to f6",
        ),
        (
            Variant::PENTAGO,
            "a0/ne+",
            "move 1 (a0/ne+): `a0` is not a cell: write a1 to f6",
        ),
    ] {
        assert_eq!(error(variant, text), message);
    }
}

#[test]
fn errors_quote_little_and_no_control_characters() {
    let message = error(Variant::PENTAGO, &"\u{1b}[2J".repeat(1000));
    assert!(
        message.len() < 300 && !message.contains('\u{1b}'),
        "{message}"
    );
}

#[test]
fn a_turn_after_a_winning_placement_is_ignored() {
    let text = "....../.xxxx./....../....../....../oooo.. e4/ne+";
    let start = Start::parse(Variant::PENTAGOLE, text).unwrap();
    assert_eq!(start.moves()[0].turn(), None);
    assert_eq!(start.position().status(), Status::Won(Side::X));
    assert_eq!(start.position().winning_cells(Side::X).len(), 5);
}

#[test]
fn a_straight_five_wins_pentago_and_not_pentagole() {
    let rows = "....../xxxxx./....../....../....../oo.oo.";
    let status = |variant| Start::parse(variant, rows).unwrap().position().status();
    assert_eq!(status(Variant::PENTAGO), Status::Won(Side::X));
    assert_eq!(status(Variant::PENTAGOLE), Status::Ongoing);
}

#[test]
fn a_misspelt_game_gets_a_suggestion() {
    assert_eq!("Connect-Four".parse(), Ok(Variant::CONNECT_FOUR));
    for (typed, advice) in [
        ("connect4", "did you mean connect-four?"),
        ("tictactoe", "did you mean tic-tac-toe?"),
        ("pentagol", "did you mean pentagole?"),
        ("zzz", "the games are tic-tac-toe, "),
    ] {
        let message = typed.parse::<Variant>().unwrap_err().to_string();
        assert!(message.contains(advice), "{message}");
    }
}

#[test]
fn clocks_read_as_minutes_and_seconds() {
    let control: TimeControl = " 0.5 + 0.1".parse().unwrap();
    assert_eq!(
        control,
        TimeControl::new(Duration::from_secs(30), Duration::from_millis(100))
    );
    assert_eq!(control.to_string(), "0.5+0.1");
    for bad in ["", "0+3", "-1+0", "5+-1", "nan+1", "inf", "1e30+0", "5+3+1"] {
        assert!(bad.parse::<TimeControl>().is_err(), "{bad}");
    }
}
