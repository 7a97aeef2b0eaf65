//! Looks for a game with an L and turning quadrants that is fit to play from the empty board.
//!
//! ```text
//! cargo bench -p inarow-coach --bench successor -- screen GAMES PROOF_NODES
//! cargo bench -p inarow-coach --bench successor -- deepen GAME SECONDS
//! ```
//!
//! `screen` tries every candidate: a short search for a forced win, then level 7 against itself.
//! `deepen` looks for a forced win in one game, a move further at a time.

use std::error::Error;
use std::time::Duration;

use inarow_coach::{Analyser, Budget, Computer, Level, Limits, Stop};
use inarow_engine::{Design, Goal, Position, Shape, Side, Variant};

/// The stones in each arm of an L, the corner counted in both.
type Arms = (u8, u8);

fn candidates() -> Vec<(usize, Goal, Vec<Arms>)> {
    let single =
        |side, goal, all: &[Arms]| Vec::from_iter(all.iter().map(|&arms| (side, goal, vec![arms])));
    let (five, six, seven) = ([(4, 2), (3, 3)], [(5, 2), (4, 3)], [(6, 2), (5, 3), (4, 4)]);
    let all = [&five[..], &six, &seven].concat();
    let mut candidates = single(6, Goal::Make, &all);
    candidates.push((6, Goal::Make, six.to_vec()));
    candidates.extend(single(8, Goal::Make, &all));
    candidates.extend(single(6, Goal::Avoid, &five));
    candidates
}

fn design(side: usize, goal: Goal, all: &[Arms], diagonal: bool) -> Design {
    let ell = |&(long, short): &Arms| {
        let foot = (1..short).map(|row| (row, long - 1));
        Shape::new((0..long).map(|column| (0, column)).chain(foot), diagonal)
    };
    {
        let mut design = Variant::PENTAGOLE.design();
        design.name = "L".to_owned();
        design.rows = side;
        design.columns = side;
        design.goal = goal;
        design.shapes = all.iter().map(ell).collect();
        design
    }
}

/// The first player's score and the draws, in percent, and the median plies.
fn self_play(variant: Variant, games: usize) -> (usize, usize, usize) {
    let mut player = Computer::new(variant, Level::new(7).unwrap(), 1);
    let (mut half_points, mut draws, mut plies) = (0, 0, Vec::new());
    for _ in 0..games {
        let mut position = Position::new(variant);
        while let Some(mv) = player.choose(&position, Limits::time(Duration::MAX), &Stop::new()) {
            position = position.after(mv);
        }
        let winner = position.status().winner();
        half_points += winner.map_or(1, |side| 2 * usize::from(side == Side::X));
        draws += usize::from(winner.is_none());
        plies.push(position.occupied().len());
    }
    plies.sort_unstable();
    (
        50 * half_points / games,
        100 * draws / games,
        plies[games / 2],
    )
}

/// What `wins` shows, asked about one more move at a time.
fn proof(mut wins: impl FnMut(Side, u8) -> Option<bool>) -> String {
    for moves in 1..=33 {
        for side in Side::BOTH {
            match wins(side, moves) {
                Some(true) => return format!("{side} wins in {moves}"),
                Some(false) => {}
                None => return format!("none in {}", moves - 1),
            }
        }
    }
    "a draw".to_owned()
}

fn screen(games: usize, nodes: u64) -> Result<(), Box<dyn Error>> {
    for (side, goal, arms) in candidates() {
        let designs = [true, false].map(|diagonal| design(side, goal, &arms, diagonal));
        let [slanted, upright] = [designs[0].variant()?, designs[1].variant()?];
        let differ = slanted.shapes().len() > upright.shapes().len();
        for variant in [slanted, upright].into_iter().skip(usize::from(!differ)) {
            let (mut analyser, empty) = (Analyser::new(variant), Position::new(variant));
            let budget = Budget::within(Limits::nodes(nodes));
            let proof = proof(|side, moves| analyser.wins_within(&empty, side, moves, &budget));
            let (score, draws, plies) = self_play(variant, games);
            let kind = if variant == slanted {
                "diagonal"
            } else {
                "upright"
            };
            println!(
                "{side}x{side} {goal:?} {arms:?} {kind}: {proof}, first player {score}%, \
                 draws {draws}%, median {plies} plies, {variant}"
            );
        }
    }
    Ok(())
}

fn deepen(variant: Variant, time: Duration) -> Result<(), Box<dyn Error>> {
    let (mut analyser, empty) = (Analyser::new(variant), Position::new(variant));
    let budget = Budget::within(Limits::time(time));
    let found = proof(|side, moves| {
        let wins = analyser.wins_within(&empty, side, moves, &budget);
        let (nodes, time) = (budget.nodes(), budget.elapsed());
        println!("{side} within {moves}: {wins:?} after {nodes} nodes, {time:.1?}");
        wins
    });
    println!("{found}");
    Ok(())
}

fn main() -> Result<(), Box<dyn Error>> {
    let words: Vec<String> = std::env::args().skip(1).collect();
    match &Vec::from_iter(words.iter().map(String::as_str))[..] {
        ["screen", games, nodes, ..] => screen(games.parse()?, nodes.parse()?),
        ["deepen", game, seconds, ..] => {
            deepen(game.parse()?, Duration::from_secs(seconds.parse()?))
        }
        _ => Ok(()),
    }
}
