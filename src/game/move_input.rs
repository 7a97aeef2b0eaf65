//! What the systems that choose a move have in common.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use inarow_engine::{Action, Cell, Move};

use super::{ActiveGame, MoveRequested};
use crate::board::SideToMove;
use crate::core::GameEvent;
use crate::input::{CurrentPress, Press};
use crate::settings::Settings;

/// A system that takes it runs only while the board takes moves.
#[derive(SystemParam)]
pub struct MoveInput<'w, 's> {
    pub game: Single<'w, 's, &'static mut ActiveGame>,
    _side: Single<'w, 's, &'static SideToMove>,
    current: Res<'w, CurrentPress>,
    settings: Res<'w, Settings>,
    requests: MessageWriter<'w, MoveRequested>,
    events: MessageWriter<'w, GameEvent>,
}

impl MoveInput<'_, '_> {
    /// This frame's press, if it is for the board.
    pub fn press(&self) -> Option<Press> {
        let press = self.current.0.clone();
        press.filter(|_| self.game.awaits_local_player())
    }

    /// A double press must never play the opponent's move, but it may confirm one's own.
    pub fn is_slip(&self, press: &Press) -> bool {
        press.is_double && self.game.confirming.is_none()
    }

    /// Puts a stone on the cell where it lands: a whole move, or the part before its turn.
    pub fn place(&mut self, landing: Option<Cell>) {
        match landing {
            None => _ = self.events.write(GameEvent::Refused),
            Some(cell) if self.game.game().position().needs_turn(cell) => {
                (self.game.pending, self.game.confirming) = (Some(cell), None);
            }
            Some(cell) => self.propose(Move::new(cell, None)),
        }
    }

    /// Requests `mv`, or asks for it once more if moves are to be confirmed.
    pub fn propose(&mut self, mv: Move) {
        if self.settings.confirm_moves && self.game.confirming != Some(mv) {
            (self.game.pending, self.game.confirming) = (Some(mv.cell()), Some(mv));
        } else {
            self.requests.write(MoveRequested(Action::Move(mv)));
        }
    }
}
