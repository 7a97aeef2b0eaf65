//! The presentation of a game from the Workshop, worked out from its rules.

use bevy::math::FloatOrd;
use bevy::prelude::*;
use inarow_engine::{Cells, Design, Goal, Mechanic, Shape, ShapeKind, Variant};

use super::presentation::Sample;
use super::{Example, Games, VariantPresentation, wording};
use crate::board::{BoardStyle, geometry};
use crate::core::{Phrase, phrase};
use crate::ui::art::PieceStyle;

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
        let style = self.get(Games::look_of(&variant.design())).style;
        let piece = match (variant.mechanic(), style.piece) {
            // A black stone in a rack would look like an empty hole.
            (Mechanic::Drop, PieceStyle::Stone) => PieceStyle::Disc,
            (_, piece) => piece,
        };
        BoardStyle {
            variant,
            piece,
            ..style
        }
    }
}

/// The placement nearest to the middle of the board, or to the bottom of a rack, and if it can be,
/// clear of the neutral stones.
fn most_central(placements: &[Cells], variant: Variant) -> Option<Cells> {
    let aim = if variant.mechanic() == Mechanic::Drop {
        Vec2::Y * geometry::size(variant).y
    } else {
        Vec2::ZERO
    };
    let distance = |cell| geometry::cell_centre(variant, cell).distance_squared(aim);
    let distances = Vec::from_iter(variant.cells().iter().map(distance));
    placements.iter().copied().min_by_key(|&cells| {
        let distance = cells.iter().map(|cell| distances[cell.index()]).sum();
        ((cells & variant.neutral()).len(), FloatOrd(distance))
    })
}

/// A line is named by the ways that it can run.
fn upright_caption(placements: &[Cells], variant: Variant) -> Phrase {
    let sizes = || {
        placements
            .iter()
            .map(|&cells| geometry::bounds(variant, cells).size())
    };
    match (
        sizes().any(|size| size.y < 0.5),
        sizes().any(|size| size.x < 0.5),
    ) {
        (true, true) => phrase!("example-across-or-down"),
        (true, false) => phrase!("example-across"),
        (false, true) => phrase!("example-down"),
        (false, false) => phrase!("example-upright"),
    }
}

fn examples(variant: Variant, design: &Design) -> Vec<Example> {
    let mut examples = Vec::new();
    let mut add = |caption, placements: &[Cells]| {
        let sample = most_central(placements, variant).map(Sample::Shape);
        examples.extend(sample.map(|sample| Example { caption, sample }));
    };
    for (index, shape) in design.shapes.iter().enumerate() {
        let all = shape.placements(design.rows, design.columns);
        let mut upright = shape.clone();
        upright.diagonal = false;
        let (upright, slanted) =
            all.split_at(upright.placements(design.rows, design.columns).len());
        if design.shapes.len() > 1 {
            // Only one that fits no other way is pictured on the slant.
            let placements = if upright.is_empty() { slanted } else { upright };
            add(phrase!("shape-number", number = index + 1), placements);
            continue;
        }
        add(upright_caption(upright, variant), upright);
        add(phrase!("example-diagonally"), slanted);
        if shape.exact {
            let mut longer = Shape::line(shape.stones.len() as u8 + 1);
            longer.diagonal = false;
            add(
                phrase!("example-too-long"),
                &longer.placements(design.rows, design.columns),
            );
        }
    }
    examples
}

/// What the shapes and the board's size leave unsaid.
fn tagline(goal: Phrase, design: &Design) -> Phrase {
    let twists = [
        (design.stones > 1, phrase!("design-two-moves")),
        (
            design.shapes.iter().all(|shape| shape.exact),
            phrase!("design-exact"),
        ),
    ];
    let twists = twists
        .into_iter()
        .filter_map(|(holds, twist)| holds.then_some(twist));
    let goal = goal
        .with("columns", design.columns)
        .with("rows", design.rows);
    twists.fold(goal, |first, second| {
        phrase!("comma-list", first = first, second = second)
    })
}

/// Which lines a further stone spoils.
fn exact_rule(design: &Design) -> Option<Phrase> {
    let exact = (1_usize..)
        .zip(&design.shapes)
        .filter(|(_, shape)| shape.exact);
    let shapes = exact.map(|(number, _)| phrase!("shape-number", number = number));
    let shapes =
        shapes.reduce(|first, second| phrase!("comma-list", first = first, second = second))?;
    Some(match design.shapes.len() {
        1 => phrase!("design-rule-exact"),
        _ => phrase!("design-rule-some-exact", shapes = shapes),
    })
}

pub(super) fn present(style: BoardStyle) -> VariantPresentation {
    let (variant, design) = (style.variant, style.variant.design());
    let about = |message| wording::about_shape(message, variant);
    let (instruction, moving) = match design.mechanic {
        Mechanic::Drop => (phrase!("drop-a-disc"), phrase!("connect-four-rule-1")),
        Mechanic::PlaceAndTurn if style.piece == PieceStyle::Stone => {
            (phrase!("place-a-stone"), phrase!("design-rule-any-tiles"))
        }
        Mechanic::PlaceAndTurn if style.piece != PieceStyle::Marble => {
            (phrase!("place-a-counter"), phrase!("design-rule-any-tiles"))
        }
        Mechanic::PlaceAndTurn if design.tiles > 2 => {
            (phrase!("place-a-marble"), phrase!("design-rule-nine-tiles"))
        }
        Mechanic::PlaceAndTurn => (phrase!("place-a-marble"), phrase!("pentago-rule-1")),
        _ if style.piece == PieceStyle::Stone => {
            (phrase!("place-a-stone"), phrase!("gomoku-rule-1"))
        }
        _ => (phrase!("place-a-counter"), phrase!("three-in-a-row-rule-1")),
    };
    let [aim, goal, turning] = match design.goal {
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
        (design.stones > 1).then(|| phrase!("design-rule-two-moves")),
        Some(about(goal)),
        exact_rule(&design),
        matches!(variant.shape_kind(), ShapeKind::Line(length) if usize::from(length) < design.rows.max(design.columns)).then(|| phrase!("design-rule-longer")),
        (!design.neutral.is_empty()).then(|| phrase!("design-rule-neutral")),
        (!matches!(
            variant.shape_kind(),
            ShapeKind::Line(_) | ShapeKind::ExactLine(_)
        ))
        .then(|| phrase!("design-rule-where").in_case("slant", slant)),
        (design.mechanic == Mechanic::PlaceAndTurn).then_some(turning),
        Some(match design.mechanic {
            Mechanic::PlaceAndTurn => phrase!("design-rule-draw"),
            _ => phrase!("design-rule-full-board"),
        }),
    ];
    let examples = examples(variant, &design);
    VariantPresentation {
        style,
        tagline: tagline(about(aim), &design),
        instruction,
        showcase: examples
            .first()
            .map_or(Sample::Shape(Cells::NONE), |example| example.sample),
        rules: Vec::<Phrase>::from_iter(rules.into_iter().flatten()).leak(),
        examples: examples.leak(),
    }
}
