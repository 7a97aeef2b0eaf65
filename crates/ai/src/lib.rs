//! Search, solvers, books and levels. Internal to inarow.

mod analyser;
mod analysis;
mod bitset;
mod budget;
mod coach;
pub mod connect_four;
#[cfg(target_arch = "x86_64")]
mod cpu;
mod levels;
mod limits;
mod memory;
mod openings;
mod puzzles;
mod samples;
mod search;
mod solvers;
pub mod turning;
mod value;

pub use analyser::Analyser;
pub use analysis::Analysis;
pub use budget::{Budget, Stop};
pub use coach::{Hint, Judgement, Review, Threat, Verdict, Why, threats};
pub use levels::{Computer, Level};
pub use limits::Limits;
pub use openings::{Standard, balanced_openings, generate_openings};
pub use puzzles::{Answer, Attempt, Grade, Puzzle, generate_puzzles, puzzles};
pub use value::{Distance, Value};
