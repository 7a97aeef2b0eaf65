//! `connect-four`, and any game in which stones drop.

use inarow_engine::{Position, Variant};
use inarow_players::grid;

use super::{Screen, View, aim, mover};

pub(super) struct Columns;

impl Screen for Columns {
    fn greeting(&self, variant: Variant) -> String {
        aim(variant) + "Type a column's number to drop a stone there, or q to quit."
    }

    fn board(&self, view: &View) -> String {
        let width = view.position.variant().columns().to_string().len();
        let rows = view.rows(|cell| view.paint(cell, grid::letter(None), width));
        let numbers = (1..=rows[0].len()).map(|column| format!("{column:<width$}"));
        let lines = [numbers.collect()].into_iter().chain(rows);
        let lines: Vec<_> = lines.map(|cells: Vec<String>| cells.join(" ")).collect();
        format!("\n{}\n", lines.join("\n"))
    }

    fn prompt(&self, position: &Position) -> String {
        let (side, columns) = (mover(position), position.variant().columns());
        format!("{side} - Which column? [1-{columns}] :")
    }
}
