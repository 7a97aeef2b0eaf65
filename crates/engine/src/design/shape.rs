use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use super::Design;
use crate::shapes::Offset;
use crate::{Cells, Pattern, ShapeKind};

/// Stones that end the game anywhere on the board, in any quarter turn or mirror image.
///
/// ```
/// # use inarow_engine::Shape;
/// // Three rows, three columns and two diagonals.
/// assert_eq!(Shape::line(3).placements(3, 3).len(), 8);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Shape {
    /// Rows from the top and columns from the left, of any grid.
    pub stones: BTreeSet<(u8, u8)>,
    /// Whether the shape also counts when it is turned by 45 degrees.
    pub diagonal: bool,
    /// Whether one more stone at either end spoils it. Only [a line](Self::is_line) may be exact.
    pub exact: bool,
}

impl Shape {
    /// How many stones a shape may have.
    pub const STONES: RangeInclusive<usize> = 2..=8;

    /// The shape of `stones`.
    pub fn new(stones: impl IntoIterator<Item = (u8, u8)>, diagonal: bool) -> Shape {
        let stones = stones.into_iter().collect();
        Shape {
            stones,
            diagonal,
            exact: false,
        }
    }

    /// `length` stones in a line, in any of the four directions.
    pub fn line(length: u8) -> Shape {
        Shape::new((0..length).map(|column| (0, column)), true)
    }

    pub(crate) fn of_kind(kind: ShapeKind) -> Option<Shape> {
        match kind {
            ShapeKind::Line(length) => Some(Shape::line(length)),
            ShapeKind::ExactLine(length) => Some(Shape {
                exact: true,
                ..Shape::line(length)
            }),
            ShapeKind::Ell(length) => {
                let mut shape = Shape::line(length);
                shape.stones.insert((1, length - 1));
                Some(shape)
            }
            ShapeKind::Drawn => None,
        }
    }

    /// The same shape in the top left corner.
    #[must_use]
    pub fn trimmed(&self) -> Shape {
        let stones = in_corner(self.offsets()).into_iter();
        let stones = stones.map(|(row, column)| (row as u8, column as u8));
        Shape {
            stones: stones.collect(),
            ..*self
        }
    }

    /// How many rows and columns it spans.
    pub fn size(&self) -> (usize, usize) {
        let grow = |(rows, columns): (usize, usize), (row, column): Offset| {
            (rows.max(row as usize + 1), columns.max(column as usize + 1))
        };
        in_corner(self.offsets()).into_iter().fold((0, 0), grow)
    }

    /// Whether it is an unbroken straight line in every way that it counts.
    pub fn is_line(&self) -> bool {
        let is_unbroken = |offsets: &Vec<Offset>| {
            let steps = offsets.windows(2);
            let steps = steps.map(|pair| (pair[1].0 - pair[0].0, pair[1].1 - pair[0].1));
            let steps = Vec::from_iter(steps.collect::<BTreeSet<_>>());
            matches!(steps[..], [(0..=1, -1..=1)])
        };
        self.orientations().iter().all(is_unbroken)
    }

    /// Every place where it counts, one orientation after another, the upright ones first.
    /// There is none on a board that is too large, or if it has too many stones.
    pub fn placements(&self, rows: usize, columns: usize) -> Vec<Cells> {
        let patterns = self.patterns(rows, columns);
        patterns.flat_map(|pattern| pattern.placements()).collect()
    }

    /// The orientations that fit on the board.
    pub(crate) fn patterns(&self, rows: usize, columns: usize) -> impl Iterator<Item = Pattern> {
        let is_board = rows.max(columns) <= *Design::SIDES.end();
        let orientations = self.orientations().into_iter().filter(move |_| is_board);
        orientations.filter_map(move |offsets| Pattern::new(&offsets, self.exact, (rows, columns)))
    }

    fn orientations(&self) -> Vec<Vec<Offset>> {
        let upright = self.offsets();
        let slant = |&(row, column): &Offset| (row + column, column - row);
        let slanted = self.diagonal.then(|| upright.iter().map(slant).collect());
        let mut orientations = Vec::new();
        for mut offsets in [Some(upright), slanted].into_iter().flatten() {
            // Two reflections in turn lead through all eight images.
            for step in 0..8 {
                let image = in_corner(offsets.clone());
                if !orientations.contains(&image) {
                    orientations.push(image);
                }
                for (row, column) in &mut offsets {
                    match step % 2 {
                        0 => *column = -*column,
                        _ => std::mem::swap(row, column),
                    }
                }
            }
        }
        orientations
    }

    fn offsets(&self) -> Vec<Offset> {
        let offset = |&(row, column): &(u8, u8)| (row.into(), column.into());
        self.stones.iter().map(offset).collect()
    }
}

/// In reading order, with a stone in row 0 and one in column 0.
fn in_corner(mut offsets: Vec<Offset>) -> Vec<Offset> {
    let top = offsets.iter().map(|offset| offset.0).min().unwrap_or(0);
    let left = offsets.iter().map(|offset| offset.1).min().unwrap_or(0);
    for (row, column) in &mut offsets {
        (*row, *column) = (*row - top, *column - left);
    }
    offsets.sort_unstable();
    offsets
}
