//! SGF, `.psq`, and moves that run together.

use std::time::Duration;

use inarow_engine::{Reason, Record, ShapeKind, Side, Start, Status, Variant};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const SGF: &str = "(;FF[4]GM[4]SZ[15]PB[Zoë]PW[A \\] B]DT[2026-03-01]RE[W+T]\n\
                   ;B[hh]C[Centre];C[Close\\\n by]W[ig]\n\
                   (;B[jh];W[aa])\n(;B[oo]))\n";

const PSQ: &str = "Piskvorky 20x20, 11:11, 0\n1,1,0\n20,20,250\n3,2,1500\n\
                   FIRST.zip\nSECOND.zip\n-1\n1,Freestyle1\n";

fn read(text: &str) -> Record {
    text.parse().unwrap()
}

fn error(text: &str) -> String {
    text.parse::<Record>().unwrap_err().to_string()
}

fn warning(text: &str) -> String {
    let mut records = Record::parse_all(text);
    records.next().unwrap().unwrap();
    records.warning().unwrap().to_string()
}

fn moves(record: &Record) -> String {
    let game = record.game();
    let steps = game.steps().iter();
    Vec::from_iter(steps.map(|step| game.variant().write_move(step.mv))).join(" ")
}

#[test]
fn sgf_keeps_names_comments_variations_and_the_result() {
    let record = read(SGF);
    assert_eq!(record.game().variant(), Variant::GOMOKU);
    let names = Side::BOTH.map(|side| record.player(side).unwrap());
    assert_eq!(names, ["Zoë", "A ] B"]);
    assert_eq!(record.tag("Date"), Some("2026.03.01"));
    assert_eq!(record.game().outcome().unwrap().reason, Reason::Time);
    let written = record.to_string();
    let movetext = "1. h8 {Centre} i9 {Close by} 2. j8 (2. o1) 2... a15 0-1\n";
    assert!(written.ends_with(movetext), "{written}");
    assert_eq!(read(&written), record);
}

#[test]
fn psq_keeps_names_times_and_the_result() {
    let record = read(PSQ);
    assert_eq!(record.game().variant().name(), "Gomoku 20x20");
    assert_eq!(moves(&record), "a20 t1 c19");
    let times = [1, 2].map(|index| record.game().move_time(index).unwrap());
    assert_eq!(times, [250, 1500].map(Duration::from_millis));
    assert_eq!(record.player(Side::X), Some("FIRST.zip"));
    assert_eq!(record.game().status(), Status::Won(Side::X));
    assert_eq!(read(&record.to_string()), record);
    let second_began = read(&PSQ.replace("11, 0", "11, 1"));
    assert_eq!(second_began.player(Side::X), Some("SECOND.zip"));
    assert_eq!(moves(&read("piskvorky 9x7, 0:0, 0\n9,1\n0")), "i7");
}

#[test]
fn line_ends_blank_lines_and_joined_files_change_nothing() {
    for text in [SGF, PSQ] {
        let saved = format!("\u{feff}\r\n{}\r\n\u{1a}", text.replace('\n', "\r\n")).repeat(2);
        let records = Vec::from_iter(Record::parse_all(&saved).map(Result::unwrap));
        assert_eq!(records, [read(text), read(text)]);
    }
    let plain = read("(;GM[4]SZ[15];B[hh];W[ig])");
    for text in [
        "(;gm[4]sz[15];b[HH];w[IG])",
        "(\n;GaMe[1] SiZe [15]\n;Black[hh]\n;White[ig];B[];W[tt];)\nSent from (my) phone",
        "(GM[5]B[hh]W[ig])",
    ] {
        assert_eq!(read(text), plain, "{text}");
    }
}

#[test]
fn sgf_may_set_stones_up() {
    let initial = read("(;SZ[6:5]AB[aa:ca][ee]AE[ba]AW[fa];B[dd])")
        .game()
        .initial();
    assert_eq!(initial.to_string(), "x.x..o/....../....../....../....x. x");
    assert_eq!(read("(;W[hh])").game().initial().to_move(), Side::O);
}

