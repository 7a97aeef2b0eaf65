//! Splits the text of records into tags, comments, moves, brackets and results.

use std::borrow::Cow;
use std::str::Lines;

use super::{Glyph, RecordError, tags, text};
use crate::Status;
use crate::error::excerpt;

/// Some programs write all of a game's moves on one line.
const LINE_LIMIT: usize = 4 * 1024 * 1024;
/// No game has more moves, so any tree can be written within it.
pub(super) const NESTING_LIMIT: usize = 400;

const DOTS: [char; 2] = ['.', '…'];

#[derive(Debug)]
pub(super) enum Token<'a> {
    Tag {
        name: &'a str,
        value: String,
    },
    /// Still escaped.
    Comment(String),
    Glyph(Glyph),
    Open,
    Close,
    Word(Word<'a>),
    Result(Status),
}

/// A move, several moves run together, or a move number that has no dot.
#[derive(Debug)]
pub(super) struct Word<'a> {
    pub(super) text: Cow<'a, str>,
    /// The move number before it, if that was marked as one, as in `3.` or `3)`.
    pub(super) number: Option<usize>,
    /// Three dots stand before it, as in `3...`.
    pub(super) is_reply: bool,
    pub(super) starts_line: bool,
}

#[derive(Debug)]
pub(super) struct Tokens<'a> {
    lines: Lines<'a>,
    /// What is left of the current line.
    rest: &'a str,
    line: usize,
    /// Whether the current line has had a token.
    is_mid_line: bool,
    /// A move number that waits for its move.
    number: Option<usize>,
    is_reply: bool,
    /// One that was joined to the last word, as in `4!?`.
    glyph: Option<Glyph>,
    /// How many variations are open, and the line on which the outermost began.
    depth: usize,
    opened: usize,
}

fn is_separator(character: char) -> bool {
    // 0x1a ends a file saved under DOS.
    character.is_whitespace() || matches!(character, ',' | '\u{feff}' | '\u{1a}')
}

