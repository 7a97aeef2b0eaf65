//! Ranks moves by how cheaply they will prove the search's target.
//!
//! A network with one hidden layer does it. Its weights change how long a search takes, and never
//! what it finds.

use super::bits::{has_several, members};
use super::features::{Features, ROLES, ROWS};
use super::kernel::{Kernel, Portable};
use super::node::{Children, Node};

pub const HIDDEN: usize = 64;
pub type Row = [i16; HIDDEN];
/// For each column, greater is better.
pub type Ranks = [i32; 8];

/// The weights file: this header, then every row as little-endian numbers.
pub const HEADER: &[u8] = b"inarow connect-four move order 1\n";
const FILE_BYTES: usize = HEADER.len() + size_of::<Network>();

#[repr(align(64))]
pub struct Network([[Row; ROWS]; ROLES]);

pub static NETWORK: Network = {
    let file: &[u8; FILE_BYTES] = include_bytes!("order.bin");
    let rows = *file.last_chunk().unwrap();
    // SAFETY: any bytes are valid weights. A big-endian processor only gets a poorer order.
    unsafe { std::mem::transmute::<[u8; size_of::<Network>()], Network>(rows) }
};

impl Network {
    /// Ranks the moves in `columns`, one bit each.
    #[inline(always)]
    pub fn rank<K: Kernel>(
        &self,
        node: &Node,
        children: &Children,
        target: i32,
        columns: u64,
    ) -> Ranks {
        let features = Features::new::<K::Bits>(node, children, target);
        let weights = &self.0[features.role()];
        let mut shared = [0; HIDDEN];
        features.of_node(
            #[inline(always)]
            |row| add(&mut shared, &weights[row]),
        );
        let mut ranks = Ranks::default();
        for column in members(columns) {
            let (rows, output) = features.of_move(column % 8);
            let mut hidden = shared;
            for row in rows {
                add(&mut hidden, &weights[row]);
            }
            ranks[column % 8] = K::rectified_dot(&hidden, &weights[output]) >> 4;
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

/// The safe columns of a node, likeliest first to reach `target`.
pub fn likeliest_first(node: &Node, target: i32) -> Queue {
    let mut children = Children::default();
    let safe = children.judge::<u64>(node).safe;
    children.identify::<u64>(node);
    Queue::new(
        NETWORK.rank::<Portable>(node, &children, target, safe),
        safe,
    )
}

/// A guess that costs next to nothing, for nodes at which every move will probably be tried.
#[inline(always)]
pub fn rank_roughly(children: &Children, columns: u64) -> Ranks {
    const CENTRALITY: Ranks = [0, 100, 200, 300, 200, 100, 0, 0];
    let mut ranks = CENTRALITY;
    for column in members(columns) {
        let count = |cells: u64| cells.count_ones() as i32;
        let column = column % 8;
        ranks[column] += 2400 * count(children.threats[column])
            - 1000 * count(children.dangers[column])
            - 800 * count(children.replies[column]);
    }
    ranks
}

/// How often of late each side's move to each cell was the one that worked.
///
/// The network judges each node alone. Answering alike in like positions makes the lines of a
/// proof run into each other, and the table then saves their work.
pub struct Habits([[i32; 64]; 2]);

impl Default for Habits {
    fn default() -> Self {
        Self([[0; 64]; 2])
    }
}

impl Habits {
    /// What a move that always works gains, in the network's ranks.
    const MOST: i32 = 6000;

    #[inline(always)]
    pub fn favour(&self, node: &Node, ranks: &mut Ranks) {
        for cell in members(node.moves) {
            ranks[cell / 8] += self.0[node.stones as usize % 2][cell];
        }
    }

    #[inline(always)]
    pub fn learn(&mut self, node: &Node, column: usize) {
        if has_several(node.moves) {
            for cell in members(node.moves) {
                let habit = &mut self.0[node.stones as usize % 2][cell];
                *habit += (Self::MOST * i32::from(cell / 8 == column) - *habit) >> 2;
            }
        }
    }
}

/// Columns in order of rank, picked only as they are needed.
pub struct Queue(Ranks);

impl Queue {
    const DONE: i32 = i32::MIN;

    #[inline(always)]
    pub fn new(mut ranks: Ranks, columns: u64) -> Self {
        for (column, rank) in ranks.iter_mut().enumerate() {
            let wanted = columns as u32 & (1 << column) != 0;
            *rank = if wanted {
                (*rank << 3) | column as i32
            } else {
                Self::DONE
            };
        }
        Self(ranks)
    }
}

impl Iterator for Queue {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let mut top = Self::DONE;
        for rank in self.0 {
            top = top.max(rank);
        }
        for rank in &mut self.0 {
            *rank = if *rank == top { Self::DONE } else { *rank };
        }
        (top != Self::DONE).then_some(top as usize % 8)
    }
}
