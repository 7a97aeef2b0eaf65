//! Sets of the 256 ways to have turned the four quadrants.
//!
//! A rotation's index holds two bits for each quadrant: its clockwise quarter turns in Gray code.
//! A quarter turn then flips one bit of the index, so the rotations are the corners of an
//! eight-dimensional cube, and a turn follows an edge.

use inarow_engine::{Direction, Quadrant, Turn};

use super::vector::{BaselineVector, Vector};

/// A set of rotations outside the search's inner loops.
pub(super) type Rotations = BaselineVector;

/// The clockwise quarter turns that each two-bit code stands for.
pub(super) const QUARTERS: [u32; 4] = [0, 1, 3, 2];

/// For each axis, the rotations whose index has a 1 there.
const HIGH_SIDE: [[u64; 4]; 8] = {
    let mut sides = [[0; 4]; 8];
    let mut at = 0;
    while at < 8 * 256 {
        let (axis, index) = (at / 256, at % 256);
        sides[axis][index / 64] |= ((index >> axis & 1) as u64) << (index % 64);
        at += 1;
    }
    sides
};

/// For the allowed codes of two quadrants, a nibble each, the 16 pairs that they allow.
const PAIRS: [u16; 256] = {
    let mut pairs = [0; 256];
    let mut at = 0;
    while at < 256 * 16 {
        let (codes, pair) = (at / 16, at % 16);
        pairs[codes] |= ((codes >> (pair % 4) & codes >> (4 + pair / 4) & 1) as u16) << pair;
        at += 1;
    }
    pairs
};

#[derive(Clone, Copy)]
#[repr(align(32))]
struct AlignedWords([u64; 4]);

/// [`PAIRS`] with a whole lane for each bit.
static WIDE_PAIRS: [AlignedWords; 256] = {
    let mut wide = [AlignedWords([0; 4]); 256];
    let mut at = 0;
    while at < 256 * 16 {
        let (codes, pair) = (at / 16, at % 16);
        wide[codes].0[pair / 4] |= ((PAIRS[codes] >> pair & 1) as u64 * 0xffff) << (pair % 4 * 16);
        at += 1;
    }
    wide
};

/// The rotations in which each quadrant has one of the codes in its nibble of `allowed`.
#[inline(always)]
pub(super) fn product<V: Vector>(allowed: u16) -> V {
    let [low, high] = allowed.to_le_bytes();
    V::splat(PAIRS[usize::from(low)]) & V::from_words(WIDE_PAIRS[usize::from(high)].0)
}

/// The rotations whose index has different bits on the two axes.
#[inline(always)]
fn differing<V: Vector>(first: usize, second: usize) -> V {
    let (first, second) = (
        V::from_words(HIGH_SIDE[first]),
        V::from_words(HIGH_SIDE[second]),
    );
    (first & !second) | (second & !first)
}

/// Each member with two bits of its index exchanged.
#[inline(always)]
pub(super) fn swap_axes<V: Vector>(set: V, first: usize, second: usize) -> V {
    let moving = differing::<V>(first, second);
    (set & !moving) | (set & moving).flip(first).flip(second)
}

/// Each member with `quadrant` turned further clockwise.
#[inline(always)]
pub(super) fn advance<V: Vector>(set: V, quadrant: usize, quarters: u32) -> V {
    let (first, second) = (2 * quadrant, 2 * quadrant + 1);
    let odd = differing::<V>(first, second);
    match quarters % 4 {
        0 => set,
        1 => (set & !odd).flip(first) | (set & odd).flip(second),
        2 => set.flip(first).flip(second),
        _ => (set & odd).flip(first) | (set & !odd).flip(second),
    }
}

/// The member of `candidates` with the most neighbours in `set`, counting to four, if any has one.
#[inline(always)]
pub(super) fn best_connected<V: Vector>(candidates: V, set: V) -> Option<u8> {
    let mut at_least = [V::none(); 4];
    for axis in 0..8 {
        let adjacent = set.flip(axis) & candidates;
        for count in (1..4).rev() {
            at_least[count] = at_least[count] | (at_least[count - 1] & adjacent);
        }
        at_least[0] = at_least[0] | adjacent;
    }
    let mut best = at_least[0];
    for better in at_least {
        if !better.is_empty() {
            best = better;
        }
    }
    let words = best.words();
    let first = words.iter().position(|&word| word != 0)?;
    Some(64 * first as u8 + words[first].trailing_zeros() as u8)
}

/// The index of the rotation that `turn` leads to from the board as it stands.
pub(super) fn index_after(turn: Turn) -> u8 {
    let quadrant = match turn.quadrant {
        Quadrant::NorthWest => 0,
        Quadrant::NorthEast => 1,
        Quadrant::SouthEast => 2,
        Quadrant::SouthWest => 3,
        middle => unreachable!("this solver's board has no quadrant {middle}"),
    };
    1 << (2 * quadrant + u8::from(turn.direction != Direction::Clockwise))
}

/// A bit for each axis along which a turn leads from the board as it stands into `set`.
#[inline(always)]
pub(super) fn axes_into(set: Rotations) -> u8 {
    (0..8).fold(0, |axes, axis| {
        axes | u8::from(set.contains(1 << axis)) << axis
    })
}

impl Rotations {
    /// The board as it stands.
    pub fn unturned() -> Self {
        Self::only(0)
    }

    pub fn only(index: u8) -> Self {
        let mut words = [0; 4];
        words[usize::from(index / 64)] = 1 << (index % 64);
        Self::from_words(words)
    }

    #[inline(always)]
    pub fn indices(self) -> impl Iterator<Item = u8> {
        let mut words = self.words();
        std::iter::from_fn(move || {
            let at = words.iter().position(|&word| word != 0)?;
            let word = words[at];
            words[at] &= word - 1;
            Some(64 * at as u8 + word.trailing_zeros() as u8)
        })
    }

    pub fn contains(self, index: u8) -> bool {
        self.words()[usize::from(index / 64)] >> (index % 64) & 1 == 1
    }
}

impl FromIterator<u8> for Rotations {
    fn from_iter<I: IntoIterator<Item = u8>>(indices: I) -> Self {
        indices
            .into_iter()
            .fold(Self::none(), |set, index| set | Self::only(index))
    }
}

/// What is proved about the side to move's aim, by rotation. The rest is unknown.
///
/// It means nothing for a rotation in which the game is already over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct ProvedRotations<V> {
    pub succeeds: V,
    pub fails: V,
}

impl<V: Vector> ProvedRotations<V> {
    #[inline(always)]
    pub fn nothing() -> Self {
        Self {
            succeeds: V::none(),
            fails: V::none(),
        }
    }

    #[inline(always)]
    pub fn unknown(self) -> V {
        !(self.succeeds | self.fails)
    }

    #[inline(always)]
    pub fn cast<W: Vector>(self) -> ProvedRotations<W> {
        ProvedRotations {
            succeeds: self.succeeds.cast(),
            fails: self.fails.cast(),
        }
    }
}
