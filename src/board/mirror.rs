//! The entities that mirror the bitboards. A beat changes them to its end state at once, and the
//! animation is only an offset from there.

use bevy::prelude::*;
use inarow_engine::{self as engine, Side, Turn, Variant};

use super::geometry;
use super::script::Scene;
use crate::art::Finish;
use crate::ui::BOARD_DEPTH;

#[derive(Component)]
#[require(Node)]
pub struct Board(pub Variant);

/// A slab that carries cells and stones: a quadrant, or the whole of a board that has none.
#[derive(Component, Default)]
#[require(Node)]
pub struct Plate {
    pub quadrant: Option<engine::Quadrant>,
    /// How far it has turned in all, which its wood grain shows.
    pub turned: f32,
    /// The offsets that the animation sets.
    pub angle: f32,
    pub slide: f32,
    pub lift: f32,
}

/// A plate that turns.
#[derive(Component, Default)]
pub struct Quadrant {
    /// How far a preview or a drag holds it round.
    pub tilt: f32,
    /// The offset at which the current turn began.
    pub turning_from: Option<f32>,
}

/// Shows a ghost stone when a move would land on it.
#[derive(Component)]
#[require(Node)]
pub struct Cell(pub engine::Cell);

#[derive(Component, Clone, Copy)]
#[require(Node, Pose, ZIndex(2))]
pub struct Stone {
    pub side: Side,
    pub cell: engine::Cell,
}

/// On a stone that the current beat brought.
#[derive(Component)]
pub struct Arriving;

/// On a stone that is no longer in the position, and stays only to be seen going.
#[derive(Component)]
pub struct Leaving;

#[derive(Component, Clone, Copy)]
pub struct Pose {
    pub offset: Vec2,
    pub scale: f32,
    pub finish: Finish,
}

impl Default for Pose {
    fn default() -> Pose {
        Pose {
            offset: Vec2::ZERO,
            scale: 1.0,
            finish: Finish::PLAIN,
        }
    }
}

/// The parts of a plate that are only drawn.
#[derive(Component, Clone, Copy)]
#[require(Node)]
pub enum Part {
    /// Lies on the board, so that it falls under the plate's neighbours too.
    Shadow(Entity),
    Face(Entity),
}

/// Replaces the board with an empty one of `variant`, or with none.
pub fn rebuild(world: &mut World, variant: Option<Variant>) {
    if let Ok(old) = world.query_filtered::<Entity, With<Board>>().single(world) {
        world.despawn(old);
    }
    let Some(variant) = variant else {
        return;
    };
    let board = world.spawn((Board(variant), BOARD_DEPTH)).id();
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
        if quadrant.is_some() {
            world.entity_mut(plate).insert(Quadrant::default());
        }
        world.spawn((Part::Shadow(plate), ChildOf(board)));
        world.spawn((Part::Face(plate), ChildOf(plate)));
        for cell in variant
            .cells()
            .iter()
            .filter(|&cell| geometry::plate_of(variant, cell) == quadrant)
        {
            world.spawn((Cell(cell), ZIndex(1), ChildOf(plate)));
        }
    }
}

/// Carries a quadrant's stones to the cells where a turn leaves them.
pub fn turn(world: &mut World, turn: Turn) {
    for mut stone in world.query::<&mut Stone>().iter_mut(world) {
        stone.cell = turn.carry(stone.cell);
    }
    for (mut plate, mut quadrant) in world.query::<(&mut Plate, &mut Quadrant)>().iter_mut(world) {
        if plate.quadrant == Some(turn.quadrant) {
            quadrant.turning_from = None;
            plate.turned += geometry::sign(turn.direction) * std::f32::consts::FRAC_PI_2;
        }
    }
}

/// Adds and removes stones until they are those of `scene`.
pub fn match_stones(world: &mut World, scene: &Scene) {
    let mut missing = Side::BOTH.map(|side| scene.stones(side));
    let stones: Vec<(Entity, Stone)> = world
        .query::<(Entity, &Stone)>()
        .iter(world)
        .map(|(entity, stone)| (entity, *stone))
        .collect();
    for (entity, Stone { side, cell }) in stones {
        let wanted = &mut missing[side.index()];
        if wanted.contains(cell) {
            *wanted = *wanted - engine::Cells::NONE.with(cell);
        } else {
            world.entity_mut(entity).insert(Leaving);
        }
    }
    let cells: Vec<(engine::Cell, Entity)> = world
        .query::<(&Cell, &ChildOf)>()
        .iter(world)
        .map(|(cell, plate)| (cell.0, plate.parent()))
        .collect();
    for (cell, plate) in cells {
        for side in Side::BOTH
            .into_iter()
            .filter(|side| missing[side.index()].contains(cell))
        {
            world.spawn((Stone { side, cell }, Arriving, ChildOf(plate)));
        }
    }
}

/// Clears away what only the finished beat needed.
pub fn tidy(world: &mut World) {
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
