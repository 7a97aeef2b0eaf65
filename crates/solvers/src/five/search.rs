//! Alpha-beta, in which a move takes more of the depth the less likely the network finds it.
//!
//! Its wins and losses are proofs: no move is left out of a position until one is found that holds.

use inarow_search::Budget;
use inarow_search::threads::Team;

use super::board::{Board, POINTS, Point};
use super::evaluator::{Evaluator, LOGIT, MAX_ESTIMATE, NAT, Weights};
use super::lines::Threats;
use super::moves::{Moves, add_candidates, remote_points};
use super::table::{Entry, Table};
use super::threats::Danger;

/// The score of a five that is on the board. One that takes n more plies scores n less.
pub(super) const WIN: i32 = 30_000;
/// No win is longer.
pub(super) const MOST_MOVES: i32 = 200;
const NODES_PER_CHECK: u64 = 256;

// The shape of the tree, tuned by self-play. Depths are in 64ths of a nat.
/// What any move takes of the depth, and what it takes more for each nat of surprise.
const BASE_COST: i32 = 8;
const SURPRISE_COST: i32 = 64;
/// A move that looks best takes no more, however unlikely it was.
pub(super) const BEST_COST: i32 = 66;
/// Nor does one that may be the only way out of a loss.
const ESCAPE_COST: i32 = 150;
/// A move is left out if it takes this much more than there is.
pub(super) const OVERDRAFT: i32 = 128;
/// An estimate that is further from the window than this makes the search shallower:
const MARGIN: i32 = 60;
/// by so much for each logit above the window, or below it, up to a limit.
const REDUCTION_ABOVE: i32 = 80;
const REDUCTION_BELOW: i32 = 128;
const MOST_REDUCTION: i32 = 288;
/// With this much depth left, a search of threats goes first, with what is over.
const ATTACK_DEPTH: i32 = 384;
/// What a move that keeps refuting others may gain in its prior.
const MOST_HISTORY: i32 = 216;

pub(super) fn is_win(score: i32) -> bool {
    score > MAX_ESTIMATE
}

pub(super) fn is_loss(score: i32) -> bool {
    score < -MAX_ESTIMATE
}

/// A win's or a loss's score, counted from `plies` later.
fn later(score: i32, plies: i32) -> i32 {
    score + plies * (i32::from(is_win(score)) - i32::from(is_loss(score)))
}

/// The depth that a move takes.
#[inline(always)]
pub(super) fn cost(surprise: i32) -> i32 {
    BASE_COST + surprise * SURPRISE_COST / NAT
}

/// The best move of a position so far.
struct Best {
    score: i32,
    /// Its point and its cost, once one has passed alpha.
    choice: (Point, i32),
    tried: u32,
}

pub(super) struct Search<'a> {
    pub board: Box<Board>,
    pub evaluator: Evaluator<'a>,
    pub table: &'a Table,
    /// Whether it also searches threats alone.
    pub attacks: bool,
    budget: &'a Budget,
    team: &'a Team,
    /// Those that the budget has been told of, and those since.
    counted: u64,
    nodes: u64,
    next_check: u64,
    /// It ends when the budget has counted so many.
    last_node: u64,
    /// By side and point, what the moves that have refuted others add to their logits.
    history: [[i16; POINTS]; 2],
    points: Vec<u16>,
    pub stack: Vec<i32>,
}

impl<'a> Search<'a> {
    pub fn new(
        board: Box<Board>,
        weights: &'a Weights,
        table: &'a Table,
        budget: &'a Budget,
        team: &'a Team,
    ) -> Self {
        Self {
            evaluator: Evaluator::new(weights, &board),
            board,
            table,
            attacks: true,
            budget,
            team,
            counted: 0,
            nodes: 0,
            next_check: budget.nodes_left().min(NODES_PER_CHECK),
            last_node: u64::MAX,
            history: [[0; POINTS]; 2],
            points: Vec::new(),
            stack: Vec::new(),
        }
    }

    /// The moves that meet `danger`, on top of the stack.
    pub fn moves(&mut self, danger: Option<&Danger>) -> Moves {
        self.moves_where(danger, |_, _| true)
    }

    /// Those of them that pass `test`. Their priors are among each other.
    #[inline(always)]
    pub fn moves_where(
        &mut self,
        danger: Option<&Danger>,
        test: impl Fn(&Board, Point) -> bool,
    ) -> Moves {
        let first = self.stack.len();
        self.points.clear();
        add_candidates(&self.board, danger, &mut self.points);
        self.points.retain(|&point| test(&self.board, point.into()));
        self.stack.resize(first + self.points.len(), 0);
        let logits = &mut self.stack[first..];
        self.evaluator.priors(&self.board, &self.points, logits);
        let history = &self.history[self.board.to_move % 2];
        for (logit, &point) in logits.iter_mut().zip(&self.points) {
            *logit += i32::from(history[usize::from(point) % POINTS]);
        }
        Moves::new(&mut self.stack, first, &self.points)
    }

