//! Which pad plays which side.

use bevy::input::gamepad::GamepadConnectionEvent;
use bevy::prelude::*;

use super::{Person, Series, Table};
use crate::command::{Command, Issued};
use crate::input::{Action, CurrentInput, Device, Intent, LastDevice, PadEchoes};
use crate::screens::{Screen, Screens};

#[derive(Resource, Default)]
pub struct Pads {
    /// By person. One with no pad of their own can use any device that is not the other's.
    pub held_by: [Option<Entity>; 2],
    /// By person: their pad was unplugged, and the game waits for another.
    lost: [bool; 2],
    /// Two people pass a pad between them, so none is given to either.
    shared: bool,
    taken_by_moving: bool,
}

impl Pads {
    pub(super) fn keep_for(&mut self, people: &[Person; 2]) {
        for (pad, person) in self.held_by.iter_mut().zip(people) {
            *pad = pad.filter(|_| person.is_human());
        }
        (self.lost, self.shared) = default();
    }

    /// The person that the game is waiting for.
    pub fn missing(&self) -> Option<usize> {
        self.lost.iter().position(|&lost| lost)
    }
}

pub(super) fn obey(issued: Res<Issued>, mut pads: ResMut<Pads>, mut screens: ResMut<Screens>) {
    let missing = pads.missing().filter(|_| screens.top() == Screen::Pause);
    match (issued.command, issued.device) {
        (Some(Command::TakeSide(person)), Device::Pad(pad)) if missing.is_some() => {
            pads.shared = pads.held_by[1 - person] == Some(pad);
            pads.held_by[person] = Some(pad);
            if pads.shared {
                pads.held_by = [None; 2];
            }
        }
        (Some(Command::TakeSide(person)), Device::Pad(pad)) => {
            let gives_it_up = pads.held_by[person] == Some(pad);
            pads.held_by = pads.held_by.map(|held| held.filter(|&held| held != pad));
            pads.held_by[person] = Some(pad).filter(|_| !gives_it_up);
        }
        // The mouse or the keys take the side.
        (Some(Command::TakeSide(person)), _) => pads.held_by[person] = None,
        _ => return,
    }
    if let Some(person) = missing {
        pads.lost[person] = false;
        if pads.missing().is_none() {
            screens.reset_to(Screen::Play);
        }
    }
}

pub(super) fn follow_connections(
    mut events: MessageReader<GamepadConnectionEvent>,
    mut pads: ResMut<Pads>,
    mut screens: ResMut<Screens>,
    mut last: ResMut<LastDevice>,
) {
    let mut must_pause = false;
    for event in events.read().filter(|event| event.disconnected()) {
        let owner = pads
            .held_by
            .iter()
            .position(|&pad| pad == Some(event.gamepad));
        let was_in_hand = last.0 == Device::Pad(event.gamepad);
        if was_in_hand {
            last.0 = Device::Mouse;
        }
        if let Some(person) = owner {
            (pads.held_by[person], pads.lost[person]) = (None, true);
        }
        must_pause |= was_in_hand;
    }
    if (must_pause || pads.missing().is_some()) && screens.top() == Screen::Play {
        screens.open(Screen::Pause, None);
    }
}

/// Holds back a press from a device that may not act for the player to move.
pub(super) fn admit(
    series: If<Res<Series>>,
    (table, screens): (Res<Table>, Res<Screens>),
    (connected, echoes): (Query<Entity, With<Gamepad>>, Res<PadEchoes>),
    mut pads: ResMut<Pads>,
    mut input: ResMut<CurrentInput>,
) {
    let Some(press) = input
        .0
        .as_mut()
        .filter(|_| screens.top() == Screen::Play && table.is_open())
    else {
        return;
    };
    let mover = series.person_in(table.game().seat_to_move());
    let two_people = series.people.iter().all(Person::is_human);
    let distinct = connected.iter().filter(|&pad| !echoes.is_echo(pad)).count();
    if two_people && distinct == 1 && connected.count() > 1 && pads.taken_by_moving {
        // The side was taken before the second pad turned out to be the same one.
        (pads.held_by, pads.taken_by_moving) = default();
    }
    let is_admitted = match press.device {
        Device::Pad(pad) if pads.held_by[1 - mover] == Some(pad) => false,
        Device::Pad(pad) if pads.held_by[mover].is_none() => {
            // The pad that plays a move takes that side, unless it may be going back and forth.
            let is_own = !two_people || (distinct > 1 && !pads.shared);
            if is_own && press.intent == Intent::Action(Action::Choose) {
                (pads.held_by[mover], pads.taken_by_moving) = (Some(pad), true);
            }
            true
        }
        _ if !two_people => true,
        device => pads.held_by[mover].is_none_or(|pad| device == Device::Pad(pad)),
    };
    match press.device {
        _ if is_admitted || press.intent == Intent::Action(Action::Pause) => {}
        Device::Pad(_) => input.0 = None,
        // The mouse and the keys keep their buttons and shortcuts.
        _ => press.stays_off_board = true,
    }
}
