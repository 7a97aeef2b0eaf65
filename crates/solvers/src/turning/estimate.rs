//! Estimates for moves that are not proved: a minimax over placements, with a value per rotation.
//!
//! Each turn changes the parity of a rotation's index, so only 128 rotations can arise at a node.
//! They are numbered by the index without its lowest bit.

use std::array::from_fn;

use inarow_search::bitset::members;
use inarow_search::vector::{InstructionSet, VectorTask};

use super::board::Board;
use super::reachable::ReachableShapes;
use super::shapes::{BLOCKED, Shapes};
use super::threats::{BothThreats, Threats};
use super::vector::{Bits256, Vector};
use super::worker::Worker;

/// What a quadrant's part of a shape is worth, by how many stones it lacks.
const PART_WEIGHTS: [u8; 16] = [243, 81, 27, 9, 3, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
/// How much a part counts that is a quarter turn away, and a half turn.
const QUARTER_TURN_FACTOR: f32 = 0.3;
const HALF_TURN_FACTOR: f32 = 0.1;
/// How much more the shapes of the side to move count.
const MOVER_FACTOR: f32 = 1.2;
/// How many placements are tried below the root.
const WIDTH: usize = 8;
/// The value of a won game, which is above any sum of potentials.
const DECIDED: f32 = 1000.0;

/// A value for each rotation of one parity.
#[derive(Clone, Copy)]
pub(super) struct RotationValues([[f32; 8]; 16]);

impl RotationValues {
    pub fn at(&self, rotation: u8) -> f32 {
        self.0[usize::from(rotation / 16)][usize::from(rotation / 2 % 8)]
    }

    /// Gives `value` to the members of `set` that have `parity`.
    #[inline(always)]
    fn set<V: Vector>(&mut self, set: V, parity: u32, value: f32) {
        const EVEN: u64 = 0x9669_6996_6996_9669;
        let set = set
            & V::from_words(
                [EVEN, !EVEN, !EVEN, EVEN].map(|even| even ^ u64::from(parity).wrapping_neg()),
            );
        for (word, bits) in set.words().into_iter().enumerate() {
            for bit in members(bits) {
                self.0[4 * word + bit / 16][bit / 2 % 8] = value;
            }
        }
    }

    #[inline(always)]
    fn raise_to(&mut self, other: &Self) {
        for row in 0..16 {
            self.0[row] = larger(self.0[row], other.0[row]);
        }
    }

    /// For each rotation of the other parity, the best value that one turn reaches.
    #[inline(always)]
    fn best_turn(&self) -> Self {
        let mut best = *self;
        for (row, best) in best.0.iter_mut().enumerate() {
            for bit in [1, 2, 4] {
                *best = larger(*best, from_fn(|column| self.0[row][column ^ bit]));
            }
            for bit in [1, 2, 4, 8] {
                *best = larger(*best, self.0[row ^ bit]);
            }
        }
        best
    }
}

#[inline(always)]
fn larger(a: [f32; 8], b: [f32; 8]) -> [f32; 8] {
    from_fn(|i| if a[i] > b[i] { a[i] } else { b[i] })
}

/// Looks `plies` ahead from `board`, whose unturned rotation is the position.
pub(super) struct Lookahead<'a> {
    pub shapes: &'a Shapes,
    pub worker: Worker<'a>,
    pub board: Board,
    pub plies: u32,
}

impl VectorTask for Lookahead<'_> {
    /// Each empty cell, with the mover's values after the turn. `None` if the budget ended first.
    type Output = Option<Vec<(usize, RotationValues)>>;

    fn run<I: InstructionSet>(mut self) -> Self::Output {
        I::enter(
            #[inline(always)]
            || {
                let (mut own, mut other) = (Threats::<Bits256<I>>::none(), Threats::none());
                own.find(self.shapes, self.board);
                other.find(self.shapes, self.board.swapped());
                let threats = BothThreats::new(self.board, &own, &other);
                let mut found = Vec::new();
                for cell in members(self.board.empty()) {
                    found.push((cell, self.after(self.board, &threats, cell, 0)));
                }
                (!self.worker.must_stop()).then_some(found)
            },
        )
    }
}

