//! A search that serves any variant from its data alone.

mod alpha_beta;
mod avoid;
mod children;
mod choice;
mod estimate;
mod root;
mod rules;
mod table;
mod tactics;

pub(crate) use alpha_beta::Search;
pub(crate) use choice::Lookahead;
pub(crate) use estimate::weight;
pub(crate) use root::one_ply_candidates;
pub(crate) use rules::{Board, Perception, Rules, is_upright};
pub(crate) use table::{Entry, TranspositionTable};
