//! A player's hands, on the mouse, the keys or a pad.

use bevy::input::ButtonState;
use bevy::input::gamepad::{
    GamepadConnection, GamepadConnectionEvent, RawGamepadButtonChangedEvent, RawGamepadEvent,
};
use bevy::input::keyboard::{Key, KeyboardInput, NativeKeyCode};
use bevy::prelude::*;
use inarow_engine::{Direction, Mechanic, Move};

use super::driver::Driver;
use crate::board::{Cursor, geometry};
use crate::command::Command;
use crate::input::{Action, Device};
use crate::ui::{Control, Focus, area};

impl Driver {
    pub fn plug(&mut self) -> Device {
        let pad = self.app.world_mut().spawn_empty().id();
        self.connect(
            pad,
            GamepadConnection::Connected {
                name: "Pad".into(),
                vendor_id: None,
                product_id: None,
            },
        );
        Device::Pad(pad)
    }

    pub fn unplug(&mut self, device: Device) {
        let Device::Pad(pad) = device else {
            panic!("not a pad")
        };
        self.connect(pad, GamepadConnection::Disconnected);
    }

    fn connect(&mut self, pad: Entity, connection: GamepadConnection) {
        self.app
            .world_mut()
            .write_message(GamepadConnectionEvent::new(pad, connection));
        self.rest();
    }

    /// Sends a key's press, and runs no frame.
    pub fn send_key(&mut self, key: Key) {
        let text = match &key {
            Key::Character(text) => Some(text.clone()),
            _ => None,
        };
        let (key_code, window) = (
            KeyCode::Unidentified(NativeKeyCode::Unidentified),
            self.window,
        );
        self.send(KeyboardInput {
            key_code,
            logical_key: key,
            state: ButtonState::Pressed,
            text,
            repeat: false,
            window,
        });
    }

    pub fn type_keys(&mut self, keys: &str) {
        for key in keys.chars() {
            self.send_key(Key::Character(key.to_string().into()));
            self.rest();
        }
    }

    /// Presses what the manual gives for `action` on the device in hand.
    pub fn tap(&mut self, action: Action) {
        let letter = |letter: &str| Key::Character(letter.into());
        let (key, button) = match action {
            Action::Up => (Key::ArrowUp, GamepadButton::DPadUp),
            Action::Down => (Key::ArrowDown, GamepadButton::DPadDown),
            Action::Left => (Key::ArrowLeft, GamepadButton::DPadLeft),
            Action::Right => (Key::ArrowRight, GamepadButton::DPadRight),
            Action::Choose => (Key::Enter, GamepadButton::South),
            Action::Back => (Key::Escape, GamepadButton::East),
            Action::Pause => (letter("p"), GamepadButton::Start),
            Action::Anticlockwise => (letter("q"), GamepadButton::LeftTrigger),
            Action::Clockwise => (letter("e"), GamepadButton::RightTrigger),
            Action::Undo => (letter("z"), GamepadButton::West),
            Action::Redo => (letter("y"), GamepadButton::RightTrigger2),
            Action::Hint => (letter("h"), GamepadButton::North),
            Action::Analysis => (letter("a"), GamepadButton::LeftTrigger2),
            Action::Threats => (letter("t"), GamepadButton::RightThumb),
            Action::Swap => (letter("s"), GamepadButton::Select),
            other => panic!("{other:?} is not on every device"),
        };
        match self.device {
            Device::Keys => self.send_key(key),
            Device::Pad(pad) => {
                for value in [1.0, 0.0] {
                    self.app.world_mut().write_message(RawGamepadEvent::Button(
                        RawGamepadButtonChangedEvent::new(pad, button, value),
                    ));
                }
            }
            Device::Mouse => panic!("a mouse has no {action:?}"),
        }
        if action.direction().is_some() {
            self.settle()
        } else {
            self.rest()
        }
    }

    pub fn controls(&mut self) -> Vec<(Control, Rect)> {
        let world = self.app.world_mut();
        let mut placed = world.query::<(&Control, &ComputedNode, &UiGlobalTransform)>();
        placed
            .iter(world)
            .map(|(control, node, transform)| (*control, area(node, transform)))
            .collect()
    }

    /// Gives `command` with the device in hand alone.
    #[track_caller]
    pub fn choose(&mut self, command: Command) {
        if self.device == Device::Mouse {
            for x in [1.0, 2.0] {
                self.hover(Vec2::splat(x));
            }
            self.settle();
        } else if let Some(action) = self.get::<Focus>().shortcut(command) {
            return self.tap(action);
        }
        let controls = self.controls();
        let place = |command| {
            controls
                .iter()
                .find(|(control, _)| Some(control.command) == command)
                .map(|found| found.1)
        };
        let target = place(Some(command))
            .unwrap_or_else(|| panic!("{command:?} is not on {:?}", self.screen()));
        if self.device == Device::Mouse {
            self.send_click(target.center());
            return self.rest();
        }
        for _ in 0..30 {
            let focus = self.get::<Focus>().command;
            let from = place(focus).unwrap();
            self.tap(match target.center() {
                _ if focus == Some(command) => return self.tap(Action::Choose),
                to if to.y < from.min.y => Action::Up,
                to if to.y > from.max.y => Action::Down,
                to if to.x < from.min.x => Action::Left,
                _ => Action::Right,
            });
        }
        panic!("the focus cannot reach {command:?} on {:?}", self.screen());
    }

    fn steer(&mut self, offset: IVec2) {
        let across = std::iter::repeat_n(
            if offset.x < 0 {
                Action::Left
            } else {
                Action::Right
            },
            offset.x.unsigned_abs() as usize,
        );
        let down = std::iter::repeat_n(
            if offset.y < 0 {
                Action::Up
            } else {
                Action::Down
            },
            offset.y.unsigned_abs() as usize,
        );
        across.chain(down).for_each(|way| self.tap(way));
    }

    /// Makes a move with the device in hand alone.
    pub fn play(&mut self, mv: Move) {
        if self.device == Device::Mouse {
            return self.click_move(mv);
        }
        let variant = self.game().variant();
        let grid = |cell| {
            let (row, column) = variant.coordinates(cell);
            ivec2(
                column as i32,
                if variant.mechanic() == Mechanic::Drop {
                    0
                } else {
                    row as i32
                },
            )
        };
        self.steer(grid(mv.cell()) - grid(self.get::<Cursor>().cell.unwrap()));
        self.tap(Action::Choose);
        if let (Some(turn), Some(from)) = (mv.turn(), self.get::<Cursor>().quadrant) {
            self.steer(
                ((geometry::outward(turn.quadrant) - geometry::outward(from)) / 2.0).as_ivec2(),
            );
            self.tap(if turn.direction == Direction::Clockwise {
                Action::Clockwise
            } else {
                Action::Anticlockwise
            });
            self.tap(Action::Choose);
        }
    }

    pub fn play_text(&mut self, moves: &str) {
        for text in moves.split_whitespace() {
            self.play(self.game().position().parse_move(text).unwrap());
        }
    }
}
