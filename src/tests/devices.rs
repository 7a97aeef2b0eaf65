//! Presses on the mouse, a touchscreen, the keys and a pad.

use bevy::input::ButtonState;
use bevy::input::gamepad::{
    GamepadConnection, GamepadConnectionEvent, RawGamepadButtonChangedEvent, RawGamepadEvent,
};
use bevy::input::keyboard::{Key, KeyboardInput, NativeKeyCode};
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use inarow_engine::{Direction, Mechanic, Move};

use super::driver::Driver;
use crate::board::{Cell, Cursor, Quadrant, Selected, geometry};
use crate::core::phrase;
use crate::input::Device;
use crate::settings::{Action, Bindings, Settings};
use crate::ui::{Canvas, Shortcuts};

/// What the manual gives for each action that every device has.
pub fn usual_buttons() -> [(Action, Key, GamepadButton); 15] {
    let letter = |letter: &str| Key::Character(letter.into());
    [
        (Action::Up, Key::ArrowUp, GamepadButton::DPadUp),
        (Action::Down, Key::ArrowDown, GamepadButton::DPadDown),
        (Action::Left, Key::ArrowLeft, GamepadButton::DPadLeft),
        (Action::Right, Key::ArrowRight, GamepadButton::DPadRight),
        (Action::Choose, Key::Enter, GamepadButton::South),
        (Action::Back, Key::Escape, GamepadButton::East),
        (Action::Pause, letter("p"), GamepadButton::Start),
        (
            Action::Anticlockwise,
            letter("q"),
            GamepadButton::LeftTrigger,
        ),
        (Action::Clockwise, letter("e"), GamepadButton::RightTrigger),
        (Action::Undo, letter("z"), GamepadButton::West),
        (Action::Redo, letter("y"), GamepadButton::RightTrigger2),
        (Action::Hint, letter("h"), GamepadButton::North),
        (Action::Analysis, letter("a"), GamepadButton::LeftTrigger2),
        (Action::Threats, letter("t"), GamepadButton::RightThumb),
        (Action::Swap, letter("s"), GamepadButton::Select),
    ]
}

impl Driver {
    pub fn plug(&mut self) -> Device {
        self.plug_from(None)
    }

