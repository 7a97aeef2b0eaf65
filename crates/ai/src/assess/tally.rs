//! Games of the computer against itself, and their statistics.

use std::time::Duration;

use inarow_engine::{Position, Side, Variant};

use crate::{Budget, Computer, Level, Limits, Stop};

/// The strongest level that plays some hundred games in a few seconds, and the one it should beat.
const LEVEL: u8 = 6;
const WEAKER_LEVEL: u8 = 3;
/// One game in this many is against the weaker level.
const SKILL_INTERVAL: u32 = 3;
/// Standard deviations to either end of a 95% interval.
const SPREAD: f32 = 1.96;

/// A measured number, and its 95% interval.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    pub value: f32,
    pub low: f32,
    pub high: f32,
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

/// What the games showed. Scores are from 0 to 1, and a draw is half.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SelfPlay {
    /// Between equals. The next four fields are of these games.
    pub games: u32,
    pub first_player_score: Estimate,
    pub draws: Estimate,
    /// The mean length.
    pub plies: Estimate,
    pub median_plies: u32,
    /// Between a stronger and a weaker level, who take turns to start.
    pub skill_games: u32,
    pub stronger_score: Estimate,
}

/// A game in progress, which outlasts a turn.
struct Trial {
    position: Position,
    players: [Computer; 2],
    /// `None` between equals.
    stronger: Option<Side>,
}

impl Trial {
    fn new(variant: Variant, number: u32) -> Self {
        let side = Side::BOTH[(number / SKILL_INTERVAL % 2) as usize];
        let stronger = (number % SKILL_INTERVAL == 1).then_some(side);
        let player = |side: Side| {
            let level = if stronger == Some(side.other()) {
                WEAKER_LEVEL
            } else {
                LEVEL
            };
            let seed = 2 * u64::from(number) + side.index() as u64;
            Computer::new(variant, Level::new(level).unwrap_or(Level::MIN), seed)
        };
        Self {
            position: Position::new(variant),
            players: Side::BOTH.map(player),
            stronger,
        }
    }
}

pub(super) struct Tally {
    trial: Trial,
    /// Of the games between equals, sorted.
    lengths: Vec<u32>,
    first_player_points: f32,
    draws: u32,
    skill_games: u32,
    stronger_points: f32,
}

impl Tally {
    pub fn new(variant: Variant) -> Self {
        Self {
            trial: Trial::new(variant, 0),
            lengths: Vec::new(),
            first_player_points: 0.0,
            draws: 0,
            skill_games: 0,
            stronger_points: 0.0,
        }
    }

    pub fn games(&self) -> u32 {
        self.lengths.len() as u32
    }

    /// No move is hurried, so the same games come in the same order on any machine.
    pub fn play_for(&mut self, budget: &Budget) {
        while !budget.is_spent() {
            let position = self.trial.position;
            let player = &mut self.trial.players[position.to_move().index()];
            match player.choose(&position, Limits::time(Duration::MAX), &Stop::new()) {
                Some(mv) => self.trial.position = position.after(mv),
                None => self.count(&position),
            }
        }
    }

    fn count(&mut self, end: &Position) {
        let winner = end.status().winner();
        let points = |side| winner.map_or(0.5, |winner| f32::from(winner == side));
        if let Some(stronger) = self.trial.stronger {
            self.skill_games += 1;
            self.stronger_points += points(stronger);
        } else {
            let plies = end.occupied().len() as u32;
            let place = self.lengths.partition_point(|&length| length < plies);
            self.lengths.insert(place, plies);
            self.first_player_points += points(Side::X);
            self.draws += u32::from(winner.is_none());
        }
        self.trial = Trial::new(end.variant(), self.games() + self.skill_games);
    }

    pub fn summary(&self) -> Option<SelfPlay> {
        let (games, cells) = (self.games(), self.trial.position.variant().cells());
        Some(SelfPlay {
            games,
            median_plies: *self.lengths.get(self.lengths.len() / 2)?,
            first_player_score: Estimate::of_share(self.first_player_points, games),
            draws: Estimate::of_share(self.draws as f32, games),
            plies: Estimate::of_mean(&self.lengths, cells.len() as f32),
            skill_games: self.skill_games,
            stronger_score: Estimate::of_share(self.stronger_points, self.skill_games),
        })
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
