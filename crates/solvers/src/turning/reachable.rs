//! What one side could still build with the stones that it has left to play.

use super::board::Board;
use super::rotations::product;
use super::shapes::{BLOCKED, Shapes};
use super::vector::Vector;

/// What a shape adds to each cell that it lacks, by how many it lacks.
const WEIGHTS: [u8; 16] = [0, 81, 27, 9, 3, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1];

pub(super) struct ReachableShapes<V> {
    /// Holds every rotation in which a shape is within reach.
    pub reach: V,
    /// By place in a quadrant, then by quadrant: four lanes of weight, one for each turn.
    weights: [[u64; 4]; 9],
    /// The empty cells that lie on a shape within reach.
    pub cells: u64,
}

impl<V: Vector> ReachableShapes<V> {
    /// For `board`'s own side, with `stones` more.
    #[inline(always)]
    pub fn new(shapes: &Shapes, board: Board, stones: u32) -> Self {
        let (not_own, other) = (!V::by_quadrant(board.own), V::by_quadrant(board.other));
        let (mut reach, mut cells, mut weights) = (V::none(), V::none(), [V::none(); 9]);
        for shape in shapes.within::<V>(board, stones) {
            let missing = shape & not_own;
            let blocked = !(shape & other).equal(V::none()) & V::splat(BLOCKED.into());
            let counts = missing.count_bits() | blocked;
            let least = counts.min(counts.flip(4));
            let least = least.min(least.flip(5));
            let total = least.add(least.flip(6));
            // What the shape lacks with this quadrant turned so, and the others at their best.
            let lacking = total.add(total.flip(7)).sub(least).add(counts);
            let usable = V::splat(stones as u16 + 1).greater(lacking);

            reach = reach | product(usable.lane_bits());
            cells = cells | (missing & usable);
            let weight = (lacking & usable).look_up(WEIGHTS);
            for (place, sum) in weights.iter_mut().enumerate() {
                let bit = V::splat(1 << place);
                *sum = sum.add((missing & bit).equal(bit) & weight);
            }
        }
        let cells = cells | cells.flip(4);
        let [a, b, c, d] = (cells | cells.flip(5)).words();
        let mut words = [[0; 4]; 9];
        for place in 0..9 {
            words[place] = weights[place].words();
        }
        Self {
            reach,
            weights: words,
            cells: a & 0xffff | b & 0xffff << 16 | c & 0xffff << 32 | d & 0xffff << 48,
        }
    }

    /// How much a stone on `cell` would add, or take away from the side if it were the other's.
    #[inline(always)]
    pub fn weight(&self, cell: usize) -> u32 {
        let lanes = self.weights[cell % 16][cell / 16 % 4];
        (lanes.wrapping_mul(0x0001_0001_0001_0001) >> 48) as u32
    }
}
