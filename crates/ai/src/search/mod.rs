//! A search that serves any variant from its data alone. Its plies are turns, of one move or two.

mod alpha_beta;
mod avoid;
mod board;
mod children;
mod choice;
mod estimate;
mod places;
mod proving;
mod root;
mod rules;
mod table;
mod tactics;
mod two_moves;

pub(crate) use alpha_beta::Search;
pub(crate) use board::{Board, with_words};
pub(crate) use choice::Lookahead;
pub(crate) use estimate::weight;
pub(crate) use places::{Places, for_open_places};
pub(crate) use root::one_ply_candidates;
pub(crate) use rules::{Perception, Rules};
pub(crate) use table::{Entry, TranspositionTable};
pub(crate) use two_moves::has_near_shapes;
