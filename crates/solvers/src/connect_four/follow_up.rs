//! The follow-up strategy: the side that has just moved, the follower, answers every move by
//! playing on top of it. That can bound the score with no search.
//!
//! With an even number of empty cells, the follower gets every cell of the even rows that is not
//! playable yet: the playable ones pair up among themselves. With an odd number, it needs a
//! threat on an odd row. It takes the odd rows of that column, which therefore never fills up,
//! and the even rows of the rest.

use super::bits::Bits;
use super::grid::Grid;
use super::layout::Direction::{self, Across, Falling, Rising, Up};
use super::score::{CELLS, win_score};

/// A bit where no line starts, which counts as an unstopped line when the strategy cannot be kept up.
pub const NO_STRATEGY: u64 = 1 << 62;

pub struct FollowUp<G, B> {
    grid: G,
    stones: B,
    /// The empty cells that the follower is sure of.
    claimed: B,
    /// The cells under the claimed threats: play never gets past those.
    reachable: B,
    /// All ones where the strategy cannot be kept up.
    impossible: B,
}

impl<G: Grid, B: Bits> FollowUp<G, B> {
    /// For a follower with these `stones` and `threats`, on a board that holds `count` stones.
    #[inline(always)]
    pub fn new(grid: G, stones: B, occupied: B, threats: B, count: i32) -> Self {
        let layout = grid.layout();
        let later = !((occupied << 1) | B::splat(layout.bottom));
        let mut rows = B::splat(layout.even_rows);
        let mut impossible = B::splat(0);
        if count & 1 == 1 {
            let odd_threats = threats & later & B::splat(layout.odd_rows);
            rows = rows ^ grid.columns_of(odd_threats ^ odd_threats.without_lowest());
            impossible = odd_threats.where_empty();
        }
        let claimed = rows & later;
        Self {
            grid,
            stones,
            claimed,
            reachable: grid.under_lowest(threats & claimed),
            impossible,
        }
    }

    /// A bit for each line that the opponent may complete in spite of the strategy.
    #[inline(always)]
    pub fn unstopped_lines(&self) -> B {
        let followers = self.stones | self.claimed;
        let opponents = self.reachable & !followers;
        self.grid.lines(opponents, Up)
            | self.not_undercut(opponents, followers, Falling)
            | self.not_undercut(opponents, followers, Across)
            | self.not_undercut(opponents, followers, Rising)
            | (self.impossible & B::splat(NO_STRATEGY))
    }

    /// A line comes too late if the follower has a parallel one lower in the same four columns.
    #[inline(always)]
    fn not_undercut(&self, opponents: B, followers: B, direction: Direction) -> B {
        let grid = self.grid;
        grid.lines(opponents, direction) & grid.under_lowest(grid.lines(followers, direction))
    }
}

impl<G: Grid> FollowUp<G, u64> {
    /// The score that the follower is sure of, given that no line is unstopped.
    #[inline(always)]
    pub fn score(&self) -> i32 {
        // The cells over a winning stone stay empty.
        let with_empty_cells = |cells: i32| win_score(CELLS - cells);
        let (grid, layout) = (self.grid, self.grid.layout());
        let unreachable = layout.board & !self.reachable;
        let threatened_columns = (unreachable & layout.top).count_ones() as i32;
        let mut score = 0;
        if unreachable != 0 {
            // So does the cell under each threat but the one that ends the game.
            score = with_empty_cells(unreachable.count_ones() as i32 + threatened_columns - 2);
        }
        for pairs_over in (0..layout.rows / 2).rev() {
            let rows = layout.rows - 2 * pairs_over;
            let cells = self.stones | (self.claimed & (layout.bottom * ((1 << rows) - 1)));
            if grid.lines(cells, Falling) | grid.lines(cells, Across) | grid.lines(cells, Rising)
                != 0
            {
                return score.max(with_empty_cells(2 * pairs_over as i32));
            }
        }
        score
    }
}
