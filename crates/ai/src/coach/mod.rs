//! What helps a person to play better: hints, threats and reviews.

mod hint;
mod review;
mod threats;
mod verdict;

pub use hint::{Hint, Why};
pub use review::{Judgement, Review};
pub use threats::{Threat, threats};
pub use verdict::Verdict;
