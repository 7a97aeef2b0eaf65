//! Reading and writing cells, moves and positions.

use std::fmt;

use crate::{
    Action, Cell, Cells, Game, Mechanic, Move, MoveError, ParseError, Position, PositionError,
    Side, Turn, Variant,
};

/// How [`Action::Swap`] is written.
const SWAP: &str = "swap";

impl Game {
    /// Reads a move or `swap`, in either letter case, and checks that it is legal now.
    pub fn parse_action(&self, text: &str) -> Result<Action, MoveError> {
        if self.outcome().is_some() {
            Err(MoveError::GameOver)
        } else if !text.trim().eq_ignore_ascii_case(SWAP) {
            self.position().parse_move(text).map(Action::Move)
        } else if self.can_swap() {
            Ok(Action::Swap)
        } else {
            Err(MoveError::SwapNotAllowed)
        }
    }
}

impl Variant {
    /// A cell as a move names it: its number, its column's number, or `e2`.
    pub fn write_cell(self, cell: Cell) -> String {
        match self.mechanic() {
            Mechanic::Place if self.numbers_cells() => (cell.index() + 1).to_string(),
            Mechanic::Drop => (self.coordinates(cell).1 + 1).to_string(),
            Mechanic::Place | Mechanic::PlaceAndTurn => self.cell_name(cell),
        }
    }

    /// A cell's letter and number in any game, with `a1` at the bottom left.
    pub fn cell_name(self, cell: Cell) -> String {
        name_of(self.coordinates(cell), self.rows())
    }

    /// Whether a move is its cell's number, as in tic-tac-toe.
    pub fn numbers_cells(self) -> bool {
        matches!(self, Variant::TIC_TAC_TOE | Variant::THREE_IN_A_ROW)
    }

    /// A move in this game's notation: `5`, or `e2/ne+`.
    pub fn write_move(self, mv: Move) -> String {
        let cell = self.write_cell(mv.cell());
        match mv.turn() {
            Some(turn) => format!("{cell}/{turn}"),
            None => cell,
        }
    }

    /// A move as [`write_move`](Self::write_move) gives it, or `swap`.
    pub fn write_action(self, action: Action) -> String {
        match action {
            Action::Move(mv) => self.write_move(mv),
            Action::Swap => SWAP.to_owned(),
        }
    }

    /// The largest number that names a move, in the games whose moves are numbers.
    pub(crate) fn highest_number(self) -> Option<usize> {
        match self.mechanic() {
            Mechanic::Place if self.numbers_cells() => Some(self.cell_count()),
            Mechanic::Drop => Some(self.columns()),
            Mechanic::Place | Mechanic::PlaceAndTurn => None,
        }
    }

    /// The variant whose notation `word` is in: a design also takes the numbers of the built-in
    /// game that it restates.
    pub(crate) fn notation_of(self, word: &str) -> Variant {
        let is_number = word.starts_with(|c: char| c.is_ascii_digit());
        self.restates().filter(|_| is_number).unwrap_or(self)
    }

    /// Reads a [`cell_name`](Self::cell_name), in either letter case.
    pub fn parse_cell_name(self, text: &str) -> Result<Cell, ParseError> {
        let (row, column) = read_name(text, self.rows(), self.columns())?;
        Ok(Cell((row * self.columns() + column) as u16))
    }
}

/// The name of a row and column, on a board of so many rows.
pub(crate) fn name_of((row, column): (usize, usize), rows: usize) -> String {
    let file = char::from(b'a'.saturating_add(column as u8));
    format!("{file}{}", rows.saturating_sub(row))
}

/// The row and column of a cell's name.
pub(crate) fn read_name(
    text: &str,
    rows: usize,
    columns: usize,
) -> Result<(usize, usize), ParseError> {
    let read = || {
        let (file, rank) = text.split_at_checked(1)?;
        let column = usize::from(file.as_bytes()[0].to_ascii_lowercase().checked_sub(b'a')?);
        let rank = read_number(rank, rows).filter(|_| !rank.starts_with('0'))?;
        (column < columns).then_some((rows - rank, column))
    };
    read().ok_or_else(|| {
        let last = name_of((0, columns - 1), rows);
        ParseError::new(text, "a cell", format!("write a1 to {last}"))
    })
}

impl Position {
    /// Reads the part of a move before its turn, and checks that a stone may go there.
    pub fn parse_cell(&self, text: &str) -> Result<Cell, MoveError> {
        if self.status().is_over() {
            return Err(MoveError::GameOver);
        }
        let text = text.trim();
        let variant = self.variant().notation_of(text);
        let cell = match variant.highest_number() {
            None => variant.parse_cell_name(text)?,
            Some(highest) => {
                let dropping = variant.mechanic() == Mechanic::Drop;
                let number = read_number(text, highest).ok_or_else(|| {
                    let expected = if dropping { "a column" } else { "a cell" };
                    ParseError::new(text, expected, format!("write 1 to {highest}"))
                })?;
                if dropping {
                    self.landing_cell(number - 1).ok_or(MoveError::ColumnFull)?
                } else {
                    Cell(number as u16 - 1)
                }
            }
        };
        self.check_cell(cell)?;
        Ok(cell)
    }

