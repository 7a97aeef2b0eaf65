//! Games of the computer against itself, from which openings and puzzles are made.

use std::time::Duration;

use inarow_engine::{Move, Position};
use inarow_search::{Limits, Stop};

use crate::{Computer, Level};

/// The moves of one level, below the top, playing on against itself. They repeat under `seed`.
pub(crate) fn self_play(
    from: Position,
    level: u8,
    seed: u64,
) -> impl Iterator<Item = (Move, Position)> {
    let level = Level::new(level).unwrap_or(Level::MIN);
    let mut computer = Computer::new(from.variant(), level, seed);
    let mut position = from;
    std::iter::from_fn(move || {
        let mv = computer.choose(&position, Limits::time(Duration::MAX), &Stop::new())?;
        position = position.after(mv);
        Some((mv, position))
    })
}
