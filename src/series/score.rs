//! Two players and their run of games: who starts, from where, and the score.

use bevy::prelude::*;
use inarow_engine::{Game, Record, Seat, Side, Start};
use inarow_players::GameSetup;
use inarow_progress::GameId;
use serde::{Deserialize, Serialize};

use super::{Length, MatchResult, Participant, Purpose, Terms};
use crate::game::ActiveGame;
use crate::settings::Starter;

/// Beside an [`ActiveGame`] that is played at this window. Arrays are by participant.
#[derive(Component, Clone)]
pub struct Series {
    pub purpose: Purpose,
    /// The one on the left, and the one on the right.
    pub participants: [Participant; 2],
    /// Who began the game on the board as `x`.
    pub first: usize,
    /// Each one's wins and then the draws, without the game on the board.
    pub earlier_score: [usize; 3],
    pub setup: GameSetup,
    pub terms: Terms,
    pub notes: SeriesNotes,
}

/// What a record's moves do not show, and a resumed series needs.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct SeriesNotes {
    pub game_id: GameId,
    /// Who has had a hint, an overlay or an undo in the game on the board.
    pub helped: [bool; 2],
    /// The moves that each one's earlier wins took, in all.
    winning_moves: [usize; 2],
    /// The first participant's half points in the games before, as far back as a scorecard goes.
    pub(super) results: Vec<u8>,
}

/// The game of the [`Series`] is over. It is sent again if a finished game is resumed, or ends anew
/// after an undo.
#[derive(Event)]
pub struct GameFinished(pub Record);

impl Series {
    pub fn new(
        purpose: Purpose,
        participants: [Participant; 2],
        setup: GameSetup,
        terms: Terms,
    ) -> Series {
        let notes = SeriesNotes {
            game_id: GameId::random(),
            ..default()
        };
        Series {
            purpose,
            participants,
            first: terms.head_start.unwrap_or(0),
            earlier_score: [0; 3],
            setup,
            terms,
            notes,
        }
    }

    pub fn participant_in(&self, seat: Seat) -> usize {
        self.first ^ seat.index()
    }

    pub fn seat_of(&self, participant: usize) -> Seat {
        Seat::BOTH[self.first ^ participant]
    }

    pub fn participant_on(&self, side: Side, game: &Game) -> usize {
        self.participant_in(game.seat_of(side))
    }

    pub fn is_between_people(&self) -> bool {
        self.participants.iter().all(Participant::is_human)
    }

    /// Of the game on the board, from 1.
    pub fn game_number(&self) -> usize {
        self.earlier_score.iter().sum::<usize>() + 1
    }

    pub fn winner_of(&self, game: &Game) -> Option<usize> {
        Some(self.participant_on(game.outcome()?.winner?, game))
    }

    /// The first participant's, once `game` is over.
    pub fn half_points_from(&self, game: &Game) -> Option<u8> {
        game.outcome()?;
        Some(
            self.winner_of(game)
                .map_or(1, |winner| 2 * u8::from(winner == 0)),
        )
    }

    /// With the result of `game`, so that an undo after the end takes its point back too.
    pub fn score(&self, game: &Game) -> [usize; 3] {
        let mut score = self.earlier_score;
        score[self.winner_of(game).unwrap_or(2)] += usize::from(game.outcome().is_some());
        score
    }

    /// The first participant's half points in the last games, up to `game`.
    pub fn last_results(&self, game: &Game) -> Vec<u8> {
        /// The longest match, with its tie-break.
        const MOST: usize = 12;
        let results = Vec::from_iter(
            self.notes
                .results
                .iter()
                .copied()
                .chain(self.half_points_from(game)),
        );
        results[results.len().saturating_sub(MOST)..].to_vec()
    }

    fn winning_moves(&self, game: &Game) -> [usize; 2] {
        let mut moves = self.notes.winning_moves;
        if let Some(winner) = self.winner_of(game) {
            moves[winner] = moves[winner].saturating_add(game.steps().len().div_ceil(2));
        }
        moves
    }

    /// How the match ended, if `game` has ended it.
    pub fn result(&self, game: &Game) -> Option<MatchResult> {
        game.outcome()?;
        self.terms
            .length
            .result(self.score(game), self.winning_moves(game))
    }

    /// The game whose turn it is, from its opening and with full clocks.
    pub fn new_game(&self) -> Game {
        let openings = &self.terms.openings;
        let opening = openings.get((self.game_number() - 1) / 2 % openings.len().max(1));
        let opening =
            opening.and_then(|text| Start::parse(self.setup.start.initial().variant(), text).ok());
        // An opening's moves are nobody's, and so are not for undo or a review.
        let start = opening.map_or_else(
            || self.setup.start.clone(),
            |opening| Start::new(opening.position()),
        );
        let mut game = GameSetup {
            start,
            ..self.setup.clone()
        }
        .new_game();
        for (participant, time) in self.terms.clocks.into_iter().flatten().enumerate() {
            game.set_remaining(self.seat_of(participant), time);
        }
        game
    }

    pub fn seat_players(&self, game: Game) -> ActiveGame {
        ActiveGame::new(
            game,
            Seat::BOTH.map(|seat| self.participants[self.participant_in(seat)].is_human()),
        )
    }

    /// Goes on from `last`: to the next game, to a new match if it ended this one, or to the same game
    /// again if it is unfinished.
    pub fn move_on(&mut self, last: &Game, starter: Starter) {
        let mut notes = SeriesNotes {
            game_id: GameId::random(),
            helped: [false; 2],
            winning_moves: self.winning_moves(last),
            results: self.last_results(last),
        };
        let in_pairs = self.terms.length != Length::Open || !self.terms.openings.is_empty();
        let first = match (starter, self.winner_of(last)) {
            _ if last.outcome().is_none() || self.terms.head_start.is_some() => self.first,
            _ if in_pairs => 1 - self.first,
            (Starter::First, _) => 0,
            (Starter::Second, _) => 1,
            (Starter::Loser, Some(winner)) => 1 - winner,
            _ => 1 - self.first,
        };
        if self.result(last).is_some() {
            let used = self.game_number().div_ceil(2) % self.terms.openings.len().max(1);
            self.terms.openings.rotate_left(used);
            notes = SeriesNotes {
                game_id: notes.game_id,
                ..default()
            };
            self.earlier_score = [0; 3];
        } else {
            self.earlier_score = self.score(last);
        }
        (self.first, self.notes) = (first, notes);
    }
}
