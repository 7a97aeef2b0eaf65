//! Makes the board's entities follow a snapshot. A step changes them to its end state at once, and
//! the animation is only an offset from there.

use std::f32::consts::{FRAC_PI_2, TAU};

use bevy::prelude::*;
use inarow_engine::{self as engine, Side, Turn};

use super::{
    Arriving, Backdrop, Board, BoardPart, BoardSnapshot, Cell, LastMoved, Leaving, Plate, Quadrant,
    ShownBoard, Stone, Winning, geometry, set_mark,
};
use crate::core::FrameSet;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, mark_stones.in_set(FrameSet::MarkCells));
}

/// Replaces the board with one that holds `snapshot`, or with none.
pub fn rebuild(world: &mut World, snapshot: Option<&BoardSnapshot>, is_backdrop: bool) {
    if let Ok(old) = world.query_filtered::<Entity, With<Board>>().single(world) {
        world.despawn(old);
    }
    let Some(snapshot) = snapshot else {
        return;
    };
    let variant = snapshot.initial.variant();
    let board = world.spawn(Board(variant)).id();
    if is_backdrop {
        world.entity_mut(board).insert(Backdrop);
    }
    for index in 0..2 {
        world.spawn((BoardPart::Stand(index), ChildOf(board)));
    }
    for quadrant in geometry::plates(variant) {
        let plate = world
            .spawn((
                Plate {
                    quadrant,
                    ..default()
                },
                ChildOf(board),
            ))
            .id();
        if let Some(id) = quadrant {
            world.entity_mut(plate).insert(Quadrant {
                id,
                tilt: 0.0,
                tilt_speed: 0.0,
                turning_from: None,
            });
        }
        world.spawn((BoardPart::Shadow(plate), ChildOf(board)));
        world.spawn((BoardPart::Face(plate), ChildOf(plate)));
        world.spawn((BoardPart::Core, ChildOf(plate)));
        for cell in variant
            .cells()
            .iter()
            .filter(|&cell| geometry::plate_of(variant, cell) == quadrant)
        {
            world.spawn((Cell(cell), ChildOf(plate)));
        }
    }
    match_stones(world, snapshot);
    finish_step(world);
}

/// Carries a quadrant's stones to the cells where a turn leaves them.
pub fn turn(world: &mut World, variant: engine::Variant, turn: Turn) {
    for mut stone in world.query::<&mut Stone>().iter_mut(world) {
        stone.cell = variant.carried(stone.cell, turn);
    }
    for (mut plate, mut quadrant) in world.query::<(&mut Plate, &mut Quadrant)>().iter_mut(world) {
        if plate.quadrant == Some(turn.quadrant) {
            quadrant.turning_from = None;
            plate.total_angle =
                (plate.total_angle + geometry::sign(turn.direction) * FRAC_PI_2) % TAU;
        }
    }
}

/// Adds and removes stones until they are those of `snapshot`.
pub fn match_stones(world: &mut World, snapshot: &BoardSnapshot) {
    let mut missing = [
        (Some(Side::X), snapshot.stones(Side::X)),
        (Some(Side::O), snapshot.stones(Side::O)),
        (None, snapshot.position().neutral()),
    ];
    let stones: Vec<(Entity, Stone)> = world
        .query::<(Entity, &Stone)>()
        .iter(world)
        .map(|(entity, stone)| (entity, *stone))
        .collect();
    for (entity, Stone { side, cell }) in stones {
        let wanted = missing
            .iter_mut()
            .find(|wanted| wanted.0 == side && wanted.1.contains(cell));
        match wanted {
            Some((_, cells)) => *cells -= engine::Cells::only(cell),
            None => _ = world.entity_mut(entity).insert(Leaving),
        }
    }
    let cells: Vec<(engine::Cell, Entity)> = world
        .query::<(&Cell, &ChildOf)>()
        .iter(world)
        .map(|(cell, plate)| (cell.0, plate.parent()))
        .collect();
    for (cell, plate) in cells {
        for &(side, _) in missing.iter().filter(|wanted| wanted.1.contains(cell)) {
            world.spawn((Stone { side, cell }, Arriving, ChildOf(plate)));
        }
    }
}

/// Clears away what only the finished step needed.
pub fn finish_step(world: &mut World) {
    let leaving: Vec<Entity> = world
        .query_filtered::<Entity, With<Leaving>>()
        .iter(world)
        .collect();
    for entity in leaving {
        world.despawn(entity);
    }
    let arrived: Vec<Entity> = world
        .query_filtered::<Entity, With<Arriving>>()
        .iter(world)
        .collect();
    for entity in arrived {
        world.entity_mut(entity).remove::<Arriving>();
    }
}

fn mark_stones(
    shown: Res<ShownBoard>,
    stones: Query<(Entity, &Stone, Option<&LastMoved>, Option<&Winning>), Without<Leaving>>,
    mut commands: Commands,
) {
    let Some(shown) = &shown.snapshot else {
        return;
    };
    let shape = shown
        .ending
        .map_or_else(Vec::new, |_| shown.winning_shapes().concat());
    let recent = shown.recent_stones();
    for (entity, stone, last, winning) in &stones {
        let index = shape.iter().position(|&cell| cell == stone.cell);
        set_mark(
            &mut commands,
            entity,
            winning,
            index.map(|index| Winning(index as f32 / shape.len() as f32)),
        );
        set_mark(
            &mut commands,
            entity,
            last,
            recent.contains(stone.cell).then_some(LastMoved),
        );
    }
}
