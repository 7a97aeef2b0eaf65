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

use inarow_engine::Variant;

use crate::solvers::node_cost;
use crate::turning;

pub use explain::Comment;
pub(crate) use explain::why_loses_at_once;
pub use hint::{Hint, Why, help_area};
pub use message::{Blank, Message, distance_blanks, shape_blanks};
pub use plan::Plan;
pub(crate) use plan::WinningLine;
pub use reason::{Explanation, Reason};
pub use review::{Review, turning_point};
pub use summary::Difficulty;
pub use threats::{Threat, losing_cells, threats, wins_in_one};
pub use verdict::{Judgement, Verdict};

/// A search that must settle a doubt gets this many times the usual nodes. It ends at its first
/// proof, so it seldom uses them.
pub(crate) const DOUBT_FACTOR: u64 = 10;

/// The nodes of one search that takes about a tenth of a second. Connect Four's are far cheaper.
pub fn search_nodes(variant: Variant) -> u64 {
    match variant.restates() {
        Some(Variant::CONNECT_FOUR) => 2_000_000,
        _ if turning::Solver::serves(variant) => 200_000,
        _ => 200_000 / node_cost(variant),
    }
}
