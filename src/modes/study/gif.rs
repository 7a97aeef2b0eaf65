//! A game as an animated GIF, drawn flat in the colours of its board. It needs no graphics device.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;
use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};
use inarow_engine::{Cell, Cells, Game, Position, Quadrant, Side, Variant};
use tiny_skia::{FillRule, LineCap, Paint, Path, PathBuilder, Pixmap, Stroke, Transform as Matrix};

use crate::board::{BoardStyle, geometry};
use crate::ui::art::TileKind;
use crate::ui::{Palette, hex};

/// In pixels, of the picture's longer side.
const SIZE: f32 = 560.0;
/// In cells, round the board.
const MARGIN: f32 = 0.45;
/// White would not show round a shell stone.
const LINED_RING: Color = hex(0xd0342c);
const TURN_FRAMES: u8 = 6;
/// How long each kind of frame stays, in hundredths of a second.
const MOVE_DELAY: u16 = 80;
const PLACED_DELAY: u16 = 40;
const TURNING_DELAY: u16 = 5;
const END_DELAY: u16 = 350;
/// From 1 to 30, where 1 chooses a frame's colours best and 30 quickest.
const QUANTISING_SPEED: i32 = 10;

/// How a game's frames are drawn.
pub(super) struct Film {
    style: BoardStyle,
    palette: Palette,
}

/// What one frame shows.
#[derive(Clone, Copy)]
struct Scene {
    stones: [Cells; 2],
    neutral: Cells,
    /// The last stone, or those of the winning shape.
    ringed: Cells,
    /// A tile, and how far it has turned.
    turning: Option<(Quadrant, f32)>,
}

impl Scene {
    fn of(position: &Position, last: Option<Cell>) -> Scene {
        let shape = position.shape_cells();
        Scene {
            stones: Side::BOTH.map(|side| position.stones(side)),
            neutral: position.neutral(),
            ringed: if shape.is_empty() {
                last.into_iter().collect()
            } else {
                shape
            },
            turning: None,
        }
    }
}

/// Each scene, with how long it stays.
fn scenes(game: &Game) -> Vec<(Scene, u16)> {
    let mut scenes = vec![(Scene::of(&game.initial(), None), MOVE_DELAY)];
    for step in game.steps() {
        if let Some(turn) = step.mv.turn() {
            let mut placed = Scene::of(&step.before, Some(step.mv.cell()));
            let own = &mut placed.stones[step.mover().index()];
            *own = own.with(step.mv.cell());
            scenes.push((placed, PLACED_DELAY));
            for frame in 1..TURN_FRAMES {
                let done = EaseFunction::SmoothStep
                    .sample_clamped(f32::from(frame) / f32::from(TURN_FRAMES));
                let turning = Some((
                    turn.quadrant,
                    done * FRAC_PI_2 * geometry::sign(turn.direction),
                ));
                scenes.push((Scene { turning, ..placed }, TURNING_DELAY));
            }
        }
        scenes.push((
            Scene::of(&step.after, Some(step.resting_cell())),
            MOVE_DELAY,
        ));
    }
    scenes.last_mut().expect("it has the first").1 = END_DELAY;
    scenes
}

impl Film {
    pub fn new(style: &BoardStyle, palette: &Palette) -> Film {
        Film {
            style: *style,
            palette: palette.clone(),
        }
    }

    pub fn encode(&self, game: &Game) -> Result<Vec<u8>, EncodingError> {
        let extent = geometry::outer_size(game.variant()) + 2.0 * MARGIN;
        let unit = SIZE / extent.max_element();
        let size = (extent * unit).round().as_uvec2();
        let to_pixels =
            Matrix::from_scale(unit, unit).pre_translate(extent.x / 2.0, extent.y / 2.0);
        let mut encoder = Encoder::new(Vec::new(), size.x as u16, size.y as u16, &[])?;
        encoder.set_repeat(Repeat::Infinite)?;
        let mut shown = Pixmap::new(size.x, size.y).expect("it has a size");
        for (scene, delay) in scenes(game) {
            let mut next = shown.clone();
            self.draw(&mut next, to_pixels, game.variant(), scene);
            encoder.write_frame(&Frame {
                delay,
                ..changes(&shown, &next)
            })?;
            shown = next;
        }
        encoder.into_inner()
    }

    fn draw(&self, picture: &mut Pixmap, to_pixels: Matrix, variant: Variant, scene: Scene) {
        let furnishing = self.palette.furnishing(self.style.material);
        picture.fill(skia_colour(furnishing.table.colours[1]));
        let mut pen = Pen {
            picture,
            matrix: to_pixels,
        };
        if geometry::rim(variant).is_some() {
            pen.slab(
                geometry::outer_size(variant),
                0.4,
                furnishing.tray.colours[1],
            );
        }
        let mut plates = geometry::plates(variant);
        // The one that turns lies on top.
        plates.sort_by_key(|&plate| plate == scene.turning.map(|turning| turning.0));
        let (tile, stuff) = (self.style.tile(), self.style.tile_stuff(&self.palette));
        for plate in plates {
            let centre = geometry::plate_centre(variant, plate);
            let angle = scene
                .turning
                .filter(|turning| Some(turning.0) == plate)
                .map_or(0.0, |turning| turning.1);
            pen.matrix = to_pixels
                .pre_translate(centre.x, centre.y)
                .pre_rotate(angle.to_degrees());
            pen.slab(tile.size + 0.05, tile.corner, stuff.colours[0].darker(0.1));
            pen.slab(tile.size, tile.corner, stuff.colours[1]);
            let is_lined = tile.kind == TileKind::Lined;
            if is_lined {
                pen.grid(tile.grid, stuff.colours[1].mix(&stuff.ink(), 0.7));
            }
            for cell in variant
                .cells()
                .iter()
                .filter(|&cell| geometry::plate_of(variant, cell) == plate)
            {
                let point = geometry::cell_centre(variant, cell) - centre;
                match Side::BOTH
                    .into_iter()
                    .find(|side| scene.stones[side.index()].contains(cell))
                {
                    Some(side) => self.draw_stone(&mut pen, point, side),
                    None if scene.neutral.contains(cell) => {
                        pen.disc(point, 0.38, Color::srgb(0.45, 0.45, 0.47))
                    }
                    None if is_lined => {}
                    None => pen.disc(point, 0.32, stuff.colours[1].mix(&stuff.ink(), 0.22)),
                }
                if scene.ringed.contains(cell) {
                    pen.ring(
                        point,
                        0.45,
                        0.08,
                        if is_lined { LINED_RING } else { Color::WHITE },
                    );
                }
            }
        }
    }

