//! The ways to do puzzles.

use bevy::prelude::*;
use inarow_coach::{Puzzle, daily_puzzle, rated_puzzles};
use inarow_engine::Variant;
use inarow_progress::{Activity, Profile, PuzzleRecord};

use super::calendar::OpenCalendar;
use super::mistakes::Drills;
use super::run::{Kind, Run};
use super::{HUB, LIST, PuzzlesOf, THEMES};
use crate::core::{FrameSet, Navigate, OpenScreen, Phrase, Screen, phrase};
use crate::game::Games;
use crate::hud::{rating_graph, rating_label};
use crate::menus::{CardGrid, MenuCard, TITLE_CARDS, most_played, offer_way_back};
use crate::modes::local::{ChosenGame, SETUP, SETUP_BUTTONS};
use crate::storage::Progress;
use crate::ui::{ButtonEvent, El, Page, Prompt, Ui};

const GAP: f32 = 8.0;

pub fn plugin(app: &mut App) {
    let buttons = (
        add_title_card.run_if(in_state(Screen::TITLE)),
        add_setup_button.run_if(in_state(SETUP)),
    );
    app.add_observer(open)
        .add_systems(
            Update,
            offer_way_back(Activity::Puzzles, phrase!("back-to-puzzles"), OpenPuzzles),
        )
        .add_systems(Update, buttons.in_set(FrameSet::FillSlots))
        .add_systems(
            Update,
            page.run_if(in_state(HUB)).in_set(FrameSet::DrawPage),
        );
}

fn has_puzzles(variant: &Variant) -> bool {
    !rated_puzzles(*variant).is_empty()
}

/// Opens a game's puzzles, or Pentagole's if it has none.
#[derive(Event, Clone, Copy)]
pub struct OpenPuzzles(pub Variant);

fn open(open: On<OpenPuzzles>, mut commands: Commands) {
    let shown = Some(open.0)
        .filter(has_puzzles)
        .unwrap_or(Variant::PENTAGOLE);
    commands.open_screen(HUB, PuzzlesOf(shown));
}

/// The game whose puzzles are offered first: the one last played, or else the one most played.
pub fn puzzle_game(player: &Profile) -> Variant {
    let last = player
        .place
        .as_ref()
        .and_then(|place| place.game.parse().ok())
        .filter(has_puzzles);
    last.unwrap_or_else(|| most_played(player, Variant::all().filter(has_puzzles)))
}

fn is_daily_done(record: &PuzzleRecord, variant: Variant, today: u32) -> bool {
    record
        .daily
        .get(&today)
        .is_some_and(|games| games.contains(variant.id()))
}

fn daily_state(record: &PuzzleRecord, variant: Variant, today: u32) -> Phrase {
    let days = record.days_running(today);
    match record.daily.contains_key(&today) {
        _ if is_daily_done(record, variant, today) => phrase!("daily-solved", days = days),
        // Another game's has kept the run.
        true => phrase!("daily-waiting", days = 0u8),
        false => phrase!("daily-waiting", days = days),
    }
}

fn add_title_card(games: Res<Games>, progress: Res<Progress>, mut ui: Ui) {
    let (grid, variant) = (CardGrid::on_title(&ui), puzzle_game(progress.player()));
    let Some(Puzzle { position, .. }) = daily_puzzle(variant, progress.today()) else {
        return;
    };
    let (record, today) = (&progress.player().puzzles, progress.today());
    // The card is of every game, and any one's puzzle will do for the day.
    let caption = match record.daily.contains_key(&today) {
        true => phrase!("daily-solved", days = record.days_running(today)),
        false => daily_state(record, variant, today),
    };
    let card = MenuCard {
        id: "puzzles".into(),
        picture: games.get(position.variant()).style.picture(
            &position,
            grid.picture_size(),
            &ui.palette,
        ),
        name: phrase!("puzzles"),
        caption,
        progress: None,
    };
    ui.add_to_slot(
        TITLE_CARDS,
        2,
        grid.card(card, OpenPuzzles(position.variant()), &ui),
    );
}

fn add_setup_button(chosen: Single<&ChosenGame>, mut ui: Ui) {
    if has_puzzles(&chosen.0) {
        ui.add_to_slot(
            SETUP_BUTTONS,
            2,
            ui.button(phrase!("puzzles"), OpenPuzzles(chosen.0)),
        );
    }
}

