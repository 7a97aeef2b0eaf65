//! A game's winning shapes, as tables that tell how near a side is to each.

use std::sync::{Arc, LazyLock};

use inarow_engine::{Goal, Mechanic, Variant};

use super::board::{self, Board, QUADRANT_STATES, quadrant, quadrant_state, turned};
use super::rotations::QUARTERS;
use super::vector::{BaselineVector, Vector};

/// The count of missing stones that stands for a part that the other side has blocked.
/// It is more than any side has moves, and four of it fit in a signed byte.
pub(super) const BLOCKED: u8 = 31;
/// How many shapes one vector of bytes covers.
const GROUP: usize = 32;
/// Each group takes 640 KB.
const MAX_GROUPS: usize = 32;

pub(super) struct Shapes {
    /// The stones of the largest shape.
    pub largest: u32,
    /// For each shape, lane `4 * quadrant + code` holds the cells that lie on it in that rotation.
    cells: Vec<BaselineVector>,
    /// The vectors of bytes that it takes to cover the shapes.
    groups: usize,
    /// Each quadrant state's first row in `missing`, shared by its four turns.
    rows: Vec<u32>,
    /// By quadrant state, quadrant and shape: the fewest stones that any turn leaves missing.
    missing: Vec<BaselineVector>,
}

impl Shapes {
    /// Whether shapes win in a plain `variant`, 3x3 quadrants turn, and the tables are small enough.
    pub fn suit(variant: Variant) -> bool {
        (variant.mechanic(), variant.rows(), variant.goal())
            == (Mechanic::PlaceAndTurn, 6, Goal::Make)
            && inarow_search::is_plain(variant)
            && variant.shape_set().count() <= MAX_GROUPS * GROUP
    }

    pub fn of(variant: Variant) -> Option<Arc<Self>> {
        static PENTAGO: LazyLock<Arc<Shapes>> = LazyLock::new(|| Shapes::shared(Variant::PENTAGO));
        static PENTAGOLE: LazyLock<Arc<Shapes>> =
            LazyLock::new(|| Shapes::shared(Variant::PENTAGOLE));
        match variant.restates() {
            Some(Variant::PENTAGO) => Some(PENTAGO.clone()),
            Some(Variant::PENTAGOLE) => Some(PENTAGOLE.clone()),
            _ => Self::suit(variant).then(|| Self::shared(variant)),
        }
    }

    fn shared(variant: Variant) -> Arc<Self> {
        let shapes = variant.shape_set().placements();
        let shapes: Vec<u64> = shapes.map(board::from_engine).collect();
        Arc::new(Self::new(&shapes))
    }

    fn new(shapes: &[u64]) -> Self {
        let groups = shapes.len().div_ceil(GROUP);
        // Few parts differ, so each is measured once for each state. Index 0 pads the last group.
        let mut parts = vec![[0; 4]];
        let mut part_indices = vec![0; 4 * groups * GROUP];
        let mut cells = vec![[0; 4]; shapes.len()];
        for (number, &shape) in shapes.iter().enumerate() {
            for index in 0..4 {
                let mut part =
                    QUARTERS.map(|quarters| turned(quadrant(shape, index), 4 - quarters));
                cells[number][index] = part
                    .iter()
                    .rfold(0, |word, &lane| word << 16 | u64::from(lane));
                part.sort_unstable();
                let known = parts[1..].iter().position(|&other| other == part);
                part_indices[index * groups * GROUP + number] = 1 + known.unwrap_or_else(|| {
                    parts.push(part);
                    parts.len() - 2
                });
            }
        }

        let mut rows = vec![u32::MAX; QUADRANT_STATES];
        let mut missing = Vec::with_capacity(QUADRANT_STATES / 3 * 4 * groups);
        let mut counts = vec![BLOCKED; parts.len()];
        for (own, other) in board::quadrant_states() {
            if rows[quadrant_state(own, other)] != u32::MAX {
                continue;
            }
            for quarters in 0..4 {
                rows[quadrant_state(turned(own, quarters), turned(other, quarters))] =
                    missing.len() as u32;
            }
            for (count, part) in counts.iter_mut().zip(&parts).skip(1) {
                let open = part.iter().filter(|&&cells| cells & other == 0);
                *count = open.fold(BLOCKED, |least, cells| {
                    least.min((cells & !own).count_ones() as u8)
                });
            }
            missing.extend(part_indices.chunks_exact(GROUP).map(|group| {
                let word = |at: usize| std::array::from_fn(|byte| counts[group[8 * at + byte]]);
                BaselineVector::from_words([0, 1, 2, 3].map(|at| u64::from_le_bytes(word(at))))
            }));
        }
        Self {
            largest: shapes
                .iter()
                .map(|shape| shape.count_ones())
                .max()
                .unwrap_or(0),
            cells: cells.into_iter().map(BaselineVector::from_words).collect(),
            groups,
            rows,
            missing,
        }
    }

    /// The shapes that `board`'s own side could complete with `stones` more, in some rotation.
    #[inline(always)]
    pub fn within<V: Vector>(&self, board: Board, stones: u32) -> NearShapes<'_, V> {
        let mut rows = [0; 4];
        for (index, row) in rows.iter_mut().enumerate() {
            *row = self.rows[board.quadrant_state(index)] as usize + index * self.groups;
        }
        NearShapes {
            shapes: self,
            rows,
            // Lifts any larger sum into the sign bit.
            bias: V::splat((127 - stones as u16) * 0x0101),
            group: 0,
            pending: 0,
        }
    }
}

/// The cells of each shape that is near enough, laid out as in [`Shapes::cells`].
pub(super) struct NearShapes<'a, V> {
    shapes: &'a Shapes,
    rows: [usize; 4],
    bias: V,
    /// The next group to measure.
    group: usize,
    pending: u32,
}

impl<V: Vector> Iterator for NearShapes<'_, V> {
    type Item = V;

    #[inline(always)]
    fn next(&mut self) -> Option<V> {
        while self.pending == 0 {
            if self.group == self.shapes.groups {
                return None;
            }
            let mut sum = self.bias;
            for row in self.rows {
                sum = sum.add_bytes(self.shapes.missing[row + self.group].cast());
            }
            self.pending = !sum.byte_signs();
            self.group += 1;
        }
        let number = (self.group - 1) * GROUP + self.pending.trailing_zeros() as usize;
        self.pending &= self.pending - 1;
        Some(self.shapes.cells[number].cast())
    }
}
