//! What a key means, on any layout.

use bevy::input::keyboard::{Key, KeyboardInput};

use super::{Device, Intent, Press};
use crate::settings::{BindingSet, Bindings};

pub(super) fn key_press(
    input: &KeyboardInput,
    control_held: bool,
    bindings: &Bindings,
) -> Option<Press> {
    let place = format!("{:?}", input.key_code);
    let name = format!(
        "{}{}",
        if control_held { "Ctrl+" } else { "" },
        key_name(input, &place)
    );
    // Greek and Hebrew layouts have punctuation where Q is.
    let letter_there = place
        .strip_prefix("Key")
        .filter(|_| !name.contains(char::is_alphabetic));
    let mut names = [name.as_str()].into_iter().chain(letter_there);
    let intent = match (
        names.find_map(|name| bindings.action(BindingSet::Keys, name)),
        name.parse(),
    ) {
        (Some(action), _) => Intent::Action(action),
        (None, Ok(digit)) => Intent::Digit(digit),
        (None, Err(_)) => Intent::Unbound,
    };
    let may_repeat = match intent {
        Intent::Action(action) => action.direction().is_some(),
        Intent::Unbound => true,
        _ => false,
    };
    let text = input
        .text
        .as_deref()
        .filter(|text| !control_held && !text.contains(char::is_control));
    (input.state.is_pressed() && (may_repeat || !input.repeat)).then(|| Press {
        text: text.map(str::to_owned),
        is_held: input.repeat,
        ..Press::new(Device::Keys, intent, name.clone())
    })
}

/// Letters go by what is printed on them, as the prompts do. Digits, and the letters of other
/// scripts, go by their `place`, so that they work on every layout.
fn key_name(input: &KeyboardInput, place: &str) -> String {
    match (
        &input.logical_key,
        place.strip_prefix("Digit"),
        place.strip_prefix("Key"),
    ) {
        (_, Some(digit), _) => digit.to_owned(),
        (Key::Character(typed), _, Some(letter)) if !typed.is_ascii() => letter.to_owned(),
        (Key::Character(typed), ..) => typed.to_uppercase(),
        (Key::Dead(_) | Key::Unidentified(_), ..) => place.to_owned(),
        (named, ..) => format!("{named:?}"),
    }
}
