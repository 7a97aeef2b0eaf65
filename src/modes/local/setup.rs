//! Before a game: a friend or the computer, one game or a match, and where it starts.

use bevy::prelude::*;
use inarow_coach::{Level, starter_wins};
use inarow_engine::Variant;
use inarow_players::Who;
use inarow_progress::Activity;

use super::openings::{FairOpenings, SeekOpenings, has_head_start};
use super::{StartSeries, match_options};
use crate::core::{FrameSet, OpenScreen, Pacing, Phrase, Screen, phrase};
use crate::game::Games;
use crate::input::{Device, LastDevice, PadEchoes};
use crate::menus::{OpenHelp, name_row, offer_way_back};
use crate::series::{PadSeats, Series};
use crate::settings::{Action, Setting, Settings};
use crate::storage::Progress;
use crate::ui::{ChangeSettings, El, Page, Paste, Prompt, Slot, Ui, side_by_side};

/// Its data is a [`ChosenGame`].
pub const SETUP: Screen = Screen("setup");
/// The row of buttons under Start.
pub const SETUP_BUTTONS: Slot = Slot("setup-buttons");

const FORM_WIDTH: f32 = 440.0;

pub fn plugin(app: &mut App) {
    app.add_observer(open)
        .add_systems(
            Update,
            offer_way_back(Activity::Play, phrase!("back-to-play"), OpenSetup),
        )
        .add_observer(ask_to_start)
        .add_systems(
            Update,
            start
                .run_if(in_state(SETUP))
                .after(SeekOpenings)
                .in_set(FrameSet::React),
        )
        .add_observer(take_side)
        .add_systems(
            Update,
            page.run_if(in_state(SETUP)).in_set(FrameSet::DrawPage),
        );
}

#[derive(Component, Clone, Copy)]
pub struct ChosenGame(pub Variant);

/// Beside the [`ChosenGame`]: Start was chosen, and waits for its openings.
#[derive(Component)]
struct Starting;

/// The pad that presses it takes this player's side, or gives it up.
#[derive(Event, Clone)]
struct TakeSide(usize);

/// Opens a game's set-up.
#[derive(Event, Clone, Copy)]
pub struct OpenSetup(pub Variant);

fn open(open: On<OpenSetup>, mut commands: Commands) {
    commands.open_screen(SETUP, (ChosenGame(open.0), FairOpenings::of(open.0)));
}

/// While it waits, it calls the start off.
#[derive(Event, Clone)]
struct AskToStart;

fn ask_to_start(
    _: On<AskToStart>,
    chosen: Single<(Entity, Has<Starting>), With<ChosenGame>>,
    mut commands: Commands,
) {
    match *chosen {
        (entity, true) => commands.entity(entity).remove::<Starting>(),
        (entity, false) => commands.entity(entity).insert(Starting),
    };
}

fn start(
    chosen: Single<(Entity, &ChosenGame, &FairOpenings), With<Starting>>,
    (settings, progress): (Res<Settings>, Res<Progress>),
    mut pacing: ResMut<Pacing>,
    mut commands: Commands,
) {
    let (entity, &ChosenGame(variant), openings) = *chosen;
    if openings.are_enough(&settings) {
        let series = Series::as_set_up(variant, &openings.found, &settings, &progress);
        commands.entity(entity).remove::<Starting>();
        commands.trigger(StartSeries::from(series));
        pacing.keep_drawing();
    }
}

fn take_side(player: On<TakeSide>, last: Res<LastDevice>, mut seats: ResMut<PadSeats>) {
    let pad = match last.device {
        Device::Pad(pad) => Some(pad).filter(|&pad| seats.held_by[player.0] != Some(pad)),
        _ => None,
    };
    seats.held_by = seats.held_by.map(|held| held.filter(|_| held != pad));
    (seats.held_by[player.0], seats.taken_by_moving) = (pad, false);
}

