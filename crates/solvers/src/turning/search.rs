//! The search: can the attacker force a win within so many moves?
//!
//! A node is a board with no quadrant turned, and stands for all 256 rotations of it. It branches
//! on placements alone, since a turn is a step between rotations. The attacker's aim is to win, and
//! the defender's is anything else.

use inarow_search::bitset::{lowest, members};

use super::board::{Board, QUADRANT_STATES};
use super::expansion::Expansion;
use super::network::Network;
use super::rotations::ProvedRotations;
use super::shapes::Shapes;
use super::symmetry::{CanonicalForm, QuadrantSymmetries};
use super::table::TranspositionTable;
use super::threats::{BothThreats, Threats};
use super::vector::Vector;
use super::worker::Worker;

/// With more stones than this, boards are seldom images of each other.
const MAX_STONES_TO_CANONICALISE: u32 = 12;

/// Which of the attacker's moves are tried. A win is proved under any, a failure only under `Every`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum AttackerMoves {
    Every,
    /// Those that threaten to win with the next.
    Threats,
    /// The few placements that look best.
    Promising,
}

/// A board as the side to move sees it, and how many more moves the attacker has to win in.
#[derive(Clone, Copy, Debug)]
pub(super) struct Node {
    pub board: Board,
    pub moves: u32,
}

/// The most moves that a win can count. A win that the loser turns into place counts one more.
#[inline(always)]
pub(super) fn longest_win(board: Board, attacking: bool) -> u32 {
    (board.empty_count() + 1 + u32::from(attacking)) / 2
}

#[inline(always)]
fn canonical_form(board: Board) -> Option<CanonicalForm> {
    match board.stone_count() <= MAX_STONES_TO_CANONICALISE {
        true => Some(CanonicalForm::new(board)),
        false => None,
    }
}

/// One thread's search.
pub(super) struct Search<'a> {
    pub shapes: &'a Shapes,
    pub network: Option<&'a Network>,
    pub table: &'a TranspositionTable,
    pub attacker_moves: AttackerMoves,
    pub worker: Worker<'a>,
}

impl Search<'_> {
    /// Settles at least the `wanted` rotations, unless the worker is stopped.
    pub fn root<V: Vector>(
        &mut self,
        node: Node,
        attacking: bool,
        wanted: V,
    ) -> ProvedRotations<V> {
        V::enter(
            #[inline(always)]
            || {
                let mut own = Threats::none();
                own.find(self.shapes, node.board);
                match attacking {
                    true => self.visit::<V, true>(node, &own, wanted),
                    false => self.visit::<V, false>(node, &own, wanted),
                }
            },
        )
    }

    /// As [`Self::root`], given the threats of the side to move.
    #[inline(always)]
    pub fn visit<V: Vector, const ATTACKING: bool>(
        &mut self,
        node: Node,
        own: &Threats<V>,
        wanted: V,
    ) -> ProvedRotations<V> {
        self.worker.count_nodes(1);
        if node.moves == 1 || node.board.empty_count() == 1 {
            V::enter(
                #[inline(always)]
                || self.last_move::<V, ATTACKING>(node.board, own),
            )
        } else {
            V::enter(
                #[inline(always)]
                || self.visit_with_table::<V, ATTACKING>(node, own, wanted),
            )
        }
    }

    /// Settles every rotation from the threats alone.
    #[inline(always)]
    fn last_move<V: Vector, const ATTACKING: bool>(
        &self,
        board: Board,
        own: &Threats<V>,
    ) -> ProvedRotations<V> {
        let mut other = Threats::none();
        other.find(self.shapes, board.swapped());
        let threats = BothThreats::new(board, own, &other);
        let (mut succeeds, mut open) = (V::none(), V::none());
        // Cells that bear on no threat are all alike, and no better than one that does.
        let relevant = (own.cells | other.cells) & board.empty();
        for cell in members(relevant | lowest(board.empty())) {
            let outcome = threats.place::<ATTACKING>(cell);
            (succeeds, open) = (succeeds | outcome.at_once, open | outcome.open);
        }
        if !ATTACKING {
            succeeds = succeeds | open.neighbours();
        }
        ProvedRotations {
            succeeds,
            fails: !succeeds,
        }
    }

    /// Expands a node as far as the table leaves it unknown.
    #[inline(always)]
    fn visit_with_table<V: Vector, const ATTACKING: bool>(
        &mut self,
        node: Node,
        own: &Threats<V>,
        wanted: V,
    ) -> ProvedRotations<V> {
        let canonical = canonical_form(node.board);
        let key = self.key(node, ATTACKING, canonical.as_ref());
        let known = self.look_up(key, canonical.as_ref());
        if (wanted & known.unknown()).is_empty() {
            return known;
        }

        let symmetries = if canonical.is_some() {
            QuadrantSymmetries::new(node.board)
        } else {
            QuadrantSymmetries::NONE
        };
        let nodes_before = self.worker.nodes();
        let known = Expansion::<V, ATTACKING>::new(node, wanted, known, symmetries).run(self, own);
        let stored = match &canonical {
            Some(canonical) => ProvedRotations {
                succeeds: canonical.apply(known.succeeds),
                fails: canonical.apply(known.fails),
            },
            None => known,
        };
        self.table
            .put(key, stored, self.worker.nodes() - nodes_before);
        known
    }

    /// What the table holds for a node, without search.
    #[inline(always)]
    pub fn recall<V: Vector>(&self, node: Node, attacking: bool) -> ProvedRotations<V> {
        let canonical = canonical_form(node.board);
        let key = self.key(node, attacking, canonical.as_ref());
        self.look_up(key, canonical.as_ref())
    }

    #[inline(always)]
    fn look_up<V: Vector>(
        &self,
        key: u64,
        canonical: Option<&CanonicalForm>,
    ) -> ProvedRotations<V> {
        match (self.table.get::<V>(key), canonical) {
            (Some(stored), Some(canonical)) => ProvedRotations {
                succeeds: canonical.undo(stored.succeeds),
                fails: canonical.undo(stored.fails),
            },
            (Some(stored), None) => stored,
            (None, _) => ProvedRotations::nothing(),
        }
    }

    #[inline(always)]
    fn key(&self, node: Node, attacking: bool, canonical: Option<&CanonicalForm>) -> u64 {
        let mut board = 0;
        for index in 0..4 {
            let quadrant_state = match canonical {
                Some(canonical) => canonical.quadrant_states >> (16 * index) & 0xffff,
                None => node.board.quadrant_state(index) as u64,
            };
            board = board * QUADRANT_STATES as u64 + quadrant_state;
        }
        // In 64 bits, 3^36 boards leave room for 122 questions about each.
        let plies = 2 * node.moves - u32::from(attacking);
        board * 120 + self.attacker_moves as u64 * 40 + u64::from(plies)
    }
}