    pub fn plug_from(&mut self, vendor_id: Option<u16>) -> Device {
        let pad = self.app.world_mut().spawn_empty().id();
        self.connect(
            pad,
            GamepadConnection::Connected {
                name: "Pad".into(),
                vendor_id,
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

    /// Sends a press of the usual key or button for `action`, and runs no frame.
    pub fn send_usual(&mut self, action: Action) {
        let (_, key, button) = usual_buttons()
            .into_iter()
            .find(|row| row.0 == action)
            .unwrap();
        match self.device {
            Device::Keys => self.send_key(key),
            Device::Pad(pad) => {
                for value in [1.0, 0.0] {
                    let change = RawGamepadButtonChangedEvent::new(pad, button, value);
                    self.app
                        .world_mut()
                        .write_message(RawGamepadEvent::Button(change));
                }
            }
            Device::Mouse | Device::Touch => panic!("a pointer has no {action:?}"),
        }
    }

    /// Presses whatever `action` is bound to on the device in hand.
    pub fn tap(&mut self, action: Action) {
        let set = self.device.binding_set().unwrap();
        let bound = self.get::<Settings>().bindings.name(set, action);
        self.send_usual(Bindings::default().action(set, bound).unwrap());
        if action.direction().is_some() {
            self.settle()
        } else {
            self.rest()
        }
    }

    /// Sends a press and a release of the pointer in hand, and runs no frame.
    pub fn send_drag(&mut self, from: Vec2, to: Vec2) {
        if self.device != Device::Touch {
            for (point, state) in [(from, ButtonState::Pressed), (to, ButtonState::Released)] {
                self.hover(point);
                self.mouse_button(MouseButton::Left, state);
            }
            return;
        }
        self.send_touch(from, to, TouchPhase::Ended);
    }

    pub fn send_touch(&mut self, from: Vec2, to: Vec2, end: TouchPhase) {
        let (window, scale) = (self.window, self.get::<Canvas>().scale);
        for (phase, point) in [
            (TouchPhase::Started, from),
            (TouchPhase::Moved, to),
            (end, to),
        ] {
            self.send(TouchInput {
                phase,
                position: point * scale,
                window,
                force: None,
                id: 7,
            });
        }
    }

    pub fn point_at(&mut self, point: Vec2) {
        self.send_drag(point, point);
        self.rest();
    }

    fn shortcut(&self, id: &str) -> Option<Action> {
        let prompts = self.get::<Shortcuts>().0.iter();
        prompts
            .filter(|prompt| prompt.id.0 == id)
            .find_map(|prompt| prompt.shortcut())
    }

    /// Whether the device in hand can [`choose`](Self::choose) this now.
    pub fn offers(&mut self, id: &str) -> bool {
        self.area_of(id).is_some() || (!self.device.is_pointer() && self.shortcut(id).is_some())
    }

    /// Activates the control or shortcut `id` with the device in hand alone.
    #[track_caller]
    pub fn choose(&mut self, id: &str) {
        if self.device.is_pointer() {
            // So that the footer has buttons.
            if self.get::<crate::input::LastDevice>().device != self.device {
                self.point_at(Vec2::ONE);
            }
        } else if let Some(action) = self.shortcut(id) {
            return self.tap(action);
        }
        if self.device.is_pointer() {
            self.scroll_to(id);
        }
        let target = self
            .area_of(id)
            .unwrap_or_else(|| panic!("{id} is not on {}", self.screen()))
            .center();
        if self.device.is_pointer() {
            // A row's own arrows may lie across its middle.
            let own = self.area_of(id).unwrap();
            let mut others = self.widgets();
            if self
                .scrolled()
                .is_some_and(|it| own.min.y > it.visible.max.y)
            {
                // Whatever lies under the footer is out of view.
                others.clear();
            }
            let is_free = |point: &Vec2| {
                others
                    .iter()
                    .all(|(_, area)| area.union(own) == *area || !area.contains(*point))
            };
            let points = [
                target,
                target.with_x(own.min.x + 8.0),
                target.with_x(own.max.x - 8.0),
            ];
            return self.point_at(points.into_iter().find(is_free).unwrap());
        }
        let mut visited = Vec::new();
        for _ in 0..30 {
            let focus = self.focused().unwrap();
            let is_circling = visited.contains(&focus);
            visited.push(focus.clone());
            assert!(self.is_in_view(&focus), "{focus} on {}", self.screen());
            let from = self.area_of(&focus).unwrap();
            let target = self.area_of(id).unwrap().center();
            self.tap(match target {
                _ if focus == id => return self.tap(Action::Choose),
                to if is_circling && to.x > from.max.x => Action::Right,
                to if to.y < from.min.y => Action::Up,
                to if to.y > from.max.y => Action::Down,
                to if to.x < from.min.x => Action::Left,
                _ => Action::Right,
            });
        }
        panic!("the focus cannot reach {id} on {}", self.screen());
    }

    #[track_caller]
    pub fn choose_each(&mut self, ids: &str) {
        ids.split_whitespace().for_each(|id| self.choose(id));
    }

    pub fn cursor(&mut self) -> inarow_engine::Cell {
        let world = self.app.world_mut();
        world
            .query_filtered::<&Cell, With<Cursor>>()
            .single(world)
            .unwrap()
            .0
    }

    pub fn steer(&mut self, offset: IVec2) {
        for (steps, ways) in [
            (offset.x, [Action::Left, Action::Right]),
            (offset.y, [Action::Up, Action::Down]),
        ] {
            (0..steps.abs()).for_each(|_| self.tap(ways[usize::from(steps > 0)]));
        }
    }

    /// Makes a move with the device in hand alone.
    pub fn play(&mut self, mv: Move) {
        if self.device.is_pointer() {
            let points = self.points_of(mv);
            points.iter().for_each(|&point| self.point_at(point));
            // A finger's aim at a small cell is confirmed.
            if self.device == Device::Touch && self.shows(&phrase!("confirm-move")) {
                self.point_at(points[0]);
            }
            return;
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
        let cursor = self.cursor();
        self.steer(grid(mv.cell()) - grid(cursor));
        self.tap(Action::Choose);
        let world = self.app.world_mut();
        let selected = world
            .query_filtered::<&Quadrant, With<Selected>>()
            .single(world)
            .map(|quadrant| quadrant.id);
        if let (Some(turn), Ok(from)) = (mv.turn(), selected) {
            let tiles = geometry::Quadrants::of(variant);
            self.steer(tiles.place(turn.quadrant) - tiles.place(from));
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
