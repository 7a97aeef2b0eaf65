//! One person's record.

use std::collections::BTreeMap;

use inarow_ai::{Rating, Rival};
use inarow_engine::Variant;
use serde::{Deserialize, Serialize};

use super::PuzzleRecord;

/// How many past ratings are kept for the graph.
const LONGEST_HISTORY: usize = 200;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Profile {
    /// By the game's id.
    pub careers: BTreeMap<String, Career>,
    /// Wins, draws and losses against each other person.
    pub against: BTreeMap<String, [usize; 3]>,
    pub puzzles: PuzzleRecord,
    /// The id of the last game that was counted, and its column of wins, draws and losses. With
    /// it, a game that ends twice, after an undo or a kill, counts once.
    pub last_counted: Option<(u32, usize)>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Career {
    pub rating: RatingHistory,
    /// By the rival's id.
    pub rivals: BTreeMap<String, Standing>,
}

/// Against one rival.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Standing {
    /// The goal was met, with or without help.
    pub passed: bool,
    /// Bronze, silver and gold, in that order.
    pub medals: u8,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct RatingHistory {
    /// Glicko-2's rating, deviation and volatility, once there is a result.
    glicko: Option<[f64; 3]>,
    pub results: usize,
    /// The oldest first, and the present one last.
    pub past: Vec<u16>,
}

impl RatingHistory {
    pub fn now(&self) -> Rating {
        self.glicko
            .map_or_else(Rating::default, |[rating, deviation, volatility]| Rating {
                rating,
                deviation,
                volatility,
            })
    }

    pub fn rounded(&self) -> u16 {
        self.now().rating.round() as u16
    }

    /// `score` is 1, 0.5 or 0.
    pub fn add(&mut self, opponent: u16, score: f64) {
        if self.past.is_empty() {
            self.past.push(self.rounded());
        }
        let Rating {
            rating,
            deviation,
            volatility,
        } = self.now().after(opponent.into(), score);
        self.glicko = Some([rating, deviation, volatility]);
        self.results = self.results.saturating_add(1);
        self.past.push(self.rounded());
        self.past
            .drain(..self.past.len().saturating_sub(LONGEST_HISTORY));
    }
}

impl Standing {
    pub const MOST_MEDALS: u8 = 3;
}

impl Career {
    pub fn standing(&self, rival: Rival) -> Standing {
        self.rivals.get(rival.id()).copied().unwrap_or_default()
    }

    pub fn medals(&self) -> usize {
        self.rivals
            .values()
            .map(|standing| usize::from(standing.medals))
            .sum()
    }
}

impl Profile {
    pub fn career(&self, variant: Variant) -> &Career {
        static UNBEGUN: std::sync::LazyLock<Career> = std::sync::LazyLock::new(Career::default);
        self.careers.get(variant.id()).unwrap_or(&UNBEGUN)
    }

    pub fn medals(&self) -> usize {
        self.careers.values().map(Career::medals).sum()
    }
}
