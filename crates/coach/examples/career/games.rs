//! Games between computer players, with nodes counted so that they repeat.

use fastrand::Rng;
use inarow_coach::{Computer, Level, Limits, Personality, Rung, Stop, adaptive_rating, pair_start};
use inarow_engine::{Move, Position, Side, Variant};
use inarow_progress::Rating;

/// Far more than levels 1 to 7 use, so this limits the solver alone.
const NODES: u64 = 200_000;

pub fn next_move(player: &mut Computer, position: &Position) -> Option<Move> {
    player.choose(position, Limits::nodes(NODES), &Stop::new())
}

/// The half points that the first player takes as `side`.
pub fn play(players: [&mut Computer; 2], side: Side, mut position: Position) -> u8 {
    while let Some(mv) = next_move(players[usize::from(position.to_move() != side)], &position) {
        position = position.after(mv);
    }
    let winner = position.status().winner();
    winner.map_or(1, |winner| 2 * u8::from(winner == side))
}

/// The first player's half points from both sides of `start`.
pub fn play_pair([first, second]: &mut [Computer; 2], start: Position) -> u8 {
    play([first, second], Side::X, start) + play([first, second], Side::O, start)
}

/// The share of pairs in which level 8 meets the rung's goal.
pub fn goal_share(rung: &Rung, pairs: u32) -> f64 {
    let rng = &mut Rng::with_seed(2);
    let mut players = [Level::MAX.into(), rung.rival.personality(rung.variant)]
        .map(|personality| Computer::with_personality(rung.variant, personality, rng.u64(..)));
    let met = (0..pairs).filter(|_| {
        let start = rung.start(rng.u64(..)).position();
        rung.goal.is_met(play_pair(&mut players, start))
    });
    met.count() as f64 / f64::from(pairs)
}

/// The share of the points that `level` takes in its first `games`, each career begun unrated.
pub fn score_against_adaptive(variant: Variant, level: Level, careers: u32, games: u32) -> f64 {
    let rng = &mut Rng::with_seed(level.get().into());
    let mut player = Computer::new(variant, level, rng.u64(..));
    let mut total = 0.0;
    for _ in 0..careers {
        let mut rating = Rating::default();
        for _ in 0..games / 2 {
            let start = pair_start(variant, rng.u64(..)).position();
            for side in Side::BOTH {
                let asked = adaptive_rating(variant, rating.rating);
                let personality = Personality::rated(variant, asked);
                let mut opponent = Computer::with_personality(variant, personality, rng.u64(..));
                let score = f64::from(play([&mut player, &mut opponent], side, start)) / 2.0;
                rating = rating.after(asked.into(), score);
                total += score;
            }
        }
    }
    total / f64::from(careers * games)
}

/// The share of `tries` in which `level` meets the rung's challenge. It has no clock.
pub fn challenge_share(rung: &Rung, level: Level, tries: u32) -> f64 {
    let (challenge, rng) = (rung.challenge(), &mut Rng::with_seed(3));
    let (start, variant) = (challenge.start, challenge.start.variant());
    let [mut player, mut rival] = [level.into(), rung.rival.personality(variant)]
        .map(|personality| Computer::with_personality(variant, personality, rng.u64(..)));
    let met = (0..tries).filter(|_| {
        play([&mut player, &mut rival], start.to_move(), start) >= challenge.half_points()
    });
    met.count() as f64 / f64::from(tries)
}
