//! Expands a game's winning figure into every place where it fits on the board.

use crate::Cells;

/// A step in rows and columns.
type Offset = (i32, i32);

const LINE_DIRECTIONS: [Offset; 4] = [(0, 1), (1, 0), (1, 1), (1, -1)];

#[derive(Clone, Copy)]
pub(crate) enum Figure {
    /// This many stones in a line.
    Line(i32),
    /// This many stones in a line, and one more beside either end, at a right angle.
    Ell(i32),
}

impl Figure {
    fn orientations(self) -> Vec<Vec<Offset>> {
        let (Figure::Line(length) | Figure::Ell(length)) = self;
        let mut orientations = Vec::new();
        for (down, right) in LINE_DIRECTIONS {
            let line: Vec<Offset> = (0..length).map(|i| (i * down, i * right)).collect();
            match self {
                Figure::Line(_) => orientations.push(line),
                Figure::Ell(_) => {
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

/// One orientation of the figure, tested at all its places at once by shifting the bitboard.
struct Pattern {
    /// The cells where the figure's first stone can lie without the rest leaving the board, so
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
    pub(crate) fn new(figure: Figure, rows: u8, columns: u8) -> Shapes {
        let (rows, columns) = (i32::from(rows), i32::from(columns));
        let mut shapes = Shapes {
            patterns: Vec::new(),
            all: Vec::new(),
        };
        for offsets in figure.orientations() {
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
