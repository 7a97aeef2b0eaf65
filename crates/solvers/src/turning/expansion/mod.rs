//! The work at one node of the search: cheap proofs first, and then each placement.

mod blockades;
mod move_ordering;

use std::ops::ControlFlow::{self, Break, Continue};

use inarow_search::bitset::{lowest, members};

use super::board::Board;
use super::reachable::ReachableShapes;
use super::rotations::ProvedRotations;
use super::search::{AttackerMoves, Node, Search, longest_win};
use super::symmetry::QuadrantSymmetries;
use super::threats::{BothThreats, Threats};
use super::vector::Vector;

/// Nearer the horizon, a blockade costs more than the search that it saves.
const MIN_MOVES_FOR_BLOCKADE: u32 = 3;
/// How many placements [`AttackerMoves::Promising`] tries.
const PROMISING_PLACEMENTS: usize = 4;

pub(super) struct Expansion<V, const ATTACKING: bool> {
    node: Node,
    wanted: V,
    known: ProvedRotations<V>,
    symmetries: QuadrantSymmetries,
}

impl<V: Vector, const ATTACKING: bool> Expansion<V, ATTACKING> {
    #[inline(always)]
    pub fn new(
        node: Node,
        wanted: V,
        known: ProvedRotations<V>,
        symmetries: QuadrantSymmetries,
    ) -> Self {
        Self {
            node,
            wanted: symmetries.with_equivalents(wanted),
            known,
            symmetries,
        }
    }

    #[inline(always)]
    pub fn run(mut self, search: &mut Search, own: &Threats<V>) -> ProvedRotations<V> {
        let _ = self.settle(search, own);
        self.known
    }

    /// The wanted rotations that are still unknown.
    #[inline(always)]
    fn unsettled(&self) -> V {
        self.wanted & self.known.unknown()
    }

    /// Notes a success, and breaks if every wanted rotation is settled.
    #[inline(always)]
    fn note_success(&mut self, rotations: V) -> ControlFlow<()> {
        self.known.succeeds = self.known.succeeds | self.symmetries.with_equivalents(rotations);
        if self.unsettled().is_empty() {
            Break(())
        } else {
            Continue(())
        }
    }

    #[inline(always)]
    fn child(&self, cell: usize) -> Node {
        Node {
            board: self.node.board.after(cell),
            moves: self.node.moves - u32::from(ATTACKING),
        }
    }

    /// The attacker's or the defender's view of the board, and their stones within the horizon.
    #[inline(always)]
    fn side(&self, attacker: bool) -> (Board, u32) {
        let Node { board, moves } = self.node;
        match attacker == ATTACKING {
            true => (board, moves.min(board.empty_count().div_ceil(2))),
            false => (
                board.swapped(),
                (moves - u32::from(ATTACKING)).min(board.empty_count() / 2),
            ),
        }
    }

