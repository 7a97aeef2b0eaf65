//! A search that serves any variant from its data alone.

mod alpha_beta;
mod children;
mod choice;
mod estimate;
mod root;
mod rules;
mod table;
mod tactics;

pub(crate) use alpha_beta::Search;
pub(crate) use choice::Lookahead;
pub(crate) use root::glance;
pub(crate) use rules::{Rules, Sight};
pub(crate) use table::Table;
