//! Bytes to text, for every reader.

use std::borrow::Cow;
use std::io::{self, BufRead, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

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

/// `input` with UTF-16 turned into UTF-8, so that a line's end is one byte.
pub(crate) fn without_utf16<R: BufRead>(input: R) -> DecodeReaderBytes<ShortFirstLine<R>, Vec<u8>> {
    let input = ShortFirstLine {
        input,
        awaited: 3,
        is_at_line_end: false,
    };
    let mut builder = DecodeReaderBytesBuilder::new();
    builder.utf8_passthru(true).strip_bom(true).build(input)
}

/// `DecodeReaderBytes` waits for three bytes before it gives any, and a first move such as `4\n`
/// has two. This ends that wait at a line's end, with one empty read.
pub(crate) struct ShortFirstLine<R> {
    input: R,
    awaited: usize,
    is_at_line_end: bool,
}

impl<R: BufRead> Read for ShortFirstLine<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.awaited > 0 && self.is_at_line_end {
            self.awaited = 0;
            return Ok(0);
        }
        // Through the input's own buffer, whose size says how far ahead may be read.
        let count = self.input.fill_buf()?.read(buffer)?;
        self.input.consume(count);
        self.awaited = self.awaited.saturating_sub(count);
        self.is_at_line_end = buffer[..count]
            .iter()
            .any(|byte| matches!(byte, b'\r' | b'\n'));
        Ok(count)
    }
}
