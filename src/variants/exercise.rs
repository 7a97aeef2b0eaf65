//! The lessons that teach a game's rules.

use std::collections::HashMap;

use bevy::prelude::*;
use inarow_coach::threats;
use inarow_engine::{Position, Variant};

#[derive(Resource, Default)]
pub struct Lessons(pub HashMap<Variant, &'static [Exercise]>);

pub struct Exercise {
    /// Its messages are `lesson-ID-title`, `-task` and `-praise`.
    pub id: &'static str,
    pub start: &'static str,
    pub goal: Goal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    AnyMove,
    Win,
    /// Leave the opponent no win on their next move.
    Block,
    /// Win on the next move, whatever the reply.
    Fork,
    /// Turn the opponent's shape into place.
    HandOver,
}

impl Goal {
    /// Whether the move from `before` to `after` did what was asked.
    pub fn is_met(self, before: &Position, after: &Position) -> bool {
        let (me, winner) = (before.to_move(), after.status().winner());
        let replies = |position: Position| position.legal_moves().map(move |mv| position.after(mv));
        let can_win = |position: Position| {
            threats(&position)
                .iter()
                .any(|threat| threat.side == position.to_move() && threat.is_playable)
        };
        match self {
            Goal::AnyMove => true,
            Goal::Win => winner == Some(me),
            Goal::Block => winner != Some(me.other()) && !can_win(*after),
            Goal::Fork => !after.status().is_over() && replies(*after).all(can_win),
            Goal::HandOver => winner == Some(me.other()),
        }
    }
}
