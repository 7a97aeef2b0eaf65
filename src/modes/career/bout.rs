//! What can be played on a ladder.

use bevy::prelude::*;
use inarow_coach::{Rung, ladder};
use inarow_engine::Variant;
use inarow_progress::{Opponent, Pair};

use crate::core::{Phrase, phrase};

/// Triggering it begins it, or goes on with it if it was left unfinished.
#[derive(Event, Clone, Copy, PartialEq)]
pub enum Bout {
    Pair(Rung),
    Challenge(Rung),
    /// One game against the opponent that adapts.
    Echo(Variant),
}

impl Bout {
    /// `None` if this version does not know it.
    pub(super) fn of(pair: &Pair) -> Option<Bout> {
        let variant = pair.terms.game.parse().ok()?;
        let rung = |id: &str| {
            ladder(variant)
                .into_iter()
                .find(|rung| rung.rival.id() == id)
        };
        match &pair.terms.opponent {
            Opponent::Rival { id, .. } => rung(id).map(Bout::Pair),
            Opponent::Challenge { id, .. } => rung(id).map(Bout::Challenge),
            Opponent::Adaptive { .. } => Some(Bout::Echo(variant)),
        }
    }

    pub(super) fn rung(self) -> Option<Rung> {
        match self {
            Bout::Pair(rung) | Bout::Challenge(rung) => Some(rung),
            Bout::Echo(_) => None,
        }
    }

    /// The game whose ladder it is on.
    pub(super) fn variant(self) -> Variant {
        match self {
            Bout::Pair(rung) | Bout::Challenge(rung) => rung.variant,
            Bout::Echo(variant) => variant,
        }
    }

    /// What the player has to do.
    pub(super) fn goal(self) -> Phrase {
        match self {
            Bout::Pair(rung) if rung.goal.half_points() > 2 => phrase!("goal-beat"),
            Bout::Pair(rung) => phrase!("goal-hold", half_points = rung.goal.half_points()),
            Bout::Challenge(rung) => {
                let challenge = rung.challenge();
                let goal = Phrase::of("challenge", challenge.kind.id());
                goal.with("game", Phrase::game(challenge.start.variant()))
            }
            Bout::Echo(_) => phrase!("goal-echo"),
        }
    }
}
