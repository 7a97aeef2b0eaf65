//! Lists of games: those played here, the studies, and those of a file or the clipboard.

mod record_card;
mod results;
mod studies;

use bevy::prelude::*;
use inarow_engine::{Record, Variant};

use crate::aids::CheckSpoilers;
use crate::core::{FrameSet, OpenScreen, Phrase, Screen, phrase};
use crate::game::Games;
use crate::menus::TITLE_BUTTONS;
use crate::modes::local::ResumeGame;
use crate::modes::study::OpenStudy;
use crate::series::GameKind;
use crate::settings::Action;
use crate::storage::{Archive, Disk, Progress, SavedGame};
use crate::ui::{El, Page, Paste, Prompt, Question, Ui, side_by_side};

const HISTORY: Screen = Screen("history");
const RECORDS: Screen = Screen("records");
const STUDIES: Screen = Screen("studies");
/// Every list.
pub const LISTS: [Screen; 3] = [HISTORY, RECORDS, STUDIES];
const GAP: f32 = 8.0;
const DELETE_WIDTH: f32 = 34.0;
/// The width of the card that is to be deleted.
const IN_QUESTION: f32 = 436.0;

pub fn plugin(app: &mut App) {
    let pages = (
        history_page.run_if(in_state(HISTORY)),
        records_page.run_if(in_state(RECORDS)),
    );
    app.add_plugins(studies::plugin)
        .add_observer(open_history)
        .add_observer(|filter: On<SetFilter>, mut current: Single<&mut Filter>| {
            **current = filter.0
        })
        .add_observer(open_saved)
        .add_observer(
            |delete: On<Delete>, mut archive: ResMut<Archive>, disk: Res<Disk>| {
                archive.delete(&disk, delete.0)
            },
        )
        .add_observer(open_records)
        .add_observer(open_listed)
        .add_systems(
            Update,
            add_title_button
                .run_if(in_state(Screen::TITLE))
                .in_set(FrameSet::FillSlots),
        )
        .add_systems(Update, pages.in_set(FrameSet::DrawPage));
}

#[derive(Event, Clone)]
struct OpenHistory;

/// Lists several games, or opens a lone one.
#[derive(Event)]
pub struct OpenRecords(pub Vec<Record>);

fn add_title_button(mut ui: Ui) {
    ui.add_to_slot(
        TITLE_BUTTONS,
        0,
        ui.button(phrase!("past-games"), OpenHistory),
    );
}

/// `None` lets every game through.
#[derive(Component, Clone, Copy, Default)]
struct Filter {
    game: Option<Variant>,
    kind: Option<GameKind>,
}

#[derive(Event, Clone)]
struct SetFilter(Filter);

/// Goes on with, or reviews, the saved game at this place in the archive's list.
#[derive(Event, Clone)]
struct OpenSaved(usize);

#[derive(Event, Clone)]
struct Delete(usize);

#[derive(Component)]
struct ListedRecords(Vec<Record>);

#[derive(Event, Clone)]
struct OpenListed(usize);

/// For a record from outside, which may be of a game that still counts.
fn study(record: &Record) -> CheckSpoilers {
    CheckSpoilers::of(record.game(), OpenStudy::of(record.clone()))
}

fn open_history(
    _: On<OpenHistory>,
    mut archive: ResMut<Archive>,
    disk: Res<Disk>,
    mut commands: Commands,
) {
    archive.list(&disk);
    commands.open_screen(HISTORY, Filter::default());
}

fn open_saved(index: On<OpenSaved>, archive: Res<Archive>, mut commands: Commands) {
    match archive.games.iter().flatten().nth(index.0) {
        Some(saved) if saved.record.game().outcome().is_none() => {
            commands.trigger(ResumeGame(saved.clone()))
        }
        Some(saved) => commands.trigger(OpenStudy::review(saved.record.clone())),
        None => {}
    }
}

fn open_records(records: On<OpenRecords>, mut commands: Commands) {
    match &records.0[..] {
        [lone] => commands.trigger(study(lone)),
        several => commands.open_screen(RECORDS, ListedRecords(several.to_vec())),
    }
}

fn open_listed(index: On<OpenListed>, listed: Single<&ListedRecords>, mut commands: Commands) {
    commands.trigger(study(&listed.0[index.0]));
}

fn history_page(
    filter: Single<&Filter>,
    (archive, progress): (Res<Archive>, Res<Progress>),
    games: Res<Games>,
    mut ui: Ui,
) {
    let saved = archive.games.as_deref().unwrap_or_default();
    let (tab, tabs) = ui.tabs(&[phrase!("tab-games"), phrase!("tab-results")]);
    let head = vec![ui.title(phrase!("past-games")), tabs];
    if tab == 1 {
        let page = Page::new(
            results::table(saved, progress.player().id, &ui),
            Prompt::for_buttons([Prompt::back()]),
        );
        return ui.show(framed(head, page, &ui));
    }
    let passes = |record: &Record| {
        filter
            .game
            .is_none_or(|game| game == record.game().variant())
            && filter.kind.is_none_or(|kind| kind == GameKind::of(record))
    };
    let shown = Vec::from_iter((0..saved.len()).filter(|&index| passes(&saved[index].record)));
    let mut page = list(shown.len(), &ui, |place, width| {
        saved_card(&saved[shown[place]], shown[place], width, &games, &ui)
    });
    if shown.is_empty() && archive.games.is_some() {
        page.content = ui.placeholder(if saved.is_empty() {
            phrase!("no-saved-games")
        } else {
            phrase!("no-such-games")
        });
    }
    page.content = El::column(GAP)
        .with(filters(**filter, saved, &ui))
        .with(page.content.grow());
    let first = shown.first().map_or(0, |&index| index);
    ui.show(framed(head, page.starting_on(format!("game-{first}")), &ui));
}

