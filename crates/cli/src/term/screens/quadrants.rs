//! `pentago`, `pentagole`, and any game in which quadrants turn.

use inarow_engine::{Position, Quadrant, Variant};

use super::{Screen, View, aim, files, mover};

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
        let part = if variant.tiles() > 2 {
            "tile"
        } else {
            "quadrant"
        };
        format!(
            "{aim}Place a stone, then turn a {part}: + is clockwise, and - anticlockwise.\n\
             Type the whole move ({cell}/ne+), or the cell first ({cell}), or q to quit."
        )
    }

    fn board(&self, view: &View) -> String {
        let (variant, rows) = (view.position.variant(), view.bracketed_rows());
        let (tiles, side) = (variant.tiles(), variant.quadrant_side());
        let digits = rows.len().to_string().len();
        let margin = " ".repeat(digits + 1);
        // The edge of a row of quadrants, with their names if they are given.
        let edge = |named: &[Quadrant]| {
            let part = |column: usize| {
                let name =
                    (named.get(column)).map_or(String::new(), |quadrant| format!(" {quadrant} "));
                // The spare dash goes towards the middle of the board.
                let spare = 3 * side - name.len();
                let before = if column + 1 < tiles {
                    spare / 2
                } else {
                    spare.div_ceil(2)
                };
                format!(
                    "+{}{name}{}+",
                    "-".repeat(before),
                    "-".repeat(spare - before)
                )
            };
            margin.clone() + &Vec::from_iter((0..tiles).map(part)).join(" ")
        };
        let letters = (0..tiles).map(|tile| files(tile * side..(tile + 1) * side));
        let files = format!(
            "{margin} {}",
            Vec::from_iter(letters).join("   ").trim_end()
        );
        let mut lines = vec![files.clone()];
        for (index, quadrants) in variant.quadrants().chunks(tiles).enumerate() {
            // The last row's names are under it, on the outside.
            let (above, below) = quadrants.split_at(if index + 1 < tiles { tiles } else { 0 });
            lines.push(edge(above));
            lines.extend((index * side..(index + 1) * side).map(|row| {
                let parts = Vec::from_iter(rows[row].chunks(side).map(<[String]>::concat));
                format!("{:>digits$} |{}|", rows.len() - row, parts.join("| |"))
            }));
            lines.push(edge(below));
        }
        lines.push(files);
        format!("\n{}\n", lines.join("\n"))
    }

    fn prompt(&self, position: &Position) -> String {
        let (side, cell) = (mover(position), example_cell(position.variant()));
        format!("{side} - Which move? [like {cell}/ne+] :")
    }
}

fn example_cell(variant: Variant) -> &'static str {
    if variant.columns() > 4 { "e2" } else { "c2" }
}