fn page(
    chosen: Single<(&ChosenGame, &FairOpenings, Has<Starting>)>,
    (games, progress): (Res<Games>, Res<Progress>),
    (seats, echoes): (Res<PadSeats>, Res<PadEchoes>),
    pads: Query<Entity, With<Gamepad>>,
    mut ui: Ui,
) {
    let ((&ChosenGame(variant), openings, is_starting), canvas) = (*chosen, *ui.canvas);
    let game = games.get(variant);
    let (size, content) = if canvas.is_portrait() {
        ((canvas.size.y - 720.0).min(340.0), El::column(10.0))
    } else {
        let size = (canvas.size.x - 540.0)
            .min(canvas.size.y - 300.0)
            .min(400.0);
        (size, El::row((canvas.size.x / 8.0 - 68.0).min(80.0)))
    };
    let words = size.max(if canvas.is_portrait() {
        FORM_WIDTH
    } else {
        0.0
    });
    let poster = El::column(4.0).centred().with_all([
        game.picture(game.showcase, size, &ui.palette),
        El::empty().height(size / 30.0),
        ui.heading(game.name()).fit(words),
        ui.small(game.tagline.clone()).wrapped(words).centred(),
    ]);

    let opponent = ui.settings.opponent(variant);
    let is_friend = opponent == Who::Human;
    let kinds = ui.tab_row(
        &[phrase!("friend"), phrase!("computer")],
        usize::from(!is_friend),
        |index| ChangeSettings::new(move |settings| settings.play_friend(index == 0)),
    );
    let second = match opponent {
        Who::Level(level) => level_row(variant, level, &ui),
        _ => name_row(1, phrase!("friend"), &progress, &ui),
    };
    let mut pads = Vec::from_iter(pads.iter().filter(|&pad| !echoes.is_echo(pad)));
    pads.sort_by_key(|pad| pad.index());
    let pad_buttons = (is_friend && !pads.is_empty()).then(|| {
        side_by_side([0, 1].map(|player| {
            pad_button(
                player,
                pads.iter()
                    .position(|&pad| seats.held_by[player] == Some(pad)),
                &ui,
            )
        }))
    });
    let opening = (openings.are_offered() && !has_head_start(variant, &ui.settings))
        .then(|| ui.stepper(ui.settings.opening_setting(), phrase!("start-from")));
    let is_fair = opening.is_some() && ui.settings.wants_fair_openings();
    let help = ui.button(phrase!("how-to-play"), OpenHelp(variant));
    let learning = side_by_side([help].into_iter().chain(ui.take_slot(SETUP_BUTTONS)));
    let form = El::column(7.0)
        .width(FORM_WIDTH)
        .with_all([kinds, name_row(0, phrase!("you"), &progress, &ui), second])
        .with_all(pad_buttons)
        .with(ui.setting_row(Setting::MATCH_LENGTH))
        .with_all(opening)
        .with_all(fairness(variant, openings, is_fair, &ui))
        .with_all([
            match_options::row(is_friend, is_fair, &ui),
            ui.primary_button(
                if is_starting {
                    phrase!("starts-when-ready")
                } else {
                    phrase!("start")
                },
                AskToStart,
            )
            .id("start")
            .height(52.0),
            learning,
        ]);
    let prompts = Prompt::for_buttons([
        Prompt::hidden(Action::Paste, Paste(Some(variant))),
        Prompt::back(),
    ]);
    ui.show(
        Page::new(
            ui.middle(content.centred().with(poster).with(form)),
            prompts,
        )
        .starting_on("start"),
    );
}

/// What is known of the game's start, or how the search for openings stands.
fn fairness(variant: Variant, openings: &FairOpenings, is_fair: bool, ui: &Ui) -> Option<El> {
    let text = match (starter_wins(variant), openings.progress()) {
        (Some(win), _) => {
            let advice = match (is_fair, openings.are_offered()) {
                (true, _) => phrase!("openings-explained"),
                (false, true) => phrase!("openings-advised"),
                (false, false) => phrase!("pairs-advised"),
            };
            phrase!(
                "starter-wins",
                moves = win.moves.unwrap_or(0),
                advice = advice
            )
        }
        _ if !openings.are_offered() => return None,
        _ if !is_fair => phrase!("openings-offered"),
        (_, Some(_)) => phrase!("seeking-openings", count = openings.found.len()),
        _ if openings.found.is_empty() => phrase!("no-openings-found"),
        _ => phrase!("openings-explained"),
    };
    let text = El::text(text, 14.0, ui.palette.muted)
        .wrapped(FORM_WIDTH - 16.0)
        .centred();
    let bar = (openings.progress()).map(|done| ui.progress_bar(done, FORM_WIDTH / 2.0));
    Some(
        El::column(5.0)
            .centred()
            .height(38.0)
            .with(text)
            .with_all(bar),
    )
}

fn level_row(variant: Variant, level: Level, ui: &Ui) -> El {
    let set = |number: u8| {
        ChangeSettings::new(move |settings| {
            _ = settings.levels.insert(
                variant.file_stem().to_owned(),
                Level::new(number).unwrap_or(level),
            )
        })
    };
    let number = level.get();
    let shown = phrase!("level-with-name", level = number);
    ui.step_row(
        "level",
        phrase!("computer"),
        shown,
        [set(number - 1), set(number + 1)],
        set(number % Level::MAX.get() + 1),
    )
}

fn pad_button(player: usize, own_pad: Option<usize>, ui: &Ui) -> El {
    let name = ui.shortened(&Phrase::verbatim(ui.settings.names()[player]), 84.0);
    let label = match own_pad {
        Some(index) => phrase!("has-pad", name = name, number = index + 1),
        None => phrase!(
            "take-pad",
            name = name,
            button = ui.last_device.pad_confirm_caption(&ui.settings.bindings)
        ),
    };
    let label = El::text(
        label,
        15.0,
        if own_pad.is_some() {
            ui.palette.text
        } else {
            ui.palette.muted
        },
    );
    ui.choosable(El::row(0.0).centred().height(36.0))
        .button(format!("own-pad-{player}"), TakeSide(player))
        .with(label.fit(205.0))
}
