//! Which key and which pad button each action has now.

use bevy::input::keyboard::Key;
use bevy::prelude::*;
use bevy::reflect::{TypeInfo, Typed};

use super::action::{Action, TABLE};
use super::{Device, PadFamily};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keyset {
    Keys,
    Pad,
}

impl Keyset {
    pub const BOTH: [Keyset; 2] = [Keyset::Keys, Keyset::Pad];

    pub fn of(device: Device) -> Option<Keyset> {
        match device {
            Device::Mouse => None,
            Device::Keys => Some(Keyset::Keys),
            Device::Pad(_) => Some(Keyset::Pad),
        }
    }

    /// Its table in the settings file.
    pub fn id(self) -> &'static str {
        ["keys", "pad"][self as usize]
    }

    /// The proper spelling of a key's or button's name, which may come in any letter case.
    pub fn spelling(self, typed: &str) -> Option<String> {
        let typed = typed.trim();
        let known = |info: &'static TypeInfo, name: &str| {
            let names = info.as_enum().ok()?.variant_names();
            names
                .iter()
                .find(|known| known.eq_ignore_ascii_case(name))
                .map(|&known| known.to_owned())
        };
        match (self, typed.split_at_checked(5)) {
            _ if typed.is_empty() => Some(String::new()),
            (Keyset::Pad, _) if typed.starts_with("Other(") => Some(typed.to_owned()),
            (Keyset::Pad, _) => known(GamepadButton::type_info(), typed),
            (Keyset::Keys, Some((prefix, key))) if prefix.eq_ignore_ascii_case("ctrl+") => {
                Some(format!("Ctrl+{}", self.spelling(key)?))
            }
            (Keyset::Keys, _) if typed.chars().count() == 1 => Some(typed.to_uppercase()),
            (Keyset::Keys, _) => {
                known(Key::type_info(), typed).or_else(|| known(KeyCode::type_info(), typed))
            }
        }
    }
}

/// For each keyset and action, the name of a key or button, or nothing.
#[derive(Clone, Debug, PartialEq)]
pub struct Bindings([[String; TABLE.len()]; 2]);

impl Default for Bindings {
    fn default() -> Bindings {
        Bindings([
            TABLE.map(|row| row.3.to_owned()),
            TABLE.map(|row| row.4.to_owned()),
        ])
    }
}

impl Bindings {
    pub fn name(&self, keyset: Keyset, action: Action) -> &str {
        &self.0[keyset as usize][action as usize]
    }

    pub fn action(&self, keyset: Keyset, name: &str) -> Option<Action> {
        let bound = Action::all().find(|&action| self.name(keyset, action) == name);
        bound.or((name == "Space").then_some(Action::Choose))
    }

    /// An action that had `name` gets the one that `action` gives up, so none is bound twice.
    pub fn bind(&mut self, keyset: Keyset, action: Action, name: String) {
        let names = &mut self.0[keyset as usize];
        match names
            .iter()
            .position(|bound| !name.is_empty() && *bound == name)
        {
            Some(other) => names.swap(other, action as usize),
            None => names[action as usize] = name,
        }
    }

    /// Whether giving `name` to `action` would leave the menus without one of their buttons.
    pub fn would_strand(&self, keyset: Keyset, action: Action, name: &str) -> bool {
        let is_essential = |other: Action| other as usize <= Action::Pause as usize;
        self.name(keyset, action).is_empty() && self.action(keyset, name).is_some_and(is_essential)
    }

    /// What is printed on the key or button.
    pub fn printed(&self, keyset: Keyset, action: Action, family: PadFamily) -> Option<String> {
        let printed = match self.name(keyset, action) {
            "" => return None,
            "ArrowUp" | "DPadUp" => "↑",
            "ArrowDown" | "DPadDown" => "↓",
            "ArrowLeft" | "DPadLeft" => "←",
            "ArrowRight" | "DPadRight" => "→",
            "Escape" => "Esc",
            other => family
                .label(other)
                .filter(|_| keyset == Keyset::Pad)
                .unwrap_or(other),
        };
        Some(printed.to_owned())
    }

    /// The button that a pad takes a side with.
    pub fn pad_choose(&self, family: PadFamily) -> String {
        self.printed(Keyset::Pad, Action::Choose, family)
            .unwrap_or_default()
    }

    pub fn caption(&self, device: Device, action: Action, family: PadFamily) -> Option<String> {
        self.printed(Keyset::of(device)?, action, family)
    }

    pub fn directions_caption(&self, device: Device) -> String {
        if device != Device::Keys {
            return "D-pad".to_owned();
        }
        let ways = [Action::Left, Action::Up, Action::Down, Action::Right];
        ways.iter()
            .filter_map(|&way| self.caption(device, way, default()))
            .collect()
    }
}
