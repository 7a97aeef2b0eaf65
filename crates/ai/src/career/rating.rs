//! A player's Glicko-2 rating.

use inarow_engine::Variant;
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

use super::rating_range;

/// How far off an opponent's measured rating may be.
const OPPONENT_DEVIATION: f64 = 50.0;

/// Above this deviation, a rating is little more than a guess. It takes about twenty games.
const SETTLED_DEVIATION: f64 = 125.0;

/// The share of its deviation that a rating keeps after a game, at least. Glicko-2 alone grows sure
/// within a few games, long before a strong newcomer has climbed to their rating.
const DEVIATION_KEPT: f64 = 0.95;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    pub rating: f64,
    pub deviation: f64,
    pub volatility: f64,
}

impl Default for Rating {
    /// A newcomer's, on the rivals' scale.
    fn default() -> Self {
        Self::new(800.0)
    }
}

impl Rating {
    /// A first guess, which a few games can move far.
    pub fn new(rating: f64) -> Self {
        let unrated = Glicko2Rating::new();
        Self {
            rating,
            deviation: unrated.deviation,
            volatility: unrated.volatility,
        }
    }

    /// After one game, in which `score` was 1, 0.5 or 0.
    #[must_use]
    pub fn after(self, opponent_rating: f64, score: f64) -> Self {
        // A saved file may hold anything, and the library's iteration needs sane numbers to end.
        let within = |value: f64, low: f64, high: f64| value.max(low).min(high);
        let player = Glicko2Rating {
            rating: within(self.rating, 0.0, 4000.0),
            deviation: within(self.deviation, 1.0, 350.0),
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

    pub fn is_provisional(self) -> bool {
        self.deviation > SETTLED_DEVIATION
    }

    /// The rating at which the adaptive opponent plays this player's next game.
    pub fn adaptive_opponent(self, variant: Variant) -> u16 {
        let range = rating_range(variant);
        (self.rating.round() as u16).clamp(*range.start(), *range.end())
    }
}
