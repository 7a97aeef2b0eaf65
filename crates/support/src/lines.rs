//! Reads text a line at a time, however it was saved, in bounded memory.

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs_io::DecodeReaderBytes;

use crate::decode::{ShortFirstLine, decode_text, without_utf16};

/// The most bytes in one line, unless its reader allows more.
const LINE_LIMIT: usize = 64 * 1024;

/// A line that runs on for this many bytes is taken never to end.
const SKIP_LIMIT: usize = 16 * 1024 * 1024;

/// Why a line could not be read.
#[derive(Debug, thiserror::Error)]
pub enum LineError {
    /// Reading may go on, with the next line.
    #[error("the line is longer than the limit of 64 KiB")]
    TooLong,
    /// There are no more lines after this.
    #[error("{0}")]
    Io(#[from] io::Error),
}

/// The lines of a text, without their ends: LF, CRLF or CR. Nothing past a line's end is waited for.
///
/// Each line is decoded alone, since a file that was saved as Latin-1 may have been added to in UTF-8.
pub struct Lines<R> {
    input: io::Bytes<BufReader<DecodeReaderBytes<ShortFirstLine<R>, Vec<u8>>>>,
    line: Vec<u8>,
    limit: usize,
    after_cr: bool,
    in_long_line: bool,
    ended: bool,
}

impl<R: BufRead> Lines<R> {
    pub fn new(input: R) -> Self {
        Self {
            input: BufReader::new(without_utf16(input)).bytes(),
            line: Vec::new(),
            limit: LINE_LIMIT,
            after_cr: false,
            in_long_line: false,
            ended: false,
        }
    }

    /// For an input that is bounded as a whole, and whose reader has its own limit for a line.
    pub(crate) fn unlimited(input: R) -> Self {
        Self {
            limit: usize::MAX,
            ..Self::new(input)
        }
    }

    fn byte(&mut self) -> io::Result<Option<u8>> {
        self.input.next().transpose()
    }

    fn skip_rest_of_line(&mut self) -> io::Result<()> {
        for _ in 0..SKIP_LIMIT {
            if let end @ (None | Some(b'\r' | b'\n')) = self.byte()? {
                self.after_cr = end == Some(b'\r');
                return Ok(());
            }
        }
        Err(io::Error::other("a line has no end within 16 MiB"))
    }

    fn read_line(&mut self) -> Result<Option<String>, LineError> {
        if std::mem::take(&mut self.in_long_line) {
            self.skip_rest_of_line()?;
        }
        self.line.clear();
        let mut next = self.byte()?;
        if self.after_cr && next == Some(b'\n') {
            next = self.byte()?;
        }
        if next.is_none() {
            return Ok(None);
        }
        while let Some(byte) = next.filter(|byte| !matches!(byte, b'\r' | b'\n')) {
            if self.line.len() == self.limit {
                self.in_long_line = true;
                return Err(LineError::TooLong);
            }
            self.line.push(byte);
            next = self.byte()?;
        }
        self.after_cr = next == Some(b'\r');
        Ok(Some(decode_text(&self.line).0.into_owned()))
    }
}

impl<R: BufRead> Iterator for Lines<R> {
    type Item = Result<String, LineError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.ended {
            return None;
        }
        let line = self.read_line().transpose();
        self.ended = matches!(line, None | Some(Err(LineError::Io(_))));
        line
    }
}
