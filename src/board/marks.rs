//! What lies over and under the board: the table, the cursor, and the arrows of the turns.

use bevy::prelude::*;
use inarow_engine::{Cell, Mechanic, Move, Turn, Variant};

use super::{Arena, Cursor, Shown, geometry};
use crate::animation::Timeline;
use crate::art::{Art, Finish, PieceStyle, Slab};
use crate::input::Device;
use crate::theme::Stuff;
use crate::ui::{El, Layer, Ui};
use crate::variants::{Design, Designs};

impl Arena {
    pub fn arrow(&self, turn: Turn, colour: Color) -> El {
        let (centre, angle) = geometry::arrow(turn);
        let art = Art::arrow(
            geometry::ARROW_RADIUS,
            geometry::ARROW_LENGTH,
            turn.direction,
            colour,
        );
        El::art(art, self.unit)
            .around(self.to_canvas(centre))
            .turned(angle)
    }

    /// A ring round a move's cell, and the arrow of its turn.
    pub fn pointing_out(&self, design: &Design, mv: Move, colour: Color) -> El {
        El::sheet()
            .with(self.ring(design, mv.cell(), colour))
            .with_all(mv.turn().map(|turn| self.arrow(turn, colour)))
    }

    pub fn glyph(&self, design: &Design, cell: Cell, glyph: &str, colour: Color) -> El {
        let frame = El::row(0.0)
            .centred()
            .size(40.0, 40.0)
            .with(El::text(glyph, 24.0, colour).bold());
        frame.around(self.to_canvas(geometry::cell_centre(design.variant, cell)))
    }

    /// An outline round a cell.
    fn ring(&self, design: &Design, cell: Cell, colour: Color) -> El {
        let slab = design.slab();
        let half = (slab.hollow_half_width + 0.07).min(0.49);
        let corner = slab.hollow_corner + half - slab.hollow_half_width;
        let ring = El::empty().size(2.0 * half * self.unit, 2.0 * half * self.unit);
        let centre = self.to_canvas(geometry::cell_centre(design.variant, cell));
        ring.radius(corner * self.unit)
            .border(3.0, colour)
            .around(centre)
    }
}

pub fn table(shown: Res<Shown>, designs: Res<Designs>, arena: Res<Arena>, mut ui: Ui) {
    let design = shown
        .0
        .as_ref()
        .map(|scene| designs.get(scene.initial.variant()));
    let surface = ui
        .palette
        .surface(design.map_or(Stuff::Slate, |design| design.stuff));
    let ground = El::art(Art::ground(surface.glow, ui.palette.ground), 1.0).covering();
    ui.add(Layer::Ground, ground);

    let Some(design) = design.filter(|design| design.slab().pierced) else {
        return;
    };
    let size = design.slab().size;
    for side in [-1.0, 1.0] {
        let foot = Slab {
            size: vec2(1.5, 0.6),
            corner: 0.2,
            hollow_half_width: -1.0,
            hollow_corner: 0.0,
            ..design.slab()
        };
        let centre = arena.to_canvas(vec2(side * (size.x / 2.0 - 1.25), size.y / 2.0 + 0.04));
        let shadow = El::art(Art::shadow(foot, 0.2, ui.palette.shadow), arena.unit);
        ui.add(
            Layer::Ground,
            shadow.around(centre + Vec2::Y * 0.08 * arena.unit),
        );
        ui.add(
            Layer::Ground,
            El::art(Art::tile(foot, surface, 0.0, 0.0, 0), arena.unit).around(centre),
        );
    }
}

pub fn cursor(
    shown: Res<Shown>,
    cursor: Res<Cursor>,
    timeline: Res<Timeline>,
    designs: Res<Designs>,
    arena: Res<Arena>,
    mut ui: Ui,
) {
    let Some(scene) = &shown.0 else {
        return;
    };
    let design = designs.get(scene.initial.variant());
    let palette = &ui.palette;
    let mut marks = Vec::new();
    match (cursor.side, cursor.turning) {
        (Some(side), true) if scene.pending.is_some() => {
            marks.extend(Turn::ALL.map(|turn| {
                let colour = match cursor.quadrant == Some(turn.quadrant) {
                    true if cursor.direction == Some(turn.direction) => palette.side(side),
                    true => palette.text,
                    false => palette.muted.with_alpha(0.4),
                };
                arena.arrow(turn, colour)
            }));
        }
        (side, _) => {
            let last = scene
                .steps
                .last()
                .filter(|_| scene.pending.is_none() && !timeline.is_turning());
            marks.extend(last.and_then(|step| {
                Some(arena.arrow(step.mv.turn()?, palette.side(step.mover()).with_alpha(0.35)))
            }));
            if let (Some(side), Some(cell), false) = (side, cursor.cell, cursor.turning) {
                if design.variant.mechanic() == Mechanic::Drop {
                    let art = Art::piece(PieceStyle::Disc, side, Finish::PLAIN, palette);
                    let is_free = !timeline.is_playing()
                        && (cursor.ghost.is_some() || ui.device.0 != Device::Mouse);
                    marks.extend(is_free.then(|| {
                        El::art(art, arena.unit)
                            .around(arena.to_canvas(above(design.variant, cell)))
                    }));
                } else if ui.device.0 != Device::Mouse && !timeline.is_turning() {
                    marks.push(arena.ring(design, cell, palette.side(side)));
                }
            }
        }
    }
    ui.add(Layer::Marks, El::sheet().with_all(marks));
}

fn above(variant: Variant, cell: Cell) -> Vec2 {
    geometry::cell_centre(variant, cell).with_y(geometry::drop_height(variant))
}
