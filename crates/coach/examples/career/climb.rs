//! How long a player of one level takes to climb a ladder, and to win all that is within reach on it.

use fastrand::Rng;
use inarow_coach::{Computer, Level, Personality, Rung, ladder};
use inarow_engine::{Position, Side, Variant};

use crate::games::next_move;

const CAREERS: u32 = 20;
/// A player gives up on a goal after so many pairs, or games of a challenge.
const PATIENCE: u32 = 20;
/// In seconds: a person's move, a rival's, and the time between games.
const OWN_MOVE: f64 = 8.0;
const RIVALS_MOVE: f64 = 2.0;
const BETWEEN_GAMES: f64 = 20.0;
/// Games are close where the player takes this share of the points, over all the careers.
const CLOSE: std::ops::RangeInclusive<f64> = 0.25..=0.75;

/// The games on one set of terms.
#[derive(Clone, Copy, Default)]
struct Tally {
    games: f64,
    points: f64,
    seconds: f64,
}

impl Tally {
    fn play(&mut self, players: &mut [Computer; 2], side: Side, mut position: Position) -> u8 {
        while let Some(mv) = next_move(
            &mut players[usize::from(position.to_move() != side)],
            &position,
        ) {
            self.seconds += if position.to_move() == side {
                OWN_MOVE
            } else {
                RIVALS_MOVE
            };
            position = position.after(mv);
        }
        let half_points = position
            .status()
            .winner()
            .map_or(1, |winner| 2 * u8::from(winner == side));
        self.games += 1.0;
        self.points += f64::from(half_points) / 2.0;
        self.seconds += BETWEEN_GAMES;
        half_points
    }
}

fn players(level: Level, rung: &Rung, variant: Variant, rng: &mut Rng) -> [Computer; 2] {
    [Personality::from(level), rung.rival.personality(variant)]
        .map(|each| Computer::with_personality(variant, each, rng.u64(..)))
}

/// Plays pairs until the gold is won. Gives the seconds until the rival was passed, if it was.
fn play_pairs(rung: &Rung, level: Level, tally: &mut Tally, rng: &mut Rng) -> Option<f64> {
    let (players, began, mut passed) = (
        &mut players(level, rung, rung.variant, rng),
        tally.seconds,
        None,
    );
    let needed = rung.goal.half_points();
    for _ in 0..PATIENCE {
        let start = rung.start(rng.u64(..)).position();
        let mut half_points = tally.play(players, start.to_move(), start);
        if half_points < needed && half_points + 2 >= needed {
            half_points += tally.play(players, start.to_move().other(), start);
        }
        if half_points >= needed {
            passed.get_or_insert(tally.seconds - began);
        }
        if half_points == 4 || (passed.is_some() && needed <= 2) {
            break;
        }
    }
    passed
}

pub fn print(variant: Variant) {
    let rungs = ladder(variant);
    for level in [2, 4, 6].into_iter().filter_map(Level::new) {
        let rng = &mut Rng::with_seed(level.get().into());
        let mut tallies = vec![[Tally::default(); 2]; rungs.len()];
        let (mut passed, mut climbing) = (0.0, 0.0);
        for _ in 0..CAREERS {
            for (rung, [pairs, challenges]) in rungs.iter().zip(&mut tallies) {
                let Some(seconds) = play_pairs(rung, level, pairs, rng) else {
                    break;
                };
                (passed, climbing) = (passed + 1.0, climbing + seconds);
                let challenge = rung.challenge();
                let (start, players) = (
                    challenge.start,
                    &mut players(level, rung, challenge.start.variant(), rng),
                );
                (0..PATIENCE).find(|_| {
                    challenges.play(players, start.to_move(), start) >= challenge.half_points()
                });
            }
        }
        let hours = |seconds: f64| seconds / 3600.0 / f64::from(CAREERS);
        let all = tallies.iter().flatten();
        let close = all
            .clone()
            .filter(|tally| CLOSE.contains(&(tally.points / tally.games)));
        let [all, close] = [
            all.map(|tally| tally.seconds).sum(),
            close.map(|tally| tally.seconds).sum(),
        ]
        .map(hours);
        println!(
            "{variant}\tlevel {level}\t{:.1}\t{:.1}\t{all:.1}\t{close:.1}",
            passed / f64::from(CAREERS),
            hours(climbing)
        );
    }
}
