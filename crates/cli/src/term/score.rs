//! The score of a match in the terminal.

use std::cmp::Ordering;
use std::fmt;

use inarow_engine::Game;
use inarow_support::printable;

/// Index 0 is whoever began the first game as `x`.
pub(super) struct Score {
    names: [String; 2],
    points: [f32; 2],
    games: usize,
}

impl Score {
    pub(super) fn new(names: &[String; 2]) -> Score {
        Score {
            names: names.each_ref().map(|name| printable(name).to_string()),
            points: [0.0; 2],
            games: 0,
        }
    }

    /// Counts the next game. The players change seats after each.
    pub(super) fn add(&mut self, game: &Game) {
        match game.outcome().and_then(|outcome| outcome.winner) {
            Some(side) => self.points[(game.seat_of(side).index() + self.games) % 2] += 1.0,
            None => self.points = self.points.map(|points| points + 0.5),
        }
        self.games += 1;
    }

    pub(super) fn verdict(&self) -> String {
        match self.points[0].total_cmp(&self.points[1]) {
            Ordering::Equal => "The match is tied.".to_owned(),
            order => format!("{} wins the match!", self.names[usize::from(order.is_lt())]),
        }
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ([first, second], [ours, theirs]) = (&self.names, self.points);
        write!(f, "Score: {first} has {ours}, and {second} has {theirs}.")
    }
}
