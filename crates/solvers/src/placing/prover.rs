//! Proofs in games where a stone goes on any cell, and a shape wins.
//!
//! An extra stone never hurts there, so only the cells of shapes that can still be finished in time
//! are worth playing. A node holds each such shape as the set of cells that it lacks.

use std::io;
use std::ops::Range;

use inarow_engine::{Cells, Position, Side, Variant};
use inarow_search::bitset::{has_several, members};
use inarow_search::general::{Entry, TranspositionTable};
use inarow_search::{Budget, cell_images};

/// Erdős and Selfridge's potential of a set that lacks n cells is `ONE >> n`. If the attacker's sum
/// is below `ONE` on the defender's move, or below half of it on its own, the defender holds.
const ONE: u32 = 1 << 8;
/// With more stones than this, boards are seldom images of each other.
const MAX_STONES_TO_CANONICALISE: u32 = 8;
const NODES_PER_CHECK: u64 = 256;

pub(super) struct Prover {
    shapes: Vec<u64>,
    cells: u64,
    images: Vec<Vec<usize>>,
    /// With the attacker to move: `lower` moves do not win, and `upper` do.
    table: TranspositionTable,
}

impl Prover {
    pub fn new(variant: Variant, megabytes: usize) -> io::Result<Self> {
        Ok(Self {
            shapes: variant.shape_set().placements().map(Cells::bits).collect(),
            cells: variant.cells().bits(),
            images: cell_images(variant),
            table: TranspositionTable::within(megabytes)?,
        })
    }

    /// Whether `attacker` can force a win within `moves` of its own. The game is not over.
    pub fn wins(
        &mut self,
        position: &Position,
        attacker: Side,
        moves: u8,
        budget: &Budget,
    ) -> Option<bool> {
        let [mine, theirs] = [attacker, attacker.other()].map(|side| position.stones(side).bits());
        let mut sets = Vec::new();
        let [attack, defence] = [(mine, theirs), (theirs, mine)].map(|(own, other)| {
            let (start, shapes) = (sets.len(), self.shapes.iter().copied());
            sets.extend(
                shapes
                    .filter(|shape| shape & other == 0)
                    .map(|shape| shape & !own),
            );
            start..sets.len()
        });
        let is_attacking = attacker == position.to_move();
        let longest = (position.empty_cells().len() as u32 + u32::from(is_attacking)) / 2;
        let node = Node {
            board: [mine, theirs],
            attack,
            defence,
            moves: longest.min(moves.into()),
        };
        let mut search = Search {
            prover: self,
            budget,
            sets,
            nodes: 0,
        };
        let found = match is_attacking {
            _ if node.moves == 0 => Some(false),
            true => search.attack(&node),
            false => search.defend(&node),
        };
        budget.spend(search.nodes % NODES_PER_CHECK);
        found
    }

    fn key(&self, board: [u64; 2]) -> [u64; 2] {
        if (board[0] | board[1]).count_ones() > MAX_STONES_TO_CANONICALISE {
            return board;
        }
        let images = self.images.iter().map(|image| {
            board.map(|stones| members(stones).fold(0, |all, cell| all | 1 << image[cell]))
        });
        images.fold(board, Ord::min)
    }
}

struct Node {
    /// The attacker's stones, and the defender's.
    board: [u64; 2],
    /// Each side's sets, as places in [`Search::sets`].
    attack: Range<usize>,
    defence: Range<usize>,
    /// How many more moves the attacker has.
    moves: u32,
}

/// What one side's sets amount to.
#[derive(Default)]
struct Summary {
    /// The cells that finish a set.
    wins: u64,
    /// The cells of the sets that lack two.
    forcing: u64,
    potential: u32,
}

struct Search<'a> {
    prover: &'a mut Prover,
    budget: &'a Budget,
    /// The sets of every node on the current line.
    sets: Vec<u64>,
    nodes: u64,
}

