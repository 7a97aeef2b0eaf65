//! Keeps the record between friends. A game is in it by its id, so only its first result counts.

use bevy::prelude::*;
use inarow_progress::{Event as Change, GameId};

use super::Save;
use crate::core::{FrameSet, Notices, phrase};
use crate::game::{ActiveGame, GameChanged};
use crate::series::{Purpose, Series};
use crate::storage::Progress;

pub fn plugin(app: &mut App) {
    // Before the game is saved as finished, so that a kill cannot lose its result.
    let count = count
        .run_if(on_message::<GameChanged>.or_eager(resource_changed::<Progress>))
        .before(Save);
    app.register_required_components::<Series, LastSeen>()
        .add_systems(Update, count.in_set(FrameSet::React));
}

/// The game on the board, and the first participant's half points from it.
#[derive(Component, Default)]
struct LastSeen(Option<(GameId, Option<u8>)>);

fn count(
    playing: Single<(&mut Series, &ActiveGame, &mut LastSeen)>,
    (mut progress, mut notices): (ResMut<Progress>, ResMut<Notices>),
) {
    let (mut series, active, mut seen) = playing.into_inner();
    let (game, half_points) = (series.notes.game_id, series.half_points_from(active.game()));
    // A game that was over when it was opened has been counted.
    let before = seen.0.replace((game, half_points));
    let people = series.participants.each_ref().map(|each| each.person);
    let ([Some(person), Some(friend)], true) = (people, series.is_between_friends()) else {
        return;
    };
    if before.is_some_and(|(id, points)| id == game && points != half_points) {
        let is_helped = match series.winner_of(active.game()) {
            Some(winner) => series.notes.helped[winner],
            None => series.notes.helped.contains(&true),
        };
        progress.record(
            person,
            Change::FriendPlayed {
                game,
                friend,
                half_points,
                is_helped,
            },
        );
    }
    let counted = progress.of(person).friendly_games.get(&game);
    if counted.is_some_and(|counted| Some(counted.half_points) != half_points) {
        series.purpose = Purpose::Trial;
        notices.tell(phrase!("ended-elsewhere"));
    }
}