fn saved_card(saved: &SavedGame, index: usize, width: f32, games: &Games, ui: &Ui) -> El {
    let card = |width| {
        let when = Phrase::verbatim(saved.when());
        record_card::card(&saved.record, when, phrase!("continue"), width, games, ui)
    };
    let question = Question::new(
        phrase!("delete-game-title"),
        phrase!("delete-game-consequence"),
    )
    .about(card(IN_QUESTION));
    deletable(
        card(width - DELETE_WIDTH - 4.0).button(format!("game-{index}"), OpenSaved(index)),
        index,
        question.answer(phrase!("delete"), Delete(index)),
        ui,
    )
}

fn deletable(card: El, index: usize, question: Question, ui: &Ui) -> El {
    let delete = ui
        .choosable(
            El::row(0.0)
                .centred()
                .size(DELETE_WIDTH, record_card::HEIGHT),
        )
        .button(format!("delete-{index}"), question)
        .labelled(phrase!("delete"))
        .with(ui.small(Phrase::verbatim("✗")));
    El::row(4.0).with(card).with(delete)
}

/// Each button steps to the next choice.
fn filters(filter: Filter, saved: &[SavedGame], ui: &Ui) -> El {
    fn after<T: Copy + PartialEq>(current: Option<T>, choices: &[T]) -> Option<T> {
        let next = choices
            .iter()
            .position(|&choice| Some(choice) == current)
            .map_or(0, |index| index + 1);
        choices.get(next).copied()
    }
    let mut played = Vec::from_iter(saved.iter().map(|saved| saved.record.game().variant()));
    played.sort();
    played.dedup();
    let game = filter.game.map_or(phrase!("every-game"), |game| {
        ui.shortened(&Phrase::game(game), 170.0)
    });
    let kind = filter.kind.map_or(phrase!("every-kind"), GameKind::label);
    side_by_side([
        ui.button(
            phrase!("filter", choice = game),
            SetFilter(Filter {
                game: after(filter.game, &played),
                ..filter
            }),
        )
        .id("filter-game")
        .height(38.0),
        ui.button(
            phrase!("filter", choice = kind),
            SetFilter(Filter {
                kind: after(filter.kind, &GameKind::ALL),
                ..filter
            }),
        )
        .id("filter-kind")
        .height(38.0),
    ])
}

fn records_page(listed: Single<&ListedRecords>, games: Res<Games>, mut ui: Ui) {
    let page = list(listed.0.len(), &ui, |index, width| {
        let record = &listed.0[index];
        let day = Phrase::Verbatim(record.tag("Date").unwrap_or_default().replace('.', "-"));
        record_card::card(record, day, phrase!("unfinished"), width, &games, &ui)
            .button(format!("game-{index}"), OpenListed(index))
    });
    ui.show(framed(vec![ui.title(phrase!("choose-a-game"))], page, &ui));
}

/// The room under the heading.
fn list_size(ui: &Ui) -> Vec2 {
    (ui.canvas.body().size() - vec2(24.0, 124.0)).min(vec2(900.0, 760.0))
}

fn framed(head: Vec<El>, page: Page, ui: &Ui) -> Page {
    let size = list_size(ui);
    let column = El::column(GAP).width(size.x).with_all(head);
    Page {
        content: ui.middle(column.with(page.content.height(size.y))),
        ..page
    }
}

/// `card` gets a place in the list, and its width.
fn list(count: usize, ui: &Ui, card: impl Fn(usize, f32) -> El) -> Page {
    let size = list_size(ui);
    let across = if size.x > 760.0 { 2 } else { 1 };
    let width = ((size.x + 2.0 * GAP) / across as f32 - 2.0 * GAP).floor();
    let paged = ui.paged(
        count,
        across * ((size.y - 70.0) / (record_card::HEIGHT + GAP)) as usize,
    );
    let cards = El::row(GAP)
        .flowing()
        .node(|node| node.justify_content = JustifyContent::SpaceBetween);
    let cards = cards.with_all(paged.items.map(|place| card(place, width)));
    let own = [
        Prompt::new(Action::Paste, phrase!("paste-a-record"), Paste(None)),
        Prompt::back(),
    ];
    Page::new(
        El::column(0.0).with_all([cards, El::empty().grow(), paged.page_number]),
        Prompt::for_buttons(paged.prompts.into_iter().chain(own)),
    )
}
