//! Reads a stream a line at a time, in bounded memory.

use std::collections::VecDeque;
use std::io::{self, BufRead};

use encoding_rs::{Decoder, UTF_8};

/// The most bytes in one line.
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
/// It is UTF-8, unless it begins with UTF-16's byte-order mark.
pub struct Lines<R> {
    input: R,
    decoder: Decoder,
    decoded: VecDeque<u8>,
    is_all_decoded: bool,
    line: Vec<u8>,
    after_cr: bool,
    in_long_line: bool,
    ended: bool,
}

impl<R: BufRead> Lines<R> {
    pub fn new(input: R) -> Self {
        Self {
            input,
            decoder: UTF_8.new_decoder(),
            decoded: VecDeque::new(),
            is_all_decoded: false,
            line: Vec::new(),
            after_cr: false,
            in_long_line: false,
            ended: false,
        }
    }

    /// The next byte of the text as UTF-8.
    fn byte(&mut self) -> io::Result<Option<u8>> {
        while self.decoded.is_empty() && !self.is_all_decoded {
            let arrived = match self.input.fill_buf() {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                arrived => arrived?,
            };
            let (mut text, is_last) = ([0; 1024], arrived.is_empty());
            let (_, read, written, _) = self.decoder.decode_to_utf8(arrived, &mut text, is_last);
            self.input.consume(read);
            self.decoded.extend(&text[..written]);
            self.is_all_decoded = is_last;
        }
        Ok(self.decoded.pop_front())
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
            if self.line.len() == LINE_LIMIT {
                self.in_long_line = true;
                return Err(LineError::TooLong);
            }
            self.line.push(byte);
            next = self.byte()?;
        }
        self.after_cr = next == Some(b'\r');
        let line = String::from_utf8_lossy(&self.line);
        // Files that were joined, as by `cat`, each bring their mark.
        Ok(Some(line.trim_start_matches('\u{feff}').to_owned()))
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
