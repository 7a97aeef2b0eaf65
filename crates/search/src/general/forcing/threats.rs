//! The attacker's turns that take the defender's whole turn to answer, and those answers.
//!
//! A *threat* is a place that one turn completes.

use inarow_engine::Cell;

/// The cells of a turn. One of a single move has its cell twice.
pub(super) type Stones = [Cell; 2];

/// A set of the places of [`Threats`], by their order.
type Places = u64;

/// A turn completes two cells at most, and two more are about to be played.
const MOST_GAPS: usize = 4;

/// The attacker's places that the turn in hand can make into threats. Leaving some out only gives
/// the defender more answers, so no proof suffers.
pub(super) struct Threats {
    has_two_moves: bool,
    gaps: Vec<([Cell; MOST_GAPS], usize)>,
    /// By cell, the places that lack it.
    lacking: Vec<Places>,
    /// By how many stones make them threats: none, one or two.
    needing: [Places; 3],
    /// Those that hold a stone of the attacker's last turn.
    fresh: Places,
}

impl Threats {
    pub fn new(cells: usize, has_two_moves: bool) -> Self {
        Self {
            has_two_moves,
            gaps: Vec::new(),
            lacking: vec![0; cells],
            needing: [0; 3],
            fresh: 0,
        }
    }

    pub fn clear(&mut self) {
        for cell in self.gaps.drain(..).flat_map(|(cells, _)| cells) {
            self.lacking[cell.index()] = 0;
        }
        (self.needing, self.fresh) = ([0; 3], 0);
    }

    /// A place that lacks `gaps`, which are a turn's worth at least.
    pub fn add(&mut self, mut gaps: impl Iterator<Item = Cell>, is_fresh: bool) {
        let place = Places::checked_shl(1, self.gaps.len() as u32);
        let Some((place, first)) = place.zip(gaps.next()) else {
            return;
        };
        let (mut cells, mut count) = ([first; MOST_GAPS], 1);
        gaps.for_each(|cell| (cells[count], count) = (cell, count + 1));
        (cells.iter()).for_each(|cell| self.lacking[cell.index()] |= place);
        self.needing[count - 1 - usize::from(self.has_two_moves)] |= place;
        self.fresh |= place * Places::from(is_fresh);
        self.gaps.push((cells, count));
    }

    /// Calls `visit` once with each turn of so many `moves` that makes a threat in a fresh place.
    /// Either of a turn's two moves may instead be one of `blocks`.
    pub fn for_turns(&self, moves: u8, blocks: &[Cell], mut visit: impl FnMut(Stones)) {
        let by_one = self.needing[0] | self.needing[1];
        if moves == 1 {
            // The turn's first move may have made the threats.
            let apart = (blocks.iter().copied()).filter(|cell| self.lacking[cell.index()] == 0);
            let cells = self.cells_of(by_one & self.fresh).chain(apart);
            return cells.for_each(|cell| visit([cell; 2]));
        }
        for first in self.cells_of(self.fresh) {
            let places = self.lacking[first.index()] & self.fresh;
            let is_enough = places & by_one != 0;
            let partners = if is_enough { places | by_one } else { places };
            // Where each is the other's partner, the lesser goes first.
            let is_new = |second: &Cell| {
                let theirs = self.lacking[second.index()] & self.fresh;
                let is_mutual = theirs & places != 0
                    || (theirs & by_one != 0 && self.lacking[first.index()] & by_one != 0);
                first < *second || !is_mutual
            };
            (self.cells_of(partners).filter(is_new)).for_each(|second| visit([first, second]));
            let apart = |cell: &&Cell| is_enough && self.lacking[cell.index()] & partners == 0;
            (blocks.iter().filter(apart)).for_each(|&second| visit([first, second]));
        }
    }

    /// Adds every answer to `stones`. Says no if one leaves the defender a move to spare.
    pub fn add_answers(&self, stones: Stones, answers: &mut Vec<Stones>) -> bool {
        let [first, second] = stones.map(|cell| self.lacking[cell.index()]);
        let threats =
            self.needing[0] | self.needing[1] & (first | second) | self.needing[2] & first & second;
        // Each block, with the threats that it leaves.
        let blocks = |threats: Places| {
            let cells = self.gaps_of(threats.trailing_zeros() as usize).iter();
            let empty = cells.filter(|cell| !stones.contains(cell));
            empty.map(move |&cell| (cell, threats & !self.lacking[cell.index()]))
        };
        if threats == 0 || (self.has_two_moves && blocks(threats).any(|(_, left)| left == 0)) {
            return false;
        }
        let known = answers.len();
        for (block, left) in blocks(threats) {
            if left == 0 {
                answers.push([block; 2]);
            } else if self.has_two_moves {
                for (other, _) in blocks(left).filter(|&(_, left)| left == 0) {
                    if !answers[known..].contains(&[other, block]) {
                        answers.push([block, other]);
                    }
                }
            }
        }
        true
    }

    fn gaps_of(&self, place: usize) -> &[Cell] {
        let (cells, count) = &self.gaps[place];
        &cells[..*count]
    }

    /// Each once.
    fn cells_of(&self, places: Places) -> impl Iterator<Item = Cell> {
        crate::bitset::members(places).flat_map(move |place| {
            let is_first = move |cell: &Cell| {
                (self.lacking[cell.index()] & places).trailing_zeros() as usize == place
            };
            self.gaps_of(place).iter().copied().filter(is_first)
        })
    }
}