    /// The score of a move for its maker, with `depth` left after it. `None` if the budget ends.
    #[inline(always)]
    pub fn score_move(&mut self, point: Point, alpha: i32, beta: i32, depth: i32) -> Option<i32> {
        self.table.prefetch(self.board.key_after(point));
        Some(-self.after(point, |search| search.score(-beta, -alpha, depth))?)
    }

    #[inline(always)]
    pub fn after<T>(&mut self, point: Point, work: impl FnOnce(&mut Self) -> T) -> T {
        self.board.play(point);
        let found = work(self);
        self.board.undo();
        self.evaluator.retract(&self.board);
        found
    }

    /// This thread's, so far.
    pub fn nodes(&self) -> u64 {
        self.counted + self.nodes
    }

    /// Ends the search after about `nodes` more, unless its budget ends sooner.
    pub fn limit_to(&mut self, nodes: u64) {
        self.last_node = self.budget.nodes() + nodes;
    }

    /// `None` if the search must end.
    #[inline(always)]
    pub fn count_node(&mut self) -> Option<()> {
        self.nodes += 1;
        (self.nodes <= self.next_check || self.check_budget()).then_some(())
    }

    #[cold]
    fn check_budget(&mut self) -> bool {
        self.counted += self.nodes;
        let goes_on = self.budget.spend(std::mem::take(&mut self.nodes))
            && self.budget.nodes() < self.last_node
            && !self.team.is_halted();
        self.next_check = self.budget.nodes_left().min(NODES_PER_CHECK) * u64::from(goes_on);
        goes_on
    }

    fn score(&mut self, alpha: i32, beta: i32, depth: i32) -> Option<i32> {
        self.count_node()?;
        let ply = self.board.played.len() as i32;
        let win_in = |moves: i32| WIN - ply - (2 * moves - 1);
        let loss_in = |moves: i32| ply + 2 * moves - WIN;
        let [mine, theirs] = self.board.threats();
        if mine.has(Threats::FIVE) {
            return Some(win_in(1));
        } else if theirs.has(Threats::FIVE) {
            let other = self.board.to_move ^ 1;
            let block = self.board.next_with(other, Threats::FIVE, 0)?;
            return match self.board.next_with(other, Threats::FIVE, block + 1) {
                Some(_) => Some(loss_in(1)),
                None => self.score_move(block, alpha, beta, depth),
            };
        } else if mine.has(Threats::DOUBLE_FOUR) {
            return Some(win_in(2));
        } else if self.board.empty == 0 {
            return Some(0);
        } else if win_in(3) <= alpha {
            return Some(win_in(3));
        } else if loss_in(2) >= beta {
            return Some(loss_in(2));
        }

        let (key, is_main_line) = (self.board.key, beta - alpha > 1);
        let (estimate, remembered) = match self.table.get(key) {
            Some(entry) => {
                let score = later(entry.score.into(), -ply);
                let is_deep = entry.depth() >= depth && (!is_main_line || depth <= 0);
                let is_floor = entry.is(Entry::AT_LEAST) && (is_deep || is_win(score));
                let is_ceiling = entry.is(Entry::AT_MOST) && (is_deep || is_loss(score));
                if (is_floor && score >= beta)
                    || (is_ceiling && score <= alpha)
                    || (is_floor && is_ceiling)
                {
                    return Some(score);
                }
                (entry.estimate.into(), (entry.best(), entry.cost.into()))
            }
            None => {
                if mine.has(Threats::FOUR_AND_THREE)
                    && let Some(moves) = self.board.win_by_fours(MOST_MOVES)
                {
                    return Some(win_in(moves));
                }
                let estimate = self.evaluator.estimate(&self.board);
                self.table
                    .set(key, Entry::new(estimate, Entry::EXACT, 0, estimate, (0, 0)));
                (estimate, (0, 0))
            }
        };

        let is_sharp = is_main_line || is_win(alpha) || is_loss(beta);
        let lead = if is_sharp { 0 } else { estimate - beta };
        let slope = if lead > 0 {
            REDUCTION_ABOVE
        } else {
            REDUCTION_BELOW
        };
        let shallower = depth - (lead.abs() - MARGIN).max(0) * slope / LOGIT;
        if depth <= 0 || (shallower <= 0 && depth < MOST_REDUCTION) {
            return Some(estimate);
        }
        let reach = shallower.max(depth - MOST_REDUCTION).max(1);

        if self.attacks
            && reach >= ATTACK_DEPTH
            && let Some(moves) = self.attack(reach - ATTACK_DEPTH + 1)?
            && (win_in(moves) >= beta || !is_win(alpha))
        {
            return Some(win_in(moves));
        }
        let danger = self.board.danger(theirs, MOST_MOVES);
        let mut best = Best {
            score: danger.as_ref().map_or(-WIN, |danger| loss_in(danger.moves)),
            choice: (0, 0),
            tried: 0,
        };
        let first = self.stack.len();
        let searched = self.try_moves(&mut best, remembered, danger.as_ref(), [alpha, beta], reach);
        self.stack.truncate(first);
        searched?;
        let bounds = match best.score {
            score if score >= beta => Entry::AT_LEAST,
            score if score > alpha => Entry::EXACT,
            _ => Entry::AT_MOST,
        };
        let choice = if best.choice.0 == 0 {
            remembered
        } else {
            best.choice
        };
        if bounds == Entry::AT_LEAST && best.tried > 1 {
            self.move_history(choice.0, MOST_HISTORY, 2 * depth.min(8 * NAT));
        }
        self.table.set(
            key,
            Entry::new(later(best.score, ply), bounds, depth, estimate, choice),
        );
        Some(best.score)
    }

