//! A match's score, and what it says of the difference in strength.

use std::fmt;

use inarow_engine::Side;
use inarow_support::printable;

/// Standard deviations that hold 95% of a normal distribution.
const Z: f64 = 1.959_964;

/// The first WHO's score. It is written `WINS LOSSES DRAWS`.
#[derive(Default)]
pub(super) struct Score {
    wins: u32,
    losses: u32,
    draws: u32,
    wins_by_side: [u32; 2],
    /// How many pairs gave 0, 1, 2, 3 and 4 half points.
    pairs: [u32; 5],
    /// The half points of a game whose pair is not complete.
    unpaired: Option<usize>,
}

impl Score {
    /// `winner` is the winning side, and whether the first WHO played it.
    pub(super) fn add(&mut self, winner: Option<(Side, bool)>) {
        let (count, half_points) = match winner {
            Some((_, true)) => (&mut self.wins, 2),
            Some((_, false)) => (&mut self.losses, 0),
            None => (&mut self.draws, 1),
        };
        *count += 1;
        if let Some((side, _)) = winner {
            self.wins_by_side[side.index()] += 1;
        }
        match self.unpaired.take() {
            Some(earlier) => self.pairs[earlier + half_points] += 1,
            None => self.unpaired = Some(half_points),
        }
    }

    pub(super) fn games(&self) -> u32 {
        self.wins + self.losses + self.draws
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
        let squares = 1.0 + squares + self.unpaired.map_or(0.0, |half| off(half, 1.0));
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
    pub(super) fn summary(&self, names: &[String; 2], seed: u64) -> String {
        let [first, second] = names.each_ref().map(|name| printable(name));
        let (percent, elo) = (self.share() * 100.0, self.elo_line());
        let Score {
            wins,
            losses,
            draws,
            ..
        } = self;
        let [x, o] = self.wins_by_side;
        format!(
            "{first} against {second}, with seed {seed}\n\
             Score: {percent:.1}% (won {wins}, lost {losses}, drawn {draws})\n\
             Wins by side: x {x}, o {o}\n\
             {elo}\n\
             {self}\n"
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
        for game in games.chars() {
            score.add((game != 'd').then_some((Side::X, game == 'w')));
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
