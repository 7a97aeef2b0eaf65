//! Search, solvers, books and levels. Internal to inarow.

mod analyser;
mod analysis;
mod levels;
mod limits;
#[allow(dead_code)]
mod memory;
mod search;
mod value;

pub use analyser::Analyser;
pub use analysis::Analysis;
pub use levels::{Computer, Level};
pub use limits::{Budget, Limits, Stop};
pub use value::{Distance, Value};
