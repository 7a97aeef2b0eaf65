//! The keyboard on screen, for a pad or a finger.

use bevy::text::TextEdit;

use super::text_entry::Edit;
use super::{El, Ui};
use crate::core::{Phrase, phrase};

const ROWS: [&str; 4] = ["1234567890", "qwertyuiop", "asdfghjkl-", "zxcvbnm.:/"];
const SHIFTED_ROWS: [&str; 4] = ["éèäöüñç_'#", "QWERTYUIOP", "ASDFGHJKL=", "ZXCVBNM?&@"];

/// A key is known by its unshifted character, so that the focus stays on it.
pub(super) fn key_at(place: char, shifted: bool) -> char {
    let [plain, upper] = [ROWS, SHIFTED_ROWS].map(|rows| rows.into_iter().flat_map(str::chars));
    plain
        .zip(upper)
        .find(|pair| shifted && pair.0 == place)
        .map_or(place, |pair| pair.1)
}

pub(super) fn keys(shifted: bool, ui: &Ui) -> El {
    let key = |place: char| {
        let key = ui.button(Phrase::verbatim(key_at(place, shifted)), Edit::Key(place));
        key.id(format!("key-{place}"))
            .size(50.0, 48.0)
            .pad(0.0, 0.0)
    };
    El::column(6.0)
        .left_to_right()
        .with_all(ROWS.map(|row| El::row(6.0).with_all(row.chars().map(key))))
        .with(
            El::row(6.0).with_all([
                ui.button(phrase!("shift"), Edit::Shift).width(106.0),
                ui.button(phrase!("key-space"), Edit::Key(' ')).grow(),
                ui.button(phrase!("paste"), Edit::Paste).width(106.0),
                ui.button(phrase!("erase"), Edit::Text(TextEdit::Backspace))
                    .width(106.0),
                ui.primary_button(phrase!("done"), Edit::Done).width(106.0),
            ]),
        )
}
