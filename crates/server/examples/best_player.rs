//! How often a default Swiss between computer levels is won by a strongest entrant.
//!
//! ```text
//! cargo run -p inarow-server --example best_player -- GAME OPENINGS LEVELS EVENTS
//! ```
//!
//! OPENINGS is a file with a START on each line. LEVELS has a digit from 1 to 7 for each entrant.
//! Those levels count nodes, so the same arguments give the same figures.

use std::error::Error;
use std::fs;
use std::time::Duration;

use fastrand::Rng;
use inarow_coach::{Computer, Level, Limits, Stop};
use inarow_engine::{Position, Start, Variant};
use inarow_server::SimulatedSwiss;

#[derive(Default)]
struct Totals {
    /// A shared first place counts for the strongest entrants' part of it.
    won_by_strongest: f64,
    draws: usize,
    /// Of each game, after its opening.
    plies: Vec<usize>,
}

fn play_event(openings: &[Position], levels: &[Level], seed: u64, totals: &mut Totals) {
    let mut rng = Rng::with_seed(seed);
    let mut levels = levels.to_vec();
    rng.shuffle(&mut levels);
    let mut opening = openings[0];
    let swiss = SimulatedSwiss {
        entrants: levels.len(),
        rounds: None,
        games: 2,
        seed,
    };
    let standings = swiss.run(|game| {
        if game.number == 0 {
            opening = openings[rng.usize(..openings.len())];
        }
        let mut players = (game.entrants)
            .map(|entrant| Computer::new(opening.variant(), levels[entrant], rng.u64(..)));
        let (mut position, limits) = (opening, Limits::time(Duration::MAX));
        while let Some(mv) =
            players[position.to_move().index()].choose(&position, limits, &Stop::new())
        {
            position = position.after(mv);
        }
        let winner = position.status().winner();
        totals.draws += usize::from(winner.is_none());
        (totals.plies).push(position.occupied().len() - opening.occupied().len());
        winner.map(|side| game.entrants[side.index()])
    });
    let winners = standings.iter().filter(|(_, standing)| standing.rank == 1);
    let winners = Vec::from_iter(winners.map(|&(entrant, _)| levels[entrant]));
    let strongest = winners
        .iter()
        .filter(|&level| Some(level) == levels.iter().max());
    totals.won_by_strongest += strongest.count() as f64 / winners.len() as f64;
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments = Vec::from_iter(std::env::args().skip(1));
    let [game, openings, levels, events] = arguments.as_slice() else {
        return Err("expected GAME OPENINGS LEVELS EVENTS".into());
    };
    let (variant, events): (Variant, u64) = (game.parse()?, events.parse()?);
    let openings: Vec<Position> = (fs::read_to_string(openings)?.lines())
        .filter(|line| !line.starts_with('#'))
        .map(|line| Start::parse(variant, line).map(|start| start.position()))
        .collect::<Result<_, _>>()?;
    let levels: Vec<Level> = (levels.bytes())
        .map(|digit| Level::new(digit.wrapping_sub(b'0')).filter(|&level| level < Level::MAX))
        .collect::<Option<_>>()
        .ok_or("a level is a digit from 1 to 7")?;
    if openings.is_empty() || levels.len() < 2 || events == 0 {
        return Err("it takes an opening, two entrants and an event".into());
    }

    let mut totals = Totals::default();
    (0..events).for_each(|seed| play_event(&openings, &levels, seed, &mut totals));
    totals.plies.sort_unstable();
    println!(
        "a strongest entrant won {:.0}% of {events} events; {:.0}% of games were drawn; \
         the median game had {} plies",
        100.0 * totals.won_by_strongest / events as f64,
        100.0 * totals.draws as f64 / totals.plies.len() as f64,
        totals.plies[totals.plies.len() / 2],
    );
    Ok(())
}
