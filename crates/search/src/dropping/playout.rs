//! A quick game to the end, by rules of thumb and chance.

use fastrand::Rng;

use super::rules::{Outlook, Rules, State};

/// 1, 0 or -1 for the side to move.
pub(super) fn playout(rules: &Rules, state: State, rng: &mut Rng) -> i8 {
    crate::vector::run(
        #[inline(always)]
        || play(rules, state, rng),
    )
}

#[inline(always)]
fn play(rules: &Rules, mut state: State, rng: &mut Rng) -> i8 {
    let (mut sign, mut last_stone) = (1, 0);
    loop {
        let cells = match rules.outlook(state) {
            Outlook::Decided(ending) => return sign * ending.result,
            Outlook::Open(cells) => keeping_spare_moves(rules, state, cells),
        };
        let dice = rng.u64(..);
        // Answering in the same column keeps each side to its rows, as good players mostly do.
        let answer = cells & rules.above(last_stone);
        let cell = if answer != 0 && dice & 3 != 0 {
            answer.trailing_zeros() as usize
        } else {
            let first = any_of(cells, (dice >> 16) as u16);
            let second = any_of(cells, (dice >> 32) as u16);
            std::cmp::max_by_key(first, second, |&cell| rules.appeal[cell])
        };
        (state, sign, last_stone) = (rules.after(state, cell), -sign, 1 << cell);
    }
}

/// Those of `cells` that give up nothing that will count once safe moves run out.
#[inline(always)]
fn keeping_spare_moves(rules: &Rules, state: State, cells: u64) -> u64 {
    let prefer = |cells: u64, liked: u64| {
        if cells & liked == 0 {
            cells
        } else {
            cells & liked
        }
    };
    let (mine, theirs) = (state.my_threats, state.their_threats);
    if !rules.avoids {
        // A threat that the opponent can reach is simply blocked.
        return prefer(cells, !rules.below(mine));
    }
    // A cell that only one side can play is a spare move: keep ours, hide theirs, and open more.
    let cells = prefer(cells, !theirs);
    let cells = prefer(cells, !rules.below(mine & !theirs));
    prefer(cells, rules.below(theirs & !mine))
}

#[inline(always)]
fn any_of(mut cells: u64, dice: u16) -> usize {
    for _ in 0..(u32::from(dice) * cells.count_ones()) >> u16::BITS {
        cells &= cells - 1;
    }
    cells.trailing_zeros() as usize & 63
}
