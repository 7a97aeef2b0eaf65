//! Splits SGF into brackets, nodes and values.
//!
//! The SGF crates build a tree that is as deep as the text makes it, and give no line for an error.

use super::is_padding;
use crate::error::excerpt;
use crate::record::RecordError;
use crate::record::tokens::NESTING_LIMIT;

#[derive(Clone, Copy)]
pub(super) enum Token<'a> {
    Open,
    Close,
    Node,
    /// One value of a property, still escaped.
    Value(Name, &'a str),
}

/// A property's name in capitals. One of over two letters is empty, since none such is read.
#[derive(Clone, Copy, Debug)]
pub(super) struct Name([u8; 2]);

impl Name {
    /// Old files spell names out, as in `AddBlack`, and only the capitals count.
    fn new(word: &str) -> Name {
        let has_capital = word.contains(|c: char| c.is_ascii_uppercase());
        let mut letters = (word.bytes())
            .filter(|letter| letter.is_ascii_uppercase() || !has_capital)
            .map(|letter| letter.to_ascii_uppercase());
        let name = [(); 2].map(|()| letters.next().unwrap_or(0));
        Name(letters.next().map_or(name, |_| [0; 2]))
    }

    pub(super) fn as_str(&self) -> &str {
        let name = str::from_utf8(&self.0).unwrap_or_default();
        name.trim_end_matches('\0')
    }
}

/// The tokens of one game after another.
#[derive(Clone, Debug)]
pub(super) struct Tokens<'a> {
    rest: &'a str,
    line: usize,
    depth: usize,
    /// The property that a further value belongs to.
    name: Option<Name>,
}

impl<'a> Tokens<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Tokens {
            rest: text,
            line: 1,
            depth: 0,
            name: None,
        }
    }

    pub(super) fn line(&self) -> usize {
        self.line
    }

    /// How many brackets are open, the game's own included.
    pub(super) fn depth(&self) -> usize {
        self.depth
    }

    fn take(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(length);
        self.line += taken.matches('\n').count();
        self.rest = rest;
        taken
    }

    fn take_while(&mut self, is_taken: impl Fn(char) -> bool) -> &'a str {
        self.take(self.rest.len() - self.rest.trim_start_matches(is_taken).len())
    }

    /// Skips the text between games, which may be anything, and says whether a game follows.
    pub(super) fn begin_game(&mut self) -> bool {
        loop {
            self.take_while(|character| character != '(');
            if self.rest.is_empty() {
                return false;
            }
            self.take(1);
            self.take_while(is_padding);
            // Some programs leave out the first node's semicolon.
            let after_name = (self.rest).trim_start_matches(|c: char| c.is_ascii_alphabetic());
            if self.rest.starts_with(';') || after_name.starts_with('[') {
                self.depth = 1;
                return true;
            }
        }
    }

    /// `None` after the bracket that closes the game.
    pub(super) fn next(&mut self) -> Result<Option<Token<'a>>, RecordError> {
        if self.depth == 0 {
            return Ok(None);
        }
        self.take_while(is_padding);
        let token = self.token();
        token.map(Some).map_err(|error| error.at(self.line))
    }

    fn token(&mut self) -> Result<Token<'a>, RecordError> {
        let token = match self.rest.chars().next() {
            None => return Err(RecordError::new("the game is cut short: a `)` is missing")),
            Some('(') if self.depth > NESTING_LIMIT => {
                return Err(RecordError::new(format!(
                    "more than the limit of {NESTING_LIMIT} variations lie within one another"
                )));
            }
            Some('(') => Token::Open,
            Some(')') => Token::Close,
            Some(';') => Token::Node,
            Some(_) => return self.value(),
        };
        self.depth += usize::from(matches!(token, Token::Open));
        self.depth -= usize::from(matches!(token, Token::Close));
        self.name = None;
        self.take(1);
        Ok(token)
    }

    fn value(&mut self) -> Result<Token<'a>, RecordError> {
        let from_here = self.rest;
        let word = self.take_while(|character| character.is_ascii_alphanumeric());
        if !word.is_empty() {
            self.name = Some(Name::new(word));
        }
        self.take_while(is_padding);
        let Some(name) = self.name.filter(|_| self.rest.starts_with('[')) else {
            let found = excerpt(from_here.lines().next().unwrap_or_default());
            let message = format!("`{found}` is not a property, such as B[hh]");
            return Err(RecordError::new(message));
        };
        let mut is_escaped = false;
        let end = self.rest.bytes().position(|byte| {
            let is_end = byte == b']' && !is_escaped;
            is_escaped = byte == b'\\' && !is_escaped;
            is_end
        });
        let end = end.ok_or_else(|| RecordError::new("a `[` is never closed"))?;
        Ok(Token::Value(name, &self.take(end + 1)[1..end]))
    }
}

/// The text of a value. A backslash hides a line's end, and keeps any other character.
pub(super) fn unescape(value: &str) -> String {
    let mut text = String::with_capacity(value.len());
    let mut characters = value.chars().filter(|&character| character != '\r');
    while let Some(character) = characters.next() {
        match character {
            '\\' => text.extend(characters.next().filter(|&next| next != '\n')),
            _ => text.push(character),
        }
    }
    text.trim().to_owned()
}
