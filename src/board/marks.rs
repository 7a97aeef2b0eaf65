//! Marks and effects on the board. A system asks for them on each frame that builds the page, as it
//! would for Bevy's gizmos, and they are drawn by a pool of the board's children.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use inarow_engine::{Cell, Cells, Move, Turn};

use super::draw::{Drawable, transform};
use super::{Board, BoardLayout, BoardStyle, depth, geometry};
use crate::core::FrameSet;
use crate::ui::art::Art;

/// Of an outline, in the canvas's units.
const LINE_WIDTH: f32 = 3.5;
/// In cells, so that a ring round a tiny one stays off its neighbours.
const WIDEST_LINE: f32 = 0.125;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<WantedMarks>()
        .add_systems(Update, show.in_set(FrameSet::Mount));
}

#[derive(Resource, Default)]
struct WantedMarks(Vec<(Art, Transform)>);

#[derive(Component)]
#[require(Transform, Visibility)]
pub struct Mark;

/// A system that takes it runs only while there is a board.
#[derive(SystemParam)]
pub struct Marks<'w, 's> {
    pub style: Single<'w, 's, &'static BoardStyle>,
    layout: Res<'w, BoardLayout>,
    wanted: ResMut<'w, WantedMarks>,
}

impl Marks<'_, '_> {
    /// At a point of the board's geometry, turned clockwise. Of two at one depth, the later is on top.
    pub fn put(&mut self, art: Art, point: Vec2, angle: f32, depth: f32) {
        let depth = depth + 1e-3 * self.wanted.0.len() as f32;
        self.wanted
            .0
            .push((art, transform(point, depth, angle, 1.0)));
    }

    pub fn arrow(&mut self, turn: Turn, colour: Color) {
        let arrow = geometry::Quadrants::of(self.style.variant).arrow(turn);
        // All are bent alike.
        let radius = 2.23 * arrow.length.powi(2);
        let art = Art::arrow(radius, arrow.length, turn.direction, colour);
        self.put(art, arrow.centre, arrow.angle, depth::MARKS);
    }

    /// A ring round a move's cell, and the arrow of its turn.
    pub fn whole_move(&mut self, mv: Move, colour: Color) {
        self.ring(mv.cell(), colour);
        if let Some(turn) = mv.turn() {
            self.arrow(turn, colour);
        }
    }

    /// An outline round a block of cells.
    pub fn frame(&mut self, cells: Cells, colour: Color) {
        let area = geometry::bounds(self.style.variant, cells);
        self.outline(area.center(), area.size() + 1.02, 0.36, colour);
    }

    /// An outline round a cell.
    pub fn ring(&mut self, cell: Cell, colour: Color) {
        let hollow = self.style.hollow;
        let half = (hollow.half_width + 0.08).min(0.46);
        let centre = geometry::cell_centre(self.style.variant, cell);
        self.outline(
            centre,
            Vec2::splat(2.0 * half),
            hollow.corner + half - hollow.half_width,
            colour,
        );
    }

    fn outline(&mut self, centre: Vec2, size: Vec2, corner: f32, colour: Color) {
        let width = (LINE_WIDTH / self.layout.unit).min(WIDEST_LINE);
        // A dark edge, so that it shows on a board of its own colour.
        let edge = Art::outline(size, corner, 1.8 * width, Color::BLACK.with_alpha(0.45));
        self.put(edge, centre, 0.0, depth::MARK_EDGE);
        self.put(
            Art::outline(size, corner, width, colour),
            centre,
            0.0,
            depth::MARKS,
        );
    }
}

fn show(
    board: Single<Entity, With<Board>>,
    mut pool: Query<Drawable, With<Mark>>,
    mut wanted: ResMut<WantedMarks>,
    mut commands: Commands,
) {
    let mut wanted = wanted.0.drain(..);
    for item in &mut pool {
        item.show(wanted.next(), &mut commands);
    }
    for mark in wanted {
        commands.spawn((Mark, mark, ChildOf(*board)));
    }
}
