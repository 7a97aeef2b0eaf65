//! The lamp comes up on a new board. At a win it dims to a pool round the shape, and the camera leans in.

use std::f32::consts::PI;

use bevy::prelude::*;

use super::{Timeline, between, win};
use crate::board::{Board, BoardLayout, Lean, Marks, ShownBoard, Stone, Winning, depth, geometry};
use crate::core::{Ending, Pacing};
use crate::ui::Palette;
use crate::ui::art::{Appearance, Art};

const COMING_UP_SECONDS: f32 = 0.22;
const MOST_ZOOM: f32 = 0.07;

/// The middle of the winning shapes.
fn focus(board: &Board, stones: &Query<&Stone, With<Winning>>) -> Option<Vec2> {
    let sum: Vec2 = stones
        .iter()
        .map(|stone| geometry::cell_centre(board.0, stone.cell))
        .sum();
    (!stones.is_empty()).then(|| sum / stones.count() as f32)
}

pub fn dim(
    board: Single<Ref<Board>>,
    stones: Query<&Stone, With<Winning>>,
    (timeline, shown, palette): (Res<Timeline>, Res<ShownBoard>, Res<Palette>),
    mut darkness: Local<f32>,
    mut pacing: ResMut<Pacing>,
    mut marks: Marks,
) {
    let before = if board.is_added() { 1.0 } else { *darkness };
    *darkness = (before - timeline.frame_seconds / COMING_UP_SECONDS).max(0.0);
    let dusk = Art::dusk(0.55 * geometry::size(board.0).max_element(), &palette);
    let is_played = shown
        .snapshot
        .as_ref()
        .is_some_and(|shown| shown.ending != Some(Ending::Reviewed));
    if *darkness > 0.0 {
        pacing.keep_drawing();
        let even = Appearance {
            opacity: *darkness,
            drawn: 0.0,
            ..Appearance::PLAIN
        };
        marks.put(dusk.looking(even), Vec2::ZERO, 0.0, depth::MARKS);
    } else if let Some(focus) = focus(&board, &stones).filter(|_| is_played) {
        let opacity = 0.92 * between(0.0, 0.3, win::elapsed(&timeline));
        marks.put(
            dusk.looking(Appearance {
                opacity,
                ..Appearance::PLAIN
            }),
            focus,
            0.0,
            depth::DUSK,
        );
    }
}

/// It is back by the celebration's end, so that the pointer and the labels meet the board at rest.
pub fn lean_in(
    mut lean: Single<&mut Lean>,
    board: Option<Single<&Board>>,
    stones: Query<&Stone, With<Winning>>,
    (timeline, layout): (Res<Timeline>, Res<BoardLayout>),
) {
    let ending = timeline
        .ending()
        .filter(|ending| ending.0 != Ending::Reviewed);
    let wanted = ending.zip(board).and_then(|((ending, now), board)| {
        let zoom = MOST_ZOOM * (PI * (now / win::seconds(ending)).powf(0.75)).sin().powi(2);
        Some(Lean {
            towards: layout.to_canvas(focus(&board, &stones)?),
            zoom,
        })
    });
    lean.set_if_neq(wanted.unwrap_or_default());
}
