//! The order of the network's weights, and their file.
//!
//! The file is a line of text that names the game and the format, the rounds of training in four
//! bytes, the even odds in one, and the weights in two bytes each. Numbers are little-endian. The
//! patterns' rows come first, and then the heads.

use inarow_engine::Variant;

use crate::turning::board::quadrant_state;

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

/// The even odds that leave the scores as they are.
pub const PLAIN_ODDS: u8 = 50;

pub struct File<'a> {
    pub rounds: u32,
    /// The score in hundredths from which most games are won.
    pub even_odds: u8,
    pub weights: &'a [u8],
}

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

fn header(variant: Variant) -> Vec<u8> {
    format!("inarow {} network 1\n", variant.id()).into_bytes()
}

impl<'a> File<'a> {
    /// `None` unless it is the file of a network for `variant`.
    pub fn read(variant: Variant, bytes: &'a [u8]) -> Option<Self> {
        let (&rounds, rest) = bytes
            .strip_prefix(&header(variant)[..])?
            .split_first_chunk()?;
        let (&even_odds, weights) = rest.split_first()?;
        let file = Self {
            rounds: u32::from_le_bytes(rounds),
            even_odds,
            weights,
        };
        ((1..100).contains(&even_odds) && weights.len() == 2 * WEIGHTS).then_some(file)
    }

    pub fn to_bytes(&self, variant: Variant) -> Vec<u8> {
        let rounds = self.rounds.to_le_bytes();
        [
            &header(variant)[..],
            &rounds,
            &[self.even_odds],
            self.weights,
        ]
        .concat()
    }
}
