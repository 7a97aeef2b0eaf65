//! The embedded puzzles, and ways to pick one.

use std::sync::OnceLock;

use fastrand::Rng;
use inarow_engine::Variant;
use inarow_solvers::data_lines;

use super::{Puzzle, Theme};

const FILES: [(Variant, &str); 4] = [
    (
        Variant::CONNECT_FOUR,
        include_str!("../../data/puzzles/connect-four.tsv"),
    ),
    (
        Variant::PENTAGO,
        include_str!("../../data/puzzles/pentago.tsv"),
    ),
    (
        Variant::PENTAGOLE,
        include_str!("../../data/puzzles/pentagole.tsv"),
    ),
    (
        Variant::GOMOKU,
        include_str!("../../data/puzzles/gomoku.tsv"),
    ),
];

/// Daily puzzles come from this many first lines of a file, so that more lines change no day's.
const DAILY_LINES: usize = 1_000;
/// A prime step through them, which visits all before it repeats one.
const DAILY_STEP: usize = 7_919;
/// The next puzzle is one of this many that are nearest to the rating.
const CHOICE: usize = 20;

/// A game's puzzles in the order of their file, which is that in which they were found.
pub(super) fn in_file_order(variant: Variant) -> impl Iterator<Item = Puzzle> {
    let files = FILES.iter().filter(move |(game, _)| *game == variant);
    (files.flat_map(|(_, file)| data_lines(file)))
        .filter_map(move |line| Puzzle::parse(variant, line.split('\t')))
}

/// The embedded puzzles, from the lowest rating up. A game may have none.
pub fn rated_puzzles(variant: Variant) -> &'static [Puzzle] {
    static LISTS: [OnceLock<Vec<Puzzle>>; FILES.len()] = [const { OnceLock::new() }; FILES.len()];
    let Some(index) = FILES.iter().position(|(game, _)| *game == variant) else {
        return &[];
    };
    LISTS[index].get_or_init(|| {
        let mut list = Vec::from_iter(in_file_order(variant));
        list.sort_by_key(|puzzle| puzzle.rating);
        list
    })
}

/// A game's puzzle of `day`, counted from 1 January 1970. A game may have none.
pub fn daily_puzzle(variant: Variant, day: u32) -> Option<Puzzle> {
    // By length and not by rating, which may be measured again.
    let suitable = in_file_order(variant).take(DAILY_LINES);
    let suitable = Vec::from_iter(suitable.filter(|puzzle| (2..=4).contains(&puzzle.moves)));
    let round = (day as usize).checked_rem(suitable.len())?;
    Some(suitable[round * DAILY_STEP % suitable.len()])
}

/// One of the puzzles nearest to `rating` that have `theme`, if one is given, and are not skipped.
/// `seed` picks among them.
pub fn next_puzzle(
    variant: Variant,
    rating: u16,
    theme: Option<Theme>,
    seed: u64,
    skip: impl Fn(&Puzzle) -> bool,
) -> Option<Puzzle> {
    let mut rng = Rng::with_seed(seed);
    let mut list = rated_puzzles(variant).to_vec();
    list.retain(|puzzle| theme.is_none_or(|theme| puzzle.themes.contains(theme)));
    // Two first moves may be right, so with no third a puzzle might be impossible to miss.
    list.retain(|puzzle| puzzle.position.legal_moves().nth(2).is_some());
    // Shuffled, so that puzzles of one rating have equal chances.
    rng.shuffle(&mut list);
    list.sort_by_key(|puzzle| puzzle.rating.abs_diff(rating));
    let nearest = list.into_iter().filter(|puzzle| !skip(puzzle)).take(CHOICE);
    rng.choice(Vec::from_iter(nearest))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The first release had this many puzzles of each game.
    const RELEASED: usize = 120;

    #[test]
    fn the_ids_in_saved_progress_are_still_there() {
        let checksum = |(variant, _)| {
            let ids = in_file_order(variant).map(|puzzle| puzzle.id());
            let bytes = ids.take(RELEASED).flat_map(String::into_bytes);
            bytes.fold(0, |sum: u64, byte| {
                sum.wrapping_mul(31).wrapping_add(byte.into())
            })
        };
        let sums = [0x27dd1c99326cab8c, 0xbbbc8f736ac0de1c, 0x243d6638ebd7364b];
        assert_eq!(FILES.map(checksum)[..sums.len()], sums);
    }

    #[test]
    fn a_puzzle_with_too_few_moves_to_miss_is_listed_but_never_picked() {
        let variant = Variant::CONNECT_FOUR;
        let has_choice = |puzzle: &Puzzle| puzzle.position.legal_moves().count() > 2;
        assert!(!rated_puzzles(variant).iter().all(has_choice));
        assert!(next_puzzle(variant, 600, None, 1, has_choice).is_none());
    }
}
