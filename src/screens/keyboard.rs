//! The keyboard on screen, for a pad or a mouse.

use crate::command::Command;
use crate::ui::{El, Ui};

const ROWS: [&str; 4] = ["1234567890", "qwertyuiop", "asdfghjkl-", "zxcvbnm.:/"];

const SHIFTED_ROWS: [&str; 4] = ["éèäöüñç_'#", "QWERTYUIOP", "ASDFGHJKL=", "ZXCVBNM?&@"];

/// A key is known by its unshifted character, so that the focus stays on it.
pub(super) fn key_at(place: char, shifted: bool) -> char {
    let mut pairs = ROWS
        .into_iter()
        .flat_map(str::chars)
        .zip(SHIFTED_ROWS.into_iter().flat_map(str::chars));
    pairs
        .find(|pair| shifted && pair.0 == place)
        .map_or(place, |pair| pair.1)
}

pub(super) fn keys(shifted: bool, ui: &Ui) -> El {
    let key = |place: char| {
        ui.button(key_at(place, shifted), Command::Type(place))
            .size(50.0, 48.0)
            .pad(0.0, 0.0)
    };
    El::column(6.0)
        .with_all(ROWS.map(|row| El::row(6.0).with_all(row.chars().map(key))))
        .with(El::row(6.0).with_all([
            ui.button("Shift", Command::Shift).width(106.0),
            ui.button("Space", Command::Type(' ')).grow(),
            ui.button("Paste", Command::PasteText).width(106.0),
            ui.button("Erase", Command::Erase).width(106.0),
            ui.primary_button("Done", Command::Enter).width(106.0),
        ]))
}
