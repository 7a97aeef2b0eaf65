//! The changes that buttons, keys and the menu make to a study.

use bevy::prelude::*;
use inarow_engine::{Cell, Glyph, MarkColour, Move, NodeId};

use super::document::Study;
use super::keeping::study_name;
use super::move_rows::short_name;
use super::{Marking, Pane};
use crate::core::{Notices, Phrase, phrase};
use crate::game::{Games, TakeBack};
use crate::ui::{Question, TextEntry, Ui};

/// In characters. A record allows no longer comment.
const LONGEST_NOTE: usize = 8_000;
const LONGEST_NAME: usize = 60;

pub fn plugin(app: &mut App) {
    app.add_observer(change)
        .add_observer(ask_for_text)
        .add_observer(set_marking);
}

#[derive(Event, Clone)]
pub(super) enum Change {
    /// From the place on the board.
    Play(Vec<Move>),
    Promote,
    /// It asks first, unless only a bare move would go.
    Delete,
    DeleteAsAgreed,
    /// The variations that begin with these moves.
    ToggleFolds(Vec<NodeId>),
    Note(String),
    /// Steps through the colours, and then none.
    Mark(Cell),
    ClearMarks,
    /// Steps through `!`, `?`, `!!`, `??`, `!?`, `?!` and none.
    Judge,
    Rename(String),
    Undo,
    Redo,
}

#[derive(Event, Clone, Copy)]
pub(super) enum AskFor {
    Note,
    Name,
}

#[derive(Event, Clone, Copy)]
pub(super) struct SetMarking(pub bool);

fn change(
    change: On<Change>,
    mut study: Single<&mut Study>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    let done = match &*change {
        Change::Play(moves) => study.play(moves),
        Change::Promote => study.promote(),
        Change::Delete if let Some(question) = before_deleting(&study) => {
            return commands.trigger(question);
        }
        Change::Delete | Change::DeleteAsAgreed => study.delete(),
        Change::Note(text) => {
            study.annotate(|it| (it.comment, it.preface) = (text.clone(), String::new()))
        }
        Change::Mark(cell) => study.annotate(|it| {
            let next = it
                .marks
                .remove(cell)
                .map_or(0, |colour| colour as usize + 1);
            it.marks
                .extend(MarkColour::ALL.get(next).map(|&colour| (*cell, colour)));
        }),
        Change::ClearMarks => study.annotate(|it| it.marks.clear()),
        Change::Judge => study.annotate(|it| {
            let last = it.glyphs.extract_if(.., |glyph| glyph.judges_move()).last();
            let next = Glyph(last.map_or(1, |glyph| glyph.0 + 1));
            it.glyphs.extend(next.judges_move().then_some(next));
        }),
        Change::Rename(name) if name.is_empty() => return,
        Change::Rename(name) => study.rename(name),
        Change::ToggleFolds(firsts) => return study.toggle_folds(firsts),
        Change::Undo => return study.undo(),
        Change::Redo => return study.redo(),
    };
    if let Err(error) = done {
        notices.tell(phrase!("study-unchanged", cause = error.to_string()));
    }
}

/// The last move on the board, with its number.
fn last_move(study: &Study) -> Option<Phrase> {
    let (mv, number) = study.tree().last_move(study.at())?;
    let name = short_name(study.position().variant(), mv);
    Some(Phrase::Verbatim(format!("{number} {name}")))
}

fn before_deleting(study: &Study) -> Option<Question> {
    let (first, count, said) = (
        last_move(study)?,
        study.moves_from_here(),
        study.annotation(),
    );
    let is_bare = said.comment.is_empty() && said.preface.is_empty() && said.marks.is_empty();
    let question = Question::new(
        phrase!("delete-moves-title"),
        phrase!(
            "delete-moves-consequence",
            first = first,
            moves = phrase!("move-count", count = count)
        ),
    );
    (count > 1 || !is_bare).then(|| question.answer(phrase!("delete"), Change::DeleteAsAgreed))
}

fn ask_for_text(
    asked: On<AskFor>,
    study: Single<&Study>,
    games: Res<Games>,
    ui: Ui,
    mut commands: Commands,
) {
    commands.trigger(match *asked {
        AskFor::Note => {
            let said = study.annotation();
            let old = format!("{} {}", said.preface, said.comment)
                .trim()
                .replace(char::is_control, " ");
            let title = Phrase::list([phrase!("note")].into_iter().chain(last_move(&study)));
            let style = &games.get(study.position().variant()).style;
            let board = style.picture(&study.position(), 220.0, &ui.palette);
            TextEntry::new(title, old, LONGEST_NOTE, Change::Note).for_paragraph(board)
        }
        AskFor::Name => {
            let old = ui
                .words(&study_name(study.opened()))
                .chars()
                .take(LONGEST_NAME)
                .collect();
            TextEntry::new(phrase!("name"), old, LONGEST_NAME, Change::Rename)
        }
    });
}

fn set_marking(
    marking: On<SetMarking>,
    open: Single<(Entity, &mut Pane), With<Study>>,
    mut commands: Commands,
) {
    let (entity, mut pane) = open.into_inner();
    if marking.0 {
        *pane = Pane::Board;
        commands.trigger(TakeBack);
        commands.entity(entity).insert(Marking);
    } else {
        commands.entity(entity).remove::<Marking>();
    }
}
