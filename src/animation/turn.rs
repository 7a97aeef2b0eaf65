//! A quadrant slides out and lifts clear of its neighbours, turns with its stones, and settles.

use std::f32::consts::{FRAC_PI_2, FRAC_PI_4};

use bevy::prelude::*;

use super::{Timeline, between};
use crate::board::geometry::{self, LIFT_SCALE, Quadrants};
use crate::board::{AnimationStep, BoardLayout, Grabbed, Plate, Quadrant, Selected};
use crate::core::Pacing;

const PREVIEW_TILT: f32 = 0.11;

pub fn pose(
    (timeline, layout): (Res<Timeline>, Res<BoardLayout>),
    mut quadrants: Query<(
        &mut Plate,
        &mut Quadrant,
        Option<&Selected>,
        Option<&Grabbed>,
    )>,
    mut pacing: ResMut<Pacing>,
) {
    for (mut plate, mut quadrant, selected, grabbed) in &mut quadrants {
        if let Some((AnimationStep::Turn(turn), t)) = timeline.now()
            && plate.quadrant == Some(turn.quadrant)
        {
            // It goes on from wherever a preview or a drag had brought it.
            let from = quadrant.tilt - geometry::sign(turn.direction) * FRAC_PI_2;
            let from = *quadrant.turning_from.get_or_insert(from);
            quadrant.tilt = 0.0;
            (plate.angle, plate.slide, plate.lift) = swing(layout.quadrants, from, t);
            continue;
        }
        let previewed = selected
            .and_then(|selected| selected.0)
            .map(|direction| geometry::sign(direction) * PREVIEW_TILT);
        let held = grabbed.map(|grabbed| grabbed.angle).or(previewed);
        // Two quadrants that are both askew could touch.
        let target = held.filter(|_| !timeline.is_turning()).unwrap_or(0.0);
        quadrant.tilt = quadrant
            .tilt
            .lerp(target, 1.0 - (-28.0 * timeline.frame_seconds).exp());
        if (quadrant.tilt - target).abs() < 2e-3 {
            quadrant.tilt = target;
        } else {
            pacing.keep_drawing();
        }
        (plate.angle, plate.slide, plate.lift) = (
            quadrant.tilt,
            layout.quadrants.clearance(quadrant.tilt, 1.0),
            0.0,
        );
    }
}

/// The angle, slide and lift at `t` of a turn that is `from` short of its end when it begins.
fn swing(quadrants: Quadrants, from: f32, t: f32) -> (f32, f32, f32) {
    let smooth = |t: f32| EaseFunction::SmoothStep.sample_clamped(t);
    let lift = smooth(between(0.0, 0.3, t)) - smooth(between(0.72, 1.0, t));
    let angle = from * (1.0 - smooth(between(0.1, 0.9, t)));
    let needed = quadrants.clearance(angle, 1.0.lerp(LIFT_SCALE, lift));
    (
        angle,
        needed.max(lift * quadrants.clearance(FRAC_PI_4, LIFT_SCALE)),
        lift,
    )
}

#[cfg(test)]
mod tests {
    use inarow_engine::Quadrant;

    use super::*;
    use crate::board::geometry::{QUADRANT_CORNER, QUADRANT_GAP, turning_games};

    #[test]
    fn a_turning_quadrant_clears_its_neighbours_and_stays_within_the_layout() {
        let starts = [FRAC_PI_2, -FRAC_PI_2 + PREVIEW_TILT, 0.7, -0.1];
        for (game, from) in turning_games()
            .into_iter()
            .flat_map(|game| starts.map(|from| (game, from)))
        {
            let (reach, quadrants) = (geometry::reach(game).inflate(1e-3), Quadrants::of(game));
            for t in (0..=200).map(|step| step as f32 / 200.0) {
                let (angle, slide, lift) = swing(quadrants, from, t);
                let centre = quadrants.centre(Quadrant::SouthEast) + slide;
                for way in (0..120).map(|step| Vec2::from_angle(step as f32 * 0.0524)) {
                    let on_outline = way.signum() * (quadrants.size / 2.0 - QUADRANT_CORNER)
                        + way * QUADRANT_CORNER;
                    let point = centre
                        + Vec2::from_angle(angle).rotate(on_outline) * 1.0.lerp(LIFT_SCALE, lift);
                    assert!(point.min_element() > -QUADRANT_GAP / 2.0, "{point} at {t}");
                    assert!(reach.contains(point), "{point} at {t}");
                }
            }
            assert_eq!(swing(quadrants, from, 1.0), (0.0, 0.0, 0.0));
        }
    }
}
