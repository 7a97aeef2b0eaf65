//! What a variant asks of a search.

use inarow_engine::Variant;

/// Whether one word holds the board, and each side in turn puts down one stone that never spoils a
/// shape of its own. The tuned searches need all that.
pub fn is_plain(variant: Variant) -> bool {
    variant.is_small()
        && (variant.moves_per_turn(), variant.tiles()) == (1, 2)
        && variant.neutral().is_empty()
        && !variant.shape_set().has_exact()
}

/// About how many times longer a node of the generic search takes than in the classic games.
/// Work that is counted in nodes is divided by it, so that it takes as long in any design.
pub fn node_cost(variant: Variant) -> u64 {
    let shapes = variant.shape_set();
    let words = variant.cell_count().div_ceil(64);
    let tests = (2 + variant.turns().len()) * shapes.patterns().len() * words;
    let halves = 1 + variant.moves_per_turn();
    (halves * (tests + shapes.count() / 2) / 120).max(1) as u64
}

/// The nodes of a generic search that takes about a tenth of a second.
pub fn usual_nodes(variant: Variant) -> u64 {
    200_000 / node_cost(variant)
}
