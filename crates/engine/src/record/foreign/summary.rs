//! What a foreign file says of a game beside its moves, and the choice of rules that follows.

use super::Reading;
use crate::error::excerpt;
use crate::record::text::write_result;
use crate::record::{Record, RecordError};
use crate::{Mechanic, Move, Outcome, Position, StartError, Status, Variant};

#[derive(Default)]
pub(super) struct Summary {
    /// The line on which the game begins.
    pub(super) line: usize,
    pub(super) rows: usize,
    pub(super) columns: usize,
    /// Free text that may name the rules.
    pub(super) rules: String,
    pub(super) outcome: Option<Outcome>,
    pub(super) tags: Vec<(&'static str, String)>,
}

impl Summary {
    /// `play` reads the moves as those of a variant.
    ///
    /// Files seldom say whether six in a row win. So unless `variant` is given, a game that is
    /// impossible under the likelier rule is read under the other.
    pub(super) fn complete(
        &self,
        variant: Option<Variant>,
        play: impl Fn(Variant) -> Result<Reading, RecordError>,
    ) -> Result<Reading, RecordError> {
        let read_as = |variant| self.add_to(play(variant)?);
        let reading = match variant {
            Some(variant) => self.check_board(variant).and_then(|()| read_as(variant)),
            None => self.read_as_five_in_a_row(read_as),
        };
        reading.map_err(|error| error.at(self.line))
    }

    fn check_board(&self, variant: Variant) -> Result<(), RecordError> {
        let Summary { rows, columns, .. } = *self;
        let fits = (variant.rows(), variant.columns()) == (rows, columns);
        if fits && variant.mechanic() == Mechanic::Place {
            return Ok(());
        }
        Err(RecordError::new(format!(
            "the stones are placed on a board of {columns}x{rows}, and those of {} are not",
            variant.name()
        )))
    }

    fn read_as_five_in_a_row(
        &self,
        read_as: impl Fn(Variant) -> Result<Reading, RecordError>,
    ) -> Result<Reading, RecordError> {
        let Summary { rows, columns, .. } = *self;
        let variant = |exact| {
            Variant::five_in_a_row(rows, columns, exact).map_err(|cause| {
                RecordError::new(format!("the board is {columns}x{rows}: {cause}"))
            })
        };
        let rules = self.rules.to_lowercase();
        // The numbers are those of Gomocup's protocol.
        let names = |word, number| rules.contains(word) || rules == number;
        let exact = names("standard", "1") || rules.contains("exact");
        let mut reading = read_as(variant(exact)?)
            .or_else(|error| variant(!exact).and_then(&read_as).or(Err(error)))?;
        if names("renju", "4") || names("caro", "8") {
            let [rules, game] = [&self.rules, reading.record.game().variant().name()].map(excerpt);
            let message = format!("the rules `{rules}` are not played here: it is read as {game}");
            (reading.warning).get_or_insert(RecordError::new(message).at(self.line));
        }
        Ok(reading)
    }

    fn add_to(&self, mut reading: Reading) -> Result<Reading, RecordError> {
        let record: &mut Record = &mut reading.record;
        for (name, value) in self.tags.iter().filter(|(_, value)| !value.is_empty()) {
            record.set_tag(name, value)?;
        }
        if let Some(outcome) = self.outcome {
            let stated = outcome.winner.map_or(Status::Drawn, Status::Won);
            record.game.end(outcome);
            if record.game.status() != stated {
                let [stated, found] = [stated, record.game.status()].map(write_result);
                let message = format!("the result is {stated}, but the moves give {found}");
                return Err(RecordError::new(message));
            }
        }
        Ok(reading)
    }
}

/// The game's move `number`, written as `text`, which names this row and column if any.
pub(super) fn placement(
    position: &Position,
    place: Option<(usize, usize)>,
    (number, text): (usize, &str),
) -> Result<Move, RecordError> {
    let text = excerpt(text);
    let Some(cell) = place.and_then(|(row, column)| position.variant().cell(row, column)) else {
        let message = format!("move {number} ({text}): that is no cell of the board");
        return Err(RecordError::new(message));
    };
    position.check(Move::new(cell, None)).map_err(|cause| {
        RecordError::new(StartError::Move {
            number,
            text,
            cause,
        })
    })
}
