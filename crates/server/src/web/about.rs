//! What the pages need to know of the server and its games.

use std::collections::BTreeMap;

use inarow_engine::{Cells, ShapeKind, Variant};
use inarow_online::wire::VERSION;
use serde_json::json;

use crate::contest::Settings;

pub(super) fn about(url: &str) -> String {
    let variants = Variant::all().map(|variant| {
        let goal = match variant.shape_kind() {
 ShapeKind::Line(length) => format!("{length} in a line"),
 ShapeKind::Ell(_) => "an L".to_owned(),
 _ => "a winning shape".to_owned(),
};
json!({ "id": variant.id(), "name": variant.name(), "goal": goal, "shapes": examples(variant) })
    });
    let variants = Vec::from_iter(variants);
    json!({ "protocol": VERSION, "url": url, "variants": variants, "defaults": Settings::default() })
        .to_string()
}

/// One winning shape for each size of outline, as the rows of a board.
fn examples(variant: Variant) -> Vec<String> {
    let mut by_outline = BTreeMap::new();
    for &shape in variant.shapes() {
        let (rows, columns): (Vec<_>, Vec<_>) =
            shape.iter().map(|cell| variant.coordinates(cell)).unzip();
        let mut outline = [rows, columns].map(|all| Some(all.iter().max()? - all.iter().min()?));
        outline.sort_unstable();
        by_outline.entry(outline).or_insert(shape);
    }
    by_outline
        .into_values()
        .map(|shape| draw(variant, shape))
        .collect()
}

fn draw(variant: Variant, shape: Cells) -> String {
    let mark = |row, column| {
        let is_in = variant
            .cell(row, column)
            .is_some_and(|cell| shape.contains(cell));
        if is_in { 'x' } else { '.' }
    };
    let row = |row| String::from_iter((0..variant.columns()).map(|column| mark(row, column)));
    Vec::from_iter((0..variant.rows()).map(row)).join("/")
}
