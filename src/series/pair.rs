//! A career's pair as a series. The stored pair is the truth, so each game is made from it afresh.

use inarow_coach::{Challenge, ChallengeKind, Rival};
use inarow_engine::{Game, Position, Seat, Start};
use inarow_players::{GameSetup, Who};
use inarow_progress::{Opponent, Pair, Profile};

use super::{Length, Participant, Purpose, Series, Terms};

fn challenge_of(pair: &Pair) -> Option<Challenge> {
    match &pair.terms.opponent {
        Opponent::Challenge { id, .. } => {
            Challenge::of(pair.terms.game.parse().ok()?, Rival::from_id(id)?)
        }
        Opponent::Rival { .. } | Opponent::Adaptive { .. } => None,
    }
}

fn setup_of(pair: &Pair) -> Option<GameSetup> {
    let challenge = challenge_of(pair);
    let variant = challenge
        .map(|challenge| challenge.start.variant())
        .or(pair.terms.game.parse().ok())?;
    let clock = match challenge.map(|challenge| challenge.kind) {
        Some(ChallengeKind::Clock(clock)) => Some(clock),
        _ => None,
    };
    Some(GameSetup {
        start: Start::new(Position::parse(variant, &pair.terms.start).ok()?),
        swap_rule: false,
        clock,
    })
}

/// The game in progress. `None` if this version cannot read it.
pub fn game_of_pair(pair: &Pair) -> Option<Game> {
    let mut game = setup_of(pair)?.new_game();
    for text in &pair.moves {
        game.play(game.position().parse_move(text).ok()?).ok()?;
    }
    if let Some(time) = pair.time_left {
        game.set_remaining(Seat::BOTH[usize::from(!pair.terms.player_has_x)], time);
    }
    Some(game)
}

impl Series {
    pub fn of_pair(pair: &Pair, player: &Profile) -> Option<(Series, Game)> {
        let game = game_of_pair(pair)?;
        let (who, length) = match &pair.terms.opponent {
            Opponent::Rival { id, needed } => {
                (Who::Rival(Rival::from_id(id)?), Length::Goal(*needed))
            }
            Opponent::Challenge { id, .. } => (Who::Rival(Rival::from_id(id)?), Length::Games(1)),
            Opponent::Adaptive { rating } => (Who::Adaptive(*rating), Length::Games(1)),
        };
        let participants = [Participant::person(player), Participant::program(who)];
        let setup = setup_of(pair)?;
        let terms = Terms {
            length,
            ..Terms::default()
        };
        let mut series = Series::new(Purpose::Career, participants, setup, terms);
        series.first = usize::from(!pair.terms.player_has_x) ^ pair.game_index();
        series.earlier_score =
            [2, 0, 1].map(|points| usize::from(pair.half_points == Some(points)));
        (series.notes.game_id, series.notes.helped[0]) = (pair.game_id(), pair.is_helped());
        series.notes.results.extend(pair.half_points);
        Some((series, game))
    }
}
