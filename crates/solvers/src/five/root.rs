//! The first ply of a search, which goes deeper until its budget ends.

use std::cmp::Reverse;

use inarow_search::remoteness;

use super::board::Point;
use super::evaluator::{MAX_ESTIMATE, NAT};
use super::lines::Threats;
use super::moves::remote_points;
use super::search::{BEST_COST, OVERDRAFT, Search, WIN, cost, is_loss, is_win};
use super::table::Entry;

/// What each iteration adds to the depth.
const DEPTH_STEP: i32 = 48;
/// The search of threats alone gets about one node in so many.
const NODES_PER_ATTACK_NODE: u64 = 6;
/// For a move that is in line with no stone.
const REMOTE_SURPRISE: i32 = 9 * NAT;

#[derive(Clone, Copy, Debug)]
pub(super) struct RootMove {
    pub point: Point,
    pub surprise: i32,
    /// The first move's is its value, and so is each one's after [`Root::value_all`]. Else a ceiling.
    pub score: i32,
}

pub(super) struct Root {
    /// The best first. Never empty.
    pub moves: Vec<RootMove>,
    /// The score of every other move, if that is known to be a loss.
    pub others: Option<i32>,
    pub depth: i32,
    attack_depth: i32,
    attack_nodes: u64,
}

impl Root {
    /// The game is not over.
    pub fn new(search: &mut Search) -> Self {
        let board = &mut search.board;
        let (mover, [mine, theirs]) = (board.to_move, board.threats());
        let loss_in = |moves: i32| 2 * moves - WIN;
        let only = |side: usize, score: i32| {
            let points = board.points_with(side, Threats::FIVE);
            Vec::from_iter(points.map(|point| RootMove {
                point,
                surprise: 0,
                score,
            }))
        };
        let (mut moves, mut others) = (Vec::new(), None);
        if mine.has(Threats::FIVE) {
            moves = only(mover, WIN - 1);
        } else if theirs.has(Threats::FIVE) {
            (moves, others) = (only(mover ^ 1, 0), Some(loss_in(1)));
        } else {
            let danger = board.danger(theirs, i32::MAX);
            let score = search.evaluator.estimate(&search.board);
            let mut likely = search.moves(danger.as_ref());
            while let Some((point, surprise)) = likely.next(&mut search.stack) {
                moves.push(RootMove {
                    point,
                    surprise,
                    score,
                });
            }
            search.stack.clear();
            let board = &search.board;
            match danger {
                Some(danger) => others = Some(loss_in(danger.moves)),
                None => {
                    let mut remote = Vec::from_iter(remote_points(board));
                    remote.sort_by_key(|&point| remoteness(board.variant, board.cell(point)));
                    let surprise = if moves.is_empty() {
                        3 * NAT
                    } else {
                        REMOTE_SURPRISE
                    };
                    moves.extend(remote.into_iter().map(|point| RootMove {
                        point,
                        surprise,
                        score,
                    }));
                }
            }
            // The network may find it unlikely, and the search would then stop at a longer win.
            let winning = board.next_with(mover, Threats::DOUBLE_FOUR, 0);
            if let Some(index) = moves.iter().position(|it| Some(it.point) == winning) {
                moves[..=index].rotate_right(1);
                moves[0].score = WIN - 3;
            }
            if moves.is_empty() {
                let point = board.next_with(mover ^ 1, Threats::DOUBLE_FOUR, 0);
                let point = point.expect("only double fours can have no defence");
                moves.push(RootMove {
                    point,
                    surprise: 0,
                    score,
                });
            }
        }
        Self {
            moves,
            others,
            depth: 0,
            attack_depth: 0,
            attack_nodes: 0,
        }
    }

    pub fn best(&self) -> RootMove {
        let best = self.moves[0];
        RootMove {
            score: best.score.max(self.others.unwrap_or(-WIN)),
            ..best
        }
    }

    /// Before the first iteration: forgets all but so many moves.
    pub fn keep_likeliest(&mut self, count: usize) {
        self.moves.truncate(count.max(1));
    }

