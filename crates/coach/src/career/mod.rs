//! Rivals, ratings, and starts that make a game fair.

mod challenges;
mod ladder;
mod measured;
mod rival;
mod starts;

pub use challenges::{Challenge, ChallengeKind, twist_id};
pub use ladder::{Goal, Rung, ladder};
pub use measured::{adaptive_rating, level_rating, rating_range};
pub use rival::Rival;
pub use starts::{StarterWin, handicap_starts, pair_start, starter_wins};
