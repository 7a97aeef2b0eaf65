//! Looks for a game with an L and turning tiles that is fit to play from the empty board.
//!
//! ```text
//! cargo bench -p inarow-coach --bench successor -- screen SECONDS [FIRST]
//! cargo bench -p inarow-coach --bench successor -- deepen GAME SECONDS
//! ```
//!
//! `screen` assesses every candidate, from the one numbered FIRST. Those on 6x6 come first.
//! `deepen` looks for a forced win in one game, a move further at a time.

use std::error::Error;
use std::time::Duration;

use inarow_coach::assess::assess;
use inarow_coach::{Analyser, Budget, Limits, Stop};
use inarow_engine::{Design, Goal, Position, Shape, Side, Variant};

/// The stones in each arm of an L, the corner counted in both.
type Arms = (u8, u8);

const SHORT_ARMS: [Arms; 2] = [(4, 2), (3, 3)];
const LONG_ARMS: [Arms; 2] = [(5, 2), (4, 3)];
/// A quadrant's centre, two opposite centres, and all four.
const NEUTRAL: [&[(u8, u8)]; 3] = [
    &[(1, 1)],
    &[(1, 1), (4, 4)],
    &[(1, 1), (1, 4), (4, 1), (4, 4)],
];

/// The side, tiles, moves a turn, goal and arms of the larger candidates.
const LARGER: [(usize, usize, usize, Goal, Arms); 10] = [
    (8, 2, 1, Goal::Make, (5, 3)),
    (8, 2, 1, Goal::Make, (4, 4)),
    (8, 2, 1, Goal::Avoid, (4, 2)),
    (8, 2, 2, Goal::Make, (6, 2)),
    (8, 2, 2, Goal::Make, (4, 4)),
    (8, 2, 2, Goal::Make, (5, 4)),
    (8, 2, 2, Goal::Make, (6, 3)),
    (9, 3, 1, Goal::Make, (6, 2)),
    (9, 3, 2, Goal::Make, (6, 2)),
    (9, 3, 2, Goal::Make, (7, 2)),
];

fn ell((long, short): Arms, diagonal: bool) -> Design {
    let foot = (1..short).map(|row| (row, long - 1));
    let stones = (0..long).map(|column| (0, column)).chain(foot);
    let mut design = Variant::PENTAGOLE.design();
    design.name = format!("L{long}{short}{}", if diagonal { "" } else { " upright" });
    design.shapes = vec![Shape::new(stones, diagonal)];
    design
}

fn larger_candidates() -> impl Iterator<Item = Design> {
    LARGER.into_iter().map(|(side, tiles, stones, goal, arms)| {
        let mut design = ell(arms, true);
        design.name += &format!(" {side}x{side} {goal:?} {stones} a turn");
        (design.rows, design.columns, design.tiles) = (side, side, tiles);
        (design.stones, design.goal) = (stones, goal);
        design
    })
}

/// Each L on 6x6, with and without its diagonals, under each of the changes that might suit it.
fn small_candidates() -> Vec<Design> {
    let mut all = Vec::new();
    for (long, short) in SHORT_ARMS.into_iter().chain(LONG_ARMS) {
        for diagonal in [true, false] {
            let mut add = |name: &str, change: &dyn Fn(&mut Design)| {
                let mut design = ell((long, short), diagonal);
                design.name += &format!(" {name}");
                change(&mut design);
                all.push(design);
            };
            add("two moves", &|design| design.stones = 2);
            if SHORT_ARMS.contains(&(long, short)) {
                add("avoid", &|design| design.goal = Goal::Avoid);
                for cells in NEUTRAL {
                    let name = format!("{} neutral", cells.len());
                    add(&name, &|design| design.neutral.extend(cells));
                }
            } else {
                add("plain", &|_| ());
                add("1 neutral", &|design| design.neutral.extend(NEUTRAL[0]));
            }
        }
    }
    all
}

fn screen(time: Duration, first: usize) -> Result<(), Box<dyn Error>> {
    let candidates = small_candidates().into_iter().chain(larger_candidates());
    for (number, design) in candidates.enumerate().skip(first) {
        let variant = design.variant()?;
        let found = assess(variant, Limits::time(time), &Stop::new(), |_| ());
        let games = (found.self_play.strongest()).filter(|_| found.solution.is_none());
        let figures = games.map(|games| {
            let [first, draws] =
                [games.first_player_score(), games.draws()].map(|it| 100.0 * it.value);
            let (count, plies) = (games.count(), games.median_plies());
            format!("x {first:.0}%, draws {draws:.0}%, {plies} plies, {count} games")
        });
        let verdict = found.verdict.map(|verdict| verdict.to_string());
        let [verdict, figures] = [verdict, figures].map(Option::unwrap_or_default);
        println!("{number}\t{}\t{verdict}\t{figures}\t{variant}", design.name);
    }
    Ok(())
}

fn deepen(variant: Variant, time: Duration) {
    let (mut analyser, empty) = (Analyser::new(variant), Position::new(variant));
    let budget = Budget::within(Limits::time(time));
    for (moves, side) in (1..=33).flat_map(|moves| Side::BOTH.map(|side| (moves, side))) {
        let wins = analyser.wins_within(&empty, side, moves, &budget);
        let (nodes, time) = (budget.nodes(), budget.elapsed());
        println!("{side} within {moves}: {wins:?} after {nodes} nodes, {time:.1?}");
        if wins != Some(false) {
            return;
        }
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let words = Vec::from_iter(std::env::args().skip(1).filter(|word| word != "--bench"));
    let seconds = |word: &str| word.parse().map(Duration::from_secs);
    match &Vec::from_iter(words.iter().map(String::as_str))[..] {
        ["screen", time] => screen(seconds(time)?, 0)?,
        ["screen", time, first] => screen(seconds(time)?, first.parse()?)?,
        ["deepen", game, time] => deepen(game.parse()?, seconds(time)?),
        _ => {}
    }
    Ok(())
}
