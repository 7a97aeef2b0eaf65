//! A design's rules once more, cell by cell, sharing no code with the bitboards.

use inarow_engine::{Design, Goal, Mechanic};

#[derive(Clone)]
pub struct Model<'a> {
    design: &'a Design,
    grid: Vec<Vec<char>>,
    /// How many stones have been placed.
    placed: usize,
}

impl Model<'_> {
    pub fn new(design: &Design) -> Model<'_> {
        let mut grid = vec![vec!['.'; design.columns]; design.rows];
        for &(row, column) in &design.neutral {
            grid[usize::from(row)][usize::from(column)] = '#';
        }
        Model {
            design,
            grid,
            placed: 0,
        }
    }

    /// Who makes the move with this number, from 0.
    fn owner(&self, number: usize) -> char {
        ["xoxo", "xoox"][self.design.stones - 1].as_bytes()[number % 4].into()
    }

    pub fn mover(&self) -> char {
        self.owner(self.placed)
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
                        // An exact line is drawn to the right.
                        let mut ends = [-1, shape.stones.len() as i32].into_iter();
                        let is_too_long = shape.exact
                            && ends.any(|c| {
                                self.at(row + c * right.0, column + c * right.1) == Some(stone)
                            });
                        if !is_too_long && cells.clone().all(|(r, c)| self.at(r, c) == Some(stone))
                        {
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
            placed.grid[row as usize][column as usize] = self.mover();
            placed.placed += 1;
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
        let placer = self.owner(self.placed - 1);
        if self.design.mechanic != Mechanic::PlaceAndTurn || !self.shapes_of(placer).is_empty() {
            return vec![(String::new(), self.clone())];
        }
        let (tiles, side) = (self.design.tiles, self.design.rows / self.design.tiles);
        let names = ["nw ne sw se", "nw n ne w c e sw s se"][tiles - 2].split(' ');
        let mut endings = Vec::new();
        for (index, name) in names.enumerate() {
            let (top, left) = (index / tiles * side, index % tiles * side);
            let (mut clockwise, mut back) = (self.clone(), self.clone());
            for (row, column) in (0..side * side).map(|at| (at / side, at % side)) {
                let stone = self.grid[top + row][left + column];
                clockwise.grid[top + column][left + side - 1 - row] = stone;
                back.grid[top + side - 1 - column][left + row] = stone;
            }
            endings.extend([
                (format!("/{name}+"), clockwise),
                (format!("/{name}-"), back),
            ]);
        }
        endings
    }
}
