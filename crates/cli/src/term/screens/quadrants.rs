//! `pentago` and `pentagole`.

use inarow_engine::{Position, Variant};

use super::{Screen, View, letter};

const FILES: &str = "    a  b  c     d  e  f";

pub(super) struct Quadrants;

impl Screen for Quadrants {
    fn greeting(&self, variant: Variant) -> String {
        let aim = match variant {
            Variant::PENTAGO => "Make five in a line.\n",
            Variant::PENTAGOLE => {
                "Make an L: four in a line, and a fifth at a right angle to either end.\n"
            }
            _ => "",
        };
        format!(
            "{aim}Place a stone, then turn a quadrant: + is clockwise, and - anticlockwise.\n\
             Type the whole move (e2/ne+), or the cell first (e2), or q to quit."
        )
    }

    fn board(&self, view: &View) -> String {
        // Brackets, so that the marks show without colour.
        let rows = view.rows(|cell| match view.paint(cell, ".", 1) {
            stone if view.winning.contains(cell) => format!("[{stone}]"),
            stone if view.placed == Some(cell) => format!("({stone})"),
            stone => format!(" {stone} "),
        });
        let line = |row: usize| {
            let (west, east) = rows[row].split_at(3);
            format!("{} |{}| |{}|", 6 - row, west.concat(), east.concat())
        };
        let edge = || "  +---------+ +---------+".to_owned();
        let lines = [
            FILES.to_owned(),
            "  +-- nw ---+ +--- ne --+".to_owned(),
            line(0),
            line(1),
            line(2),
            edge(),
            edge(),
            line(3),
            line(4),
            line(5),
            "  +-- sw ---+ +--- se --+".to_owned(),
            FILES.to_owned(),
        ];
        format!("\n{}\n", lines.join("\n"))
    }

    fn prompt(&self, position: &Position) -> String {
        format!(
            "{} - Which move? [like e2/ne+] :",
            letter(position.to_move())
        )
    }
}
