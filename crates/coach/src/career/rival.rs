//! The cast of rivals, and how each plays.

use std::fmt;

use inarow_engine::{Mechanic, Variant};

use crate::{Personality, Style};

/// A computer player with a character. They are in order of strength.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Rival {
    Pip,
    Bramble,
    Rusty,
    Scuttle,
    Whirl,
    Hoot,
    Cog,
    Oracle,
}

impl Rival {
    pub const ALL: [Self; 8] = [
        Self::Pip,
        Self::Bramble,
        Self::Rusty,
        Self::Scuttle,
        Self::Whirl,
        Self::Hoot,
        Self::Cog,
        Self::Oracle,
    ];

    /// The name in commands, records and saved progress.
    pub fn id(self) -> &'static str {
        match self {
            Self::Pip => "pip",
            Self::Bramble => "bramble",
            Self::Rusty => "rusty",
            Self::Scuttle => "scuttle",
            Self::Whirl => "whirl",
            Self::Hoot => "hoot",
            Self::Cog => "cog",
            Self::Oracle => "oracle",
        }
    }

    /// Takes either letter case, and spaces round the id.
    pub fn from_id(id: &str) -> Option<Self> {
        let mut all = Self::ALL.into_iter();
        all.find(|rival| rival.id().eq_ignore_ascii_case(id.trim()))
    }

    /// Those on the ladder of `variant`. A small game has too few degrees of skill for them all.
    pub fn cast(variant: Variant) -> &'static [Self] {
        match variant {
            Variant::TIC_TAC_TOE => &[
                Self::Pip,
                Self::Bramble,
                Self::Rusty,
                Self::Scuttle,
                Self::Oracle,
            ],
            // A rival must sometimes miss the first player's win, or it could not be beaten.
            Variant::THREE_IN_A_ROW => &[Self::Pip, Self::Bramble, Self::Rusty, Self::Oracle],
            _ => &Self::ALL,
        }
    }

    pub fn style(self, variant: Variant) -> Style {
        match self {
            Self::Pip => Style::Careless,
            Self::Bramble => Style::Blocks,
            Self::Rusty => Style::Attacks,
            Self::Scuttle => Style::Diagonals,
            Self::Whirl if variant.mechanic() == Mechanic::PlaceAndTurn => Style::Turns,
            Self::Whirl => Style::Centre,
            Self::Hoot => Style::Patient,
            Self::Cog => Style::Calculates,
            Self::Oracle => Style::Solver,
        }
    }

    pub fn personality(self, variant: Variant) -> Personality {
        // A style adds or costs strength, differently in each game. These space the ratings evenly.
        let strengths = match variant {
            Variant::TIC_TAC_TOE => [0.5, 0.6, 2.2, 3.0, 4.0, 5.0, 7.0, 8.0],
            Variant::THREE_IN_A_ROW => [0.5, 2.1, 1.0, 1.8, 4.0, 5.0, 7.0, 8.0],
            Variant::PENTAGO => [0.5, 1.2, 0.9, 2.4, 4.3, 6.8, 7.0, 8.0],
            Variant::PENTAGOLE => [0.5, 1.8, 1.3, 2.4, 5.5, 6.95, 7.0, 8.0],
            Variant::GOMOKU => [0.5, 1.5, 2.3, 3.8, 5.3, 6.1, 7.0, 8.0],
            _ => [0.5, 1.1, 2.5, 3.1, 3.9, 6.4, 7.0, 8.0],
        };
        Personality {
            strength: strengths[self as usize],
            style: Some(self.style(variant)),
        }
    }
}

impl fmt::Display for Rival {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.id())
    }
}
