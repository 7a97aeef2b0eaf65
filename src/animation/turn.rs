//! A quadrant lifts, gets clear of its neighbours, turns with its stones, and clicks home. Its
//! marbles lag and rock, and the neighbours shiver.

use std::f32::consts::{FRAC_PI_2, FRAC_PI_4, TAU};

use bevy::prelude::*;

use super::{Timeline, Timing, between};
use crate::board::geometry::{self, Quadrants};
use crate::board::{
    AnimationStep, Board, BoardStyle, Grabbed, Plate, Pose, Quadrant, Rolled, Selected, Stone,
};
use crate::core::{GameEvent, Pacing};
use crate::ui::art::PieceStyle;

const PREVIEW_TILT: f32 = 0.11;
/// How far through its step a tile is home. What it shook then comes to rest.
const HOME: f32 = 0.78;
/// Of the spring that pulls a tilted tile, in radians and seconds.
const STIFFNESS: f32 = 900.0;
const DAMPING: f32 = 36.0;

/// The turn that decides a game is slower.
pub(super) fn timing(is_deciding: bool) -> Timing {
    Timing {
        seconds: if is_deciding { 1.1 } else { 0.57 },
        events: vec![
            (0.0, GameEvent::TurnStarted),
            (0.95 * HOME, GameEvent::Turned),
        ],
    }
}

/// From 1 down to 0 and swinging, once the tile is home.
fn ringing(t: f32) -> f32 {
    let since = between(0.95 * HOME, 1.0, t);
    (1.75 * TAU * since).sin() * (1.0 - since)
}

pub fn pose(
    timeline: Res<Timeline>,
    board: Single<&Board>,
    mut quadrants: Query<(
        &mut Plate,
        &mut Quadrant,
        Option<&Selected>,
        Option<AnyOf<(&Grabbed, &Rolled)>>,
    )>,
    mut pacing: ResMut<Pacing>,
) {
    let tiles = Quadrants::of(board.0);
    for (mut plate, mut quadrant, selected, grabbed) in &mut quadrants {
        plate.shiver = Vec2::ZERO;
        if let Some((AnimationStep::Turn(turn), t)) = timeline.now() {
            if quadrant.id == turn.quadrant {
                // It goes on from wherever a preview or a drag had brought it.
                let from = quadrant.tilt - geometry::sign(turn.direction) * FRAC_PI_2;
                let from = *quadrant.turning_from.get_or_insert(from);
                (quadrant.tilt, quadrant.tilt_speed) = (0.0, 0.0);
                let held = lift_when_held(FRAC_PI_2 - from.abs()) * (1.0 - between(0.0, 0.3, t));
                let (angle, slide, lift) = swing(tiles, from, between(0.0, HOME, t));
                (plate.angle, plate.slide, plate.lift) = (angle, slide, lift.max(held));
                continue;
            }
            let away = tiles.centre(quadrant.id) - tiles.centre(turn.quadrant);
            plate.shiver = away.normalize() * 0.022 * ringing(t);
        }
        let previewed = selected
            .and_then(|selected| selected.0)
            .map(|direction| geometry::sign(direction) * PREVIEW_TILT);
        let held = grabbed
            .and_then(|(hand, stick)| hand.map(|it| it.angle).or(stick.map(|it| it.angle)))
            .or(previewed);
        // Two quadrants that are both askew could touch.
        let target = held.filter(|_| !timeline.is_turning()).unwrap_or(0.0);
        if spring(&mut quadrant, target, timeline.frame_seconds) {
            pacing.keep_drawing();
        }
        let lift = lift_when_held(quadrant.tilt);
        (plate.angle, plate.lift) = (quadrant.tilt, lift);
        plate.slide = tiles.clearance(quadrant.tilt, lift);
    }
}

fn lift_when_held(tilt: f32) -> f32 {
    (2.0 * tilt.abs()).min(0.6)
}