#[test]
fn a_game_that_goes_on_after_six_in_a_row_is_exact_five() {
    let six = "(;B[aa];W[ac];B[ba];W[cc];B[ca];W[ec];B[ea];W[gc];B[fa];W[ic];B[da]";
    let shape = |text: &str| read(text).game().variant().shape_kind();
    assert_eq!(shape(&format!("{six})")), ShapeKind::Line(5));
    for rest in [";W[kc])", "RE[W+F])", "RU[Standard])"] {
        assert_eq!(shape(&format!("{six}{rest}")), ShapeKind::ExactLine(5));
    }
    let standard = PSQ.replace("Freestyle1", "Standard");
    assert_eq!(shape(&standard), ShapeKind::ExactLine(5));
}

#[test]
fn what_is_not_played_here_gets_a_warning() {
    assert!(warning("(;RU[Renju];B[hh])").contains("`Renju` are not played here"));
    let text = "(;B[hh](;W[ii])\n(;W[hh];B[aa](;W[bb]))(;W[gg]))";
    assert!(warning(text).starts_with("line 2: the rest of a variation is left out: move 2"));
    assert!(read(text).to_string().ends_with("1. h8 i7 (1... g9) *\n"));
}

#[test]
fn a_named_game_replaces_five_in_a_row() {
    let read_as = |id: &str| {
        let records = Record::parse_all("(;GM[1]SZ[19];B[jj];W[aa];W[ab])");
        records.or_variant(id.parse().unwrap()).next().unwrap()
    };
    assert_eq!(moves(&read_as("connect-six").unwrap()), "j10 a19 a18");
    assert!(read_as("gomoku").unwrap_err().to_string().contains("19x19"));
}

#[test]
fn an_error_names_its_line_and_cause() {
    let deep = format!("(;{}", "(".repeat(500));
    let five = "(;RE[W+R];B[aa];W[ac];B[ba];W[cc];B[ca];W[ec];B[da];W[gc];B[ea])";
    for (text, cause) in [
        ("(;B[hh]\n;W[hh])", "line 2: move 2 (W[hh]): that cell is"),
        ("(;B[hh];B[ii])", "move 2 (B[ii]): it is the other side's"),
        ("(;B[hz])", "no cell of the board"),
        ("(;B[hh];AW[aa])", "only before the first move"),
        ("(;B[hh]\n;W[i", "line 2: a `[` is never closed"),
        ("(;B[hh]", "cut short"),
        ("(;B[hh] oops)", "`oops)` is not a property"),
        ("(a remark)", "must begin as in (;GM[4]"),
        ("(;GM[1]SZ[19];B[dd])", "not marked as Gomoku"),
        ("(;SZ[25])", "the board is 25x25"),
        (&deep, "limit of 400"),
        (five, "the result is 0-1, but the moves give 1-0"),
        ("Piskvorky\n1,1,0", "line 1: the heading"),
        ("Piskvorky 9x9\n\n0,1,0", "line 3: move 1 (0,1,0)"),
        ("Piskvorky 9x9\n1,1,0\n7,x,0", "line 3: `7,x,0` is out of"),
        ("Piskvorky 9x9\n1;1;0", "line 2: `1;1;0` is out of"),
        ("Piskvorky 9x9\nname\n1,1,0", "line 3: `1,1,0` is out of"),
    ] {
        assert!(error(text).contains(cause), "{text}: {}", error(text));
    }
}

#[test]
fn the_names_of_cells_may_run_together() {
    let start = |text| Start::parse(Variant::GOMOKU, text).map(|start| start.to_string());
    assert_eq!(start("o10H8i9 j8,a15a1").unwrap(), "o10 h8 i9 j8 a15 a1");
    let refused = start("h8i9z9").unwrap_err().to_string();
    assert!(refused.starts_with("move 3 (z9)"), "{refused}");
    assert_eq!(moves(&read("[Variant \"gomoku\"]\nh8i9j8 *")), "h8 i9 j8");
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        cases: 2000,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_damaged_file_reads_back_or_is_refused_at_a_line(
        text in prop::sample::select(vec![SGF, PSQ]),
        place in any::<prop::sample::Index>(),
        added in "[\\[\\]();:,\\\\BWAh0-2é\n]{0,3}",
    ) {
        let mut characters = Vec::from_iter(text.chars());
        let place = place.index(characters.len());
        characters.splice(place..=place, added.chars());
        for record in Record::parse_all(&String::from_iter(characters)) {
            match record {
                Ok(record) => prop_assert_eq!(read(&record.to_string()), record),
                Err(error) => prop_assert!(error.line().is_some()),
            }
        }
    }
}
