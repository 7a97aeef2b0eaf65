//! The ways of making a move. Each is a plugin, and a component that turns its systems on for a board.

mod digits;
mod dropping;
mod leaping;
mod placing;
mod rolling;
mod turning;
mod turning_marks;

pub use digits::DigitMoves;
pub use dropping::Dropping;
pub use placing::Placing;
pub use turning::Turning;
