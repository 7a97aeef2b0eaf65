//! Finds which of several equal moves leaves the opponent most replies that spoil their result.

use inarow_search::Budget;

use super::board::Board;
use super::grid::Grid;
use super::prover::Prover;

struct Candidate {
    column: usize,
    /// Whether it is proved to get the score.
    is_equal: bool,
    traps: usize,
    unsettled_replies: Vec<usize>,
}

impl Candidate {
    fn max_traps(&self) -> usize {
        self.traps + self.unsettled_replies.len()
    }
}

/// The column with most traps among those of `columns` that get `score`, as `best` does.
/// If the budget runs out, it goes by the traps proved so far.
pub fn with_most_traps<G: Grid>(
    prover: &mut Prover,
    board: Board<G>,
    columns: &[usize],
    best: usize,
    score: i32,
    budget: &Budget,
) -> usize {
    let candidate = |&column: &usize| Candidate {
        column,
        is_equal: column == best,
        traps: 0,
        unsettled_replies: board.after(column).open_columns().collect(),
    };
    let mut candidates: Vec<_> = columns.iter().map(candidate).collect();
    // The opponent needs a draw to keep a draw, and any win to keep a win.
    let needed = i32::from(score < 0);
    // Quick proofs come first: each search's limit starts at zero nodes, and grows.
    let mut nodes = 0;
    loop {
        let mut reaches = |board, column, target| {
            let found = budget.at_most(nodes, |stage| {
                prover.test_move(board, column, target, stage)
            });
            found.map(|bounds| bounds.lower >= target)
        };
        candidates.retain_mut(|candidate| {
            if !candidate.is_equal {
                match reaches(board, candidate.column, score) {
                    Some(true) => candidate.is_equal = true,
                    Some(false) => return false,
                    None => {}
                }
            }
            true
        });
        let has_rivals = candidates.len() > 1;
        for candidate in candidates.iter_mut().filter(|_| has_rivals) {
            let next = board.after(candidate.column);
            candidate.unsettled_replies.retain(|&reply| {
                let keeps_result = reaches(next, reply, needed);
                candidate.traps += usize::from(keeps_result == Some(false));
                keeps_result.is_none()
            });
        }

        let equals = candidates.iter().filter(|candidate| candidate.is_equal);
        let leader = equals.max_by_key(|candidate| (candidate.traps, candidate.max_traps()));
        let (column, traps) = leader.map_or((best, 0), |leader| (leader.column, leader.traps));
        candidates.retain(|candidate| candidate.column == column || candidate.max_traps() > traps);
        if candidates.len() <= 1 || budget.is_spent() {
            return column;
        }
        nodes = nodes.saturating_mul(3).max(300);
    }
}
