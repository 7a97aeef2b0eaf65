//! What helps a person to play better: hints, threats and reviews.

mod hint;
mod review;
mod threats;

pub use hint::{Hint, Why};
pub use review::{Judgement, Review, Verdict};
pub use threats::{Threat, threats};
