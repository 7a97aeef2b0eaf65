//! Seeded positions, and a plain search on the rules crate to compare with.

use std::collections::HashMap;

use fastrand::Rng;
use inarow_engine::{Move, Position, Start, Status, Variant};
use inarow_search::Value;

pub fn position(variant: Variant, start: &str) -> Position {
    Start::parse(variant, start).unwrap().position()
}

pub fn wins_at_once(position: &Position, mv: Move) -> bool {
    position.after(mv).status() == Status::Won(position.to_move())
}

/// Random moves that do not end the game, until `empty` cells are left or no such move is.
/// With `careful`, they also leave the opponent no win in one.
pub fn random_position(variant: Variant, empty: usize, careful: bool, rng: &mut Rng) -> Position {
    let mut position = Position::new(variant);
    while position.empty_cells().len() > empty {
        let mut moves: Vec<Move> = position.legal_moves().collect();
        rng.shuffle(&mut moves);
        let next = moves.into_iter().map(|mv| position.after(mv)).find(|next| {
            let is_lost = || next.legal_moves().any(|mv| wins_at_once(next, mv));
            !(next.status().is_over() || careful && is_lost())
        });
        let Some(next) = next else { break };
        position = next;
    }
    position
}

/// Exhaustive minimax.
#[derive(Default)]
pub struct Minimax(HashMap<Position, Value>);

impl Minimax {
    pub fn value(&mut self, position: &Position, mv: Move) -> Value {
        let next = position.after(mv);
        match next.status() {
            Status::Won(side) if side == position.to_move() => Value::win_in(1),
            Status::Won(_) => Value::loss_in(1),
            Status::Drawn => Value::Draw,
            Status::Ongoing if next.to_move() == position.to_move() => self.best(&next),
            Status::Ongoing => match self.best(&next) {
                Value::Win(distance) => Value::loss_in(distance.moves()),
                Value::Loss(distance) => Value::win_in(distance.moves() + 1),
                other => other,
            },
        }
    }

    pub fn best(&mut self, position: &Position) -> Value {
        if let Some(&known) = self.0.get(position) {
            return known;
        }
        let values = position.legal_moves().map(|mv| self.value(position, mv));
        let best = values.max().unwrap();
        self.0.insert(*position, best);
        best
    }
}
