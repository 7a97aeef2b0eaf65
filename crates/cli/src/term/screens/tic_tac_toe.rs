use inarow_engine::{Position, Side, Variant};

use super::{Screen, View, letter, wins};

const TITLE: &str = "
  ##### ###  ####      #####  ###   ####      #####  ###  #####
    #    #  #            #   #   # #            #   #   # #
    #    #  #      ###   #   ##### #      ###   #   #   # ####
    #    #  #            #   #   # #            #   #   # #
    #   ###  ####        #   #   #  ####        #    ###  #####

Type a square's number to take it, or q to quit.";

pub(super) struct TicTacToe;

impl Screen for TicTacToe {
    fn greeting(&self, _: Variant) -> String {
        TITLE.to_owned()
    }

    fn board(&self, view: &View) -> String {
        const GAP: &str = "|     |     |     |";
        let rows = view.rows(|cell| view.paint_numbered(cell, 5));
        let rows = rows
            .iter()
            .map(|row| format!("{GAP}\n|{}|\n{GAP}", row.join("|")));
        let rows = rows.collect::<Vec<_>>().join("\n|-----------------|\n");
        let rule = "=".repeat(80);
        format!("{rule}\n⌜-----------------⌝\n{rows}\n⌞-----------------⌟\n{rule}")
    }

    fn prompt(&self, position: &Position) -> String {
        format!("{} - Which square? [1-9] :", letter(position.to_move()))
    }

    fn ending(&self, winner: Option<Side>) -> String {
        winner.map_or("It's a cat game: a tie.".to_owned(), wins)
    }

    fn farewell(&self) -> &'static str {
        "Thanks for playing! Goodbye!"
    }
}