impl Lookahead<'_> {
    /// The mover's values after a stone on `cell` and the turn, which is move `ply` from the root.
    #[inline(always)]
    fn after<V: Vector>(
        &mut self,
        board: Board,
        threats: &BothThreats<V>,
        cell: usize,
        ply: u32,
    ) -> RotationValues {
        self.worker.count_nodes(1);
        let (next, parity) = (board.after(cell), (ply + 1) % 2);
        let mut values = RotationValues([[0.0; 8]; 16]);
        if ply + 1 == self.plies || next.empty() == 0 {
            let stones = next.empty_count();
            add_potential::<V>(
                &mut values,
                self.shapes,
                next.swapped(),
                stones / 2,
                parity,
                1.0,
            );
            add_potential::<V>(
                &mut values,
                self.shapes,
                next,
                stones.div_ceil(2),
                parity,
                -MOVER_FACTOR,
            );
        } else {
            let replies = V::enter(
                #[inline(always)]
                || self.best(next, threats.other, ply + 1),
            );
            for row in 0..16 {
                values.0[row] = replies.0[row].map(|value| -value);
            }
        }
        // Seen as a defender's move, every rotation that is not open loses.
        values.set(
            !threats.place::<false>(cell).open,
            parity,
            ply as f32 - DECIDED,
        );
        values
    }

    /// The values for the side to move.
    #[inline(always)]
    fn best<V: Vector>(&mut self, board: Board, own: &Threats<V>, ply: u32) -> RotationValues {
        let mut other = Threats::none();
        other.find(self.shapes, board.swapped());
        let threats = BothThreats::new(board, own, &other);
        let stones = board.empty_count().div_ceil(2).min(5);
        let attack = ReachableShapes::<V>::new(self.shapes, board, stones);
        let defence = ReachableShapes::<V>::new(self.shapes, board.swapped(), stones);

        let (mut order, mut count, mut wins) = ([0; 36], 0, V::none());
        for cell in members(board.empty()) {
            wins = wins | threats.place::<true>(cell).at_once;
            order[count] = (attack.weight(cell) + defence.weight(cell)) << 6 | cell as u32;
            count += 1;
        }
        order[..count].sort_unstable_by(|a, b| b.cmp(a));

        let mut best = RotationValues([[-DECIDED; 8]; 16]);
        for &entry in &order[..count.min(WIDTH)] {
            if self.worker.must_stop() {
                break;
            }
            best.raise_to(&self.after(board, &threats, entry as usize % 64, ply));
        }
        let mut best = best.best_turn();
        best.set(wins, ply % 2, DECIDED - ply as f32);
        best
    }
}

/// Adds `scale` times the potential of `board`'s own side: for each shape that is open, a share
/// that shrinks with every stone that it lacks and every turn that it needs.
#[inline(always)]
fn add_potential<V: Vector>(
    values: &mut RotationValues,
    shapes: &Shapes,
    board: Board,
    stones: u32,
    parity: u32,
    scale: f32,
) {
    let (not_own, other) = (!V::by_quadrant(board.own), V::by_quadrant(board.other));
    let unit =
        1.0 / (f32::from(PART_WEIGHTS[0]) * (1.0 + 2.0 * QUARTER_TURN_FACTOR + HALF_TURN_FACTOR));
    for shape in shapes.within::<V>(board, stones) {
        let blocked = !(shape & other).equal(V::none()) & V::splat(u16::from(BLOCKED) & 15);
        let shares = ((shape & not_own).count_bits() | blocked)
            .look_up(PART_WEIGHTS)
            .words();
        let mut parts = [[0.0; 4]; 4];
        for quadrant in 0..4 {
            let own: [f32; 4] = from_fn(|code| f32::from((shares[quadrant] >> (16 * code)) as u16));
            parts[quadrant] = from_fn(|code| {
                unit * (own[code]
                    + QUARTER_TURN_FACTOR * (own[code ^ 1] + own[code ^ 2])
                    + HALF_TURN_FACTOR * own[code ^ 3])
            });
        }
        let [first, second, third, fourth] = parts;
        let columns = |parity: usize| -> [f32; 8] {
            from_fn(|column| {
                let index = 2 * column + (column.count_ones() as usize + parity) % 2;
                scale * first[index % 4] * second[index / 4]
            })
        };
        let (even, odd) = (columns(0), columns(1));
        let (even, odd) = if parity == 0 {
            (even, odd)
        } else {
            (odd, even)
        };
        for (row, sums) in values.0.iter_mut().enumerate() {
            let factor = third[row % 4] * fourth[row / 4];
            let columns = if row.count_ones() % 2 == 0 {
                &even
            } else {
                &odd
            };
            for column in 0..8 {
                sums[column] += factor * columns[column];
            }
        }
    }
}
