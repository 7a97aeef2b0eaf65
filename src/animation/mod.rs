//! Motion. The timeline says which beat is playing, and each mechanic poses the board for it.

pub mod drop;
pub mod place;
mod shake;
mod timeline;
pub mod turn;
mod win;

use bevy::prelude::*;
use inarow_engine::Mechanic;
pub use shake::Shake;
pub use timeline::Timeline;

use crate::Stage;
use crate::board::mirror::{Board, Pose};

pub fn plugin(app: &mut App) {
    app.init_resource::<Timeline>()
        .init_resource::<Shake>()
        .configure_sets(
            Update,
            Moves
                .after(rest)
                .before(win::light)
                .in_set(Stage::Animation),
        )
        .add_systems(Update, timeline::follow_script.in_set(Stage::Mirror))
        .add_systems(
            Update,
            (rest, win::light, shake::run)
                .chain()
                .in_set(Stage::Animation),
        );
}

/// Where each mechanic poses the stones and plates.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Moves;

/// A run condition: the board on screen is of one of these mechanics.
pub fn showing(mechanics: &'static [Mechanic]) -> impl Fn(Query<&Board>) -> bool {
    |boards| {
        boards
            .iter()
            .any(|board| mechanics.contains(&board.0.mechanic()))
    }
}

fn rest(mut poses: Query<&mut Pose>) {
    for mut pose in &mut poses {
        *pose = Pose::default();
    }
}

/// From 0 to 1 as `t` goes from `start` to `end`.
fn between(start: f32, end: f32, t: f32) -> f32 {
    ((t - start) / (end - start)).clamp(0.0, 1.0)
}
