//! The title screen: a card for each way to play, and one press back to where play left off.

use bevy::prelude::*;
use inarow_engine::{Side, Variant};

use super::game_list::OpenGameList;
use super::history::OpenHistory;
use super::players::OpenPlayers;
use crate::core::{FrameSet, Phrase, Screen, phrase};
use crate::play::{
    CardGrid, Games, LearnToPlay, MenuCard, OpenActivity, OpenCollection, OpenSettings, Paste,
    Quit, ResumeGame, TITLE_CARDS, can_go_on,
};
use crate::settings::Action;
use crate::storage::{Activity, Archive, Disk, Profiles, SavedGame};
use crate::ui::art::{Art, PieceAppearance, PieceStyle};
use crate::ui::{El, Page, Prompt, Ui};

/// The game that stands for them all.
const FLAGSHIP: Variant = Variant::PENTAGOLE;

pub fn plugin(app: &mut App) {
    let look_for_saved_game =
        |mut archive: ResMut<Archive>, disk: Res<Disk>| archive.list(&disk, 1);
    let after_first_visit = |mut commands: Commands| commands.remove_resource::<JustStarted>();
    app.insert_resource(JustStarted)
        .add_systems(OnEnter(Screen::TITLE), look_for_saved_game)
        .add_systems(OnExit(Screen::TITLE), after_first_visit)
        .add_systems(
            Update,
            page.run_if(in_state(Screen::TITLE))
                .in_set(FrameSet::DrawPage),
        );
}

/// Until this goes, the way back in takes the focus once the saved game has been read.
#[derive(Resource)]
struct JustStarted;

fn page(
    games: Res<Games>,
    (archive, profiles): (Res<Archive>, Res<Profiles>),
    just_started: Option<Res<JustStarted>>,
    mut ui: Ui,
    mut commands: Commands,
) {
    let (canvas, grid, game) = (*ui.canvas, CardGrid::new(&ui), games.get(FLAGSHIP));
    let play = MenuCard {
        id: "play".into(),
        picture: game.picture(game.showcase, grid.picture_size(), &ui.palette),
        name: phrase!("play"),
        caption: phrase!("play-caption"),
        progress: None,
    };
    let play = grid.card(play, OpenGameList, &ui);
    let cards = grid.arrange([play].into_iter().chain(ui.take_slot(TITLE_CARDS)));
    let way_in = archive
        .games
        .as_ref()
        .map(|saved| way_in(saved.first(), &profiles, &ui).id("continue"));
    if way_in.is_some() && just_started.is_some() {
        ui.focus_on("continue");
        commands.remove_resource::<JustStarted>();
    }
    let buttons = El::row(8.0)
        .centred()
        .width(canvas.size.x - 16.0)
        .with_all([
            ui.button(phrase!("past-games"), OpenHistory),
            ui.button(phrase!("players"), OpenPlayers),
            ui.button(phrase!("collection"), OpenCollection),
            ui.button(phrase!("settings"), OpenSettings),
            ui.button(phrase!("quit"), Quit),
        ]);
    let spacing = if canvas.is_portrait() {
        12.0
    } else {
        (canvas.size.y / 8.0 - 57.0).min(34.0)
    };
    let content = El::column(spacing).centred().with_all([
        logo(&ui),
        El::row(0.0).height(44.0).with_all(way_in),
        cards,
        buttons,
    ]);
    let prompts = Prompt::for_buttons([Prompt::hidden(Action::Paste, Paste(None))]);
    ui.show(Page::new(ui.middle(content), prompts).starting_on("play"));
}

/// The unfinished game, or else the place where the player last was. A newcomer is offered a lesson.
fn way_in(latest: Option<&SavedGame>, profiles: &Profiles, ui: &Ui) -> El {
    let name = |variant| ui.shortened(&Phrase::game(variant), 260.0);
    let place = profiles
        .all()
        .last_place
        .as_ref()
        .and_then(|(activity, game)| Some((*activity, game.parse().ok()?)));
    let place = place.or(latest.map(|saved| (Activity::Play, saved.record.game().variant())));
    match (place, latest.filter(|saved| can_go_on(&saved.record))) {
        (None, _) => ui.primary_button(
            phrase!("first-start", game = name(FLAGSHIP)),
            LearnToPlay(FLAGSHIP),
        ),
        (Some((Activity::Play | Activity::Career, _)), Some(saved)) => ui.primary_button(
            phrase!("continue-game", game = name(saved.record.game().variant())),
            ResumeGame(saved.clone()),
        ),
        (Some((activity, variant)), _) => {
            let label = match activity {
                Activity::Play => phrase!("back-to-play"),
                Activity::Career => phrase!("back-to-career"),
                Activity::Puzzles => phrase!("back-to-puzzles"),
                Activity::Lessons => phrase!("back-to-lessons"),
            };
            ui.primary_button(
                label.with("game", name(variant)),
                OpenActivity(activity, variant),
            )
        }
    }
}

/// The name, with a marble for its `o`.
fn logo(ui: &Ui) -> El {
    let letters = |text| El::text(Phrase::verbatim(text), 62.0, ui.palette.text).bold();
    let marble = El::art(
        Art::piece(
            PieceStyle::Marble,
            Side::O,
            PieceAppearance::PLAIN,
            &ui.palette,
        ),
        49.0,
    );
    let hole = El::empty()
        .size(40.0, 80.0)
        .with(marble.around(vec2(20.0, 45.5)));
    let name = El::row(0.0)
        .left_to_right()
        .with_all([letters("inar"), hole, letters("w")]);
    El::column(0.0)
        .centred()
        .with(name)
        .with(El::text(phrase!("motto"), 17.0, ui.palette.muted))
}