    /// Reads one move, in either letter case, and checks that it is legal here.
    ///
    /// A space, or nothing, may stand for the slash before a turn.
    pub fn parse_move(&self, text: &str) -> Result<Move, MoveError> {
        let turns = self.variant().mechanic() == Mechanic::PlaceAndTurn;
        let mv = match turns.then(|| split_off_turn(text.trim())).flatten() {
            Some((cell, turn)) => {
                let cell = self.parse_cell(cell)?;
                let example = || format!("{}/ne+", self.variant().write_cell(cell));
                let turn = Turn::parse_among(turn, self.variant().quadrants());
                Move::new(
                    cell,
                    Some(turn.map_err(|error| error.with_example(&example()))?),
                )
            }
            None => Move::new(self.parse_cell(text)?, None),
        };
        self.check(mv)
    }

    /// Reads the rows, and the side to move if it follows them, in either letter case.
    pub fn parse(variant: Variant, text: &str) -> Result<Position, PositionError> {
        let text = text.trim_start_matches('\u{feff}').trim();
        match text.split_once(char::is_whitespace) {
            Some((rows, side)) => Position::from_rows(variant, rows, Some(side.parse()?)),
            None => Position::from_rows(variant, text, None),
        }
    }

    pub(crate) fn from_rows(
        variant: Variant,
        rows: &str,
        to_move: Option<Side>,
    ) -> Result<Position, PositionError> {
        let found = rows.split('/').count();
        if found != variant.rows() {
            let expected = variant.rows();
            return Err(PositionError::RowCount { found, expected });
        }
        let [mut x, mut o, mut neutral] = [Cells::NONE; 3];
        for (row, text) in rows.split('/').enumerate() {
            let found = text.chars().count();
            if found != variant.columns() {
                return Err(PositionError::RowLength {
                    row: row + 1,
                    found,
                    expected: variant.columns(),
                });
            }
            for (column, found) in text.chars().enumerate() {
                let cell = Cell((row * variant.columns() + column) as u16);
                match found {
                    'x' | 'X' => x = x.with(cell),
                    'o' | 'O' => o = o.with(cell),
                    '#' if !variant.neutral().is_empty() => neutral = neutral.with(cell),
                    '.' => {}
                    _ => {
                        let (row, column) = (row + 1, column + 1);
                        return Err(PositionError::Character { row, column, found });
                    }
                }
            }
        }
        Position::from_all_stones(variant, [x, o], neutral, to_move)
    }

    /// The rows alone, without the side to move.
    pub fn write_rows(&self) -> String {
        let mut text = String::new();
        for cell in self.variant().cells() {
            if cell.index() > 0 && cell.index() % self.variant().columns() == 0 {
                text.push('/');
            }
            text.push(match self.stone_at(cell) {
                Some(Side::X) => 'x',
                Some(Side::O) => 'o',
                None if self.neutral().contains(cell) => '#',
                None => '.',
            });
        }
        text
    }
}

/// A move's cell and its turn, if anything follows the cell.
fn split_off_turn(text: &str) -> Option<(&str, &str)> {
    let after_cell = after_cell(text).filter(|rest| !rest.is_empty());
    text.split_once('/')
        .or_else(|| text.split_once(char::is_whitespace))
        .or_else(|| after_cell.map(|rest| text.split_at(text.len() - rest.len())))
}

/// What follows a letter and its digits, if `text` begins as a cell such as `e2` does.
fn after_cell(text: &str) -> Option<&str> {
    let digits = text.strip_prefix(|c: char| c.is_ascii_alphabetic())?;
    let rest = digits.trim_start_matches(|c: char| c.is_ascii_digit());
    (rest.len() < digits.len()).then_some(rest)
}

/// Whether the word `next` belongs to the move that `so_far` begins, as `ne+` does to `e2`.
pub(crate) fn continues_move(variant: Variant, so_far: &str, next: &str) -> bool {
    variant.mechanic() == Mechanic::PlaceAndTurn
        && after_cell(next).is_none()
        && after_cell(so_far).is_some_and(|turn| {
            let turn = turn.trim().trim_start_matches('/').trim();
            let lacks_sign = matches!(turn.len(), 1 | 2)
                && turn.ends_with(char::is_alphabetic)
                && matches!(next, "+" | "-");
            lacks_sign || (turn.is_empty() && !(so_far.contains('/') && next.contains('/')))
        })
}

fn read_number(text: &str, highest: usize) -> Option<usize> {
    // `parse` alone would take `+5`.
    let digits = text.bytes().all(|byte| byte.is_ascii_digit());
    let number = text.parse().ok().filter(|_| digits)?;
    (1..=highest).contains(&number).then_some(number)
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.write_rows())?;
        if !self.has_regular_counts() {
            write!(f, " {}", self.to_move())?;
        }
        Ok(())
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {self}", self.variant())
    }
}
