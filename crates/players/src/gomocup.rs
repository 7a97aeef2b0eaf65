//! What both sides of the Gomocup protocol share: its rules, its points and its view of the board.

use inarow_engine::{Cell, Cells, Goal, Mechanic, Position, ShapeKind, Variant};

/// The `time_left` of a game that has no clock, in milliseconds.
pub const UNLIMITED_TIME: u32 = i32::MAX as u32;

/// The values of `INFO rule` that are played: five or more in a line win, or exactly five.
pub const FREESTYLE: u32 = 0;
pub const EXACT: u32 = 1;

/// The value of `INFO rule` for `variant`, or why there is none.
pub(crate) fn rule_of(variant: Variant) -> Result<u32, &'static str> {
    let rule = match (variant.goal(), variant.shape_kind()) {
        (Goal::Make, ShapeKind::Line(5)) => FREESTYLE,
        (Goal::Make, ShapeKind::ExactLine(5)) => EXACT,
        _ => return Err("a gomocup: brain plays only for five in a line"),
    };
    if variant.mechanic() != Mechanic::Place {
        Err("a gomocup: brain's stones neither drop nor turn")
    } else if variant.moves_per_turn() > 1 {
        Err("a gomocup: brain places one stone a turn")
    } else if !variant.neutral().is_empty() {
        Err("a gomocup: brain knows no neutral stones")
    } else {
        Ok(rule)
    }
}

/// The stones as a brain knows them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Stones {
    pub own: Cells,
    pub opponents: Cells,
}

impl Stones {
    pub const NONE: Stones = Stones {
        own: Cells::NONE,
        opponents: Cells::NONE,
    };

    /// As the side to move sees them.
    pub(crate) fn of(position: &Position) -> Stones {
        Stones {
            own: position.stones(position.to_move()),
            opponents: position.stones(position.to_move().other()),
        }
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.own.contains(cell) || self.opponents.contains(cell)
    }
}

/// A line's first word in capitals, and the rest.
pub fn split_command(line: &str) -> (String, &str) {
    let line = line.trim();
    let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    (word.to_ascii_uppercase(), rest.trim_start())
}

/// Exactly `N` whole numbers between commas.
pub fn read_numbers<const N: usize>(text: &str) -> Option<[i64; N]> {
    let numbers = text.splitn(N, ',').map(|it| it.trim().parse().ok());
    numbers.collect::<Option<Vec<_>>>()?.try_into().ok()
}

/// The cell at `X,Y`, which count from 0 at the top left.
pub fn cell_at(variant: Variant, [x, y]: [i64; 2]) -> Result<Cell, String> {
    let place = usize::try_from(y).ok().zip(usize::try_from(x).ok());
    let cell = place.and_then(|(row, column)| variant.cell(row, column));
    let (right, bottom) = (variant.columns() - 1, variant.rows() - 1);
    cell.ok_or_else(|| format!("the board runs from 0,0 to {right},{bottom}"))
}

pub fn write_point(variant: Variant, cell: Cell) -> String {
    let (row, column) = variant.coordinates(cell);
    format!("{column},{row}")
}
