//! What is known of each legal move of a position.

use std::time::Duration;

use inarow_engine::Move;

use crate::Value;

/// The values of a position's moves, as far as a search has come.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Analysis {
    /// Every legal move, in the order of `Position::legal_moves`, with its value for the mover.
    /// A finished game has none.
    pub moves: Vec<(Move, Value)>,
    /// How many plies deep every move has been searched, at least.
    pub depth: u32,
    pub nodes: u64,
    pub elapsed: Duration,
}

impl Analysis {
    /// The first of the best moves.
    pub fn best(&self) -> Option<(Move, Value)> {
        self.moves
            .iter()
            .rev()
            .copied()
            .max_by_key(|&(_, value)| value)
    }

    pub fn value_of(&self, mv: Move) -> Option<Value> {
        let found = self.moves.iter().find(|(known, _)| *known == mv);
        found.map(|&(_, value)| value)
    }

    /// 1, 0 or -1 if the position is proved won, drawn or lost for the side to move.
    pub fn result(&self) -> Option<i8> {
        let result = self.best()?.1.result()?;
        (result == 1 || self.moves.iter().all(|(_, value)| value.is_proved())).then_some(result)
    }

    /// Whether more search could change nothing.
    pub fn is_final(&self) -> bool {
        self.moves.iter().all(|(_, value)| value.is_final())
    }

    /// Takes in `value` unless more is known already, and says whether that changed anything.
    pub(crate) fn learn(&mut self, mv: Move, value: Value) -> bool {
        let Some((_, known)) = self.moves.iter_mut().find(|(known, _)| *known == mv) else {
            return false;
        };
        let is_news = match (*known, value) {
            (Value::Estimate(_), _) => *known != value,
            (Value::Win(old), Value::Win(new)) | (Value::Loss(old), Value::Loss(new)) => {
                !old.is_exact() && (new.is_exact() || new.moves() < old.moves())
            }
            _ => false,
        };
        if is_news {
            *known = value;
        }
        is_news
    }
}
