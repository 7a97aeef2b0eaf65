//! The list of saved studies.

use bevy::prelude::*;
use inarow_engine::{NodeId, Position, Record, Visit};

use super::record_card::{room_for_words, with_board};
use super::{DELETE_WIDTH, GAP, IN_QUESTION, STUDIES, deletable, framed, list};
use crate::aids::CheckSpoilers;
use crate::core::{FrameSet, Navigate, Phrase, phrase};
use crate::game::Games;
use crate::modes::study::{ChooseGame, ListStudies, OpenStudy, study_name};
use crate::storage::{Disk, SavedGame, Studies};
use crate::ui::{El, Question, Ui};

pub fn plugin(app: &mut App) {
    app.add_observer(open_list)
        .add_observer(open)
        .add_observer(
            |place: On<Delete>, mut studies: ResMut<Studies>, disk: Res<Disk>| {
                studies.delete(&disk, place.0)
            },
        )
        .add_systems(
            Update,
            page.run_if(in_state(STUDIES)).in_set(FrameSet::DrawPage),
        );
}

/// By its place in the list.
#[derive(Event, Clone)]
struct Open(usize);

#[derive(Event, Clone)]
struct Delete(usize);

fn open_list(
    _: On<ListStudies>,
    mut studies: ResMut<Studies>,
    disk: Res<Disk>,
    mut commands: Commands,
) {
    studies.list(&disk);
    commands.trigger(Navigate::Open(STUDIES));
}

fn open(place: On<Open>, studies: Res<Studies>, mut commands: Commands) {
    if let Some(saved) = studies.listed.iter().flatten().nth(place.0) {
        commands.trigger(CheckSpoilers::of(
            saved.record.game(),
            OpenStudy::saved(saved),
        ));
    }
}

fn page(studies: Res<Studies>, games: Res<Games>, mut ui: Ui) {
    let listed = studies.listed.as_deref().unwrap_or_default();
    let mut page = list(listed.len(), &ui, |place, width| {
        let question = Question::new(
            phrase!("delete-study-title"),
            phrase!("delete-study-consequence"),
        )
        .about(card(listed, place, IN_QUESTION, &games, &ui))
        .answer(phrase!("delete"), Delete(place));
        let card = card(listed, place, width - DELETE_WIDTH - 4.0, &games, &ui);
        deletable(
            card.button(format!("study-{place}"), Open(place)),
            place,
            question,
            &ui,
        )
    });
    if studies.listed.as_ref().is_some_and(Vec::is_empty) {
        page.content = ui.placeholder(phrase!("no-studies"));
    }
    let new = ui.primary_button(phrase!("new-study"), ChooseGame);
    let head = El::column(GAP).with(ui.title(phrase!("studies"))).with(new);
    ui.show(framed(vec![head], page, &ui));
}

/// The later of those that share a name are numbered.
fn title(listed: &[SavedGame], place: usize) -> Phrase {
    let name = study_name(&listed[place].record);
    let namesakes = listed[place..]
        .iter()
        .filter(|other| study_name(&other.record) == name);
    match namesakes.count() {
        1 => name,
        number => Phrase::list([name, Phrase::verbatim(number)]),
    }
}

/// Its first note, or else the moves that it begins with.
fn excerpt(record: &Record) -> String {
    let tree = record.tree();
    let nodes = tree.walk().filter_map(|visit| match visit {
        Visit::Move(node) => Some(node),
        _ => None,
    });
    let mut notes = [NodeId::ROOT]
        .into_iter()
        .chain(nodes)
        .map(|node| &tree.annotation(node).comment);
    match notes.find(|note| !note.is_empty()) {
        Some(note) => note.replace(char::is_control, " "),
        None => {
            let (variant, steps) = (record.game().variant(), record.game().steps().iter());
            Vec::from_iter(steps.take(20).map(|step| variant.write_move(step.mv))).join(" ")
        }
    }
}

fn card(listed: &[SavedGame], place: usize, width: f32, games: &Games, ui: &Ui) -> El {
    let saved = &listed[place];
    let (record, palette) = (&saved.record, &ui.palette);
    let (game, room) = (record.game(), room_for_words(width));
    let moves = record
        .tree()
        .walk()
        .filter(|visit| matches!(visit, Visit::Move(_)))
        .count();
    let fact = |fact| El::text(fact, 14.0, palette.muted).fit(room);
    let words = El::column(1.0).with_all([
        El::text(title(listed, place), 16.0, palette.text)
            .bold()
            .fit(room),
        fact(ui.shortened(&Phrase::at_most(&excerpt(record), 80), room)),
        fact(Phrase::list([
            Phrase::game(game.variant()),
            phrase!("move-count", count = moves),
        ])),
        fact(Phrase::verbatim(saved.when_written())),
    ]);
    // One that was set up is known by that position.
    let is_set_up = game.initial() != Position::new(game.variant());
    let pictured = if is_set_up {
        game.initial()
    } else {
        game.position()
    };
    with_board(&pictured, words, width, games, ui)
}
