//! What the coach finds in a finished game, in the form that is stored. Nothing here does I/O.

mod evidence;
mod review;

pub(crate) use evidence::{Evidence, HardMove};
pub use evidence::{Examiner, MoveFacts};
pub(crate) use review::GameReview;
