//! A game's shapes, in every place where they fit on the board.

use crate::{Bitboard, Cells, Pattern, Shape};

/// A step in rows and columns.
pub(crate) type Offset = (i32, i32);

/// The kind of shape that wins a game.
///
/// ```
/// # use inarow_engine::{ShapeKind, Variant};
/// assert_eq!(Variant::PENTAGO.shape_kind(), ShapeKind::Line(5));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ShapeKind {
    /// This many stones in a line.
    Line(u8),
    /// This many stones in a line, and no more.
    ExactLine(u8),
    /// This many stones in a line, and one more beside either end, at a right angle.
    Ell(u8),
    /// Anything else: see [`Variant::design`](crate::Variant::design).
    Drawn,
}

/// Every place where a game's shapes lie, to be tested on bitboards of any width that holds the
/// board.
///
/// ```
/// # use inarow_engine::{Position, Side, Variant};
/// let position = Position::parse(Variant::TIC_TAC_TOE, "xx./oo./...")?;
/// let progress = Variant::TIC_TAC_TOE.shape_set().progress(position.stones(Side::X));
/// assert_eq!(progress.finishing(position.empty_cells()).len(), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ShapeSet {
    patterns: Vec<Pattern>,
}

/// How near one side's stones come to a shape.
#[derive(Clone, Copy, Debug)]
pub struct Progress<const WORDS: usize> {
    /// The cells where one more stone would leave a shape on the board, and perhaps some of the
    /// stones.
    near: Bitboard<WORDS>,
    /// Whether they make a shape already.
    pub is_complete: bool,
}

impl<const WORDS: usize> Progress<WORDS> {
    /// The cells of `empty` on which one more stone leaves a shape on the board.
    #[inline]
    pub fn finishing(self, empty: Bitboard<WORDS>) -> Bitboard<WORDS> {
        self.near & empty
    }
}

impl ShapeSet {
    pub(crate) fn new(shapes: &[Shape], rows: usize, columns: usize) -> ShapeSet {
        let mut patterns = Vec::new();
        for shape in shapes {
            for pattern in shape.patterns(rows, columns) {
                if !patterns.contains(&pattern) {
                    patterns.push(pattern);
                }
            }
        }
        patterns.shrink_to_fit();
        ShapeSet { patterns }
    }

    /// Its orientations, no two alike.
    #[inline]
    pub fn patterns(&self) -> &[Pattern] {
        &self.patterns
    }

    /// Only the orientations that `keeps`.
    #[must_use]
    pub fn filtered(&self, keeps: impl Fn(&Pattern) -> bool) -> ShapeSet {
        let patterns = self.patterns.iter().filter(|pattern| keeps(pattern));
        let patterns = patterns.cloned().collect();
        ShapeSet { patterns }
    }

    /// The cells of each place.
    pub fn placements(&self) -> impl Iterator<Item = Cells> {
        self.patterns.iter().flat_map(Pattern::placements)
    }

    /// How many places there are.
    pub fn count(&self) -> usize {
        let places = |pattern: &Pattern| Cells::len(pattern.anchors());
        self.patterns.iter().map(places).sum()
    }

    /// Whether one of them is an exact line, so that a side's own stone can spoil its shape.
    pub fn has_exact(&self) -> bool {
        self.patterns.iter().any(Pattern::is_exact)
    }

    /// Whether `stones` make a shape.
    #[inline]
    pub fn any_within<const WORDS: usize>(&self, stones: Bitboard<WORDS>) -> bool {
        (self.patterns.iter()).any(|pattern| !pattern.covered(stones).is_empty())
    }

    /// Those of `stones` that are part of a shape.
    pub fn within<const WORDS: usize>(&self, stones: Bitboard<WORDS>) -> Bitboard<WORDS> {
        let add = |all, pattern: &Pattern| all | pattern.cells_from(pattern.covered(stones));
        self.patterns.iter().fold(Bitboard::NONE, add)
    }

    /// How near `stones` come to a shape.
    #[inline]
    pub fn progress<const WORDS: usize>(&self, stones: Bitboard<WORDS>) -> Progress<WORDS> {
        let (mut near, mut is_complete) = (Bitboard::NONE, false);
        for pattern in &self.patterns {
            let [all, all_but_one] = pattern.nearly_covered(stones);
            if all_but_one.is_empty() {
                continue;
            }
            near |= pattern.cells_from(all_but_one);
            if !all.is_empty() {
                is_complete = true;
                near |= not_spoiling(pattern, stones);
            }
        }
        Progress { near, is_complete }
    }

    /// Whether the same stones end the game under both, on one board.
    pub(crate) fn is_equivalent(&self, other: &ShapeSet) -> bool {
        let holds = |set: &ShapeSet, pattern: &Pattern| {
            if self.has_exact() || other.has_exact() {
                set.patterns.contains(pattern)
            } else {
                pattern.placements().all(|shape| set.any_within(shape))
            }
        };
        self.patterns.iter().all(|pattern| holds(other, pattern))
            && other.patterns.iter().all(|pattern| holds(self, pattern))
    }
}

/// The cells where one more of `stones`, which make `pattern`, leaves it made.
#[cold]
fn not_spoiling<const WORDS: usize>(pattern: &Pattern, stones: Bitboard<WORDS>) -> Bitboard<WORDS> {
    let everywhere = Bitboard([u64::MAX; WORDS]);
    let keeps = |&cell: &_| !pattern.covered(stones.with(cell)).is_empty();
    match pattern.is_exact() {
        true => everywhere.iter().filter(keeps).collect(),
        false => everywhere,
    }
}
