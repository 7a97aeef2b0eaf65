//! Games of the engine against itself, from random openings that are about even.

use fastrand::Rng;
use inarow_search::threads::Team;
use inarow_search::{Budget, Limits};

use super::super::board::{Board, Point};
use super::super::evaluator::{LOGIT, NAT, Weights};
use super::super::lines::Threats;
use super::super::root::Root;
use super::super::search::{Search, is_loss, is_win};
use super::super::table::Table;
use super::sample::{Rules, Sample};

/// How much of a position's target comes from the next one's, and not from its own search.
const LOOK_AHEAD: f32 = 0.8;
/// The chance of also searching a move that is not played, as a search's leaves mostly are.
const ASIDES: f32 = 0.25;
/// A game is called a draw once this share of the board is taken.
const FULL: f32 = 0.6;

pub(super) struct SelfPlay<'a> {
    /// For freestyle, and for the exact rule.
    pub weights: &'a [Weights; 2],
    pub table: &'a mut Table,
    pub nodes: u64,
    pub rng: &'a mut Rng,
}

impl SelfPlay<'_> {
    pub fn play(&mut self, samples: &mut Vec<Sample>) {
        let rules = Rules {
            side: match self.rng.u8(..20) {
                0 => self.rng.u8(9..20),
                1..4 => 20,
                _ => 15,
            },
            is_exact: self.rng.u8(..5) == 0,
        };
        self.table.clear_for(16 * self.nodes);
        let (mut board, mut moves) = self.opening(rules);
        let mut line: Vec<(Option<Sample>, f32)> = Vec::new();
        let mut last = 0.5;
        while (moves.len() as f32) < FULL * f32::from(rules.side).powi(2) {
            let root = self.search(&board, self.nodes);
            let best = root.best();
            line.push((sample(&mut board, rules, &moves, &root), chance(best.score)));
            if is_win(best.score) || is_loss(best.score) {
                last = 1.0 - chance(best.score);
                break;
            }
            if self.rng.f32() < ASIDES && root.moves.len() > 1 {
                let aside = self.draw(&root);
                let (mut board, moves) =
                    (after(&board, aside), [&moves[..], &[aside as u16]].concat());
                let root = self.search(&board, self.nodes);
                samples.extend(sample(&mut board, rules, &moves, &root));
            }
            board = after(&board, best.point);
            moves.push(best.point as u16);
        }
        for (sample, own) in line.into_iter().rev() {
            last = LOOK_AHEAD * (1.0 - last) + (1.0 - LOOK_AHEAD) * own;
            samples.extend(sample.map(|sample| Sample {
                target: last,
                ..sample
            }));
        }
    }

    /// A few stones near each other, anywhere. The more even they are, the likelier they are kept.
    fn opening(&mut self, rules: Rules) -> (Box<Board>, Vec<u16>) {
        let (empty, side) = (rules.empty_board(), usize::from(rules.side));
        let count = self.rng.usize(1..=9);
        loop {
            let span = self.rng.usize(3..=8);
            let corner = [(); 2].map(|()| self.rng.usize(..=side - span));
            let (mut board, mut moves) = (empty.clone(), Vec::new());
            while moves.len() < count && board.threats() == [Threats(0); 2] {
                let [row, column] = corner.map(|first| first + self.rng.usize(..span));
                let point =
                    board.point(board.variant.cell(row, column).expect("it is on the board"));
                if board.is_empty(point) {
                    board = after(&board, point);
                    moves.push(point as u16);
                }
            }
            let lead = self.search(&board, self.nodes / 20).best().score.abs();
            if self.rng.f32() < (-1.5 * lead as f32 / LOGIT as f32).exp() + 0.02 {
                return (board, moves);
            }
        }
    }

    fn search(&mut self, board: &Board, nodes: u64) -> Root {
        let (budget, team) = (Budget::within(Limits::nodes(nodes)), Team::new(1));
        self.table.go_on_for(nodes);
        let weights = &self.weights[usize::from(board.lines.is_exact)];
        let mut search = Search::new(Box::new(board.clone()), weights, self.table, &budget, &team);
        let mut root = Root::new(&mut search);
        while root.deepen(&mut search).is_some() && root.can_deepen() {
            let score = root.best().score;
            if is_win(score) || is_loss(score) || (root.moves.len() == 1 && budget.nodes() > 0) {
                break;
            }
        }
        root
    }

    /// A move other than the best, by its prior, softened.
    fn draw(&mut self, root: &Root) -> Point {
        let noisy = root.moves[1..].iter().map(|each| {
            let gumbel = -(-self.rng.f32().max(1e-9).ln()).ln();
            (
                each.surprise - (1.5 * gumbel * NAT as f32) as i32,
                each.point,
            )
        });
        noisy.min().expect("there is another move").1
    }
}

/// A search counts its plies from a board that has no moves to take back.
fn after(board: &Board, point: Point) -> Box<Board> {
    let mut next = Box::new(board.clone());
    next.play(point);
    next.forget_moves();
    next
}

fn chance(score: i32) -> f32 {
    1.0 / (1.0 + (-score as f32 / LOGIT as f32).exp())
}

/// `None` for a position that a search would not give to the network.
fn sample(board: &mut Board, rules: Rules, moves: &[u16], root: &Root) -> Option<Sample> {
    let is_forced = board.threats().iter().any(|each| each.has(Threats::FIVE));
    let best = root.best();
    (!is_forced && board.win_by_fours(i32::MAX).is_none()).then(|| Sample {
        rules,
        moves: moves.into(),
        best: if is_loss(best.score) {
            0
        } else {
            best.point as u16
        },
        target: chance(best.score),
    })
}
