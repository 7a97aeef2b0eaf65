//! Rules, notation and records for six in-a-row games, and for any that a [`Design`] describes.
//!
//! A [`Variant`] describes a game as data, a [`Position`] is a board with its side to move, and a
//! [`Game`] adds the history, seats, clocks and outcome. Nothing here does I/O or reads a clock.
//!
//! ```
//! use inarow_engine::{Side, Start, Status, Variant};
//!
//! let position = Start::parse(Variant::TIC_TAC_TOE, "1 4 5 6")?.position();
//! let end = position.play(position.parse_move("9")?)?;
//! assert_eq!(end.to_string(), "x../oxo/..x");
//! assert_eq!(end.status(), Status::Won(Side::X));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
#![forbid(unsafe_code)]
#![warn(missing_docs)]

mod bitboard;
mod cells;
mod clock;
mod design;
mod error;
mod five_in_a_row;
mod game;
mod moves;
mod notation;
mod outcome;
mod pattern;
mod position;
mod quadrants;
mod record;
mod registry;
mod rules;
mod set_up;
mod shapes;
mod side;
mod start;
mod step;
mod turn;
mod variant;
mod winnable;

pub use bitboard::Bitboard;
pub use cells::{Cell, CellIter, Cells};
pub use clock::TimeControl;
pub use design::{Design, DesignError, Shape};
pub use error::{MoveError, ParseError, PositionError, StartError};
pub use game::{Action, Game, Swap};
pub use moves::Move;
pub use outcome::{Outcome, Reason, Status};
pub use pattern::Pattern;
pub use position::Position;
pub use record::{
    Annotation, Glyph, MarkColour, MoveNumber, MoveTree, NodeId, Record, RecordError, RecordFormat,
    Records, Visit,
};
pub use shapes::{Progress, ShapeKind, ShapeSet};
pub use side::{Seat, Side};
pub use start::Start;
pub use step::Step;
pub use turn::{Direction, Quadrant, Turn};
pub use variant::{Goal, Mechanic, Variant};
