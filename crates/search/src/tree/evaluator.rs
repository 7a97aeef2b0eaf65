//! What the tree search asks of a game.

use crate::{Distance, Value};

/// A proved result for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Ending {
    /// 1, 0 or -1.
    pub result: i8,
    /// It comes by the turn of this number. As in [`Distance`], the winner makes the last move.
    pub turn: u16,
}

/// What is known of a state or a move, for the side to move.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Worth {
    /// From -1 to 1.
    Mean(f32),
    Proved(Ending),
}

impl Worth {
    pub fn is_loss(self) -> bool {
        matches!(self, Self::Proved(Ending { result: -1, .. }))
    }

    /// From -1 to 1.
    pub fn score(self) -> f32 {
        match self {
            Self::Mean(mean) => mean,
            Self::Proved(ending) => ending.result.into(),
        }
    }

    /// For the other side.
    pub fn reversed(self) -> Self {
        match self {
            Self::Mean(mean) => Self::Mean(-mean),
            Self::Proved(ending) => Self::Proved(Ending {
                result: -ending.result,
                ..ending
            }),
        }
    }

    /// As the value of a move in the turn of this number.
    pub fn value(self, now: u16) -> Value {
        let Ending { result, turn } = match self {
            Self::Mean(mean) => {
                return Value::Estimate((mean * f32::from(Value::MAX_ESTIMATE)) as i16);
            }
            Self::Proved(ending) => ending,
        };
        let distance = Distance::AtMost(turn.saturating_sub(now).div_ceil(2) as u8);
        match result {
            1 => Value::Win(distance),
            0 => Value::Draw,
            _ => Value::Loss(distance),
        }
    }
}

/// A move, and how good it looks before any search. Only the ratio to another's counts.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Prior {
    pub action: u16,
    pub weight: f32,
}

/// A game's rules, and a way to guess who is ahead. Whatever it calls proved rests on the rules alone.
pub(crate) trait Evaluator {
    type State: Copy;

    /// A move gets a node of its own after this many estimates, which is none if all are alike.
    const ESTIMATES_BEFORE_NODE: u32;

    /// The weight of a move's prior against its results.
    fn exploration(&self) -> f32;

    /// Every move begins as if one visit had given this, where its node's estimate is `estimate`.
    fn first_guess(&self, estimate: f32) -> f32;

    /// How many of a budget's nodes a visit counts as.
    fn visit_cost(&self) -> u64;

    /// What tells `state` from all others, if other lines may lead to it too.
    fn key(&self, state: Self::State) -> Option<[u64; 2]>;

    /// The next state, and whether the same side moves in it.
    fn after(&self, state: Self::State, action: u16) -> (Self::State, bool);

    fn estimate(&mut self, state: Self::State) -> Worth;

    /// A win that the game's own search proves. It begins with either action, of which one at least
    /// is among the state's moves.
    fn find_win(&mut self, _: Self::State) -> Option<([u16; 2], Ending)> {
        None
    }

    /// Like [`estimate`](Self::estimate), and unless it is proved, adds one move at least. No other move is better.
    fn expand(&mut self, state: Self::State, moves: &mut Vec<Prior>) -> Worth;
}
