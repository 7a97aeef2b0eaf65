//! A lesson's screen.

use bevy::prelude::*;

use super::{BeginLesson, Courses, OpenLesson};
use crate::board::Marks;
use crate::core::{Navigate, Phrase, phrase};
use crate::game::{ActiveGame, Solving};
use crate::hud::Hud;
use crate::modes::career::OpenLadder;
use crate::settings::Action;
use crate::ui::{El, Page, Prompt, Ui};

type Open<'w, 's> = Single<'w, 's, (&'static OpenLesson, &'static Solving, &'static ActiveGame)>;

pub(super) fn page(open: Open, courses: Res<Courses>, hud: Hud, mut ui: Ui) {
    let (&OpenLesson(variant, index), solving, active) = *open;
    let course = &courses.0[&variant];
    let is_solved = solving.is_solved() && !hud.timeline.is_moving();
    let part = if index < course.basics {
        0..course.basics
    } else {
        course.basics..course.lessons.len()
    };
    let next = |action, label| Prompt::new(action, label, BeginLesson(variant, index + 1));
    let mut prompts = hud.move_prompts(active);
    let (title, detail) = if !is_solved {
        prompts.push(hud.solving_prompt(solving, active));
        hud.solving_heading(solving, active)
    } else if index + 1 < part.end {
        prompts.push(
            next(Action::Choose, phrase!("next"))
                .primary()
                .ignoring_double_press(),
        );
        (phrase!("well-done"), Phrase::EMPTY)
    } else {
        let play = Prompt::new(Action::Choose, phrase!("meet-a-rival"), OpenLadder(variant));
        prompts.push(play.primary().ignoring_double_press());
        prompts.extend(
            (part.end < course.lessons.len())
                .then(|| next(Action::Hint, phrase!("on-to-strategy"))),
        );
        (phrase!("lesson-complete"), Phrase::EMPTY)
    };
    prompts.push(
        Prompt::new(Action::Back, phrase!("leave"), Navigate::Back)
            .shown_if(active.pending.is_none()),
    );
    let panel = hud.panel(&ui, |width| {
        let palette = &ui.palette;
        let (words, colour) = match solving.objection() {
            _ if is_solved => (
                phrase!("ticked", text = course.text(index, "praise")),
                palette.good,
            ),
            Some(why) => (why, palette.bad),
            None if solving.right_moves > 0 => (phrase!("lesson-right-so-far"), palette.text),
            None => (course.text(index, "task"), palette.text),
        };
        let (number, count) = (index - part.start + 1, part.len());
        let mut parts = vec![
            El::row(0.0)
                .with(
                    ui.small(phrase!("lesson-progress", number = number, count = count))
                        .grow(),
                )
                .with(ui.progress_bar(number as f32 / count as f32, 100.0)),
            El::row(10.0)
                .with(
                    hud.style
                        .piece_icon(course.lessons[index].position.to_move(), 26.0, palette),
                )
                .with(
                    El::text(course.text(index, "title"), 21.0, palette.text)
                        .bold()
                        .wrapped(width - 36.0),
                ),
            El::text(words, 17.0, colour).announced().wrapped(width),
        ];
        parts.extend(hud.goal_in_panel(width, &ui));
        parts
    });
    ui.show(Page::new(
        hud.headline(title, detail, &ui).with(panel),
        prompts,
    ));
}

/// The cells that the lesson's words point at, until its first move.
pub(super) fn mark_cells(open: Open, courses: Res<Courses>, hud: Hud, mut marks: Marks) {
    let (&OpenLesson(variant, index), _, active) = *open;
    if active.game().steps().is_empty() && active.pending.is_none() && !hud.timeline.is_moving() {
        for cell in courses.0[&variant].lessons[index].marks {
            marks.ring(cell, Color::WHITE);
        }
    }
}
