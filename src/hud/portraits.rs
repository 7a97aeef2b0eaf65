//! A rival's portrait, with the expression of the moment.

use std::f32::consts::PI;

use bevy::prelude::*;
use inarow_coach::Rival;
use inarow_players::Who;

use super::faces::{self, Face, INK, Part, WHITE, oval, part, slab};
use crate::ui::art::{Art, Solid};
use crate::ui::{El, hex};

const WATER: u32 = 0xa8dcff;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mood {
    #[default]
    Calm,
    Thinking,
    Worried,
    Smug,
    Cross,
    Happy,
    Sad,
}

/// Beside a game: how the face at the table looks.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
pub struct Expression {
    pub mood: Mood,
    /// Where it looks, no longer than 1.
    pub gaze: Vec2,
}

#[derive(Clone, Copy)]
pub struct Portrait {
    face: Face,
    pub expression: Expression,
}

impl Portrait {
    /// `None` for anyone but a rival or the opponent that adapts.
    pub fn of(who: &Who) -> Option<Portrait> {
        let face = match who {
            Who::Rival(Rival::Pip) => faces::CHICK,
            Who::Rival(Rival::Bramble) => faces::HEDGEHOG,
            Who::Rival(Rival::Rusty) => faces::FOX,
            Who::Rival(Rival::Scuttle) => faces::CRAB,
            Who::Rival(Rival::Whirl) => faces::OCTOPUS,
            Who::Rival(Rival::Hoot) => faces::OWL,
            Who::Rival(Rival::Cog) => faces::ROBOT,
            Who::Rival(Rival::Oracle) => faces::EYE,
            Who::Adaptive(_) => faces::GHOST,
            _ => return None,
        };
        Some(Portrait {
            face,
            expression: default(),
        })
    }

    pub fn feeling(mut self, mood: Mood) -> Portrait {
        self.expression.mood = mood;
        self
    }

    pub fn draw(self, size: f32) -> El {
        let parts = self
            .face
            .parts
            .iter()
            .copied()
            .chain(self.eyes())
            .chain(self.mouth());
        let tilt = match self.expression.mood {
            Mood::Calm | Mood::Worried | Mood::Cross => 0.0,
            Mood::Thinking | Mood::Happy => 0.13,
            Mood::Smug | Mood::Sad => -0.1,
        };
        let head = El::sheet()
            .with_all(parts.flat_map(|part| drawn(part, size, hex(part.colour), 1.0)))
            .turned(tilt);
        disc(size, hex(self.face.backdrop)).with(head)
    }

    /// Its outline alone, for a rival who has not been met.
    pub fn silhouette(self, size: f32, backdrop: Color, figure: Color) -> El {
        disc(size, backdrop).with_all(
            self.face
                .parts
                .iter()
                .flat_map(|&part| drawn(part, size, figure, 0.0)),
        )
    }

    fn eyes(self) -> Vec<Part> {
        let (
            Face {
                eye: [right, y, radius],
                eye_colour,
                brow_colour,
                ..
            },
            mood,
        ) = (self.face, self.expression.mood);
        // How open an eye is, its pupil's size, and how far the brow's outer end drops.
        let (open, pupil, droop) = match mood {
            Mood::Calm | Mood::Happy => (1.0, 0.58, 0.08),
            Mood::Thinking => (0.92, 0.55, -0.12),
            Mood::Worried => (1.2, 0.36, 0.45),
            Mood::Smug => (0.55, 0.5, -0.15),
            Mood::Cross => (0.72, 0.5, -0.5),
            Mood::Sad => (0.75, 0.6, 0.5),
        };
        let gaze = match mood {
            Mood::Thinking => vec2(0.55, -0.8),
            Mood::Sad => vec2(-0.2, 0.9),
            _ => self.expression.gaze,
        };
        let mut parts = Vec::new();
        for side in [1.0, -1.0].into_iter().take(1 + usize::from(right > 0.0)) {
            let (x, width) = (side * right, 2.0 * radius);
            let at = vec2(x, y) + gaze * radius * vec2(0.95 - pupil, (open - pupil).max(0.0));
            if mood == Mood::Happy {
                parts.push(part(Solid::Arc, [x, y, 0.85 * width, 0.7 * radius], INK).turned(PI));
            } else {
                parts.extend([
                    oval([x, y, width, width * open * 1.08], eye_colour),
                    oval([at.x, at.y, width * pupil, width * pupil.min(open)], INK),
                    oval(
                        [
                            at.x - 0.2 * radius,
                            at.y - 0.2 * radius,
                            0.32 * radius,
                            0.32 * radius,
                        ],
                        WHITE,
                    ),
                ]);
            }
            let is_raised = matches!(mood, Mood::Thinking | Mood::Smug) && side > 0.0;
            let height = y - radius * open - if is_raised { 0.14 } else { 0.07 };
            parts.push(slab([x, height, 0.9 * width, 0.055], brow_colour).turned(side * droop));
        }
        parts.extend(match mood {
            Mood::Worried => Some(oval([right + radius + 0.13, y - 0.22, 0.1, 0.18], WATER)),
            Mood::Sad => Some(oval(
                [right + 0.7 * radius, y + radius + 0.08, 0.09, 0.15],
                WATER,
            )),
            _ => None,
        });
        parts
            .into_iter()
            .map(|part| Part {
                is_mirrored: false,
                ..part
            })
            .collect()
    }

    fn mouth(self) -> Option<Part> {
        let [y, width] = self.face.mouth?;
        let curve = |share: f32, depth: f32| part(Solid::Arc, [0.0, y, share * width, depth], INK);
        Some(match self.expression.mood {
            Mood::Calm => curve(0.8, 0.045),
            Mood::Thinking => curve(0.5, 0.005).turned(-0.2),
            Mood::Worried => oval([0.0, y + 0.01, 0.12, 0.15], INK),
            Mood::Smug => curve(1.0, 0.06).turned(-0.22),
            Mood::Cross => curve(0.8, 0.025).turned(PI),
            Mood::Happy => curve(1.15, 0.11),
            Mood::Sad => curve(0.8, 0.06).turned(PI),
        })
    }
}

fn disc(size: f32, colour: Color) -> El {
    El::empty().size(size, size).radius(size / 2.0).fill(colour)
}

/// With its twin, if it has one.
fn drawn(part: Part, size: f32, colour: Color, relief: f32) -> impl Iterator<Item = El> {
    let [x, y, width, height] = part.place;
    let art = Art::solid(part.solid, vec2(width, height), colour, relief);
    let sides = [1.0, -1.0]
        .into_iter()
        .take(1 + usize::from(part.is_mirrored));
    sides.map(move |side| {
        El::art(art, size / 2.0)
            .around((vec2(side * x, y) + 1.0) * size / 2.0)
            .turned(side * part.angle)
    })
}
