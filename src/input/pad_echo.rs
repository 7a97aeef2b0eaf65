//! One pad can appear twice, as the real device and as Steam Input's virtual one. Then each press
//! arrives from both, and the second is dropped.

use std::time::Duration;

use bevy::prelude::*;

use crate::core::PressTime;

/// Two pads that report a press within this time are one pad.
const ECHO_DELAY: Duration = Duration::from_millis(50);

#[derive(Resource, Default)]
pub struct PadEchoes {
    /// A pad, and the one that repeats it.
    pairs: Vec<[Entity; 2]>,
    /// The last press, unless it has been echoed.
    last_press: Option<(Entity, Duration)>,
}

impl PadEchoes {
    pub fn is_echo(&self, pad: Entity) -> bool {
        self.pairs.iter().any(|pair| pair[1] == pad)
    }

    /// The pad that a press counts for, or `None` if the press is an echo.
    pub(super) fn attribute(&mut self, pad: Entity, time: PressTime) -> Option<Entity> {
        match self.last_press.take() {
            Some((first, at)) if first != pad && time.earliest < at + ECHO_DELAY => {
                if !self.pairs.contains(&[pad, first]) {
                    self.pairs
                        .retain(|pair| !pair.contains(&pad) && !pair.contains(&first));
                    self.pairs.push([first, pad]);
                }
                return None;
            }
            // Two people who once pressed together are told apart by a press with no echo.
            Some((alone, at)) if time.earliest >= at + ECHO_DELAY => self.forget(alone),
            _ => {}
        }
        self.last_press = Some((pad, time.latest));
        let pair = self.pairs.iter().find(|pair| pair[1] == pad);
        Some(pair.map_or(pad, |pair| pair[0]))
    }

    pub(super) fn forget(&mut self, pad: Entity) {
        self.pairs.retain(|pair| !pair.contains(&pad));
    }
}
