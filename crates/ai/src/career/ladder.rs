//! Each game's ladder of rivals.

use inarow_engine::{Position, Start, Variant};

use super::{Rival, measured, pair_start};
use crate::Style;

/// What a pair of games against a rival must bring. A win is two half points, and a draw one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// More than half of the points.
    Beat,
    /// At least this much, against a rival that cannot be expected to err.
    Hold { half_points: u8 },
}

impl Goal {
    /// The least that meets it.
    pub fn half_points(self) -> u8 {
        match self {
            Self::Beat => 3,
            Self::Hold { half_points } => half_points,
        }
    }

    pub fn is_met(self, half_points: u8) -> bool {
        half_points >= self.half_points()
    }
}

/// A rival in one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rung {
    pub variant: Variant,
    pub rival: Rival,
    pub style: Style,
    pub rating: u16,
    pub goal: Goal,
}

impl Rung {
    /// Where both games of a pair begin.
    pub fn start(&self, seed: u64) -> Start {
        match self.goal {
            Goal::Beat => pair_start(self.variant, seed),
            // The empty board's result is known, so the way to hold it can be learnt.
            Goal::Hold { .. } => Start::new(Position::new(self.variant)),
        }
    }
}

/// From the weakest up. It is empty for a game whose rivals have not been measured.
pub fn ladder(variant: Variant) -> Vec<Rung> {
    let rung = |&rival: &Rival| {
        Some(Rung {
            variant,
            rival,
            style: rival.style(variant),
            rating: measured::rival_rating(variant, rival)?,
            goal: match rival {
                Rival::Oracle => Goal::Hold { half_points: 2 },
                _ => Goal::Beat,
            },
        })
    };
    Rival::cast(variant).iter().filter_map(rung).collect()
}
