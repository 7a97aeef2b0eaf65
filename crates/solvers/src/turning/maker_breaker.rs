//! The Maker-Breaker game: the maker wants every cell of some set, and the breaker to stop that.
//!
//! Erdős and Selfridge's potential settles most of it. A set that lacks n cells counts 2^-n, and
//! the breaker wins if the sum is below 1 on their own move, or below 1/2 on the maker's.

use inarow_search::bitset::members;

use super::vector::Vector;

/// No set has more cells.
pub(super) const MAX_SET_SIZE: usize = 5;
pub(super) const MAX_SETS: usize = 64;
/// The potential's unit.
const ONE: u32 = 1 << MAX_SET_SIZE;
/// How many of the maker's turns one game may look into.
const MAX_STEPS: u32 = 100;

/// The sets that are still open, as bits, by how many cells each lacks: one first.
#[derive(Clone, Copy)]
struct OpenSets([u64; MAX_SET_SIZE]);

impl OpenSets {
    #[inline(always)]
    fn potential(&self, sets: u64) -> u32 {
        let mut sum = 0;
        for lacking in self.0 {
            sum = 2 * sum + (lacking & sets).count_ones();
        }
        sum
    }

    /// After the maker takes a cell of `sets`, less those that `stones` more cannot complete.
    #[inline(always)]
    fn advanced(&self, sets: u64, stones: u32) -> Self {
        let mut next = [0; MAX_SET_SIZE];
        for (index, lacking) in next.iter_mut().enumerate() {
            let nearer = self.0.get(index + 1).map_or(0, |further| further & sets);
            let reachable = u64::from((index as u32) < stones).wrapping_neg();
            *lacking = (self.0[index] & !sets | nearer) & reachable;
        }
        Self(next)
    }
}

/// The breaker's best first move, where it is not shown to win.
#[derive(Clone, Copy)]
pub(super) struct Block {
    pub cell: usize,
    /// The potential that it leaves.
    pub potential: u32,
}

struct Game {
    /// The sets that each cell lies in.
    sets_of: [u64; 64],
    steps_left: u32,
}

/// Tries to show that the breaker, moving first, keeps a maker with `stones` moves from all `sets`.
///
/// Each set has from 1 to [`MAX_SET_SIZE`] cells, and there are at most [`MAX_SETS`].
#[inline(always)]
pub(super) fn breaker_wins<V: Vector>(sets: &[u64], stones: u32) -> Result<(), Block> {
    let mut game = Game {
        sets_of: [0; 64],
        steps_left: MAX_STEPS,
    };
    let (mut open, mut cells) = (OpenSets([0; MAX_SET_SIZE]), 0);
    for (number, &set) in sets.iter().enumerate() {
        open.0[set.count_ones() as usize - 1] |= 1 << number;
        cells |= set;
        for cell in members(set) {
            game.sets_of[cell] |= 1 << number;
        }
    }
    game.block::<V>(open, cells, stones).map_err(|cell| Block {
        cell,
        potential: open.potential(!game.sets_of[cell]),
    })
}

impl Game {
    /// The breaker takes the cell of most potential. If that is not shown to win, it is the error.
    #[inline(always)]
    fn block<V: Vector>(
        &mut self,
        mut open: OpenSets,
        cells: u64,
        stones: u32,
    ) -> Result<(), usize> {
        if open.potential(!0) < ONE {
            return Ok(());
        }
        let mut best = 0;
        for cell in members(cells) {
            let sets = self.sets_of[cell];
            let forced = u32::from(open.0[0] & sets != 0);
            best = best.max(forced << 20 | open.potential(sets) << 6 | cell as u32);
        }
        let cell = best as usize % 64;
        for lacking in &mut open.0 {
            *lacking &= !self.sets_of[cell];
        }
        if open.potential(!0) < ONE / 2 {
            return Ok(());
        }
        if open.0[0] != 0 || self.steps_left == 0 {
            return Err(cell);
        }
        self.steps_left -= 1;
        let held = V::enter(
            #[inline(always)]
            || self.survives::<V>(open, cells & !(1 << cell), stones),
        );
        if held { Ok(()) } else { Err(cell) }
    }

    /// Whether the breaker wins against each move of the maker.
    #[inline(always)]
    fn survives<V: Vector>(&mut self, open: OpenSets, cells: u64, stones: u32) -> bool {
        let open_sets = open.0.iter().fold(0, |all, lacking| all | lacking);
        let total = open.potential(!0);
        let (mut live_cells, mut order, mut count) = (0, [0; 36], 0);
        for cell in members(cells) {
            let weight = open.potential(self.sets_of[cell]);
            live_cells |= u64::from(weight != 0) << cell;
            order[count] = weight << 6 | cell as u32;
            count += usize::from(weight != 0 && total + weight >= ONE);
        }
        order[..count].sort_unstable_by(|a, b| b.cmp(a));
        for (rank, &entry) in order[..count].iter().enumerate() {
            let cell = entry as usize % 64;
            let sets = self.sets_of[cell] & open_sets;
            // A cell is no better than one that lies in all its sets.
            let covers = |&earlier: &u32| sets & !self.sets_of[earlier as usize % 64] == 0;
            if order[..rank].iter().any(covers) {
                continue;
            }
            let (next, cells) = (open.advanced(sets, stones - 1), live_cells & !(1 << cell));
            if self.block::<V>(next, cells, stones - 1).is_err() {
                return false;
            }
        }
        true
    }
}
