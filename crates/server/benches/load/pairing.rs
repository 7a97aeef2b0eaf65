//! Swiss events with random results: how long pairing takes, and how fair it is.

use std::collections::BTreeSet;
use std::time::{Duration, Instant};

use inarow_online::wire::Standing;
use inarow_server::{SimulatedGame, SimulatedSwiss};

const EVENTS: u64 = 1000;

/// One game in five is drawn.
fn simulate(swiss: SimulatedSwiss, mut see: impl FnMut(SimulatedGame)) -> Vec<(usize, Standing)> {
    let mut random = fastrand::Rng::with_seed(swiss.seed);
    swiss.run(|game| {
        see(game);
        (random.u8(..5) > 0).then(|| game.entrants[random.usize(..2)])
    })
}

fn swiss(entrants: usize, rounds: Option<usize>, games: usize, seed: u64) -> SimulatedSwiss {
    SimulatedSwiss {
        entrants,
        rounds,
        games,
        seed,
    }
}

pub fn speed() {
    for (entrants, rounds) in [(200, 10), (999, 10), (1000, 10), (30, 29), (100, 99)] {
        let (mut slowest, mut last_game) = (Duration::ZERO, Instant::now());
        simulate(swiss(entrants, Some(rounds), 2, 1), |_| {
            slowest = slowest.max(last_game.elapsed());
            last_game = Instant::now();
        });
        println!("{entrants} players: the slowest of {rounds} rounds took {slowest:.2?} to pair");
    }
}

pub fn fairness() {
    for (entrants, rounds) in [(5, 4), (6, 4), (6, 5), (9, 7), (16, 5)] {
        let (mut rematches, mut second_byes, mut runs) = (0, 0, 0);
        for seed in 0..EVENTS {
            let (mut met, mut has_rematch) = (BTreeSet::new(), false);
            let mut sides = vec![String::new(); entrants];
            let standings = simulate(swiss(entrants, Some(rounds), 1, seed), |game| {
                let [x, o] = game.entrants;
                has_rematch |= !met.insert((x.min(o), x.max(o)));
                sides[x].push('x');
                sides[o].push('o');
            });
            let has_run = |sides: &String| sides.contains("xxx") || sides.contains("ooo");
            rematches += u32::from(has_rematch);
            second_byes += u32::from(standings.iter().any(|(_, row)| row.byes > 1));
            runs += u32::from(sides.iter().any(has_run));
        }
        println!(
            "{entrants} players, {rounds} rounds, of {EVENTS} events: a rematch in {rematches}, \
             a second bye in {second_byes}, one side three times running in {runs}"
        );
    }
    for entrants in [9, 15, 31] {
        let (mut below, mut above) = (0, 0);
        for seed in 0..EVENTS {
            let mut played = BTreeSet::new();
            let standings = simulate(swiss(entrants, None, 2, seed), |game| {
                played.extend(game.entrants.into_iter().filter(|_| game.round == 0));
            });
            let (_, bye) = standings
                .iter()
                .find(|row| !played.contains(&row.0))
                .unwrap();
            for (_, rival) in &standings {
                if rival.points == bye.points && rival.byes == 0 {
                    below += u32::from(bye.rank > rival.rank);
                    above += u32::from(bye.rank < rival.rank);
                }
            }
        }
        let percent = 100 * below / (below + above);
        println!(
            "{entrants} players: round 1's bye ranks below a rival on equal points {percent}% of the time"
        );
    }
}
