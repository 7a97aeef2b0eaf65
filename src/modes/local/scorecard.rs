//! A match ends on its scorecard.

use bevy::prelude::*;

use super::page::name;
use crate::core::phrase;
use crate::game::ActiveGame;
use crate::occasions::{Exhibit, Occasion, Occasions};
use crate::series::{GameFinished, Length, MatchResult, Series, half_points};

pub fn plugin(app: &mut App) {
    app.add_observer(add_scorecard);
}

fn add_scorecard(_: On<GameFinished>, playing: Single<(&Series, &ActiveGame, &mut Occasions)>) {
    let (series, active, mut occasions) = playing.into_inner();
    let game = active.game();
    let Some(result) = series.result(game).filter(|_| series.game_number() > 1) else {
        return;
    };
    let games = series.last_results(game);
    let scorecard = Exhibit::Scorecard {
        names: [0, 1].map(|each| name(series, each)),
        earlier: series.game_number().saturating_sub(games.len()),
        games,
        half_points: [0, 1].map(|each| half_points(series.score(game), each)),
    };
    let verdict = match (series.terms.length, result.winner()) {
        (Length::Goal(_), Some(0)) => phrase!("goal-met", rival = name(series, 1)),
        (Length::Goal(_), _) => phrase!("goal-missed"),
        (_, Some(winner)) => phrase!("result-win", winner = name(series, winner)),
        (_, None) => phrase!("match-shared"),
    };
    let reason = matches!(result, MatchResult::Quicker(_)).then(|| phrase!("won-by-speed"));
    occasions.add(
        active,
        [Occasion::new(
            phrase!("scorecard"),
            scorecard,
            [verdict].into_iter().chain(reason),
        )],
    );
}
