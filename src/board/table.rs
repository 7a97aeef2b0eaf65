//! The table top, which is there on every screen, and the things that lie on it.

use bevy::prelude::*;

use super::camera::in_world;
use super::{BoardLayout, BoardStyle, SidePanels, depth};
use crate::core::FrameSet;
use crate::settings::BoardMaterial;
use crate::ui::art::{Art, PropImages};
use crate::ui::{Canvas, Furnishing, Palette};

/// In the canvas's units.
const PROP_SIZE: f32 = 200.0;
/// A narrower strip of table beside the board is left bare.
const ROOM_FOR_PROPS: f32 = 270.0;

pub(super) fn plugin(app: &mut App) {
    let table = Art::table(
        Vec2::ONE,
        furnishing(None, app.world().resource()).table,
        app.world().resource(),
    );
    app.world_mut()
        .spawn((Table, table, Transform::from_xyz(0.0, 0.0, depth::TABLE)));
    for side in 0..2 {
        app.world_mut().spawn((
            PropOn(side),
            Sprite::sized(Vec2::splat(PROP_SIZE)),
            Visibility::Hidden,
        ));
    }
    app.add_systems(Update, (draw_table, draw_props).in_set(FrameSet::DrawBoard));
}

#[derive(Component)]
struct Table;

/// 0 for the left of the board, and 1 for its right.
#[derive(Component)]
struct PropOn(usize);

fn furnishing(style: Option<&BoardStyle>, palette: &Palette) -> Furnishing {
    palette.furnishing(style.map_or(BoardMaterial::Baize, |style| style.material))
}

fn draw_table(
    mut table: Single<&mut Art, With<Table>>,
    style: Option<Single<&BoardStyle>>,
    (canvas, palette): (Res<Canvas>, Res<Palette>),
) {
    let stuff = furnishing(style.map(Single::into_inner), &palette).table;
    table.set_if_neq(Art::table(canvas.view, stuff, &palette));
}

fn draw_props(
    mut props: Query<(&PropOn, &mut Sprite, &mut Transform, &mut Visibility)>,
    style: Option<Single<&BoardStyle>>,
    (canvas, palette, layout): (Res<Canvas>, Res<Palette>, Res<BoardLayout>),
    mut images: PropImages,
) {
    let wanted = style.map_or([None; 2], |style| furnishing(Some(*style), &palette).props);
    for (&PropOn(side), mut sprite, mut transform, mut visibility) in &mut props {
        let has_room = !layout.is_upright
            && !canvas.scrolls()
            && layout.sides[side].width() > ROOM_FOR_PROPS
            && (side == 0 || layout.panels == SidePanels::Cards);
        let Some(prop) = wanted[side].filter(|_| has_room) else {
            visibility.set_if_neq(Visibility::Hidden);
            continue;
        };
        let centre = [vec2(52.0, 140.0), canvas.view - vec2(56.0, 96.0)][side];
        visibility.set_if_neq(Visibility::Inherited);
        transform.set_if_neq(Transform::from_translation(
            in_world(centre, &canvas).extend(depth::PROPS),
        ));
        sprite
            .reborrow()
            .map_unchanged(|sprite| &mut sprite.image)
            .set_if_neq(images.get(prop));
        // It lies at the edge of the lamp's light.
        let light = Color::from(LinearRgba::gray(1.0 - 0.62 * palette.dimming));
        sprite
            .map_unchanged(|sprite| &mut sprite.color)
            .set_if_neq(light);
    }
}
