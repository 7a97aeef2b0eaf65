//! Where each of a design's weights lies.

use inarow_engine::{Mechanic, Variant};

use super::graph::Graph;
use crate::vector::WIDTH;

/// What a cell holds, for the side to move. Where stones drop, an empty cell counts on from
/// [`EMPTY`] by the empty ones under it.
pub(super) const OWN: u8 = 0;
pub(super) const OPPOSING: u8 = 1;
pub(super) const NEUTRAL: u8 = 2;
pub(super) const EMPTY: u8 = 3;
pub(super) const HIGHEST_EMPTY: u8 = EMPTY + 3;

/// A game is cut into so many parts, by how full the board is.
pub(super) const PARTS_OF_GAME: usize = 12;

/// A place that needs a turn sends nothing while it lacks more stones than this.
const MOST_MISSING: usize = 4;

// A stage's rows begin with these, each of one row or of a matrix.
pub(super) const VALUE: usize = 0;
pub(super) const POLICY_BIAS: usize = 1;
pub(super) const FROM_ABOVE: usize = 2;
pub(super) const FROM_BELOW: usize = 3;
/// Added to each pool, to keep its mean at 0.
pub(super) const CENTRES: usize = 4;
/// From the cells' sum, from their greatest, and from the turns' greatest.
pub(super) const POOLS: usize = CENTRES + 3;
pub(super) const POLICY: usize = POOLS + 3 * WIDTH;
/// By part of the game and side.
pub(super) const HIDDEN_BIASES: usize = POLICY + WIDTH;
/// By turn and side.
pub(super) const TURNS: usize = HIDDEN_BIASES + 2 * PARTS_OF_GAME;

/// A *stage* is a kind of decision: the turn or the cell, of a turn's first move or its last.
/// Each has rows of its own.
pub(super) struct Layout {
    pub graph: Graph,
    pub cells: usize,
    pub turns: usize,
    /// The board's width, if stones drop.
    pub gravity: Option<usize>,
    pub stages: usize,
    pub rows_per_stage: usize,
    /// By a cell's threats, where stones drop.
    pub threat_rows: usize,
    /// By class, side and what the cell holds.
    pub cell_rows: usize,
    pub cell_states: usize,
    /// By kind and what the place holds.
    pub place_rows: usize,
    pub place_states: usize,
    /// By kind, and by a place's own stones and 16 times the opposing ones: its row, or 0 for none.
    pub rows_of_places: Vec<[u16; 256]>,
    /// They keep the sums over a node's places, and over all cells, of a like size in any design.
    pub place_gain: f32,
    pub pool_gain: f32,
}

impl Layout {
    pub fn new(variant: Variant) -> Self {
        let graph = Graph::new(variant);
        let (cells, turns) = (variant.cell_count(), variant.turns().len());
        let gravity = (variant.mechanic() == Mechanic::Drop).then_some(variant.columns());
        let cell_states = usize::from(gravity.map_or(EMPTY, |_| HIGHEST_EMPTY)) + 1;
        let classes = usize::from(graph.classes.iter().copied().fold(0, Ord::max)) + 1;
        let threat_rows = TURNS + 2 * turns;
        let cell_rows = threat_rows + gravity.map_or(0, |_| 256);
        let place_rows = cell_rows + classes * 2 * cell_states;
        let place_states = 2 * graph.largest_shape + 2;
        // The most common state sends nothing: blocked on a small board, and empty on a large one.
        let row = |kind: usize, stones: usize| {
            let (size, is_shape) = (graph.families[kind] / 2, graph.families[kind] % 2 == 1);
            let (own, opposing) = (stones % 16, stones / 16);
            let is_blocked = own > 0 && opposing > 0;
            let missing = size.saturating_sub(own + opposing);
            let is_silent = match (is_shape, variant.is_small()) {
                (false, _) => is_blocked || stones == 0 || missing > MOST_MISSING,
                (true, true) => is_blocked,
                (true, false) => stones == 0,
            };
            let state = match is_blocked || own + opposing > size {
                true => 1,
                false => 2 * (own + opposing) + usize::from(opposing > 0),
            };
            if is_silent {
                0
            } else {
                place_rows + kind * place_states + state
            }
        };
        let offsets = |kind| std::array::from_fn(|stones| row(kind, stones) as u16);
        let places_per_cell = graph.places_at.total() as f32 / cells as f32;
        Self {
            cells,
            turns,
            gravity,
            stages: variant.moves_per_turn() * if turns > 0 { 2 } else { 1 },
            rows_per_stage: place_rows + graph.families.len() * place_states,
            threat_rows,
            cell_rows,
            cell_states,
            place_rows,
            place_states,
            rows_of_places: (0..graph.families.len()).map(offsets).collect(),
            place_gain: places_per_cell.sqrt().sqrt().recip(),
            pool_gain: 0.15 / (cells as f32).sqrt(),
            graph,
        }
    }

    pub fn rows(&self) -> usize {
        self.stages * self.rows_per_stage
    }

    pub fn pools(&self) -> usize {
        if self.turns > 0 { 3 } else { 2 }
    }

    /// About how long a visit of the tree search takes on a fast processor.
    pub fn visit_microseconds(&self) -> f32 {
        0.5 + 0.011 * self.cells as f32 + 0.0005 * self.graph.nodes_of.total() as f32
    }

    /// For each row, the first that is like it: of another stage, class, kind or part of the game.
    /// Like rows begin alike, and learn from each other's gradients too.
    pub fn like_rows(&self) -> Vec<usize> {
        let first_of_family = |kind: usize| {
            let families = &self.graph.families;
            (families.iter().position(|&family| family == families[kind])).unwrap_or(kind)
        };
        let like = |row: usize| match row % self.rows_per_stage {
            row @ ..HIDDEN_BIASES => row,
            ..TURNS => HIDDEN_BIASES,
            row if row < self.threat_rows => TURNS,
            row if row < self.cell_rows => self.threat_rows + (row - self.threat_rows) % 4,
            row if row < self.place_rows => {
                self.cell_rows + (row - self.cell_rows) % self.cell_states
            }
            row => {
                let (row, states) = (row - self.place_rows, self.place_states);
                self.place_rows + first_of_family(row / states) * states + row % states
            }
        };
        (0..self.rows()).map(like).collect()
    }
}
