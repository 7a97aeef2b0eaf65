//! Two entrants' games in one round.

use std::cmp::Ordering;
use std::time::Instant;

use inarow_engine::{Game, Outcome, Reason, Seat};
use inarow_online::wire::GameId;
use serde::{Deserialize, Serialize};

use super::{Format, Settings};

const TIE_BREAK_GAMES: usize = 2;
const PLAY_OFF_GAMES: usize = 2;

/// A game's result, for the pairing's first and second entrant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Score {
    #[serde(rename = "1-0")]
    First,
    #[serde(rename = "0-1")]
    Second,
    #[serde(rename = "1/2-1/2")]
    Draw,
    /// Both lose.
    #[serde(rename = "0-0")]
    Neither,
}

impl Score {
    pub fn text(self) -> &'static str {
        match self {
            Score::First => "1-0",
            Score::Second => "0-1",
            Score::Draw => "1/2-1/2",
            Score::Neither => "0-0",
        }
    }

    /// The result when those marked fail to play.
    pub fn by_forfeit(forfeits: [bool; 2]) -> Option<Score> {
        match forfeits {
            [false, false] => None,
            [false, true] => Some(Score::First),
            [true, false] => Some(Score::Second),
            [true, true] => Some(Score::Neither),
        }
    }

    /// 0 if the pairing's first entrant won, and 1 if its second did.
    pub fn winner(self) -> Option<usize> {
        [Score::First, Score::Second]
            .iter()
            .position(|&won| won == self)
    }

    /// The result of `game`, which is the pairing's game `number`, if it has ended.
    pub fn of(game: &Game, number: usize) -> Option<Score> {
        Some(match game.outcome()?.winner {
            Some(side) => [Score::First, Score::Second][entrant_index(number, game.seat_of(side))],
            None => Score::Draw,
        })
    }

    /// This result as a forfeit or an agreed draw in `game`. A double loss is no outcome.
    pub fn outcome_in(self, game: &Game, number: usize) -> Option<Outcome> {
        let won = |&seat: &Seat| Some(entrant_index(number, seat)) == self.winner();
        match Seat::BOTH.into_iter().find(won) {
            Some(seat) => Some(Outcome::new(Some(game.side_of(seat)), Reason::Forfeit)),
            None => (self == Score::Draw).then(|| Outcome::new(None, Reason::Agreement)),
        }
    }

    /// Ends `game` with this result, if it is an outcome.
    pub fn impose_result(self, game: &mut Game, number: usize) {
        if let Some(outcome) = self.outcome_in(game, number) {
            game.end(outcome);
        }
    }
}

/// Which of a pairing's two entrants has `seat` in its game `number`, counted from 0.
pub(crate) fn entrant_index(number: usize, seat: Seat) -> usize {
    (number + seat.index()) % 2
}

/// One game of a pairing, and its result.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct PairingGame {
    /// `None` until it is set up, and if it was decided without play.
    pub game: Option<GameId>,
    pub score: Option<Score>,
    pub by_hand: bool,
    /// Forfeited before each player had made a move.
    pub unplayed: bool,
    /// Milliseconds at the end, for the first and second entrant.
    pub time_left: [u64; 2],
    /// Milliseconds that the organiser added, which break no tie.
    pub time_given: [u64; 2],
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Pairing {
    /// The board number, from 0. In a knockout it is the position in the bracket.
    pub board: usize,
    /// An index of an entrant, who has `x` in the first game.
    pub first: usize,
    /// `None` is a bye.
    pub second: Option<usize>,
    pub is_for_third: bool,
    /// Then `board` is its index among the play-offs.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_play_off: bool,
    pub slots: Vec<PairingGame>,
    /// Tie-break games that a correction made needless. They return if the pairing is tied again.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub set_aside: Vec<PairingGame>,
    /// A bye counts for nothing while the competition is stopped with its round incomplete, or
    /// if its player was removed in that round. [`Contest::summarise`](super::Contest::summarise) works it out.
    #[serde(skip)]
    pub is_void: bool,
    /// The regular games' opening and the tie-break's, each drawn as it is first needed.
    pub openings: [Option<String>; 2],
    /// Those that [`retire_openings`](Pairing::retire_openings) has replaced.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) retired_openings: Vec<String>,
    #[serde(skip)]
    pub rest_until: Option<Instant>,
}

impl Pairing {
    pub fn new(board: usize, first: usize, second: Option<usize>, settings: &Settings) -> Pairing {
        Pairing {
            board,
            first,
            second,
            is_for_third: false,
            is_play_off: false,
            slots: vec![PairingGame::default(); second.map_or(0, |_| settings.games)],
            set_aside: Vec::new(),
            is_void: false,
            openings: [None, None],
            retired_openings: Vec::new(),
            rest_until: None,
        }
    }

