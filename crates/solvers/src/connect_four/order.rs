//! Ranks moves by how cheaply they will prove the search's target.
//!
//! A network with one hidden layer does it. Its weights change how long a search takes, and never
//! what it finds.

use fearless_simd::prelude::*;
use fearless_simd::{i16x16, i32x8};
use inarow_search::bitset::members;
use inarow_search::vector::{Baseline, InstructionSet};

use super::features::{Features, ROLES, ROWS};
use super::grid::Grid;
use super::node::{Children, Node};
use super::queue::MoveQueue;

pub const HIDDEN: usize = 64;
pub type Row = [i16; HIDDEN];
/// For each column, greater is better.
pub type Ranks<G> = <G as Grid>::PerColumn<i32>;

/// The weights file: this header, then every row as little-endian numbers.
pub const HEADER: &[u8] = b"inarow connect-four move order 1\n";
const FILE_BYTES: usize = HEADER.len() + size_of::<Network>();

#[repr(align(64))]
pub struct Network([[Row; ROWS]; ROLES]);

static CLASSIC: Network = Network::from_file(include_bytes!("order.bin"));
/// For every other board. It sees a cell only by its distance from the edges.
static ANY_SIZE: Network = Network::from_file(include_bytes!("order-any-size.bin"));

impl Network {
    const fn from_file(file: &[u8; FILE_BYTES]) -> Self {
        let rows = *file.last_chunk().unwrap();
        // SAFETY: any bytes are valid weights. A big-endian processor only gets a poorer order.
        unsafe { std::mem::transmute::<[u8; size_of::<Network>()], Network>(rows) }
    }

    #[inline(always)]
    pub fn of<G: Grid>() -> &'static Self {
        if G::IS_CLASSIC { &CLASSIC } else { &ANY_SIZE }
    }

    /// Ranks the moves in `columns`, one bit each.
    #[inline(always)]
    pub fn rank<I: InstructionSet, G: Grid>(
        &self,
        node: &Node<G>,
        children: &Children<G>,
        target: i32,
        columns: u64,
    ) -> Ranks<G> {
        let features = Features::new::<I>(node, children, target);
        let weights = &self.0[features.role()];
        let mut shared = [0; HIDDEN];
        features.of_node(
            #[inline(always)]
            |row| add(&mut shared, &weights[row]),
        );
        let mut ranks = G::per_column(0);
        for column in members(columns) {
            let (rows, output) = features.of_move(column % G::SLOTS);
            let mut hidden = shared;
            for &row in &rows[..Features::<G>::MOVE_ROWS] {
                add(&mut hidden, &weights[row]);
            }
            ranks[column % G::SLOTS] = rectified_dot(I::simd(), &hidden, &weights[output]) >> 4;
        }
        ranks
    }
}

#[inline(always)]
fn add(sum: &mut Row, row: &Row) {
    for unit in 0..HIDDEN {
        sum[unit] = sum[unit].wrapping_add(row[unit]);
    }
}

/// The dot product, with the negative parts of `hidden` taken as zero.
#[inline(always)]
fn rectified_dot(simd: impl Simd, hidden: &Row, weights: &Row) -> i32 {
    let mut sums = i32x8::splat(simd, 0);
    for (hidden, weights) in hidden.as_chunks().0.iter().zip(weights.as_chunks().0) {
        let active = i16x16::load_array_ref(simd, hidden).max(0);
        sums += active.pairwise_dot_product(i16x16::load_array_ref(simd, weights));
    }
    sums.reduce_sum()
}

/// The safe columns of a node, likeliest first to reach `target`.
pub fn likeliest_first<G: Grid>(node: &Node<G>, target: i32) -> MoveQueue<G> {
    let mut children = Children::default();
    let safe = children.classify::<Baseline>(node).safe;
    children.compute_keys::<Baseline>(node);
    MoveQueue::new(
        Network::of::<G>().rank::<Baseline, G>(node, &children, target, safe),
        safe,
    )
}

/// A guess that costs next to nothing, for nodes at which every move will probably be tried.
#[inline(always)]
pub fn rank_roughly<G: Grid>(grid: G, children: &Children<G>, columns: u64) -> Ranks<G> {
    let mut ranks = G::per_column(0);
    for column in members(columns) {
        let count = |cells: u64| cells.count_ones() as i32;
        let column = column % G::SLOTS;
        let from_edge = column.min(grid.layout().columns - 1 - column) as i32;
        ranks[column] = 100 * from_edge + 2400 * count(children.threats[column])
            - 1000 * count(children.unstopped_lines[column])
            - 800 * count(children.replies[column]);
    }
    ranks
}
