//! Expands a game's winning shape into every place where it fits on the board.

use crate::Cells;

/// A step in rows and columns.
type Offset = (i32, i32);

const LINE_DIRECTIONS: [Offset; 4] = [(0, 1), (1, 0), (1, 1), (1, -1)];

/// The kind of shape that wins a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ShapeKind {
    /// This many stones in a line.
    Line(u8),
    /// This many stones in a line, and one more beside either end, at a right angle.
    Ell(u8),
}

impl ShapeKind {
    fn orientations(self) -> Vec<Vec<Offset>> {
        let (ShapeKind::Line(length) | ShapeKind::Ell(length)) = self;
        let length = i32::from(length);
        let mut orientations = Vec::new();
        for (down, right) in LINE_DIRECTIONS {
            let line: Vec<Offset> = (0..length).map(|i| (i * down, i * right)).collect();
            match self {
                ShapeKind::Line(_) => orientations.push(line),
                ShapeKind::Ell(_) => {
                    for (row, column) in [line[0], line[line.len() - 1]] {
                        for side in [1, -1] {
                            let foot = (row + side * right, column - side * down);
                            orientations.push([&line[..], &[foot]].concat());
                        }
                    }
                }
            }
        }
        orientations
    }
}

/// One orientation of the shape, tested at all its places at once by shifting the bitboard.
struct Pattern {
    /// The cells where the shape's first stone can lie without the rest leaving the board, so
    /// that no shift wraps round an edge.
    anchors: u64,
    /// From the first stone to each other one.
    shifts: Vec<u32>,
}

pub(crate) struct Shapes {
    patterns: Vec<Pattern>,
    all: Vec<Cells>,
}

impl Shapes {
    pub(crate) fn new(shape_kind: ShapeKind, rows: u8, columns: u8) -> Shapes {
        let (rows, columns) = (i32::from(rows), i32::from(columns));
        let mut shapes = Shapes {
            patterns: Vec::new(),
            all: Vec::new(),
        };
        for offsets in shape_kind.orientations() {
            let placed_at = |index: i32| {
                offsets.iter().try_fold(0u64, |bits, (down, right)| {
                    let (row, column) = (index / columns + down, index % columns + right);
                    ((0..rows).contains(&row) && (0..columns).contains(&column))
                        .then(|| bits | 1 << (row * columns + column))
                })
            };
            let placed: Vec<u64> = (0..rows * columns).filter_map(placed_at).collect();
            let Some(first) = placed.first() else {
                continue;
            };
            shapes.patterns.push(Pattern {
                anchors: placed
                    .iter()
                    .fold(0, |anchors, bits| anchors | 1 << bits.trailing_zeros()),
                shifts: Cells(first >> first.trailing_zeros())
                    .iter()
                    .skip(1)
                    .map(|cell| cell.index() as u32)
                    .collect(),
            });
            shapes.all.extend(placed.into_iter().map(Cells));
        }
        shapes
    }

    pub(crate) fn all(&self) -> &[Cells] {
        &self.all
    }

    pub(crate) fn any_within(&self, Cells(stones): Cells) -> bool {
        self.patterns.iter().any(|pattern| {
            let anchored = stones & pattern.anchors;
            let complete = |found: u64, shift: &u32| found & stones >> shift;
            pattern.shifts.iter().fold(anchored, complete) != 0
        })
    }
}
