//! The keyboard, the mouse and a touchscreen, read from one stream so that their order is kept.

use std::time::Duration;

use bevy::input::keyboard::Key;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::WindowEvent;

use super::keyboard::key_press;
use super::{Device, Intent, Press, PressQueue};
use crate::core::PressTimer;
use crate::settings::{Action, Settings};

/// A click this soon after the window got the focus is the click that gave it the focus.
const FOCUSING_CLICK: Duration = Duration::from_millis(150);

#[derive(Default)]
pub(super) struct Held {
    control_key: bool,
    /// The one finger that counts.
    finger: Option<u64>,
}

pub(super) fn read(
    mut events: MessageReader<WindowEvent>,
    mut held: Local<Held>,
    mut ignore_click_until: Local<Duration>,
    settings: Res<Settings>,
    timer: PressTimer,
    mut queue: ResMut<PressQueue>,
) {
    let time = timer.now();
    for event in events.read() {
        let (device, intent) = match event {
            WindowEvent::CursorMoved(moved) => {
                queue.point(Some(moved.position));
                continue;
            }
            WindowEvent::CursorLeft(_) => {
                queue.point(None);
                continue;
            }
            WindowEvent::MouseButtonInput(input) => {
                match (input.button, input.state.is_pressed()) {
                    (MouseButton::Left, true) => (Device::Mouse, Intent::Click),
                    (MouseButton::Left, false) => (Device::Mouse, Intent::Release),
                    (MouseButton::Right | MouseButton::Back, true) => {
                        (Device::Mouse, Intent::Action(Action::Back))
                    }
                    _ => continue,
                }
            }
            WindowEvent::TouchInput(touch) if held.finger.is_none_or(|id| id == touch.id) => {
                queue.point(Some(touch.position));
                held.finger = Some(touch.id);
                match touch.phase {
                    TouchPhase::Started => (Device::Touch, Intent::Click),
                    TouchPhase::Moved => continue,
                    TouchPhase::Ended => (Device::Touch, Intent::Release),
                    TouchPhase::Canceled => (Device::Touch, Intent::Cancel),
                }
            }
            WindowEvent::KeyboardInput(input) => {
                match input.logical_key {
                    Key::Control | Key::Super => held.control_key = input.state.is_pressed(),
                    Key::Shift | Key::Alt | Key::AltGraph | Key::CapsLock => {}
                    _ => {
                        if let Some(press) = key_press(input, held.control_key, &settings.bindings)
                        {
                            queue.press(press, time);
                        }
                    }
                }
                continue;
            }
            WindowEvent::WindowFocused(focus) => {
                // The release of whatever is held now will never arrive.
                *held = Held::default();
                *ignore_click_until = match focus.focused {
                    true => (time.latest + FOCUSING_CLICK).min(*ignore_click_until),
                    false => Duration::MAX,
                };
                continue;
            }
            _ => continue,
        };
        if intent.ends_click() || time.earliest >= std::mem::take(&mut *ignore_click_until) {
            let name = match event {
                WindowEvent::MouseButtonInput(input) if input.button == MouseButton::Right => {
                    Press::RIGHT_CLICK
                }
                _ => "",
            };
            queue.press(Press::new(device, intent, name.to_owned()), time);
        }
        if device == Device::Touch && intent.ends_click() {
            held.finger = None;
            queue.point(None);
        }
    }
}