impl Search<'_> {
    fn attack(&mut self, node: &Node) -> Option<bool> {
        let (attack, defence) = (self.summary(&node.attack), self.summary(&node.defence));
        if attack.wins != 0 {
            return Some(true);
        } else if node.moves == 1 || attack.potential < ONE / 2 || has_several(defence.wins) {
            return Some(false);
        }
        let allowed = if defence.wins == 0 { !0 } else { defence.wins };
        let partners = self.partners(node);
        if members(attack.forcing & allowed).any(|cell| has_several(partners[cell])) {
            return Some(true);
        } else if node.moves == 2 {
            return Some(false);
        }

        let key = self.prover.key(node.board);
        let mut entry = self.prover.table.get(key).unwrap_or(Entry {
            lower: 0,
            upper: i16::MAX,
            depth: Entry::PROVED,
            best: 0,
        });
        let moves = node.moves as i16;
        if moves <= entry.lower || moves >= entry.upper {
            return Some(moves >= entry.upper);
        }
        let wins = self.any_succeeds::<true>(node, allowed)?;
        *(if wins {
            &mut entry.upper
        } else {
            &mut entry.lower
        }) = moves;
        self.prover.table.set(key, entry);
        Some(wins)
    }

    /// Whether the attacker wins whatever the defender plays.
    fn defend(&mut self, node: &Node) -> Option<bool> {
        let (attack, defence) = (self.summary(&node.attack), self.summary(&node.defence));
        if defence.wins != 0 || attack.potential < ONE {
            return Some(false);
        } else if has_several(attack.wins) || node.moves == 1 {
            return Some(has_several(attack.wins));
        }
        let mut allowed = attack.wins;
        if allowed == 0 {
            // A move must spoil every double threat that the attacker could make, or else threaten.
            let partners = self.partners(node);
            let doubles = members(attack.forcing).filter(|&cell| has_several(partners[cell]));
            let spoilers = doubles.map(|cell| match partners[cell].count_ones() {
                2 => partners[cell] | 1 << cell,
                _ => 1 << cell,
            });
            allowed = spoilers.fold(!0, |all, cells| all & cells) | defence.forcing;
        }
        Some(!self.any_succeeds::<false>(node, allowed)?)
    }

    /// Tries the cells of `allowed` for the side to move, the most valuable first.
    fn any_succeeds<const ATTACKING: bool>(&mut self, node: &Node, allowed: u64) -> Option<bool> {
        let (mut worth, mut common, mut live) = ([0; 64], [self.prover.cells; 64], 0);
        for (sets, factor) in [(&node.attack, 3), (&node.defence, 2)] {
            for &set in &self.sets[sets.clone()] {
                let weight = factor * 3u32.pow(8 - set.count_ones());
                live |= set;
                for cell in members(set & allowed) {
                    worth[cell] += weight;
                    common[cell] &= set;
                }
            }
        }
        // A forced block may lie on no other set.
        let mut cells = if has_several(allowed) {
            live & allowed
        } else {
            allowed
        };
        while let Some(cell) = members(cells).max_by_key(|&cell| worth[cell]) {
            cells ^= 1 << cell;
            if self.succeeds::<ATTACKING>(node, 1 << cell)? {
                return Some(true);
            }
            // A cell is no better than one that lies on all its sets.
            let is_covered = |other: &usize| common[*other] >> cell & 1 == 1;
            cells ^= members(cells)
                .filter(is_covered)
                .fold(0, |all, other| all | 1 << other);
        }
        Some(false)
    }

    fn succeeds<const ATTACKING: bool>(&mut self, node: &Node, stone: u64) -> Option<bool> {
        self.nodes += 1;
        if self.nodes.is_multiple_of(NODES_PER_CHECK) && !self.budget.spend(NODES_PER_CHECK) {
            return None;
        }
        let (first, moves) = (self.sets.len(), node.moves - u32::from(ATTACKING));
        let (attackers, defenders) = if ATTACKING { (stone, 0) } else { (0, stone) };
        let child = Node {
            board: [node.board[0] | attackers, node.board[1] | defenders],
            attack: self.add_sets(&node.attack, attackers, defenders, moves),
            defence: self.add_sets(&node.defence, defenders, attackers, node.moves - 1),
            moves,
        };
        let found = match ATTACKING {
            true => self.defend(&child),
            false => self.attack(&child).map(|wins| !wins),
        };
        self.sets.truncate(first);
        found
    }

    /// What is left of one side's `sets` after its `own` stone or the `other`'s, within `moves`.
    fn add_sets(&mut self, sets: &Range<usize>, own: u64, other: u64, moves: u32) -> Range<usize> {
        let start = self.sets.len();
        self.sets.extend_from_within(sets.clone());
        let mut end = start;
        for index in start..self.sets.len() {
            let set = self.sets[index] & !own;
            self.sets[end] = set;
            end += usize::from((set & other == 0) & (set.count_ones() <= moves));
        }
        self.sets.truncate(end);
        start..end
    }

    fn summary(&self, sets: &Range<usize>) -> Summary {
        let mut summary = Summary::default();
        for &set in &self.sets[sets.clone()] {
            let missing = set.count_ones();
            summary.wins |= if missing == 1 { set } else { 0 };
            summary.forcing |= if missing == 2 { set } else { 0 };
            summary.potential += ONE >> missing;
        }
        summary
    }

    /// For each cell, those that an attacker's stone there would threaten.
    fn partners(&self, node: &Node) -> [u64; 64] {
        let mut partners = [0; 64];
        let sets = self.sets[node.attack.clone()].iter();
        for &set in sets.filter(|set| set.count_ones() == 2) {
            members(set).for_each(|cell| partners[cell] |= set ^ 1 << cell);
        }
        partners
    }
}
