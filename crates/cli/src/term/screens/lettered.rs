//! `gomoku`, and any design in which a move is a cell such as `a1`.

use inarow_engine::{Position, Variant};

use super::{Screen, View, aim, files, mover};

pub(super) struct Lettered;

impl Screen for Lettered {
    fn greeting(&self, variant: Variant) -> String {
        let aim = match variant {
            Variant::GOMOKU => "Make five or more in a line.\n".to_owned(),
            _ => aim(variant),
        };
        aim + "Type a cell, such as b2, to put a stone there, or q to quit."
    }

    fn board(&self, view: &View) -> String {
        let rows = view.bracketed_rows();
        let files = format!("   {}", files(0..rows[0].len()).trim_end());
        let line =
            |(row, rank): (&Vec<String>, usize)| format!("{rank:>2} {}", row.concat().trim_end());
        let lines: Vec<_> = rows.iter().zip((1..=rows.len()).rev()).map(line).collect();
        format!("\n{files}\n{}\n{files}\n", lines.join("\n"))
    }

    fn prompt(&self, position: &Position) -> String {
        format!("{} - Which cell? [like b2] :", mover(position))
    }
}
