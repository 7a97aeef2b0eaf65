//! A game that opens over another, which waits under it untouched.

use bevy::ecs::entity_disabling::Disabled;
use bevy::prelude::*;

use super::ActiveGame;
use crate::board::ShownBoard;

pub fn plugin(app: &mut App) {
    app.add_observer(cover).add_observer(uncover);
}

/// Beside an [`ActiveGame`]: the entity of any other is disabled for as long as this one lasts.
#[derive(Component, Default)]
pub struct CoversGame(Option<Entity>);

fn cover(
    add: On<Add, CoversGame>,
    mut covering: Query<&mut CoversGame>,
    games: Query<Entity, With<ActiveGame>>,
    mut commands: Commands,
) {
    let beneath = games.iter().find(|&game| game != add.entity);
    if let Some((mut covers, beneath)) = covering.get_mut(add.entity).ok().zip(beneath) {
        covers.0 = Some(beneath);
        commands.entity(beneath).insert(Disabled);
    }
}

fn uncover(
    remove: On<Remove, CoversGame>,
    covering: Query<&CoversGame, Allow<Disabled>>,
    mut shown: ResMut<ShownBoard>,
    mut commands: Commands,
) {
    if let Ok(&CoversGame(Some(beneath))) = covering.get(remove.entity) {
        commands.entity(beneath).try_remove::<Disabled>();
        // The board is built anew, so that it does not play its way back, and celebrate again.
        shown.snapshot = None;
    }
}
