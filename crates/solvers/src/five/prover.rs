//! Whether a side wins within so many moves, for sure either way. The network only orders moves.

use super::board::Point;
use super::lines::Threats;
use super::moves::remote_points;
use super::search::Search;
use super::table::Entry;
use super::threats::Danger;

/// A stone in line with no other counts only in a win of so many moves.
const MOVES_FOR_A_LONE_STONE: i32 = 5;

impl Search<'_> {
    /// Whether the side to move wins within `moves`. `None` if the budget ends.
    pub fn wins_within(&mut self, moves: i32) -> Option<bool> {
        self.count_node()?;
        let (attacker, [mine, theirs]) = (self.board.to_move, self.board.threats());
        if mine.has(Threats::FIVE) || moves <= 1 {
            return Some(mine.has(Threats::FIVE) && moves >= 1);
        } else if theirs.has(Threats::FIVE) {
            let block = self.board.next_with(attacker ^ 1, Threats::FIVE, 0)?;
            return self.after(block, |search| search.loses_within(moves - 1));
        } else if mine.has(Threats::DOUBLE_FOUR) || moves == 2 {
            return Some(mine.has(Threats::DOUBLE_FOUR));
        }

        let key = self.board.key ^ (moves as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        if let Some(entry) = self.table.get(key) {
            return Some(entry.score == 1);
        }
        let wins_by = |search: &mut Self, point: Point| {
            search.after(point, |search| search.loses_within(moves - 1))
        };
        let wins = if moves == 3 {
            // Only a three or a four can lead to a double four on the next move.
            let mut wins = false;
            for point in self.board.span() {
                wins = wins
                    || (self.board.tally(point, attacker).makes_three() && wins_by(self, point)?);
            }
            wins
        } else if self.board.win_by_fours(moves).is_some() {
            true
        } else {
            let danger = self.board.danger(theirs, 2);
            self.any_move(danger.as_ref(), moves >= MOVES_FOR_A_LONE_STONE, wins_by)?
        };
        let depth = 16 * moves * moves;
        (self.table).set(key, Entry::new(wins.into(), Entry::EXACT, depth, 0, (0, 0)));
        Some(wins)
    }

    /// Whether the other side wins within `moves`. `None` if the budget ends.
    pub fn loses_within(&mut self, moves: i32) -> Option<bool> {
        self.count_node()?;
        let (attacker, [mine, theirs]) = (self.board.to_move ^ 1, self.board.threats());
        if mine.has(Threats::FIVE) || moves < 1 || self.board.empty == 0 {
            return Some(false);
        } else if theirs.has(Threats::FIVE) {
            let block = self.board.next_with(attacker, Threats::FIVE, 0)?;
            return self.after(block, |search| search.wins_within(moves));
        } else if mine.has(Threats::DOUBLE_FOUR) || moves == 1 {
            return Some(false);
        }
        let danger = self.board.danger(theirs, moves);
        if danger.is_none() && moves == 2 {
            return Some(false);
        }
        let holds = |search: &mut Self, point: Point| {
            Some(!search.after(point, |search| search.wins_within(moves))?)
        };
        Some(!self.any_move(danger.as_ref(), true, holds)?)
    }

    /// Tries the moves that meet `danger`, the likeliest first.
    fn any_move(
        &mut self,
        danger: Option<&Danger>,
        tries_remote: bool,
        succeeds: impl Fn(&mut Self, Point) -> Option<bool>,
    ) -> Option<bool> {
        let first = self.stack.len();
        let (mut moves, mut found) = (self.moves(danger), Some(false));
        while found == Some(false)
            && let Some((point, _)) = moves.next(&mut self.stack)
        {
            found = succeeds(self, point);
        }
        self.stack.truncate(first);
        if found == Some(false) && danger.is_none() && tries_remote {
            for point in Vec::from_iter(remote_points(&self.board)) {
                if succeeds(self, point)? {
                    return Some(true);
                }
            }
        }
        found
    }
}
