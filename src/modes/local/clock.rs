//! Charges time to the player to move. Clocks stand during pauses and animations.

use bevy::prelude::*;

use super::GAME;
use super::opponents::Programs;
use crate::animation::Timeline;
use crate::board::set_mark;
use crate::core::{FrameSet, Pacing, Screen};
use crate::game::ActiveGame;

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, charge_time.in_set(FrameSet::Capture))
        .add_systems(Update, start_or_stop.in_set(FrameSet::Feedback));
}

/// The clock has been running since the last frame.
#[derive(Component, PartialEq)]
struct ClockRunning;

fn charge_time(mut active: Single<&mut ActiveGame, With<ClockRunning>>, time: Res<Time<Real>>) {
    active.spend(time.delta());
}

fn start_or_stop(
    playing: Single<(Entity, &ActiveGame, &Programs, Option<&ClockRunning>)>,
    (screen, timeline): (Res<State<Screen>>, Res<Timeline>),
    mut pacing: ResMut<Pacing>,
    mut commands: Commands,
) {
    let (entity, active, programs, running) = *playing;
    let game = active.game();
    let should_run = **screen == GAME
        && programs.are_ready()
        && game.outcome().is_none()
        && !timeline.is_moving();
    let left = game.remaining(game.seat_to_move()).filter(|_| should_run);
    set_mark(&mut commands, entity, running, left.map(|_| ClockRunning));
    if let Some(left) = left {
        pacing.wake_on_next_second(left);
    }
}
