//! Level 8's search where stones drop and no proof is in reach.
//!
//! Such games turn on who runs out of safe moves as the board fills. A static score cannot see
//! that, but careful playouts can.

mod playout;
mod rules;
mod tree;

pub(crate) use tree::best_move;
