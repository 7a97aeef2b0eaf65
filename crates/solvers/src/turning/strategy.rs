//! A forced win written out move by move, for `inarow-checker` to verify.

use std::collections::HashSet;
use std::fmt;

use inarow_engine::{Move, Position};
use inarow_search::Budget;
use inarow_search::bitset::members;

use super::Solver;
use super::board::Board;
use super::prover::Question;
use super::rotations::Rotations;
use super::vector::Vector;

/// About how many times larger a strategy is for a win that takes one move more.
const GROWTH: u64 = 20;
/// From this far, many moves seem alike in size, and the one with the best estimate is taken.
const ORDER_BY_ESTIMATE_FROM: u8 = 4;

/// The winner's move in each position that it can meet, unless it can win at once there.
///
/// It displays as the strategy file.
pub struct Strategy {
    start: Position,
    within: u8,
    moves: Vec<(Position, Move)>,
}

impl fmt::Display for Strategy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            start,
            within,
            moves,
        } = self;
        let variant = start.variant();
        writeln!(
            f,
            "strategy 1\ngame {variant}\nstart {start}\nwithin {within}"
        )?;
        moves
            .iter()
            .try_for_each(|&(position, mv)| writeln!(f, "{position} {}", variant.write_move(mv)))
    }
}

impl Solver {
    /// The fastest win of the side to move, if it has one within `most` of its own moves.
    pub fn strategy(&mut self, start: &Position, most: u8) -> Option<Strategy> {
        let mut writer = Writer {
            solver: self,
            budget: Budget::unlimited(),
            moves: Vec::new(),
            listed: HashSet::new(),
            answered: HashSet::new(),
        };
        let within = writer
            .solver
            .distance(start, true, most, &writer.budget)
            .filter(|_| !start.status().is_over())?;
        writer.add(start, within)?;
        Some(Strategy {
            start: *start,
            within,
            moves: writer.moves,
        })
    }
}

struct Writer<'a> {
    solver: &'a mut Solver,
    budget: Budget,
    moves: Vec<(Position, Move)>,
    listed: HashSet<Position>,
    /// The positions after a listed move.
    answered: HashSet<Position>,
}

impl Writer<'_> {
    /// Lists the move that wins in `distance`, and what follows it.
    fn add(&mut self, position: &Position, distance: u8) -> Option<()> {
        if distance == 1 {
            return Some(());
        }
        let mv = self.winning_move(position, distance)?;
        self.moves.push((*position, mv));
        self.listed.insert(*position);
        let next = position.after(mv);
        if self.answered.insert(next) && distance > 2 {
            for reply in next.legal_moves() {
                let answered = next.after(reply);
                if !answered.status().is_over() && !self.listed.contains(&answered) {
                    let rest = self
                        .solver
                        .distance(&answered, true, distance - 1, &self.budget)?;
                    self.add(&answered, rest)?;
                }
            }
        }
        Some(())
    }

    /// Of the fastest wins, the one that seems to add least to the strategy.
    fn winning_move(&self, position: &Position, distance: u8) -> Option<Move> {
        let mut winning = Vec::new();
        for mv in self.solver.winning_moves(position, distance, &self.budget) {
            if self.answered.contains(&position.after(mv)) {
                return Some(mv);
            }
            winning.push(mv);
        }
        if distance >= ORDER_BY_ESTIMATE_FROM {
            // To the network all wins look alike, and the lookahead prefers the plainer ones.
            let mut root = self.solver.root(position).without_network();
            root.estimate(2, &self.budget);
            let ranked = root
                .ranking()
                .into_iter()
                .map(|index| root.candidates[index].mv);
            winning = ranked.filter(|mv| winning.contains(mv)).collect();
        }
        winning
            .into_iter()
            .min_by_key(|&mv| self.size_after(&position.after(mv), distance - 1))
    }

    /// Roughly how many positions follow `next`, where the side to move loses within `distance`.
    fn size_after(&self, next: &Position, distance: u8) -> u64 {
        let board = Board::new(next);
        let mut size = 0;
        for cell in members(board.empty()) {
            let mut wanted = Rotations::unturned().neighbours();
            for moves in 1..u32::from(distance) {
                let question = Question {
                    wanted,
                    ..Question::new(board.after(cell), true, moves)
                };
                wanted = self.solver.prover.ask(question, &self.budget).does_not;
                size = (u64::from(wanted.len()).saturating_mul(GROWTH.saturating_pow(moves - 1)))
                    .saturating_add(size);
            }
        }
        size
    }
}
