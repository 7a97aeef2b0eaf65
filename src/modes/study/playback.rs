//! Plays a line out on the board without adding it to the study: one of the best lines, or what
//! follows a reviewed move and then the better one.

use std::time::Duration;

use bevy::prelude::*;

use super::STUDY;
use super::document::Study;
use super::lines::LiveLines;
use super::lines_view::line_of;
use super::moving::FollowStudy;
use super::verdicts::Verdicts;
use crate::board::BoardSnapshot;
use crate::core::{FrameSet, Pacing};
use crate::game::{ShownLine, TakeBack};
use crate::input::{CurrentPress, Device, PointerState};
use crate::ui::Ui;

/// Time to see a line's marks, before the next begins.
const READING_TIME: Duration = Duration::from_millis(2200);

pub fn plugin(app: &mut App) {
    let systems = (follow_pointer, go_on_to_better).run_if(in_state(STUDY));
    app.add_observer(start)
        .add_observer(stop)
        .add_systems(OnExit(STUDY), |mut commands: Commands| {
            commands.trigger(StopPlayback)
        })
        .add_systems(Update, systems.before(FollowStudy).in_set(FrameSet::React));
}

/// Beside the [`ShownLine`] that it describes.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub(super) enum Playback {
    /// By its place among the best lines.
    Line(usize),
    /// The last move on the board, and what follows it.
    Played,
    Better,
}

#[derive(Event, Clone, Copy)]
pub(super) struct StartPlayback(pub Playback);

#[derive(Event, Clone, Copy)]
pub(super) struct StopPlayback;

fn start(
    start: On<StartPlayback>,
    open: Single<(Entity, &Study, Option<&Verdicts>)>,
    live: Res<LiveLines>,
    mut commands: Commands,
) {
    let (entity, study, verdicts) = *open;
    let (game, comment) = (study.line(), verdicts.and_then(Verdicts::comment).cloned());
    let board = |moves_back| BoardSnapshot::of(game, game.steps().len().saturating_sub(moves_back));
    let line = match start.0 {
        Playback::Line(index) => {
            (live.found.lines.get(index)).map(|line| ShownLine::of_moves(board(0), &line.moves))
        }
        Playback::Played => {
            comment.map(|it| ShownLine::new(board(1), it.played, it.better.is_none()))
        }
        Playback::Better => {
            (comment.and_then(|it| it.better)).map(|better| ShownLine::new(board(1), better, true))
        }
    };
    match line {
        Some(line) => {
            commands.trigger(TakeBack);
            commands.entity(entity).insert((start.0, line));
        }
        None => commands.trigger(StopPlayback),
    }
}

fn stop(_: On<StopPlayback>, playing: Single<Entity, With<Playback>>, mut commands: Commands) {
    commands
        .entity(*playing)
        .try_remove::<(Playback, ShownLine)>();
}

/// Only a pointer that moves starts a line, so that the next lines keep still after a click.
fn follow_pointer(
    study: Single<Ref<Study>>,
    mut last_position: Local<Option<Vec2>>,
    playback: Option<Single<&Playback>>,
    (pointer, current): (Res<PointerState>, Res<CurrentPress>),
    ui: Ui,
    mut commands: Commands,
) {
    let was_at = std::mem::replace(&mut *last_position, pointer.position);
    let is_click = current.0.is_some() || study.is_changed();
    if was_at == pointer.position || ui.device() != Device::Mouse || is_click {
        return;
    }
    match (
        ui.focused().and_then(line_of).map(Playback::Line),
        playback.map(|it| **it),
    ) {
        (Some(pointed), shown) if Some(pointed) != shown => {
            commands.trigger(StartPlayback(pointed))
        }
        (None, Some(Playback::Line(_))) => commands.trigger(StopPlayback),
        _ => {}
    }
}

fn go_on_to_better(
    playing: Option<Single<(&Playback, &ShownLine)>>,
    time: Res<Time<Real>>,
    mut pacing: ResMut<Pacing>,
    mut over_since: Local<Option<Duration>>,
    mut commands: Commands,
) {
    let ended = playing
        .filter(|playing| playing.1.is_over())
        .map(|playing| *playing.0);
    let Some(ended @ (Playback::Played | Playback::Better)) = ended else {
        *over_since = None;
        return;
    };
    if pacing.has_waited(
        *over_since.get_or_insert(time.elapsed()),
        READING_TIME,
        &time,
    ) {
        match ended {
            Playback::Played => commands.trigger(StartPlayback(Playback::Better)),
            _ => commands.trigger(StopPlayback),
        }
    }
}
