//! Rates the plain strengths by matches between neighbours, and then the rivals against them.

use fastrand::Rng;
use inarow_coach::{Computer, Level, Personality, Rival, level_rating, pair_start, rating_range};
use inarow_engine::Variant;

use crate::games::play_pair;

const STRENGTHS: [f32; 11] = [0.0, 0.5, 1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0, 7.5, 8.0];
/// The rating of the second strength, which is Pip's.
const ANCHOR: f64 = 500.0;
/// How many of the next stronger players each one meets.
const NEIGHBOURS: usize = 2;

/// The first player's points, and the games. One draw is added, so that a sweep has a finite rating.
fn play_match(variant: Variant, players: [Personality; 2], pairs: u32, rng: &mut Rng) -> [f64; 2] {
    let mut players =
        players.map(|player| Computer::with_personality(variant, player, rng.u64(..)));
    let half_points = (0..pairs).map(|_| {
        let start = pair_start(variant, rng.u64(..)).position();
        f64::from(play_pair(&mut players, start))
    });
    [
        half_points.sum::<f64>() / 2.0 + 0.5,
        f64::from(2 * pairs + 1),
    ]
}

/// The most likely Elo ratings, by Zermelo's iteration for the Bradley-Terry model.
fn fit(matches: &[([usize; 2], [f64; 2])]) -> [f64; STRENGTHS.len()] {
    let mut odds = STRENGTHS.map(|_| 1.0);
    for _ in 0..20_000 {
        let [mut won, mut expected] = [STRENGTHS.map(|_| 0.0); 2];
        for &([a, b], [points, games]) in matches {
            for (player, points) in [(a, points), (b, games - points)] {
                won[player] += points;
                expected[player] += games / (odds[a] + odds[b]);
            }
        }
        odds = std::array::from_fn(|player| won[player] / expected[player]);
    }
    odds.map(|odds| 400.0 * f64::log10(odds))
}

pub fn print_strengths(variant: Variant) {
    let style = None;
    let players = STRENGTHS.map(|strength| Personality { strength, style });
    let rng = &mut Rng::with_seed(1);
    let mut matches = Vec::new();
    for a in 0..players.len() {
        for b in (a + 1..players.len()).take(NEIGHBOURS) {
            let pairs = match players[b].strength {
                ..=6.0 => 150,
                ..=7.0 => 60,
                _ => 12,
            };
            matches.push((
                [a, b],
                play_match(variant, [players[a], players[b]], pairs, rng),
            ));
        }
    }
    let ratings = fit(&matches);
    let mut highest = 0.0;
    for (strength, rating) in STRENGTHS.into_iter().zip(ratings) {
        // Where more strength adds nothing, chance must not make it look like less.
        highest = f64::max(highest, rating - ratings[1] + ANCHOR);
        println!("{variant}\t{strength}\t{highest:.0}");
    }
}

/// A short match finds a plain player of about the rival's rating, and a long one measures the rest.
fn performance(variant: Variant, rival: Personality) -> u16 {
    let rng = &mut Rng::with_seed(1);
    let range = rating_range(variant);
    let level = Level::new(rival.strength.round() as u8).unwrap_or(Level::MIN);
    let guess = level_rating(variant, level);
    [40, 150].into_iter().fold(guess, |guess, pairs| {
        let opponent = Personality::rated(variant, guess);
        let [points, games] = play_match(variant, [rival, opponent], pairs, rng);
        let rating = f64::from(guess) + 400.0 * (points / (games - points)).log10();
        (rating.round() as u16).clamp(*range.start(), *range.end())
    })
}

pub fn print_rivals(variant: Variant) {
    for &rival in Rival::cast(variant) {
        let personality = rival.personality(variant);
        // These three play exactly as a plain strength does.
        let rating = match (rival, Level::new(personality.strength as u8)) {
            (Rival::Pip, _) => ANCHOR as u16,
            (Rival::Cog | Rival::Oracle, Some(level)) => level_rating(variant, level),
            _ => performance(variant, personality),
        };
        println!("{variant}\t{rival}\t{rating}");
    }
}
