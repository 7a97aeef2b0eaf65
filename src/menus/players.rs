//! The people who share this machine, and how they stand against each other.

use bevy::prelude::*;

use super::names::{Rename, name_entry, name_row};
use crate::core::{FrameSet, Navigate, Phrase, Screen, phrase};
use crate::settings::LONGEST_NAME;
use crate::storage::Profiles;
use crate::ui::{El, Page, Prompt, Question, TextEntry, Ui, side_by_side};

const PLAYERS: Screen = Screen("players");
const WIDTH: f32 = 540.0;
const PER_PAGE: usize = 5;

pub fn plugin(app: &mut App) {
    app.add_observer(|_: On<OpenPlayers>, mut commands: Commands| {
        commands.trigger(Navigate::Open(PLAYERS))
    })
    .add_systems(
        Update,
        page.run_if(in_state(PLAYERS)).in_set(FrameSet::DrawPage),
    );
}

#[derive(Event, Clone)]
pub(super) struct OpenPlayers;

fn page(profiles: Res<Profiles>, mut ui: Ui) {
    let name = &ui.settings.first_name;
    let (profile, short) = (
        profiles.of(name),
        ui.shortened(&Phrase::verbatim(name), 180.0),
    );
    let rename = TextEntry::new(phrase!("rename"), name.clone(), LONGEST_NAME, |name| {
        Rename(Some(name))
    });
    let delete = Question::new(
        phrase!("delete-player-title", name = &short),
        phrase!("delete-player-consequence", medals = profile.medals()),
    );
    let paged = ui.paged(profile.against.len(), PER_PAGE);
    let rows = profile
        .against
        .iter()
        .skip(paged.items.start)
        .take(PER_PAGE)
        .map(|(other, &[wins, draws, losses])| {
            let total = (wins as f32 + draws as f32 + losses as f32).max(1.0);
            let share = |count: usize, colour| {
                El::empty()
                    .size(150.0 * count as f32 / total, 8.0)
                    .fill(colour)
            };
            let palette = &ui.palette;
            El::row(12.0).height(36.0).with_all([
                ui.label(Phrase::verbatim(other)).fit(190.0).grow(),
                El::row(0.0).with_all([
                    share(wins, palette.good),
                    share(draws, palette.muted),
                    share(losses, palette.line),
                ]),
                El::row(0.0).centred().width(130.0).with(
                    ui.label(phrase!(
                        "tally",
                        wins = wins,
                        draws = draws,
                        losses = losses
                    ))
                    .bold()
                    .fit(130.0),
                ),
            ])
        });
    let table = ui
        .panel(El::column(2.0).height(270.0).pad(18.0, 14.0))
        .with(
            El::row(0.0)
                .height(30.0)
                .with(ui.label(phrase!("head-to-head")).bold().grow())
                .with(ui.small(phrase!("tally-key"))),
        )
        .with_all(rows)
        .with_all(
            profile
                .against
                .is_empty()
                .then(|| ui.placeholder(phrase!("no-head-to-head"))),
        );
    let content = El::column(10.0).width(WIDTH).with_all([
        ui.title(phrase!("players")),
        name_row(0, phrase!("playing-as"), &profiles, &ui),
        side_by_side([
            ui.button(phrase!("new-player"), name_entry(0, "")),
            ui.button(phrase!("rename"), rename),
            ui.button(
                phrase!("delete"),
                delete.answer(phrase!("delete"), Rename(None)),
            ),
        ]),
        El::row(0.0)
            .centred()
            .with(ui.small(phrase!("players-explained"))),
        table,
        paged.page_number,
    ]);
    ui.show(Page::new(
        ui.middle(content),
        Prompt::for_buttons(paged.prompts.into_iter().chain([Prompt::back()])),
    ));
}