    pub(super) fn play_off(index: usize, both: [usize; 2], settings: &Settings) -> Pairing {
        Pairing {
            is_play_off: true,
            slots: vec![PairingGame::default(); PLAY_OFF_GAMES],
            ..Pairing::new(index, both[0], Some(both[1]), settings)
        }
    }

    /// How many games it has before any tie-break.
    pub fn regular_games(&self, settings: &Settings) -> usize {
        match self.is_play_off {
            true => PLAY_OFF_GAMES,
            false => settings.games,
        }
    }

    /// For a pairing that goes on after its reviews were given out: its games to come get new
    /// openings. Says whether it had any.
    pub fn retire_openings(&mut self) -> bool {
        let before = self.retired_openings.len();
        let drawn = self.openings.iter_mut().filter_map(Option::take);
        (self.retired_openings).extend(drawn.filter(|opening| !opening.is_empty()));
        self.retired_openings.len() > before
    }

    pub(super) fn openings_had(&self) -> impl Iterator<Item = &String> {
        self.openings.iter().flatten().chain(&self.retired_openings)
    }

    pub fn both(&self) -> Option<[usize; 2]> {
        Some([self.first, self.second?])
    }

    pub fn has(&self, entrant: usize) -> bool {
        self.first == entrant || self.second == Some(entrant)
    }

    pub fn scores(&self) -> impl Iterator<Item = Score> {
        self.slots.iter().filter_map(|slot| slot.score)
    }

    /// Whether all of its games were forfeited unplayed.
    pub fn is_unplayed(&self) -> bool {
        self.second.is_some() && self.slots.iter().all(|slot| slot.unplayed)
    }

    /// Whether any result is more than an unplayed forfeit.
    pub fn has_played_game(&self) -> bool {
        (self.slots.iter()).any(|slot| slot.score.is_some() && !slot.unplayed)
    }

    /// Whether the two have won as many games as each other.
    pub fn is_level(&self) -> bool {
        compare_wins(&self.slots).is_eq()
    }

    /// Milliseconds over all games, of the first entrant's own time (0) or the second's (1).
    pub fn time_left(&self, place: usize) -> u64 {
        let own = |slot: &PairingGame| slot.time_left[place].saturating_sub(slot.time_given[place]);
        self.slots.iter().map(own).sum()
    }

    /// The other of the two, once one has gone through.
    pub fn loser(&self) -> Option<usize> {
        let (both, winner) = (self.both()?, self.winner()?);
        both.into_iter().find(|&entrant| entrant != winner)
    }

    /// The first game with no result.
    pub fn next_slot(&self) -> Option<usize> {
        self.slots.iter().position(|slot| slot.score.is_none())
    }

    pub fn is_done(&self) -> bool {
        self.next_slot().is_none()
    }

    /// How many games the pairing needs, by its results so far.
    fn games_needed(&self, settings: &Settings) -> usize {
        let regular = &self.slots[..self.regular_games(settings).min(self.slots.len())];
        let is_tied = (settings.format == Format::Knockout || self.is_play_off)
            && regular.iter().all(|slot| slot.score.is_some())
            && compare_wins(regular).is_eq()
            && !nobody_came(regular);
        regular.len() + if is_tied { TIE_BREAK_GAMES } else { 0 }
    }

    /// Adds tie-break games or sets them aside, as the results require. Returns the games that were
    /// under way and are no longer needed.
    pub fn fit_tie_break(&mut self, settings: &Settings) -> Vec<GameId> {
        let needed = self.games_needed(settings);
        if self.slots.len() > needed {
            self.set_aside = self.slots.split_off(needed);
            let open = self
                .set_aside
                .iter_mut()
                .filter(|slot| slot.score.is_none());
            return open.filter_map(|slot| slot.game.take()).collect();
        } else if self.slots.len() < needed {
            self.slots.append(&mut self.set_aside);
            self.slots.resize(needed, PairingGame::default());
        }
        Vec::new()
    }

    /// Who goes through a finished knockout pairing: more wins, then more time left, then the
    /// earlier entrant.
    pub fn winner(&self) -> Option<usize> {
        let Some([first, second]) = self.both() else {
            return (!self.is_void).then_some(self.first);
        };
        let order = compare_wins(&self.slots)
            .then(self.time_left(0).cmp(&self.time_left(1)))
            .then(second.cmp(&first));
        (self.is_done() && !nobody_came(&self.slots)).then_some(if order.is_gt() {
            first
        } else {
            second
        })
    }
}

fn compare_wins(slots: &[PairingGame]) -> Ordering {
    let count = |score| {
        slots
            .iter()
            .filter(|slot| slot.score == Some(score))
            .count()
    };
    count(Score::First).cmp(&count(Score::Second))
}

fn nobody_came(slots: &[PairingGame]) -> bool {
    slots.iter().all(|slot| slot.score == Some(Score::Neither))
}