impl<'a> Tokens<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Tokens {
            lines: text.lines(),
            rest: "",
            line: 0,
            is_mid_line: false,
            number: None,
            is_reply: false,
            glyph: None,
            depth: 0,
            opened: 0,
        }
    }

    /// The line on which the last token ended.
    pub(super) fn line(&self) -> usize {
        self.line
    }

    pub(super) fn next(&mut self) -> Result<Option<Token<'a>>, RecordError> {
        loop {
            if let Some(glyph) = self.glyph.take() {
                return Ok(Some(Token::Glyph(glyph)));
            }
            self.rest = self.rest.trim_start_matches(is_separator);
            let first = self.rest.chars().next();
            let token = match first {
                None if self.next_line()? => None,
                None | Some('[') if self.depth > 0 => {
                    return Err(RecordError::new("a ( is never closed").at(self.opened));
                }
                None => return Ok(None),
                Some('[') => Some(self.tag()?),
                Some('{') => Some(self.comment()?),
                Some(';') => {
                    let text = &std::mem::take(&mut self.rest)[1..];
                    Some(Token::Comment(text.replace('\\', "\\\\")))
                }
                Some('(') => Some(self.open()?),
                Some(')') if self.depth > 0 => {
                    (self.depth, self.rest) = (self.depth - 1, &self.rest[1..]);
                    Some(Token::Close)
                }
                Some(_) if self.read_move_number() => None,
                Some(first) => self.word(first),
            };
            if token.is_some() {
                self.is_mid_line = true;
                if !matches!(token, Some(Token::Comment(_))) {
                    (self.number, self.is_reply) = (None, false);
                }
                return Ok(token);
            }
        }
    }

    fn open(&mut self) -> Result<Token<'a>, RecordError> {
        if self.depth == NESTING_LIMIT {
            let message = format!("variations are nested deeper than the limit of {NESTING_LIMIT}");
            return Err(RecordError::new(message).at(self.line));
        }
        if self.depth == 0 {
            self.opened = self.line;
        }
        (self.depth, self.rest) = (self.depth + 1, &self.rest[1..]);
        Ok(Token::Open)
    }

    fn next_line(&mut self) -> Result<bool, RecordError> {
        let Some(line) = self.lines.next() else {
            return Ok(false);
        };
        self.line += 1;
        self.is_mid_line = false;
        if line.len() > LINE_LIMIT {
            let error = RecordError::new("the line is longer than the limit of 4 MiB");
            return Err(error.at(self.line));
        }
        // In PGN, a line that begins with % is ignored.
        self.rest = if line.starts_with('%') { "" } else { line };
        Ok(true)
    }

    fn tag(&mut self) -> Result<Token<'a>, RecordError> {
        let Some((name, value, rest)) = split_tag(self.rest) else {
            let found = excerpt(self.rest);
            let message = format!("`{found}` is not a tag: write [Name \"value\"]");
            return Err(RecordError::new(message).at(self.line));
        };
        self.rest = rest;
        let value = text::unescape(value);
        Ok(Token::Tag { name, value })
    }

    fn comment(&mut self) -> Result<Token<'a>, RecordError> {
        let opened = self.line;
        let mut comment = String::new();
        self.rest = &self.rest[1..];
        loop {
            if let Some(end) = self.rest.find('}') {
                comment += &self.rest[..end];
                self.rest = &self.rest[end + 1..];
                return Ok(Token::Comment(comment));
            }
            comment += self.rest.trim_end();
            comment.push(' ');
            // A stray brace must not swallow the games after it.
            if !self.next_line()? || split_tag(self.rest).is_some() {
                return Err(RecordError::new("a { is never closed").at(opened));
            }
        }
    }

    /// Reads `3.`, `3...`, `3 .`, `3)` or `3:`, and says whether one was there.
    fn read_move_number(&mut self) -> bool {
        let after_digits = self.rest.trim_start_matches(|c: char| c.is_ascii_digit());
        let digits = &self.rest[..self.rest.len() - after_digits.len()];
        // In `1. 4 ... 5`, the 4 follows a number, and so is a move.
        let may_be_spaced = self.number.is_none() && digits.len() <= 2;
        let closers: &[char] = if self.depth == 0 { &[')', ':'] } else { &[':'] };
        self.rest = match after_digits.strip_prefix(closers) {
            Some(rest) if !digits.is_empty() => rest,
            _ if after_digits.starts_with(DOTS) => after_digits.trim_start_matches(DOTS),
            _ if may_be_spaced && dots_lead_to_a_move(after_digits.trim_start()) => {
                after_digits.trim_start().trim_start_matches(DOTS)
            }
            _ => return false,
        };
        self.is_reply |= ["..", "…"]
            .iter()
            .any(|dots| after_digits.trim_start().starts_with(dots));
        self.number = digits.parse().ok().or(self.number);
        true
    }

    fn word(&mut self, first: char) -> Option<Token<'a>> {
        let ends_word = |c| is_separator(c) || matches!(c, '[' | '{' | '(' | ')' | ';' | '$');
        let tail = &self.rest[first.len_utf8()..];
        let end = first.len_utf8() + tail.find(ends_word).unwrap_or(tail.len());
        let whole = &self.rest[..end];
        let word = whole.trim_end_matches(['!', '?', '#']);
        self.rest = &self.rest[end..];
        if let Some(glyph) = Glyph::parse(whole) {
            return Some(Token::Glyph(glyph));
        } else if word.is_empty() || first == '$' {
            return None;
        } else if let Some(result) = text::read_result(word) {
            // A variation may end with its own result, which its moves already give.
            return (self.depth == 0).then_some(Token::Result(result));
        }
        self.glyph = Glyph::parse(whole[word.len()..].trim_matches('#'));
        Some(Token::Word(Word {
            text: word.into(),
            number: self.number,
            is_reply: self.is_reply,
            starts_line: !self.is_mid_line,
        }))
    }
}

/// Whether the rest of a line is the dots of a move number, rather than those that trail a game.
fn dots_lead_to_a_move(rest: &str) -> bool {
    if !rest.starts_with(DOTS) {
        return false;
    }
    let after_dots = rest.trim_start_matches(DOTS).trim_start();
    match after_dots
        .split(|c: char| c.is_whitespace() || "(){".contains(c))
        .next()
    {
        _ if after_dots.is_empty() => rest.trim_end() == ".",
        _ if after_dots.starts_with(')') => false,
        next => next.and_then(text::read_result).is_none(),
    }
}

/// The name, the value still escaped, and what follows the tag.
fn split_tag(text: &str) -> Option<(&str, &str, &str)> {
    let text = text.strip_prefix('[')?.trim_start();
    let (name, text) = text.split_at(text.find(|c| !tags::is_name_character(c))?);
    let text = text.trim_start().strip_prefix('"')?;
    let mut escaped = false;
    for (index, byte) in text.bytes().enumerate() {
        // A quote that no bracket follows is one that somebody forgot to escape.
        if byte == b'"'
            && !escaped
            && let Some(rest) = text[index + 1..].trim_start().strip_prefix(']')
        {
            return Some((name, &text[..index], rest));
        }
        escaped = byte == b'\\' && !escaped;
    }
    None
}
