use std::io::{self, BufReader};

use inarow_engine::{Position, Side, Variant};
use inarow_players::{LineError, Lines, Who, WhoError, grid, printable};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn lines(bytes: &[u8]) -> Vec<String> {
    Lines::new(bytes).map(Result::unwrap).collect()
}

#[test]
fn the_limit_on_a_line_is_exact_and_reading_goes_on() {
    let text = format!("{}\r\n{}\r\nlast", "a".repeat(65_536), "a".repeat(65_537));
    let lengths = Lines::new(text.as_bytes()).map(|line| line.ok().map(|line| line.len()));
    assert_eq!(Vec::from_iter(lengths), [Some(65_536), None, Some(4)]);
}

#[test]
fn an_endless_line_ends_the_reading() {
    let read = Vec::from_iter(Lines::new(BufReader::new(io::repeat(0))));
    assert!(matches!(
        read[..],
        [Err(LineError::TooLong), Err(LineError::Io(_))]
    ));
    assert!(grid::read(BufReader::new(io::repeat(b'\n')), Side::X).is_err());
}

#[test]
fn a_line_that_is_not_utf8_is_latin1() {
    assert_eq!(lines(b"\xfeZo\xeb\nZo\xc3\xab"), ["þZoë", "Zoë"]);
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
    fn lines_read_back_in_every_encoding(
        written in prop::collection::vec("[^\r\n\u{feff}]{0,9}", 1..6),
        end in "\n|\r\n|\r",
    ) {
        let text = format!("\u{feff}{}{end}", written.join(&end));
        prop_assert_eq!(&lines(text.as_bytes()), &written);
        for split in [u16::to_le_bytes, u16::to_be_bytes] {
            let bytes: Vec<u8> = text.encode_utf16().flat_map(split).collect();
            prop_assert_eq!(&lines(&bytes), &written);
        }
    }

    #[test]
    fn any_bytes_are_lines_that_can_be_shown(bytes: Vec<u8>, marked: bool) {
        let mark: &[u8] = if marked { b"\xff\xfe" } else { b"" };
        for line in lines(&[mark, &bytes].concat()) {
            prop_assert!(!line.contains(['\r', '\n']));
            prop_assert!(!printable(&line).contains(char::is_control));
        }
        prop_assert!(grid::read(&bytes[..], Side::X).is_err());
    }

    #[test]
    fn who_reads_back(text in "(human|level:|ugi:|board:|.{0,3})[0-9a-z '\"\\\\#é]{0,6}") {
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
