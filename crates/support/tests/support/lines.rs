use std::io::{self, BufReader};

use inarow_support::{LineError, Lines, printable};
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
}

#[test]
fn a_stream_is_utf8_and_a_stray_byte_spoils_only_itself() {
    let bytes = b"\xef\xbb\xbfZo\xc3\xab\nZo\xeb\n\xef\xbb\xbf5\n\xc3";
    assert_eq!(lines(bytes), ["Zoë", "Zo\u{fffd}", "5", "\u{fffd}"]);
}

#[test]
fn nothing_past_a_line_is_waited_for() {
    struct NeverArrives;
    impl io::Read for NeverArrives {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            panic!("it waited for more");
        }
    }
    for (bytes, expected) in [
        (&b"\n"[..], &[""][..]),
        (b"4\n", &["4"]),
        (b"4\r", &["4"]),
        (b"\n4\n5\n", &["", "4", "5"]),
        (b"\xff\xfe4\0\n\0", &["4"]),
        (b"\xfe\xff\0\n", &[""]),
        (b"\xef\xbb\xbf\n", &[""]),
    ] {
        for capacity in [1, 100] {
            let input = BufReader::with_capacity(capacity, io::Read::chain(bytes, NeverArrives));
            let read = Lines::new(input).take(expected.len()).map(Result::unwrap);
            assert_eq!(Vec::from_iter(read), expected);
        }
    }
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
    }
}
