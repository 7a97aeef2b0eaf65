//! A match's score, and what it says of the difference in strength.

use std::collections::BTreeMap;
use std::fmt;

use inarow_engine::Side;
use inarow_support::printable;

use super::sprt::{Pairs, Sprt};

/// Standard deviations that hold 95% of a normal distribution.
const Z: f64 = 1.959_964;

/// The first WHO's score. It is written `WINS LOSSES DRAWS`.
#[derive(Default)]
pub(super) struct Score {
    wins: u32,
    losses: u32,
    draws: u32,
    wins_by_side: [u32; 2],
    pairs: Pairs,
    /// The half points of each pair that has had only one game, by the pair's number.
    unpaired: BTreeMap<u32, usize>,
}

impl Score {
    /// Games count from 1. `winner` is the winning side, and whether the first WHO played it.
    pub(super) fn add(&mut self, number: u32, winner: Option<(Side, bool)>) {
        let (count, half_points) = match winner {
            Some((_, true)) => (&mut self.wins, 2),
            Some((_, false)) => (&mut self.losses, 0),
            None => (&mut self.draws, 1),
        };
        *count += 1;
        if let Some((side, _)) = winner {
            self.wins_by_side[side.index()] += 1;
        }
        let pair = number.div_ceil(2);
        match self.unpaired.remove(&pair) {
            Some(earlier) => self.pairs[earlier + half_points] += 1,
            None => _ = self.unpaired.insert(pair, half_points),
        }
    }

    pub(super) fn games(&self) -> u32 {
        self.wins + self.losses + self.draws
    }

    pub(super) fn pairs(&self) -> Pairs {
        self.pairs
    }

    fn share(&self) -> f64 {
        (f64::from(self.wins) + f64::from(self.draws) / 2.0) / f64::from(self.games())
    }

    /// The 95% Wilson interval of the share.
    ///
    /// Two games from one opening are not independent, so the spread is taken between pairs.
    /// A prior of one pair, a point from the mean, keeps a few equal pairs from giving zero variance.
    fn interval(&self) -> [f64; 2] {
        let (share, games) = (self.share(), f64::from(self.games()));
        let off =
            |half_points: usize, games: f64| (half_points as f64 / 2.0 - share * games).powi(2);
        let pairs = self.pairs.iter().enumerate();
        let squares: f64 = pairs
            .map(|(half, &count)| f64::from(count) * off(half, 2.0))
            .sum();
        let singles: f64 = self.unpaired.values().map(|&half| off(half, 1.0)).sum();
        let squares = 1.0 + squares + singles;
        let variance = share * (1.0 - share);
        // The effective sample size, which is at least the number of pairs.
        let trials = (variance * games * games / squares).max(games / 2.0);
        let weight = Z * Z / trials;
        let half_width = (weight * variance + weight * weight / 4.0).sqrt();
        let [low, high] = [-half_width, half_width]
            .map(|offset| (share + weight / 2.0 + offset) / (1.0 + weight));
        // Rounding must not make an unbounded end look bounded.
        [
            if share == 0.0 { 0.0 } else { low },
            if share == 1.0 { 1.0 } else { high },
        ]
    }

    fn elo_line(&self) -> String {
        let [low, high] = self.interval().map(elo);
        let (difference, error) = (elo(self.share()), (high - low) / 2.0);
        format!("Elo difference: {difference:+} +/- {error:.0} (95%: {low:+} to {high:+})")
    }

    /// The last lines of a match that has had a game.
    pub(super) fn summary(&self, names: &[String; 2], seed: u64, sprt: Option<Sprt>) -> String {
        let [first, second] = names.each_ref().map(|name| printable(name));
        let (percent, elo) = (self.share() * 100.0, self.elo_line());
        let Score {
            wins,
            losses,
            draws,
            ..
        } = self;
        let [x, o] = self.wins_by_side;
        let test = sprt
            .map(|sprt| sprt.summary(self.pairs) + "\n")
            .unwrap_or_default();
        format!(
            "{first} against {second}, with seed {seed}\n\
             Score: {percent:.1}% (won {wins}, lost {losses}, drawn {draws})\n\
             Wins by side: x {x}, o {o}\n\
             {elo}\n\
             {test}{self}\n"
        )
    }
}

/// Rounded to a whole number. Adding zero turns -0 into 0.
fn elo(share: f64) -> f64 {
    (400.0 * (share / (1.0 - share)).log10()).round() + 0.0
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {}", self.wins, self.losses, self.draws)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn score(games: &str) -> Score {
        let mut score = Score::default();
        for (game, number) in games.chars().zip(1..) {
            score.add(number, (game != 'd').then_some((Side::X, game == 'w')));
        }
        score
    }

    #[test]
    fn three_quarters_of_the_points_are_191_elo() {
        let line = score(&"wwwl".repeat(25)).elo_line();
        assert!(line.starts_with("Elo difference: +191 +/- "), "{line}");
        assert!(score("lllw").elo_line().contains(": -191 "));
        assert!(score("wl").elo_line().contains(": +0 "));
    }

    #[test]
    fn a_clean_sweep_is_bounded_on_one_side() {
        // Wilson's lower end for 5 of 5 is 0.566.
        let line = score(&"w".repeat(10)).elo_line();
        assert_eq!(line, "Elo difference: +inf +/- inf (95%: +46 to +inf)");
        assert!(score(&"l".repeat(10)).elo_line().ends_with("-inf to -46)"));
    }

    #[test]
    fn the_interval_holds_the_truth_about_95_times_in_100() {
        let mut random = fastrand::Rng::with_seed(1);
        // Whoever has x is favoured, as in these games. The true share is 0.6.
        let mut game = |index: usize| match random.f64() < [0.8, 0.4][index % 2] {
            true => 'w',
            false => 'l',
        };
        let held = (0..1000)
            .map(|_| score(&String::from_iter((0..100).map(&mut game))).interval())
            .filter(|[low, high]| (low..=high).contains(&&0.6))
            .count();
        assert!((935..=980).contains(&held), "{held}");
    }
}
