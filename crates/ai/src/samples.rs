//! What the generators of openings and puzzles share.

use std::collections::HashSet;
use std::time::Duration;

use inarow_engine::{Cells, Mechanic, Move, Position, Side};

use crate::{Computer, Level, Limits, Stop};

/// Remembers positions, and takes mirrored and rotated ones for the same.
#[derive(Default)]
pub(crate) struct Seen(HashSet<[Cells; 2]>);

impl Seen {
    /// Whether `position` is new.
    pub fn insert(&mut self, position: &Position) -> bool {
        let variant = position.variant();
        let (rows, columns) = (variant.rows(), variant.columns());
        let symmetries = match variant.mechanic() {
            Mechanic::Drop => 2,
            _ if rows == columns => 8,
            _ => 4,
        };
        let image = |symmetry: u8, stones: Cells| -> Cells {
            let moved = stones.iter().filter_map(|cell| {
                let (row, column) = variant.coordinates(cell);
                let column = if symmetry & 1 == 0 {
                    column
                } else {
                    columns - 1 - column
                };
                let row = if symmetry & 2 == 0 {
                    row
                } else {
                    rows - 1 - row
                };
                if symmetry & 4 == 0 {
                    variant.cell(row, column)
                } else {
                    variant.cell(column, row)
                }
            });
            moved.collect()
        };
        let images =
            (0..symmetries).map(|s| Side::BOTH.map(|side| image(s, position.stones(side))));
        self.0.insert(images.min().unwrap_or_default())
    }
}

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

/// The lines of an embedded list, without its comments.
pub(crate) fn entries(list: &str) -> impl Iterator<Item = &str> {
    list.lines()
        .filter(|line| !line.is_empty() && !line.starts_with('#'))
}