    fn draw_stone(&self, pen: &mut Pen, point: Vec2, side: Side) {
        let (bodies, marks) = self.style.piece.colours(&self.palette);
        let (body, mark) = (bodies[side.index()], marks[side.index()]);
        pen.disc(point, 0.41, body.mix(&Color::BLACK, 0.45));
        pen.disc(point, 0.38, body);
        match side {
            _ if mark == Color::NONE => {}
            Side::O => pen.ring(point, 0.15, 0.07, mark),
            Side::X => {
                for arm in [vec2(0.13, 0.13), vec2(0.13, -0.13)] {
                    pen.line(point - arm, point + arm, 0.07, mark);
                }
            }
        }
    }
}

/// A frame of only the rows that differ, and clear where a pixel does not.
fn changes(old: &Pixmap, new: &Pixmap) -> Frame<'static> {
    let (width, row_bytes) = (new.width() as u16, 4 * new.width() as usize);
    let differs = || {
        old.data()
            .chunks(row_bytes)
            .zip(new.data().chunks(row_bytes))
            .map(|(old, new)| old != new)
    };
    let top = differs().position(|differs| differs).unwrap_or(0);
    let bottom = differs().rposition(|differs| differs).unwrap_or(0) + 1;
    let rows = top * row_bytes..bottom * row_bytes;
    let mut pixels = new.data()[rows.clone()].to_vec();
    for (pixel, old) in pixels.chunks_mut(4).zip(old.data()[rows].chunks(4)) {
        if pixel == old {
            pixel.fill(0);
        }
    }
    Frame {
        top: top as u16,
        dispose: DisposalMethod::Keep,
        ..Frame::from_rgba_speed(width, (bottom - top) as u16, &mut pixels, QUANTISING_SPEED)
    }
}

fn skia_colour(colour: Color) -> tiny_skia::Color {
    let [red, green, blue] = colour.to_srgba().to_u8_array_no_alpha();
    tiny_skia::Color::from_rgba8(red, green, blue, u8::MAX)
}

/// Draws in cells.
struct Pen<'a> {
    picture: &'a mut Pixmap,
    matrix: Matrix,
}

impl Pen<'_> {
    fn paint(colour: Color) -> Paint<'static> {
        let mut paint = Paint::default();
        paint.set_color(skia_colour(colour));
        paint
    }

    fn fill(&mut self, path: Option<Path>, colour: Color) {
        if let Some(path) = path {
            self.picture.fill_path(
                &path,
                &Pen::paint(colour),
                FillRule::Winding,
                self.matrix,
                None,
            );
        }
    }

    fn stroke(&mut self, path: Option<Path>, width: f32, colour: Color) {
        let stroke = Stroke {
            width,
            line_cap: LineCap::Round,
            line_join: tiny_skia::LineJoin::Round,
            ..default()
        };
        if let Some(path) = path {
            self.picture
                .stroke_path(&path, &Pen::paint(colour), &stroke, self.matrix, None);
        }
    }

    fn disc(&mut self, centre: Vec2, radius: f32, colour: Color) {
        self.fill(PathBuilder::from_circle(centre.x, centre.y, radius), colour);
    }

    fn ring(&mut self, centre: Vec2, radius: f32, width: f32, colour: Color) {
        self.stroke(
            PathBuilder::from_circle(centre.x, centre.y, radius),
            width,
            colour,
        );
    }

    fn line(&mut self, from: Vec2, to: Vec2, width: f32, colour: Color) {
        let mut path = PathBuilder::new();
        path.move_to(from.x, from.y);
        path.line_to(to.x, to.y);
        self.stroke(path.finish(), width, colour);
    }

    /// Lines through so many columns and rows of cells, about the origin.
    fn grid(&mut self, cells: Vec2, colour: Color) {
        let half = (cells - 1.0) / 2.0;
        for axis in [Vec2::X, Vec2::Y] {
            let along = half - half * axis;
            for index in 0..cells.dot(axis) as usize {
                let middle = axis * (index as f32 - half);
                self.line(middle - along, middle + along, 0.04, colour);
            }
        }
    }

    /// A rectangle with round corners, about the origin.
    fn slab(&mut self, size: Vec2, corner: f32, colour: Color) {
        let half = size / 2.0 - corner;
        let core = tiny_skia::Rect::from_ltrb(-half.x, -half.y, half.x, half.y)
            .map(PathBuilder::from_rect);
        self.stroke(core.clone(), 2.0 * corner, colour);
        self.fill(core, colour);
    }
}
