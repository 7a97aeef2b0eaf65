//! Wins in which every move threatens a win by fours. It weighs no position, so it finds the
//! sacrifices that the main search passes over. Its wins are proofs.

use super::board::{Board, Point};
use super::lines::Threats;
use super::search::{MOST_MOVES, Search};
use super::table::Entry;

// Depths are as in the main search, but a move's surprise is among the threats alone.
const BASE_COST: i32 = 16;
/// The most that surprise takes for a four, an open three and any other three.
const FOUR_COST: i32 = 96;
const OPEN_THREE_COST: i32 = 256;
const THREE_COST: i32 = 400;
const OVERDRAFT: i32 = 32;

/// Keeps its entries apart from those of the other searches.
const SALT: u64 = 0xd6e8_feb8_6659_fd93;

impl Search<'_> {
    /// The first move of a win, and how many it takes, where neither side has a five to make.
    /// The outer `None` is for the budget's end.
    pub fn winning_attack(&mut self, depth: i32) -> Option<Option<(Point, i32)>> {
        let (attacker, [_, theirs]) = (self.board.to_move, self.board.threats());
        let (danger, first) = (self.board.danger(theirs, MOST_MOVES), self.stack.len());
        let is_threat = |board: &Board, point| board.tally(point, attacker).makes_three();
        let (mut moves, mut found) = (self.moves_where(danger.as_ref(), is_threat), Some(None));
        while found == Some(None)
            && let Some((point, surprise)) = moves.next(&mut self.stack)
        {
            let tally = self.board.tally(point, attacker);
            let most = match tally.finishes() {
                1.. => FOUR_COST,
                0 if tally.makes_open_three() => OPEN_THREE_COST,
                0 => THREE_COST,
            };
            let cost = BASE_COST + surprise.min(most);
            if cost <= depth + OVERDRAFT {
                let rest = self.after(point, |search| search.defend(depth - cost));
                found = rest.map(|rest| rest.map(|moves| (point, moves + 1)));
            }
        }
        self.stack.truncate(first);
        found
    }

    /// How many moves the side to move needs.
    pub fn attack(&mut self, depth: i32) -> Option<Option<i32>> {
        self.count_node()?;
        let (defender, [mine, theirs]) = (self.board.to_move ^ 1, self.board.threats());
        if mine.has(Threats::FIVE) {
            return Some(Some(1));
        } else if theirs.has(Threats::FIVE) {
            let block = self.board.next_with(defender, Threats::FIVE, 0)?;
            return Some(
                self.after(block, |search| search.defend(depth))?
                    .map(|moves| moves + 1),
            );
        } else if mine.has(Threats::DOUBLE_FOUR) {
            return Some(Some(2));
        }
        let key = self.board.key ^ SALT;
        let by_fours = match self.table.get(key) {
            Some(entry) if entry.score > 0 => return Some(Some(entry.score.into())),
            Some(entry) if entry.depth() >= depth => return Some(None),
            None if mine.has(Threats::FOUR_AND_THREE) => self.board.win_by_fours(MOST_MOVES),
            _ => None,
        };
        if by_fours.is_some() || depth <= 0 {
            return Some(by_fours);
        }
        let moves = self.winning_attack(depth)?.map(|(_, moves)| moves);
        let entry = Entry::new(moves.unwrap_or(0), Entry::EXACT, depth, 0, (0, 0));
        self.table.set(key, entry);
        Some(moves)
    }

    /// How many moves the attacker needs against the best defence.
    fn defend(&mut self, depth: i32) -> Option<Option<i32>> {
        self.count_node()?;
        let (attacker, [mine, theirs]) = (self.board.to_move ^ 1, self.board.threats());
        let after = |search: &mut Self, point| search.after(point, |search| search.attack(depth));
        if mine.has(Threats::FIVE) {
            return Some(None);
        } else if theirs.has(Threats::FIVE) {
            return after(self, self.board.next_with(attacker, Threats::FIVE, 0)?);
        } else if mine.has(Threats::DOUBLE_FOUR) {
            return Some(None);
        }
        let Some(danger) = self.board.danger(theirs, MOST_MOVES) else {
            return Some(None);
        };
        let first = self.stack.len();
        let (mut moves, mut longest) = (self.moves(Some(&danger)), Some(Some(danger.moves)));
        while let Some(Some(so_far)) = longest
            && let Some((point, _)) = moves.next(&mut self.stack)
        {
            longest = after(self, point).map(|found| found.map(|moves| moves.max(so_far)));
        }
        self.stack.truncate(first);
        longest
    }
}
