//! Keeps `first_name` and `second_name` equal to the names of the two who sit at this window.
//! They are only labels, by which the next start finds the same people.

use bevy::prelude::*;
use inarow_progress::{PersonId, USUAL_NAMES};

use super::Settings;
use crate::storage::Progress;

/// The names as this last left them. One that differs has been set, and chooses a person.
#[derive(Resource, Default)]
pub(super) struct LastNames([String; 2]);

pub(super) fn follow(
    mut settings: ResMut<Settings>,
    mut progress: ResMut<Progress>,
    mut last: ResMut<LastNames>,
) {
    for seat in [0, 1] {
        let name = settings.names()[seat];
        let is_set = *name != last.0[seat];
        if is_set || progress.people().get(progress.seats()[seat]).is_none() {
            // Of two equal names, the first gets the person.
            let is_taken =
                |id: &PersonId| (seat == 1 || !is_set) && *id == progress.seats()[1 - seat];
            // Nobody has been chosen at this machine, but an import may have brought people.
            let is_unchosen = last.0[0].is_empty()
                && seat == 0
                && name == USUAL_NAMES[0]
                && progress.people().named(name).is_none();
            let returning = is_unchosen.then(|| progress.last_to_play()).flatten();
            let named = progress.people().known_as(name).map(|profile| profile.id);
            let person = match returning.or(named) {
                Some(known) if !is_taken(&known) => known,
                None if is_set => progress.add_person(name),
                _ => anyone_else(&mut progress),
            };
            progress.seat(seat, person);
        }
    }
    for (seat, person) in progress.seats().into_iter().enumerate() {
        let name = &progress.of(person).name;
        last.0[seat].clone_from(name);
        if settings.names()[seat] != name {
            settings.name_mut(seat).clone_from(name);
        }
    }
}

fn anyone_else(progress: &mut Progress) -> PersonId {
    let (people, seats) = (progress.people(), progress.seats());
    let unseated = people
        .all()
        .into_iter()
        .map(|profile| profile.id)
        .find(|id| !seats.contains(id));
    let is_free = |name: &&str| people.named(name).is_none();
    let name = USUAL_NAMES
        .into_iter()
        .find(is_free)
        .unwrap_or(USUAL_NAMES[0]);
    unseated.unwrap_or_else(|| progress.add_person(name))
}
