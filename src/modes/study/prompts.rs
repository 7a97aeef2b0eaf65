//! What each press does on the study board.

use bevy::prelude::*;

use super::changes::{Change, SetMarking};
use super::keeping::Export;
use super::move_list::MoveList;
use super::moving::{ChoosePane, GoTo, Play};
use super::page::View;
use super::playback::{Playback, StartPlayback, StopPlayback};
use super::{MENU, Pane};
use crate::aids::{Aid, ToggleOverlay};
use crate::core::{Navigate, phrase};
use crate::game::TakeBack;
use crate::settings::Action;
use crate::ui::{Paste, Prompt, Ui};

pub(super) fn prompts(view: &View, list: &MoveList, ui: &Ui) -> Vec<Prompt> {
    let (study, is_pointer) = (view.study, ui.device().is_pointer());
    let overlay = |aid: Aid| {
        Prompt::new(aid.action(), aid.action().label(), ToggleOverlay(aid)).id(aid.action().id())
    };
    let overlays = [Aid::Analysis, Aid::Threats].map(overlay);
    if view.is_marking {
        return vec![
            Prompt::note(Action::Up, phrase!("move")),
            Prompt::note(Action::Choose, phrase!("mark")),
            Prompt::new(Action::Undo, phrase!("undo"), Change::Undo).enabled_if(study.can_undo()),
            Prompt::new(Action::Hint, phrase!("clear"), Change::ClearMarks)
                .enabled_if(!study.annotation().marks.is_empty()),
            Prompt::new(Action::Back, phrase!("done"), SetMarking(false)).primary(),
        ];
    } else if view.active.pending.is_some() {
        let mut prompts = view.hud.move_prompts(view.active);
        prompts.push(Prompt::hidden(Action::Undo, TakeBack));
        prompts.extend(overlays.map(|prompt| prompt.shown_if(false)));
        return prompts;
    }
    let (back, forward) = (GoTo::back(study), GoTo::forward(study));
    let [back_by, forward_by] = match view.pane {
        Pane::Board => [Action::Anticlockwise, Action::Clockwise],
        _ => [Action::Left, Action::Right],
    };
    let mut prompts = vec![
        Prompt::new(back_by, phrase!("step-back"), back)
            .id("key-back")
            .shown_if(!is_pointer),
        Prompt::new(forward_by, phrase!("next"), forward)
            .id("key-next")
            .shown_if(!is_pointer),
        Prompt::hidden(Action::Anticlockwise, back),
        Prompt::hidden(Action::Clockwise, forward),
    ];
    prompts.extend(in_pane(view, list).into_iter().map(|prompt| {
        if is_pointer {
            prompt.shown_if(false)
        } else {
            prompt
        }
    }));
    prompts.push(next_pane(view).shown_if(!is_pointer));
    prompts.extend(show_why(view));
    prompts.extend([
        Prompt::new(Action::Undo, phrase!("undo"), Change::Undo).enabled_if(study.can_undo()),
        Prompt::new(Action::Redo, phrase!("redo"), Change::Redo)
            .enabled_if(study.can_redo())
            .shown_if(is_pointer),
    ]);
    prompts.extend(overlays.map(|prompt| prompt.shown_if(is_pointer)));
    prompts.push(Prompt::new(
        Action::Pause,
        phrase!("menu"),
        Navigate::Open(MENU),
    ));
    if view.playback.is_some() && !is_pointer {
        prompts.push(Prompt::hidden(Action::Back, StopPlayback));
    }
    prompts.extend([
        Prompt::new(Action::Back, phrase!("close"), Navigate::Back),
        Prompt::hidden(Action::Copy, Export::CopyRecord),
        Prompt::hidden(Action::Paste, Paste(Some(study.position().variant()))),
    ]);
    prompts
}

/// What up, down and choosing do.
fn in_pane(view: &View, list: &MoveList) -> Vec<Prompt> {
    let at = view.study.at();
    let to_board = Prompt::hidden(Action::Choose, ChoosePane(Pane::Board));
    match (view.pane, view.verdicts) {
        (Pane::Board, _) => vec![Prompt::note(Action::Choose, phrase!("place"))],
        (Pane::Summary, Some(verdicts)) => {
            let played = view.study.line().steps().len();
            let earlier = verdicts.moments().rfind(|&index| index + 1 < played);
            let later = verdicts
                .moments()
                .find(|&index| index >= played)
                .or(verdicts.moments().next());
            let go = |index: Option<usize>| {
                GoTo(index.and_then(|index| verdicts.node(index)).unwrap_or(at))
            };
            vec![
                Prompt::hidden(Action::Up, go(earlier)),
                Prompt::new(Action::Down, phrase!("key-moves"), go(later))
                    .enabled_if(later.is_some()),
                to_board,
            ]
        }
        (Pane::Lines, _) => {
            let lines = &view.lines.found.lines;
            let shown = match view.playback {
                Some(Playback::Line(index)) => Some(index),
                _ => None,
            };
            let count = lines.len().max(1);
            let show = |index| StartPlayback(Playback::Line(index % count));
            let first_move = lines.get(shown.unwrap_or(0)).map(|line| line.moves[0]);
            vec![
                Prompt::hidden(Action::Up, show(shown.unwrap_or(0) + count - 1)),
                Prompt::new(
                    Action::Down,
                    phrase!("show"),
                    show(shown.map_or(0, |index| index + 1)),
                )
                .id("show-line"),
                Prompt::new(
                    Action::Choose,
                    phrase!("play-move"),
                    Play(Vec::from_iter(first_move)),
                ),
            ]
        }
        _ => vec![
            Prompt::hidden(Action::Up, GoTo(list.rows.beside(at, false))),
            Prompt::hidden(Action::Down, GoTo(list.rows.beside(at, true))),
            to_board,
        ],
    }
}

fn next_pane(view: &View) -> Prompt {
    let (pane, label) = match view.pane {
        Pane::Board if view.verdicts.is_some() => (Pane::Summary, phrase!("tab-summary")),
        Pane::Board | Pane::Summary => (Pane::Moves, phrase!("tab-moves")),
        Pane::Moves if !view.lines.found.lines.is_empty() => (Pane::Lines, phrase!("best-lines")),
        Pane::Moves | Pane::Lines => (Pane::Board, phrase!("tab-board")),
    };
    Prompt::new(Action::Swap, label, ChoosePane(pane)).id("next-pane")
}

fn show_why(view: &View) -> Option<Prompt> {
    let has_line = (view.verdicts?.comment())
        .is_some_and(|it| it.played.line.len() > 1 || it.better.is_some());
    let prompt = match view.playback {
        Some(Playback::Played | Playback::Better) => {
            Prompt::new(Action::Hint, phrase!("stop"), StopPlayback)
        }
        _ => Prompt::new(
            Action::Hint,
            phrase!("show-why"),
            StartPlayback(Playback::Played),
        )
        .enabled_if(has_line),
    };
    Some(prompt.id("show-why").primary())
}
