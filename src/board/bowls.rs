//! A bowl of spare pieces for each side. It stands where the page keeps room for it.

use std::f32::consts::TAU;

use bevy::prelude::*;
use bevy::ui::UiSystems;
use inarow_engine::Side;

use super::camera::in_world;
use super::{BoardLayout, BoardStyle, ShownBoard, depth};
use crate::core::{FrameSet, page_is_stale};
use crate::ui::art::{Appearance, Art, PieceStyle};
use crate::ui::{Anchor, Canvas, Palette, area};

/// A ring of seven round one, and a smaller heap on those.
const SPARES: usize = 12;
/// The size of a spare piece's cell, in a bowl of radius 1.
const SPARE_CELL: f32 = 0.62;

pub(super) fn plugin(app: &mut App) {
    for side in Side::BOTH {
        let bowl = app.world_mut().spawn(Bowl { side, place: None }).id();
        for index in 0..SPARES {
            app.world_mut().spawn((Spare(index), ChildOf(bowl)));
        }
    }
    let place = follow_anchors
        .run_if(page_is_stale)
        .after(UiSystems::Layout)
        .before(TransformSystems::Propagate)
        .before(bevy::camera::visibility::VisibilitySystems::VisibilityPropagate);
    app.add_systems(
        Update,
        fill.run_if(page_is_stale).in_set(FrameSet::DrawBoard),
    )
    .add_systems(PostUpdate, place);
}

#[derive(Component)]
#[require(Transform, Visibility::Hidden)]
pub struct Bowl {
    pub side: Side,
    /// On the canvas. `None` where the screen has no room for it.
    pub place: Option<Rect>,
}

impl Bowl {
    /// Where a piece leaves it, and how large that is there. Both are in the board's cells.
    pub fn source(&self, layout: &BoardLayout) -> Option<(Vec2, f32)> {
        let place = self.place?;
        Some((
            layout.to_board(place.center()),
            SPARE_CELL * place.half_size().x / layout.unit,
        ))
    }
}

/// The higher its number, the sooner it is taken.
#[derive(Component)]
#[require(Transform, Visibility)]
struct Spare(usize);

fn follow_anchors(
    mut bowls: Query<(&mut Bowl, &mut Transform, &mut Visibility)>,
    anchors: Query<(&Anchor, &ComputedNode, &UiGlobalTransform)>,
    (canvas, layout, shown): (Res<Canvas>, Res<BoardLayout>, Res<ShownBoard>),
) {
    for (mut bowl, mut transform, mut visibility) in &mut bowls {
        let anchor = anchors.iter().find(|anchor| anchor.0.0 == bowl.side);
        // Under a dialog it stays where it was.
        let kept = bowl
            .place
            .filter(|_| shown.snapshot.is_some() && !layout.is_changed());
        bowl.place = anchor.map(|(_, node, at)| area(node, at)).or(kept);
        visibility.set_if_neq(
            bowl.place
                .map_or(Visibility::Hidden, |_| Visibility::Inherited),
        );
        if let Some(place) = bowl.place {
            let centre = in_world(place.center(), &canvas).extend(depth::BOWLS);
            transform.set_if_neq(
                Transform::from_translation(centre).with_scale(place.half_size().extend(1.0)),
            );
        }
    }
}

fn fill(
    bowls: Query<(Entity, &Bowl, &Children, Option<&Art>)>,
    mut spares: Query<(
        Entity,
        &Spare,
        Option<&Art>,
        &mut Transform,
        &mut Visibility,
    )>,
    style: Single<&BoardStyle>,
    (shown, palette): (Res<ShownBoard>, Res<Palette>),
    mut commands: Commands,
) {
    let is_chalk = style.piece == PieceStyle::Chalk && !palette.is_plain;
    let stock = style.variant.cells().len().div_ceil(2);
    let mut paint = |entity, current: Option<&Art>, art: Art| {
        if current != Some(&art) {
            commands.entity(entity).insert(art);
        }
    };
    for (entity, bowl, children, art) in &bowls {
        paint(
            entity,
            art,
            Art::bowl(palette.furnishing(style.material).tray),
        );
        let played = shown
            .snapshot
            .as_ref()
            .map_or(0, |shown| shown.stones(bowl.side).len());
        let left = if is_chalk {
            3
        } else {
            (stock.saturating_sub(played) * SPARES.min(stock)).div_ceil(stock)
        };
        let piece = Art::spare_piece(style.piece, bowl.side, &palette);
        let mut spares = spares.iter_many_mut(children);
        while let Some((entity, &Spare(index), art, mut transform, mut visibility)) =
            spares.fetch_next()
        {
            visibility.set_if_neq(if index < left {
                Visibility::Inherited
            } else {
                Visibility::Hidden
            });
            transform.set_if_neq(heaped(index, bowl.side, is_chalk));
            paint(
                entity,
                art,
                piece.looking(Appearance {
                    seed: index,
                    ..piece.appearance
                }),
            );
        }
    }
}

fn heaped(index: usize, side: Side, is_chalk: bool) -> Transform {
    let (step, turned) = (index as f32, 0.5 * side.index() as f32);
    let (place, angle, scale) = match index {
        _ if is_chalk => (
            vec2(0.04, 0.3 * (step % 2.0 - 0.5) * (2.0 - step).min(1.0)),
            turned + 0.3 + 0.2 * step.powi(3) / 2.0,
            1.0,
        ),
        0 => (Vec2::ZERO, 0.3, SPARE_CELL),
        1..8 => (
            Vec2::from_angle(turned + TAU * step / 7.0) * 0.555,
            2.4 * step,
            SPARE_CELL,
        ),
        _ => (
            Vec2::from_angle(turned + 0.4 + TAU * step / 4.0) * 0.35,
            2.4 * step,
            1.04 * SPARE_CELL,
        ),
    };
    Transform {
        translation: place.extend(0.1 + 0.01 * step),
        rotation: Quat::from_rotation_z(angle),
        scale: vec3(scale, scale, 1.0),
    }
}
