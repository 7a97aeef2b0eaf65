//! `three-in-a-row`, and any game in which a move is a cell's number.

use inarow_engine::{MoveError, Position, Side, Variant};

use super::{Menu, Screen, View, letter};

pub(super) struct Numbered;

impl Screen for Numbered {
    fn greeting(&self, _: Variant) -> String {
        "Enter the number corresponding to the place you want to play:".to_owned()
    }

    fn board(&self, view: &View) -> String {
        let rows = view.rows(|cell| view.paint_numbered(cell, 7));
        let rule = vec!["-------"; rows[0].len()].join("+");
        let rows: Vec<_> = rows
            .iter()
            .map(|row| row.join("|").trim_end().to_owned())
            .collect();
        format!("\n{}\n", rows.join(&format!("\n{rule}\n")))
    }

    fn prompt(&self, position: &Position) -> String {
        let (cells, side) = (position.variant().cells().len(), letter(position.to_move()));
        format!("Enter a valid move [1-{cells}]: ({side} turn)")
    }

    fn error_message(&self, _: &MoveError) -> String {
        "Invalid move".to_owned()
    }

    fn ending(&self, winner: Option<Side>) -> String {
        match winner {
            Some(side) => format!("Player {} has won!", letter(side)),
            None => "Tie".to_owned(),
        }
    }

    fn menu(&self) -> Option<Menu> {
        Some(Menu {
            question: "Choose an Option:\n 1-New Game\n 2-Exit",
            yes: &["1"],
            no: &["2"],
            error_message: "Invalid input!",
        })
    }
}
