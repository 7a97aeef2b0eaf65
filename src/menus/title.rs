//! The title screen: a card for each way to play, and one press back to where play left off.

use bevy::ecs::schedule::ScheduleConfigs;
use bevy::ecs::system::{ScheduleSystem, SystemParam};
use bevy::prelude::*;
use inarow_engine::{Side, Variant};
use inarow_progress::{Activity, Profile};

use super::players::OpenPlayers;
use super::{CardGrid, OpenCollection, OpenSettings};
use crate::board::{BoardLayout, MENU_WIDTH};
use crate::core::{FrameSet, Phrase, Quit, Screen, phrase};
use crate::settings::Action;
use crate::storage::{Archive, Disk, Progress, SavedGame};
use crate::ui::art::{Art, PieceStyle};
use crate::ui::{ButtonEvent, El, Page, Paste, Prompt, Slot, Ui};

/// The game that stands for them all.
pub const FLAGSHIP: Variant = Variant::PENTAGOLE;

/// The one of `games` in whose career `player` has played most. A tie goes to the flagship.
pub fn most_played(player: &Profile, games: impl Iterator<Item = Variant>) -> Variant {
    let played = |&game: &Variant| (player.career(game).rating.results, game == FLAGSHIP);
    games.max_by_key(played).unwrap_or(FLAGSHIP)
}

/// A card for each way to play.
pub const TITLE_CARDS: Slot = Slot("title-cards");
/// Before the title screen's own small buttons.
pub const TITLE_BUTTONS: Slot = Slot("title-buttons");
/// A line of small print under the board.
pub const TITLE_NOTE: Slot = Slot("title-note");
/// The one large button. Modes offer theirs, and the first is shown.
pub const WAY_IN: Slot = Slot("way-in");

pub fn plugin(app: &mut App) {
    let look_for_saved_game =
        |mut archive: ResMut<Archive>, disk: Res<Disk>, progress: Res<Progress>| {
            let place = progress.player().place.as_ref();
            archive.find(&disk, place.and_then(|place| place.file.clone()))
        };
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
    (archive, layout): (Res<Archive>, Res<BoardLayout>),
    just_started: Option<Res<JustStarted>>,
    mut ui: Ui,
    mut commands: Commands,
) {
    let canvas = *ui.canvas;
    let cards = CardGrid::on_title(&ui).arrange(ui.take_slot(TITLE_CARDS));
    let way_in = ui.take_slot(WAY_IN).into_iter().next();
    let way_in = way_in
        .filter(|_| archive.games.is_some())
        .map(|button| button.id("continue"));
    if way_in.is_some() && just_started.is_some() {
        ui.focus_on("continue");
        commands.remove_resource::<JustStarted>();
    }
    let own = [
        ui.button(phrase!("players"), OpenPlayers),
        ui.button(phrase!("collection"), OpenCollection),
        ui.button(phrase!("settings"), OpenSettings),
        ui.button(phrase!("quit"), Quit),
    ];
    let buttons = ui.take_slot(TITLE_BUTTONS).into_iter().chain(own);
    let buttons = buttons.map(|button| {
        button
            .height(36.0)
            .pad(6.0, 0.0)
            .grow()
            .node(|node| node.flex_basis = px(110))
    });
    let width = MENU_WIDTH - 36.0;
    let menu = El::column(8.0).width(width).with_all([
        logo(&ui),
        El::column(0.0).height(44.0).with_all(way_in),
        cards,
        El::row(6.0).flowing().with_all(buttons),
    ]);
    let content = if canvas.scrolls() {
        ui.middle(menu)
    } else {
        let mut room = layout.sides[1];
        room.min.y = if layout.is_upright { room.min.y } else { 14.0 };
        room.max.y += 14.0;
        El::column(0.0).centred().at(room).with(menu)
    };
    let foot = Rect::new(
        0.0,
        canvas.body().max.y - 8.0,
        layout.sides[1].min.x,
        canvas.body().max.y + 10.0,
    );
    let notes = ui
        .take_slot(TITLE_NOTE)
        .into_iter()
        .filter(|_| !canvas.scrolls() && !layout.is_upright);
    let content = El::sheet().with(content).with(
        El::row(0.0)
            .centred()
            .pad(12.0, 0.0)
            .at(foot)
            .with_all(notes),
    );
    let prompts = Prompt::for_buttons([Prompt::hidden(Action::Paste, Paste(None))]);
    ui.show(Page::new(content, prompts).starting_on("play"));
}

/// Where play left off.
#[derive(SystemParam)]
pub struct LastPlace<'w> {
    archive: Res<'w, Archive>,
    progress: Res<'w, Progress>,
}

impl LastPlace<'_> {
    pub fn saved_game(&self) -> Option<&SavedGame> {
        self.archive.games.as_ref()?.first()
    }

    pub fn get(&self) -> Option<(Activity, Variant)> {
        let place = self.progress.player().place.as_ref()?;
        Some((place.activity, place.game.parse().ok()?))
    }
}

/// A system that offers a way back into `activity`, if that is where play left off. `label` takes a `game`.
pub fn offer_way_back<E: ButtonEvent>(
    activity: Activity,
    label: Phrase,
    open: fn(Variant) -> E,
) -> ScheduleConfigs<ScheduleSystem> {
    let offer = move |place: LastPlace, mut ui: Ui| {
        if let Some((_, variant)) = place.get().filter(|place| place.0 == activity) {
            let label = label.clone().with("game", ui.game_name(variant));
            ui.add_to_slot(WAY_IN, 1, ui.primary_button(label, open(variant)));
        }
    };
    offer
        .run_if(in_state(Screen::TITLE))
        .in_set(FrameSet::FillSlots)
}

/// The name, with a marble for its `o`.
fn logo(ui: &Ui) -> El {
    let letters = |text| El::text(Phrase::verbatim(text), 50.0, ui.palette.text).bold();
    let marble = El::art(Art::piece(PieceStyle::Marble, Side::O, &ui.palette), 40.0);
    let hole = El::empty()
        .size(33.0, 64.0)
        .with(marble.around(vec2(16.5, 36.5)));
    let name = El::row(0.0)
        .left_to_right()
        .with_all([letters("inar"), hole, letters("w")]);
    El::column(0.0)
        .centred()
        .with(name)
        .with(El::text(phrase!("motto"), 15.0, ui.palette.muted))
}
