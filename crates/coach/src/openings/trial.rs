//! Judges an opening by the games that one level plays from it against itself.

use fastrand::Rng;
use inarow_engine::{Position, Side};

use super::Rejection;
use crate::self_play::self_play;

/// A series of games, and what they must be like.
#[derive(Clone, Copy)]
pub(super) struct Trial {
    level: u8,
    games: usize,
    /// By how many games one side's wins may exceed the other's.
    max_lead: usize,
    max_draws: usize,
    /// Of the median game, after the opening. Half the empty cells will do on a small board.
    min_plies: usize,
}

impl Trial {
    /// A middling and a strong level, since an opening may suit one and not the other.
    pub const DECISIVE: &[Self] = &[
        Self {
            level: 4,
            games: 60,
            max_lead: 20,
            max_draws: 20,
            min_plies: 8,
        },
        Self {
            level: 7,
            games: 18,
            max_lead: 6,
            max_draws: 6,
            min_plies: 10,
        },
    ];

    /// Sharp openings are seldom even or long in weak hands, so less is asked of them.
    pub const DEEP: &[Self] = &[Self {
        level: 5,
        games: 30,
        max_lead: 18,
        max_draws: 10,
        min_plies: 7,
    }];

    /// Even a proved draw can be far easier for one side.
    pub const EVEN: &[Self] = &[Self {
        level: 5,
        games: 40,
        max_lead: 6,
        max_draws: 40,
        min_plies: 0,
    }];

    /// Plays the games, and stops as soon as they have failed or are very likely to.
    pub fn run(self, position: &Position, rng: &mut Rng) -> Result<(), Rejection> {
        let min_plies = self.min_plies.min(position.empty_cells().len() / 2);
        let (mut lead, mut draws, mut short_minus_long) = (0isize, 0, 0isize);
        for played in 1..=self.games {
            let game = self_play(*position, self.level, rng.u64(..));
            let (plies, end) = game.fold((0, *position), |(plies, _), (_, end)| (plies + 1, end));
            match end.status().winner() {
                Some(Side::X) => lead += 1,
                Some(Side::O) => lead -= 1,
                None => draws += 1,
            }
            short_minus_long += if plies < min_plies { 1 } else { -1 };

            if self.is_over_limit(lead.abs(), self.max_lead, played) {
                return Err(Rejection::Uneven);
            } else if self.is_over_limit(draws, self.max_draws, played) {
                return Err(Rejection::Drawish);
            } else if self.is_over_limit(short_minus_long, 0, played) {
                return Err(Rejection::Short);
            }
        }
        Ok(())
    }

    /// Whether `count`, after `played` games, is over its share of `limit` by more than luck
    /// explains.
    fn is_over_limit(self, count: isize, limit: usize, played: usize) -> bool {
        let share = (limit * played) as f64 / self.games as f64;
        // One and a half standard deviations of the lead in an even series.
        let luck = 1.5 * (played as f64).sqrt();
        count as f64 > share + if played < self.games { luck } else { 0.0 }
    }
}

#[cfg(test)]
mod tests {
    use inarow_engine::{Start, Variant};

    use super::*;

    fn strong_trial(variant: Variant, start: &str) -> Result<(), Rejection> {
        let position = Start::parse(variant, start).unwrap().position();
        Trial::DECISIVE[1].run(&position, &mut Rng::with_seed(1))
    }

    #[test]
    fn lopsided_and_drawn_games_fail() {
        assert_eq!(
            strong_trial(Variant::CONNECT_FOUR, "1 4 7 4 1 3"),
            Err(Rejection::Uneven)
        );
        assert_eq!(
            strong_trial(Variant::TIC_TAC_TOE, "5 1"),
            Err(Rejection::Drawish)
        );
    }

    /// This is a proved draw only because both Ls can be forced at once.
    #[test]
    fn a_quick_forced_draw_fails_by_its_length_alone() {
        let start = "e5/se+ b5/nw- c5/ne- b4/nw- b3/nw+ d4/sw- a3/sw+ d5/sw- c4/ne+ b6/nw-";
        let position = Start::parse(Variant::PENTAGOLE, start).unwrap().position();
        let any_draws = Trial {
            max_draws: 18,
            ..Trial::DECISIVE[1]
        };
        let rng = &mut Rng::with_seed(1);
        assert_eq!(any_draws.run(&position, rng), Err(Rejection::Short));
        assert_eq!(Trial::EVEN[0].run(&position, rng), Ok(()));
    }
}
