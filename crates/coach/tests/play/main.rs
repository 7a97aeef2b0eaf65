//! The analysis and the levels, through the crate's interface.

mod analysis;
mod assess;
mod career;
mod coach;
mod designs;
mod learning;
mod lessons;
mod levels;
#[path = "../../../solvers/tests/turning/minimax.rs"]
mod minimax;
mod openings;
mod puzzles;
mod reasons;
mod reviews;
