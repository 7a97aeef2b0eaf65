//! Lists of games: those played here, or those of a file.

use bevy::prelude::*;
use inarow_engine::{Record, Side};

use super::{Screen, Screens};
use crate::Stage;
use crate::command::{Command, Issued};
use crate::game::{Person, resume};
use crate::input::Action;
use crate::storage::{Archive, Disk, Saved};
use crate::study::review;
use crate::ui::{El, Prompt, Ui, shortened};

const PER_PAGE: usize = 7;

pub fn plugin(app: &mut App) {
    app.init_resource::<Opened>()
        .add_systems(Update, obey.in_set(Stage::Commands))
        .add_systems(Update, page.in_set(Stage::Draw));
}

/// The games of [`Screen::Records`].
#[derive(Resource, Default)]
struct Opened(Vec<Record>);

/// Reviews a lone game, and lists several.
pub fn open_records(world: &mut World, mut records: Vec<Record>) {
    match records.len() {
        1 => review::open(world, records.remove(0), None),
        _ => {
            world.insert_resource(Opened(records));
            world.resource_mut::<Screens>().open(Screen::Records, None);
        }
    }
}

fn obey(
    issued: Res<Issued>,
    screens: Res<Screens>,
    opened: Res<Opened>,
    disk: Res<Disk>,
    mut archive: ResMut<Archive>,
    mut commands: Commands,
) {
    let from = issued.command;
    match from {
        Some(Command::Open(Screen::Games)) => archive.list(&disk, usize::MAX),
        Some(Command::OpenSaved(index)) if screens.top() == Screen::Records => {
            let record = opened.0[index].clone();
            commands.queue(move |world: &mut World| review::open(world, record, from));
        }
        Some(Command::OpenSaved(index)) => {
            let saved: Option<Saved> = archive.games.iter().flatten().nth(index).cloned();
            commands.queue(move |world: &mut World| match saved {
                Some(saved) if saved.record.game().outcome().is_none() => resume(world, &saved),
                Some(saved) => review::open(world, saved.record, from),
                None => {}
            });
        }
        _ => {}
    }
}

/// The frame that the list shares with the results.
pub(super) fn with_tabs(screen: Screen, body: El, ui: &Ui) -> El {
    let tab = |name, to| ui.tab(name, to == screen, Command::Switch(to));
    let head = match screen {
        Screen::Records => vec![ui.title("Choose a game")],
        _ => vec![
            ui.title("Past games"),
            El::row(6.0).with_all([tab("Games", Screen::Games), tab("Results", Screen::Results)]),
        ],
    };
    let width = (ui.canvas.size.x - 32.0).min(760.0);
    ui.middle(
        El::column(12.0)
            .width(width)
            .with_all(head)
            .with(body.height(398.0)),
    )
}

fn page(screens: Res<Screens>, archive: Res<Archive>, opened: Res<Opened>, mut ui: Ui) {
    let screen = screens.top();
    let saved = archive.games.as_deref().unwrap_or_default();
    let count = match screen {
        Screen::Games => saved.len(),
        Screen::Records => opened.0.len(),
        _ => return,
    };
    let (range, pages, turn_pages) = ui.paged(count, PER_PAGE, screens.page());
    let first = Command::OpenSaved(range.start);
    let rows = range.map(|index| match screen {
        Screen::Games => row(&saved[index].record, index, "Continue", &ui),
        _ => row(&opened.0[index], index, "Unfinished", &ui),
    });
    let is_empty = count == 0 && archive.games.is_some();
    let note = is_empty.then(|| ui.placeholder("Every game that you play is kept here."));
    let list = El::column(8.0)
        .with_all(rows)
        .with_all(note)
        .with(El::empty().grow())
        .with(pages);
    let mut prompts = Prompt::for_buttons(turn_pages);
    prompts.extend([
        Prompt::new(Action::Paste, "Paste a record", Command::Paste),
        Prompt::back(),
    ]);
    ui.page(with_tabs(screen, list, &ui), prompts, Some(first));
}

fn row(record: &Record, index: usize, if_unfinished: &str, ui: &Ui) -> El {
    let game = record.game();
    let is_narrow = ui.canvas.is_portrait();
    let names = Side::BOTH.map(|side| {
        shortened(
            &Person::in_record(record, side).title(),
            if is_narrow { 10 } else { 13 },
        )
    });
    let result = match game.outcome().map(|outcome| outcome.winner) {
        None => El::text(if_unfinished, 15.0, ui.palette.accent),
        Some(None) => ui.small("Draw"),
        Some(Some(side)) => El::text(
            format!("{} won", names[side.index()]),
            15.0,
            ui.palette.text,
        ),
    };
    let date = shortened(
        &record.tag("Date").unwrap_or_default().replace('.', "-"),
        10,
    );
    ui.list_row(
        format!("{} – {}", names[0], names[1]),
        Command::OpenSaved(index),
    )
    .with(ui.small(game.variant().name()).width(128.0))
    .with_all((!is_narrow).then(|| ui.small(date).width(110.0)))
    .with(result.width(if is_narrow { 120.0 } else { 150.0 }))
}
