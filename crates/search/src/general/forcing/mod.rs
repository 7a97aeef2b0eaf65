//! Wins in which the defender never has a free move, in any game where a stone goes on any cell and
//! a shape wins. Every answer is tried, so they are proofs. Each turn builds on the last, so a few
//! are missed.

mod counts;
#[cfg(test)]
mod tests;
mod threats;

use std::cmp::Reverse;
use std::ops::Range;

use inarow_engine::{Move, Position};

use super::board::Board;
use super::rules::Rules;
use crate::{Budget, Distance, Value};
use counts::Counts;
use threats::{Stones, Threats};

/// No search looks for a longer win.
const MOST_TURNS: u8 = 20;
/// From a position that is to be played, it tries up to so many of the attacker's turns.
const TRIES_TO_PLAY: u32 = 20_000;
const FIRST_TRIES: u32 = 250;

/// A forcing turn, with its answers as places in [`Forcing::answers`].
struct Attack {
    stones: Stones,
    answers: Range<usize>,
    promise: u32,
}

pub(crate) struct Forcing<const WORDS: usize> {
    moves_per_turn: u8,
    counts: Counts<WORDS>,
    threats: Threats,
    attacker: usize,
    /// The attacker's places that have come within two turns of a shape, and the defender's within one.
    near: [Vec<usize>; 2],
    /// Of every position on the line.
    attacks: Vec<Attack>,
    answers: Vec<Stones>,
    tries_left: u32,
}

impl<const WORDS: usize> Forcing<WORDS> {
    /// `None` for a game that it does not serve.
    pub fn new(rules: &Rules<WORDS>) -> Option<Self> {
        (rules.only_shapes_count && !rules.avoids).then(|| Self {
            moves_per_turn: rules.variant.moves_per_turn() as u8,
            counts: Counts::new(rules.variant),
            threats: Threats::new(rules.variant.cell_count(), rules.has_two_moves),
            attacker: 0,
            near: [Vec::new(), Vec::new()],
            attacks: Vec::new(),
            answers: Vec::new(),
            tries_left: 0,
        })
    }

    /// The first turn and the length of a win for the side to move, within `turns` and `tries`.
    pub fn win(
        &mut self,
        rules: &Rules<WORDS>,
        board: Board<WORDS>,
        turns: u8,
        tries: u32,
    ) -> Option<(Stones, u8)> {
        // Each side keeps its counts, so that a near position costs little.
        self.attacker = rules.turn_number(board) as usize % 2;
        let mut stones = [board.mine, board.theirs];
        stones.rotate_left(self.attacker);
        self.counts.set(stones);
        self.tries_left = tries;
        let moves = 1 + u8::from(board.moves_again);
        self.near.iter_mut().for_each(Vec::clear);
        let ([attack, defence], turn) = (&mut self.near, self.moves_per_turn);
        self.counts.find(self.attacker, 2 * turn, attack);
        self.counts.find(self.attacker ^ 1, turn, defence);
        self.attack(moves, turns.min(MOST_TURNS), None)
    }

    /// The quickest that it finds within `turns` and the budget.
    pub fn winning_move(
        &mut self,
        rules: &Rules<WORDS>,
        position: &Position,
        mut turns: u8,
        budget: &Budget,
    ) -> Option<(Move, Value)> {
        let (mut found, mut tries) = (None, FIRST_TRIES);
        while turns > 0 && tries <= TRIES_TO_PLAY {
            let win = self.win(rules, Board::of(position), turns, tries);
            let goes_on = budget.spend((tries - self.tries_left).into());
            match win {
                Some((_, length)) => (found, turns) = (win, length - 1),
                None if self.tries_left == 0 && goes_on => tries *= 3,
                None => break,
            }
        }
        let ([cell, _], turns) = found?;
        let distance = match turns {
            1 => Distance::Exactly(1),
            _ => Distance::AtMost(turns),
        };
        Some((Move::new(cell, None), Value::Win(distance)))
    }

