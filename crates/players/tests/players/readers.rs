use std::io::{self, BufReader};

use inarow_engine::{Position, Side, Variant};
use inarow_players::{Who, WhoError, grid};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

#[test]
fn endless_blank_lines_are_no_board() {
    assert!(grid::read(BufReader::new(io::repeat(b'\n')), Side::X).is_err());
}

#[test]
fn who_names_what_is_wrong() {
    assert_eq!(" Level: 3".parse::<Who>().unwrap().to_string(), "level:3");
    for (text, error) in [
        ("robot", WhoError::Unknown),
        ("level:0", WhoError::Level),
        ("ugi: ", WhoError::NoCommand),
        ("board:'bot", WhoError::Quoting),
    ] {
        assert_eq!(text.parse::<Who>(), Err(error));
    }
}

fn board() -> impl Strategy<Value = Position> {
    prop::collection::vec(1..=7_u8, 0..42).prop_map(|columns| {
        let start = Position::new(Variant::CONNECT_FOUR);
        columns.iter().fold(start, |position, column| {
            let mv = position.parse_move(&column.to_string());
            mv.map_or(position, |mv| position.after(mv))
        })
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn random_bytes_are_no_board(bytes: Vec<u8>) {
        prop_assert!(grid::read(&bytes[..], Side::X).is_err());
    }

    #[test]
    fn who_reads_back(text in "(human|level:|ugi:|board:|gomocup:|gomocup\\[a=1\\]:|.{0,3})[0-9a-z '\"\\\\#é]{0,6}") {
        if let Ok(who) = text.parse::<Who>() {
            prop_assert_eq!(who.to_string().parse(), Ok(who));
        }
    }

    #[test]
    fn a_board_reads_back_and_a_damaged_one_is_read_or_refused(
        position in board(),
        place in 0..83_usize,
        added in "[XOxo0é \n-]{0,2}",
    ) {
        let read = |text: &str| grid::read(text.as_bytes(), position.to_move());
        let mut text = grid::write(&position);
        prop_assert_eq!(read(&text).unwrap(), position);
        text.replace_range(place..=place, &added);
        match read(&text) {
            Ok(other) => prop_assert_eq!(read(&grid::write(&other)).unwrap(), other),
            Err(error) => prop_assert!(error.to_string().contains("column"), "{}", error),
        }
    }
}

#[test]
fn an_empty_cell_has_three_spellings() {
    let read = |empty| {
        let text = ("-------\n".repeat(5) + "---xo--").replace('-', empty);
        grid::read(text.as_bytes(), Side::X).unwrap()
    };
    assert_eq!(read("-").occupied().len(), 2);
    assert_eq!([read("."), read("_ ")], [read("-"); 2]);
}
