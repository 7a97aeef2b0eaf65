//! The keyboard and the mouse, read from one stream so that their order is kept.

use std::time::Duration;

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::WindowEvent;

use super::{Action, Bindings, Device, Intent, Keyset, Press, Queue};
use crate::pacing::LastFrameCost;
use crate::settings::Settings;
use crate::ui::Canvas;

/// A click this soon after the window got the focus is the click that gave it the focus.
const FOCUSING_CLICK: Duration = Duration::from_millis(150);

pub(super) fn read(
    mut events: MessageReader<WindowEvent>,
    mut control_held: Local<bool>,
    mut ignore_click_until: Local<Duration>,
    mut finger: Local<Option<u64>>,
    settings: Res<Settings>,
    canvas: Res<Canvas>,
    (time, cost): (Res<Time<Real>>, Res<LastFrameCost>),
    mut queue: ResMut<Queue>,
) {
    let (earliest, now) = (time.elapsed().saturating_sub(cost.0), time.elapsed());
    let press = |intent| Press::new(Device::Mouse, intent, String::new());
    for event in events.read() {
        match event {
            WindowEvent::CursorMoved(moved) => queue.point(Some(moved.position / canvas.scale)),
            WindowEvent::CursorLeft(_) => queue.point(None),
            WindowEvent::MouseButtonInput(input) => {
                let intent = match (input.button, input.state.is_pressed()) {
                    (_, true) if earliest < std::mem::take(&mut *ignore_click_until) => continue,
                    (MouseButton::Left, true) => Intent::Click,
                    (MouseButton::Left, false) => Intent::Release,
                    (MouseButton::Right | MouseButton::Back, true) => Intent::Action(Action::Back),
                    _ => continue,
                };
                queue.press(press(intent), earliest, now);
            }
            WindowEvent::TouchInput(touch) if finger.is_none_or(|id| id == touch.id) => {
                queue.point(Some(touch.position / canvas.scale));
                match touch.phase {
                    TouchPhase::Started => {
                        *finger = Some(touch.id);
                        queue.press(press(Intent::Click), earliest, now);
                    }
                    TouchPhase::Moved => {}
                    TouchPhase::Ended | TouchPhase::Canceled => {
                        *finger = None;
                        queue.press(press(Intent::Release), earliest, now);
                        queue.point(None);
                    }
                }
            }
            WindowEvent::KeyboardInput(input) => match input.logical_key {
                Key::Control | Key::Super => *control_held = input.state.is_pressed(),
                Key::Shift | Key::Alt | Key::AltGraph | Key::CapsLock => {}
                _ => {
                    if let Some(press) = key_press(input, *control_held, &settings.bindings) {
                        queue.press(press, earliest, now);
                    }
                }
            },
            WindowEvent::WindowFocused(focus) => {
                // The release of a key held now will never arrive.
                *control_held = false;
                *ignore_click_until = match focus.focused {
                    true => (now + FOCUSING_CLICK).min(*ignore_click_until),
                    false => Duration::MAX,
                };
            }
            _ => {}
        }
    }
}

fn key_press(input: &KeyboardInput, control_held: bool, bindings: &Bindings) -> Option<Press> {
    let name = format!(
        "{}{}",
        if control_held { "Ctrl+" } else { "" },
        key_name(input)
    );
    // Greek and Hebrew layouts have punctuation where Q is.
    let place = format!("{:?}", input.key_code);
    let by_place = place
        .strip_prefix("Key")
        .filter(|_| !name.contains(char::is_alphabetic))
        .and_then(|letter| bindings.action(Keyset::Keys, letter));
    let intent = match (
        bindings.action(Keyset::Keys, &name).or(by_place),
        name.parse(),
    ) {
        (Some(action), _) => Intent::Action(action),
        (None, Ok(digit)) => Intent::Digit(digit),
        (None, Err(_)) => Intent::Unbound,
    };
    let may_repeat = match intent {
        Intent::Action(action) => action.repeats(),
        Intent::Unbound => true,
        _ => false,
    };
    let text = input
        .text
        .as_deref()
        .filter(|text| !control_held && !text.contains(char::is_control));
    (input.state.is_pressed() && (may_repeat || !input.repeat)).then(|| Press {
        text: text.map(str::to_owned),
        ..Press::new(Device::Keys, intent, name)
    })
}

/// Letters go by what is printed on them, as the prompts do. Digits, and the letters of other
/// scripts, go by their place, so that they work on every layout.
fn key_name(input: &KeyboardInput) -> String {
    let place = format!("{:?}", input.key_code);
    match (
        &input.logical_key,
        place.strip_prefix("Digit"),
        place.strip_prefix("Key"),
    ) {
        (_, Some(digit), _) => digit.to_owned(),
        (Key::Character(typed), _, Some(letter)) if !typed.is_ascii() => letter.to_owned(),
        (Key::Character(typed), ..) => typed.to_uppercase(),
        (Key::Dead(_) | Key::Unidentified(_), ..) => place,
        (named, ..) => format!("{named:?}"),
    }
}
