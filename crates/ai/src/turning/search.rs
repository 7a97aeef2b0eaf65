//! The search: can the attacker force a win within so many moves?
//!
//! A node is a board with no quadrant turned, and stands for all 256 rotations of it. It branches
//! on placements alone, since a turn is a step between rotations. The attacker's aim is to win, and
//! the defender's is anything else.

use super::board::{Board, FILLINGS};
use super::expansion::Expansion;
use super::rotations::Known;
use super::shapes::Shapes;
use super::symmetry::{Fold, Repeats};
use super::table::Table;
use super::team::Worker;
use super::threats::{Tension, Threats};
use super::vector::Vector;
use crate::bitset::{lowest, members};

/// With more stones than this, boards are seldom images of each other.
const MOST_STONES_TO_FOLD: u32 = 12;

/// Which of the attacker's moves are tried. A win is proved under any, a failure only under `Every`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Attacks {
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

/// The most moves that a win can count. One that the last turn hands over counts an extra move.
#[inline(always)]
pub(super) fn longest_win(board: Board, attacking: bool) -> u32 {
    (board.empty_count() + 1 + u32::from(attacking)) / 2
}

/// One thread's search.
pub(super) struct Search<'a> {
    pub shapes: &'a Shapes,
    pub table: &'a Table,
    pub attacks: Attacks,
    pub worker: Worker<'a>,
}

impl Search<'_> {
    /// Settles at least the `wanted` rotations, unless the worker is stopped.
    pub fn root<V: Vector>(&mut self, node: Node, attacking: bool, wanted: V) -> Known<V> {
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
    ) -> Known<V> {
        self.worker.count_nodes(1);
        if node.moves == 1 || node.board.empty_count() == 1 {
            V::enter(
                #[inline(always)]
                || self.last_move::<V, ATTACKING>(node.board, own),
            )
        } else {
            V::enter(
                #[inline(always)]
                || self.remembered::<V, ATTACKING>(node, own, wanted),
            )
        }
    }

    /// Settles every rotation from the threats alone.
    #[inline(always)]
    fn last_move<V: Vector, const ATTACKING: bool>(
        &self,
        board: Board,
        own: &Threats<V>,
    ) -> Known<V> {
        let mut other = Threats::none();
        other.find(self.shapes, board.swapped());
        let tension = Tension::new(board, own, &other);
        let (mut succeeds, mut open) = (V::none(), V::none());
        // Cells that bear on no threat are all alike, and no better than one that does.
        let telling = (own.cells | other.cells) & board.empty();
        for cell in members(telling | lowest(board.empty())) {
            let prospect = tension.place::<ATTACKING>(cell);
            (succeeds, open) = (succeeds | prospect.at_once, open | prospect.open);
        }
        if !ATTACKING {
            succeeds = succeeds | open.neighbours();
        }
        Known {
            succeeds,
            fails: !succeeds,
        }
    }

    /// Expands a node as far as the table leaves it unknown.
    #[inline(always)]
    fn remembered<V: Vector, const ATTACKING: bool>(
        &mut self,
        node: Node,
        own: &Threats<V>,
        wanted: V,
    ) -> Known<V> {
        let folds = node.board.stone_count() <= MOST_STONES_TO_FOLD;
        let fold = if folds {
            Some(Fold::new(node.board))
        } else {
            None
        };
        let key = self.key(node, ATTACKING, fold.as_ref());
        let known = match (self.table.get::<V>(key), &fold) {
            (Some(stored), Some(fold)) => Known {
                succeeds: fold.undo(stored.succeeds),
                fails: fold.undo(stored.fails),
            },
            (Some(stored), None) => stored,
            (None, _) => Known::nothing(),
        };
        if (wanted & known.unknown()).is_empty() {
            return known;
        }

        let repeats = if folds {
            Repeats::new(node.board)
        } else {
            Repeats::NONE
        };
        let nodes_before = self.worker.nodes();
        let known = Expansion::<V, ATTACKING>::new(node, wanted, known, repeats).run(self, own);
        let stored = match &fold {
            Some(fold) => Known {
                succeeds: fold.apply(known.succeeds),
                fails: fold.apply(known.fails),
            },
            None => known,
        };
        self.table
            .put(key, stored, self.worker.nodes() - nodes_before);
        known
    }

    #[inline(always)]
    fn key(&self, node: Node, attacking: bool, fold: Option<&Fold>) -> u64 {
        let mut board = 0;
        for index in 0..4 {
            let filling = match fold {
                Some(fold) => fold.fillings >> (16 * index) & 0xffff,
                None => node.board.filling(index) as u64,
            };
            board = board * FILLINGS as u64 + filling;
        }
        // In 64 bits, 3^36 boards leave room for 122 questions about each.
        let plies = 2 * node.moves - u32::from(attacking);
        board * 120 + self.attacks as u64 * 40 + u64::from(plies)
    }
}
