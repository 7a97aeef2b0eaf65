//! A game's lesson: a few positions, each with one move to find.

mod page;

use bevy::prelude::*;
use inarow_engine::Variant;

use crate::board::SidePanels;
use crate::core::{FrameSet, OpenScreen, Screen, Waker, phrase};
use crate::play::{
    ActiveGame, BoardScreens, ChosenGame, GameChanged, Games, SETUP, SETUP_BUTTONS, Suggestion,
};
use crate::storage::{Achievement, Disk, Progress};
use crate::ui::Ui;
use crate::variants::{Exercise, Lessons};

/// Its data is a [`Lesson`] with its [`ActiveGame`].
const LESSON: Screen = Screen("lesson");

pub fn plugin(app: &mut App) {
    app.add_observer(open_exercise)
        .add_observer(show_answer)
        .add_systems(
            Update,
            record_completion
                .run_if(on_message::<GameChanged>)
                .in_set(FrameSet::React),
        )
        .add_systems(
            Update,
            add_setup_button
                .run_if(in_state(SETUP))
                .in_set(FrameSet::FillSlots),
        )
        .add_systems(
            Update,
            page::page
                .run_if(in_state(LESSON))
                .in_set(FrameSet::DrawPage),
        );
}

#[derive(Component)]
struct Lesson {
    exercises: &'static [Exercise],
    index: usize,
}

#[derive(Event, Clone)]
struct OpenExercise(Variant, usize);

#[derive(Event, Clone)]
struct ShowAnswer;

impl Lesson {
    fn exercise(&self) -> &'static Exercise {
        &self.exercises[self.index]
    }

    fn is_at_last(&self) -> bool {
        self.index + 1 == self.exercises.len()
    }

    /// `None` until the move is made.
    fn is_solved(&self, active: &ActiveGame) -> Option<bool> {
        let step = active.game().steps().last()?;
        Some(self.exercise().goal.is_met(&step.before, &step.after))
    }
}

fn add_setup_button(chosen: Single<&ChosenGame>, progress: Res<Progress>, mut ui: Ui) {
    let is_done = progress.has(Achievement::Lesson, chosen.0.id());
    let label = if is_done {
        phrase!("lesson-done")
    } else {
        phrase!("lesson")
    };
    ui.add_to_slot(
        SETUP_BUTTONS,
        1,
        ui.button(label, OpenExercise(chosen.0, 0)).id("lesson"),
    );
}

fn open_exercise(
    open: On<OpenExercise>,
    lessons: Res<Lessons>,
    games: Res<Games>,
    mut commands: Commands,
) {
    let OpenExercise(variant, index) = *open;
    let lesson = Lesson {
        exercises: lessons.0[&variant],
        index,
    };
    let active = ActiveGame::exercise(games.get(variant).position(lesson.exercise().start));
    commands.open_screen(
        LESSON,
        (
            lesson,
            active,
            BoardScreens {
                playing: LESSON,
                dialogs: &[],
                panels: SidePanels::One,
                allows_aids: false,
            },
        ),
    );
}

fn show_answer(
    _: On<ShowAnswer>,
    lesson: Single<(Entity, &Lesson, &ActiveGame)>,
    waker: Res<Waker>,
    mut commands: Commands,
) {
    let (entity, lesson, active) = *lesson;
    let (position, goal) = (active.game().position(), lesson.exercise().goal);
    let find = move |_: &_| {
        position
            .legal_moves()
            .find(|&mv| goal.is_met(&position, &position.after(mv)))
    };
    commands
        .entity(entity)
        .insert(Suggestion::answer(active, &waker, find));
}

fn record_completion(
    lesson: Single<(&Lesson, &ActiveGame)>,
    disk: Res<Disk>,
    mut progress: ResMut<Progress>,
) {
    let (lesson, active) = *lesson;
    if lesson.is_at_last() && lesson.is_solved(active) == Some(true) {
        progress.add(
            Achievement::Lesson,
            active.game().variant().id().to_owned(),
            &disk,
        );
    }
}
