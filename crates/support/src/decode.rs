//! Bytes to text, for every reader.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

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
