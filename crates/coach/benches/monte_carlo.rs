//! Plays level 8 against plain Monte Carlo tree search, at equal time on one thread.
//!
//! ```text
//! cargo bench -p inarow-coach --bench monte_carlo -- PAIRS MILLISECONDS [seed=N] GAME...
//! ```
//!
//! Each pair begins with the same two random moves, and the players change sides for its second
//! game. The search is UCT with uniformly random playouts. Both sides go by the clock, so on Linux
//! the processor time of their mean move is shown too: a busy machine gives them less.

use std::error::Error;
use std::time::{Duration, Instant};

use fastrand::Rng;
use inarow_coach::{Computer, Level, Limits, Stop};
use inarow_engine::{Move, Position, Side, Variant};

const EXPLORATION: f32 = 1.0;

struct Node {
    position: Position,
    /// `None` until the node is first passed through.
    untried: Option<Vec<Move>>,
    children: Vec<(Move, Node)>,
    visits: f32,
    /// For the side that moved here.
    points: f32,
}

fn points(winner: Option<Side>, side: Side) -> f32 {
    winner.map_or(0.5, |winner| f32::from(winner == side))
}

fn random_move(position: &Position, rng: &mut Rng) -> Option<Move> {
    let cell = rng.choice(position.playable_cells())?;
    let turn = position
        .needs_turn(cell)
        .then(|| position.variant().turns()[rng.usize(..8)]);
    Some(Move::new(cell, turn))
}

impl Node {
    fn new(position: Position) -> Node {
        Node {
            position,
            untried: None,
            children: Vec::new(),
            visits: 0.0,
            points: 0.0,
        }
    }

    /// One playout through this node, and its winner.
    fn visit(&mut self, rng: &mut Rng) -> Option<Side> {
        let mut position = self.position;
        let winner = if self.visits == 0.0 || position.status().is_over() {
            while let Some(mv) = random_move(&position, rng) {
                position = position.after(mv);
            }
            position.status().winner()
        } else {
            self.next_child(rng).visit(rng)
        };
        self.visits += 1.0;
        self.points += points(winner, self.position.to_move().other());
        winner
    }

    fn next_child(&mut self, rng: &mut Rng) -> &mut Node {
        let untried = (self.untried).get_or_insert_with(|| self.position.legal_moves().collect());
        if !untried.is_empty() {
            let mv = untried.swap_remove(rng.usize(..untried.len()));
            self.children.push((mv, Node::new(self.position.after(mv))));
            return &mut self.children.last_mut().unwrap().1;
        }
        let spread = EXPLORATION * self.visits.ln().sqrt();
        // A float that is not negative sorts as its bits do.
        let bound =
            |child: &Node| (child.points / child.visits + spread / child.visits.sqrt()).to_bits();
        let children = self.children.iter_mut().map(|(_, child)| child);
        children.max_by_key(|child| bound(child)).unwrap()
    }
}

fn monte_carlo(position: &Position, time: Duration, rng: &mut Rng) -> Move {
    let (started, mut root) = (Instant::now(), Node::new(*position));
    while root.children.is_empty() || started.elapsed() < time {
        (0..16).for_each(|_| _ = root.visit(rng));
    }
    let best = root
        .children
        .iter()
        .max_by_key(|(_, child)| (child.visits as u32, child.points as u32));
    best.unwrap().0
}

/// How long this thread has run, where the system says.
fn processor_time() -> Option<Duration> {
    let text = std::fs::read_to_string("/proc/thread-self/schedstat").ok()?;
    Some(Duration::from_nanos(text.split(' ').next()?.parse().ok()?))
}

#[derive(Default)]
struct Tally {
    /// Level 8's losses, draws and wins.
    results: [usize; 3],
    /// The processor time and the moves of Monte Carlo, and of level 8.
    thinking: [(Duration, u32); 2],
}

fn play(variant: Variant, pairs: usize, time: Duration, seed: u64) -> Tally {
    let (mut rng, mut tally) = (Rng::with_seed(seed), Tally::default());
    for _ in 0..pairs {
        let mut opening = Position::new(variant);
        for _ in 0..2 {
            opening = opening.after(random_move(&opening, &mut rng).unwrap());
        }
        for ours in Side::BOTH {
            let mut computer = Computer::new(variant, Level::MAX, rng.u64(..));
            let mut position = opening;
            while !position.status().is_over() {
                let (is_ours, before) = (position.to_move() == ours, processor_time());
                position = position.after(match is_ours {
                    true => (computer.choose(&position, Limits::time(time), &Stop::new())).unwrap(),
                    false => monte_carlo(&position, time, &mut rng),
                });
                if let Some((before, after)) = before.zip(processor_time()) {
                    let (total, moves) = &mut tally.thinking[usize::from(is_ours)];
                    (*total, *moves) = (*total + (after - before), *moves + 1);
                }
            }
            tally.results[(2.0 * points(position.status().winner(), ours)) as usize] += 1;
        }
    }
    tally
}

fn main() -> Result<(), Box<dyn Error>> {
    let words = Vec::from_iter(std::env::args().skip(1).filter(|word| word != "--bench"));
    let [pairs, milliseconds, games @ ..] = &words[..] else {
        return Ok(());
    };
    let (pairs, time) = (pairs.parse()?, Duration::from_millis(milliseconds.parse()?));
    let mut seed = 1;
    for game in games {
        if let Some(number) = game.strip_prefix("seed=") {
            seed = number.parse()?;
            continue;
        }
        let variant: Variant = game.parse()?;
        let tally = play(variant, pairs, time, seed);
        let [losses, draws, wins] = tally.results;
        let score = 100 * (2 * wins + draws) / (4 * pairs);
        print!("{}: {score}%  +{wins} ={draws} -{losses}", variant.name());
        match tally
            .thinking
            .map(|(total, moves)| total.checked_div(moves))
        {
            [Some(theirs), Some(ours)] => println!("  {ours:.1?} a move against {theirs:.1?}"),
            _ => println!(),
        }
    }
    Ok(())
}
