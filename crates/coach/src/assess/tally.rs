//! The statistics of a series of games.

use inarow_engine::Side;

/// Standard deviations to either end of a 95% interval.
const SPREAD: f32 = 1.96;

/// A measured number, and its 95% interval.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    pub value: f32,
    pub low: f32,
    pub high: f32,
}

impl Default for Estimate {
    fn default() -> Self {
        Self::of_share(0.0, 0)
    }
}

impl Estimate {
    /// Wilson's interval. Draws only make it wider than it need be.
    pub fn of_share(points: f32, games: u32) -> Self {
        let (games, square) = (games as f32, SPREAD * SPREAD);
        let value = if games > 0.0 { points / games } else { 0.5 };
        let middle = (points + square / 2.0) / (games + square);
        let half =
            SPREAD * (games * value * (1.0 - value) + square / 4.0).sqrt() / (games + square);
        Self {
            value,
            low: (middle - half).clamp(0.0, value),
            high: (middle + half).clamp(value, 1.0),
        }
    }

    /// Of numbers that lie from 1 to `most`.
    fn of_mean(numbers: &[u32], most: f32) -> Self {
        let count = numbers.len() as f32;
        let value = numbers.iter().sum::<u32>() as f32 / count;
        let squares = numbers
            .iter()
            .map(|&number| (number as f32 - value).powi(2));
        let half = match numbers.len() {
            1 => most,
            _ => SPREAD * (squares.sum::<f32>() / (count - 1.0) / count).sqrt(),
        };
        Self {
            value,
            low: (value - half).max(1.0),
            high: (value + half).min(most),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Ending {
    pub winner: Option<Side>,
    pub plies: u32,
}

impl Ending {
    /// A draw is half.
    pub fn points(self, side: Side) -> f32 {
        self.winner.map_or(0.5, |winner| f32::from(winner == side))
    }
}

/// One game or more between equals, from the shortest up.
#[derive(Clone, Debug, PartialEq)]
pub struct Games(Vec<Ending>);

impl Games {
    pub(super) fn of(endings: &[Ending]) -> Option<Self> {
        (!endings.is_empty()).then(|| Self(Vec::new()).and(&Self(endings.to_vec())))
    }

    pub(super) fn and(mut self, other: &Self) -> Self {
        self.0.extend(&other.0);
        self.0.sort_by_key(|ending| ending.plies);
        self
    }

    pub fn count(&self) -> u32 {
        self.0.len() as u32
    }

    /// From 0 to 1.
    pub fn first_player_score(&self) -> Estimate {
        let points = self.0.iter().map(|ending| ending.points(Side::X));
        Estimate::of_share(points.sum(), self.count())
    }

    pub fn draws(&self) -> Estimate {
        let draws = self.0.iter().filter(|ending| ending.winner.is_none());
        Estimate::of_share(draws.count() as f32, self.count())
    }

    /// The mean length, on a board of so many cells.
    pub fn plies(&self, cells: usize) -> Estimate {
        let lengths = Vec::from_iter(self.0.iter().map(|ending| ending.plies));
        Estimate::of_mean(&lengths, cells as f32)
    }

    pub fn median_plies(&self) -> u32 {
        self.0[self.0.len() / 2].plies
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn intervals_match_the_textbook() {
        let ends =
            |estimate: Estimate| [estimate.low, estimate.high].map(|end| (end * 1e3).round());
        assert_eq!(ends(Estimate::of_share(50.0, 100)), [404.0, 596.0]);
        assert_eq!(ends(Estimate::of_share(0.0, 10)), [0.0, 278.0]);
        assert_eq!(ends(Estimate::of_share(0.0, 0)), [0.0, 1000.0]);
        assert_eq!(ends(Estimate::of_mean(&[8, 12], 64.0)), [6080.0, 13920.0]);
    }
}
