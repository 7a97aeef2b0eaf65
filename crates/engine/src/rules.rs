//! All that is worked out once from a game's design.

use unicode_normalization::UnicodeNormalization;

use crate::registry::{BUILT_IN, BuiltIn};
use crate::{Cells, Design, Shape, ShapeKind, ShapeSet, Variant};

pub(crate) struct Rules {
    pub variant: Variant,
    pub id: String,
    pub name: String,
    pub file_stem: String,
    pub design: Design,
    pub neutral: Cells,
    pub shapes: ShapeSet,
    pub shape_kind: ShapeKind,
    pub restates: Option<Variant>,
}

impl Rules {
    pub fn built_in(game: &BuiltIn) -> Rules {
        let variant = game.variant;
        let mut design = Design::new(variant.rows(), variant.columns(), variant.mechanic());
        design.name = game.name.to_owned();
        design.shapes.extend(Shape::of_kind(game.shape_kind));
        Rules {
            variant,
            id: game.id.to_owned(),
            name: game.name.to_owned(),
            file_stem: game.id.to_owned(),
            neutral: Cells::NONE,
            shapes: ShapeSet::new(&design.shapes, design.rows, design.columns),
            shape_kind: game.shape_kind,
            restates: Some(variant),
            design,
        }
    }

    pub fn designed(index: usize, id: String, file_stem: String, design: Design) -> Rules {
        let variant = Variant::of_design(index as u16, &design);
        let on_board = |shapes: &[Shape]| ShapeSet::new(shapes, design.rows, design.columns);
        let shapes = on_board(&design.shapes);
        let fewest = design.shapes.iter().map(|shape| shape.stones.len()).min();
        let fewest = fewest.unwrap_or(0) as u8;
        let describes = |kind: &ShapeKind| {
            *kind != ShapeKind::Ell(1)
                && shapes.is_equivalent(&on_board(Shape::of_kind(*kind).as_slice()))
        };
        let kinds = [
            ShapeKind::Line(fewest),
            ShapeKind::ExactLine(fewest),
            ShapeKind::Ell(fewest - 1),
        ];
        let shape_kind = (kinds.into_iter().find(describes)).unwrap_or(ShapeKind::Drawn);
        let restated = BUILT_IN.iter().find(|game| {
            game.shape_kind == shape_kind
                && design.neutral.is_empty()
                && game.variant == Variant::of_design(game.variant.index, &design)
        });
        let cell = |&(row, column): &(u8, u8)| variant.cell(row.into(), column.into());
        Rules {
            variant,
            id,
            name: design.name.clone(),
            file_stem,
            neutral: design.neutral.iter().filter_map(cell).collect(),
            shapes,
            shape_kind,
            restates: restated.map(|game| game.variant),
            design,
        }
    }

    /// Marks its name if it would pass for one of `games`.
    pub fn told_from<'a>(mut self, mut games: impl Iterator<Item = &'a Rules>) -> Rules {
        if games.any(|game| self.passes_for(game, &game.name) || self.passes_for(game, &game.id)) {
            self.name += " (other rules)";
        }
        self
    }

    pub fn passes_for(&self, game: &Rules, name: &str) -> bool {
        // A Cyrillic capital may look like another Latin letter than its small one does.
        let lower = |name: &str| as_it_reads(&name.to_lowercase());
        (as_it_reads(&self.design.name) == as_it_reads(name)
            || lower(&self.design.name) == lower(name))
            && !(game.variant == Variant::of_design(game.variant.index, &self.design)
                && game.neutral == self.neutral
                && game.shapes.is_equivalent(&self.shapes))
    }
}

/// Without case, accents, spaces and signs, and with one letter for all that look alike.
fn as_it_reads(name: &str) -> String {
    let letters: String = name.nfkd().filter(|c| c.is_alphanumeric()).collect();
    let lower = unicode_security::skeleton(&letters)
        .collect::<String>()
        .to_lowercase();
    // A capital I looks like an l, and so has become one.
    let alike = unicode_security::skeleton(&lower);
    alike.map(|c| if c == 'i' { 'l' } else { c }).collect()
}
