//! `pentago`, `pentagole`, and any game in which quadrants turn.

use inarow_engine::{Position, Variant};

use super::{Screen, View, aim, files, letter};

pub(super) struct Quadrants;

impl Screen for Quadrants {
    fn greeting(&self, variant: Variant) -> String {
        let aim = match variant {
            Variant::PENTAGO => "Make five in a line.\n".to_owned(),
            Variant::PENTAGOLE => {
                "Make an L: four in a line, and a fifth at a right angle to either end.\n"
                    .to_owned()
            }
            _ => aim(variant),
        };
        let cell = example_cell(variant);
        format!(
            "{aim}Place a stone, then turn a quadrant: + is clockwise, and - anticlockwise.\n\
             Type the whole move ({cell}/ne+), or the cell first ({cell}), or q to quit."
        )
    }

    fn board(&self, view: &View) -> String {
        let rows = view.bracketed_rows();
        let (side, half) = (rows.len(), rows.len() / 2);
        let line = |row: usize| {
            let (west, east) = rows[row].split_at(half);
            format!("{} |{}| |{}|", side - row, west.concat(), east.concat())
        };
        let width = 3 * half;
        let edge = |west: &str, east: &str| {
            // The spare dash goes towards the middle of the board.
            let dashes = |count| "-".repeat(count);
            let (outer, inner) = (
                dashes((width - west.len()) / 2),
                dashes((width - west.len()).div_ceil(2)),
            );
            format!("  +{outer}{west}{inner}+ +{inner}{east}{outer}+")
        };
        let files = format!("   {}   {}", files(0..half), files(half..side).trim_end());
        let mut lines = vec![files.clone(), edge(" nw ", " ne ")];
        lines.extend((0..half).map(line));
        lines.extend([edge("", ""), edge("", "")]);
        lines.extend((half..side).map(line));
        lines.extend([edge(" sw ", " se "), files]);
        format!("\n{}\n", lines.join("\n"))
    }

    fn prompt(&self, position: &Position) -> String {
        let (side, cell) = (letter(position.to_move()), example_cell(position.variant()));
        format!("{side} - Which move? [like {cell}/ne+] :")
    }
}

fn example_cell(variant: Variant) -> &'static str {
    if variant.columns() > 4 { "e2" } else { "c2" }
}
