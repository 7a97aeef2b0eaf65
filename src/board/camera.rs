//! The camera. A unit of the world is one of the canvas, with the origin in the window's middle.

use bevy::prelude::*;
use bevy::ui::picking_backend::UiPickingCamera;

use crate::core::FrameSet;
use crate::ui::Canvas;

pub(super) fn plugin(app: &mut App) {
    let camera = Camera {
        clear_color: ClearColorConfig::None,
        ..default()
    };
    // The table covers the window, and the shaders smooth their own edges.
    app.world_mut().spawn((
        Camera2d,
        camera,
        Msaa::Off,
        IsDefaultUiCamera,
        UiPickingCamera,
        Lean::default(),
    ));
    app.add_systems(Update, aim.in_set(FrameSet::DrawBoard));
}

/// On the camera: the point of the canvas that it leans towards, and how much larger that makes things.
#[derive(Component, Default, PartialEq)]
pub struct Lean {
    pub towards: Vec2,
    pub zoom: f32,
}

/// Where a point of the canvas is in the world.
pub(super) fn in_world(point: Vec2, canvas: &Canvas) -> Vec2 {
    (point - canvas.view / 2.0) * vec2(1.0, -1.0)
}

fn aim(camera: Single<(&mut Transform, &Lean)>, canvas: Res<Canvas>) {
    let (mut transform, lean) = camera.into_inner();
    let share = 1.0 / (1.0 + lean.zoom);
    let centre = in_world(lean.towards, &canvas) * (1.0 - share);
    transform.set_if_neq(
        Transform::from_translation(centre.extend(0.0))
            .with_scale(Vec2::splat(share / canvas.scale).extend(1.0)),
    );
}
