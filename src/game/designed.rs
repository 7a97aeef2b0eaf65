//! The presentation of a game from the Workshop, worked out from its rules.

use bevy::prelude::*;
use inarow_engine::{Cells, Design, Goal, Mechanic, ShapeKind, Variant};

use super::presentation::Sample;
use super::{Example, Games, VariantPresentation, wording};
use crate::board::{BoardStyle, geometry};
use crate::core::{Phrase, phrase};

impl Games {
    /// The game whose board and pieces `design` borrows.
    pub fn look_of(design: &Design) -> Variant {
        let named = Variant::all().find(|game| Some(game.id()) == design.look.as_deref());
        named.unwrap_or(match design.mechanic {
            Mechanic::Drop => Variant::CONNECT_FOUR,
            Mechanic::PlaceAndTurn => Variant::PENTAGOLE,
            _ => Variant::THREE_IN_A_ROW,
        })
    }

    pub fn style_of(&self, variant: Variant) -> BoardStyle {
        BoardStyle {
            variant,
            ..self.get(Games::look_of(&variant.design())).style
        }
    }
}

/// The placement nearest to the middle of the board, or to the bottom of a rack.
fn most_central(placements: impl IntoIterator<Item = Cells>, variant: Variant) -> Option<Cells> {
    let aim = if variant.mechanic() == Mechanic::Drop {
        Vec2::Y * geometry::size(variant).y
    } else {
        Vec2::ZERO
    };
    let distance = |cells: &Cells| {
        cells
            .iter()
            .map(|cell| geometry::cell_centre(variant, cell).distance_squared(aim))
            .sum::<f32>()
    };
    placements
        .into_iter()
        .min_by(|a, b| distance(a).total_cmp(&distance(b)))
}

fn examples(variant: Variant, design: &Design) -> Vec<Example> {
    let examples = design.shapes.iter().enumerate().flat_map(|(index, shape)| {
        let placements = |diagonal| {
            let mut shape = shape.clone();
            shape.diagonal = diagonal;
            shape.placements(design.rows, design.columns)
        };
        let upright = placements(false);
        let slanted = placements(shape.diagonal)
            .into_iter()
            .filter(|cells| !upright.contains(cells));
        // With several shapes, only those that fit no other way are pictured on the slant.
        let slanted = most_central(slanted, variant)
            .filter(|_| design.shapes.len() == 1 || upright.is_empty());
        let caption = if design.shapes.len() == 1 {
            phrase!("example-upright")
        } else {
            phrase!("shape-number", number = index + 1)
        };
        [
            (caption, most_central(upright, variant)),
            (phrase!("example-diagonally"), slanted),
        ]
    });
    examples
        .filter_map(|(caption, cells)| {
            Some(Example {
                caption,
                sample: Sample::Shape(cells?),
            })
        })
        .collect()
}

pub(super) fn present(style: BoardStyle) -> VariantPresentation {
    let (variant, design) = (style.variant, style.variant.design());
    let about = |message| wording::about_shape(message, variant);
    let (instruction, moving) = match design.mechanic {
        Mechanic::Drop => (phrase!("drop-a-disc"), phrase!("connect-four-rule-1")),
        Mechanic::PlaceAndTurn => (phrase!("place-a-marble"), phrase!("pentago-rule-1")),
        _ => (phrase!("place-a-counter"), phrase!("three-in-a-row-rule-1")),
    };
    let [tagline, goal, turning] = match design.goal {
        Goal::Make => [
            phrase!("design-tagline-make"),
            phrase!("design-rule-make"),
            phrase!("design-rule-turn-make"),
        ],
        Goal::Avoid => [
            phrase!("design-tagline-avoid"),
            phrase!("design-rule-avoid"),
            phrase!("design-rule-turn-avoid"),
        ],
    };
    let slanted = design.shapes.iter().filter(|shape| shape.diagonal).count();
    let slant = if slanted == 0 {
        "none"
    } else if slanted == design.shapes.len() {
        "all"
    } else {
        "some"
    };
    let rules = [
        Some(moving),
        Some(about(goal)),
        (!matches!(variant.shape_kind(), ShapeKind::Line(_)))
            .then(|| phrase!("design-rule-where").in_case("slant", slant)),
        (design.mechanic == Mechanic::PlaceAndTurn).then_some(turning),
        Some(phrase!("design-rule-draw")),
    ];
    let examples = examples(variant, &design);
    VariantPresentation {
        style,
        tagline: about(tagline)
            .with("columns", design.columns)
            .with("rows", design.rows),
        instruction,
        showcase: examples
            .first()
            .map_or(Sample::Shape(Cells::NONE), |example| example.sample),
        rules: Vec::<Phrase>::from_iter(rules.into_iter().flatten()).leak(),
        examples: examples.leak(),
    }
}
