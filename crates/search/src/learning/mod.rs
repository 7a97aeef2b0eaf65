//! An evaluation that any design can learn by self-play. It guides searches, and proves nothing.

mod file;
mod fit;
mod graph;
mod guide;
mod judge;
mod layout;
mod learner;
mod library;
mod network;
mod self_play;
mod start;

pub use file::NetworkError;
pub use judge::{Judge, Tolerance, learnt_move};
pub use learner::Learner;
pub use library::{file_name, guiding, is_shipped, learnt, offer, set_source};
pub use network::Network;
