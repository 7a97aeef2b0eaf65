//! How often the fair-play report singles out simulated players, in a default Swiss.
//!
//! ```text
//! cargo run -p inarow-server --example fair_play -- GAME ENTRANTS ASKERS EVENTS
//! ```
//!
//! In each event ASKERS entrants of levels 3 to 5 play level 8's move on every hard move, and as
//! many again on one in three. The rest are honest, and of levels 1 to 7 in turn. All searches count
//! nodes, so the same arguments give the same figures.

use std::collections::BTreeMap;
use std::error::Error;
use std::time::Duration;

use fastrand::Rng;
use inarow_coach::{Computer, Level, Limits, Stop, balanced_opening_images, search_nodes};
use inarow_engine::{Game, Start, Variant};
use inarow_server::{Examiner, FairPlay, Finding, SimulatedSwiss};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Entrant {
    /// They ask on one hard move in this many.
    asks: Option<u8>,
    level: Level,
}

fn field(entrants: usize, askers: usize, event: usize) -> Vec<Entrant> {
    let level = |number: usize| Level::new(number as u8).expect("a level");
    let honest = entrants - 2 * askers;
    let asking = [1, 3].into_iter().flat_map(|asks| {
        (0..askers).map(move |index| Entrant {
            asks: Some(asks),
            level: level(3 + (event * askers + index) % 3),
        })
    });
    let others = (0..honest).map(|index| Entrant {
        asks: None,
        level: level(1 + (event * honest + index) % 7),
    });
    asking.chain(others).collect()
}

fn play_event(variant: Variant, entrants: &[Entrant], rng: &mut Rng) -> Vec<Finding> {
    let (openings, stop) = (balanced_opening_images(variant), Stop::new());
    let mut examiner = Examiner::new(variant);
    let mut solver = Computer::new(variant, Level::MAX, rng.u64(..));
    let (mut fair_play, mut opening) = (FairPlay::new(entrants.len()), None::<&Start>);
    let swiss = SimulatedSwiss {
        entrants: entrants.len(),
        rounds: None,
        games: 2,
        seed: rng.u64(..),
    };
    swiss.run(|pairing| {
        if pairing.number == 0 {
            opening = rng.choice(&openings).and_then(|images| rng.choice(images));
        }
        let mut game = opening.map_or_else(|| Game::new(variant), Game::from_start);
        let players = pairing.entrants.map(|entrant| entrants[entrant]);
        let mut computers = players.map(|it| Computer::new(variant, it.level, rng.u64(..)));
        let mut moves = Vec::new();
        while game.outcome().is_none() {
            let (position, seat) = (game.position(), game.seat_to_move().index());
            let mut play = |game: &mut Game, computer: &mut Computer, limits| {
                game.play(computer.choose(&position, limits, &stop)?).ok()?;
                examiner.examine(*game.steps().last()?, game.steps().len(), seat, &stop)
            };
            let mut facts = play(&mut game, &mut computers[seat], Limits::time(Duration::MAX));
            let is_hard = facts.as_ref().is_some_and(|it| it.is_hard());
            if is_hard && players[seat].asks.is_some_and(|asks| rng.u8(..asks) == 0) {
                game.undo();
                facts = play(&mut game, &mut solver, Limits::nodes(search_nodes(variant)));
            }
            moves.push(facts.expect("the game was not over"));
        }
        fair_play.add_game(0, pairing.entrants, moves);
        let winner = game.outcome()?.winner?;
        Some(pairing.entrants[game.seat_of(winner).index()])
    });
    fair_play.findings()
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments = Vec::from_iter(std::env::args().skip(1));
    let [game, entrants, askers, events] = arguments.as_slice() else {
        return Err("expected GAME ENTRANTS ASKERS EVENTS".into());
    };
    let (variant, entrants, askers) = (game.parse()?, entrants.parse()?, askers.parse()?);
    if entrants < 2.max(2 * askers) {
        return Err("there are too few entrants".into());
    }
    let mut findings = BTreeMap::<Entrant, Vec<Finding>>::new();
    for event in 0..events.parse()? {
        let (mut rng, mut field) = (Rng::with_seed(event as u64), field(entrants, askers, event));
        rng.shuffle(&mut field);
        for (&entrant, finding) in field.iter().zip(play_event(variant, &field, &mut rng)) {
            findings.entry(entrant).or_default().push(finding);
        }
    }
    println!("asks\tlevel\tplayers\tstand out\ttoo few moves");
    for (Entrant { asks, level }, findings) in findings {
        let asks = asks.map_or("never".to_owned(), |asks| format!("1 in {asks}"));
        let [out, few] = [Finding::StandsOut, Finding::TooFewMoves]
            .map(|wanted| findings.iter().filter(|&&it| it == wanted).count());
        println!("{asks}\t{level}\t{}\t{out}\t{few}", findings.len());
    }
    Ok(())
}
