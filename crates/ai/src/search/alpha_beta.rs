//! Depth-limited alpha-beta over any [`Rules`].

use super::children::{Child, TurnedBoards};
use super::estimate::MAX_STATIC;
use super::rules::{Board, Rules};
use super::table::{Entry, TranspositionTable};
use crate::Budget;

/// A win scores this, less the stones on the board when it comes.
pub(super) const WIN: i32 = 30_000;

/// How many nodes pass between looks at the budget.
const NODES_PER_CHECK: u64 = 32;

pub(super) fn is_decided(score: i32) -> bool {
    score.abs() > MAX_STATIC
}

/// One search. Its methods give `None` once the budget is spent.
pub(crate) struct Search<'a> {
    pub(super) rules: &'a Rules,
    table: &'a mut TranspositionTable,
    budget: &'a Budget,
    /// How many moves of a node are tried, unless they all lose.
    pub(super) width: usize,
    /// How many lines have ended in an estimate. A search that adds none has an exact score.
    pub(super) estimated_leaves: u64,
    unreported_nodes: u64,
    /// The children of every node on the current line.
    children: Vec<Child>,
    /// By stones on the board, the last move that refuted something.
    killers: [u16; 65],
}

impl<'a> Search<'a> {
    pub fn new(rules: &'a Rules, table: &'a mut TranspositionTable, budget: &'a Budget) -> Self {
        Self {
            rules,
            table,
            budget,
            width: usize::MAX,
            estimated_leaves: 0,
            unreported_nodes: 0,
            children: Vec::new(),
            killers: [u16::MAX; 65],
        }
    }

    fn count_node(&mut self) -> Option<()> {
        self.unreported_nodes += 1;
        (self.unreported_nodes < NODES_PER_CHECK
            || self
                .budget
                .spend(std::mem::take(&mut self.unreported_nodes)))
        .then_some(())
    }

    /// The score of an unfinished `board` whose mover has no win in one, within `alpha..beta`.
    /// It sees every ending up to `depth + 1` plies away.
    pub(super) fn score(&mut self, board: Board, depth: u8, alpha: i32, beta: i32) -> Option<i32> {
        let soonest_win = WIN - board.stones() - 3;
        if alpha >= soonest_win {
            return Some(soonest_win);
        }
        let beta = beta.min(soonest_win);
        let known = self.table.get(board);
        if let Some(entry) = known.filter(|entry| entry.depth >= depth) {
            let (lower, upper) = (i32::from(entry.lower), i32::from(entry.upper));
            if lower >= beta || upper <= alpha || lower == upper {
                self.estimated_leaves += u64::from(entry.depth != Entry::PROVED);
                return Some(if lower >= beta { lower } else { upper });
            }
        }

        let (estimated_leaves, first) = (self.estimated_leaves, self.children.len());
        let hint = known.map_or(u16::MAX, |entry| entry.best);
        let found = self.best_child(board, depth, (alpha, beta), hint);
        self.children.truncate(first);
        let (score, best) = found?;
        let entry = Entry {
            lower: if score > alpha { score } else { -WIN } as i16,
            upper: if score < beta { score } else { WIN } as i16,
            depth: if estimated_leaves == self.estimated_leaves {
                Entry::PROVED
            } else {
                depth
            },
            best,
        };
        self.table.set(board, entry);
        Some(score)
    }

    fn best_child(
        &mut self,
        board: Board,
        depth: u8,
        (alpha, beta): (i32, i32),
        hint: u16,
    ) -> Option<(i32, u16)> {
        let stones = board.stones();
        let boards = TurnedBoards::new(self.rules, board);
        let first = self.children.len();
        let mut best = (stones + 2 - WIN, hint);
        for board_index in 0..boards.count {
            self.count_node()?;
            let added = self.children.len();
            if boards.expand(self.rules, board_index, &mut self.children) && best.0 < 0 {
                best.0 = 0;
            }
            if depth == 1 {
                for child in &self.children[added..] {
                    self.estimated_leaves += 1;
                    best = best.max((child.score, child.id));
                }
            }
            if best.0 >= beta {
                return Some(best);
            }
        }
        if depth == 1 {
            return Some(best);
        }

        let count = self.children.len() - first;
        // A forced move costs no depth.
        let depth = if count == 1 { depth } else { depth - 1 };
        let killer = self.killers[stones as usize];
        for tried in 0..count {
            if tried >= self.width && best.0 >= -MAX_STATIC {
                self.estimated_leaves += 1;
                break;
            }
            let child = self.take_next(first + tried, hint, killer);
            let score = -self.score(boards.board_after(child), depth, -beta, -alpha.max(best.0))?;
            if score > best.0 {
                best = (score, child.id);
            }
            if score >= beta {
                self.killers[stones as usize] = child.id;
                break;
            }
        }
        Some(best)
    }

    /// Brings the most promising untried child to `index`. Most nodes need only a few.
    fn take_next(&mut self, index: usize, hint: u16, killer: u16) -> Child {
        let promise = |child: &Child| {
            // Among a handful of columns the static score is the better guide.
            let refutes = child.id == killer && self.rules.gravity.is_none();
            (child.id == hint, refutes, child.score)
        };
        let untried = &mut self.children[index..];
        let next = (0..untried.len()).max_by_key(|&at| promise(&untried[at]));
        untried.swap(0, next.unwrap_or(0));
        untried[0]
    }
}

impl Drop for Search<'_> {
    fn drop(&mut self) {
        self.budget.spend(self.unreported_nodes);
    }
}
