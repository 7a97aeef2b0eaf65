//! The weights that learning begins from.

use std::array::from_fn;
use std::sync::Arc;

use fastrand::Rng;
use inarow_engine::{Goal, Variant};

use super::layout::{FROM_ABOVE, FROM_BELOW, HIDDEN_BIASES, Layout, POLICY, POLICY_BIAS, POOLS};
use super::network::Network;
use crate::vector::Row;

/// The weight of a cell's nearness to shapes in its prior.
const FIRST_PRIOR: f32 = 1.5;
/// What a place's nearness keeps for each stone, or turn, that it lacks.
const PER_MISSING_STONE: f32 = 0.4;

impl Network {
    /// Random, but each number of a node is some mix of how near each side's places are to a shape,
    /// and the first makes the priors. With even priors, nobody on a large board would ever win.
    pub(super) fn unlearnt(variant: Variant, rng: &mut Rng) -> Self {
        let layout = Layout::new(variant);
        let mut random = |most: f32| Row(from_fn(|_| most * (2.0 * rng.f32() - 1.0)));
        let mut mixes = [random(1.0), random(1.0)];
        (mixes[0].0[0], mixes[1].0[0]) = (1.0, 0.8);
        let mut rows: Vec<Row> = Vec::new();
        for (row, like) in layout.like_rows().into_iter().enumerate() {
            let mut new = random(match row {
                FROM_ABOVE | FROM_BELOW => 0.5,
                POOLS..POLICY => 0.25,
                POLICY..HIDDEN_BIASES => 0.02,
                _ => 0.1,
            });
            if row == POLICY_BIAS {
                new.0[0] = match variant.goal() {
                    Goal::Make => FIRST_PRIOR,
                    Goal::Avoid => -FIRST_PRIOR,
                };
            } else if let Some(place) = (row % layout.rows_per_stage).checked_sub(layout.place_rows)
            {
                let family = layout.graph.families[place / layout.place_states];
                let state = place % layout.place_states;
                let (size, stones) = (family / 2, state / 2);
                new.0[0] = 0.0;
                if (1..size).contains(&stones) {
                    let share = if family % 2 == 1 {
                        1.0
                    } else {
                        PER_MISSING_STONE
                    };
                    let nearness = 4.0 * share * PER_MISSING_STONE.powi((size - stones - 1) as i32);
                    new += mixes[state % 2] * nearness;
                }
            }
            rows.push(rows.get(like).copied().unwrap_or(new));
        }
        Self {
            variant,
            layout: Arc::new(layout),
            rows,
            positions: 0,
        }
    }
}
