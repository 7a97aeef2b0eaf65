//! Depth-limited alpha-beta over any [`Rules`].

use inarow_engine::Cell;

use super::board::Board;
use super::children::{Certain, Child, TurnedBoard};
use super::estimate::MAX_STATIC;
use super::rules::Rules;
use super::table::{Entry, TranspositionTable};
use crate::{Budget, node_cost};

/// A win scores this, less the number of the turn after it.
pub(super) const WIN: i32 = 30_000;

/// How many nodes pass between looks at the budget, unless they are very slow.
const NODES_PER_CHECK: u64 = 32;

#[inline]
pub(super) fn is_decided(score: i32) -> bool {
    score.abs() > MAX_STATIC
}

/// One search. Its methods give `None` once the budget is spent.
pub struct Search<'a, const WORDS: usize> {
    pub(super) rules: &'a Rules<WORDS>,
    table: &'a mut TranspositionTable,
    budget: &'a Budget,
    /// How many moves of a node are tried, unless they all lose.
    pub width: usize,
    /// How many lines have ended in an estimate. A search that adds none has an exact score.
    pub(super) estimated_leaves: u64,
    unreported_nodes: u64,
    nodes_per_check: u64,
    /// The boards and the children of every node on the current line.
    boards: Vec<TurnedBoard<WORDS>>,
    children: Vec<Child>,
    /// By stones on the board, the last move that refuted something.
    killers: [u16; Cell::COUNT + 1],
}

impl<'a, const WORDS: usize> Search<'a, WORDS> {
    pub fn new(
        rules: &'a Rules<WORDS>,
        table: &'a mut TranspositionTable,
        budget: &'a Budget,
    ) -> Self {
        Self {
            rules,
            table,
            budget,
            width: usize::MAX,
            estimated_leaves: 0,
            unreported_nodes: 0,
            nodes_per_check: NODES_PER_CHECK.min(4 * NODES_PER_CHECK / node_cost(rules.variant)),
            boards: Vec::new(),
            children: Vec::new(),
            killers: [u16::MAX; Cell::COUNT + 1],
        }
    }

    fn count_node(&mut self) -> Option<()> {
        self.unreported_nodes += 1;
        (self.unreported_nodes < self.nodes_per_check
            || self
                .budget
                .spend(std::mem::take(&mut self.unreported_nodes)))
        .then_some(())
    }

    /// The score for its maker of the move from `parent` to `child`, with `depth` counting its turn.
    pub(super) fn score_move(
        &mut self,
        parent: Board<WORDS>,
        child: Board<WORDS>,
        depth: u16,
        alpha: i32,
        beta: i32,
    ) -> Option<i32> {
        if !parent.moves_again {
            Some(-self.score(child, depth - 1, -beta, -alpha)?)
        } else if self.rules.wins_at_once(child) {
            Some(WIN - self.rules.turn_number(child) - 1)
        } else {
            self.score(child, depth, alpha, beta)
        }
    }

    /// The score of an unfinished `board` whose mover has no win with one move, within `alpha..beta`.
    pub(super) fn score(
        &mut self,
        board: Board<WORDS>,
        depth: u16,
        alpha: i32,
        beta: i32,
    ) -> Option<i32> {
        let soonest_win =
            WIN - self.rules.turn_number(board) - if board.moves_again { 1 } else { 3 };
        if alpha >= soonest_win {
            return Some(soonest_win);
        }
        let beta = beta.min(soonest_win);
        let key = self.rules.key(board);
        let known = self.table.get(key);
        if let Some(entry) = known.filter(|entry| entry.depth >= depth) {
            let (lower, upper) = (i32::from(entry.lower), i32::from(entry.upper));
            if lower >= beta || upper <= alpha || lower == upper {
                self.estimated_leaves += u64::from(entry.depth != Entry::PROVED);
                return Some(if lower >= beta { lower } else { upper });
            }
        }

        let (estimated_leaves, first) = (self.estimated_leaves, self.children.len());
        let first_board = self.boards.len();
        let hint = known.map_or(u16::MAX, |entry| entry.best);
        let found = self.best_child(board, depth, (alpha, beta), hint);
        self.children.truncate(first);
        self.boards.truncate(first_board);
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
        self.table.set(key, entry);
        Some(score)
    }

    fn best_child(
        &mut self,
        board: Board<WORDS>,
        depth: u16,
        (alpha, beta): (i32, i32),
        hint: u16,
    ) -> Option<(i32, u16)> {
        let (stones, turn_number) = (board.stones(), self.rules.turn_number(board));
        let (first_board, first) = (self.boards.len(), self.children.len());
        self.rules.turn_boards(board, &mut self.boards);
        let is_last = depth == 1 && !board.moves_again;
        let mut best = (turn_number + 2 - WIN, hint);
        for index in 0..self.boards.len() - first_board {
            self.count_node()?;
            let added = self.children.len();
            match (self.rules).expand(self.boards[first_board + index], index, &mut self.children) {
                Certain::Win => return Some((WIN - turn_number - 1, hint)),
                Certain::Draw => best.0 = best.0.max(0),
                Certain::Loss => {}
            }
            if is_last {
                for child in &self.children[added..] {
                    self.estimated_leaves += 1;
                    best = best.max((child.score, child.id));
                }
            }
            if best.0 >= beta {
                return Some(best);
            }
        }
        if is_last {
            return Some(best);
        }

        let count = self.children.len() - first;
        // A forced move costs no depth.
        let depth = depth + u16::from(count == 1 && !board.moves_again);
        let killer = self.killers[stones];
        for tried in 0..count {
            if tried >= self.width && best.0 >= -MAX_STATIC {
                self.estimated_leaves += 1;
                break;
            }
            let child = self.take_next(first + tried, hint, killer);
            let turned = self.boards[first_board + child.board_index()].board;
            let next = self.rules.with_stone(turned, child.cell());
            let score = self.score_move(board, next, depth, alpha.max(best.0), beta)?;
            if score > best.0 {
                best = (score, child.id);
            }
            if score >= beta {
                self.killers[stones] = child.id;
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

impl<const WORDS: usize> Drop for Search<'_, WORDS> {
    fn drop(&mut self) {
        self.budget.spend(self.unreported_nodes);
    }
}
