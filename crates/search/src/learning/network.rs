//! A small network that judges the positions and moves of any design.
//!
//! Each place sends a vector, by the stones that it holds, to its cells and to the turns that make
//! or break it. What a node has gathered gives its move's prior, and all nodes together the value.

use std::sync::Arc;
use std::time::Duration;

use inarow_engine::{Goal, Variant};

use super::graph::Lists;
use super::layout::{
    CENTRES, FROM_ABOVE, FROM_BELOW, HIDDEN_BIASES, Layout, NEUTRAL, POLICY, POLICY_BIAS, POOLS,
    TURNS, VALUE,
};
use crate::tree::Prior;
use crate::vector;
use crate::vector::{Row, WIDTH};

pub(super) const GREATEST_GAIN: f32 = 0.1;
/// The slope of a hidden unit below 0. With none, a large step can silence them all for good.
pub(super) const LEAK: f32 = 0.1;

/// What has been learnt of one design.
#[derive(Clone)]
pub struct Network {
    pub(super) variant: Variant,
    pub(super) layout: Arc<Layout>,
    pub(super) rows: Vec<Row>,
    /// How many positions of self-play it has learnt from.
    pub positions: u64,
}

/// A position, for the side to move.
pub(super) struct Input {
    /// What each cell holds.
    pub cells: Vec<u8>,
    /// By cell, where stones drop: whether a stone would complete a shape on it, an even or an odd
    /// way under it, or just above it. Each takes two bits, of which the side to move's is first.
    pub threats: Vec<u8>,
    pub stage: usize,
    pub side: usize,
    pub part_of_game: usize,
}

/// The numbers on the way through the network, which training goes back over.
pub(super) struct Pass {
    pub input: Input,
    /// By place, its own stones and 16 times the opposing ones.
    stones: Vec<u8>,
    /// The places that send anything, each with its row. Only the first `sending` count.
    senders: Vec<(u32, u32)>,
    sending: usize,
    /// By node, what its places sent, and its output.
    pub gathered: Vec<Row>,
    pub outputs: Vec<Row>,
    /// Over the cells, and over the turns.
    pub greatest: [Row; 2],
    pub pools: [Row; 3],
    pub hidden: Row,
    pub policy: Row,
}

impl Pass {
    pub fn new(layout: &Layout) -> Self {
        let (places, nodes) = (layout.graph.kinds.len(), layout.cells + layout.turns);
        Self {
            input: Input {
                cells: vec![0; layout.cells],
                threats: vec![0; layout.cells],
                stage: 0,
                side: 0,
                part_of_game: 0,
            },
            stones: vec![0; places],
            senders: vec![(0, 0); places],
            sending: 0,
            gathered: vec![Row::ZERO; nodes],
            outputs: vec![Row::ZERO; nodes],
            pools: [Row::ZERO; 3],
            greatest: [Row::ZERO; 2],
            hidden: Row::ZERO,
            policy: Row::ZERO,
        }
    }

    #[inline(always)]
    pub fn senders(&self) -> &[(u32, u32)] {
        &self.senders[..self.sending]
    }

    #[inline(always)]
    pub fn node_row(&self, layout: &Layout, node: usize) -> usize {
        match self.input.cells.get(node) {
            Some(&state) => {
                let class = 2 * usize::from(layout.graph.classes[node]) + self.input.side;
                layout.cell_rows + class * layout.cell_states + usize::from(state)
            }
            None => TURNS + 2 * (node - layout.cells) + self.input.side,
        }
    }

    #[inline(always)]
    pub fn bias_row(&self) -> usize {
        HIDDEN_BIASES + 2 * self.input.part_of_game + self.input.side
    }

