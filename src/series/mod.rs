//! A run of games between two players: who they are, what they have agreed, and the score.

mod as_set_up;
mod pad_seats;
mod pair;
mod participant;
mod purpose;
mod saved;
mod score;
mod terms;

pub use as_set_up::handicap_clocks;
pub use pad_seats::{PadSeats, plugin};
pub use pair::game_of_pair;
pub use participant::Participant;
pub use purpose::Purpose;
pub use saved::{GameKind, can_go_on, game_id, was_helped};
pub use score::{GameFinished, Series};
pub use terms::{Length, MatchResult, Terms, half_points};
