//! A search that serves any variant from its data alone. Its plies are turns, of one move or two.

mod alpha_beta;
mod avoid;
mod board;
mod children;
mod choice;
mod estimate;
mod forcing;
mod places;
mod proving;
mod root;
mod rules;
mod solver;
mod table;
mod tactics;
mod two_moves;
mod wide_analysis;

use alpha_beta::Search;
pub use board::Board;
pub(crate) use children::{Certain, TurnedBoard};
pub use choice::{Lookahead, choose};
pub use estimate::weight;
pub(crate) use forcing::Forcing;
pub use places::{Places, for_open_places};
pub(crate) use root::Candidate;
pub use root::one_ply_candidates;
pub use rules::{Perception, Rules};
pub use solver::{GenericSolver, solver, solver_within};
pub use table::{Entry, TranspositionTable};
pub use two_moves::has_near_shapes;
