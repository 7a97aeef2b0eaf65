//! Whether a side could still win, if the other played as badly as it could.

use std::collections::HashSet;

use crate::{Cells, Direction, Goal, Mechanic, Position, Quadrant, Side, Turn};

/// The search gives up after so many positions, which takes a few milliseconds.
const MOST_POSITIONS: usize = 30_000;

impl Position {
    /// Whether any series of legal moves ends with a win for `side`.
    ///
    /// `false` is proved. Where a bounded search settles nothing, the answer is `true`.
    ///
    /// ```
    /// # use inarow_engine::{Position, Side, Variant};
    /// let position = Position::parse(Variant::TIC_TAC_TOE, "xox/xo./o..")?;
    /// // Whichever way x begins the right column, o must block it or win.
    /// assert_eq!(Side::BOTH.map(|side| position.can_win(side)), [false, true]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn can_win(&self, side: Side) -> bool {
        let maker = match self.variant().goal() {
            Goal::Make => side,
            Goal::Avoid => side.other(),
        };
        let mut search = Search {
            side,
            maker,
            shapes: open_shapes(self, maker),
            seen: HashSet::new(),
        };
        search.may_win(self)
    }
}

struct Search {
    side: Side,
    /// Whose shape would win for `side`.
    maker: Side,
    /// Those that were open at the start, on the board as it lay then.
    shapes: Vec<Cells>,
    seen: HashSet<Position>,
}

impl Search {
    fn may_win(&mut self, position: &Position) -> bool {
        if position.status().is_over() {
            return position.status().winner() == Some(self.side);
        }
        if self.seen.len() >= MOST_POSITIONS {
            return true;
        }
        let turns = position.variant().mechanic() == Mechanic::PlaceAndTurn;
        let is_open = |&shape: &Cells| turns || is_open(shape, position, self.maker);
        self.seen.insert(*position)
            && self.shapes.iter().any(is_open)
            && (position.legal_moves()).any(|mv| self.may_win(&position.after(mv)))
    }
}

/// Whether the other side is out of `shape`, and `maker` has the moves left to fill it.
fn is_open(shape: Cells, position: &Position, maker: Side) -> bool {
    let moves = (position.empty_cells().len() + usize::from(position.to_move() == maker)) / 2;
    (shape & position.stones(maker.other())).is_empty()
        && (shape - position.stones(maker)).len() <= moves
}

/// Where quadrants turn, these are the cells that some turns would bring into a shape.
fn open_shapes(position: &Position, maker: Side) -> Vec<Cells> {
    let variant = position.variant();
    let images = |&shape: &Cells| {
        let mut images = vec![shape];
        if variant.mechanic() == Mechanic::PlaceAndTurn {
            for quadrant in Quadrant::ALL {
                let turn = Turn::new(quadrant, Direction::Clockwise);
                let turned = |&cells: &Cells| Some(variant.turned(cells, turn));
                let all = |first| std::iter::successors(Some(first), turned).take(4);
                images = images.into_iter().flat_map(all).collect();
                images.dedup();
            }
        }
        images
    };
    let all = variant.shapes().iter().flat_map(images);
    all.filter(|&shape| is_open(shape, position, maker))
        .collect()
}
