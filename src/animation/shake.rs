//! The board shakes at a move that cannot be made.

use bevy::prelude::*;

use super::Timeline;
use crate::board::Shake;
use crate::core::{GameEvent, Pacing};

const SECONDS: f32 = 0.28;

pub fn shake_at_refusal(
    mut events: MessageReader<GameEvent>,
    timeline: Res<Timeline>,
    mut shake: Single<&mut Shake>,
    mut pacing: ResMut<Pacing>,
) {
    if events
        .read()
        .filter(|&&event| event == GameEvent::Refused)
        .count()
        > 0
    {
        shake.0 = 1.0;
    }
    shake.0 = (shake.0 - timeline.frame_seconds / SECONDS).max(0.0);
    if shake.0 > 0.0 {
        pacing.keep_drawing();
    }
}
