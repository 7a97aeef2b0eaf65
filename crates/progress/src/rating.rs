//! A player's Glicko-2 rating, and its history.

use serde::{Deserialize, Serialize};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

/// How far off an opponent's measured rating may be.
const OPPONENT_DEVIATION: f64 = 50.0;

/// Above this deviation, a rating is little more than a guess. It takes about twenty games.
const SETTLED_DEVIATION: f64 = 125.0;

/// The share of its deviation that a rating keeps after a game, at least. Glicko-2 alone grows sure
/// within a few games, long before a strong newcomer has climbed to their rating.
const DEVIATION_KEPT: f64 = 0.95;

const NEWCOMER_DEVIATION: f64 = 350.0;
/// Of Glicko-2's own units, in points.
const SCALE: f64 = 173.7178;
/// The deviation grows by the volatility in each rating period with no result.
const DAYS_IN_A_PERIOD: f64 = 3.0;

/// How many past ratings are kept for the graph.
const LONGEST_HISTORY: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rating {
    pub rating: f64,
    pub deviation: f64,
    pub volatility: f64,
}

impl Default for Rating {
    /// A newcomer's, on the rivals' scale: a first guess, which a few games can move far.
    fn default() -> Self {
        Self {
            rating: 800.0,
            deviation: NEWCOMER_DEVIATION,
            volatility: Glicko2Rating::new().volatility,
        }
    }
}

/// A stored file may hold anything, and the library's iteration needs sane numbers to end.
fn within(value: f64, low: f64, high: f64) -> f64 {
    value.max(low).min(high)
}

impl Rating {
    /// After one game, in which `score` was 1, 0.5 or 0.
    #[must_use]
    pub fn after(self, opponent_rating: f64, score: f64) -> Self {
        let player = Glicko2Rating {
            rating: within(self.rating, 0.0, 4000.0),
            deviation: within(self.deviation, 1.0, NEWCOMER_DEVIATION),
            volatility: within(self.volatility, 0.001, 1.0),
        };
        let opponent = Glicko2Rating {
            rating: within(opponent_rating, 0.0, 4000.0),
            deviation: OPPONENT_DEVIATION,
            ..Glicko2Rating::new()
        };
        let outcome = match score {
            0.75.. => Outcomes::WIN,
            0.25.. => Outcomes::DRAW,
            _ => Outcomes::LOSS,
        };
        let (after, _) = glicko2(&player, &opponent, &outcome, &Glicko2Config::new());
        Self {
            rating: after.rating.max(0.0),
            deviation: after.deviation.max(DEVIATION_KEPT * player.deviation),
            volatility: after.volatility,
        }
    }

    #[must_use]
    fn after_absence(self, days: u32) -> Self {
        let growth = (SCALE * self.volatility).powi(2) * f64::from(days) / DAYS_IN_A_PERIOD;
        let deviation = (self.deviation.powi(2) + growth).sqrt();
        Self {
            deviation: deviation.min(NEWCOMER_DEVIATION),
            ..self
        }
    }

    pub fn is_provisional(self) -> bool {
        self.deviation > SETTLED_DEVIATION
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct RatingHistory {
    /// As the last result left it.
    pub(crate) latest: Rating,
    /// Of the last result.
    pub(crate) day: u32,
    pub results: usize,
    /// The oldest first, and the present one last.
    pub past: Vec<u16>,
}

impl RatingHistory {
    /// It is less sure with each day since the last result.
    pub fn on(&self, day: u32) -> Rating {
        self.latest.after_absence(day.saturating_sub(self.day))
    }

    pub fn rounded(&self) -> u16 {
        self.latest.rating.round() as u16
    }

    pub(crate) fn add(&mut self, opponent: u16, half_points: u8, day: u32) {
        if self.past.is_empty() {
            self.past.push(self.rounded());
        }
        let score = f64::from(half_points) / 2.0;
        (self.latest, self.day) = (self.on(day).after(opponent.into(), score), day);
        self.results = self.results.saturating_add(1);
        self.past.push(self.rounded());
        self.past
            .drain(..self.past.len().saturating_sub(LONGEST_HISTORY));
    }

    /// Two histories cannot be joined, so the one with more results behind it stays.
    pub(crate) fn take_in(&mut self, other: &RatingHistory) {
        if other.results >= self.results {
            *self = other.clone();
        }
    }
}
