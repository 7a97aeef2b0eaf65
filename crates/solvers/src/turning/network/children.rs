//! Judges the moves of one position, sharing the sums that they have in common.

use inarow_search::bitset::members;
use inarow_search::vector::InstructionSet;

use super::kernel::{OUTPUT_ONE, Sums};
use super::{Chances, Network, logistic};
use crate::turning::board::{Board, quadrant};
use crate::turning::vector::Vector;

const MAX_MOVES: usize = 36 * 8;

/// A move: a stone, and then a turn along one axis of the rotations.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::turning) struct Step {
    pub cell: u8,
    pub axis: u8,
}

impl Step {
    /// As the other side then sees it.
    #[inline(always)]
    pub fn play(self, board: Board) -> Board {
        board.after(self.cell.into()).rotated(1 << self.axis)
    }
}

/// For each cell, a bit for each axis.
type Steps = [u8; 64];

impl Network {
    /// For the side to move. `board` must have at most [`MAX_STONES`](super::layout::MAX_STONES).
    #[inline(always)]
    pub fn chances<V: Vector>(&self, board: Board) -> Chances {
        let mut sums = Sums::ZERO;
        for index in 1..4 {
            sums.add(self.term(board, index), index, 1);
        }
        let head = &self.heads[board.stone_count() as usize];
        chances(head.outputs(V::Instructions::widest(), &sums, self.term(board, 0), 0))
    }

    /// Gives `found` the mover's chances after a stone on each of `cells`, with the quadrants then
    /// at `rotation`. `board` must pass [`Self::knows_children`].
    #[inline(always)]
    pub fn judge_placements<V: Vector>(
        &self,
        board: Board,
        cells: u64,
        rotation: u8,
        mut found: impl FnMut(usize, Chances),
    ) {
        if cells == 0 {
            return;
        }
        let head = &self.heads[board.stone_count() as usize + 1];
        let seen = board.swapped().rotated(rotation);
        let mut whole = Sums::ZERO;
        for index in 0..4 {
            whole.add(self.term(seen, index), index, 1);
        }
        for index in (0..4).filter(|&index| quadrant(cells, index) != 0) {
            let mut others = whole;
            others.add(self.term(seen, index), index, -1);
            for cell in members(cells & 0xffff << (16 * index)) {
                let term = self.term(board.after(cell).rotated(rotation), index);
                let outputs = head.outputs(V::Instructions::widest(), &others, term, index);
                found(cell, chances(outputs).swapped());
            }
        }
    }

    /// Gives `found` the mover's chances after each of `steps`. Moves that lead to the same position
    /// may be given only once. `board` must pass [`Self::knows_children`].
    #[inline(always)]
    pub fn judge<V: Vector>(
        &self,
        board: Board,
        steps: &Steps,
        mut found: impl FnMut(Step, Chances),
    ) {
        let head = &self.heads[board.stone_count() as usize + 1];
        let seen = board.swapped();
        let mut whole = Sums::ZERO;
        for index in 0..4 {
            whole.add(self.term(seen, index), index, 1);
        }
        // Turns of a quadrant that looks the same afterwards are all one move.
        let mut outcomes = [seen; 8];
        for (axis, outcome) in outcomes.iter_mut().enumerate() {
            *outcome = seen.rotated(1 << axis);
        }

        let (mut judged, mut count) = ([Step { cell: 0, axis: 0 }; MAX_MOVES], 0);
        let mut outputs = [[0; 2]; MAX_MOVES];
        for index in 0..4 {
            let cells = board.empty() & 0xffff << (16 * index);
            let wanted = members(cells).fold(0, |axes, cell| axes | steps[cell]);
            let mut others = whole;
            others.add(self.term(seen, index), index, -1);
            let mut placed = [&Sums::ZERO; 9];
            for cell in members(cells).filter(|&cell| steps[cell] != 0) {
                placed[cell % 16] = self.term(board.after(cell), index);
            }
            for axis in members(wanted.into()) {
                let turning = axis / 2;
                let (mut sums, mut alike) = (others, 0);
                if turning != index {
                    sums.add(self.term(seen, turning), turning, -1);
                    sums.add(self.term(outcomes[axis], turning), turning, 1);
                    for earlier in (0..axis).filter(|earlier| earlier / 2 != index) {
                        alike |= u8::from(outcomes[earlier] == outcomes[axis]) << earlier;
                    }
                }
                for cell in members(cells) {
                    if steps[cell] >> axis & 1 == 0 || steps[cell] & alike != 0 {
                        continue;
                    }
                    let step = Step {
                        cell: cell as u8,
                        axis: axis as u8,
                    };
                    let term = match turning == index {
                        true => self.term(step.play(board), index),
                        false => placed[cell % 16],
                    };
                    outputs[count] = head.outputs(V::Instructions::widest(), &sums, term, index);
                    judged[count] = step;
                    count += 1;
                }
            }
        }
        // In a loop of its own, this runs in vectors.
        let mut shares = [[0.0; 2]; MAX_MOVES];
        let outputs = outputs[..count].as_flattened();
        for (share, &output) in shares.as_flattened_mut().iter_mut().zip(outputs) {
            *share = logistic(output as f32 / OUTPUT_ONE);
        }
        for (&step, [win, loss]) in judged[..count].iter().zip(shares) {
            found(step, Chances::new(win, loss).swapped());
        }
    }
}

#[inline(always)]
fn chances([win, loss]: [i32; 2]) -> Chances {
    Chances::new(
        logistic(win as f32 / OUTPUT_ONE),
        logistic(loss as f32 / OUTPUT_ONE),
    )
}