fn choice(
    name: Phrase,
    explanation: Phrase,
    figure: Phrase,
    event: impl ButtonEvent,
    ui: &Ui,
) -> El {
    let words = El::column(0.0)
        .grow()
        .shrinking()
        .with(ui.label(name.clone()).bold())
        .with(El::text(explanation, 14.0, ui.palette.muted));
    ui.choosable(El::row(8.0).grow().pad(14.0, 0.0))
        .button(&name, event)
        .with(words)
        .with(El::text(figure, 15.0, ui.palette.accent).bold())
}

fn page(
    chosen: Single<&PuzzlesOf>,
    (games, progress, drills): (Res<Games>, Res<Progress>, Res<Drills>),
    mut ui: Ui,
) {
    let (variant, record, today) = (chosen.0, &progress.player().puzzles, progress.today());
    let listed = Vec::from_iter(Variant::all().filter(has_puzzles));
    let names = Vec::from_iter(listed.iter().copied().map(Phrase::game));
    let open = listed.iter().position(|&each| each == variant).unwrap_or(0);
    let tabs = ui.tab_row(&names, open, |index| OpenPuzzles(listed[index]));

    let room = (ui.canvas.body().size() - vec2(24.0, 76.0)).min(vec2(820.0, 540.0));
    let left_width = (0.34 * room.x).floor();
    let Some(Puzzle {
        position: daily, ..
    }) = daily_puzzle(variant, today)
    else {
        return;
    };
    let daily = ui
        .choosable(El::column(6.0).centred().grow())
        .button("daily", Run::begin(daily.variant(), Kind::Daily(today)))
        .with(ui.label(phrase!("daily-puzzle")).bold())
        .with(games.get(daily.variant()).style.picture(
            &daily,
            (left_width - 40.0).min(room.y - 342.0),
            &ui.palette,
        ))
        .with(
            El::text(daily_state(record, variant, today), 14.0, ui.palette.muted)
                .wrapped(left_width - 24.0)
                .centred(),
        );
    let rating = record
        .ratings
        .get(variant.id())
        .cloned()
        .unwrap_or_default();
    let graph = ui
        .panel(El::column(6.0).pad(10.0, 10.0))
        .radius(12.0)
        .with(ui.small(phrase!("puzzle-rating")))
        .with(rating_graph(&rating, vec2(left_width - 23.0, 100.0), &ui));

    let best = |scores: &std::collections::BTreeMap<String, usize>| {
        scores
            .get(variant.id())
            .map_or(Phrase::EMPTY, |&best| phrase!("best", score = best))
    };
    let due = drills.due(record, today).count();
    let begin = |kind| Run::begin(variant, kind);
    let choices = El::column(6.0)
        .width(room.x - left_width - GAP)
        .height(room.y)
        .with_all([
            tabs,
            choice(
                phrase!("rated-puzzles"),
                phrase!("rated-explained"),
                rating_label(&rating, today),
                begin(Kind::Rated(None)),
                &ui,
            ),
            choice(
                phrase!("streak"),
                phrase!("streak-explained"),
                match record.streak.get(variant.id()) {
                    Some(&count) => phrase!("streak-so-far", count = count),
                    None => best(&record.best_streak),
                },
                begin(Kind::Streak),
                &ui,
            ),
            choice(
                phrase!("rush"),
                phrase!("rush-explained"),
                best(&record.best_rush),
                begin(Kind::Rush),
                &ui,
            ),
            choice(
                phrase!("your-mistakes"),
                phrase!("mistakes-explained"),
                phrase!("due", count = due),
                begin(Kind::Mistakes),
                &ui,
            ),
            choice(
                phrase!("themes"),
                phrase!("themes-explained"),
                Phrase::EMPTY,
                Navigate::Open(THEMES),
                &ui,
            ),
            choice(
                phrase!("all-puzzles"),
                phrase!("all-explained"),
                Phrase::verbatim(rated_puzzles(variant).len()),
                Navigate::Open(LIST),
                &ui,
            ),
        ]);
    let body = El::row(GAP)
        .width(room.x)
        .with(
            El::column(GAP)
                .size(left_width, room.y)
                .with(daily)
                .with(graph)
                .with(ui.button(phrase!("calendar"), OpenCalendar(variant))),
        )
        .with(choices);
    let content = El::column(12.0)
        .centred()
        .with(ui.title(phrase!("puzzles")))
        .with(body);
    let first = if is_daily_done(record, variant, today) {
        "rated-puzzles"
    } else {
        "daily"
    };
    ui.show(
        Page::new(ui.middle(content), Prompt::for_buttons([Prompt::back()])).starting_on(first),
    );
}
