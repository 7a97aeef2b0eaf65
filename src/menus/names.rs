//! Who sits on each side: typing a name, or stepping through the people at this machine.

use bevy::prelude::*;
use inarow_progress::{Event as Change, LONGEST_NAME, PersonId, USUAL_NAMES};

use crate::core::{Notices, Phrase, phrase};
use crate::storage::Progress;
use crate::ui::{El, Question, TextEntry, Ui};

pub fn plugin(app: &mut App) {
    app.add_observer(|seat: On<Seat>, mut progress: ResMut<Progress>| {
        progress.seat(seat.0, seat.1)
    })
    .add_observer(name_typed)
    .add_observer(add)
    .add_observer(rename);
}

#[derive(Event, Clone)]
struct Seat(usize, PersonId);

/// Over a seat's name: it is someone known, someone new, or the first name that its person gives.
#[derive(Event, Clone)]
struct NameTyped(usize, String);

/// Gives a seat to a new person.
#[derive(Event, Clone)]
pub(super) struct AddPerson(pub usize, pub String);

#[derive(Event, Clone)]
pub(super) struct Rename(pub PersonId, pub String);

fn name_typed(typed: On<NameTyped>, progress: Res<Progress>, mut commands: Commands) {
    let NameTyped(seat, name) = typed.clone();
    let (people, seated) = (progress.people(), progress.of(progress.seats()[seat]));
    let (add, rename) = (
        AddPerson(seat, name.clone()),
        Rename(seated.id, name.clone()),
    );
    match people.named(&name) {
        Some(known) => commands.trigger(Seat(seat, known.id)),
        None if name.is_empty() => {}
        None if !USUAL_NAMES.contains(&seated.name.as_str()) => commands.trigger(add),
        None if !people.has_progress(seated.id) => commands.trigger(rename),
        None => commands.trigger(
            Question::new(
                phrase!("who-is-this-title"),
                phrase!(
                    "who-is-this-consequence",
                    name = name,
                    old = seated.name.as_str()
                ),
            )
            .answer(phrase!("new-player"), add)
            .answer(phrase!("rename"), rename),
        ),
    }
}

/// Says so if somebody other than `owner` has it.
fn is_free(
    name: &str,
    owner: Option<PersonId>,
    progress: &Progress,
    notices: &mut Notices,
) -> bool {
    let holder = progress.people().named(name);
    let holder = holder.filter(|holder| Some(holder.id) != owner);
    holder.inspect(|holder| notices.tell(phrase!("name-taken", name = holder.name.as_str())));
    holder.is_none() && !name.is_empty()
}

fn add(add: On<AddPerson>, mut progress: ResMut<Progress>, mut notices: ResMut<Notices>) {
    let AddPerson(seat, name) = &*add;
    if is_free(name, None, &progress, &mut notices) {
        let person = progress.add_person(name);
        progress.seat(*seat, person);
    }
}

fn rename(rename: On<Rename>, mut progress: ResMut<Progress>, mut notices: ResMut<Notices>) {
    let Rename(person, name) = rename.clone();
    if is_free(&name, Some(person), &progress, &mut notices) {
        progress.record(person, Change::Renamed { name });
    }
}

/// Choosing it edits the name, and left and right step through the people.
pub fn name_row(seat: usize, label: Phrase, progress: &Progress, ui: &Ui) -> El {
    let (people, seated) = (progress.people().all(), progress.of(progress.seats()[seat]));
    let index = people.iter().position(|person| person.id == seated.id);
    let step = |by: usize| Seat(seat, people[(index.unwrap_or(0) + by) % people.len()].id);
    let typed = move |name| NameTyped(seat, name);
    ui.step_row(
        ["first_name", "second_name"][seat],
        label,
        Phrase::verbatim(&seated.name),
        [step(people.len() - 1), step(1)],
        TextEntry::new(phrase!("name"), seated.name.clone(), LONGEST_NAME, typed),
    )
}
