//! Charges time to the player to move, with or without a clock. Clocks stand during pauses and animations.

use std::time::Duration;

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

fn charge_time(
    playing: Single<(&mut ActiveGame, Has<ClockRunning>), With<Programs>>,
    time: Res<Time<Real>>,
) {
    let (mut active, is_running) = playing.into_inner();
    // A move that is made while the clock stands has a time too.
    active.spend(if is_running {
        time.delta()
    } else {
        Duration::ZERO
    });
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
    set_mark(
        &mut commands,
        entity,
        running,
        should_run.then_some(ClockRunning),
    );
    if let Some(left) = game.remaining(game.seat_to_move()).filter(|_| should_run) {
        pacing.wake_on_next_second(left);
    }
}