/// Pulls the tilt towards `target`, and says whether it is still on its way.
fn spring(quadrant: &mut Quadrant, target: f32, seconds: f32) -> bool {
    const STEP: f32 = 1.0 / 480.0;
    // Under reduced motion the time is infinite, and a second is enough.
    for _ in 0..(seconds.min(1.0) / STEP).ceil() as u32 {
        quadrant.tilt_speed +=
            (STIFFNESS * (target - quadrant.tilt) - DAMPING * quadrant.tilt_speed) * STEP;
        quadrant.tilt += quadrant.tilt_speed * STEP;
    }
    let is_moving = (quadrant.tilt - target).abs() > 2e-3 || quadrant.tilt_speed.abs() > 0.05;
    if !is_moving {
        (quadrant.tilt, quadrant.tilt_speed) = (target, 0.0);
    }
    is_moving
}

pub fn rock_marbles(
    timeline: Res<Timeline>,
    style: Single<&BoardStyle>,
    mut stones: Query<(&Stone, &mut Pose)>,
) {
    let Some((AnimationStep::Turn(turn), t)) =
        timeline.now().filter(|_| style.piece == PieceStyle::Marble)
    else {
        return;
    };
    let centre = geometry::plate_centre(style.variant, Some(turn.quadrant));
    // Behind while the tile gathers speed, and ahead while it slows.
    let lag = -(TAU * between(0.1 * HOME, 0.95 * HOME, t)).sin();
    for (stone, mut pose) in stones.iter_mut().filter(|(stone, _)| stone.side.is_some()) {
        let arm = (geometry::cell_centre(style.variant, stone.cell) - centre).clamp_length_max(1.2);
        pose.offset += match style.variant.quadrant_of(stone.cell) == turn.quadrant {
            true => arm.perp() * geometry::sign(turn.direction) * (0.06 * lag + 0.05 * ringing(t)),
            false => arm * -0.02 * ringing(t),
        };
    }
}

/// The angle, slide and lift at `t` of a turn that is `from` short of its end when it begins.
fn swing(quadrants: Quadrants, from: f32, t: f32) -> (f32, f32, f32) {
    let smooth = |t: f32| EaseFunction::SmoothStep.sample_clamped(t);
    let lift = smooth(between(0.0, 0.3, t)) - smooth(between(0.72, 1.0, t));
    let angle = from * (1.0 - smooth(between(0.1, 0.9, t)));
    let needed = quadrants.clearance(angle, lift);
    (
        angle,
        needed.max(lift * quadrants.clearance(FRAC_PI_4, 1.0)),
        lift,
    )
}

#[cfg(test)]
mod tests {
    use inarow_engine::Quadrant;

    use super::*;
    use crate::board::geometry::{QUADRANT_CORNER, turning_games};
    use crate::board::{BoardLayout, SidePanels};
    use crate::ui::Canvas;

    #[test]
    fn a_turning_quadrant_clears_its_neighbours_and_stays_within_the_window() {
        let starts = [FRAC_PI_2, -FRAC_PI_2 + PREVIEW_TILT, 0.7, -0.1];
        for (game, from) in turning_games()
            .into_iter()
            .flat_map(|game| starts.map(|from| (game, from)))
        {
            let canvas = Canvas::fit(vec2(1280.0, 720.0), 1.0);
            let layout = BoardLayout::new(&canvas, game, SidePanels::Cards);
            let (window, quadrants) = (
                Rect::from_corners(Vec2::ZERO, canvas.size),
                Quadrants::of(game),
            );
            for t in (0..=200).map(|step| step as f32 / 200.0) {
                let (angle, slide, lift) = swing(quadrants, from, t);
                let centre = quadrants.centre(Quadrant::SouthEast) + slide;
                for way in (0..120).map(|step| Vec2::from_angle(step as f32 * 0.0524)) {
                    let on_outline = way.signum() * (quadrants.size / 2.0 - QUADRANT_CORNER)
                        + way * QUADRANT_CORNER;
                    let point = centre
                        + Vec2::from_angle(angle).rotate(on_outline)
                            * 1.0.lerp(quadrants.lift_scale, lift);
                    // One of nine passes above them.
                    let is_clear = point.min_element() > -quadrants.gap / 2.0;
                    assert!(is_clear || !quadrants.have_corners(), "{point} at {t}");
                    assert!(window.contains(layout.to_canvas(point)), "{point} at {t}");
                }
            }
            assert_eq!(swing(quadrants, from, 1.0), (0.0, 0.0, 0.0));
        }
    }
}
