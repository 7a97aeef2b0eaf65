//! Pads: buttons, and the stick and D-pad with repeat.

use std::time::Duration;

use bevy::ecs::entity::EntityHashMap;
use bevy::input::gamepad::{GamepadButtonStateChangedEvent, GamepadConnectionEvent};
use bevy::prelude::*;

use super::{Device, Intent, LastDevice, PadEchoes, PadFamily, Press, PressQueue};
use crate::core::{Pacing, PressTimer};
use crate::settings::{Action, BindingSet, Settings};

const FIRST_REPEAT: Duration = Duration::from_millis(380);
/// Repeats begin this far apart, and each comes a little sooner than the last, down to the quickest.
const REPEAT: Duration = Duration::from_millis(130);
const QUICKENING: f32 = 0.86;
const QUICKEST_REPEAT: Duration = Duration::from_millis(45);
/// The stick engages beyond the first and lets go within the second, so that it cannot flutter.
const STICK_THRESHOLDS: (f32, f32) = (0.6, 0.4);

pub(super) struct Held {
    action: Action,
    /// `None` for the stick.
    button: Option<GamepadButton>,
    repeat_at: Duration,
    interval: Duration,
}

impl Held {
    fn new(action: Action, button: Option<GamepadButton>, now: Duration) -> Held {
        Held {
            action,
            button,
            repeat_at: now + FIRST_REPEAT,
            interval: REPEAT,
        }
    }
}

#[derive(Event)]
pub struct PadInUseUnplugged;

pub(super) fn forget_unplugged(
    mut events: MessageReader<GamepadConnectionEvent>,
    mut echoes: ResMut<PadEchoes>,
    mut last: ResMut<LastDevice>,
    mut commands: Commands,
) {
    for event in events.read().filter(|event| event.disconnected()) {
        echoes.forget(event.gamepad);
        if last.device == Device::Pad(event.gamepad) {
            last.device = Device::Mouse;
            commands.trigger(PadInUseUnplugged);
        }
    }
}

pub(super) fn read(
    mut buttons: MessageReader<GamepadButtonStateChangedEvent>,
    pads: Query<(Entity, &Gamepad)>,
    window: Single<&Window>,
    mut held: Local<EntityHashMap<Held>>,
    settings: Res<Settings>,
    timer: PressTimer,
    mut echoes: ResMut<PadEchoes>,
    mut queue: ResMut<PressQueue>,
    mut pacing: ResMut<Pacing>,
) {
    // Unlike keys, a pad's presses reach every program.
    if !window.focused {
        buttons.clear();
        held.clear();
        return;
    }
    let time = timer.now();
    let now = time.latest;
    let mut press = |pad, intent, name, is_held| {
        if let Some(pad) = echoes.attribute(pad, time) {
            queue.press(
                Press {
                    is_held,
                    ..Press::new(Device::Pad(pad), intent, name)
                },
                time,
            );
        }
    };
    for event in buttons.read().filter(|event| event.state.is_pressed()) {
        let family = pads
            .get(event.entity)
            .map_or(default(), |(_, pad)| PadFamily::of(pad));
        let name = format!("{:?}", family.bound_as(event.button));
        let action = settings.bindings.action(BindingSet::Pad, &name);
        if let Some(action) = action.filter(|action| action.direction().is_some()) {
            held.insert(event.entity, Held::new(action, Some(event.button), now));
        }
        press(
            event.entity,
            action.map_or(Intent::Unbound, Intent::Action),
            name,
            false,
        );
    }

    // An unplugged pad is no longer in `pads`, which ends whatever it held.
    held.retain(|&entity, held| {
        pads.get(entity).is_ok_and(|(_, pad)| match held.button {
            Some(button) => pad.pressed(button),
            None => deflection(pad.left_stick(), held.action) > STICK_THRESHOLDS.1,
        })
    });
    for (entity, pad) in &pads {
        let stick = pad.left_stick();
        let ways = [Action::Up, Action::Down, Action::Left, Action::Right].into_iter();
        let way = ways.max_by(|&a, &b| deflection(stick, a).total_cmp(&deflection(stick, b)));
        if let Some(hold) = held.get_mut(&entity) {
            if now >= hold.repeat_at {
                hold.repeat_at = now + hold.interval;
                hold.interval = hold.interval.mul_f32(QUICKENING).max(QUICKEST_REPEAT);
                press(entity, Intent::Action(hold.action), String::new(), true);
            }
            pacing.wake_in(hold.repeat_at - now);
        } else if let Some(action) = way.filter(|&way| deflection(stick, way) > STICK_THRESHOLDS.0)
        {
            held.insert(entity, Held::new(action, None, now));
            press(entity, Intent::Action(action), String::new(), false);
            pacing.wake_in(FIRST_REPEAT);
        }
    }
}

/// How far the stick, whose y is up, is pushed towards a direction.
fn deflection(stick: Vec2, way: Action) -> f32 {
    way.direction()
        .map_or(0.0, |way| way.as_vec2().dot(vec2(stick.x, -stick.y)))
}
