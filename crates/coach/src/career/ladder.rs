//! Each game's ladder of rivals.

use inarow_engine::{Position, Start, Variant};

use super::{Challenge, Rival, measured, pair_start};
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
    /// Whether its pairs begin from a given opening. Between weaker players the starter's edge hardly
    /// shows, and against a rival to hold, the empty board's known result is what can be learnt.
    pub fn has_openings(&self) -> bool {
        self.goal == Goal::Beat
            && self.rival >= Rival::Scuttle
            && !pair_start(self.variant, 0).position().occupied().is_empty()
    }

    /// Where both games of a pair begin.
    pub fn start(&self, seed: u64) -> Start {
        if self.has_openings() {
            pair_start(self.variant, seed)
        } else {
            Start::new(Position::new(self.variant))
        }
    }

    pub fn challenge(&self) -> Challenge {
        Challenge::of(self.variant, self.rival).expect("every rung has a challenge")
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
