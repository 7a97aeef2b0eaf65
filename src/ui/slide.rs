//! A page slides into place when its screen comes to the top.

use std::time::Duration;

use bevy::prelude::*;

use super::Layer;
use crate::core::{FrameSet, Pacing};
use crate::settings::Settings;

/// In the canvas's units.
pub(super) const DISTANCE: f32 = 16.0;
const TIME: Duration = Duration::from_millis(150);

pub fn plugin(app: &mut App) {
    app.add_systems(Update, slide.in_set(FrameSet::Paint));
}

fn slide(
    mut layers: Query<(Ref<Layer>, &mut UiTransform)>,
    (time, settings): (Res<Time<Real>>, Res<Settings>),
    mut began: Local<Duration>,
    mut pacing: ResMut<Pacing>,
) {
    let Some((page, mut transform)) = layers.iter_mut().find(|layer| *layer.0 == Layer::Page)
    else {
        return;
    };
    if page.is_added() {
        *began = time.elapsed();
    }
    let done = if settings.reduced_motion {
        1.0
    } else {
        (time.elapsed() - *began).div_duration_f32(TIME)
    };
    let left = 1.0 - EaseFunction::CubicOut.sample_clamped(done);
    transform.set_if_neq(UiTransform::from_translation(Val2::px(
        0.0,
        DISTANCE * left,
    )));
    if left > 0.0 {
        pacing.keep_drawing();
    }
}
