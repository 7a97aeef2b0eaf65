//! Openings that the solver cannot settle, for a game in which nearly every position is a short win.

use std::cmp::Reverse;

use fastrand::Rng;
use inarow_engine::{Move, Position, Start, Variant};
use inarow_search::{Budget, Limits, PositionSet, Stop, Value};

use super::Rejection;
use crate::Analyser;

/// The mover must have so many different moves that are not shown to lose.
const HOLDING_MOVES: usize = 3;
/// Only so many of the best-looking are tried,
const TRIED_MOVES: usize = 5;
/// each with this part of the opening's own nodes.
const REPLY_DIVISOR: u64 = 5;
/// How often a candidate's moves are changed, in search of a more even one.
const CHANGES: usize = 400;
const ESTIMATE_NODES: u64 = 20_000;
const RANKING_NODES: u64 = 300_000;

/// Changes the moves of `start` at random, and keeps each change that leaves its best moves
/// looking nearer to even.
pub(super) fn evened(mut start: Start, analyser: &mut Analyser, rng: &mut Rng) -> Start {
    let variant = start.initial().variant();
    let every_move = Vec::from_iter(Position::new(variant).legal_moves());
    let mut least = f32::MAX;
    for _ in 0..CHANGES {
        let mut moves = start.moves().to_vec();
        for _ in 0..rng.u32(1..=2) {
            let at = rng.u32(..moves.len() as u32) as usize;
            moves[at] = every_move[rng.u32(..every_move.len() as u32) as usize];
        }
        let Some(changed) = unfinished(variant, &moves) else {
            continue;
        };
        let mut unevenness = |nodes| unevenness(&best_moves(analyser, &changed.position(), nodes));
        let at_a_glance = unevenness(1);
        if at_a_glance <= least {
            let found = at_a_glance.max(unevenness(ESTIMATE_NODES));
            if found <= least {
                (start, least) = (changed, found);
            }
        }
    }
    start
}

/// Fails if `nodes` settle the position, or leave its mover too few moves.
pub(super) fn resists(
    position: &Position,
    analyser: &mut Analyser,
    nodes: u64,
) -> Result<(), Rejection> {
    let ranked = best_moves(analyser, position, RANKING_NODES);
    let mut result = |position: &Position, nodes| {
        analyser.result(position, &Budget::within(Limits::nodes(nodes)))
    };
    let mut holding = 0;
    for (rank, (mv, _)) in ranked.into_iter().enumerate() {
        if holding == HOLDING_MOVES || holding + TRIED_MOVES - rank < HOLDING_MOVES {
            break;
        }
        let after = position.after(mv);
        let goes_on = !after.status().is_over();
        match goes_on.then(|| result(&after, nodes / REPLY_DIVISOR)) {
            Some(None | Some(0)) => holding += 1,
            Some(Some(-1)) => return Err(Rejection::ForcedWin),
            _ => {}
        }
    }
    if holding < HOLDING_MOVES {
        return Err(Rejection::Narrow);
    }
    result(position, nodes).map_or(Ok(()), |_| Err(Rejection::Solved))
}

fn unfinished(variant: Variant, moves: &[Move]) -> Option<Start> {
    let mut start = Start::new(Position::new(variant));
    for &mv in moves {
        start.push(mv).ok()?;
    }
    (!start.position().status().is_over()).then_some(start)
}

/// The best moves that are not images of each other, from the best down.
fn best_moves(analyser: &mut Analyser, position: &Position, nodes: u64) -> Vec<(Move, Value)> {
    let analysis = analyser.analyse(position, Limits::nodes(nodes), &Stop::new(), |_| ());
    let (mut moves, mut seen) = (analysis.moves, PositionSet::new(position.variant()));
    moves.sort_by_key(|&(_, value)| Reverse(value));
    let distinct = (moves.into_iter()).filter(|&(mv, _)| seen.insert(&position.after(mv)));
    distinct.take(TRIED_MOVES).collect()
}

/// From 0 to 1.
fn unevenness(best_moves: &[(Move, Value)]) -> f32 {
    let size = |rank| {
        (best_moves.get(rank)).map_or(1.0, |&(_, value): &(_, Value)| value.advantage().abs())
    };
    size(0).max(size(HOLDING_MOVES - 1))
}
