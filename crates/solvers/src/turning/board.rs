//! The search's own bit layout.
//!
//! Each quadrant has 16 bits, in the order nw, ne, se, sw. Bits 0 to 7 run clockwise round it from
//! the board's corner, and bit 8 is its centre. So turning a quadrant rotates a byte by two, and
//! turning the whole board rotates the word by 16.

use inarow_engine::{Cell, Cells, Position, Side};
use inarow_search::bitset::members;

use super::rotations::QUARTERS;

/// Every cell.
pub(super) const CELLS: u64 = 0x01ff_01ff_01ff_01ff;
/// How many ways one quadrant can be filled.
pub(super) const QUADRANT_STATES: usize = 19_683;

/// The engine's index of each bit.
const ENGINE_INDEX: [u8; 64] = {
    let north_west = [
        (0, 0),
        (0, 1),
        (0, 2),
        (1, 2),
        (2, 2),
        (2, 1),
        (2, 0),
        (1, 0),
        (1, 1),
    ];
    let mut indices = [0; 64];
    let mut place = 0;
    while place < 9 {
        let (mut row, mut column) = north_west[place];
        let mut quadrant = 0;
        while quadrant < 4 {
            indices[16 * quadrant + place] = 6 * row + column;
            (row, column) = (column, 5 - row);
            quadrant += 1;
        }
        place += 1;
    }
    indices
};

/// Each set of nine bits read as a number in base 3.
const TERNARY: [u16; 512] = {
    let mut numbers = [0; 512];
    let mut bits = 1;
    while bits < 512 {
        numbers[bits] = 3 * numbers[bits >> 1] + (bits & 1) as u16;
        bits += 1;
    }
    numbers
};

pub(super) fn from_engine(cells: Cells) -> u64 {
    members(CELLS).fold(0, |set, bit| {
        set | (cells.bits() >> ENGINE_INDEX[bit] & 1) << bit
    })
}

pub(super) fn cell_bit(cell: Cell) -> usize {
    from_engine(Cells::NONE.with(cell)).trailing_zeros() as usize
}

#[inline(always)]
pub(super) const fn quadrant(stones: u64, index: usize) -> u16 {
    (stones >> (16 * index)) as u16 & 0x1ff
}

/// One quadrant's stones after some clockwise quarter turns.
#[inline(always)]
pub(super) const fn turned(stones: u16, quarters: u32) -> u16 {
    stones & 0x100 | (stones as u8).rotate_left(2 * quarters) as u16
}

/// One quadrant's stones reflected in the diagonal through the board's corner.
#[inline(always)]
pub(super) const fn mirrored(stones: u16) -> u16 {
    stones & 0x100 | (stones as u8).reverse_bits().rotate_left(1) as u16
}

/// A number below [`QUADRANT_STATES`] for one quadrant's two sets of stones.
#[inline(always)]
pub(super) const fn quadrant_state(own: u16, other: u16) -> usize {
    (TERNARY[own as usize & 0x1ff] + 2 * TERNARY[other as usize & 0x1ff]) as usize
}

/// Every way to fill one quadrant, as two sets of stones.
pub(super) fn quadrant_states() -> impl Iterator<Item = (u16, u16)> {
    (0..512u16).flat_map(|own| {
        let free = !own & 0x1ff;
        std::iter::successors(Some(free), move |&other| {
            (other != 0).then(|| (other - 1) & free)
        })
        .map(move |other| (own, other))
    })
}

/// The stones as one side sees them, with no quadrant turned.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Board {
    pub own: u64,
    pub other: u64,
}

/// The same board for all of a position's symmetric images.
pub(super) fn image(position: &Position) -> Board {
    Board::new(position).least_image()
}

impl Board {
    /// As the side to move sees it.
    pub fn new(position: &Position) -> Self {
        let stones = |side: Side| from_engine(position.stones(side));
        Self {
            own: stones(position.to_move()),
            other: stones(position.to_move().other()),
        }
    }

    #[inline(always)]
    pub fn empty(self) -> u64 {
        CELLS & !(self.own | self.other)
    }

    #[inline(always)]
    pub fn empty_count(self) -> u32 {
        self.empty().count_ones()
    }

    #[inline(always)]
    pub fn stone_count(self) -> u32 {
        (self.own | self.other).count_ones()
    }

    /// As the other side sees it.
    #[inline(always)]
    pub fn swapped(self) -> Self {
        Self {
            own: self.other,
            other: self.own,
        }
    }

    /// With a stone on `cell`, as the other side then sees it.
    #[inline(always)]
    pub fn after(self, cell: usize) -> Self {
        Self {
            own: self.other,
            other: self.own | 1 << cell,
        }
    }

    /// With the quadrants turned as the index of a rotation says.
    #[inline(always)]
    pub fn rotated(mut self, rotation: u8) -> Self {
        for index in 0..4 {
            let quarters = QUARTERS[usize::from(rotation >> (2 * index)) % 4];
            for stones in [&mut self.own, &mut self.other] {
                let before = quadrant(*stones, index);
                *stones ^= u64::from(before ^ turned(before, quarters)) << (16 * index);
            }
        }
        self
    }

    /// The same for all eight boards that the square's symmetries give.
    pub fn least_image(self) -> Self {
        let image = |stones: u64, symmetry: u32| {
            let reflected = (0..4).map(|index| {
                u64::from(mirrored(quadrant(stones, (4 - index) % 4))) << (16 * index)
            });
            if symmetry < 4 {
                stones
            } else {
                reflected.sum()
            }
            .rotate_left(16 * symmetry)
        };
        let images = (1..8).map(|symmetry| Self {
            own: image(self.own, symmetry),
            other: image(self.other, symmetry),
        });
        images.fold(self, Ord::min)
    }

    #[inline(always)]
    pub fn quadrant_state(self, index: usize) -> usize {
        quadrant_state(quadrant(self.own, index), quadrant(self.other, index))
    }
}
