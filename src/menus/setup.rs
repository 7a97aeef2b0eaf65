//! Before a game: who plays each side.

use bevy::prelude::*;
use inarow_engine::{Position, Start, Variant};
use inarow_players::Who;

use crate::core::{FrameSet, OpenScreen, phrase};
use crate::input::{Device, LastDevice, PadEchoes};
use crate::play::{ChosenGame, Games, OpenHelp, PadSeats, Paste, SETUP, SETUP_BUTTONS, StartFrom};
use crate::settings::{Action, Setting};
use crate::ui::{El, Page, Prompt, Ui, side_by_side};

pub fn plugin(app: &mut App) {
    app.add_observer(|open: On<OpenSetup>, mut commands: Commands| {
        commands.open_screen(SETUP, ChosenGame(open.0))
    })
    .add_observer(take_side)
    .add_systems(
        Update,
        page.run_if(in_state(SETUP)).in_set(FrameSet::DrawPage),
    );
}

#[derive(Event, Clone)]
pub(super) struct OpenSetup(pub Variant);

/// The pad that presses it takes this player's side, or gives it up.
#[derive(Event, Clone)]
struct TakeSide(usize);

fn take_side(player: On<TakeSide>, last: Res<LastDevice>, mut seats: ResMut<PadSeats>) {
    let pad = match last.device {
        Device::Pad(pad) => Some(pad).filter(|&pad| seats.held_by[player.0] != Some(pad)),
        _ => None,
    };
    seats.held_by = seats.held_by.map(|held| held.filter(|_| held != pad));
    (seats.held_by[player.0], seats.taken_by_moving) = (pad, false);
}

fn page(
    chosen: Single<&ChosenGame>,
    games: Res<Games>,
    (seats, echoes): (Res<PadSeats>, Res<PadEchoes>),
    pads: Query<Entity, With<Gamepad>>,
    mut ui: Ui,
) {
    let (variant, canvas) = (chosen.0, *ui.canvas);
    let game = games.get(variant);
    let (size, content) = if canvas.is_portrait() {
        ((canvas.size.y - 640.0).min(340.0), El::column(18.0))
    } else {
        let size = (canvas.size.x - 520.0)
            .min(canvas.size.y - 300.0)
            .min(400.0);
        (size, El::row((canvas.size.x / 8.0 - 64.0).min(80.0)))
    };
    let poster = El::column(4.0).centred().with_all([
        game.picture(game.showcase, size, &ui.palette),
        El::empty().height(12.0),
        ui.heading(game.name()),
        ui.small(game.tagline.clone()),
    ]);

    let mut pads = Vec::from_iter(pads.iter().filter(|&pad| !echoes.is_echo(pad)));
    pads.sort_by_key(|pad| pad.index());
    let mut form = El::column(8.0).width(420.0);
    for (player, setting) in [Setting::FIRST_PLAYER, Setting::SECOND_PLAYER]
        .into_iter()
        .enumerate()
    {
        let has_pad_row = *ui.settings.players()[player] == Who::Human && !pads.is_empty();
        let own_pad = pads
            .iter()
            .position(|&pad| seats.held_by[player] == Some(pad));
        form = form
            .with(ui.stepper(setting, ui.settings.player_title(player)))
            .with_all(has_pad_row.then(|| pad_row(player, own_pad, &ui)));
    }
    let help = ui.button(phrase!("how-to-play"), OpenHelp(variant));
    let learning = side_by_side([help].into_iter().chain(ui.take_slot(SETUP_BUTTONS)));
    let form = form.with_all([
        ui.setting_row(Setting::CLOCK),
        ui.setting_row(Setting::SWAP_RULE),
        El::empty().height(4.0),
        ui.primary_button(
            phrase!("start"),
            StartFrom(Start::new(Position::new(variant))),
        )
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

fn pad_row(player: usize, own_pad: Option<usize>, ui: &Ui) -> El {
    let state = match own_pad {
        Some(index) => ui.label(phrase!("pad-number", number = index + 1)).bold(),
        None => ui.small(phrase!(
            "press-to-take-side",
            button = ui.last_device.pad_confirm_caption(&ui.settings.bindings)
        )),
    };
    ui.list_row(
        format!("own-pad-{player}"),
        ui.label(phrase!("own-pad")),
        TakeSide(player),
    )
    .with(state)
}
