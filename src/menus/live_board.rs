//! The game that plays itself on the title screen, for as long as someone is there.

use std::time::Duration;

use bevy::prelude::*;
use inarow_engine::{Game, Start};

use super::FLAGSHIP;
use crate::board::{BoardSnapshot, BoardView, SidePanels, TargetBoard};
use crate::core::{FrameSet, Pacing, Screen, UiEvent};
use crate::settings::Settings;
use crate::ui::{Canvas, FitCanvas};

const GAME: &str = "d2/nw- f4/sw- b6/nw- d3/nw+ e6/nw+ f3/ne+ d5/se+ d1/se+ c4/se- e5/nw- e2/nw+ c2/sw- \
                    c6/ne+ a5/se+ d4/se- d3/ne- e1/ne+";
/// So many of its moves are there from the start.
const OPENING: usize = 12;
const EACH_MOVE: Duration = Duration::from_millis(1600);
const AT_THE_END: Duration = Duration::from_millis(3200);
/// After so long without a press or a movement, it stops, and the window draws nothing.
const STILL: Duration = Duration::from_secs(4);

pub fn plugin(app: &mut App) {
    let start = Start::parse(FLAGSHIP, GAME).expect("the game is legal");
    let mut game = Game::from_position(start.initial());
    start.moves().iter().for_each(|&mv| _ = game.play(mv));
    let live = LiveBoard {
        game,
        shown: OPENING,
        moved_at: Duration::ZERO,
        input_at: Duration::ZERO,
    };
    let arrive = |mut live: ResMut<LiveBoard>, time: Res<Time<Real>>| {
        (live.moved_at, live.input_at) = (time.elapsed(), time.elapsed())
    };
    app.insert_resource(live)
        .add_systems(OnEnter(Screen::TITLE), arrive)
        .add_systems(
            Update,
            play.run_if(in_state(Screen::TITLE))
                .in_set(FrameSet::Layout)
                .after(FitCanvas),
        );
}

#[derive(Resource)]
struct LiveBoard {
    game: Game,
    shown: usize,
    moved_at: Duration,
    input_at: Duration,
}

fn play(
    mut live: ResMut<LiveBoard>,
    mut inputs: MessageReader<UiEvent>,
    (time, settings, canvas): (Res<Time<Real>>, Res<Settings>, Res<Canvas>),
    mut pacing: ResMut<Pacing>,
    mut target: ResMut<TargetBoard>,
) {
    // Enlarged text needs the whole window.
    if canvas.scrolls() {
        return;
    }
    if inputs.read().count() > 0 {
        live.input_at = time.elapsed();
    }
    let is_over = live.shown == live.game.steps().len();
    let wait = if is_over { AT_THE_END } else { EACH_MOVE };
    let is_watched = live.moved_at + wait < live.input_at + STILL;
    if is_watched && !settings.reduced_motion && pacing.has_waited(live.moved_at, wait, &time) {
        (live.shown, live.moved_at) = (
            if is_over { OPENING } else { live.shown + 1 },
            time.elapsed(),
        );
    }
    let snapshot = BoardSnapshot::of(&live.game, live.shown).reviewed();
    target.0 = Some(BoardView {
        snapshot,
        panels: SidePanels::Menu,
        allows_aids: false,
    });
}
