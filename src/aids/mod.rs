//! Help on the board: a suggested move, the value of every move, the threats, and the learning of a
//! design that they all gain by.

mod analysis;
pub mod learning;
mod overlays;
mod spoilers;
mod suggestion;
mod threats;

pub use analysis::{SuppliedAnalysis, value_badge, value_badges};
use bevy::prelude::*;
use inarow_engine::Position;
pub use overlays::{Overlays, ShownOverlays, ToggleOverlay};
pub use spoilers::CheckSpoilers;
pub use suggestion::{AskForHint, Suggestion};
pub use threats::flags_losing_cells;

use crate::animation::Timeline;
use crate::board::{BoardLayout, ShownBoard, TargetBoard};
use crate::settings::Action;

pub fn plugin(app: &mut App) {
    app.init_resource::<SharedProofs>()
        .init_resource::<learning::Learning>()
        .add_plugins((overlays::plugin, spoilers::plugin))
        .add_plugins((suggestion::plugin, analysis::plugin, threats::plugin));
}

/// What any search has proved, so that hints, overlays and reviews never disagree.
#[derive(Resource, Default)]
pub struct SharedProofs(pub inarow_coach::Proofs);

/// An overlay.
#[derive(Clone, Copy)]
pub enum Aid {
    Analysis,
    Threats,
}

impl Aid {
    pub fn action(self) -> Action {
        [Action::Analysis, Action::Threats][self as usize]
    }
}

/// The position that the overlays are for, if they may be shown.
fn aided_position(target: &TargetBoard) -> Option<Position> {
    let view = target.0.as_ref().filter(|view| view.allows_aids)?;
    Some(view.snapshot.position()).filter(|position| !position.status().is_over())
}

/// Whether the stones on screen have come to rest in `position`.
fn is_on_show(position: &Position, shown: &ShownBoard, timeline: &Timeline) -> bool {
    !timeline.is_turning()
        && shown
            .snapshot
            .as_ref()
            .is_some_and(|shown| shown.position() == *position)
}

/// Badges grow with the cells, within reason.
fn badge_scale(layout: &BoardLayout) -> f32 {
    scale_on(layout.unit)
}

fn scale_on(cell: f32) -> f32 {
    (cell / 62.0).clamp(0.75, 1.0) * if cell > 110.0 { 1.5 } else { 1.0 }
}
