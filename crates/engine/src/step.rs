use crate::{Cell, Move, Position, Side};

/// A move that was played, with the positions on both sides of it: all that a view needs to show
/// it forward or back without knowing a rule.
///
/// ```
/// # use inarow_engine::{Game, Start, Variant};
/// let game = Game::from_start(&Start::parse(Variant::PENTAGO, "a6/nw+")?);
/// let step = &game.steps()[0];
/// assert_eq!(Variant::PENTAGO.write_cell(step.resting_cell()), "c6");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Step {
    /// The position before the move.
    pub before: Position,
    /// The move.
    pub mv: Move,
    /// The position after it.
    pub after: Position,
}

impl Step {
    /// The side that moved.
    pub fn mover(&self) -> Side {
        self.before.to_move()
    }

    /// Whether it is the last move of its turn. A game may end before that.
    pub fn ends_turn(&self) -> bool {
        self.after.to_move() != self.mover()
    }

    /// Where the new stone lies once the turn, if any, has carried it.
    pub fn resting_cell(&self) -> Cell {
        self.before.variant().resting_cell(self.mv)
    }
}
