//! What every search needs, and the searches that serve any game. Internal to inarow.

mod analysis;
pub mod bitset;
mod budget;
mod cost;
mod dropping;
pub mod general;
pub mod learning;
mod limits;
pub mod memory;
mod solver;
mod symmetry;
pub mod threads;
pub mod training;
mod tree;
mod value;
pub mod vector;

pub use analysis::{Analysis, RunningAnalysis, distinct_moves};
pub use budget::{Budget, Stop};
pub use cost::{is_plain, node_cost, usual_nodes};
pub use limits::Limits;
pub use solver::{Solver, longest_win, value_by_deepening};
pub use symmetry::{PositionSet, cell_images, remoteness, symmetric_images};
pub use value::{Distance, Value, turns_used};
