//! What searches have proved, kept for the searches that follow.

use std::collections::HashMap;
use std::mem;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use inarow_engine::{Move, Position, Side, Variant};
use inarow_search::general::Board;
use inarow_search::{Analysis, Distance, Value, turns_used, with_words};

/// How many positions each of the two generations holds: several long games' worth.
const GENERATION: usize = 50_000;
/// As a number of moves: not at all.
const NEVER: u8 = u8::MAX;

/// The proofs that the overlay, hints and reviews share. Clones share one store, which forgets the
/// positions that were used longest ago.
#[derive(Clone, Default)]
pub struct Proofs(Arc<Mutex<Store>>);

#[derive(Default)]
struct Store {
    recent: HashMap<Key, Known>,
    older: HashMap<Key, Known>,
}

/// A position in a fifth of its size.
#[derive(PartialEq, Eq, Hash)]
struct Key(Variant, Side, [u64; 2]);

impl Key {
    fn of(position: &Position) -> Self {
        let variant = position.variant();
        let board = with_words!(variant, WORDS => Board::<WORDS>::of(position).fingerprint());
        Self(variant, position.to_move(), board)
    }
}

/// For each side, bounds on how many of its own moves it needs to force a win.
#[derive(Clone, Copy)]
struct Known {
    more_than: [u8; 2],
    at_most: [u8; 2],
}

impl Known {
    const NOTHING: Self = Self {
        more_than: [0; 2],
        at_most: [NEVER; 2],
    };

    fn win(winner: Side, distance: Distance) -> Self {
        let mut known = Self::NOTHING;
        known.at_most[winner.index()] = distance.moves();
        known.more_than[winner.other().index()] = NEVER;
        if distance.is_exact() {
            known.more_than[winner.index()] = distance.moves().saturating_sub(1);
        }
        known
    }

    /// What `value` says of a position in which `side` is to move.
    fn of(side: Side, value: Value) -> Self {
        match value {
            Value::Win(distance) => Self::win(side, distance),
            Value::Loss(distance) => Self::win(side.other(), distance),
            Value::Draw => Self {
                more_than: [NEVER; 2],
                ..Self::NOTHING
            },
            Value::Estimate(_) => Self::NOTHING,
        }
    }

    fn and(self, other: Self) -> Self {
        Self {
            more_than: [0, 1].map(|side| self.more_than[side].max(other.more_than[side])),
            at_most: [0, 1].map(|side| self.at_most[side].min(other.at_most[side])),
        }
    }

    /// What follows from this, of a position, for the one after any move of `mover`.
    fn after_any_move(self, mover: Side) -> Self {
        match self.at_most[mover.other().index()] {
            NEVER => Self::NOTHING,
            moves => Self::win(mover.other(), Distance::AtMost(moves)),
        }
    }

    /// The value of the move that led here from `before`.
    fn value_from(self, before: &Position) -> Option<Value> {
        let mover = before.to_move();
        let distance = |side: Side, made: u8| match self.at_most[side.index()] {
            NEVER => None,
            moves if self.more_than[side.index()] == moves - 1 => {
                Some(Distance::Exactly(moves + made))
            }
            moves => Some(Distance::AtMost(moves + made)),
        };
        (distance(mover, turns_used(before)).map(Value::Win))
            .or(distance(mover.other(), 0).map(Value::Loss))
            .or((self.more_than == [NEVER; 2]).then_some(Value::Draw))
    }
}

impl Store {
    fn get(&self, position: &Position) -> Known {
        let key = Key::of(position);
        let found = self.recent.get(&key).or(self.older.get(&key));
        found.copied().unwrap_or(Known::NOTHING)
    }

    fn add(&mut self, position: &Position, known: Known) {
        // A finished game needs no proof, and its distances are counted differently.
        if position.status().is_over() {
            return;
        }
        let known = known.and(self.get(position));
        if self.recent.len() >= GENERATION {
            self.older = mem::take(&mut self.recent);
        }
        self.recent.insert(Key::of(position), known);
    }
}