    #[inline(always)]
    fn settle(&mut self, search: &mut Search, own: &Threats<V>) -> ControlFlow<()> {
        let (attacker, stones) = self.side(true);
        let attack = ReachableShapes::<V>::new(search.shapes, attacker, stones);
        // By undoing every turn, the defender confines the game to a rotation and its neighbours.
        let unwinnable = !(attack.reach | attack.reach.neighbours());
        let (network, mut possible) = (self.ordering_network(search), V::all());
        if ATTACKING {
            self.known.fails = self.known.fails | unwinnable;
            self.note_success(V::none())?;
            let mut likely = V::all();
            if let Some(network) = network {
                (possible, likely) = self.winning_chances(network);
            }
            self.win_sooner(search, own, likely)?;
        } else {
            self.note_success(unwinnable.neighbours())?;
        }

        let mut other = Threats::none();
        other.find(search.shapes, self.node.board.swapped());
        let threats = BothThreats::new(self.node.board, own, &other);
        if !ATTACKING && search.attacker_moves == AttackerMoves::Threats {
            self.note_success(!(threats.once | threats.once.neighbours()))?;
        }

        let (defender, stones) = self.side(false);
        let defence = ReachableShapes::<V>::new(search.shapes, defender, stones);
        // A stone on no shape within reach is never better than a stone elsewhere.
        let cells = (attack.cells | defence.cells) & self.symmetries.distinct_cells;
        let cells = if cells == 0 {
            lowest(self.node.board.empty())
        } else {
            cells
        };

        let targets = self.unsettled().neighbours();
        let (mut order, mut count) = ([0; 36], 0);
        let (mut at_once, mut open) = (V::none(), V::none());
        for cell in members(cells) {
            let outcome = threats.place::<ATTACKING>(cell);
            (at_once, open) = (at_once | outcome.at_once, open | outcome.open);
            let counterplay = if ATTACKING {
                0
            } else {
                3 * defence.weight(cell)
            };
            let weight = 4 * attack.weight(cell) + counterplay + 4;
            order[count] = u64::from(weight * (outcome.open & targets).len()) << 6 | cell as u64;
            count += 1;
        }
        self.note_success(at_once)?;
        if !ATTACKING && network.is_some() {
            // Another order of the same moves may have proved a defence already.
            for cell in members(cells) {
                let held = search.recall::<V>(self.child(cell), true).fails;
                self.note_success((threats.place::<false>(cell).open & held).neighbours())?;
            }
        }
        if !ATTACKING && self.node.moves >= MIN_MOVES_FOR_BLOCKADE {
            V::enter(
                #[inline(always)]
                || self.blockade(search, &threats, open, network.is_some()),
            )?;
        }

        order[..count].sort_unstable_by(|a, b| b.cmp(a));
        if let Some(network) = network {
            V::enter(
                #[inline(always)]
                || self.try_ranked_moves(search, network, &threats, &order[..count], possible),
            )?;
        }
        if ATTACKING && search.attacker_moves == AttackerMoves::Promising {
            count = count.min(PROMISING_PLACEMENTS);
        }
        self.try_each(search, &threats, &mut order[..count])
    }

    /// A short win has a far smaller proof than a long one, so it is looked for first.
    #[inline(always)]
    fn win_sooner(&mut self, search: &mut Search, own: &Threats<V>, likely: V) -> ControlFlow<()> {
        let Node { board, moves } = self.node;
        let moves = moves
            - if moves == longest_win(board, true) {
                2
            } else {
                1
            };
        let wanted = self.unsettled() & likely;
        if moves < 3 || wanted.is_empty() {
            return Continue(());
        }
        let sooner = search.visit::<V, true>(Node { board, moves }, own, wanted);
        self.note_success(sooner.succeeds)
    }

    /// Searches the placements whose cells are the low bits of `order`, and notes where all fail.
    #[inline(always)]
    fn try_each(
        &mut self,
        search: &mut Search,
        threats: &BothThreats<V>,
        order: &mut [u64],
    ) -> ControlFlow<()> {
        let mut undecided = V::none();
        // A placement that another thread is searching goes to the back, once.
        let (mut at, mut unseen) = (0, order.len());
        while at < order.len() {
            let cell = order[at] as usize % 64;
            let claim = search.worker.claim(self.child(cell));
            if claim.is_contested() && at > 0 && at < unseen {
                order[at..].rotate_left(1);
                unseen -= 1;
                continue;
            }
            undecided = undecided | self.try_placement(search, threats, cell, V::all())?;
            at += 1;
        }
        let may_succeed =
            self.known.succeeds | self.symmetries.with_equivalents(undecided.neighbours());
        self.known.fails = self.known.fails | !may_succeed;
        Continue(())
    }

    /// Searches a stone on `cell` with turns to `targets`, and gives the turns not shown to fail.
    #[inline(always)]
    fn try_placement(
        &mut self,
        search: &mut Search,
        threats: &BothThreats<V>,
        cell: usize,
        targets: V,
    ) -> ControlFlow<(), V> {
        if search.worker.must_stop() {
            return Break(());
        }
        let open = threats.place::<ATTACKING>(cell).open;
        let needed = open & targets & self.unsettled().neighbours();
        if needed.is_empty() {
            return Continue(open);
        }
        let reply = match ATTACKING {
            true => search.visit::<V, false>(self.child(cell), threats.other, needed),
            false => search.visit::<V, true>(self.child(cell), threats.other, needed),
        };
        self.note_success((open & reply.fails).neighbours())?;
        Continue(open & !reply.succeeds)
    }
}
