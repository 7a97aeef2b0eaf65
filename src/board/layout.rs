//! Shares the window between the board, the line above it and the panels beside it.

use bevy::prelude::*;
use inarow_engine::Variant;

use super::{TargetBoard, geometry, labels};
use crate::core::FrameSet;
use crate::ui::Canvas;

pub const HEADLINE_HEIGHT: f32 = 84.0;
/// Of the title screen's menu, with its margins.
pub const MENU_WIDTH: f32 = 470.0;
const UPRIGHT_MENU_HEIGHT: f32 = 544.0;
const COLUMN_WIDTH: f32 = 336.0;
const COLUMN_MARGIN: Vec2 = vec2(6.0, COORDINATES_HEIGHT);
const COORDINATES_HEIGHT: f32 = 16.0;
/// What rows' numbers of two digits need beyond the board's own reach.
const COORDINATES_WIDTH: f32 = 12.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<BoardLayout>()
        .add_systems(Update, lay_out.in_set(FrameSet::Mirror));
}

fn lay_out(target: Res<TargetBoard>, canvas: Res<Canvas>, mut layout: ResMut<BoardLayout>) {
    if let Some(view) = &target.0 {
        layout.set_if_neq(BoardLayout::new(
            &canvas,
            view.snapshot.initial.variant(),
            view.panels,
        ));
    }
}

/// What stands beside the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum SidePanels {
    /// A card on either side.
    #[default]
    Cards,
    /// One wide panel.
    One,
    /// A menu, to which the board is only a backdrop.
    Menu,
}

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub struct BoardLayout {
    /// The board's centre on the canvas.
    pub centre: Vec2,
    /// The size of a cell.
    pub unit: f32,
    /// Left and right of the board, or in a portrait window above and below it.
    pub sides: [Rect; 2],
    pub panels: SidePanels,
    /// The panels are above and below the board.
    pub is_upright: bool,
}

impl BoardLayout {
    pub fn new(canvas: &Canvas, variant: Variant, panels: SidePanels) -> BoardLayout {
        if canvas.scrolls() {
            return BoardLayout::beside_column(canvas, variant, panels);
        }
        let reach = geometry::reach(variant);
        let mut room = canvas.body();
        room.min.y = match (panels, canvas.is_portrait()) {
            (SidePanels::Menu, _) => 36.0,
            // The headline has a line less.
            (_, false) => HEADLINE_HEIGHT - 14.0,
            (_, true) => HEADLINE_HEIGHT,
        };
        let whole = room;
        let axis = usize::from(canvas.is_portrait());
        let [before, after] = match (panels, canvas.is_portrait()) {
            (SidePanels::Cards, false) => [160.0, 160.0],
            (SidePanels::Cards, true) => [84.0, 110.0],
            (SidePanels::One, false) => [0.0, 320.0],
            (SidePanels::One, true) => [0.0, 250.0],
            (SidePanels::Menu, false) => [12.0, MENU_WIDTH],
            (SidePanels::Menu, true) => [0.0, UPRIGHT_MENU_HEIGHT],
        };
        room.min[axis] += before;
        room.max[axis] -= after;
        let below = if panels == SidePanels::One || labels::shows_coordinates(variant, panels) {
            COORDINATES_HEIGHT
        } else {
            0.0
        };
        room.max.y -= below;
        // On both sides, so that the board stays in the middle.
        let margin = vec2(coordinates_margin(variant, panels), 0.0);
        room = room.intersect(Rect::from_corners(whole.min + margin, whole.max - margin));
        let unit = (room.size() / reach.size()).min_element();
        let size = reach.size() * unit;
        // In the middle of the window if there is room, and never over a panel.
        let mut middle = room.center();
        if panels != SidePanels::Menu {
            middle[axis] = whole.center()[axis]
                .min(room.max[axis] - size[axis] / 2.0)
                .max(room.min[axis] + size[axis] / 2.0);
        }

        let mut sides = [whole; 2];
        sides[0].max[axis] = middle[axis] - size[axis] / 2.0;
        sides[1].min[axis] = middle[axis] + size[axis] / 2.0 + below * axis as f32;
        BoardLayout {
            centre: middle - reach.center() * unit,
            unit,
            sides,
            panels,
            is_upright: canvas.is_portrait(),
        }
    }

    /// With enlarged text the whole board stays in view, and all the words scroll on its right.
    fn beside_column(canvas: &Canvas, variant: Variant, panels: SidePanels) -> BoardLayout {
        let reach = geometry::reach(variant);
        let [mut room, mut column] = [canvas.visible_body(); 2];
        room.max.x -= COLUMN_WIDTH;
        column.min.x = room.max.x;
        room.min.x += coordinates_margin(variant, panels);
        let unit = ((room.size() - 2.0 * COLUMN_MARGIN) / reach.size()).min_element();
        BoardLayout {
            centre: room.center() - reach.center() * unit,
            unit,
            sides: [Rect::default(), column],
            panels,
            is_upright: false,
        }
    }

    pub fn to_canvas(self, point: Vec2) -> Vec2 {
        self.centre + point * self.unit
    }

    pub fn to_board(self, point: Vec2) -> Vec2 {
        (point - self.centre) / self.unit
    }
}

fn coordinates_margin(variant: Variant, panels: SidePanels) -> f32 {
    match labels::shows_coordinates(variant, panels) {
        true => COORDINATES_WIDTH,
        false => 0.0,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_board_is_large_centred_and_inside_every_window() {
        for window in [
            vec2(640.0, 480.0),
            vec2(1280.0, 720.0),
            vec2(3840.0, 2160.0),
            vec2(720.0, 1280.0),
        ] {
            let canvas = Canvas::fit(window, 1.0);
            for variant in Variant::all() {
                let layout = BoardLayout::new(&canvas, variant, SidePanels::Cards);
                let reach = geometry::reach(variant);
                let whole = Rect::from_corners(Vec2::ZERO, canvas.size).inflate(0.01);
                assert!(
                    whole.contains(layout.to_canvas(reach.min))
                        && whole.contains(layout.to_canvas(reach.max))
                );
                assert!((layout.centre.x - canvas.size.x / 2.0).abs() < 0.01);
                let board = geometry::outer_size(variant).y * layout.unit;
                assert!(
                    board > 0.6 * canvas.size.min_element(),
                    "{variant} in {window}"
                );
            }
        }
    }
}
