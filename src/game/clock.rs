//! Charges time to the player to move. Clocks stand during pauses and animations.

use bevy::prelude::*;

use super::{Series, Table};
use crate::animation::Timeline;
use crate::pacing::Pacing;
use crate::screens::{Screen, Screens};

/// Whether the clock has been running since the last frame.
#[derive(Resource, Default)]
pub(super) struct Running(bool);

pub(super) fn run(running: Res<Running>, time: Res<Time<Real>>, mut table: ResMut<Table>) {
    if running.0 {
        table.spend(time.delta());
    }
}

pub(super) fn wake(
    series: Option<Res<Series>>,
    (table, screens, timeline): (Res<Table>, Res<Screens>, Res<Timeline>),
    mut running: ResMut<Running>,
    mut pacing: ResMut<Pacing>,
) {
    let game = table.game();
    let is_ready = series.is_some_and(|series| {
        series
            .programs
            .iter()
            .flatten()
            .all(|program| program.is_ready())
    });
    let is_playing = is_ready
        && screens.top() == Screen::Play
        && game.outcome().is_none()
        && !timeline.is_moving();
    let left = game.remaining(game.seat_to_move()).filter(|_| is_playing);
    running.0 = left.is_some();
    if let Some(left) = left {
        pacing.wake_on_next_second(left);
    }
}
