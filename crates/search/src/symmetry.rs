//! The reflections and rotations of the board that leave a game's rules unchanged.

use std::collections::HashSet;

use inarow_engine::{Cell, Cells, Mechanic, Move, Position, Side, Start, Turn, Variant};

/// Reflections, applied in the order of the fields.
#[derive(Clone, Copy)]
struct Symmetry {
    variant: Variant,
    flips_columns: bool,
    flips_rows: bool,
    transposes: bool,
}

impl Symmetry {
    /// Those that keep the board, its neutral stones and the way stones fall. Shapes count in every
    /// image anyway. The identity is first.
    fn all(variant: Variant) -> Vec<Self> {
        let count = match variant.mechanic() {
            Mechanic::Drop => 2,
            _ => 8,
        };
        (0..count)
            .map(|bits| Self {
                variant,
                flips_columns: bits & 1 != 0,
                flips_rows: bits & 2 != 0,
                transposes: bits & 4 != 0,
            })
            .filter(|symmetry| {
                symmetry.cells(variant.cells()) == variant.cells()
                    && symmetry.cells(variant.neutral()) == variant.neutral()
            })
            .collect()
    }

    /// `None` if the image is off the board.
    fn cell(self, cell: Cell) -> Option<Cell> {
        let (mut row, mut column) = self.variant.coordinates(cell);
        if self.flips_columns {
            column = self.variant.columns() - 1 - column;
        }
        if self.flips_rows {
            row = self.variant.rows() - 1 - row;
        }
        if self.transposes {
            (row, column) = (column, row);
        }
        self.variant.cell(row, column)
    }

    fn cells(self, cells: Cells) -> Cells {
        cells.iter().filter_map(|cell| self.cell(cell)).collect()
    }

    fn turn(self, turn: Turn) -> Option<Turn> {
        let cell = self
            .cells(self.variant.quadrant_cells(turn.quadrant))
            .iter()
            .next()?;
        let image = Turn::new(self.variant.quadrant_of(cell), turn.direction);
        let is_mirrored = self.flips_columns ^ self.flips_rows ^ self.transposes;
        Some(if is_mirrored { image.reversed() } else { image })
    }

    fn stones(self, position: &Position) -> [Cells; 3] {
        let [x, o] = Side::BOTH.map(|side| position.stones(side));
        [x, o, position.neutral()].map(|stones| self.cells(stones))
    }

    fn start(self, start: &Start) -> Option<Start> {
        let [x, o, neutral] = self.stones(&start.initial());
        let to_move = Some(start.initial().to_move());
        let initial = Position::from_all_stones(self.variant, [x, o], neutral, to_move);
        let mut image = Start::new(initial.ok()?);
        for mv in start.moves() {
            let turn = mv.turn().and_then(|turn| self.turn(turn));
            image.push(Move::new(self.cell(mv.cell())?, turn)).ok()?;
        }
        Some(image)
    }
}

/// Grows with the distance from the centre. A stone far out joins the fewest shapes.
pub fn remoteness(variant: Variant, cell: Cell) -> usize {
    let (row, column) = variant.coordinates(cell);
    (2 * row + 1).abs_diff(variant.rows()) + (2 * column + 1).abs_diff(variant.columns())
}

/// For each symmetry of `variant` but the identity, the index of each cell's image.
pub fn cell_images(variant: Variant) -> Vec<Vec<usize>> {
    let images = |symmetry: &Symmetry| {
        let images = variant
            .cells()
            .iter()
            .filter_map(|cell| symmetry.cell(cell));
        images.map(Cell::index).collect()
    };
    Symmetry::all(variant)[1..].iter().map(images).collect()
}

/// Each of `starts` under every symmetry of `variant`, move for move, beginning with itself.
pub fn symmetric_images(variant: Variant, starts: &[Start]) -> Vec<Vec<Start>> {
    let symmetries = Symmetry::all(variant);
    let images = |start| {
        let images = symmetries.iter().map(|symmetry| symmetry.start(start));
        images.flatten().collect()
    };
    starts.iter().map(images).collect()
}

/// A set of one game's positions, in which symmetric images count as the same.
pub struct PositionSet {
    symmetries: Vec<Symmetry>,
    least_images: HashSet<[Cells; 3]>,
}

impl PositionSet {
    pub fn new(variant: Variant) -> Self {
        Self {
            symmetries: Symmetry::all(variant),
            least_images: HashSet::new(),
        }
    }

    /// Says whether `position` is new.
    pub fn insert(&mut self, position: &Position) -> bool {
        self.least_images.insert(self.least_image(position))
    }

    pub fn contains(&self, position: &Position) -> bool {
        self.least_images.contains(&self.least_image(position))
    }

    fn least_image(&self, position: &Position) -> [Cells; 3] {
        let images = self.symmetries.iter().map(|each| each.stones(position));
        images.min().unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_images_of_a_game_are_legal_games_with_the_same_result() {
        for (variant, count) in Variant::all().zip([8, 4, 2, 8, 8, 8]) {
            for seed in 0..20 {
                let mut game = Start::new(Position::new(variant));
                let mut rng = fastrand::Rng::with_seed(seed);
                while let Some(mv) = rng.choice(Vec::from_iter(game.position().legal_moves())) {
                    game.push(mv).unwrap();
                }
                let end = game.position();
                let images = symmetric_images(variant, std::slice::from_ref(&game)).remove(0);
                assert_eq!((images.len(), &images[0]), (count, &game));
                for (image, symmetry) in images.iter().zip(Symmetry::all(variant)) {
                    let stones = Side::BOTH.map(|side| image.position().stones(side));
                    assert_eq!(stones, symmetry.stones(&end)[..2], "{game}");
                    assert_eq!(image.position().status(), end.status(), "{game}");
                }
            }
        }
    }

    #[test]
    fn a_reflection_reverses_the_turn() {
        let start = Start::parse(Variant::PENTAGOLE, "b6/nw+").unwrap();
        let images = symmetric_images(Variant::PENTAGOLE, &[start]).remove(0);
        let images: Vec<String> = images.iter().map(Start::to_string).collect();
        assert_eq!(images[..4], ["b6/nw+", "e6/ne-", "b1/sw-", "e1/se+"]);
    }
}
