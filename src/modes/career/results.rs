//! Keeps a career game and its stored pair in step.

use bevy::prelude::*;
use inarow_engine::Game;
use inarow_players::Who;
use inarow_progress::{EntryId, Event as Change};

use super::meeting::{Playing, SitDown};
use super::pairs::GoOn;
use super::rewards;
use crate::core::{FrameSet, Notices, Screen, phrase};
use crate::game::{ActiveGame, BoardScreens};
use crate::modes::local::Save;
use crate::occasions::Occasions;
use crate::series::Series;
use crate::settings::Settings;
use crate::storage::Progress;

pub fn plugin(app: &mut App) {
    app.register_required_components::<Series, InStep>()
        .add_systems(
            Update,
            keep_in_step
                .after(SitDown)
                .before(Save)
                .in_set(FrameSet::React),
        );
}

/// Beside the series of a career game.
#[derive(Component, Default)]
pub(super) struct InStep {
    /// The pair's latest entry, if no other window has added one.
    pub latest: Option<EntryId>,
    /// Of the game, when its moves were last stored.
    revision: u64,
    has_ended: bool,
}

fn keep_in_step(
    playing: Single<(
        Entity,
        &mut Series,
        &ActiveGame,
        &BoardScreens,
        &mut InStep,
        &Playing,
        &mut Occasions,
    )>,
    (settings, screen): (Res<Settings>, Res<State<Screen>>),
    (mut progress, mut notices): (ResMut<Progress>, ResMut<Notices>),
    mut commands: Commands,
) {
    let (entity, mut series, active, screens, mut step, &Playing(bout), mut occasions) =
        playing.into_inner();
    let (game, id, variant) = (active.game(), series.notes.game_id, bout.variant());
    let person = series.participants[0].person;
    let person = person.filter(|&person| progress.people().get(person).is_some());
    let (Some(person), false) = (person, step.has_ended) else {
        return;
    };
    let pair = progress.of(person).pair_with(id);
    let Some(pair) = pair.filter(|pair| *step.latest.get_or_insert(pair.latest) == pair.latest)
    else {
        if **screen == screens.playing {
            notices.tell(phrase!("went-on-elsewhere"));
            commands.trigger(GoOn {
                variant,
                game: id,
                resigns: false,
            });
        }
        return;
    };
    let (mut follows, was_helped) = (pair.latest, pair.is_helped());
    let moved = (std::mem::replace(&mut step.revision, active.revision()) != active.revision())
        .then(|| difference(&pair.moves, game))
        .flatten();
    match (series.notes.helped[0], was_helped) {
        (true, false) => _ = progress.record(person, Change::PairHelped { game: id }),
        (false, true) => series.notes.helped[0] = true,
        _ => {}
    }
    if let Some((kept, moves)) = moved {
        follows = progress.record(
            person,
            Change::PairMoved {
                follows,
                kept,
                moves,
                time_left: game.remaining(series.seat_of(0)),
            },
        );
    }
    if let Some(half_points) = series.half_points_from(game) {
        let opponent_rating = match series.participants[1].who {
            Who::Adaptive(rating) => rating,
            _ => bout.rung().map_or(0, |rung| rung.rating),
        };
        let before = progress.of(person).clone();
        let end = Change::PairGameEnded {
            follows,
            half_points,
            opponent_rating,
        };
        (follows, step.has_ended) = (progress.record(person, end), true);
        let after = progress.of(person);
        occasions.add(
            active,
            rewards::occasions(bout, &series, [&before, after], &settings),
        );
        commands
            .entity(entity)
            .insert(rewards::onward(bout, &series, game, after.career(variant)));
    }
    step.latest = Some(follows);
}

/// How many of the `stored` moves the game still has, and those that follow them.
fn difference(stored: &[String], game: &Game) -> Option<(usize, Vec<String>)> {
    let steps = game.steps().iter();
    let mut moves = Vec::from_iter(steps.map(|step| game.variant().write_move(step.mv)));
    let kept = moves
        .iter()
        .zip(stored)
        .take_while(|(new, old)| new == old)
        .count();
    (moves != stored).then(|| (kept, moves.split_off(kept)))
}
