//! A run of games between two players: who they are, what they have agreed, and the score.

mod as_set_up;
mod pad_seats;
mod participant;
mod saved;
mod score;
mod terms;

pub use as_set_up::offers_fair_openings;
pub use pad_seats::{PadSeats, plugin};
pub use participant::Participant;
pub use saved::{GameKind, can_go_on, was_helped};
pub use score::{GameFinished, Series};
pub use terms::{Length, MatchResult, Terms, half_points};
