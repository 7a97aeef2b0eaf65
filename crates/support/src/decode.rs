//! The bytes of a whole file to text.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

/// The detector takes its prior from a top-level domain. This one favours Windows-1252.
const WESTERN_EUROPE: &[u8] = b"uk";

/// The text of `bytes` without its byte-order mark, and the encoding that it was read in.
///
/// A byte-order mark or valid UTF-8 settles the encoding. Any other is a guess.
pub fn decode_text(bytes: &[u8]) -> (Cow<'_, str>, &'static Encoding) {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let guess = detector.guess(Some(WESTERN_EUROPE), Utf8Detection::Allow);
    let (text, encoding, _) = guess.decode(bytes);
    (text, encoding)
}

/// The text of a file that UTF-8 has been added to, whatever it was first saved in.
///
/// The lines that are not UTF-8 share one guess.
pub(crate) fn decode_with_added_utf8(bytes: &[u8]) -> String {
    let lines = || bytes.split_inclusive(|byte| matches!(byte, b'\r' | b'\n'));
    let is_utf8 = |line: &[u8]| str::from_utf8(line).is_ok();
    let others = Vec::from_iter(lines().filter(|line| !is_utf8(line))).concat();
    let (_, first) = decode_text(&others);
    // Nothing is added to UTF-16, whose lines do not end in one byte.
    if !first.is_ascii_compatible() {
        return first.decode(bytes).0.into_owned();
    }
    let encoding_of = |line| if is_utf8(line) { UTF_8 } else { first };
    String::from_iter(lines().map(|line| encoding_of(line).decode(line).0))
}
