//! Lists of games: those played here, and those of a file or the clipboard.

use bevy::prelude::*;
use inarow_engine::{Record, Side};

use super::results;
use crate::core::{FrameSet, Navigate, OpenScreen, Phrase, Screen, phrase};
use crate::play::{Games, OpenRecords, OpenReview, Participant, Paste, ResumeGame};
use crate::settings::Action;
use crate::storage::{Archive, Disk};
use crate::ui::{ButtonEvent, El, Page, Prompt, Ui};

const HISTORY: Screen = Screen("history");
const RECORDS: Screen = Screen("records");
const PER_PAGE: usize = 7;

pub fn plugin(app: &mut App) {
    let pages = (
        history_page.run_if(in_state(HISTORY)),
        records_page.run_if(in_state(RECORDS)),
    );
    app.add_observer(open_history)
        .add_observer(open_saved)
        .add_observer(open_records)
        .add_observer(open_listed)
        .add_systems(Update, pages.in_set(FrameSet::DrawPage));
}

#[derive(Event, Clone)]
pub(super) struct OpenHistory;

/// Goes on with, or reviews, the saved game at this place in the archive's list.
#[derive(Event, Clone)]
pub(super) struct OpenSaved(pub usize);

#[derive(Component)]
struct ListedRecords(Vec<Record>);

#[derive(Event, Clone)]
struct OpenListed(usize);

fn review(record: &Record) -> OpenReview {
    OpenReview {
        record: record.clone(),
        may_play_on: true,
    }
}

fn open_history(
    _: On<OpenHistory>,
    mut archive: ResMut<Archive>,
    disk: Res<Disk>,
    mut commands: Commands,
) {
    archive.list(&disk, usize::MAX);
    commands.trigger(Navigate::Open(HISTORY));
}

fn open_saved(index: On<OpenSaved>, archive: Res<Archive>, mut commands: Commands) {
    match archive.games.iter().flatten().nth(index.0) {
        Some(saved) if saved.record.game().outcome().is_none() => {
            commands.trigger(ResumeGame(saved.clone()))
        }
        Some(saved) => commands.trigger(review(&saved.record)),
        None => {}
    }
}

fn open_records(records: On<OpenRecords>, mut commands: Commands) {
    match &records.0[..] {
        [lone] => commands.trigger(review(lone)),
        several => commands.open_screen(RECORDS, ListedRecords(several.to_vec())),
    }
}

fn open_listed(index: On<OpenListed>, listed: Single<&ListedRecords>, mut commands: Commands) {
    commands.trigger(review(&listed.0[index.0]));
}

fn history_page(archive: Res<Archive>, games: Res<Games>, mut ui: Ui) {
    let saved = archive.games.as_deref().unwrap_or_default();
    let (tab, tabs) = ui.tabs(&[phrase!("tab-games"), phrase!("tab-results")]);
    let mut page = match tab {
        0 => list(saved.len(), &ui, |index| {
            row(
                &saved[index].record,
                index,
                phrase!("continue"),
                OpenSaved(index),
                &ui,
            )
        }),
        _ => Page::new(
            results::table(saved, &games, &ui),
            Prompt::for_buttons([Prompt::back()]),
        ),
    };
    if tab == 0 && archive.games.as_ref().is_some_and(Vec::is_empty) {
        page.content = ui.placeholder(phrase!("no-saved-games"));
    }
    ui.show(framed([ui.title(phrase!("past-games")), tabs], page, &ui));
}

fn records_page(listed: Single<&ListedRecords>, mut ui: Ui) {
    let page = list(listed.0.len(), &ui, |index| {
        row(
            &listed.0[index],
            index,
            phrase!("unfinished"),
            OpenListed(index),
            &ui,
        )
    });
    ui.show(framed([ui.title(phrase!("choose-a-game"))], page, &ui));
}

fn list_width(ui: &Ui) -> f32 {
    (ui.canvas.size.x - 32.0).min(760.0)
}

fn framed(head: impl IntoIterator<Item = El>, page: Page, ui: &Ui) -> Page {
    let column = El::column(12.0).width(list_width(ui)).with_all(head);
    Page {
        content: ui.middle(column.with(page.content.height(398.0))),
        ..page
    }
}

fn list(count: usize, ui: &Ui, row: impl Fn(usize) -> El) -> Page {
    let paged = ui.paged(count, PER_PAGE);
    let first = format!("game-{}", paged.items.start);
    let rows = El::column(8.0)
        .with_all(paged.items.map(row))
        .with(El::empty().grow())
        .with(paged.page_number);
    let own = [
        Prompt::new(Action::Paste, phrase!("paste-a-record"), Paste(None)),
        Prompt::back(),
    ];
    Page::new(
        rows,
        Prompt::for_buttons(paged.prompts.into_iter().chain(own)),
    )
    .starting_on(first)
}

fn row(
    record: &Record,
    index: usize,
    if_unfinished: Phrase,
    open: impl ButtonEvent,
    ui: &Ui,
) -> El {
    let game = record.game();
    let (date_width, result_width) = if ui.canvas.is_portrait() {
        (0.0, 120.0)
    } else {
        (110.0, 150.0)
    };
    let name_width = (list_width(ui) - 200.0 - date_width - result_width) / 2.0;
    let names = Side::BOTH.map(|side| Participant::in_record(record, side).title());
    let result = match game.outcome().map(|outcome| outcome.winner) {
        None => El::text(if_unfinished, 15.0, ui.palette.accent),
        Some(None) => ui.small(phrase!("drawn")),
        Some(Some(side)) => {
            let winner = ui.shortened(&names[side.index()], result_width - 30.0);
            El::text(phrase!("won-by", winner = winner), 15.0, ui.palette.text)
        }
    };
    let date = Phrase::Verbatim(record.tag("Date").unwrap_or_default().replace('.', "-"));
    let [first, second] = names.map(|name| ui.shortened(&name, name_width));
    ui.list_row(
        format!("game-{index}"),
        ui.label(phrase!("versus", first = first, second = second)),
        open,
    )
    .with(ui.small(Phrase::game(game.variant())).width(128.0))
    .with_all((date_width > 0.0).then(|| ui.small(date).width(date_width).fit(date_width - 8.0)))
    .with(result.width(result_width).fit(result_width))
}
