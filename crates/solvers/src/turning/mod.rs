//! The solver for Pentago, Pentagole, and other shapes to make on their board.

mod advice;
mod analysis;
mod blockade;
mod board;
mod book;
mod candidate;
mod choice;
mod estimate;
mod expansion;
mod maker_breaker;
mod network;
mod openings;
mod prover;
mod quiet;
mod reachable;
mod root;
mod rotations;
mod search;
mod shapes;
mod solver;
mod strategy;
mod symmetry;
mod table;
mod threats;
mod training;
mod tree;
mod vector;
mod worker;

pub use openings::Opening;
pub use quiet::quiet_positions;
pub use solver::Solver;
pub use strategy::Strategy;
pub use training::Trainer;
