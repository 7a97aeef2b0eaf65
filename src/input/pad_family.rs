//! What each maker prints on its buttons, and which of them confirms.

use bevy::prelude::*;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PadFamily {
    #[default]
    Xbox,
    PlayStation,
    Nintendo,
}

/// A button as the settings name it, and its label in each family.
const LABELS: [(&str, [&str; 3]); 12] = [
    ("South", ["A", "✗", "A"]),
    ("East", ["B", "○", "B"]),
    ("West", ["X", "□", "Y"]),
    ("North", ["Y", "△", "X"]),
    ("LeftTrigger", ["LB", "L1", "L"]),
    ("RightTrigger", ["RB", "R1", "R"]),
    ("LeftTrigger2", ["LT", "L2", "ZL"]),
    ("RightTrigger2", ["RT", "R2", "ZR"]),
    ("LeftThumb", ["LS", "L3", "LS"]),
    ("RightThumb", ["RS", "R3", "RS"]),
    ("Start", ["Start", "Options", "+"]),
    ("Select", ["Select", "Share", "−"]),
];

impl PadFamily {
    pub fn of(pad: &Gamepad) -> PadFamily {
        match pad.vendor_id() {
            Some(0x054c) => PadFamily::PlayStation,
            Some(0x057e) => PadFamily::Nintendo,
            _ => PadFamily::Xbox,
        }
    }

    /// The button that the bindings know `pressed` as. Nintendo's A is on the right and its B
    /// below, so those two trade places.
    pub(super) fn bound_as(self, pressed: GamepadButton) -> GamepadButton {
        match (self, pressed) {
            (PadFamily::Nintendo, GamepadButton::South) => GamepadButton::East,
            (PadFamily::Nintendo, GamepadButton::East) => GamepadButton::South,
            _ => pressed,
        }
    }

    pub fn label(self, button: &str) -> Option<&'static str> {
        let row = LABELS.iter().find(|row| row.0 == button)?;
        Some(row.1[self as usize])
    }
}
