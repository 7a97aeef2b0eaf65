//! What the systems that choose a move have in common.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use inarow_engine::{Action, Cell, Move};

use super::{ActiveGame, MoveRequested};
use crate::board::{BoardLayout, SideToMove};
use crate::core::GameEvent;
use crate::input::{CurrentPress, Device, Press};
use crate::settings::Settings;
use crate::ui::Canvas;

/// In logical pixels. A finger hides a smaller cell, and may miss it.
const FINGERTIP: f32 = 32.0;

/// A system that takes it runs only while the board takes moves.
#[derive(SystemParam)]
pub struct MoveInput<'w, 's> {
    pub game: Single<'w, 's, &'static mut ActiveGame>,
    _side: Single<'w, 's, &'static SideToMove>,
    current: Res<'w, CurrentPress>,
    settings: Res<'w, Settings>,
    layout: Res<'w, BoardLayout>,
    canvas: Res<'w, Canvas>,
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

    /// Whether this frame's press is a finger's, on a cell too small to be sure of.
    fn is_unsure(&self) -> bool {
        let is_touch = self
            .press()
            .is_some_and(|press| press.device == Device::Touch);
        is_touch && self.layout.unit * self.canvas.scale < FINGERTIP
    }

    /// Requests `mv`, or asks for it once more if it is to be confirmed.
    pub fn propose(&mut self, mv: Move) {
        let asks = self.settings.confirm_moves || (mv.turn().is_none() && self.is_unsure());
        if asks && self.game.confirming != Some(mv) {
            (self.game.pending, self.game.confirming) = (Some(mv.cell()), Some(mv));
        } else {
            self.requests.write(MoveRequested(Action::Move(mv)));
        }
    }
}
