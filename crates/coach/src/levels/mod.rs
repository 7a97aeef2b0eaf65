//! The computer's eight levels.

mod computer;
mod skill;
mod style;
mod swap;

use std::fmt;

pub use computer::Computer;
pub use style::Style;

/// How a [`Computer`] plays.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Personality {
    /// From 0 to 8. A whole number above 0 is that level.
    pub strength: f32,
    pub style: Option<Style>,
}

impl Personality {
    /// The strongest that never asks the solver.
    const STRONGEST_SEARCH: f32 = 7.0;

    /// Whether some of its moves are the solver's, which takes the time it is given.
    pub fn uses_solver(self) -> bool {
        self.strength > Self::STRONGEST_SEARCH
    }
}

impl From<Level> for Personality {
    fn from(level: Level) -> Self {
        Self {
            strength: level.0.into(),
            style: None,
        }
    }
}

/// How well the computer plays, from 1 to 8.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Level(u8);

impl Level {
    pub const MIN: Self = Self(1);
    pub const MAX: Self = Self(8);

    pub const fn new(number: u8) -> Option<Self> {
        if Self::MIN.0 <= number && number <= Self::MAX.0 {
            Some(Self(number))
        } else {
            None
        }
    }

    pub const fn get(self) -> u8 {
        self.0
    }

    /// From the weakest up.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (Self::MIN.0..=Self::MAX.0).map(Self)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
