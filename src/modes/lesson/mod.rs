//! A game's lessons: first its rules, and then its strategy.

mod list;
mod page;

use std::collections::HashMap;

use bevy::prelude::*;
use inarow_coach::{Attempt, Lesson, Task, strategy_lessons};
use inarow_engine::Variant;
use inarow_progress::{Activity, Event as Change};

use crate::core::{FrameSet, OpenScreen, Phrase, Screen, phrase};
use crate::game::{Games, Judged, Solving};
use crate::menus::{FLAGSHIP, WAY_IN};
use crate::storage::Progress;
use crate::ui::Ui;
use crate::variants::Lessons;

const LIST: Screen = Screen("lessons");
/// Its data is an [`OpenLesson`] with its `Solving`.
const LESSON: Screen = Screen("lesson");

pub fn plugin(app: &mut App) {
    app.init_resource::<Courses>()
        .add_systems(
            Update,
            welcome_newcomer
                .run_if(in_state(Screen::TITLE))
                .in_set(FrameSet::FillSlots),
        )
        .add_observer(begin)
        .add_observer(record_completion)
        .add_plugins(list::plugin)
        .add_systems(
            Update,
            (
                page::mark_cells.in_set(FrameSet::DrawMarks),
                page::page.in_set(FrameSet::DrawPage),
            )
                .run_if(in_state(LESSON)),
        );
}

/// Comes after every other way in.
fn welcome_newcomer(mut ui: Ui) {
    let label = phrase!("first-start", game = ui.game_name(FLAGSHIP));
    ui.add_to_slot(
        WAY_IN,
        u32::MAX,
        ui.primary_button(label, BeginLesson(FLAGSHIP, 0)),
    );
}

#[derive(Resource)]
struct Courses(HashMap<Variant, Course>);

struct Course {
    lessons: Vec<Lesson>,
    /// How many of them teach the rules.
    basics: usize,
}

impl FromWorld for Courses {
    fn from_world(world: &mut World) -> Courses {
        let course = |(&variant, exercises): (&Variant, &&[crate::variants::Exercise])| {
            let basics = exercises.iter().map(|exercise| {
                let position = world
                    .resource::<Games>()
                    .get(variant)
                    .position(exercise.start);
                let right = position
                    .legal_moves()
                    .filter(|&mv| exercise.goal.is_met(&position, &position.after(mv)));
                Lesson {
                    id: exercise.id,
                    position,
                    task: Task::Play(right.collect()),
                    marks: default(),
                }
            });
            (
                variant,
                Course {
                    lessons: basics.chain(strategy_lessons(variant)).collect(),
                    basics: exercises.len(),
                },
            )
        };
        Courses(world.resource::<Lessons>().0.iter().map(course).collect())
    }
}

impl Course {
    /// `part` is `title`, `task` or `praise`.
    fn text(&self, index: usize, part: &str) -> Phrase {
        Phrase::of("lesson", &format!("{}-{part}", self.lessons[index].id))
    }

    fn is_done(&self, index: usize, progress: &Progress) -> bool {
        let lesson = &self.lessons[index];
        // The game's own id stands for all of its basics.
        let done = &progress.player().lessons;
        done.contains(lesson.id)
            || (index < self.basics && done.contains(lesson.position.variant().id()))
    }
}

#[derive(Event, Clone, Copy)]
struct BeginLesson(Variant, usize);

#[derive(Component, Clone, Copy)]
struct OpenLesson(Variant, usize);

fn begin(
    begin: On<BeginLesson>,
    courses: Res<Courses>,
    mut progress: ResMut<Progress>,
    mut commands: Commands,
) {
    let BeginLesson(variant, index) = *begin;
    let player = progress.player().id;
    progress.visit(player, Activity::Lessons, variant, None);
    let attempt = Attempt::of_lesson(&courses.0[&variant].lessons[index]);
    commands.open_screen(
        LESSON,
        (
            OpenLesson(variant, index),
            Solving::begin(attempt, false, LESSON),
        ),
    );
}

fn record_completion(
    judged: On<Judged>,
    open: Single<&OpenLesson>,
    courses: Res<Courses>,
    mut progress: ResMut<Progress>,
) {
    let (lesson, player) = (
        courses.0[&open.0].lessons[open.1].id.to_owned(),
        progress.player(),
    );
    if judged.is_solved && !player.lessons.contains(&lesson) {
        let player = player.id;
        progress.record(player, Change::LessonFinished { lesson });
    }
}
