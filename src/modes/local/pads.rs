//! Keeps each device to its own side, and pauses when one is unplugged.

use bevy::prelude::*;

use super::{GAME, PAUSE};
use crate::core::{FrameSet, Navigate, Screen};
use crate::game::ActiveGame;
use crate::input::{
    CurrentPress, Device, Intent, LastDevice, PadEchoes, PadFamily, PadInUseUnplugged,
};
use crate::series::{PadSeats, Series};
use crate::settings::Action;

pub fn plugin(app: &mut App) {
    let systems = (pause_for_missing_pad, admit_press, show_movers_device).run_if(in_state(GAME));
    // Again, since the turn may have passed on this frame.
    let after_move = show_movers_device.run_if(in_state(GAME));
    app.add_observer(pause_at_unplugging)
        .add_observer(replace_pad)
        .init_resource::<FreeDevice>()
        .add_systems(PreUpdate, systems.in_set(FrameSet::Capture))
        .add_systems(Update, after_move.in_set(FrameSet::Layout));
}

/// The device that presses it plays on for this participant.
#[derive(Event, Clone)]
pub struct ReplacePad(pub usize);

fn pause_at_unplugging(
    _: On<PadInUseUnplugged>,
    screen: Res<State<Screen>>,
    mut commands: Commands,
) {
    if **screen == GAME {
        commands.trigger(Navigate::Open(PAUSE));
    }
}

fn pause_for_missing_pad(seats: Res<PadSeats>, mut commands: Commands) {
    if seats.missing().is_some() {
        commands.trigger(Navigate::Open(PAUSE));
    }
}

fn replace_pad(
    participant: On<ReplacePad>,
    last: Res<LastDevice>,
    mut seats: ResMut<PadSeats>,
    mut commands: Commands,
) {
    let participant = participant.0;
    if let Device::Pad(pad) = last.device {
        seats.shared = seats.held_by[1 - participant] == Some(pad);
        seats.held_by[participant] = Some(pad);
        if seats.shared {
            seats.held_by = [None; 2];
        }
    }
    seats.lost[participant] = false;
    if seats.missing().is_none() {
        commands.trigger(Navigate::Close(PAUSE));
    }
}

/// Holds back a press from a device that may not act for the player to move.
fn admit_press(
    playing: Single<(&Series, &ActiveGame)>,
    connected: Query<Entity, With<Gamepad>>,
    echoes: Res<PadEchoes>,
    mut seats: ResMut<PadSeats>,
    mut current: ResMut<CurrentPress>,
) {
    let (series, active) = *playing;
    let Some(press) = current.0.as_mut().filter(|_| active.awaits_local_player()) else {
        return;
    };
    let mover = series.participant_in(active.game().seat_to_move());
    let two_people = series.is_between_people();
    let distinct = connected.iter().filter(|&pad| !echoes.is_echo(pad)).count();
    if two_people && distinct == 1 && connected.count() > 1 && seats.taken_by_moving {
        // The side was taken before the second pad turned out to be the same one.
        (seats.held_by, seats.taken_by_moving) = default();
    }
    let is_admitted = match press.device {
        Device::Pad(pad) if seats.held_by[1 - mover] == Some(pad) => false,
        Device::Pad(pad) if seats.held_by[mover].is_none() => {
            // The pad that plays a move takes that side, unless it may be going back and forth.
            let is_own = !two_people || (distinct > 1 && !seats.shared);
            if is_own && press.intent == Intent::Action(Action::Choose) {
                (seats.held_by[mover], seats.taken_by_moving) = (Some(pad), true);
            }
            true
        }
        _ if !two_people => true,
        device => seats.held_by[mover].is_none_or(|pad| device == Device::Pad(pad)),
    };
    use Action::{Back, Copy, FullScreen, Mute, Pause, ReadBoard, ReadRow};
    match press.intent {
        _ if is_admitted => {}
        Intent::Action(Pause | Mute | FullScreen | Copy | ReadRow | ReadBoard) => {}
        // It is the mouse's way to the menu, and must not take back the other's stone.
        Intent::Action(Back) if !press.device.is_pad() => press.intent = Intent::Action(Pause),
        _ => current.0 = None,
    }
}

/// The last used of those that belong to neither side.
#[derive(Resource, Default)]
struct FreeDevice(Device);

/// Between friends, the cursor and the footer follow the device of the one whose turn it is.
fn show_movers_device(
    playing: Single<(&Series, &ActiveGame)>,
    (seats, pads): (Res<PadSeats>, Query<&Gamepad>),
    (mut last, mut free): (ResMut<LastDevice>, ResMut<FreeDevice>),
) {
    let (series, active) = *playing;
    let is_held = |device| matches!(device, Device::Pad(pad) if seats.held_by.contains(&Some(pad)));
    if !is_held(last.device) {
        free.0 = last.device;
    } else if is_held(free.0) {
        free.0 = Device::default();
    }
    if series.is_between_people() && active.awaits_local_player() {
        let own = seats.held_by[series.participant_in(active.game().seat_to_move())];
        last.device = own.map_or(free.0, Device::Pad);
        if let Some(pad) = own.and_then(|pad| pads.get(pad).ok()) {
            last.pad_family = PadFamily::of(pad);
        }
    }
}
