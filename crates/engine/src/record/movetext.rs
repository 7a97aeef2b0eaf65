//! What follows a game's tags, and which of its bare numbers are moves.
//!
//! Where a move is a number, `1 4 4 2 3 3` is either six moves, or four with their move numbers.

use super::builder::RecordBuilder;
use super::tokens::Word;
use super::tree::check_move_count;
use super::variations::Aside;
use super::{Annotation, Glyph, Record, RecordError};
use crate::notation::continues_move;
use crate::{Position, Start, Status, Variant};

const AMBIGUITY: &str = "1, 2, ... could be move numbers, and are read as moves: \
                         write a dot after each move number";

/// A word of the main line, with what follows it.
struct Entry<'a> {
    word: Word<'a>,
    line: usize,
    asides: Vec<Aside<'a>>,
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
    /// What comes before the first word.
    preamble: Vec<Aside<'a>>,
    entries: Vec<Entry<'a>>,
    /// How many variations are open.
    depth: usize,
    /// How many variations there have been, and how many words in them.
    counts: [usize; 2],
}

impl<'a> Movetext<'a> {
    pub(super) fn new(builder: RecordBuilder) -> Self {
        Movetext {
            builder,
            preamble: Vec::new(),
            entries: Vec::new(),
            depth: 0,
            counts: [0; 2],
        }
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
        let last = match self.depth {
            0 => self.entries.last_mut().map(|entry| &mut entry.word),
            _ => match self.asides().last_mut() {
                Some(Aside::Word(word, _)) => Some(word),
                _ => None,
            },
        };
        if let Some(last) = last
            && word.number.is_none()
            && continues_move(variant, &last.text, &word.text)
        {
            last.text = format!("{} {}", last.text, word.text).into();
        } else if self.depth > 0 {
            self.asides().push(Aside::Word(word, line));
            self.counts[1] += 1;
            check_move_count(self.counts[1])?;
        } else {
            self.entries.push(Entry {
                word,
                line,
                asides: Vec::new(),
            });
            // More words than a game can have, so one of them is sure to be refused.
            if self.entries.len() > 2 * variant.cell_count() + 2 {
                self.check_moves()?;
            }
        }
        Ok(())
    }

    fn asides(&mut self) -> &mut Vec<Aside<'a>> {
        match self.entries.last_mut() {
            Some(last) => &mut last.asides,
            None => &mut self.preamble,
        }
    }

    pub(super) fn add_comment(&mut self, written: &str) -> Result<(), RecordError> {
        self.add_note(&Annotation::parse(self.variant(), written))
    }

    pub(super) fn add_glyph(&mut self, glyph: Glyph) -> Result<(), RecordError> {
        self.add_note(&Annotation {
            glyphs: vec![glyph],
            ..Annotation::default()
        })
    }

    fn add_note(&mut self, note: &Annotation) -> Result<(), RecordError> {
        let asides = self.asides();
        if let Some(Aside::Note(last)) = asides.last_mut() {
            return last.append(note);
        }
        let mut first = Box::<Annotation>::default();
        first.append(note)?;
        asides.push(Aside::Note(first));
        Ok(())
    }

    pub(super) fn open_variation(&mut self) -> Result<(), RecordError> {
        self.depth += 1;
        self.asides().push(Aside::Open);
        self.counts[0] += 1;
        check_move_count(self.counts[0])
    }

    pub(super) fn close_variation(&mut self) {
        self.depth -= 1;
        self.asides().push(Aside::Close);
    }

    /// Finds a bad move among the words so far.
    pub(super) fn check_moves(&self) -> Result<(), RecordError> {
        let numbers = self.bare_move_numbers().unwrap_or_default();
        self.play(&numbers).map(drop)
    }

    /// The record, and a warning if its moves have another reading that is as good, or if a
    /// variation could not be played.
    pub(super) fn finish(self, end: End) -> Result<(Record, Option<RecordError>), RecordError> {
        let read = |numbers: &[usize]| {
            let mut builder = self.play(numbers)?;
            let warning = builder.warning.take();
            let record = builder
                .finish(end.result)
                .map_err(|error| error.at(end.line))?;
            Ok((record, warning))
        };
        let Some(numbers) = self.bare_move_numbers() else {
            return read(&[]);
        };
        let (as_moves, as_numbers) = match (read(&[]), read(&numbers)) {
            (Ok(as_moves), Ok(as_numbers)) => (as_moves, as_numbers),
            (Ok(reading), Err(_)) | (Err(_), Ok(reading)) => return Ok(reading),
            // One number alone is more likely a move.
            (Err(error), Err(_)) if numbers.len() == 1 => return Err(error),
            (Err(_), Err(error)) => return Err(error),
        };
        Ok(
            match (is_confirmed(&as_moves.0), is_confirmed(&as_numbers.0)) {
                (true, false) => as_moves,
                (false, true) => as_numbers,
                _ if self.layout_shows_numbers(&numbers) => as_numbers,
                _ => {
                    let line = self.entries[numbers[0]].line;
                    (as_moves.0, Some(RecordError::new(AMBIGUITY).at(line)))
                }
            },
        )
    }

    /// Plays every word but those at the indices `numbers`.
    fn play(&self, numbers: &[usize]) -> Result<RecordBuilder, RecordError> {
        let mut builder = self.builder.clone();
        builder.add_asides(&self.preamble)?;
        for (index, entry) in self.entries.iter().enumerate() {
            let at_line = |error: RecordError| error.at(entry.line);
            if !numbers.contains(&index) {
                builder.play(&entry.word.text).map_err(at_line)?;
            }
            builder.add_asides(&entry.asides).map_err(at_line)?;
        }
        Ok(builder)
    }

    /// The indices of the words that would be move numbers, if with them every turn of `x` has
    /// the number that is due.
    fn bare_move_numbers(&self) -> Option<Vec<usize>> {
        let initial: Position = self.builder.initial();
        let per_turn = initial.variant().moves_per_turn();
        let per_round = 2 * per_turn;
        // Moves count from the start of a whole round, which the first turn of `x` may not be.
        let mut ply = (initial.to_move().index() + 1) * per_turn - initial.moves_left();
        let played = (initial.occupied() - initial.neutral()).len() + per_turn - 1;
        let first = &self.entries.first()?.word;
        let first_number = first.number.or_else(|| {
            let number = first.text.parse().ok()?;
            [1, played / per_round + 1]
                .contains(&number)
                .then_some(number)
        })?;
        let mut numbers = Vec::new();
        let mut entries = self.entries.iter().enumerate();
        while let Some((index, entry)) = entries.next() {
            let due = first_number.checked_add(ply / per_round)?;
            let mut word = &entry.word;
            match word.number {
                Some(number) if number != due => return None,
                None if index == 0 || ply.is_multiple_of(per_round) => {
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
