//! The questions that a search answers with proofs.

use inarow_engine::Position;

use super::alpha_beta::{Search, WIN, is_decided};
use super::board::Board;
use super::root::Candidate;
use super::two_moves::has_near_shapes;
use crate::{Distance, Value};

impl<const WORDS: usize> Search<'_, WORDS> {
    /// Searches one candidate from `parent` to `plies` (2 or more), counting its own turn.
    pub fn deepen(
        &mut self,
        parent: &Position,
        candidate: &mut Candidate<WORDS>,
        plies: u16,
    ) -> Option<()> {
        let (parent, estimated_leaves) = (Board::of(parent), self.estimated_leaves);
        let score = self.score_move(parent, candidate.board, plies, -WIN, WIN)?;
        let exhaustive = estimated_leaves == self.estimated_leaves;
        candidate.value = if exhaustive && score == 0 {
            Value::Draw
        } else if is_decided(score) {
            let searched = match (exhaustive, self.width) {
                (true, _) => u16::MAX,
                (false, usize::MAX) => plies,
                // A narrow search may have passed over a quicker way.
                (false, _) => 0,
            };
            self.decided_value(parent, score, searched)
        } else {
            // Whoever moved last looks better than they are, so two depths are averaged.
            self.rules.estimate((score + candidate.score) / 2)
        };
        candidate.score = score;
        Some(())
    }

    /// Whether the side to move in an unfinished game can force a win within `turns` of its own.
    pub fn wins_within(&mut self, position: &Position, turns: u8) -> Option<bool> {
        let board = Board::of(position);
        let at_once = self.rules.wins_at_once(board);
        if at_once || turns + u8::from(board.moves_again && turns == 1) <= 1 {
            return Some(at_once && turns > 0);
        } else if !self.has_stones_to_win(board, true, turns) {
            return Some(false);
        }
        let plies = 2 * u16::from(turns) - 1;
        let needed = WIN - self.rules.turn_number(board) - i32::from(plies);
        let depth = (plies - self.plies_seen_beyond()).max(1);
        Some(self.score(board, depth, needed - 1, needed)? >= needed)
    }

    /// Whether the other side can.
    pub fn loses_within(&mut self, position: &Position, turns: u8) -> Option<bool> {
        let board = Board::of(position);
        if turns == 0
            || self.rules.wins_at_once(board)
            || !self.has_stones_to_win(board, false, turns)
        {
            return Some(false);
        }
        let plies = 2 * u16::from(turns);
        let lost = self.rules.turn_number(board) + i32::from(plies) - WIN;
        Some(self.score(board, plies - self.plies_seen_beyond(), lost, lost + 1)? <= lost)
    }

    /// Whether the side whose shape would decide it can have enough stones by then.
    fn has_stones_to_win(&self, board: Board<WORDS>, mover_wins: bool, turns: u8) -> bool {
        let builder = match mover_wins == self.rules.avoids {
            true => board.opposing(),
            false => board.own(),
        };
        builder.len() + usize::from(turns) * self.rules.variant.moves_per_turn()
            >= self.rules.shape_size
    }

    /// A search sees every ending of so many turns past its depth.
    fn plies_seen_beyond(&self) -> u16 {
        let rules = self.rules;
        u16::from(
            !rules.has_two_moves || (has_near_shapes(rules.variant) && rules.gravity.is_none()),
        )
    }

    /// The value of a move from `parent`.
    pub(super) fn decided_value(
        &self,
        parent: Board<WORDS>,
        score: i32,
        plies_searched: u16,
    ) -> Value {
        let plies = WIN - score.abs() - self.rules.turn_number(parent);
        let turns = ((plies + 1) / 2) as u8;
        // The next sooner ending would be two plies nearer.
        let distance =
            if plies - 2 <= i32::from(plies_searched) + i32::from(self.plies_seen_beyond()) {
                Distance::Exactly(turns)
            } else {
                Distance::AtMost(turns)
            };
        if score > 0 {
            Value::Win(distance)
        } else {
            Value::Loss(distance)
        }
    }
}
