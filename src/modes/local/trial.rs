//! Trying a design.

use bevy::prelude::*;
use inarow_engine::Start;

use super::{PAUSE, PAUSE_ENDINGS, StartSeries};
use crate::core::{FrameSet, phrase};
use crate::game::ActiveGame;
use crate::series::{Purpose, Series};
use crate::storage::Progress;
use crate::ui::Ui;

pub fn plugin(app: &mut App) {
    let button = add_pause_button.run_if(in_state(PAUSE));
    app.add_observer(start)
        .add_observer(change_opponent)
        .add_systems(Update, button.in_set(FrameSet::FillSlots));
}

/// The player has the side to move, against the computer.
#[derive(Event, Clone)]
pub struct StartTrial(pub Start);

/// Between the computer and playing both sides.
#[derive(Event, Clone)]
struct ChangeOpponent;

fn start(start: On<StartTrial>, progress: Res<Progress>, mut commands: Commands) {
    let series = Series::trial(start.0.clone(), Some(progress.player()));
    commands.trigger(StartSeries::from(series));
}

fn change_opponent(
    _: On<ChangeOpponent>,
    playing: Single<(&Series, &ActiveGame)>,
    progress: Res<Progress>,
    mut commands: Commands,
) {
    let (old, game) = (playing.0, playing.1.game());
    let player = old.is_between_people().then(|| progress.player());
    let mut series = Series::trial(old.setup.start.clone(), player);
    let game = game.outcome().is_none().then(|| game.clone());
    if let Some(game) = game.as_ref().filter(|_| player.is_some()) {
        series.first = game.position().to_move().index();
    }
    commands.trigger(StartSeries {
        game,
        ..series.into()
    });
}

fn add_pause_button(series: Single<&Series>, mut ui: Ui) {
    if series.purpose == Purpose::Trial {
        let label = match series.is_between_people() {
            true => phrase!("play-computer"),
            false => phrase!("play-both-sides"),
        };
        ui.add_to_slot(PAUSE_ENDINGS, 0, ui.button(label, ChangeOpponent));
    }
}
