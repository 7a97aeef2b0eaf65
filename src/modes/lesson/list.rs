//! A game's lessons with their boards, and the way to them from its set-up.

use bevy::prelude::*;
use inarow_engine::Variant;
use inarow_progress::Activity;

use super::{BeginLesson, Courses, LIST};
use crate::core::{FrameSet, OpenScreen, Phrase, phrase};
use crate::game::Games;
use crate::menus::{BoardTiles, offer_way_back};
use crate::modes::local::{ChosenGame, SETUP, SETUP_BUTTONS};
use crate::storage::Progress;
use crate::ui::{El, Page, Prompt, Ui};

pub fn plugin(app: &mut App) {
    app.add_observer(open)
        .add_systems(
            Update,
            offer_way_back(Activity::Lessons, phrase!("back-to-lessons"), OpenLessons),
        )
        .add_systems(
            Update,
            add_setup_button
                .run_if(in_state(SETUP))
                .in_set(FrameSet::FillSlots),
        )
        .add_systems(
            Update,
            page.run_if(in_state(LIST)).in_set(FrameSet::DrawPage),
        );
}

#[derive(Component)]
struct LessonsOf(Variant);

/// Lists a game's lessons.
#[derive(Event, Clone, Copy)]
pub struct OpenLessons(pub Variant);

fn open(open: On<OpenLessons>, courses: Res<Courses>, mut commands: Commands) {
    if courses.0.contains_key(&open.0) {
        commands.open_screen(LIST, LessonsOf(open.0));
    }
}

fn add_setup_button(
    chosen: Single<&ChosenGame>,
    (courses, progress): (Res<Courses>, Res<Progress>),
    mut ui: Ui,
) {
    if let Some(course) = courses.0.get(&chosen.0) {
        let count = course.lessons.len();
        let label = phrase!(
            "lessons",
            done = (0..count)
                .filter(|&index| course.is_done(index, &progress))
                .count(),
            count = count
        );
        ui.add_to_slot(SETUP_BUTTONS, 1, ui.button(label, OpenLessons(chosen.0)));
    }
}

fn page(
    listed: Single<&LessonsOf>,
    (courses, games, progress): (Res<Courses>, Res<Games>, Res<Progress>),
    mut ui: Ui,
) {
    let (variant, course) = (listed.0, &courses.0[&listed.0]);
    let grid = BoardTiles::new(
        course.basics.max(course.lessons.len() - course.basics),
        140.0,
        &ui,
    );
    let all = 0..course.lessons.len();
    // Once the rules are known, the strategy comes first.
    let knows_rules = (0..course.basics).all(|index| course.is_done(index, &progress));
    let mut parts = vec![
        (phrase!("tab-rules"), 0..course.basics),
        (phrase!("tab-strategy"), course.basics..all.end),
    ];
    parts.retain(|part| !part.1.is_empty());
    if knows_rules {
        parts.reverse();
    }
    let (open, tabs) = ui.tabs(&Vec::from_iter(parts.iter().map(|part| part.0.clone())));
    let paged = ui.paged(parts[open].1.len(), grid.per_page());
    let shown = paged.items.map(|place| parts[open].1.start + place);
    let tiles = shown.clone().map(|index| {
        let picture = games.get(variant).style.picture(
            &course.lessons[index].position,
            grid.picture_size(),
            &ui.palette,
        );
        let (title, colour) = match course.is_done(index, &progress) {
            true => (
                phrase!("ticked", text = course.text(index, "title")),
                ui.palette.good,
            ),
            false => (course.text(index, "title"), ui.palette.text),
        };
        grid.tile(picture, title, colour, &ui)
            .button(format!("lesson-{index}"), BeginLesson(variant, index))
    });
    let content = El::column(8.0).width(grid.width()).with_all([
        ui.title(phrase!("lessons-of-game", game = Phrase::game(variant))),
        tabs,
        grid.arrange(tiles),
        paged.page_number,
    ]);
    let first_focus = shown
        .into_iter()
        .find(|&index| !course.is_done(index, &progress))
        .map(|index| format!("lesson-{index}").into());
    let prompts = Prompt::for_buttons(paged.prompts.into_iter().chain([Prompt::back()]));
    ui.show(Page {
        content: ui.middle(content),
        prompts,
        first_focus,
    });
}
