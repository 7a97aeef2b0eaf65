//! A design's rules once more, cell by cell, sharing no code with the bitboards.

use inarow_engine::{Design, Goal, Mechanic};

#[derive(Clone)]
pub struct Model<'a> {
    design: &'a Design,
    grid: Vec<Vec<char>>,
    mover: char,
}

impl Model<'_> {
    pub fn new(design: &Design) -> Model<'_> {
        let grid = vec![vec!['.'; design.columns]; design.rows];
        let mover = 'x';
        Model {
            design,
            grid,
            mover,
        }
    }

    pub fn rows(&self) -> String {
        let rows: Vec<String> = self.grid.iter().map(String::from_iter).collect();
        rows.join("/")
    }

    fn at(&self, row: i32, column: i32) -> Option<char> {
        let row = self.grid.get(usize::try_from(row).ok()?)?;
        row.get(usize::try_from(column).ok()?).copied()
    }

    pub fn spots(&self) -> Vec<(i32, i32)> {
        let (rows, columns) = (self.design.rows as i32, self.design.columns as i32);
        let row = |row| (0..columns).map(move |column| (row, column));
        (0..rows).flat_map(row).collect()
    }

    /// The cells of each shape that `stone` has.
    pub fn shapes_of(&self, stone: char) -> Vec<(i32, i32)> {
        // A picture's "down" points any of eight ways, and its "right" is square to that.
        let upright = [(1, 0), (0, 1), (-1, 0), (0, -1)];
        let slanted = [(1, 1), (1, -1), (-1, 1), (-1, -1)];
        let mut found = Vec::new();
        for (row, column) in self.spots() {
            for shape in (self.design.shapes.iter()).filter(|_| self.at(row, column) == Some(stone))
            {
                let first = shape.stones.first().unwrap();
                for down in upright
                    .iter()
                    .chain(slanted.iter().filter(|_| shape.diagonal))
                {
                    for right in [(down.1, -down.0), (-down.1, down.0)] {
                        let cells = shape.stones.iter().map(|&(r, c)| {
                            let (r, c) = (r as i32 - first.0 as i32, c as i32 - first.1 as i32);
                            (
                                row + r * down.0 + c * right.0,
                                column + r * down.1 + c * right.1,
                            )
                        });
                        if cells.clone().all(|(r, c)| self.at(r, c) == Some(stone)) {
                            found.extend(cells);
                        }
                    }
                }
            }
        }
        found
    }

    pub fn result(&self) -> &'static str {
        let avoids = self.design.goal == Goal::Avoid;
        match ['x', 'o'].map(|stone| !self.shapes_of(stone).is_empty()) {
            [false, false] if self.rows().contains('.') => "none",
            [false, false] | [true, true] => "draw",
            [x, _] if x != avoids => "x",
            _ => "o",
        }
    }

    /// The name of each cell that may be played, and the board with a stone there.
    pub fn placements(&self) -> Vec<(String, Self)> {
        let drops = self.design.mechanic == Mechanic::Drop;
        let is_free = |&(row, column): &(i32, i32)| {
            self.at(row, column) == Some('.') && !(drops && self.at(row + 1, column) == Some('.'))
        };
        let place = |(row, column): (i32, i32)| {
            let mut placed = self.clone();
            placed.grid[row as usize][column as usize] = self.mover;
            placed.mover = if self.mover == 'x' { 'o' } else { 'x' };
            let file = char::from(b'a' + column as u8);
            let name = format!("{file}{}", self.design.rows as i32 - row);
            (
                if drops {
                    (column + 1).to_string()
                } else {
                    name
                },
                placed,
            )
        };
        self.spots()
            .into_iter()
            .filter(is_free)
            .map(place)
            .collect()
    }

    /// What may follow the placement that made this board, as the rest of the move's text.
    pub fn endings(&self) -> Vec<(String, Self)> {
        let placer = if self.mover == 'x' { 'o' } else { 'x' };
        if self.design.mechanic != Mechanic::PlaceAndTurn || !self.shapes_of(placer).is_empty() {
            return vec![(String::new(), self.clone())];
        }
        let half = self.design.rows / 2;
        let mut endings = Vec::new();
        for (name, top, left) in [
            ("nw", 0, 0),
            ("ne", 0, half),
            ("sw", half, 0),
            ("se", half, half),
        ] {
            let (mut clockwise, mut back) = (self.clone(), self.clone());
            for (row, column) in (0..half * half).map(|at| (at / half, at % half)) {
                let stone = self.grid[top + row][left + column];
                clockwise.grid[top + column][left + half - 1 - row] = stone;
                back.grid[top + half - 1 - column][left + row] = stone;
            }
            endings.extend([
                (format!("/{name}+"), clockwise),
                (format!("/{name}-"), back),
            ]);
        }
        endings
    }
}
