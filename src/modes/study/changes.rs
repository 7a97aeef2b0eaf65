//! The changes that buttons, keys and the menu make to a study.

use bevy::prelude::*;
use inarow_engine::{Cell, Glyph, MarkColour, Move, NodeId};

use super::document::Study;
use super::keeping::study_name;
use super::{Marking, Pane};
use crate::core::{Notices, phrase};
use crate::game::TakeBack;
use crate::ui::{TextEntry, Ui};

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
    Delete,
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

fn change(change: On<Change>, mut study: Single<&mut Study>, mut notices: ResMut<Notices>) {
    let done = match &*change {
        Change::Play(moves) => study.play(moves),
        Change::Promote => study.promote(),
        Change::Delete => study.delete(),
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

fn ask_for_text(asked: On<AskFor>, study: Single<&Study>, ui: Ui, mut commands: Commands) {
    commands.trigger(match *asked {
        AskFor::Note => {
            let said = study.annotation();
            let old = format!("{} {}", said.preface, said.comment)
                .trim()
                .replace(char::is_control, " ");
            TextEntry::new(phrase!("note"), old, LONGEST_NOTE, Change::Note).for_paragraph()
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
