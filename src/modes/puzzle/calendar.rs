//! A month of daily puzzles, of which any past one can be played, and a day's result as a line to share.

use bevy::prelude::*;
use inarow_coach::Puzzle;
use inarow_engine::Variant;
use inarow_progress::{PuzzleRecord, date_of};

use super::CALENDAR;
use super::page::task;
use super::run::{Kind, Run};
use crate::core::{FrameSet, OpenScreen, Phrase, phrase};
use crate::settings::Action;
use crate::storage::Progress;
use crate::ui::{CopyText, El, Page, Prompt, Ui};

const DAY_SIZE: Vec2 = vec2(72.0, 58.0);
const GAP: f32 = 6.0;

pub fn plugin(app: &mut App) {
    app.add_observer(open)
        .add_observer(|turn: On<TurnTo>, mut month: Single<&mut Month>| month.day = turn.0)
        .add_systems(
            Update,
            page.run_if(in_state(CALENDAR)).in_set(FrameSet::DrawPage),
        );
}

#[derive(Event, Clone)]
pub(super) struct OpenCalendar(pub Variant);

/// The one that has this day.
#[derive(Component)]
struct Month {
    variant: Variant,
    day: u32,
}

#[derive(Event, Clone)]
struct TurnTo(u32);

fn open(open: On<OpenCalendar>, progress: Res<Progress>, mut commands: Commands) {
    commands.open_screen(
        CALENDAR,
        Month {
            variant: open.0,
            day: progress.today(),
        },
    );
}

fn page(month: Single<&Month>, progress: Res<Progress>, mut ui: Ui) {
    let (date, today, record) = (
        date_of(month.day),
        progress.today(),
        &progress.player().puzzles,
    );
    let first = month.day.saturating_sub(date.day() as u32 - 1);
    let days = first..first.saturating_add(date.days_in_month() as u32);
    let slot = || El::row(0.0).centred().size(DAY_SIZE.x, DAY_SIZE.y);
    let weekdays = (1..=7u8).map(|day| {
        slot()
            .height(22.0)
            .with(ui.small(phrase!("weekday", day = day)))
    });
    let blanks = (0..date_of(first).weekday().to_monday_zero_offset()).map(|_| slot());
    let cells = days
        .clone()
        .map(|day| self::day(slot(), day, today, month.variant, record, &ui));
    let grid = El::row(GAP)
        .flowing()
        .node(|node| node.align_content = AlignContent::Start)
        .size(7.0 * (DAY_SIZE.x + GAP), 6.0 * (DAY_SIZE.y + GAP) + 22.0)
        .with_all(weekdays.chain(blanks).chain(cells));
    let name = phrase!(
        "month",
        month = date.month() as u8,
        year = date.year().to_string()
    );
    let content = El::column(8.0).centred().with_all([
        ui.title(Phrase::list([Phrase::game(month.variant), name])),
        grid,
        ui.small(phrase!("calendar-key"))
            .wrapped(7.0 * (DAY_SIZE.x + GAP))
            .centred(),
    ]);
    let prompts = [
        Prompt::new(
            Action::Anticlockwise,
            phrase!("earlier-month"),
            TurnTo(first.saturating_sub(1)),
        ),
        Prompt::new(Action::Clockwise, phrase!("later-month"), TurnTo(days.end))
            .enabled_if(days.end <= today),
        Prompt::back(),
    ];
    ui.show(
        Page::new(ui.middle(content), Prompt::for_buttons(prompts))
            .starting_on(format!("day-{}", date.day())),
    );
}

fn day(slot: El, day: u32, today: u32, variant: Variant, record: &PuzzleRecord, ui: &Ui) -> El {
    let (palette, date) = (&ui.palette, date_of(day));
    let number = |colour| El::text(Phrase::verbatim(date.day()), 17.0, colour).bold();
    if day > today {
        return slot.with(number(palette.muted.with_alpha(0.35)));
    }
    let has_game = |games: Option<&std::collections::BTreeSet<String>>| {
        games.is_some_and(|games| games.contains(variant.id()))
    };
    let had_help = (record.daily_with_help).contains(&(day, variant.id().to_owned()));
    let mark = match record.daily.get(&day) {
        _ if had_help => Some(("✓", palette.good)),
        on_the_day if has_game(on_the_day) => Some(("★", palette.accent)),
        _ if has_game(record.caught_up.get(&day)) => Some(("✓", palette.good)),
        Some(_) => Some(("•", palette.accent)),
        None => None,
    };
    ui.choosable(slot.node(|node| node.column_gap = px(5)))
        .button(
            format!("day-{}", date.day()),
            Run::begin(variant, Kind::Daily(day)),
        )
        .with(number(if day == today {
            palette.accent
        } else {
            palette.text
        }))
        .with_all(mark.map(|(mark, colour)| El::text(Phrase::verbatim(mark), 17.0, colour)))
}

/// It gives no move away.
pub(super) fn share(puzzle: &Puzzle, day: u32, record: &PuzzleRecord, ui: &Ui) -> CopyText {
    let id = puzzle.id();
    let result = match (record.helped.contains(&id), record.missed.contains(&id)) {
        (true, _) => phrase!("solved-with-help"),
        (_, true) => phrase!("solved"),
        _ => phrase!("solved-first-try"),
    };
    let run =
        Some(record.days_running(day)).filter(|&days| days > 1 && record.daily.contains_key(&day));
    let facts = [
        Phrase::verbatim("inarow"),
        Phrase::game(puzzle.position.variant()),
        Phrase::verbatim(date_of(day)),
        task(puzzle),
        result,
    ];
    let line = Phrase::list(
        facts
            .into_iter()
            .chain(run.map(|days| phrase!("days-running", days = days))),
    );
    CopyText {
        text: ui.words(&line),
        done: phrase!("copied-result"),
    }
}
