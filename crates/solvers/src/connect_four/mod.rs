//! Perfect Connect Four, on any board. docs/connect-four.md explains the method.

mod bits;
mod board;
mod book;
mod choice;
mod defence_plan;
mod features;
mod follow_up;
mod four_boards;
mod grid;
mod history;
mod layout;
mod moves;
mod node;
mod order;
mod prover;
mod queue;
mod score;
mod search;
mod solver;
mod table;
#[cfg(test)]
mod tests;
mod threads;
mod traps;
mod tuning;

pub use book::{BookError, BookMaker};
pub(crate) use grid::{AnySize, Grid};
pub(crate) use solver::MEGABYTES_FOR_PLAY;
pub use solver::{Solver, answer};
pub use tuning::{tune, tune_any_size};
