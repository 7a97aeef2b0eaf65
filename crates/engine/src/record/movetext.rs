//! What follows a game's tags, and which of its bare numbers are moves.
//!
//! Where a move is a number, `1 4 4 2 3 3` is either six moves, or four with their move numbers.

use super::builder::RecordBuilder;
use super::tokens::Word;
use super::{Record, RecordError};
use crate::notation::continues_move;
use crate::{Position, Side, Start, Status, Variant};

/// More than any game has, so that one of them is sure to be refused.
const WORD_LIMIT: usize = 256;

const AMBIGUITY: &str = "1, 2, ... could be move numbers, and are read as moves: \
                         write a dot after each move number";

/// A word, with the comments that follow it.
struct Entry<'a> {
    word: Word<'a>,
    line: usize,
    comment: String,
}

/// How the move text ends.
#[derive(Clone, Copy)]
pub(super) struct End {
    /// The result that follows the moves, if one does.
    pub(super) result: Option<Status>,
    pub(super) line: usize,
}

/// The words of one game. They are kept until its end, which may tell how to read them.
pub(super) struct Movetext<'a> {
    /// Has the tags, and no move yet.
    builder: RecordBuilder,
    entries: Vec<Entry<'a>>,
}

impl<'a> Movetext<'a> {
    pub(super) fn new(builder: RecordBuilder) -> Self {
        let entries = Vec::new();
        Movetext { builder, entries }
    }

    fn variant(&self) -> Variant {
        self.builder.initial().variant()
    }

    pub(super) fn add_word(&mut self, word: Word<'a>, line: usize) -> Result<(), RecordError> {
        let variant = self.variant();
        if variant.highest_number().is_none() && word.text.parse::<usize>().is_ok() {
            // No move of this game is a number, so this is a move number.
            return Ok(());
        }
        match self.entries.last_mut() {
            Some(last)
                if word.number.is_none()
                    && continues_move(variant, &last.word.text, &word.text) =>
            {
                last.word.text = format!("{} {}", last.word.text, word.text).into();
            }
            _ => self.entries.push(Entry {
                word,
                line,
                comment: String::new(),
            }),
        }
        if self.entries.len() > WORD_LIMIT {
            self.check_moves()?;
        }
        Ok(())
    }

    pub(super) fn add_comment(&mut self, text: &str) -> Result<(), RecordError> {
        match self.entries.last_mut() {
            Some(last) => super::text::append_comment(&mut last.comment, text),
            None => self.builder.comment(text),
        }
    }

    /// Finds a bad move among the words so far.
    pub(super) fn check_moves(&self) -> Result<(), RecordError> {
        let numbers = self.bare_move_numbers().unwrap_or_default();
        play(self.builder.clone(), &self.entries, &numbers).map(drop)
    }

    /// The record, and a warning if its moves have another reading that is as good.
    pub(super) fn finish(self, end: End) -> Result<(Record, Option<RecordError>), RecordError> {
        let read = |builder, numbers: &[usize]| {
            let record = play(builder, &self.entries, numbers)?.finish(end.result);
            record.map_err(|error| error.at(end.line))
        };
        let Some(numbers) = self.bare_move_numbers() else {
            return Ok((read(self.builder, &[])?, None));
        };
        let as_moves = read(self.builder.clone(), &[]);
        let (as_moves, as_numbers) = match (as_moves, read(self.builder.clone(), &numbers)) {
            (Ok(as_moves), Ok(as_numbers)) => (as_moves, as_numbers),
            (Ok(record), Err(_)) | (Err(_), Ok(record)) => return Ok((record, None)),
            // One number alone is more likely a move.
            (Err(error), Err(_)) if numbers.len() == 1 => return Err(error),
            (Err(_), Err(error)) => return Err(error),
        };
        Ok(match (is_confirmed(&as_moves), is_confirmed(&as_numbers)) {
            (true, false) => (as_moves, None),
            (false, true) => (as_numbers, None),
            _ if self.layout_shows_numbers(&numbers) => (as_numbers, None),
            _ => {
                let line = self.entries[numbers[0]].line;
                (as_moves, Some(RecordError::new(AMBIGUITY).at(line)))
            }
        })
    }

    /// The indices of the words that would be move numbers, if with them every move of `x` has
    /// the number that is due.
    fn bare_move_numbers(&self) -> Option<Vec<usize>> {
        let initial: Position = self.builder.initial();
        let first = &self.entries.first()?.word;
        let first_number = first.number.or_else(|| {
            let number = first.text.parse().ok()?;
            [1, initial.occupied().len() / 2 + 1]
                .contains(&number)
                .then_some(number)
        })?;
        let mut numbers = Vec::new();
        let mut ply = initial.to_move().index();
        let mut entries = self.entries.iter().enumerate();
        while let Some((index, entry)) = entries.next() {
            let due = first_number.checked_add(ply / 2)?;
            let mut word = &entry.word;
            match word.number {
                Some(number) if number != due => return None,
                None if index == 0 || ply % 2 == Side::X.index() => {
                    if word.text.parse() != Ok(due) {
                        return None;
                    }
                    numbers.push(index);
                    word = &entries.next()?.1.word;
                    if word.number.is_some() {
                        return None;
                    }
                }
                _ => {}
            }
            ply += Start::split_moves(initial.variant(), &word.text).count();
        }
        (!numbers.is_empty()).then_some(numbers)
    }

    /// Whether a later number with a dot counts on from `numbers`, or each of them begins a line.
    fn layout_shows_numbers(&self, numbers: &[usize]) -> bool {
        let later = &self.entries[numbers[0]..];
        let begins_line = |&index: &usize| self.entries[index].word.starts_line;
        let lines = self.entries.iter().filter(|entry| entry.word.starts_line);
        later.iter().any(|entry| entry.word.number.is_some())
            || (numbers.len() > 1
                && numbers.iter().all(begins_line)
                && lines.count() == numbers.len())
    }
}

/// Plays every word but those at the indices `numbers`.
fn play(
    mut builder: RecordBuilder,
    entries: &[Entry],
    numbers: &[usize],
) -> Result<RecordBuilder, RecordError> {
    for (index, entry) in entries.iter().enumerate() {
        let at_line = |error: RecordError| error.at(entry.line);
        if !numbers.contains(&index) {
            builder.play(&entry.word.text).map_err(at_line)?;
        }
        builder.comment(&entry.comment).map_err(at_line)?;
    }
    Ok(builder)
}

/// Whether the moves end the game on the board, or are as many as the tag `PlyCount` says.
fn is_confirmed(record: &Record) -> bool {
    let stated = record
        .tag("PlyCount")
        .and_then(|count| count.trim().parse().ok());
    let game = record.game();
    stated.map_or(game.position().status().is_over(), |count: usize| {
        count == game.steps().len()
    })
}
