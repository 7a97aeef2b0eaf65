//! Search, solvers, books and levels. Internal to inarow.

mod limits;
#[allow(dead_code)]
mod memory;
mod value;

pub use limits::{Budget, Limits, Stop};
pub use value::{Distance, Value};
