//! The last stone stays marked. A win lights its shape, stone by stone, and dims the rest.

use std::f32::consts::PI;

use bevy::prelude::*;
use inarow_engine::{Cell, Position, Side};

use super::{Timeline, between};
use crate::board::mirror::{Leaving, Pose, Stone};
use crate::board::{Beat, Shown, geometry};

pub fn light(
    timeline: Res<Timeline>,
    shown: Res<Shown>,
    mut stones: Query<(&Stone, &mut Pose), Without<Leaving>>,
) {
    let Some(scene) = &shown.0 else {
        return;
    };
    let winning = scene
        .ending
        .map_or_else(Vec::new, |_| in_order(&scene.position()));
    let t = match timeline.now() {
        Some((Beat::End(_), t)) => t,
        _ => 1.0,
    };
    for (stone, mut pose) in &mut stones {
        match winning.iter().position(|&cell| cell == stone.cell) {
            Some(index) => {
                let start = 0.6 * index as f32 / winning.len() as f32;
                let pulse = between(start, start + 0.4, t);
                pose.scale += 0.16 * (PI * pulse).sin();
                pose.finish.halo = between(0.0, 0.3, pulse);
                pose.finish.glow = pose.finish.halo;
            }
            None if !winning.is_empty() => pose.finish.dim = between(0.0, 0.4, t),
            None if scene.latest() == Some(stone.cell) => pose.finish.halo = 0.85,
            None => {}
        }
    }
}

/// Each side's winning stones, from one end of the shape to the other.
fn in_order(position: &Position) -> Vec<Cell> {
    let centre = |cell| geometry::cell_centre(position.variant(), cell);
    let of_side = |side| {
        let mut cells: Vec<Cell> = position.winning_cells(side).iter().collect();
        let remoteness = |from: &Cell| {
            cells
                .iter()
                .map(|&to| centre(*from).distance(centre(to)))
                .sum::<f32>()
        };
        if let Some(end) = cells
            .iter()
            .copied()
            .max_by(|a, b| remoteness(a).total_cmp(&remoteness(b)))
        {
            let distance = |cell: &Cell| centre(*cell).distance(centre(end));
            cells.sort_by(|a, b| distance(a).total_cmp(&distance(b)));
        }
        cells
    };
    Side::BOTH.into_iter().flat_map(of_side).collect()
}
