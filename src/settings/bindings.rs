//! Which key and which pad button each action has now.

use bevy::input::keyboard::Key;
use bevy::prelude::*;
use bevy::reflect::{TypeInfo, Typed};

use super::action::{Action, TABLE};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BindingSet {
    Keys,
    Pad,
}

impl BindingSet {
    pub const BOTH: [BindingSet; 2] = [BindingSet::Keys, BindingSet::Pad];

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
            (BindingSet::Pad, _) if typed.starts_with("Other(") => Some(typed.to_owned()),
            (BindingSet::Pad, _) => known(GamepadButton::type_info(), typed),
            (BindingSet::Keys, Some((prefix, key))) if prefix.eq_ignore_ascii_case("ctrl+") => {
                Some(format!("Ctrl+{}", self.spelling(key)?))
            }
            (BindingSet::Keys, _) if typed.chars().count() == 1 => Some(typed.to_uppercase()),
            (BindingSet::Keys, _) => {
                known(Key::type_info(), typed).or_else(|| known(KeyCode::type_info(), typed))
            }
        }
    }
}

/// For each set and action, the name of a key or button, or nothing.
#[derive(Clone, Debug, PartialEq)]
pub struct Bindings([[String; TABLE.len()]; 2]);

impl Default for Bindings {
    fn default() -> Bindings {
        Bindings([
            TABLE.map(|row| row.2.to_owned()),
            TABLE.map(|row| row.3.to_owned()),
        ])
    }
}

impl Bindings {
    pub fn name(&self, set: BindingSet, action: Action) -> &str {
        &self.0[set as usize][action as usize]
    }

    pub fn action(&self, set: BindingSet, name: &str) -> Option<Action> {
        let bound = Action::all().find(|&action| self.name(set, action) == name);
        bound.or(match name {
            "Space" => Some(Action::Choose),
            "Ctrl+Z" => Some(Action::Undo),
            "Ctrl+Y" => Some(Action::Redo),
            _ => None,
        })
    }

    /// An action that had `name` gets the one that `action` gives up, so none is bound twice.
    pub fn bind(&mut self, set: BindingSet, action: Action, name: String) {
        let names = &mut self.0[set as usize];
        match names
            .iter()
            .position(|bound| !name.is_empty() && *bound == name)
        {
            Some(other) => names.swap(other, action as usize),
            None => names[action as usize] = name,
        }
    }

    /// Whether giving `name` to `action` would leave the menus without one of their buttons.
    pub fn would_unbind_essential(&self, set: BindingSet, action: Action, name: &str) -> bool {
        let is_essential = |other: Action| other as usize <= Action::Pause as usize;
        self.name(set, action).is_empty() && self.action(set, name).is_some_and(is_essential)
    }
}
