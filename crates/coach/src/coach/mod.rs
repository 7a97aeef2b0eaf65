//! What helps a person to play better: hints, threats, reviews and the reasons for them.

mod explain;
mod hint;
mod message;
mod plan;
mod reason;
mod review;
mod summary;
mod threats;
mod verdict;

pub use explain::Comment;
pub(crate) use explain::why_loses_at_once;
pub use hint::{Hint, Why, help_area};
pub use message::{Blank, Message, distance_blanks, shape_blanks};
pub use plan::Plan;
pub(crate) use plan::WinningLine;
pub use reason::{Explanation, Reason};
pub use review::{Review, fits_result, turning_point};
pub use summary::Difficulty;
pub use threats::{Threat, losing_cells, threats, wins_in_one};
pub use verdict::{Judgement, Verdict};

/// A search that must settle a doubt gets this many times the usual nodes. It ends at its first
/// proof, so it seldom uses them.
pub(crate) const DOUBT_FACTOR: u64 = 10;
