//! What each game looks like. Scripts know these texts, so they must not change.

mod columns;
mod lettered;
mod numbered;
mod quadrants;
mod tic_tac_toe;

use std::ops::Range;

use anstyle::{AnsiColor, Style};
use inarow_engine::{Cell, Cells, Game, Goal, Mechanic, MoveError, Position, Side, Variant};
use inarow_players::grid;
use inarow_support::printable;

use crate::options::game_name;

/// The texts of one game. An empty one is not shown.
pub(super) trait Screen {
    fn greeting(&self, variant: Variant) -> String;

    fn board(&self, view: &View) -> String;

    fn prompt(&self, position: &Position) -> String;

    fn error_message(&self, cause: &MoveError) -> String {
        format!("Error: {cause}")
    }

    fn ending(&self, winner: Option<Side>) -> String {
        winner.map_or("Draw".to_owned(), wins)
    }

    /// The question that follows every game, even without `--again`.
    fn menu(&self) -> Option<Menu> {
        None
    }

    fn farewell(&self) -> &'static str {
        ""
    }
}

pub(super) fn of(variant: Variant) -> &'static dyn Screen {
    match variant.mechanic() {
        _ if variant == Variant::TIC_TAC_TOE => &tic_tac_toe::TicTacToe,
        Mechanic::Drop => &columns::Columns,
        Mechanic::PlaceAndTurn => &quadrants::Quadrants,
        _ if variant.numbers_cells() => &numbered::Numbered,
        _ => &lettered::Lettered,
    }
}

/// The lines that say how a design is won. The built-in games have their own.
fn aim(variant: Variant) -> String {
    if variant.is_built_in() {
        return String::new();
    }
    let design = variant.design();
    let shapes = if design.shapes.len() == 1 {
        "this shape"
    } else {
        "one of these shapes"
    };
    let result = if design.goal == Goal::Make {
        "wins"
    } else {
        "loses"
    };
    let mut text = format!(
        "{}: whoever has {shapes} {result}, in any quarter turn or mirror image.\n",
        printable(&game_name(variant))
    );
    for shape in &design.shapes {
        text += "\n";
        for row in shape.picture().split('/') {
            let cells: Vec<String> = row.chars().map(String::from).collect();
            text += &format!("    {}\n", cells.join(" "));
        }
        if shape.diagonal {
            text += "    (along the diagonals too)\n";
        }
        if shape.exact {
            text += "    (exactly: a longer line does not count)\n";
        }
    }
    text += "\n";
    if design.stones > 1 {
        text += "X begins with one move. After that each turn is two, which may share a line.\n";
    }
    if !design.neutral.is_empty() {
        text += "A # is a neutral stone, which belongs to nobody.\n";
    }
    text
}

/// The letters of `columns`, to stand over cells that are three wide.
fn files(columns: Range<usize>) -> String {
    let file = |column| format!(" {} ", char::from(b'a' + column as u8));
    columns.map(file).collect()
}

/// The question whether to play another game.
pub(super) struct Menu {
    pub(super) question: &'static str,
    pub(super) yes: &'static [&'static str],
    pub(super) no: &'static [&'static str],
    pub(super) error_message: &'static str,
}

pub(super) const PLAY_AGAIN: Menu = Menu {
    question: "Play again? [y/n] :",
    yes: &["y", "yes"],
    no: &["n", "no"],
    error_message: "Error: type y or n",
};

pub(super) fn letter(side: Side) -> &'static str {
    grid::letter(Some(side))
}

/// Who is asked to move: `O`, or with two moves a turn `O (1 of 2)`.
pub(super) fn mover(position: &Position) -> String {
    let side = letter(position.to_move());
    match (position.moves_left(), position.is_mid_turn()) {
        (1, false) => side.to_owned(),
        (left, _) => format!("{side} ({} of 2)", 3 - left),
    }
}

fn wins(side: Side) -> String {
    format!("{} wins!", letter(side))
}

/// A board to draw.
pub(super) struct View {
    position: Position,
    winning: Cells,
    /// The stones of the latest turn.
    latest: Cells,
    /// A stone of the side to move, whose turn is still to be chosen.
    placed: Option<Cell>,
}

impl View {
    pub(super) fn of(game: &Game) -> View {
        let position = game.position();
        View {
            position,
            winning: position.shape_cells(),
            latest: game.latest_stones(),
            placed: None,
        }
    }

    pub(super) fn with_placed(self, placed: Option<Cell>) -> View {
        View {
            placed,
            latest: placed.map_or(self.latest, Cells::only),
            ..self
        }
    }

    /// Each row from the top, as its cells drawn by `draw`.
    fn rows(&self, draw: impl Fn(Cell) -> String) -> Vec<Vec<String>> {
        let variant = self.position.variant();
        let cells: Vec<String> = variant.cells().iter().map(draw).collect();
        cells.chunks(variant.columns()).map(Vec::from).collect()
    }

    /// The cell's stone, or else `free`, in the middle of `width` columns and in colour.
    fn paint(&self, cell: Cell, free: &str, width: usize) -> String {
        let placed = (self.placed == Some(cell)).then(|| self.position.to_move());
        let stone = self.position.stone_at(cell).or(placed);
        let mut style = match stone {
            Some(Side::X) => AnsiColor::Red.on_default().bold(),
            Some(Side::O) => AnsiColor::Cyan.on_default().bold(),
            None => Style::new().dimmed(),
        };
        if self.winning.contains(cell) {
            style = style.invert();
        } else if self.latest.contains(cell) {
            style = style.underline();
        }
        let free = if self.position.neutral().contains(cell) {
            "#"
        } else {
            free
        };
        let text = stone.map_or(free, |side| letter(side));
        let spare = width.saturating_sub(text.len());
        let [left, right] = [spare / 2, spare.div_ceil(2)].map(|count| " ".repeat(count));
        format!("{left}{style}{text}{style:#}{right}")
    }

    /// Each row from the top, three characters to a cell. Brackets show the marks without colour.
    fn bracketed_rows(&self) -> Vec<Vec<String>> {
        self.rows(|cell| match self.paint(cell, ".", 1) {
            stone if self.winning.contains(cell) => format!("[{stone}]"),
            stone if self.placed == Some(cell) => format!("({stone})"),
            stone => format!(" {stone} "),
        })
    }

    /// As [`paint`](Self::paint), with a free cell showing its number.
    fn paint_numbered(&self, cell: Cell, width: usize) -> String {
        self.paint(cell, &self.position.variant().write_cell(cell), width)
    }
}
