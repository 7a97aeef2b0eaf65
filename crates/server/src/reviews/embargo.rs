//! Which reviews may be given out. None may tell anything of a pairing that is being played.

use inarow_coach::PositionSet;
use inarow_engine::{Position, Start, Variant};
use inarow_online::say;
use inarow_online::wire::{GameId, Notice, Phase};
use serde_json::{Value, json};

use super::Reviewer;
use crate::coaching::GameReview;
use crate::competitions::{Competitions, Credentials};
use crate::context::{Context, Refusable, not_allowed};
use crate::games::Games;
use crate::model::ServerGame;

/// Nearly every game passes through a position of fewer moves.
const LEAST_GUARDED_MOVES: usize = 3;

pub(crate) struct ReviewRequest<'a> {
    pub cx: &'a Context,
    pub games: &'a Games,
    pub competitions: &'a Competitions,
    pub reviewer: &'a mut Reviewer,
}

pub(crate) enum Release {
    /// The state, as the page knows it, and the reason.
    Not(&'static str, Notice),
    /// Unless the game has passed through one of these positions.
    Unless(Vec<Position>, Box<(ServerGame, GameReview)>),
}

impl ReviewRequest<'_> {
    /// Refuses whoever may not see the game. The embargo is the same for all, the organiser too.
    pub fn release(self, shown: &Credentials, id: GameId) -> Refusable<Release> {
        let game = self.games.find(self.cx, id)?;
        let viewer = self.competitions.viewer_with(self.cx, shown);
        self.competitions.check_game(self.cx, &viewer, &game)?;
        let place = game.details.place;
        if game.phase() != Phase::Over
            || place.is_some_and(|place| self.competitions[place.contest].is_in_play(place))
        {
            return Ok(Release::Not("withheld", say::review_after_pairing()));
        }
        let reader = &self.cx.store.reader;
        let unreadable = |cause| not_allowed(say::game_unreadable(cause));
        Ok(match reader.review(id).map_err(unreadable)? {
            Some(review) => Release::Unless(
                self.guarded_positions(&game),
                Box::new((game.into_owned(), review)),
            ),
            None if reader.awaits_review(id).map_err(unreadable)? => {
                self.reviewer.hurry_game(id);
                Release::Not("pending", say::review_pending())
            }
            None => Release::Not("none", say::no_review()),
        })
    }

    /// The openings of the pairings in play and of the game's own rematch, and where competitions'
    /// games stand now. Other pairings draw the same openings, and friends could copy a game.
    fn guarded_positions(&self, game: &ServerGame) -> Vec<Position> {
        let board = |variant: Variant| (variant.rows(), variant.columns(), variant.mechanic());
        let is_alike = |variant| board(variant) == board(game.state.variant());
        let contests = (self.competitions.iter()).filter(|it| is_alike(it.settings.variant));
        let openings = contests.flat_map(|contest| {
            let texts = (contest.pairings_in_play()).flat_map(|it| it.openings.iter().flatten());
            let starts = texts.filter_map(|text| Start::parse(contest.settings.variant, text).ok());
            starts.filter(|start| !start.moves().is_empty())
        });
        let live = self.games.live().filter(|live| {
            live.details.place.is_some()
                && is_alike(live.state.variant())
                && live.state.steps().len() >= LEAST_GUARDED_MOVES
        });
        let rematch = (game.details.rematch).and_then(|id| {
            let rematch = self.games.get(id)?;
            let last_given = rematch.details.opening?.checked_sub(1)?;
            Some(rematch.state.steps().get(last_given)?.after)
        });
        (openings.map(|start| start.position()))
            .chain(live.map(|live| live.state.position()))
            .chain(rematch)
            .collect()
    }
}

impl Release {
    /// The review, or with a move's number the boards of its lines. Call it off the hub's thread.
    pub fn into_json(self, number: Option<usize>) -> Value {
        let (guarded, (game, review)) = match self {
            Release::Not(state, why) => return json!({ "state": state, "why": why }),
            Release::Unless(guarded, reviewed) => (guarded, *reviewed),
        };
        let mut passed = PositionSet::new(game.state.variant());
        for step in game.state.steps() {
            passed.insert(&step.after);
        }
        match number {
            _ if guarded.iter().any(|position| passed.contains(position)) => {
                Release::Not("withheld", say::review_position_in_play()).into_json(None)
            }
            Some(number) => json!({ "state": "ready", "lines": review.lines(&game.state, number) }),
            None => {
                let times = (0..game.state.steps().len()).map(|index| game.milliseconds_of(index));
                json!({ "state": "ready", "review": review, "times": Vec::from_iter(times) })
            }
        }
    }
}
