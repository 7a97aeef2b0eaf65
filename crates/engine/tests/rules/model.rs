//! The rules once more, cell by cell, sharing no code with the bitboards.

type Spot = (i32, i32);

const COMPASS: [Spot; 8] = [
    (0, 1),
    (1, 1),
    (1, 0),
    (1, -1),
    (0, -1),
    (-1, -1),
    (-1, 0),
    (-1, 1),
];

#[derive(Clone)]
pub struct Model {
    game: &'static str,
    grid: Vec<Vec<char>>,
    mover: char,
}

impl Model {
    pub fn new(game: &'static str) -> Model {
        let (rows, columns) = match game {
            "tic-tac-toe" => (3, 3),
            "three-in-a-row" | "connect-four" => (6, 7),
            _ => (6, 6),
        };
        Model {
            game,
            grid: vec![vec!['.'; columns]; rows],
            mover: 'x',
        }
    }

    pub fn rows(&self) -> String {
        let rows: Vec<String> = self.grid.iter().map(String::from_iter).collect();
        rows.join("/")
    }

    fn at(&self, (row, column): Spot) -> Option<char> {
        self.grid
            .get(usize::try_from(row).ok()?)?
            .get(usize::try_from(column).ok()?)
            .copied()
    }

    fn spots(&self) -> impl Iterator<Item = Spot> + use<> {
        let (rows, columns) = (self.grid.len() as i32, self.grid[0].len() as i32);
        (0..rows).flat_map(move |row| (0..columns).map(move |column| (row, column)))
    }

    fn has_shape(&self, stone: char) -> bool {
        let length = match self.game {
            "tic-tac-toe" | "three-in-a-row" => 3,
            "pentago" => 5,
            _ => 4,
        };
        self.spots()
            .filter(|&spot| self.at(spot) == Some(stone))
            .any(|(row, column)| {
                (0..8).any(|way| {
                    let holds = |(down, right): Spot, steps: i32| {
                        self.at((row + down * steps, column + right * steps)) == Some(stone)
                    };
                    let foot =
                        || holds(COMPASS[(way + 2) % 8], 1) || holds(COMPASS[(way + 6) % 8], 1);
                    (1..length).all(|steps| holds(COMPASS[way], steps))
                        && (self.game != "pentagole" || foot())
                })
            })
    }

    pub fn result(&self) -> &'static str {
        match (self.has_shape('x'), self.has_shape('o')) {
            (true, true) => "draw",
            (true, false) => "x",
            (false, true) => "o",
            _ if self.rows().contains('.') => "none",
            _ => "draw",
        }
    }

    /// Each legal move's text, and where it leads.
    pub fn children(&self) -> Vec<(String, Model)> {
        let mut children = Vec::new();
        if self.result() != "none" {
            return children;
        }
        for (number, (row, column)) in self.spots().enumerate() {
            let floats = self.game == "connect-four" && self.at((row + 1, column)) == Some('.');
            if self.at((row, column)) != Some('.') || floats {
                continue;
            }
            let mut placed = self.clone();
            placed.grid[row as usize][column as usize] = self.mover;
            placed.mover = if self.mover == 'x' { 'o' } else { 'x' };
            let name = format!("{}{}", char::from(b'a' + column as u8), 6 - row);
            match self.game {
                "connect-four" => children.push(((column + 1).to_string(), placed)),
                "tic-tac-toe" | "three-in-a-row" => {
                    children.push(((number + 1).to_string(), placed))
                }
                _ if placed.has_shape(self.mover) => children.push((name, placed)),
                _ => {
                    for (quadrant, top, left) in
                        [("nw", 0, 0), ("ne", 0, 3), ("sw", 3, 0), ("se", 3, 3)]
                    {
                        let once = placed.turned_clockwise(top, left);
                        let thrice = once.turned_clockwise(top, left).turned_clockwise(top, left);
                        children.push((format!("{name}/{quadrant}+"), once));
                        children.push((format!("{name}/{quadrant}-"), thrice));
                    }
                }
            }
        }
        children
    }

    fn turned_clockwise(&self, top: usize, left: usize) -> Model {
        let mut turned = self.clone();
        for row in 0..3 {
            for column in 0..3 {
                turned.grid[top + column][left + 2 - row] = self.grid[top + row][left + column];
            }
        }
        turned
    }
}
