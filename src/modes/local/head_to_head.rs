//! Keeps the record between friends. A game is in it by its id, so it counts once however it ends.

use bevy::prelude::*;
use inarow_progress::{Event as Change, GameId};

use super::Save;
use crate::core::FrameSet;
use crate::game::{ActiveGame, GameChanged};
use crate::series::Series;
use crate::storage::Progress;

pub fn plugin(app: &mut App) {
    // Before the game is saved as finished, so that a kill cannot lose its result.
    let count = count.run_if(on_message::<GameChanged>).before(Save);
    app.register_required_components::<Series, LastSeen>()
        .add_systems(Update, count.in_set(FrameSet::React));
}

/// The game on the board, and the first participant's half points from it.
#[derive(Component, Default)]
struct LastSeen(Option<(GameId, Option<u8>)>);

fn count(playing: Single<(&Series, &ActiveGame, &mut LastSeen)>, mut progress: ResMut<Progress>) {
    let (series, active, mut seen) = playing.into_inner();
    let (game, half_points) = (series.notes.game_id, series.half_points_from(active.game()));
    // A game that was over when it was opened has been counted.
    let before = seen.0.replace((game, half_points));
    let has_changed = before.is_some_and(|(id, points)| id == game && points != half_points);
    if let [Some(person), Some(friend)] = series.participants.each_ref().map(|each| each.person)
        && has_changed
        && series.is_between_friends()
    {
        progress.record(
            person,
            Change::FriendPlayed {
                game,
                friend,
                half_points,
            },
        );
    }
}
