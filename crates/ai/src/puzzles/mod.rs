//! "Win in N" puzzles.

mod attempt;
mod generate;

use std::fmt;

use inarow_engine::{Position, Variant};

pub use attempt::{Answer, Attempt};
pub use generate::generate_puzzles;

use crate::embedded::data_lines;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Grade {
    Easy,
    Medium,
    Hard,
    Expert,
}

impl Grade {
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    pub fn name(self) -> &'static str {
        ["easy", "medium", "hard", "expert"][self as usize]
    }
}

/// The side to move wins in `moves`, and no sooner. It displays as a line of the embedded lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub position: Position,
    pub moves: u8,
    pub grade: Grade,
}

impl Puzzle {
    /// A name for saved progress, such as `pentago/x...o./...`. It is the position itself, so it
    /// stays true however the lists change.
    pub fn id(&self) -> String {
        format!("{}/{}", self.position.variant(), self.position)
    }

    fn parse(variant: Variant, line: &str) -> Option<Self> {
        let mut fields = line.split('\t');
        let (position, moves, grade) = (fields.next()?, fields.next()?, fields.next()?);
        Some(Self {
            position: Position::parse(variant, position).ok()?,
            moves: moves.parse().ok()?,
            grade: Grade::ALL.into_iter().find(|known| known.name() == grade)?,
        })
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{}\t{}\t{}",
            self.position,
            self.moves,
            self.grade.name()
        )
    }
}

/// The embedded puzzles, from the easiest up. A game may have none.
pub fn puzzles(variant: Variant) -> Vec<Puzzle> {
    let list = match variant {
        Variant::CONNECT_FOUR => include_str!("../../data/puzzles/connect-four.tsv"),
        Variant::PENTAGO => include_str!("../../data/puzzles/pentago.tsv"),
        Variant::PENTAGOLE => include_str!("../../data/puzzles/pentagole.tsv"),
        _ => "",
    };
    data_lines(list)
        .filter_map(|line| Puzzle::parse(variant, line))
        .collect()
}
