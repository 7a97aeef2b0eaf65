//! One legal move, and what has been found out about it.

use inarow_engine::{Move, Position, Status};
use inarow_search::{Distance, Value};

use super::board::{self, Board};
use super::rotations::index_after;
use super::search::longest_win;

/// The lookahead's score at which an estimate is half way to decided.
const HALF_DECIDED: f32 = 0.5;

/// Whose win is in question.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Winner {
    Mover,
    Opponent,
}

/// What is proved about one side's forced win after a move, in that side's moves from the root.
#[derive(Clone, Copy, Debug)]
pub(super) struct Bounds {
    /// There is no win within this many moves.
    pub none_within: u32,
    /// There is a win within this many.
    pub within: Option<u32>,
    /// The board has no room for a longer win.
    pub longest: u32,
}

impl Bounds {
    pub fn is_ruled_out(&self) -> bool {
        self.none_within >= self.longest
    }

    /// Whether a search to `moves` could tell more.
    pub fn is_open_at(&self, moves: u32) -> bool {
        self.none_within < moves.min(self.longest)
            && self.within.is_none_or(|within| within > moves)
    }

    fn distance(&self) -> Option<Distance> {
        self.within
            .map(|moves| match self.none_within + 1 == moves {
                true => Distance::Exactly(moves as u8),
                false => Distance::AtMost(moves as u8),
            })
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Candidate {
    pub mv: Move,
    pub after: Position,
    pub cell: usize,
    pub rotation: u8,
    pub win: Bounds,
    pub loss: Bounds,
    pub score: f32,
}

impl Candidate {
    pub fn new(position: &Position, mv: Move) -> Self {
        let after = position.after(mv);
        let board = Board::new(&after);
        let bounds = |is_winner: bool, none_within, longest| match after.status() {
            Status::Ongoing => Bounds {
                none_within,
                within: None,
                longest,
            },
            _ => Bounds {
                none_within: 0,
                within: is_winner.then_some(1),
                longest: is_winner.into(),
            },
        };
        let wins = |side| after.status().winner() == Some(side);
        Self {
            mv,
            after,
            cell: board::cell_bit(mv.cell()),
            rotation: mv.turn().map_or(0, index_after),
            win: bounds(wins(position.to_move()), 1, 1 + longest_win(board, false)),
            loss: bounds(wins(after.to_move()), 0, longest_win(board, true)),
            score: 0.0,
        }
    }

    pub fn value(&self) -> Value {
        if let Some(distance) = self.win.distance() {
            Value::Win(distance)
        } else if let Some(distance) = self.loss.distance() {
            Value::Loss(distance)
        } else if self.win.is_ruled_out() && self.loss.is_ruled_out() {
            Value::Draw
        } else {
            Value::Estimate(self.estimate())
        }
    }

    pub fn estimate(&self) -> i16 {
        // A move that cannot win is no better than even, and one that cannot lose no worse.
        let most = if self.win.is_ruled_out() { 0.0 } else { 1.0 };
        let least = if self.loss.is_ruled_out() { 0.0 } else { -1.0 };
        let share = (self.score / (self.score.abs() + HALF_DECIDED)).clamp(least, most);
        (share * f32::from(Value::MAX_ESTIMATE)) as i16
    }

    /// Sets the score for a `share` from -1 to 1, in which `halfway` is half way to decided.
    pub fn set_share(&mut self, share: f32, halfway: f32) {
        let share = 0.999 * share.clamp(-1.0, 1.0);
        self.score = HALF_DECIDED * share / (1.0 - share.abs()) * (1.0 - halfway) / halfway;
    }

    pub fn bounds(&mut self, winner: Winner) -> &mut Bounds {
        match winner {
            Winner::Mover => &mut self.win,
            Winner::Opponent => &mut self.loss,
        }
    }

    /// Notes that `winner` wins within `moves`.
    pub fn note_win(&mut self, winner: Winner, moves: u32) {
        let (won, lost) = match winner {
            Winner::Mover => (&mut self.win, &mut self.loss),
            Winner::Opponent => (&mut self.loss, &mut self.win),
        };
        won.within = Some(moves.min(won.within.unwrap_or(won.longest)));
        lost.none_within = lost.longest;
    }
}
