//! What is printed on the key or button of an action.

use super::{LastDevice, PadFamily};
use crate::core::{Phrase, phrase};
use crate::settings::{Action, BindingSet, Bindings};

impl LastDevice {
    /// `None` if the action is not bound.
    pub fn caption(&self, bindings: &Bindings, set: BindingSet, action: Action) -> Option<Phrase> {
        let name = Some(bindings.name(set, action)).filter(|name| !name.is_empty())?;
        Some(match (set, name) {
            (BindingSet::Keys, "Escape") => phrase!("key-escape"),
            (BindingSet::Keys, "Enter") => phrase!("key-enter"),
            (BindingSet::Keys, "Space") => phrase!("key-space"),
            _ => Phrase::verbatim(symbol(set, name, self.pad_family)),
        })
    }

    /// The button that a pad takes a side with.
    pub fn pad_confirm_caption(&self, bindings: &Bindings) -> Phrase {
        self.caption(bindings, BindingSet::Pad, Action::Choose)
            .unwrap_or_default()
    }

    pub fn directions_caption(&self, bindings: &Bindings) -> Phrase {
        if self.device.is_pad() {
            return phrase!("d-pad");
        }
        let names = [Action::Left, Action::Up, Action::Down, Action::Right]
            .map(|way| bindings.name(BindingSet::Keys, way));
        Phrase::verbatim(
            names
                .map(|name| symbol(BindingSet::Keys, name, self.pad_family))
                .concat(),
        )
    }
}

fn symbol(set: BindingSet, name: &str, family: PadFamily) -> &str {
    match name {
        "ArrowUp" | "DPadUp" => "↑",
        "ArrowDown" | "DPadDown" => "↓",
        "ArrowLeft" | "DPadLeft" => "←",
        "ArrowRight" | "DPadRight" => "→",
        _ => family
            .label(name)
            .filter(|_| set == BindingSet::Pad)
            .unwrap_or(name),
    }
}
