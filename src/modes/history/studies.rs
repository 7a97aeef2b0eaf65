//! The list of saved studies.

use bevy::prelude::*;
use inarow_engine::{Position, Visit};

use super::record_card::{room_for_words, with_board};
use super::{DELETE_WIDTH, GAP, STUDIES, deletable, framed, list};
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
        card(&listed[place], place, width, &games, &ui)
    });
    if studies.listed.as_ref().is_some_and(Vec::is_empty) {
        page.content = ui.placeholder(phrase!("no-studies"));
    }
    let new = ui.primary_button(phrase!("new-study"), ChooseGame);
    let head = El::column(GAP).with(ui.title(phrase!("studies"))).with(new);
    ui.show(framed(vec![head], page, &ui));
}

fn card(saved: &SavedGame, place: usize, width: f32, games: &Games, ui: &Ui) -> El {
    let (record, palette, width) = (&saved.record, &ui.palette, width - DELETE_WIDTH - 4.0);
    let (game, room) = (record.game(), room_for_words(width));
    let moves = record
        .tree()
        .walk()
        .filter(|visit| matches!(visit, Visit::Move(_)))
        .count();
    let fact = |fact| El::text(fact, 14.0, palette.muted).fit(room);
    let words = El::column(2.0).with_all([
        El::text(study_name(record), 16.0, palette.text)
            .bold()
            .fit(room),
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
    let card = with_board(&pictured, words, width, games, ui)
        .button(format!("study-{place}"), Open(place));
    let question = Question::new(
        phrase!("delete-study-title"),
        phrase!("delete-study-consequence"),
    );
    deletable(
        card,
        place,
        question.answer(phrase!("delete"), Delete(place)),
        ui,
    )
}
