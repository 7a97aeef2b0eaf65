//! The board of the `connect4` protocol: rows of `-`, `X` and `O`.

use std::io::BufRead;

use inarow_engine::{Cells, Position, PositionError, Side, Variant};
use inarow_support::{LineError, Lines};

/// Endless blank lines must not be read for ever.
const BLANK_LINE_LIMIT: usize = 65_536;

/// Why text is not a board. Rows and columns count from 1, at the top left.
#[derive(Debug, thiserror::Error)]
pub enum GridError {
    #[error("row {row}, column {column}: {cause}")]
    At {
        row: usize,
        column: usize,
        cause: String,
    },
    #[error(transparent)]
    Position(#[from] PositionError),
}

/// How a cell is written.
pub fn letter(stone: Option<Side>) -> &'static str {
    match stone {
        Some(Side::X) => "X",
        Some(Side::O) => "O",
        None => "-",
    }
}

/// The rows from the top, with no line break after the last.
pub fn write(position: &Position) -> String {
    let cells = position.variant().cells().iter();
    let letters: Vec<_> = cells.map(|cell| letter(position.stone_at(cell))).collect();
    let rows = letters.chunks(position.variant().columns());
    rows.map(|row| row.join(" ")).collect::<Vec<_>>().join("\n")
}

/// Reads a Connect Four board, and nothing after its last row.
pub fn read(input: impl BufRead, to_move: Side) -> Result<Position, GridError> {
    let variant = Variant::CONNECT_FOUR;
    let (rows, columns) = (variant.rows(), variant.columns());
    let is_blank = |line: &Result<String, LineError>| line.as_ref().is_ok_and(|l| l.trim() == "");
    let mut lines = Lines::new(input)
        .take(rows + BLANK_LINE_LIMIT)
        .filter(|line| !is_blank(line));
    let mut stones = [Cells::NONE; 2];
    for row in 0..rows {
        let error = |column: usize, cause: String| GridError::At {
            row: row + 1,
            column: column + 1,
            cause,
        };
        let line = lines
            .next()
            .ok_or_else(|| error(0, format!("the board ends after {row} of its {rows} rows")))?
            .map_err(|cause| error(0, cause.to_string()))?;
        let mut found = 0;
        for (column, character) in line.chars().filter(|c| !c.is_whitespace()).enumerate() {
            let side = match character {
                'X' | 'x' => Some(Side::X),
                'O' | 'o' => Some(Side::O),
                '-' | '.' | '_' => None,
                _ => return Err(error(column, format!("{character:?} is not -, X or O"))),
            };
            if let Some((side, cell)) = side.zip(variant.cell(row, column)) {
                stones[side.index()] = stones[side.index()].with(cell);
            }
            found += 1;
        }
        if found != columns {
            let cause = format!("the row has {found} cells, and must have {columns}");
            return Err(error(found.min(columns), cause));
        }
    }
    let [x, o] = stones;
    Ok(Position::from_stones(variant, x, o, Some(to_move))?)
}
