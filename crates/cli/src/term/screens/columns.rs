//! `connect-four`, and any game in which stones drop.

use inarow_engine::{Position, Variant};
use inarow_players::grid;

use super::{Screen, View, letter};

pub(super) struct Columns;

impl Screen for Columns {
    fn greeting(&self, _: Variant) -> String {
        "Type a column's number to drop a stone there, or q to quit.".to_owned()
    }

    fn board(&self, view: &View) -> String {
        let rows = view.rows(|cell| view.paint(cell, grid::letter(None), 1));
        let numbers = (1..=rows[0].len()).map(|column| column.to_string());
        let lines = [numbers.collect()].into_iter().chain(rows);
        let lines: Vec<_> = lines.map(|cells: Vec<String>| cells.join(" ")).collect();
        format!("\n{}\n", lines.join("\n"))
    }

    fn prompt(&self, position: &Position) -> String {
        let (side, columns) = (letter(position.to_move()), position.variant().columns());
        format!("{side} - Which column? [1-{columns}] :")
    }
}
