//! Reads games one after another.

use std::str::FromStr;

use super::draft::{Draft, Header};
use super::tokens::{Token, Tokens};
use super::{Record, RecordError};

/// The games of a text, from [`Record::parse_all`]. It ends after the first error.
#[derive(Debug)]
pub struct Records<'a> {
    tokens: Tokens<'a>,
    /// The first tag of a game, met at the end of one that has no result.
    unread: Option<Token<'a>>,
    too_large: bool,
    failed: bool,
}

impl<'a> Records<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Records {
            tokens: Tokens::new(text),
            unread: None,
            too_large: text.len() > Record::SIZE_LIMIT,
            failed: false,
        }
    }

    fn token(&mut self) -> Result<Option<Token<'a>>, RecordError> {
        match self.unread.take() {
            Some(token) => Ok(Some(token)),
            None => self.tokens.next(),
        }
    }

    fn read(&mut self) -> Result<Option<Record>, RecordError> {
        let mut header = Header::default();
        let mut token = loop {
            match self.token()? {
                Some(Token::Tag { name, value }) => header.add(name, &value, self.tokens.line())?,
                // A comment between games belongs to neither.
                Some(Token::Comment(_)) if header.is_empty() => {}
                None if header.is_empty() => return Ok(None),
                token => break token,
            }
        };
        if header.is_empty() {
            let message = "a game must begin with tags, such as [Variant \"pentago\"]";
            return Err(RecordError::new(message));
        }
        let mut draft = Draft::new(header)?;
        let mut last_line = self.tokens.line();
        loop {
            match token {
                Some(Token::Move(text)) => draft.play(text)?,
                Some(Token::Comment(text)) => draft.comment(&text)?,
                Some(Token::Result(result)) => return draft.finish(Some(result)).map(Some),
                Some(Token::Tag { .. }) | None => {
                    self.unread = token;
                    let record = draft.finish(None);
                    return record.map(Some).map_err(|error| error.at(last_line));
                }
            }
            last_line = self.tokens.line();
            token = self.token()?;
        }
    }
}

impl Iterator for Records<'_> {
    type Item = Result<Record, RecordError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.failed {
            return None;
        }
        let record = if self.too_large {
            let message = "the text is larger than the limit of 64 MiB";
            Err(RecordError::new(message))
        } else {
            self.read().map_err(|error| error.at(self.tokens.line()))
        };
        self.failed = record.is_err();
        record.transpose()
    }
}

impl FromStr for Record {
    type Err = RecordError;

    /// Reads text that holds exactly one game.
    fn from_str(text: &str) -> Result<Record, RecordError> {
        let mut records = Record::parse_all(text);
        let first = records.next();
        let record = first.unwrap_or_else(|| Err(RecordError::new("the text holds no game")))?;
        match records.next().transpose()? {
            None => Ok(record),
            Some(_) => Err(RecordError::new("the text holds more than one game")),
        }
    }
}
