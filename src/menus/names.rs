//! Who sits on each side: typing a name, or stepping through the people at this machine.

use std::collections::BTreeSet;

use bevy::prelude::*;

use crate::core::{Notices, Phrase, phrase};
use crate::settings::{LONGEST_NAME, Settings};
use crate::storage::{Disk, Profiles};
use crate::ui::{El, TextEntry, Ui};

pub fn plugin(app: &mut App) {
    app.add_observer(seat).add_observer(rename);
}

/// Gives a side to the person of this name, who may be new.
#[derive(Event, Clone)]
pub(super) struct Seat(pub usize, pub String);

/// The first person keeps their record under a new name. With `None` it is deleted.
#[derive(Event, Clone)]
pub(super) struct Rename(pub Option<String>);

/// Everyone with a record or a seat.
pub(super) fn people<'a>(profiles: &'a Profiles, settings: &'a Settings) -> Vec<&'a String> {
    Vec::from_iter(BTreeSet::from_iter(
        profiles.all().people.keys().chain(settings.names()),
    ))
}

fn known_as(name: &str, profiles: &Profiles, settings: &Settings) -> Option<String> {
    people(profiles, settings)
        .into_iter()
        .find(|known| known.to_lowercase() == name.to_lowercase())
        .cloned()
}

fn seat(
    seat: On<Seat>,
    mut settings: ResMut<Settings>,
    mut profiles: ResMut<Profiles>,
    disk: Res<Disk>,
) {
    let Seat(side, typed) = seat.clone();
    if typed.is_empty() {
        return;
    }
    let (old, known) = (
        settings.names()[side].clone(),
        known_as(&typed, &profiles, &settings),
    );
    // Whoever played as "Player 1" before giving a name keeps what they won.
    let is_naming = known.is_none() && Settings::default().names().contains(&&old);
    let name = known.unwrap_or(typed);
    if *settings.names()[1 - side] == name {
        *settings.name_mut(1 - side) = old.clone();
    }
    *settings.name_mut(side) = name.clone();
    profiles.change(&disk, move |players| {
        players.person(&old);
        if is_naming {
            players.rename(&old, Some(&name));
        }
        players.person(&name);
    });
}

fn rename(
    new: On<Rename>,
    (mut settings, mut profiles): (ResMut<Settings>, ResMut<Profiles>),
    disk: Res<Disk>,
    mut notices: ResMut<Notices>,
) {
    let (old, new) = (settings.first_name.clone(), new.0.clone());
    match new
        .as_deref()
        .map(|new| (new, known_as(new, &profiles, &settings)))
    {
        Some(("", _)) => return,
        Some((_, Some(other))) if other != old => {
            return notices.tell(phrase!("name-taken", name = other));
        }
        _ => {}
    }
    let usual = Settings::default();
    let others = people(&profiles, &settings)
        .into_iter()
        .filter(|name| **name != old)
        .chain(usual.names());
    let successor = others
        .into_iter()
        .find(|name| **name != settings.second_name)
        .cloned();
    settings.first_name = new.clone().or(successor).unwrap_or_default();
    profiles.change(&disk, move |players| players.rename(&old, new.as_deref()));
}

pub(super) fn name_entry(side: usize, old: &str) -> TextEntry {
    TextEntry::new(phrase!("name"), old.to_owned(), LONGEST_NAME, move |name| {
        Seat(side, name)
    })
}

/// Choosing it edits the name, and left and right step through the people.
pub fn name_row(side: usize, label: Phrase, profiles: &Profiles, ui: &Ui) -> El {
    let (people, name) = (people(profiles, &ui.settings), ui.settings.names()[side]);
    let index = people
        .iter()
        .position(|person| *person == name)
        .unwrap_or(0);
    let step = |by: usize| Seat(side, people[(index + by) % people.len()].clone());
    let id = ["first_name", "second_name"][side];
    ui.step_row(
        id,
        label,
        Phrase::verbatim(name),
        [step(people.len() - 1), step(1)],
        name_entry(side, name),
    )
}
