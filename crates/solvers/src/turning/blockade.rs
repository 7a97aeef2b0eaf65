//! A quick proof that the defender holds by blocking, and by undoing every turn.
//!
//! The game then stays at one rotation and its eight neighbours, where each shape is a fixed set
//! of cells, so it is a Maker-Breaker game.

use super::board::Board;
use super::maker_breaker::{Block, MAX_SET_SIZE, MAX_SETS, breaker_wins};
use super::shapes::Shapes;
use super::vector::Vector;

/// With more shapes than this within reach, no blockade is tried.
const MAX_SHAPES: usize = 64;

/// The attacker's shapes that are within reach in some rotation.
pub(super) struct Blockade {
    /// By quadrant and code: the cells that are missing, or all bits if the part is blocked.
    shapes: [[[u16; 4]; 4]; MAX_SHAPES],
    count: usize,
    stones: u32,
}

pub(super) enum BlockadeResult {
    Holds,
    /// It may not hold, but this is the block to try.
    Doubtful(Block),
    TooOpen,
}

impl Blockade {
    /// Against an attacker who is `board`'s own side, and has `stones` more.
    #[inline(always)]
    pub fn new<V: Vector>(shapes: &Shapes, board: Board, stones: u32) -> Option<Self> {
        if stones.min(shapes.largest) as usize > MAX_SET_SIZE {
            return None;
        }
        let (not_own, other) = (!V::by_quadrant(board.own), V::by_quadrant(board.other));
        let mut blockade = Self {
            shapes: [[[0; 4]; 4]; MAX_SHAPES],
            count: 0,
            stones,
        };
        for shape in shapes.within::<V>(board, stones) {
            let missing = (shape & not_own) | !(shape & other).equal(V::none());
            let lanes = |word: u64| [0, 16, 32, 48].map(|shift| (word >> shift) as u16);
            *blockade.shapes.get_mut(blockade.count)? = missing.words().map(lanes);
            blockade.count += 1;
        }
        Some(blockade)
    }

    /// How the defender fares by placing a stone and turning to `rotation`, which must be open.
    #[inline(always)]
    pub fn at<V: Vector>(&self, rotation: u8) -> BlockadeResult {
        let largest = self.stones.min(MAX_SET_SIZE as u32);
        // Each set is written, and then kept by counting it, which saves a branch.
        let (mut sets, mut count) = ([0; MAX_SETS + 9], 0);
        for shape in &self.shapes[..self.count] {
            let part = |quadrant: usize, turn: u8| {
                let code = usize::from(rotation >> (2 * quadrant) ^ turn) % 4;
                u64::from(shape[quadrant][code]) << (16 * quadrant)
            };
            let unturned = part(0, 0) | part(1, 0) | part(2, 0) | part(3, 0);
            sets[count] = unturned;
            count += usize::from(unturned.count_ones() <= largest);
            for quadrant in 0..4 {
                for turn in [1, 2] {
                    let set = unturned & !(0xffff << (16 * quadrant)) | part(quadrant, turn);
                    sets[count] = set;
                    count += usize::from((set.count_ones() <= largest) & (unturned & !set != 0));
                }
            }
            if count > MAX_SETS {
                return BlockadeResult::TooOpen;
            }
        }
        if sets[..count].contains(&0) {
            return BlockadeResult::TooOpen;
        }
        match breaker_wins::<V>(&sets[..count], self.stones) {
            Ok(()) => BlockadeResult::Holds,
            Err(block) => BlockadeResult::Doubtful(block),
        }
    }
}
