//! The right stick, rolled round its edge, turns the selected quadrant as a hand would.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;
use inarow_engine::{Move, Turn};

use super::turning::direction_of;
use crate::board::{ChoosingTurn, Quadrant, Rolled, Selected};
use crate::game::MoveInput;
use crate::input::{Device, LastDevice};

/// Within this the stick is let go. It wobbles on its way back, which must not count.
const AT_EDGE: f32 = 0.7;

pub fn roll(
    mut input: MoveInput,
    placed: Single<&ChoosingTurn>,
    selected: Single<(Entity, &Quadrant, Option<&Rolled>), With<Selected>>,
    (last, pads, window): (Res<LastDevice>, Query<&Gamepad>, Single<&Window>),
    mut commands: Commands,
) {
    let (entity, quadrant, rolled) = *selected;
    let stick = match last.device {
        Device::Pad(pad) if window.focused => {
            pads.get(pad).map_or(Vec2::ZERO, Gamepad::right_stick)
        }
        _ => {
            commands.entity(entity).remove::<Rolled>();
            return;
        }
    };
    if stick.length() > AT_EDGE {
        // The stick's y is up, so its angles run the other way.
        let angle = rolled.map_or(0.0, |rolled| rolled.angle - rolled.stick.angle_to(stick));
        commands.entity(entity).insert(Rolled {
            stick,
            angle: angle.clamp(-FRAC_PI_2, FRAC_PI_2),
        });
    } else if let Some(rolled) = rolled {
        commands.entity(entity).remove::<Rolled>();
        if let Some(direction) = direction_of(rolled.angle) {
            input.propose(Move::new(placed.0, Some(Turn::new(quadrant.id, direction))));
        }
    }
}

/// Of a quadrant that is no longer selected.
pub fn let_go(left: Query<Entity, (With<Rolled>, Without<Selected>)>, mut commands: Commands) {
    for entity in &left {
        commands.entity(entity).remove::<Rolled>();
    }
}
