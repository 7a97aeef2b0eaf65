//! How often each theme is missed, the worst first. Choosing one practises it.

use bevy::prelude::*;
use inarow_coach::{Theme, rated_puzzles};

use super::run::{Kind, Run};
use super::{PuzzlesOf, THEMES, theme_name};
use crate::core::{FrameSet, phrase};
use crate::storage::Progress;
use crate::ui::{El, Page, Prompt, Ui};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        page.run_if(in_state(THEMES)).in_set(FrameSet::DrawPage),
    );
}

fn page(chosen: Single<&PuzzlesOf>, progress: Res<Progress>, mut ui: Ui) {
    let (variant, record) = (chosen.0, &progress.player().puzzles);
    let has_any = |theme: &Theme| {
        rated_puzzles(variant)
            .iter()
            .any(|puzzle| puzzle.themes.contains(*theme))
    };
    let mut themes = Vec::from_iter(Theme::ALL.into_iter().filter(has_any).map(|theme| {
        let [right, missed] = record.themes.get(theme.name()).copied().unwrap_or_default();
        (theme, missed, right.saturating_add(missed))
    }));
    let share = |&(_, missed, tried): &(Theme, usize, usize)| {
        if tried == 0 {
            -1.0
        } else {
            missed as f32 / tried as f32
        }
    };
    themes.sort_by(|a, b| share(b).total_cmp(&share(a)));
    let rows = themes.iter().map(|row @ &(theme, missed, tried)| {
        let count = if tried == 0 {
            phrase!("not-tried")
        } else {
            phrase!("missed-of", missed = missed, tried = tried)
        };
        ui.list_row(
            format!("theme-{}", theme.name()),
            ui.label(theme_name(theme, variant)),
            Run::begin(variant, Kind::Rated(Some(theme))),
        )
        .height(39.0)
        .with(ui.small(count).width(140.0))
        .with(ui.progress_bar(share(row), 120.0))
    });
    let content = El::column(5.0)
        .width(560.0)
        .with(ui.title(phrase!("themes")))
        .with(
            El::row(0.0)
                .centred()
                .height(26.0)
                .with(ui.small(phrase!("themes-advice"))),
        )
        .with_all(rows);
    ui.show(Page::new(
        ui.middle(content),
        Prompt::for_buttons([Prompt::back()]),
    ));
}
