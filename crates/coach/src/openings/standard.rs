//! What an opening must be to count as balanced.

use std::fmt;

use inarow_engine::{Position, Variant};
use inarow_search::general::has_near_shapes;
use inarow_solvers::{five, search_nodes};

/// What the [`Generator`](super::Generator) asks of an opening, besides being even in play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standard {
    /// Counting both sides' moves. With `unsolved_nodes`, it is the most.
    pub length: usize,
    /// Neither side can force a win within this many of its own moves. `None` asks for a draw.
    pub horizon: Option<u8>,
    /// Whether games from it must also be long and seldom drawn. That is never asked of an opening
    /// that fills over a quarter of the board.
    pub is_decisive: bool,
    /// So many nodes do not settle it, and leave the mover several moves that hold.
    pub unsolved_nodes: Option<u64>,
}

impl Standard {
    /// The usual one for `variant`.
    pub fn of(variant: Variant) -> Self {
        let (length, horizon) = match variant.restates().unwrap_or(variant) {
            // Good players draw every game of it.
            Variant::TIC_TAC_TOE => return Self::draws(variant),
            Variant::THREE_IN_A_ROW => (4, None),
            Variant::CONNECT_FOUR => (6, None),
            // Its draws can be proved only once the board is nearly half full.
            Variant::PENTAGO => (4, Some(6)),
            // With more stones, one side nearly always has a short win.
            Variant::PENTAGOLE => (3, Some(5)),
            // After four stones, the side to move nearly always stands far better.
            _ if five::serves(variant) => (5, Some(4)),
            // Five moves are whole turns of two.
            _ => (
                3 + variant.moves_per_turn(),
                Some(provable_horizon(variant)),
            ),
        };
        Self {
            length,
            horizon,
            is_decisive: true,
            unsolved_nodes: None,
        }
    }

    /// Openings that the solver cannot settle in about `seconds`, counted in nodes.
    pub fn deep(variant: Variant, seconds: u16) -> Self {
        const LONGEST: usize = 8;
        const USUAL_SEARCHES_IN_TEN_SECONDS: u64 = 175;
        let usual = Self::of(variant);
        let nodes_a_second = USUAL_SEARCHES_IN_TEN_SECONDS * search_nodes(variant) / 10;
        Self {
            length: LONGEST,
            horizon: usual.horizon.or(Some(provable_horizon(variant))),
            is_decisive: true,
            unsolved_nodes: Some(u64::from(seconds) * nodes_a_second),
        }
    }

    /// Proved draws, however short or drawish the games from them are.
    pub fn draws(variant: Variant) -> Self {
        let length = match variant.restates().unwrap_or(variant) {
            Variant::TIC_TAC_TOE => 2,
            // No shorter draw can be proved quickly.
            Variant::PENTAGOLE => 10,
            _ => Self::of(variant).length,
        };
        Self {
            length,
            horizon: None,
            is_decisive: false,
            unsolved_nodes: None,
        }
    }
}

/// The longest win, up to four moves, that a search of every move rules out in a second or so.
fn provable_horizon(variant: Variant) -> u8 {
    const LONGEST: u8 = 4;
    const MOST_LINES: f64 = 3e5;
    if variant.is_small() && variant.moves_per_turn() == 1 {
        return LONGEST;
    }
    let moves = Position::new(variant).legal_move_count() as f64;
    // One reply refutes each try. The last move needs no search, nor the last two if nothing turns.
    let unsearched = if has_near_shapes(variant) { 2 } else { 1 };
    let lines =
        |turns: u8| moves.powi(i32::from(turns) * variant.moves_per_turn() as i32 - unsearched);
    (1..=LONGEST)
        .rfind(|&turns| lines(turns) <= MOST_LINES)
        .unwrap_or(1)
}

impl fmt::Display for Standard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.horizon {
            None => f.write_str("each is a proved draw"),
            Some(moves) => write!(f, "neither side can force a win within {moves} moves"),
        }?;
        match self.unsolved_nodes {
            None => Ok(()),
            Some(nodes) => write!(f, ", and {nodes} nodes prove no result"),
        }
    }
}
