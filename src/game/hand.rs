//! What the systems that choose a move have in common.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use inarow_engine::{Action, Cell, Move, Quadrant};

use super::{MoveRequested, Table};
use crate::audio::SoundCue;
use crate::board::{Arena, Cursor};
use crate::input::{CurrentInput, Device, LastDevice, Pointer, Press};
use crate::screens::Screens;
use crate::settings::Settings;

#[derive(SystemParam)]
pub struct Hand<'w> {
    pub table: ResMut<'w, Table>,
    pub cursor: ResMut<'w, Cursor>,
    input: Res<'w, CurrentInput>,
    device: Res<'w, LastDevice>,
    pointer: Res<'w, Pointer>,
    arena: Res<'w, Arena>,
    pub screens: Res<'w, Screens>,
    settings: Res<'w, Settings>,
    requests: MessageWriter<'w, MoveRequested>,
    sounds: MessageWriter<'w, SoundCue>,
}

impl Hand<'_> {
    pub fn may_move(&self) -> bool {
        self.screens.top().takes_moves() && self.table.is_open()
    }

    /// This frame's press, if it is for the board.
    pub fn press(&self) -> Option<Press> {
        self.input
            .0
            .clone()
            .filter(|press| self.may_move() && !press.stays_off_board)
    }

    pub fn uses_mouse(&self) -> bool {
        self.device.0 == Device::Mouse
    }

    /// Where the mouse points on the board at rest, so that a click during a turn means the cell
    /// that will be there.
    pub fn pointed(&self) -> Option<Vec2> {
        self.pointer
            .position
            .map(|position| self.arena.to_board(position))
    }

    /// Puts a stone on `cell`: a whole move, or the part before its turn.
    pub fn place(&mut self, cell: Option<Cell>) {
        let position = self.table.game().position();
        match cell.filter(|&cell| position.playable_cells().contains(cell)) {
            None => _ = self.sounds.write(SoundCue::Illegal),
            Some(cell) if position.needs_turn(cell) => {
                (self.table.pending, self.table.confirming) = (Some(cell), None);
                (self.cursor.quadrant, self.cursor.direction) = (Some(Quadrant::of(cell)), None);
            }
            Some(cell) => self.propose(Move::new(cell, None)),
        }
    }

    /// Requests `mv`, or asks for it once more if moves are to be confirmed.
    pub fn propose(&mut self, mv: Move) {
        if self.settings.confirm_moves && self.table.confirming != Some(mv) {
            (self.table.pending, self.table.confirming) = (Some(mv.cell()), Some(mv));
        } else {
            self.requests.write(MoveRequested(Action::Move(mv)));
        }
    }
}