impl Proofs {
    /// Whether `winner` can force a win within `moves` in an unfinished game, if that is known.
    pub(crate) fn wins_within(&self, position: &Position, winner: Side, moves: u8) -> Option<bool> {
        let known = self.store().get(position);
        let wins = known.at_most[winner.index()] <= moves.min(NEVER - 1);
        (wins || known.more_than[winner.index()] >= moves).then_some(wins)
    }

    /// For how many moves `side` is proved to have no forced win.
    pub(crate) fn no_win_within(&self, position: &Position, side: Side) -> u8 {
        match position.status().winner() {
            Some(winner) if winner == side => 0,
            _ if position.status().is_over() => NEVER,
            _ => self.store().get(position).more_than[side.index()],
        }
    }

    /// Adds what is proved of the moves of `position` to `analysis`, and says if that changed it.
    pub(crate) fn fill_in(&self, position: &Position, analysis: &mut Analysis) -> bool {
        let (store, mover) = (self.store(), position.to_move());
        let of_all = store.get(position).after_any_move(mover);
        let mut has_changed = false;
        for index in 0..analysis.moves.len() {
            let known = store.get(&position.after(analysis.moves[index].0));
            if let Some(value) = known.and(of_all).value_from(position) {
                has_changed |= analysis.update_at(index, value);
            }
        }
        has_changed
    }

    pub(crate) fn record_search(&self, position: &Position, winner: Side, moves: u8, wins: bool) {
        let mut known = Known::NOTHING;
        if wins {
            known = Known::win(winner, Distance::AtMost(moves));
        } else {
            known.more_than[winner.index()] = moves;
        }
        self.store().add(position, known);
    }

    pub(crate) fn record_move(&self, position: &Position, mv: Move, value: Value) {
        let used = turns_used(position);
        let left = match value {
            Value::Estimate(_) => return,
            Value::Win(Distance::Exactly(moves)) => Value::win_in(moves - used),
            Value::Win(Distance::AtMost(moves)) => Value::Win(Distance::AtMost(moves - used)),
            other => other,
        };
        (self.store()).add(&position.after(mv), Known::of(position.to_move(), left));
    }

    /// Records what `analysis` proves of `position`, and of each move whose value is not `earlier`'s.
    pub(crate) fn record_analysis(
        &self,
        position: &Position,
        analysis: &Analysis,
        earlier: &Analysis,
    ) {
        for (index, valued) in analysis.moves.iter().enumerate() {
            if earlier.moves.get(index) != Some(valued) {
                self.record_move(position, valued.0, valued.1);
            }
        }
        let value = match analysis.result().and(analysis.best()) {
            None => return,
            // A move that is not settled yet may be faster.
            Some((_, Value::Win(distance))) if !analysis.is_final() => {
                Value::Win(Distance::AtMost(distance.moves()))
            }
            Some((_, value)) => value,
        };
        (self.store()).add(position, Known::of(position.to_move(), value));
    }

    fn store(&self) -> MutexGuard<'_, Store> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_store_is_bounded_and_keeps_the_latest() {
        let (proofs, mut rng) = (Proofs::default(), fastrand::Rng::with_seed(1));
        let mut recorded = Vec::new();
        while recorded.len() < 3 * GENERATION {
            let mut position = Position::new(Variant::THREE_IN_A_ROW);
            for _ in 0..4 {
                let moves: Vec<Move> = position.legal_moves().collect();
                position = position.after(rng.choice(moves).unwrap());
            }
            proofs.record_search(&position, Side::X, 9, true);
            recorded.push(position);
        }
        let is_kept = |position| proofs.wins_within(position, Side::X, 9) == Some(true);
        assert!(recorded.iter().rev().take(GENERATION).all(is_kept));
        let store = proofs.store();
        assert!(store.recent.len() + store.older.len() <= 2 * GENERATION);
    }
}
