//! Help on the board: a suggested move, the value of every move, and the threats.

mod analysis;
mod suggestion;
mod threats;

use bevy::prelude::*;
use inarow_engine::{Position, Turn};
pub use suggestion::Suggestion;

use crate::animation::Timeline;
use crate::board::{BoardLayout, ShownBoard, TargetBoard, geometry};
use crate::core::{Phrase, phrase};

pub fn plugin(app: &mut App) {
    app.init_resource::<Aids>()
        .add_observer(toggle)
        .add_plugins((suggestion::plugin, analysis::plugin, threats::plugin));
}

/// The overlays that are switched on.
#[derive(Resource, Default)]
pub struct Aids {
    pub analysis: bool,
    pub threats: bool,
}

#[derive(Clone, Copy)]
pub enum Aid {
    Analysis,
    Threats,
}

#[derive(Event, Clone)]
pub struct ToggleAid(pub Aid);

impl Aids {
    pub fn legend(&self) -> Option<Phrase> {
        match (self.analysis, self.threats) {
            (true, _) => Some(phrase!("analysis-legend")),
            (false, true) => Some(phrase!("threats-legend")),
            (false, false) => None,
        }
    }
}

fn toggle(toggle: On<ToggleAid>, mut aids: ResMut<Aids>) {
    match toggle.0 {
        Aid::Analysis => aids.analysis ^= true,
        Aid::Threats => aids.threats ^= true,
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
            .0
            .as_ref()
            .is_some_and(|shown| shown.position() == *position)
}

fn beside_arrow(turn: Turn) -> Vec2 {
    let (centre, angle) = geometry::arrow(turn);
    centre + Vec2::from_angle(angle).rotate(vec2(geometry::sign(turn.direction), 0.18)) * 0.98
}

/// Badges grow with the cells, within reason.
fn badge_scale(layout: &BoardLayout) -> f32 {
    if layout.unit > 110.0 { 1.5 } else { 1.0 }
}
