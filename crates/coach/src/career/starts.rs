//! Whom the empty board favours, and the starts that make up for it or for unequal players.

use inarow_engine::{Position, Side, Start, Variant};

use super::measured::rows_of;
use crate::balanced_opening_images;

/// The first player's forced win from the empty board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StarterWin {
    /// How many of the winner's moves it takes, if that is known.
    pub moves: Option<u8>,
}

/// `None` if the game is a draw, or is not solved.
pub fn starter_wins(variant: Variant) -> Option<StarterWin> {
    let moves = match variant {
        Variant::THREE_IN_A_ROW => Some(3),
        Variant::CONNECT_FOUR => Some(21),
        // Geoffrey Irving's solution gives results, not distances.
        Variant::PENTAGO => None,
        Variant::PENTAGOLE => Some(6),
        // Victor Allis's solution is not the shortest.
        Variant::GOMOKU => None,
        _ => return None,
    };
    Some(StarterWin { moves })
}

/// Where both games of a rated pair begin: the empty board, unless the starter's win is short enough
/// for people to learn, or as in Gomoku gives any good player a large edge.
pub fn pair_start(variant: Variant, seed: u64) -> Start {
    const LONGEST_LEARNABLE: u8 = 10;
    let moves = starter_wins(variant).and_then(|win| win.moves);
    let is_learnable = moves.is_some_and(|moves| moves <= LONGEST_LEARNABLE);
    let mut rng = fastrand::Rng::with_seed(seed);
    (is_learnable || variant == Variant::GOMOKU)
        .then(|| balanced_opening_images(variant))
        .and_then(|openings| rng.choice(openings))
        .and_then(|images| rng.choice(images))
        .unwrap_or_else(|| Start::new(Position::new(variant)))
}

/// Positions that are worth about `size` levels, 1 or 2, to `favoured`. Either side may be to move.
pub fn handicap_starts(variant: Variant, favoured: Side, size: u8) -> Vec<Start> {
    let start = |row: &str| {
        let mut fields = row.split('\t');
        (fields.next()?.parse() == Ok(size)).then_some(())?;
        // The file's positions favour `x`.
        let listed = Start::parse(variant, fields.next()?).ok()?.position();
        let [x, o] = [favoured, favoured.other()].map(|side| listed.stones(side));
        let to_move = match listed.to_move() {
            Side::X => favoured,
            Side::O => favoured.other(),
        };
        let position = Position::from_stones(variant, x, o, Some(to_move));
        position.ok().map(Start::new)
    };
    let rows = rows_of(include_str!("../../data/career/handicaps.tsv"), variant);
    rows.filter_map(start).collect()
}
