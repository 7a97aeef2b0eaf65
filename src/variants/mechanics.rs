//! The systems that games of one mechanic share. Each set is added by the first game to need it.

use bevy::prelude::*;
use inarow_engine::Mechanic;

use crate::Stage;
use crate::animation::{self, Moves, showing};
use crate::game::{placing, turning};

pub(super) fn add(app: &mut App, mechanic: Mechanic) {
    match mechanic {
        Mechanic::Drop => add_once(app, Dropping),
        Mechanic::PlaceAndTurn => {
            add_once(app, Placing);
            add_once(app, Turning);
        }
        _ => add_once(app, Placing),
    }
}

fn add_once<P: Plugin>(app: &mut App, plugin: P) {
    if !app.is_plugin_added::<P>() {
        app.add_plugins(plugin);
    }
}

struct Placing;
struct Dropping;
struct Turning;

impl Plugin for Placing {
    fn build(&self, app: &mut App) {
        let pose =
            animation::place::pose.run_if(showing(&[Mechanic::Place, Mechanic::PlaceAndTurn]));
        app.add_systems(Update, pose.in_set(Moves));
    }
}

impl Plugin for Dropping {
    fn build(&self, app: &mut App) {
        app.add_systems(
            Update,
            animation::drop::pose
                .run_if(showing(&[Mechanic::Drop]))
                .in_set(Moves),
        );
    }
}

impl Plugin for Turning {
    fn build(&self, app: &mut App) {
        app.add_systems(Update, animation::turn::pose.in_set(Moves))
            .add_systems(
                Update,
                turning::choose
                    .before(placing::choose)
                    .in_set(Stage::Selection),
            );
    }
}
