//! The entities that mirror the bitboards. What a cell, a stone or a quadrant is, is a component on
//! it: input, the rules, animation and drawing meet here.

use bevy::prelude::*;
use inarow_engine::{self as engine, Direction, Side, Turn, Variant};

use crate::core::Phrase;
use crate::ui::art::Appearance;

/// The root. Its game's plugin adds a [`BoardStyle`](super::BoardStyle) and its mechanics.
#[derive(Component)]
#[require(Transform, Visibility, Remark, Shake)]
pub struct Board(pub Variant);

/// On a board that is only there to be looked at, behind a menu. It makes no sound, and is not read out.
#[derive(Component)]
pub struct Backdrop;

/// On the board, while someone at this window may move.
#[derive(Component, PartialEq)]
pub struct SideToMove(pub Side);

/// On the board, once a stone is placed on this cell and its turn is being chosen.
#[derive(Component, PartialEq)]
pub struct ChoosingTurn(pub engine::Cell);

/// A word on something in the position that could puzzle a player.
#[derive(Component, Default, PartialEq)]
pub struct Remark(pub Option<Phrase>);

/// How much of a shake is left, from 1 down to 0.
#[derive(Component, Default)]
pub struct Shake(pub f32);

/// A tile that carries cells and stones: a quadrant, or the whole of a board that has none.
#[derive(Component, Default)]
#[require(Transform, Visibility)]
pub struct Plate {
    pub quadrant: Option<engine::Quadrant>,
    /// How far it has turned in all, which its wood grain shows.
    pub total_angle: f32,
    /// The offsets that the animation sets.
    pub angle: f32,
    pub slide: f32,
    pub lift: f32,
    pub shiver: Vec2,
}

/// The parts of a board that are only drawn.
#[derive(Component, Clone, Copy)]
#[require(Transform, Visibility)]
pub enum BoardPart {
    /// The tray, or one of a rack's feet.
    Stand(usize),
    /// Of this plate, while it is lifted. It lies on the board, so that it falls on the neighbours too.
    Shadow(Entity),
    Face(Entity),
    /// Under the face.
    Core,
}

/// A plate that turns.
#[derive(Component)]
pub struct Quadrant {
    pub id: engine::Quadrant,
    /// How far a preview or a drag holds it round.
    pub tilt: f32,
    pub tilt_speed: f32,
    /// The offset at which the current turn began.
    pub turning_from: Option<f32>,
}

/// On the quadrant that would turn, with the direction once that is chosen.
#[derive(Component, Clone, Copy, PartialEq)]
pub struct Selected(pub Option<Direction>);

/// On the quadrant that the pointer holds: where it took hold, in cells from the board's centre,
/// and how far round it has dragged it.
#[derive(Component, Clone, Copy)]
pub struct Grabbed {
    pub at: Vec2,
    pub angle: f32,
}

/// On the quadrant that a stick is rolling round: where the stick last pointed, and how far it has gone.
#[derive(Component, Clone, Copy)]
pub struct Rolled {
    pub stick: Vec2,
    pub angle: f32,
}

#[derive(Component)]
#[require(Transform, Visibility, Landing)]
pub struct Cell(pub engine::Cell);

/// Where a stone aimed at this cell comes to rest. `None` if that is no legal move.
#[derive(Component, Default, PartialEq)]
pub struct Landing(pub Option<engine::Cell>);

/// On the cell under the pointer.
#[derive(Component, PartialEq)]
pub struct Hovered;

/// On the cell that the keys and pads are at.
#[derive(Component, PartialEq)]
pub struct Cursor;

/// On the cell where this side's stone would land.
#[derive(Component, PartialEq)]
pub struct Ghost(pub Side);

/// On a cell where a stone would win: by side, the labels of the turns that it needs.
#[derive(Component, PartialEq)]
pub struct Threatened(pub [String; 2]);

/// On a quadrant whose turn would win, with its label.
#[derive(Component, PartialEq)]
pub struct ThreateningTurns(pub Vec<(Side, Turn, char)>);

#[derive(Component, Clone, Copy)]
#[require(Transform, Visibility, Pose)]
pub struct Stone {
    /// `None` for a neutral one.
    pub side: Option<Side>,
    pub cell: engine::Cell,
}

/// On a stone that the current animation step brought.
#[derive(Component)]
pub struct Arriving;

/// On a stone that is no longer in the position, and stays only to be seen going.
#[derive(Component)]
pub struct Leaving;

/// On a stone of the last turn.
#[derive(Component, PartialEq)]
pub struct LastMoved;

/// On a stone of a winning shape: how far along the shape it lies, from 0 to under 1.
#[derive(Component, PartialEq)]
pub struct Winning(pub f32);

/// How the animation moves a stone away from its resting look.
#[derive(Component, Clone, Copy)]
pub struct Pose {
    pub offset: Vec2,
    pub scale: f32,
    /// Above the other stones, the lifted tile and the dimmed light.
    pub is_raised: bool,
    pub appearance: Appearance,
}

impl Default for Pose {
    fn default() -> Pose {
        Pose {
            offset: Vec2::ZERO,
            scale: 1.0,
            is_raised: false,
            appearance: Appearance::PLAIN,
        }
    }
}

/// Gives `entity` the `wanted` component or takes it away, if that is a change from `current`.
pub fn set_mark<C: Component + PartialEq>(
    commands: &mut Commands,
    entity: Entity,
    current: Option<&C>,
    wanted: Option<C>,
) {
    match wanted {
        same if same.as_ref() == current => {}
        Some(mark) => _ = commands.entity(entity).insert(mark),
        None => _ = commands.entity(entity).remove::<C>(),
    }
}
