//! What players call the threat that a move makes.

use inarow_engine::{Cell, Position};

use super::board::Board;
use super::lines::Class;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Figure {
    Five,
    /// A four with two ends, on one line.
    OpenFour,
    DoubleFour,
    FourThree,
    DoubleThree,
    Four,
    OpenThree,
}

impl Figure {
    /// What the side to move makes with a stone on the empty `cell`, in a game that the engine serves.
    pub fn of(position: &Position, cell: Cell) -> Option<Self> {
        let board = Board::new(position);
        let lines = board.codes(board.point(cell));
        let mut classes = lines.map(|codes| board.lines.classes[usize::from(codes[board.to_move])]);
        classes.sort_unstable();
        match classes {
            [.., Class::Five] => Some(Self::Five),
            [.., Class::OpenFour] => Some(Self::OpenFour),
            [.., Class::Four, Class::Four] => Some(Self::DoubleFour),
            [.., Class::OpenThree, Class::Four] => Some(Self::FourThree),
            [.., Class::Four] => Some(Self::Four),
            [.., Class::OpenThree, Class::OpenThree] => Some(Self::DoubleThree),
            [.., Class::OpenThree] => Some(Self::OpenThree),
            _ => None,
        }
    }
}
