//! Reads text a line at a time, however it was saved, in bounded memory.

use std::io::{self, BufRead};

/// The most bytes in one line of any input.
const LINE_LIMIT: usize = 64 * 1024;

/// A line that runs on for this many bytes is taken never to end.
const SKIP_LIMIT: usize = 16 * 1024 * 1024;

const CR: u16 = b'\r' as u16;
const LF: u16 = b'\n' as u16;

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

#[derive(Clone, Copy)]
enum Encoding {
    Bytes,
    Utf16(fn([u8; 2]) -> u16),
}

/// The lines of a text, without their ends.
///
/// Lines end in LF, CRLF or CR. The text is UTF-8, or UTF-16 if a byte-order mark says so; a line
/// that is not valid UTF-8 is read as Latin-1. Nothing past the end of a line is waited for.
pub struct Lines<R> {
    input: io::Bytes<R>,
    /// Unknown until the first bytes are read.
    encoding: Option<Encoding>,
    /// Units that were read ahead, the next one last.
    unread: Vec<u16>,
    line: Vec<u16>,
    after_cr: bool,
    in_long_line: bool,
    ended: bool,
}

impl<R: BufRead> Lines<R> {
    pub fn new(input: R) -> Self {
        Self {
            input: input.bytes(),
            encoding: None,
            unread: Vec::new(),
            line: Vec::new(),
            after_cr: false,
            in_long_line: false,
            ended: false,
        }
    }

    fn byte(&mut self) -> io::Result<Option<u8>> {
        self.input.next().transpose()
    }

    fn unit(&mut self) -> io::Result<Option<u16>> {
        if let Some(unit) = self.unread.pop() {
            return Ok(Some(unit));
        }
        let Some(first) = self.byte()? else {
            return Ok(None);
        };
        match self.encoding {
            Some(Encoding::Bytes) => Ok(Some(first.into())),
            Some(Encoding::Utf16(join)) => Ok(self.byte()?.map(|second| join([first, second]))),
            None => {
                self.detect_encoding(first)?;
                self.unit()
            }
        }
    }

    fn detect_encoding(&mut self, first: u8) -> io::Result<()> {
        let second = if first >= 0xfe { self.byte()? } else { None };
        self.encoding = Some(match (first, second) {
            (0xff, Some(0xfe)) => Encoding::Utf16(u16::from_le_bytes),
            (0xfe, Some(0xff)) => Encoding::Utf16(u16::from_be_bytes),
            _ => {
                self.unread.extend(second.map(u16::from));
                self.unread.push(first.into());
                Encoding::Bytes
            }
        });
        Ok(())
    }

    fn skip_rest_of_line(&mut self) -> io::Result<()> {
        for _ in 0..SKIP_LIMIT {
            if let end @ (None | Some(CR | LF)) = self.unit()? {
                self.after_cr = end == Some(CR);
                return Ok(());
            }
        }
        Err(io::Error::other("a line has no end in sight"))
    }

    fn read_line(&mut self) -> Result<Option<String>, LineError> {
        if std::mem::take(&mut self.in_long_line) {
            self.skip_rest_of_line()?;
        }
        self.line.clear();
        let mut next = self.unit()?;
        if self.after_cr && next == Some(LF) {
            next = self.unit()?;
        }
        if next.is_none() {
            return Ok(None);
        }
        while let Some(unit) = next.filter(|unit| ![CR, LF].contains(unit)) {
            if self.line.len() == LINE_LIMIT {
                self.in_long_line = true;
                return Err(LineError::TooLong);
            }
            self.line.push(unit);
            next = self.unit()?;
        }
        self.after_cr = next == Some(CR);
        Ok(Some(self.decode()))
    }

    fn decode(&self) -> String {
        let text = match self.encoding {
            Some(Encoding::Utf16(_)) => String::from_utf16_lossy(&self.line),
            _ => String::from_utf8(self.line.iter().map(|&unit| unit as u8).collect())
                .unwrap_or_else(|error| error.as_bytes().iter().map(|&b| char::from(b)).collect()),
        };
        // Any line may start with a mark, since files get joined.
        match text.strip_prefix('\u{feff}') {
            Some(rest) => rest.to_owned(),
            None => text,
        }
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

/// Whether `bytes` begin with a byte-order mark of UTF-16.
pub(crate) fn is_utf16(bytes: &[u8]) -> bool {
    matches!(bytes, [0xff, 0xfe, ..] | [0xfe, 0xff, ..])
}
