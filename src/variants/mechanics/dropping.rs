//! A stone is dropped into a column of a standing rack.

use bevy::prelude::*;

use crate::animation::{self, PoseMoves, StepTiming, Timeline};
use crate::board::{
    BoardLayout, BoardStyle, Cell, Cursor, Ghost, Landing, SideToMove, TargetBoard, geometry,
};
use crate::core::FrameSet;
use crate::ui::art::{Art, PieceAppearance, TileShape};
use crate::ui::{El, Layer, Ui};

#[derive(Component, Clone)]
#[require(StepTiming = animation::drop::TIMING)]
pub struct Dropping;

impl Plugin for Dropping {
    fn build(&self, app: &mut App) {
        let systems = (
            mark_landings.in_set(FrameSet::MarkCells),
            animation::drop::pose.in_set(PoseMoves),
            draw_feet.in_set(FrameSet::DrawMarks),
            draw_waiting_stone.in_set(FrameSet::DrawMarks),
        );
        app.add_systems(
            Update,
            systems.distributive_run_if(any_with_component::<Dropping>),
        );
    }
}

fn mark_landings(target: Res<TargetBoard>, mut cells: Query<(&Cell, &mut Landing)>) {
    let Some(position) = target.snapshot().map(|target| target.position()) else {
        return;
    };
    for (&Cell(cell), mut landing) in &mut cells {
        let (_, column) = position.variant().coordinates(cell);
        landing.set_if_neq(Landing(position.landing_cell(column)));
    }
}

fn draw_feet(style: Single<&BoardStyle>, layout: Res<BoardLayout>, mut ui: Ui) {
    let (rack, surface) = (style.tile(), ui.palette.surface(style.material));
    let foot = TileShape {
        size: vec2(1.5, 0.6),
        corner: 0.2,
        hollow_half_width: -1.0,
        hollow_corner: 0.0,
        ..rack
    };
    for side in [-1.0, 1.0] {
        let centre = layout.to_canvas(vec2(
            side * (rack.size.x / 2.0 - 1.25),
            rack.size.y / 2.0 + 0.04,
        ));
        let shadow = El::art(Art::shadow(foot, 0.2, ui.palette.shadow), layout.unit);
        let face = El::art(Art::tile(foot, surface, 0.0, 0.0, 0), layout.unit);
        ui.add(
            Layer::Ground,
            shadow.around(centre + Vec2::Y * 0.08 * layout.unit),
        );
        ui.add(Layer::Ground, face.around(centre));
    }
}

/// The stone above the cursor's column.
fn draw_waiting_stone(
    board: Single<(&BoardStyle, &SideToMove)>,
    cursor: Single<&Cell, With<Cursor>>,
    ghosts: Query<(), With<Ghost>>,
    (layout, timeline): (Res<BoardLayout>, Res<Timeline>),
    mut ui: Ui,
) {
    if !timeline.is_playing() && (!ghosts.is_empty() || !ui.device().is_pointer()) {
        let (style, side) = *board;
        let art = Art::piece(style.piece, side.0, PieceAppearance::PLAIN, &ui.palette);
        let above = geometry::cell_centre(style.variant, cursor.0)
            .with_y(geometry::drop_height(style.variant));
        ui.add(
            Layer::Marks,
            El::art(art, layout.unit).around(layout.to_canvas(above)),
        );
    }
}
