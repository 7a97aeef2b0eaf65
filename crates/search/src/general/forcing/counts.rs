//! How many stones each place lacks, for each side, kept up stone by stone.

use inarow_engine::{Bitboard, Cell, Variant};

/// What a stone in the way adds to a place's count. No shape has as many.
const BLOCKED: u8 = 16;

/// A place is numbered by its pattern and its anchor. Those that leave the board count as blocked.
pub(super) struct Counts<const WORDS: usize> {
    /// By pattern.
    shifts: Vec<Vec<usize>>,
    /// So many numbers belong to each pattern, of which the first `margin` have no anchor.
    stride: usize,
    margin: usize,
    /// From a cell's index to each place that holds it.
    offsets: Vec<usize>,
    /// By side. A neutral stone is both sides'.
    stones: [Bitboard<WORDS>; 2],
    /// By side and place.
    lacking: [Vec<u8>; 2],
}

impl<const WORDS: usize> Counts<WORDS> {
    pub fn new(variant: Variant) -> Self {
        let patterns = variant.shape_set().patterns();
        let shifts = Vec::from_iter(patterns.iter().map(|it| Vec::from_iter(it.shifts())));
        let margin = shifts.iter().flatten().copied().fold(0, usize::max);
        let stride = margin + variant.cell_count();
        let (mut lacking, mut offsets) = (vec![2 * BLOCKED; patterns.len() * stride], Vec::new());
        for (pattern, first) in patterns.iter().zip((margin..).step_by(stride)) {
            for anchor in pattern.anchors::<WORDS>() {
                lacking[first + anchor.index()] = pattern.shifts().len() as u8;
            }
            offsets.extend(pattern.shifts().map(|shift| first - shift));
        }
        Self {
            shifts,
            stride,
            margin,
            offsets,
            stones: [Bitboard::NONE; 2],
            lacking: [lacking.clone(), lacking],
        }
    }

    /// It costs only the stones that differ.
    pub fn set(&mut self, stones: [Bitboard<WORDS>; 2]) {
        for (side, wanted) in stones.into_iter().enumerate() {
            let held = self.stones[side];
            (held - wanted).iter().for_each(|it| self.remove(side, it));
            for cell in wanted - held {
                self.add(side, cell, |_, _| ());
            }
        }
    }

    /// `changed` gets each place through the cell, with what it now lacks.
    #[inline]
    pub fn add(&mut self, side: usize, cell: Cell, mut changed: impl FnMut(usize, u8)) {
        self.stones[side] = self.stones[side].with(cell);
        let (own, other) = own_and_other(&mut self.lacking, side, cell);
        for &offset in &self.offsets {
            own[offset] -= 1;
            other[offset] += BLOCKED;
            changed(cell.index() + offset, own[offset]);
        }
    }

    #[inline]
    pub fn remove(&mut self, side: usize, cell: Cell) {
        self.stones[side] -= Bitboard::only(cell);
        let (own, other) = own_and_other(&mut self.lacking, side, cell);
        for &offset in &self.offsets {
            own[offset] += 1;
            other[offset] -= BLOCKED;
        }
    }

    #[inline]
    pub fn lacking(&self, side: usize, place: usize) -> u8 {
        self.lacking[side][place]
    }

    /// Adds the places that lack `most` stones or fewer.
    pub fn find(&self, side: usize, most: u8, places: &mut Vec<usize>) {
        const CHUNK: usize = 32;
        for (chunk, first) in self.lacking[side].chunks(CHUNK).zip((0..).step_by(CHUNK)) {
            if chunk.iter().copied().fold(u8::MAX, u8::min) <= most {
                let found = (first..).zip(chunk).filter(|&(_, &count)| count <= most);
                places.extend(found.map(|(place, _)| place));
            }
        }
    }

    /// The cells that a side lacks in a place that is not blocked.
    #[inline]
    pub fn gaps(&self, side: usize, place: usize) -> impl Iterator<Item = Cell> {
        let anchor = place % self.stride - self.margin;
        let cells = self.shifts[place / self.stride].iter();
        let cells = cells.filter_map(move |shift| Cell::from_index(anchor + shift));
        cells.filter(move |&cell| !self.stones[side].contains(cell))
    }

    #[inline]
    pub fn holds(&self, place: usize, cell: Cell) -> bool {
        let shift = (cell.index() + self.margin).wrapping_sub(place % self.stride);
        self.shifts[place / self.stride].contains(&shift)
    }

    /// Grows with how near the places through an empty cell are to being the side's shapes.
    #[inline]
    pub fn promise(&self, side: usize, cell: Cell) -> u32 {
        let counts = &self.lacking[side][cell.index()..];
        let weight = |&offset: &usize| (1 << 16) >> (2 * counts[offset].min(9));
        self.offsets.iter().map(weight).sum()
    }
}

#[inline]
fn own_and_other(lacking: &mut [Vec<u8>; 2], side: usize, cell: Cell) -> (&mut [u8], &mut [u8]) {
    let [own, other] = lacking
        .get_disjoint_mut([side, side ^ 1])
        .expect("two sides");
    (&mut own[cell.index()..], &mut other[cell.index()..])
}
