//! The title screen: a card for each game.

use bevy::prelude::*;
use inarow_engine::Side;

use super::history::{OpenHistory, OpenSaved};
use super::setup::OpenSetup;
use crate::core::{FrameSet, Phrase, Screen, phrase};
use crate::play::{Games, OpenSettings, Paste, Quit, TITLE_BUTTONS, VariantPresentation};
use crate::settings::Action;
use crate::storage::{Archive, Disk};
use crate::ui::art::{Art, PieceAppearance, PieceStyle};
use crate::ui::{El, Page, Prompt, Ui};

const GAP: f32 = 14.0;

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

/// Until this goes, a saved game takes the focus once it has been read, so one press goes on with it.
#[derive(Resource)]
struct JustStarted;

fn page(
    games: Res<Games>,
    archive: Res<Archive>,
    just_started: Option<Res<JustStarted>>,
    mut ui: Ui,
    mut commands: Commands,
) {
    let canvas = *ui.canvas;
    // Upright, the cards take two rows.
    let (across, widest, spacing) = if canvas.is_portrait() {
        (3.0, (canvas.body().height() / 2.0 - 220.0).min(216.0), 18.0)
    } else {
        (
            games.0.len() as f32,
            216.0,
            (canvas.size.y / 8.0 - 46.0).min(48.0),
        )
    };
    let width = ((canvas.size.x - 40.0 - GAP * (across - 1.0)) / across)
        .min(widest)
        .floor();
    let cards = El::row(GAP)
        .centred()
        .flowing()
        .width(across * (width + GAP));
    let cards = cards.with_all(games.0.iter().map(|game| card(game, width, &ui)));

    let latest = archive
        .games
        .iter()
        .flatten()
        .next()
        .map(|saved| saved.record.game());
    let unfinished = latest.filter(|game| game.outcome().is_none());
    if unfinished.is_some() && just_started.is_some() {
        ui.focus_on("continue-game");
        commands.remove_resource::<JustStarted>();
    }
    let go_on = unfinished.map(|game| {
        ui.primary_button(
            phrase!("continue-game", game = Phrase::game(game.variant())),
            OpenSaved(0),
        )
    });
    let buttons = El::row(10.0)
        .centred()
        .flowing()
        .width(canvas.size.x - 32.0)
        .with_all(go_on)
        .with_all(ui.take_slot(TITLE_BUTTONS))
        .with(ui.button(phrase!("past-games"), OpenHistory))
        .with(ui.button(phrase!("settings"), OpenSettings))
        .with(ui.button(phrase!("quit"), Quit));

    let content = El::column(spacing)
        .centred()
        .with_all([logo(&ui), cards, buttons]);
    let prompts = Prompt::for_buttons([Prompt::hidden(Action::Paste, Paste(None))]);
    let last_game = games.0.last().map_or("", |game| game.variant().id());
    ui.show(Page::new(ui.middle(content), prompts).starting_on(last_game));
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
    let name = El::row(0.0).with_all([letters("inar"), hole, letters("w")]);
    El::column(0.0)
        .centred()
        .with(name)
        .with(El::text(phrase!("motto"), 17.0, ui.palette.muted))
}

fn card(game: &VariantPresentation, width: f32, ui: &Ui) -> El {
    let (palette, inner) = (&ui.palette, width - 32.0);
    let (tagline_size, words_height) = if width < 170.0 {
        (13.0, 76.0)
    } else {
        (15.0, 68.0)
    };
    let words = El::column(3.0)
        .node(|node| node.align_items = AlignItems::Center)
        .height(words_height)
        .with(El::text(game.name(), (width / 8.0).min(20.0).floor(), palette.text).bold())
        .with(
            El::text(game.tagline.clone(), tagline_size, palette.muted)
                .wrapped(inner + 12.0)
                .centred(),
        );
    ui.panel(El::column(12.0).centred().width(width).pad(0.0, 15.0))
        .border(2.0, palette.line)
        .when_focused(palette.panel, palette.accent)
        .raised_when_focused(6.0)
        .button(game.variant().id(), OpenSetup(game.variant()))
        .with(game.picture(game.showcase, inner, palette))
        .with(words)
}
