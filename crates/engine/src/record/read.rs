//! Reads games one after another.

use std::str::FromStr;

use super::builder::{Header, RecordBuilder};
use super::foreign::ForeignGames;
use super::movetext::{End, Movetext};
use super::tokens::{Token, Tokens};
use super::{Record, RecordError};
use crate::Variant;

/// The games of a text, from [`Record::parse_all`]. It ends after the first error.
///
/// ```
/// # use inarow_engine::{Record, Variant};
/// let text = "[Result \"*\"]\n\n1. 4 4 *\n\n[Result \"*\"]\n\n1. 3 *\n";
/// let records = Record::parse_all(text).or_variant(Variant::CONNECT_FOUR);
/// assert_eq!(records.collect::<Result<Vec<_>, _>>()?.len(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Records<'a> {
    tokens: Tokens<'a>,
    /// Read in place of `tokens`, if the text is not PGN.
    foreign: Option<ForeignGames<'a>>,
    /// The first tag of a game, met at the end of one that has no result.
    unread: Option<Token<'a>>,
    default_variant: Option<Variant>,
    warning: Option<RecordError>,
    too_large: bool,
    failed: bool,
}

impl<'a> Records<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Records {
            tokens: Tokens::new(text),
            foreign: ForeignGames::new(text),
            unread: None,
            default_variant: None,
            warning: None,
            too_large: text.len() > Record::SIZE_LIMIT,
            failed: false,
        }
    }

    /// Reads the games that have no `Variant` tag as games of `variant`.
    #[must_use]
    pub fn or_variant(mut self, variant: Variant) -> Self {
        self.default_variant = Some(variant);
        self
    }

    /// What was ambiguous in the game that was read last, or was kept only as a comment.
    pub fn warning(&self) -> Option<&RecordError> {
        self.warning.as_ref()
    }

    fn token(&mut self) -> Result<Option<Token<'a>>, RecordError> {
        match self.unread.take() {
            Some(token) => Ok(Some(token)),
            None => self.tokens.next(),
        }
    }

    fn read(&mut self) -> Result<Option<Record>, RecordError> {
        if let Some(foreign) = &mut self.foreign {
            return Ok(foreign.read(self.default_variant)?.map(|reading| {
                self.warning = reading.warning;
                reading.record
            }));
        }
        let mut header = Header::default();
        let token = loop {
            match self.token()? {
                Some(Token::Tag { name, value }) => header.add(name, &value, self.tokens.line())?,
                // A comment between games belongs to neither.
                Some(Token::Comment(_) | Token::Glyph(_)) if header.is_empty() => {}
                None if header.is_empty() => return Ok(None),
                token => break token,
            }
        };
        if header.is_empty() {
            let message = "a game must begin with tags, such as [Variant \"pentago\"]";
            return Err(RecordError::new(message));
        }
        let mut movetext = Movetext::new(RecordBuilder::new(header, self.default_variant)?);
        let end = self.read_movetext(token, &mut movetext);
        // A bad move comes before whatever else stopped the reading.
        let end = end.or_else(|error| movetext.check_moves().and(Err(error)))?;
        let (record, warning) = movetext.finish(end)?;
        self.warning = warning;
        Ok(Some(record))
    }

    fn read_movetext(
        &mut self,
        mut token: Option<Token<'a>>,
        movetext: &mut Movetext<'a>,
    ) -> Result<End, RecordError> {
        let mut line = self.tokens.line();
        loop {
            match token {
                Some(Token::Word(word)) => movetext.add_word(word, self.tokens.line())?,
                Some(Token::Comment(text)) => movetext.add_comment(&text)?,
                Some(Token::Glyph(glyph)) => movetext.add_glyph(glyph)?,
                Some(Token::Open) => movetext.open_variation()?,
                Some(Token::Close) => movetext.close_variation(),
                Some(Token::Result(result)) => {
                    let (result, line) = (Some(result), self.tokens.line());
                    return Ok(End { result, line });
                }
                Some(Token::Tag { .. }) | None => {
                    self.unread = token;
                    return Ok(End { result: None, line });
                }
            }
            line = self.tokens.line();
            token = self.token()?;
        }
    }
}

impl Iterator for Records<'_> {
    type Item = Result<Record, RecordError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.warning = None;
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