    #[inline(always)]
    fn try_moves(
        &mut self,
        best: &mut Best,
        remembered: (Point, i32),
        danger: Option<&Danger>,
        window: [i32; 2],
        depth: i32,
    ) -> Option<()> {
        let beta = window[1];
        if best.score < beta && self.board.is_empty(remembered.0) {
            self.try_move(best, remembered, window, depth)?;
        }
        if best.score >= beta {
            return Some(());
        }
        let mut moves = self.moves(danger);
        while let Some((point, surprise)) = moves.next(&mut self.stack) {
            let cost = cost(surprise);
            if cost > depth + OVERDRAFT && !is_loss(best.score) {
                return Some(());
            } else if point != remembered.0 {
                self.try_move(best, (point, cost), window, depth)?;
                if best.score >= beta {
                    return Some(());
                }
            }
        }
        if danger.is_none() && is_loss(best.score) {
            for point in Vec::from_iter(remote_points(&self.board)) {
                self.try_move(best, (point, BEST_COST), window, depth)?;
                if best.score >= beta || !is_loss(best.score) {
                    break;
                }
            }
        }
        Some(())
    }

    #[inline(always)]
    fn try_move(
        &mut self,
        best: &mut Best,
        (point, cost): (Point, i32),
        [alpha, beta]: [i32; 2],
        depth: i32,
    ) -> Option<()> {
        let alpha = alpha.max(best.score);
        let first_cost = match best.tried {
            0 => None,
            _ if is_loss(best.score) => Some(cost.min(ESCAPE_COST)),
            _ => Some(cost),
        };
        let least = cost.min(BEST_COST);
        let score = self.score_in_stages(
            point,
            [alpha, beta],
            first_cost.map(|cost| depth - cost),
            depth - least,
        )?;
        best.tried += 1;
        if score > alpha {
            best.choice = (point, least);
        } else if depth > NAT {
            self.move_history(point, 0, depth.min(8 * NAT));
        }
        best.score = best.score.max(score);
        Some(())
    }

    /// [`score_move`](Self::score_move) at `depth`, unless the move fails to pass alpha at `first`.
    #[inline(always)]
    pub fn score_in_stages(
        &mut self,
        point: Point,
        [alpha, beta]: [i32; 2],
        first: Option<i32>,
        depth: i32,
    ) -> Option<i32> {
        let shallow = first.filter(|&first| first < depth);
        let narrow = first.filter(|_| beta > alpha + 1).map(|_| depth);
        for depth in shallow.into_iter().chain(narrow) {
            let score = self.score_move(point, alpha, alpha + 1, depth)?;
            if score <= alpha || (is_win(score) && score >= beta) {
                return Some(score);
            }
        }
        self.score_move(point, alpha, beta, depth)
    }

    /// Moves the history of `point` towards `target`, by a share that grows with `weight`.
    #[inline(always)]
    fn move_history(&mut self, point: Point, target: i32, weight: i32) {
        let history = &mut self.history[self.board.to_move % 2][point % POINTS];
        *history += ((target - i32::from(*history)) * weight / (32 * NAT)) as i16;
    }
}

impl Drop for Search<'_> {
    fn drop(&mut self) {
        self.budget.spend(self.nodes);
    }
}
