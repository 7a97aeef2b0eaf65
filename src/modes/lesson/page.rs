//! An exercise's screen.

use bevy::prelude::*;

use super::{Lesson, OpenExercise, ShowAnswer};
use crate::core::{Navigate, Phrase, phrase};
use crate::play::{ActiveGame, Hud, Undo};
use crate::settings::Action;
use crate::ui::{El, Page, Prompt, Ui};

pub(super) fn page(lesson: Single<(&Lesson, &ActiveGame)>, hud: Hud, mut ui: Ui) {
    let (lesson, active) = *lesson;
    let solved = lesson
        .is_solved(active)
        .filter(|_| !hud.timeline.is_moving());
    let is_plain = active.pending.is_none();
    let next = OpenExercise(active.game().variant(), lesson.index + 1);
    let (title, onward) = match solved {
        Some(true) if lesson.is_at_last() => (
            phrase!("lesson-complete"),
            Prompt::new(Action::Choose, phrase!("play-a-game"), Navigate::Back).primary(),
        ),
        Some(true) => (
            phrase!("well-done"),
            Prompt::new(Action::Choose, phrase!("next"), next).primary(),
        ),
        Some(false) => (
            phrase!("not-quite"),
            Prompt::new(Action::Choose, phrase!("try-again"), Undo).primary(),
        ),
        None => {
            let title = if hud.takes_moves() {
                hud.instruction(active)
            } else {
                Phrase::EMPTY
            };
            (
                title,
                Prompt::new(Action::Hint, phrase!("show-me"), ShowAnswer)
                    .shown_if(is_plain)
                    .enabled_if(hud.takes_moves()),
            )
        }
    };
    let detail = hud
        .suggestion()
        .or_else(|| hud.remark())
        .unwrap_or_default();
    let panel = hud.panel(&ui, |width| task(lesson, solved == Some(true), width, &ui));

    let mut prompts = hud.move_prompts(active);
    prompts.extend([
        onward.ignoring_double_press(),
        Prompt::hidden(Action::Undo, Undo),
        Prompt::new(Action::Back, phrase!("leave"), Navigate::Back).shown_if(is_plain),
    ]);
    ui.show(Page::new(
        hud.headline(title, detail, &ui).with(panel),
        prompts,
    ));
}

fn task(lesson: &Lesson, is_solved: bool, width: f32, ui: &Ui) -> Vec<El> {
    let (exercise, count, palette) = (lesson.exercise(), lesson.exercises.len(), &ui.palette);
    let dots = (0..count).map(|dot| {
        let colour = if dot <= lesson.index {
            palette.accent
        } else {
            palette.line
        };
        El::empty().size(18.0, 6.0).radius(3.0).fill(colour)
    });
    let words = if is_solved {
        El::text(
            phrase!("ticked", text = exercise.text("praise")),
            17.0,
            palette.good,
        )
    } else {
        ui.label(exercise.text("task"))
    };
    let progress = ui.small(phrase!(
        "lesson-progress",
        number = lesson.index + 1,
        count = count
    ));
    vec![
        El::row(4.0).with(progress.grow()).with_all(dots),
        El::text(exercise.text("title"), 22.0, palette.text).bold(),
        words.wrapped(width),
    ]
}
