//! Five in a row on a large board, exact or not: Gomoku, and the designs like it.

mod attack;
mod board;
mod evaluator;
mod figure;
mod lines;
mod moves;
mod network;
mod prover;
mod root;
mod search;
mod solver;
mod table;
#[cfg(test)]
mod tests;
mod threats;
mod training;

pub use figure::Figure;
pub(crate) use solver::Five;
pub use solver::{Glance, choose, serves};
pub use training::{Losses, Trainer};
