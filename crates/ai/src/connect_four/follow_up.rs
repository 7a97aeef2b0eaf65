//! The follow-up strategy: the side that has just moved, the follower, answers every move by
//! playing on top of it. That can bound the score with no search.
//!
//! With an even number of empty cells, the follower gets every cell of the even rows that is not
//! playable yet: the playable ones pair up among themselves. With an odd number, it needs a
//! threat on an odd row. It takes the odd rows of that column, which therefore never fills up,
//! and the even rows of the rest.

use super::bits::{
    ABOVE_TOP, ACROSS, BOARD, BOTTOM, Bits, CELLS, EVEN_ROWS, FALLING, ODD_ROWS, RISING, UP,
    columns_of,
};
use super::score::win_score;

/// A bit off the board that counts as an unstopped line when the strategy cannot be kept up.
pub const NO_STRATEGY: u64 = 1 << 62;

pub struct FollowUp<B> {
    stones: B,
    /// The empty cells that the follower is sure of.
    claimed: B,
    /// The cells under the claimed threats: play never gets past those.
    reachable: B,
    /// All ones where the strategy cannot be kept up.
    impossible: B,
}

impl<B: Bits> FollowUp<B> {
    /// For a follower with these `stones` and `threats`, on a board that holds `count` stones.
    #[inline(always)]
    pub fn new(stones: B, occupied: B, threats: B, count: i32) -> Self {
        let later = !(occupied | (occupied + B::splat(BOTTOM)));
        let mut rows = B::splat(EVEN_ROWS);
        let mut impossible = B::splat(0);
        if count & 1 == 1 {
            let odd_threats = threats & later & B::splat(ODD_ROWS);
            // The extra bit keeps the subtraction from wrapping.
            let capped = odd_threats | B::splat(NO_STRATEGY);
            let leftmost = odd_threats & !(capped - B::splat(1));
            rows = rows ^ columns_of(leftmost);
            impossible = odd_threats.less_than(B::splat(1));
        }
        let claimed = rows & later;
        Self {
            stones,
            claimed,
            reachable: (threats & claimed).under_lowest(),
            impossible,
        }
    }

    /// A bit for each line that the opponent may complete in spite of the strategy.
    #[inline(always)]
    pub fn unstopped_lines(&self) -> B {
        let followers = self.stones | self.claimed;
        let opponents = self.reachable & !followers;
        opponents.lines(UP)
            | not_undercut(opponents, followers, FALLING)
            | not_undercut(opponents, followers, ACROSS)
            | not_undercut(opponents, followers, RISING)
            | (self.impossible & B::splat(NO_STRATEGY))
    }
}

/// A line comes too late if the follower has a parallel one lower in the same four columns.
#[inline(always)]
fn not_undercut<B: Bits>(opponents: B, followers: B, step: u32) -> B {
    opponents.lines(step) & followers.lines(step).under_lowest()
}

impl FollowUp<u64> {
    /// The score that the follower is sure of, given that no line is unstopped.
    #[inline(always)]
    pub fn score(&self) -> i32 {
        // The cells over a winning stone stay empty.
        let with_empty_cells = |cells: i32| win_score(CELLS - cells);
        let unreachable = BOARD & !self.reachable;
        let threatened_columns = (unreachable & (ABOVE_TOP >> 1)).count_ones() as i32;
        let mut score = 0;
        if unreachable != 0 {
            // So does the cell under each threat but the one that ends the game.
            score = with_empty_cells(unreachable.count_ones() as i32 + threatened_columns - 2);
        }
        for rows in [2, 4, 6] {
            let cells = self.stones | (self.claimed & (BOTTOM * ((1 << rows) - 1)));
            if cells.lines(FALLING) | cells.lines(ACROSS) | cells.lines(RISING) != 0 {
                return score.max(with_empty_cells(6 - rows));
            }
        }
        score
    }
}