    /// `last` is the attacker's last turn, if the next is to build on it.
    fn attack(&mut self, moves: u8, turns: u8, last: Option<Stones>) -> Option<(Stones, u8)> {
        let (attacker, counts) = (self.attacker, &self.counts);
        let nearest = (self.near[0].iter()).min_by_key(|&&place| counts.lacking(attacker, place));
        let nearest = *nearest?;
        if counts.lacking(attacker, nearest) <= moves {
            return Some(([counts.gaps(attacker, nearest).next()?; 2], 1));
        } else if turns < 2 {
            return None;
        }
        let (first, first_answer) = (self.attacks.len(), self.answers.len());
        self.add_attacks(moves, last);
        self.attacks[first..]
            .sort_unstable_by_key(|it| (!it.answers.is_empty(), Reverse(it.promise)));
        let mut found = None;
        for index in first..self.attacks.len() {
            if self.attacks[index].answers.is_empty() {
                found = Some((self.attacks[index].stones, 2));
            } else if turns > 2 && self.tries_left > 0 {
                self.tries_left -= 1;
                let turns = self.try_attack(index, turns - 1);
                found = turns.map(|turns| (self.attacks[index].stones, turns + 1));
            }
            if found.is_some() {
                break;
            }
        }
        self.attacks.truncate(first);
        self.answers.truncate(first_answer);
        found
    }

    /// Those that also block all the defender's threats.
    fn add_attacks(&mut self, moves: u8, last: Option<Stones>) {
        let (attacker, defender, counts) = (self.attacker, self.attacker ^ 1, &self.counts);
        let is_danger = |&&place: &&usize| counts.lacking(defender, place) <= self.moves_per_turn;
        let dangers = self.near[1].iter().filter(is_danger);
        let mut blocks = Vec::from_iter(dangers.clone().flat_map(|&it| counts.gaps(defender, it)));
        blocks.sort_unstable();
        blocks.dedup();
        let last = last.filter(|_| blocks.is_empty());

        self.threats.clear();
        // The latest go first, since only so many are kept.
        for &place in self.near[0].iter().rev() {
            if counts.lacking(attacker, place) <= self.moves_per_turn + moves {
                let is_fresh =
                    last.is_none_or(|last| last.iter().any(|&it| counts.holds(place, it)));
                self.threats.add(counts.gaps(attacker, place), is_fresh);
            }
        }
        self.threats.for_turns(moves, &blocks, |stones| {
            let is_blocked = |&place: &usize| stones.iter().any(|&it| counts.holds(place, it));
            let first = self.answers.len();
            if dangers.clone().all(is_blocked)
                && self.threats.add_answers(stones, &mut self.answers)
            {
                self.attacks.push(Attack {
                    stones,
                    answers: first..self.answers.len(),
                    promise: stones.iter().map(|&it| counts.promise(attacker, it)).sum(),
                });
            }
        });
    }

    /// How many more turns it needs after the best answer.
    fn try_attack(&mut self, index: usize, turns: u8) -> Option<u8> {
        let (stones, mut answers) = (
            self.attacks[index].stones,
            self.attacks[index].answers.clone(),
        );
        // A search that begins in mid-turn does not know the turn's first stone.
        let last = (self.moves_per_turn == 1 || stones[0] != stones[1]).then_some(stones);
        self.after(0, stones, |search| {
            answers.try_fold(0, |longest, answer| {
                let moves = search.moves_per_turn;
                let attack = |search: &mut Self| search.attack(moves, turns, last);
                Some(
                    search
                        .after(1, search.answers[answer], attack)?
                        .1
                        .max(longest),
                )
            })
        })
    }

    /// `role` is 0 for the attacker, and 1 for the defender.
    fn after<T>(&mut self, role: usize, stones: Stones, work: impl FnOnce(&mut Self) -> T) -> T {
        let (side, known) = (self.attacker ^ role, self.near[role].len());
        let cells = &stones[usize::from(stones[0] == stones[1])..];
        let nearness = [2, 1][role] * self.moves_per_turn;
        for &cell in cells {
            self.counts.add(side, cell, |place, lacking| {
                if lacking == nearness {
                    self.near[role].push(place);
                }
            });
        }
        let found = work(self);
        (cells.iter()).for_each(|&cell| self.counts.remove(side, cell));
        self.near[role].truncate(known);
        found
    }
}
