//! A career's pair as a series. The stored pair is the truth, so each game is made from it afresh.

use inarow_ai::Rival;
use inarow_engine::{Game, Position, Start};
use inarow_players::{GameSetup, Who};
use inarow_progress::{Opponent, Pair, Profile};

use super::{Length, Participant, Purpose, Series, Terms};

/// The game in progress. `None` if this version cannot read it.
pub fn game_of_pair(pair: &Pair) -> Option<Game> {
    let start = Position::parse(pair.terms.game.parse().ok()?, &pair.terms.start);
    let mut game = Game::from_position(start.ok()?);
    for text in &pair.moves {
        game.play(game.position().parse_move(text).ok()?).ok()?;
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
            Opponent::Adaptive { rating } => (Who::Adaptive(*rating), Length::Games(1)),
        };
        let participants = [Participant::person(player), Participant::program(who)];
        let setup = GameSetup {
            start: Start::new(game.initial()),
            swap_rule: false,
            clock: None,
        };
        let terms = Terms {
            length,
            ..Terms::default()
        };
        let mut series = Series::new(Purpose::Career, participants, setup, terms);
        series.first = usize::from(!pair.terms.player_has_x) ^ pair.game_index();
        series.earlier_score =
            [2, 0, 1].map(|points| usize::from(pair.half_points == Some(points)));
        (series.notes.game_id, series.notes.helped[0]) = (pair.game_id(), pair.is_helped());
        Some((series, game))
    }
}
