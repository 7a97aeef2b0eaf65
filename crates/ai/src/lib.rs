//! Search, solvers, books and levels. Internal to inarow.

mod analyser;
mod analysis;
mod bitset;
mod budget;
mod coach;
pub mod connect_four;
mod cpu;
mod embedded;
mod levels;
mod limits;
mod memory;
mod openings;
mod puzzles;
mod search;
mod self_play;
mod solvers;
mod symmetry;
pub mod turning;
mod value;

pub use analyser::Analyser;
pub use analysis::Analysis;
pub use budget::{Budget, Stop};
pub use coach::{Hint, Judgement, Review, Threat, Verdict, Why, threats};
pub use cpu::has_avx2;
pub use levels::{Computer, Level};
pub use limits::Limits;
pub use openings::{Generator, Rejection, Standard, balanced_opening_images, balanced_openings};
pub use puzzles::{Answer, Attempt, Grade, Puzzle, generate_puzzles, puzzles};
pub use value::{Distance, Value};