    /// Whether a deeper search could change the choice.
    pub fn is_open(&self) -> bool {
        let holding = self.moves.iter().filter(|it| !is_loss(it.score));
        self.can_deepen() && !is_win(self.moves[0].score) && holding.count() > 1
    }

    pub fn can_deepen(&self) -> bool {
        self.depth < Entry::MAX_DEPTH && self.moves[0].score < WIN - 1
    }

    /// One iteration. Even when cut short, it leaves the best choice so far in front.
    pub fn deepen(&mut self, search: &mut Search) -> Option<()> {
        self.depth += DEPTH_STEP;
        let was_won = is_win(self.moves[0].score);
        self.look_for_attack(search)?;
        let mut alpha = -WIN;
        for index in 0..self.moves.len() {
            // A quicker win can wait for the next iteration.
            if !was_won && is_win(self.moves[0].score) {
                break;
            }
            let RootMove {
                point,
                surprise,
                score: before,
            } = self.moves[index];
            let is_escape = is_loss(alpha);
            let cost = if is_escape {
                cost(surprise).min(BEST_COST)
            } else {
                cost(surprise)
            };
            if index > 0 && ((is_loss(before) && before <= alpha) || cost > self.depth + OVERDRAFT)
            {
                continue;
            }
            let first = (index > 0).then_some(self.depth - cost);
            let depth = self.depth - cost.min(BEST_COST);
            let searched = search.score_in_stages(point, [alpha, WIN], first, depth);
            let Some(score) = searched else {
                // An untested move is a better bet than one that is known to lose.
                if index > 0 && is_escape && !is_loss(before) {
                    self.moves[..=index].rotate_right(1);
                }
                return None;
            };
            // A proof stands, though the table may have lost it.
            let score = match index {
                0 if is_win(before) => score.max(before),
                _ if is_loss(before) => score.min(before),
                _ => score,
            };
            // A ceiling proves no win.
            self.moves[index].score = if score <= alpha && is_win(score) {
                before.min(MAX_ESTIMATE)
            } else {
                score
            };
            if score > alpha {
                alpha = score;
                self.moves[..=index].rotate_right(1);
            }
        }
        Some(())
    }

    /// Deepens the search of threats until it has had its share of the nodes so far.
    fn look_for_attack(&mut self, search: &mut Search) -> Option<()> {
        let is_free = self.moves.len() > 1 && !search.board.threats()[1].has(Threats::FIVE);
        while search.attacks
            && is_free
            && !is_win(self.moves[0].score)
            && self.attack_depth < (2 * self.depth).min(Entry::MAX_DEPTH)
            && self.attack_nodes * NODES_PER_ATTACK_NODE < search.nodes()
        {
            self.attack_depth += DEPTH_STEP;
            let before = search.nodes();
            let found = search.winning_attack(self.attack_depth)?;
            self.attack_nodes += search.nodes() - before;
            if let Some((point, moves)) = found
                && let Some(index) = self.moves.iter().position(|it| it.point == point)
            {
                self.moves[..=index].rotate_right(1);
                self.moves[0].score = WIN + 1 - 2 * moves;
            }
        }
        Some(())
    }

    /// Gives each move but the first a value of its own, from a search as deep as it is likely.
    pub fn value_all(&mut self, search: &mut Search) -> Option<()> {
        let best = self.moves[0].score;
        for each in &mut self.moves[1..] {
            if !is_loss(each.score) && !is_win(each.score) {
                let depth = self.depth - cost(each.surprise).min(self.depth / 2 + NAT);
                let score = search.score_move(each.point, -WIN, WIN, depth)?;
                // A shallower search is no reason to prefer it, unless it has a proof.
                each.score = if is_win(score) || is_loss(best) {
                    score
                } else {
                    score.min(best)
                };
            }
        }
        self.moves.sort_by_key(|each| Reverse(each.score));
        Some(())
    }
}
