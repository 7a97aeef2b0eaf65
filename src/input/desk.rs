//! The keyboard and the mouse, read from one stream so that their order is kept.

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;
use bevy::window::WindowEvent;

use super::{Action, Bindings, Device, Intent, Keyset, Press, Queue};
use crate::settings::Settings;
use crate::ui::Canvas;

pub(super) fn read(
    mut events: MessageReader<WindowEvent>,
    mut control_held: Local<bool>,
    settings: Res<Settings>,
    canvas: Res<Canvas>,
    time: Res<Time<Real>>,
    mut queue: ResMut<Queue>,
) {
    for event in events.read() {
        match event {
            WindowEvent::CursorMoved(moved) => queue.point(Some(moved.position / canvas.scale)),
            WindowEvent::CursorLeft(_) => queue.point(None),
            WindowEvent::MouseButtonInput(input) => {
                let intent = match (input.button, input.state.is_pressed()) {
                    (MouseButton::Left, true) => Intent::Click,
                    (MouseButton::Left, false) => Intent::Release,
                    (MouseButton::Right | MouseButton::Back, true) => Intent::Action(Action::Back),
                    _ => continue,
                };
                queue.press(
                    Press::new(Device::Mouse, intent, String::new()),
                    time.elapsed(),
                );
            }
            WindowEvent::KeyboardInput(input) => match input.logical_key {
                Key::Control | Key::Super => *control_held = input.state.is_pressed(),
                Key::Shift | Key::Alt | Key::AltGraph | Key::CapsLock => {}
                _ => {
                    if let Some(press) = key_press(input, *control_held, &settings.bindings) {
                        queue.press(press, time.elapsed());
                    }
                }
            },
            // The release of a key held now will never arrive.
            WindowEvent::WindowFocused(_) => *control_held = false,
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
    let intent = match (bindings.action(Keyset::Keys, &name), name.parse()) {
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