    /// Gives the value, from -1 to 1, and sets the weights of `moves`, whose actions are nodes.
    #[inline(always)]
    pub fn forward(&mut self, layout: &Layout, all_rows: &[Row], moves: &mut [Prior]) -> f32 {
        let rows = &all_rows[self.input.stage * layout.rows_per_stage..];
        self.find_senders(layout);
        send(
            &self.senders[..self.sending],
            &layout.graph.nodes_of,
            rows,
            &mut self.gathered,
        );

        let [mut sum, mut best_cell, mut best_turn] = [Row::ZERO; 3];
        for node in 0..self.outputs.len() {
            let mut gathered = self.gathered[node];
            if let Some(width) = layout.gravity {
                if node >= width {
                    gathered += self.gathered[node - width] * rows[FROM_ABOVE];
                }
                if let Some(&below) = self.gathered.get(node + width) {
                    gathered += below * rows[FROM_BELOW];
                }
            }
            let mut output = gathered * layout.place_gain + rows[self.node_row(layout, node)];
            if layout.gravity.is_some() {
                output += rows[layout.threat_rows + usize::from(self.input.threats[node])];
            }
            let output = output.max(Row::ZERO);
            if node < layout.cells {
                (sum, best_cell) = (sum + output, best_cell.max(output));
            } else {
                best_turn = best_turn.max(output);
            }
            self.outputs[node] = output;
        }
        self.greatest = [best_cell, best_turn];
        self.pools = [
            sum * layout.pool_gain + rows[CENTRES],
            best_cell * GREATEST_GAIN + rows[CENTRES + 1],
            best_turn * GREATEST_GAIN + rows[CENTRES + 2],
        ];

        let mut hidden = rows[self.bias_row()];
        for pool in 0..layout.pools() {
            hidden += self.pools[pool].through(&rows[POOLS + pool * WIDTH..]);
        }
        self.hidden = hidden.max(hidden * LEAK);
        self.policy = rows[POLICY_BIAS] + self.hidden.through(&rows[POLICY..]);
        let mut highest = f32::MIN;
        for mv in moves.iter_mut() {
            mv.weight = self.outputs[usize::from(mv.action)].dot(self.policy);
            highest = if mv.weight > highest {
                mv.weight
            } else {
                highest
            };
        }
        for mv in moves {
            mv.weight = decay(highest - mv.weight);
        }
        let logit = self.hidden.dot(rows[VALUE]);
        let odds = decay(logit.abs());
        ((1.0 - odds) / (1.0 + odds)).copysign(logit)
    }

    #[inline(always)]
    fn find_senders(&mut self, layout: &Layout) {
        let stones = &mut self.stones[..];
        stones.fill(0);
        for (cell, &state) in self.input.cells.iter().enumerate() {
            if state <= NEUTRAL {
                let added = [1, 16, 17][usize::from(state)];
                for &place in layout.graph.places_at.get(cell) {
                    stones[place as usize] += added;
                }
            }
        }
        let (senders, mut sending) = (&mut self.senders[..], 0);
        let (kinds, offsets) = (&layout.graph.kinds[..], &layout.rows_of_places[..]);
        for (place, (&stones, &kind)) in (0..).zip(stones.iter().zip(kinds)) {
            let row = offsets[usize::from(kind)][usize::from(stones)];
            senders[sending] = (place, row.into());
            sending += usize::from(row != 0);
        }
        self.sending = sending;
    }
}

#[inline(always)]
fn send(senders: &[(u32, u32)], nodes_of: &Lists, rows: &[Row], gathered: &mut [Row]) {
    gathered.fill(Row::ZERO);
    for &(place, row) in senders {
        let sent = rows[row as usize];
        for &node in nodes_of.get(place as usize) {
            gathered[node as usize] += sent;
        }
    }
}

impl Network {
    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// Whether it has learnt enough to play better than the searches that need no learning.
    pub fn is_ready(&self) -> bool {
        // The static score is a good guide only to making shapes, so there less has to be learnt.
        let is_slow = self.variant.goal() == Goal::Avoid || self.layout.gravity.is_some();
        self.positions >= if is_slow { 80_000 } else { 30_000 }
    }

    /// About how long a fast processor takes to learn as much.
    pub fn effort(&self) -> Duration {
        const VISITS_PER_POSITION: f32 = 22.0;
        let visits = self.positions as f32 * VISITS_PER_POSITION;
        Duration::from_micros((visits * self.layout.visit_microseconds()) as u64)
    }

    /// [`Pass::forward`], in the processor's widest instructions.
    pub(super) fn judge(&self, pass: &mut Pass, moves: &mut [Prior]) -> f32 {
        vector::run(
            #[inline(always)]
            || pass.forward(&self.layout, &self.rows, moves),
        )
    }
}

/// Close to e^-x, and never 0. Unlike `exp`, it is the same on every system.
#[inline(always)]
pub(super) fn decay(x: f32) -> f32 {
    let mut power = 1.0 - if x < 20.0 { x } else { 20.0 } / 256.0;
    for _ in 0..8 {
        power *= power;
    }
    power
}
