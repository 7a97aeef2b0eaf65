//! A game's lesson: a few positions, each with one move to find.

use bevy::prelude::*;

use super::Advice;
use crate::Stage;
use crate::animation::Timeline;
use crate::board::{Arena, Cursor};
use crate::command::{Command, Issued};
use crate::game::Table;
use crate::input::Action;
use crate::pacing::Waker;
use crate::screens::{Screen, Screens, hud};
use crate::storage::{Disk, Feat, Progress};
use crate::ui::{El, Prompt, Ui};
use crate::variants::{Designs, Exercise};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, obey.in_set(Stage::Commands))
        .add_systems(Update, keep_progress.in_set(Stage::Follow))
        .add_systems(Update, page.in_set(Stage::Draw));
}

/// `None` until the move is made.
fn is_done(exercise: &Exercise, table: &Table) -> Option<bool> {
    table
        .game()
        .steps()
        .last()
        .map(|step| exercise.goal.is_met(&step.before, &step.after))
}

fn obey(
    (issued, screens, designs): (Res<Issued>, Res<Screens>, Res<Designs>),
    waker: Res<Waker>,
    mut table: ResMut<Table>,
    mut advice: ResMut<Advice>,
) {
    let Screen::Lesson(variant, index) = screens.top() else {
        return;
    };
    let design = designs.get(variant);
    let exercise = &design.lesson[index];
    let start = || design.position(exercise.start);
    match issued.command {
        Some(Command::Open(_) | Command::Switch(_)) => *table = Table::exercise(start()),
        Some(Command::Hint) if table.is_open() => {
            let (position, goal) = (start(), exercise.goal);
            let find = move |_: &_| {
                position
                    .legal_moves()
                    .find(|&mv| goal.is_met(&position, &position.after(mv)))
            };
            *advice = Advice::showing(&table, &waker, find);
        }
        _ => {}
    }
}

fn keep_progress(
    (screens, designs, table): (Res<Screens>, Res<Designs>, Res<Table>),
    disk: Res<Disk>,
    mut progress: ResMut<Progress>,
) {
    if let Screen::Lesson(variant, index) = screens.top()
        && let [last] = &designs.get(variant).lesson[index..]
        && is_done(last, &table) == Some(true)
    {
        progress.add(Feat::Lesson, variant.id().to_owned(), &disk);
    }
}

fn page(
    (screens, designs, arena): (Res<Screens>, Res<Designs>, Res<Arena>),
    (table, cursor, timeline, advice): (Res<Table>, Res<Cursor>, Res<Timeline>, Res<Advice>),
    mut ui: Ui,
) {
    let Screen::Lesson(variant, index) = screens.top() else {
        return;
    };
    let design = designs.get(variant);
    let (exercise, count) = (&design.lesson[index], design.lesson.len());
    let done = is_done(exercise, &table).filter(|_| !timeline.is_moving());
    let title = match done {
        Some(true) if index + 1 == count => "Lesson complete",
        Some(true) => "Well done",
        Some(false) => "Not quite",
        None if table.is_open() => hud::instruction(&table, &cursor, design),
        None => "",
    };
    let remark = (design.remark)(&table.game().position()).map(str::to_owned);
    let detail = advice.words().or(remark).unwrap_or_default();
    let panel = hud::panel(&arena, &ui, |width| {
        let dots = (0..count).map(|dot| {
            El::empty()
                .size(18.0, 6.0)
                .radius(3.0)
                .fill(if dot <= index {
                    ui.palette.accent
                } else {
                    ui.palette.line
                })
        });
        let words = if done == Some(true) {
            El::text(format!("✓ {}", exercise.praise), 17.0, ui.palette.good)
        } else {
            ui.label(exercise.task)
        };
        vec![
            El::row(4.0)
                .with(ui.small(format!("Lesson, {} of {count}", index + 1)).grow())
                .with_all(dots),
            El::text(exercise.title, 22.0, ui.palette.text).bold(),
            words.wrapped(width),
        ]
    });

    let mut prompts = hud::move_prompts(&table, &cursor);
    let is_plain = table.pending.is_none();
    prompts.extend([
        match done {
            Some(true) if index + 1 == count => {
                Prompt::new(Action::Choose, "Play a game", Command::Back).primary()
            }
            Some(true) => Prompt::new(
                Action::Choose,
                "Next",
                Command::Switch(Screen::Lesson(variant, index + 1)),
            )
            .primary(),
            Some(false) => Prompt::new(Action::Choose, "Try again", Command::Undo).primary(),
            None => Prompt::new(Action::Hint, "Show me", Command::Hint).shown_if(is_plain),
        },
        Prompt::hidden(Action::Undo, Command::Undo),
        Prompt::new(Action::Back, "Leave", Command::Back).shown_if(is_plain),
    ]);
    ui.page(
        hud::headline(title, &detail, design, &arena, &ui).with(panel),
        prompts,
        None,
    );
}
