//! Far from the horizon, the network says which moves to try first. They are searched like any
//! other, so it changes how long a proof takes and never what is proved.

use std::ops::ControlFlow::{self, Continue};

use inarow_search::bitset::members;

use super::Expansion;
use crate::turning::network::{Chances, MOVES_PER_NODE, Network};
use crate::turning::rotations::Rotations;
use crate::turning::search::{AttackerMoves, Search};
use crate::turning::threats::BothThreats;
use crate::turning::vector::Vector;

/// With less chance of a win than this, the attacker's moves are not ranked.
const POSSIBLE_WIN: f32 = 0.1;
/// With less than this, no shorter win is looked for first. In a draw that search is all waste.
const LIKELY_WIN: f32 = 0.7;
/// How many of the best-looking cells the network is asked about.
const CELLS_JUDGED: usize = 16;

/// A placement, and the rotation after its turn.
struct RankedMove {
    cell: u8,
    rotation: u8,
    priority: f32,
}

impl<V: Vector, const ATTACKING: bool> Expansion<V, ATTACKING> {
    /// Nearer the horizon, the network costs more than the search that it saves.
    const MIN_MOVES_FOR_NETWORK: u32 = if ATTACKING { 6 } else { 4 };
    /// How many ranked moves each rotation tries before all its moves.
    const RANKED_MOVES_TRIED: usize = if ATTACKING { 2 } else { 16 };

    /// The network, if it is worth asking at this node.
    #[inline(always)]
    pub(super) fn ordering_network<'a>(&self, search: &Search<'a>) -> Option<&'a Network> {
        search.network.filter(|_| {
            self.node.moves >= Self::MIN_MOVES_FOR_NETWORK
                && search.attacker_moves == AttackerMoves::Every
                && Network::knows_children(self.node.board)
        })
    }

    /// The unsettled rotations in which the side to move may win, and those in which it is likely to.
    #[inline(always)]
    pub(super) fn winning_chances(&self, network: &Network) -> (V, V) {
        let (mut possible, mut likely) = (Rotations::none(), Rotations::none());
        for rotation in self.unsettled().cast::<Rotations>().indices() {
            let win = network.chances::<V>(self.node.board.rotated(rotation)).win;
            if win >= POSSIBLE_WIN {
                possible = possible | Rotations::only(rotation);
            }
            if win >= LIKELY_WIN {
                likely = likely | Rotations::only(rotation);
            }
        }
        (possible.cast(), likely.cast())
    }

    /// Gives each of the rotations `from` its likeliest moves, one at a time.
    /// The cells are the low bits of `order`.
    #[inline(always)]
    pub(super) fn try_ranked_moves(
        &mut self,
        search: &mut Search,
        network: &Network,
        threats: &BothThreats<V>,
        order: &[u64],
        from: V,
    ) -> ControlFlow<()> {
        let targets = (from & self.unsettled()).neighbours();
        let mut cells_of = [0u64; 256];
        for &entry in order.iter().take(CELLS_JUDGED) {
            let cell = entry as usize % 64;
            let open = threats.place::<ATTACKING>(cell).open & targets;
            for rotation in open.cast::<Rotations>().indices() {
                cells_of[usize::from(rotation)] |= 1 << cell;
            }
        }
        let mut moves = Vec::new();
        for rotation in targets.cast::<Rotations>().indices() {
            let cells = cells_of[usize::from(rotation)];
            (search.worker).count_nodes(u64::from(cells.count_ones()) / MOVES_PER_NODE);
            network.judge_placements::<V>(
                self.node.board,
                cells,
                rotation,
                #[inline(always)]
                |cell, chances| {
                    moves.extend(Self::priority(chances).map(|priority| RankedMove {
                        cell: cell as u8,
                        rotation,
                        priority,
                    }))
                },
            );
        }
        moves.sort_by(|a, b| b.priority.total_cmp(&a.priority));

        for _ in 0..Self::RANKED_MOVES_TRIED {
            let mut uncovered = from & self.unsettled();
            let (mut by_cell, mut cells) = ([V::none(); 64], 0);
            while let Some(RankedMove { cell, rotation, .. }) = take_best(&mut moves, uncovered) {
                let only = Rotations::only(rotation).cast::<V>();
                uncovered = uncovered & !only.neighbours();
                by_cell[usize::from(cell)] = by_cell[usize::from(cell)] | only;
                cells |= 1 << cell;
            }
            for cell in members(cells) {
                self.try_placement(search, threats, cell, by_cell[cell])?;
            }
        }
        Continue(())
    }

    /// How likely a move is to succeed, over the likely size of its proof.
    #[inline(always)]
    fn priority(chances: Chances) -> Option<f32> {
        let (success, size) = match ATTACKING {
            true if chances.win < 0.35 => return None,
            true => (chances.win, (1.0 - chances.win).sqrt()),
            // A defence that loses in the end may still last to the horizon,
            // and one that may win leaves the attacker few moves.
            false => (
                (1.0 - 0.7 * chances.loss) * (1.0 + 4.0 * chances.win),
                chances.loss,
            ),
        };
        Some(success / size.sqrt().sqrt())
    }
}

/// Takes out the move with the highest priority, summed over the `uncovered` rotations that can
/// turn to it. `moves` go from the highest priority down.
#[inline(always)]
fn take_best<V: Vector>(moves: &mut Vec<RankedMove>, uncovered: V) -> Option<RankedMove> {
    let mut unseen = uncovered.neighbours().cast::<Rotations>();
    let (mut best, mut most) = (None, 0.0);
    for (index, ranked) in moves.iter().enumerate() {
        if unseen.is_empty() || 8.0 * ranked.priority <= most {
            break;
        }
        if unseen.contains(ranked.rotation) {
            let only = Rotations::only(ranked.rotation);
            unseen = unseen & !only;
            let total = ranked.priority * (only.cast::<V>().neighbours() & uncovered).len() as f32;
            if total > most {
                (best, most) = (Some(index), total);
            }
        }
    }
    Some(moves.remove(best?))
}
