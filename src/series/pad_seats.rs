//! Which pad plays which side.

use bevy::input::gamepad::GamepadConnectionEvent;
use bevy::prelude::*;

use super::{Purpose, Series};
use crate::core::FrameSet;

pub fn plugin(app: &mut App) {
    app.init_resource::<PadSeats>()
        .add_systems(PreUpdate, free_unplugged.in_set(FrameSet::ReadInput));
}

/// Arrays are by participant.
#[derive(Resource, Default)]
pub struct PadSeats {
    /// One with no pad of their own can use any device that is not the other's.
    pub held_by: [Option<Entity>; 2],
    /// Their pad was unplugged, and the game waits for another.
    pub lost: [bool; 2],
    /// Two people pass a pad between them, so none is given to either.
    pub shared: bool,
    /// The seats were taken by playing a move, and not chosen.
    pub taken_by_moving: bool,
}

impl PadSeats {
    /// Only a match keeps the pads that were chosen, and only for people.
    pub fn prepare_for(&mut self, series: &Series) {
        for (pad, participant) in self.held_by.iter_mut().zip(&series.participants) {
            *pad = pad.filter(|_| participant.is_human() && series.purpose == Purpose::Match);
        }
        (self.lost, self.shared) = ([false; 2], series.purpose == Purpose::Trial);
    }

    /// The participant that the game is waiting for.
    pub fn missing(&self) -> Option<usize> {
        self.lost.iter().position(|&lost| lost)
    }
}

fn free_unplugged(mut events: MessageReader<GamepadConnectionEvent>, mut seats: ResMut<PadSeats>) {
    for event in events.read().filter(|event| event.disconnected()) {
        if let Some(owner) = seats
            .held_by
            .iter()
            .position(|&pad| pad == Some(event.gamepad))
        {
            (seats.held_by[owner], seats.lost[owner]) = (None, true);
        }
    }
}
