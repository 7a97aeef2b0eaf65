//! Counts a career game, and offers what comes next.

use bevy::prelude::*;
use inarow_players::Who;

use super::medals::PairSoFar;
use super::{Challenge, Ladders};
use crate::core::phrase;
use crate::game::ActiveGame;
use crate::modes::local::AfterMatch;
use crate::series::{GameFinished, Series, half_points};
use crate::settings::{Action, Look};
use crate::storage::{Disk, Profiles};
use crate::ui::Prompt;

pub fn plugin(app: &mut App) {
    app.add_observer(count);
}

/// Beside the series: what the game with this id brought.
#[derive(Component)]
pub(super) struct Rewards {
    pub game_id: u32,
    /// Before and after. `None` if help kept the game from being rated.
    pub rating: Option<[u16; 2]>,
    /// How many the player now has against this rival, if that is more than before.
    pub medals: Option<u8>,
    pub unlocked: Vec<Look>,
}

fn count(
    _: On<GameFinished>,
    playing: Single<(Entity, &Series, &ActiveGame)>,
    (ladders, disk): (Res<Ladders>, Res<Disk>),
    mut profiles: ResMut<Profiles>,
    mut commands: Commands,
) {
    let (entity, series, active) = *playing;
    let (game, name, notes) = (
        active.game(),
        series.participants[0].name.clone(),
        &series.notes,
    );
    let variant = game.variant();
    let (rung, opponent) = match series.participants[1].who {
        _ if !series.terms.is_career => return,
        Who::Adaptive(rating) => (None, rating),
        Who::Rival(rival) if let Some(rung) = ladders.rung(variant, rival) => {
            (Some(rung), rung.rating)
        }
        _ => return,
    };
    let points = series.winner_of(game).map_or(1, |winner| 2 - 2 * winner);
    let earned = rung.map(|rung| {
        let pair = PairSoFar {
            needed: rung.goal.half_points().into(),
            in_this_game: points,
            in_all: half_points(series.score(game), 0),
            helped_in_this_game: notes.helped[0],
            helped_at_all: notes.helped[0] || notes.helped_earlier[0],
        };
        (rung.rival, pair.standing())
    });
    // A loss always counts, or one hint would spare any lost game.
    let (is_rated, game_id) = (!notes.helped[0] || points == 0, notes.game_id);
    let before = profiles.of(&name).clone();
    if before.last_counted.is_none_or(|last| last.0 != game_id) {
        let player = name.clone();
        profiles.change(&disk, move |players| {
            let profile = players.person(&player);
            profile.last_counted = Some((game_id, 2 - points));
            let career = profile.careers.entry(variant.id().to_owned()).or_default();
            if is_rated {
                career.rating.add(opponent, points as f64 / 2.0);
            }
            if let Some((rival, earned)) = earned {
                let standing = career.rivals.entry(rival.id().to_owned()).or_default();
                (standing.passed, standing.medals) = (
                    standing.passed || earned.passed,
                    standing.medals.max(earned.medals),
                );
            }
        });
        let after = profiles.of(&name);
        let is_new = |needed: usize| (before.medals() + 1..=after.medals()).contains(&needed);
        commands.entity(entity).insert(Rewards {
            game_id,
            rating: is_rated
                .then(|| [&before, after].map(|profile| profile.career(variant).rating.rounded())),
            medals: earned
                .filter(|_| after.medals() > before.medals())
                .map(|(_, earned)| earned.medals),
            unlocked: Look::UNLOCKS
                .into_iter()
                .filter(|&(_, needed)| is_new(needed))
                .map(|(look, _)| look)
                .collect(),
        });
    }
    if series.result(game).is_some() {
        let next = ladders
            .of(variant)
            .iter()
            .skip_while(|&&each| Some(each) != rung)
            .nth(1)
            .copied();
        let (label, challenge) = match (earned.map(|(_, earned)| earned.passed), next) {
            (Some(true), Some(_)) => (phrase!("next-rival"), next),
            (Some(false), _) => (phrase!("try-again"), rung),
            _ => (phrase!("play-again"), rung),
        };
        let prompt =
            move || Prompt::new(Action::Choose, label.clone(), Challenge(variant, challenge));
        commands.entity(entity).insert(AfterMatch(Box::new(prompt)));
    }
}
