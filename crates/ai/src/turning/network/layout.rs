//! The order of the network's weights, and their file.
//!
//! The file is a line of text that names the format, the rounds of training in four bytes, and the
//! weights in two bytes each. Numbers are little-endian. The patterns' rows come first, and then
//! the heads.

use crate::turning::board::quadrant_state;

const HEADER: &[u8] = b"inarow pentago network 1\n";

/// The stored number that stands for a weight of 1.
pub const ONE: i16 = 2048;
/// The first layer's units, in each image of the board.
pub const UNITS: usize = 64;
/// A unit's input is clipped to between 0 and this, and then squared.
pub const CLIP: i16 = 2;
pub const HIDDEN: usize = 32;
/// There is a head for each number of stones up to this. Later positions are quick to solve.
pub const MAX_STONES: u32 = 26;

/// Sets of a quadrant's cells: its four strips of two rows, its cross and its diagonals.
/// Each way to fill one has a row of weights.
pub const PATTERNS: [u16; 6] = [0x18f, 0x13e, 0x1f8, 0x1e3, 0x1aa, 0x155];
/// A row holds the units' weights for each place that the quadrant can have on the board.
pub const ROW: usize = 4 * UNITS;
pub const PATTERN_WEIGHTS: usize = ROW * (4 * 729 + 2 * 243);

// Where a head's parts start. First come the hidden layer's weights, unit by unit.
pub const HIDDEN_BIASES: usize = UNITS * HIDDEN;
/// For the chance of a win, and then of a loss.
pub const OUTPUT_WEIGHTS: usize = HIDDEN_BIASES + HIDDEN;
pub const OUTPUT_BIASES: usize = OUTPUT_WEIGHTS + 2 * HIDDEN;
pub const HEAD_WEIGHTS: usize = OUTPUT_BIASES + 2;

pub const WEIGHTS: usize = PATTERN_WEIGHTS + (MAX_STONES as usize + 1) * HEAD_WEIGHTS;

/// Each pattern's row for a quadrant with these stones.
pub fn rows(own: u16, other: u16) -> [usize; PATTERNS.len()] {
    let mut first = 0;
    PATTERNS.map(|cells| {
        let packed = |stones: u16| {
            let places = (0..9).filter(|place| cells >> place & 1 == 1);
            places.fold(0, |bits, place| bits << 1 | stones >> place & 1)
        };
        let row = first + quadrant_state(packed(own), packed(other));
        first += 3usize.pow(cells.count_ones());
        row
    })
}

/// Which part of its row quadrant `index` gives to `image`. Images 4 to 7 are the mirrored ones.
#[inline(always)]
pub const fn part(image: usize, index: usize) -> usize {
    if image < 4 {
        (image + index) % 4
    } else {
        4 + (image - index) % 4
    }
}

pub fn numbers(bytes: &[u8]) -> impl Iterator<Item = i16> {
    (bytes.as_chunks().0.iter()).map(|&pair| i16::from_le_bytes(pair))
}

/// The rounds of training and the weights. `None` unless it is a network's file.
pub fn read(file: &[u8]) -> Option<(u32, &[u8])> {
    let (rounds, weights) = file.strip_prefix(HEADER)?.split_first_chunk()?;
    (weights.len() == 2 * WEIGHTS).then_some((u32::from_le_bytes(*rounds), weights))
}

pub fn write(rounds: u32, weights: &[u8]) -> Vec<u8> {
    [HEADER, &rounds.to_le_bytes(), weights].concat()
}
