//! The network's weights, and the layers that see the whole board.
//!
//! Each line of an empty point picks rows by its code, for each side. Their sum, clipped and
//! squared, is the point's *features*. The sum of all points' features gives the value, and also
//! the weights by which each point's features give its prior.

use std::sync::LazyLock;

use inarow_search::training::{dequantise, quantise};
use inarow_search::vector::{Row, WIDTH};

use super::lines::{CLASSES, CODES, Lines, reversed};

/// The rows of a point's features: first the mover's view of it, and then the other's.
pub(super) const VIEWS: usize = 2 * BLOCKS;
pub(super) const BLOCKS: usize = 1;
pub(super) type Features = [Row; VIEWS];

/// Where a point's sum is clipped, before it is squared.
pub(super) const CLIP: f32 = 1.414;
/// The features' sum is scaled by this.
pub(super) const POOLING: f32 = 0.25;

// Where each part's rows begin. A code and its reverse share theirs.
pub(super) const BY_CODE: usize = 0;
pub(super) const BY_CLASS: usize = BY_CODE + CODES * VIEWS;
pub(super) const FIRST_LAYER: usize = BY_CLASS + CLASSES * VIEWS;
pub(super) const SECOND_LAYER: usize = FIRST_LAYER + VIEWS * WIDTH;
pub(super) const PRIORS: usize = SECOND_LAYER + WIDTH;
pub(super) const PRIOR_BIASES: usize = PRIORS + VIEWS * WIDTH;
pub(super) const FIRST_BIASES: usize = PRIOR_BIASES + VIEWS;
pub(super) const SECOND_BIASES: usize = FIRST_BIASES + 1;
pub(super) const VALUE: usize = SECOND_BIASES + 1;
pub(super) const ROWS: usize = VALUE + 1;

/// What stands for 1 in the file.
const STORED_ONE: f32 = 4096.0;

#[derive(Clone)]
pub(super) struct Network {
    pub rows: Vec<Row>,
}

/// The layers' outputs for one board.
pub(super) struct Hidden {
    pub first: Row,
    pub second: Row,
    /// The log of the odds for the side to move.
    pub value: f32,
}

impl Network {
    pub fn shipped() -> &'static Self {
        static SHIPPED: LazyLock<Network> = LazyLock::new(|| {
            let file = include_bytes!("../../data/five-network.bin");
            Network::from_bytes(file).expect("the file is of this network")
        });
        &SHIPPED
    }

    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let weights = dequantise(bytes, STORED_ONE);
        let rows = weights.as_chunks().0.iter().map(|&row| Row(row)).collect();
        (weights.len() == ROWS * WIDTH).then_some(Self { rows })
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        quantise(bytemuck::cast_slice(&self.rows), STORED_ONE)
    }

    /// Where the two parts of a code's rows begin.
    #[inline(always)]
    pub fn parts_of(code: usize, lines: &Lines) -> [usize; 2] {
        [
            BY_CODE + code.min(reversed(code)) * VIEWS,
            BY_CLASS + lines.classes[code] as usize * VIEWS,
        ]
    }

    /// What a side's line adds to that side's view of a point, and then to the other's.
    #[inline(always)]
    pub fn line(&self, code: usize, lines: &Lines) -> Features {
        let [own, shared] = Self::parts_of(code, lines);
        std::array::from_fn(|view| self.rows[own + view] + self.rows[shared + view])
    }

    #[inline(always)]
    pub fn hidden(&self, pooled: &Features) -> Hidden {
        let mut first = self.rows[FIRST_BIASES];
        for (view, row) in pooled.iter().enumerate() {
            first += row.through(&self.rows[FIRST_LAYER + view * WIDTH..]);
        }
        let first = first.max(Row::ZERO);
        let second = first.through(&self.rows[SECOND_LAYER..]) + self.rows[SECOND_BIASES];
        let second = second.max(Row::ZERO);
        Hidden {
            first,
            second,
            value: second.dot(self.rows[VALUE]),
        }
    }

    /// A point's features times these are the log of its prior, but for a constant.
    #[inline(always)]
    pub fn prior_weights(&self, hidden: &Hidden) -> Features {
        let mut weights = [Row::ZERO; VIEWS];
        for (view, row) in weights.iter_mut().enumerate() {
            let dynamic = hidden.first.through(&self.rows[PRIORS + view * WIDTH..]);
            *row = dynamic + self.rows[PRIOR_BIASES + view];
        }
        weights
    }
}
