//! For the benchmark: the window with more stones than any game has cells.

use std::process::ExitCode;

use bevy::prelude::*;

use crate::board::{Leaving, Stone};

/// Piles copies on the stones that are there, until the board has `count`.
pub fn open_crowded(request: inarow_cli::Window, count: usize) -> ExitCode {
    let pile = move |stones: Query<(&Stone, &ChildOf)>, mut commands: Commands| {
        let missing = count.saturating_sub(stones.iter().len());
        if missing > 0 {
            let copies = Vec::from_iter(stones.iter().map(|(&stone, tile)| (stone, tile.clone())));
            commands.spawn_batch(Vec::from_iter(copies.into_iter().cycle().take(missing)));
        }
    };
    // Each step would take the copies off.
    let stay = |leaving: On<Add, Leaving>, mut commands: Commands| {
        commands.entity(leaving.entity).remove::<Leaving>();
    };
    super::open_with(request, move |app: &mut App| {
        app.add_systems(PreUpdate, pile).add_observer(stay);
    })
}
