//! Wins in one, and the placements that allow none.

use inarow_engine::Turn;

use super::rules::{Board, Rules};

/// How near one side's stones come to a shape.
#[derive(Clone, Copy)]
pub(super) struct ShapeProgress {
    /// The cells of every shape that lacks one stone at most.
    near: u64,
    pub complete: bool,
}

impl ShapeProgress {
    /// The cells of `open` on which one more stone leaves a shape on the board.
    pub fn finishing(self, open: u64) -> u64 {
        if self.complete {
            open
        } else {
            self.near & open
        }
    }
}

impl Rules {
    /// Takes several boards at once, so that the compiler can use vector registers.
    #[inline]
    pub(super) fn progress_of_each<const N: usize>(&self, stones: [u64; N]) -> [ShapeProgress; N] {
        let (mut near, mut complete) = ([0; N], [0; N]);
        if stones[0].count_ones() + 1 >= self.shape_size {
            for pattern in &self.patterns {
                let (mut all, mut all_but_one) = ([pattern.anchors; N], [0; N]);
                for shift in &pattern.shifts {
                    for lane in 0..N {
                        let held = stones[lane] >> shift;
                        all_but_one[lane] = all_but_one[lane] & held | all[lane];
                        all[lane] &= held;
                    }
                }
                if all_but_one.iter().fold(0, |any, found| any | found) == 0 {
                    continue;
                }
                for lane in 0..N {
                    complete[lane] |= all[lane];
                    for shift in &pattern.shifts {
                        near[lane] |= all_but_one[lane] << shift;
                    }
                }
            }
        }
        std::array::from_fn(|lane| ShapeProgress {
            near: near[lane],
            complete: complete[lane] != 0,
        })
    }

    pub(super) fn progress(&self, stones: u64) -> ShapeProgress {
        self.progress_of_each([stones])[0]
    }

    /// The turns after which one more of `stones` makes a shape, with the cells where, once turned.
    fn finishing_turns(&self, stones: u64, empty: u64) -> impl Iterator<Item = (Turn, u64)> {
        let progress_of_each = self
            .turns
            .then(|| self.progress_of_each(Turn::ALL.map(|turn| self.turned(stones, turn))));
        (progress_of_each.into_iter().flatten().zip(Turn::ALL))
            .filter(|(progress, _)| progress.near != 0)
            .map(move |(progress, turn)| (turn, progress.finishing(self.turned(empty, turn))))
            .filter(|&(_, cells)| cells != 0)
    }

    /// Whether the side to move can win with one move.
    pub(crate) fn wins_at_once(&self, board: Board) -> bool {
        if self.avoids {
            return self.turns_opponent_into_shape(board);
        }
        self.progress(board.mine).finishing(self.playable(board)) != 0
            || self
                .finishing_turns(board.mine, self.empty(board))
                .any(|(turn, _)| !self.progress(self.turned(board.theirs, turn)).complete)
    }

    /// On how many cells the side to move wins with no turn.
    pub(super) fn wins_without_turning(&self, board: Board) -> i32 {
        if self.avoids {
            return 0;
        }
        self.progress(board.mine)
            .finishing(self.playable(board))
            .count_ones() as i32
    }

    /// The cells where a stone leaves the opponent no win in one. In a turning game, `board` is
    /// as the mover's turn leaves it, and `threat` is the reach of the opponent's stones there.
    pub(super) fn safe_cells(&self, board: Board, threat: ShapeProgress) -> u64 {
        let (empty, playable) = (self.empty(board), self.playable(board));
        let threats = threat.finishing(empty);
        let mut safe = playable;
        if threats & playable != 0 {
            safe = only_cell(threats & playable);
        }
        if let Some(width) = self.gravity {
            safe &= !(threats << width);
        }
        if safe == 0 {
            return 0;
        }
        for (turn, cells) in self.finishing_turns(board.theirs, empty) {
            // A turn that makes both shapes only draws.
            let drawing = self
                .progress(self.turned(board.mine, turn))
                .finishing(self.turned(empty, turn));
            safe &= self.turned(only_cell(cells) | drawing, turn.reversed());
        }
        safe
    }
}

/// One stone can block one cell and no more.
fn only_cell(cells: u64) -> u64 {
    if cells.is_power_of_two() { cells } else { 0 }
}
