//! A shape as text: `xxxx/...x`.

use super::Shape;

/// The most rows, and the most cells in a row.
const MAX_SIDE: usize = 64;

impl Shape {
    /// Its rows from the top, joined by `/`, with `x` for a stone and `.` for any other cell.
    pub fn picture(&self) -> String {
        let (rows, columns) = self.size();
        let mut grid = vec![vec!['.'; columns]; rows];
        for (row, column) in self.trimmed().stones {
            grid[usize::from(row)][usize::from(column)] = 'x';
        }
        let rows: Vec<String> = grid.iter().map(String::from_iter).collect();
        rows.join("/")
    }

    /// Reads a picture. The error says what is wrong with it.
    pub(super) fn from_picture(text: &str, diagonal: bool) -> Result<Shape, String> {
        let lines = text
            .lines()
            .map(|line| line.trim_end().trim_end_matches('/'));
        let lines = lines.filter(|line| !line.is_empty());
        let written: Vec<&str> = lines.flat_map(|line| line.split('/')).collect();
        let rows = (written.iter().map(|row| read_row(row))).collect::<Result<Vec<_>, _>>()?;
        if rows.len() > MAX_SIDE || rows.iter().any(|row| row.len() > MAX_SIDE) {
            return Err("there are more cells than on any board".to_owned());
        }
        // A short row may lack its last dots, but spaces might stand for its first ones.
        let indent = |row: &str| row.len() - row.trim_start().len();
        let is_ragged = rows.iter().any(|row| row.len() != rows[0].len());
        if is_ragged && written.iter().any(|row| indent(row) != indent(written[0])) {
            return Err("the rows differ in length: fill them with dots, not spaces".to_owned());
        }
        let stones = rows.iter().zip(0..).flat_map(|(cells, row)| {
            let stones = cells.iter().zip(0..).filter(|(is_stone, _)| **is_stone);
            stones.map(move |(_, column)| (row, column))
        });
        Ok(Shape::new(stones, diagonal).trimmed())
    }
}

/// Which cells are stones.
fn read_row(text: &str) -> Result<Vec<bool>, String> {
    let words: Vec<&str> = text.split_whitespace().collect();
    // A word processor joins three dots.
    let cells = words.concat().replace('…', "...");
    if cells.is_empty() {
        return Err("a row is empty: write a dot for each cell that does not matter".to_owned());
    }
    let read = |cell| match cell {
        'x' | 'X' => Ok(true),
        '.' => Ok(false),
        _ => Err(format!(
            "{cell:?} is neither x, for a stone, nor a dot, for a cell that does not matter"
        )),
    };
    let row = cells.chars().map(read).collect::<Result<Vec<_>, _>>()?;
    if words.len() > 1 && words.len() != row.len() {
        return Err("a space in a row might be a cell: write a dot, or leave it out".to_owned());
    }
    Ok(row)
}
