//! The people who share this machine, and how they stand against each other.

use bevy::prelude::*;
use inarow_progress::{Event as Change, LONGEST_NAME, PersonId};

use super::names::{AddPerson, Rename, name_row};
use crate::core::{FrameSet, Navigate, Phrase, Screen, phrase};
use crate::storage::Progress;
use crate::ui::{El, Page, Prompt, Question, TextEntry, Ui, side_by_side};

const PLAYERS: Screen = Screen("players");
const WIDTH: f32 = 540.0;
const PER_PAGE: usize = 5;

pub fn plugin(app: &mut App) {
    app.add_observer(|_: On<OpenPlayers>, mut commands: Commands| {
        commands.trigger(Navigate::Open(PLAYERS))
    })
    .add_observer(|delete: On<Delete>, mut progress: ResMut<Progress>| {
        progress.record(delete.0, Change::Deleted);
    })
    .add_systems(
        Update,
        page.run_if(in_state(PLAYERS)).in_set(FrameSet::DrawPage),
    );
}

#[derive(Event, Clone)]
pub(super) struct OpenPlayers;

#[derive(Event, Clone)]
struct Delete(PersonId);

fn page(progress: Res<Progress>, mut ui: Ui) {
    let profile = progress.player();
    let (id, short) = (
        profile.id,
        ui.shortened(&Phrase::verbatim(&profile.name), 180.0),
    );
    let rename = TextEntry::new(
        phrase!("rename"),
        profile.name.clone(),
        LONGEST_NAME,
        move |name| Rename(id, name),
    );
    let add = TextEntry::new(phrase!("name"), String::new(), LONGEST_NAME, |name| {
        AddPerson(0, name)
    });
    let delete = Question::new(
        phrase!("delete-player-title", name = &short),
        phrase!("delete-player-consequence", medals = profile.medals()),
    );
    let tallies = progress.people().tallies(id).into_iter();
    let mut tallies =
        Vec::from_iter(tallies.map(|(friend, tally)| (&progress.of(friend).name, tally)));
    tallies.sort();
    let paged = ui.paged(tallies.len(), PER_PAGE);
    let rows = tallies.iter().skip(paged.items.start).take(PER_PAGE).map(
        |&(other, [wins, draws, losses])| {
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
        },
    );
    let table = ui
        .panel(
            El::column(2.0)
                .node(|node| node.min_height = px(120))
                .pad(18.0, 14.0),
        )
        .with(
            El::row(0.0)
                .height(30.0)
                .with(ui.label(phrase!("head-to-head")).bold().grow())
                .with(ui.small(phrase!("tally-key"))),
        )
        .with_all(rows)
        .with_all(
            tallies
                .is_empty()
                .then(|| ui.placeholder(phrase!("no-head-to-head"))),
        );
    let content = El::column(10.0).width(WIDTH).with_all([
        ui.title(phrase!("players")),
        name_row(0, phrase!("playing-as"), &progress, &ui),
        side_by_side([
            ui.button(phrase!("new-player"), add),
            ui.button(phrase!("rename"), rename),
            ui.button(
                phrase!("delete"),
                delete.answer(phrase!("delete"), Delete(id)),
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
