//! What the organiser chooses.

use std::time::Duration;

use inarow_engine::{TimeControl, Variant};
use inarow_online::Name;
use inarow_online::say;
use inarow_online::wire::Notice;
use inarow_online::wire::{Rules, as_text};
use serde::{Deserialize, Serialize};

/// No game has more moves.
const LONGEST_DELAY: usize = 400;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Format {
    Swiss,
    RoundRobin,
    Knockout,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Opening {
    Balanced,
    Empty,
    Swap,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Eligibility {
    People,
    Programs,
    Both,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Settings {
    pub name: String,
    #[serde(with = "as_text")]
    pub variant: Variant,
    pub format: Format,
    pub field: Eligibility,
    pub opening: Opening,
    /// The number of games in each pairing.
    pub games: usize,
    #[serde(with = "as_text")]
    pub clock: TimeControl,
    /// The number of rounds of a Swiss. `None` is enough to find a winner.
    pub rounds: Option<usize>,
    /// Whether the losers of a knockout's semi-finals play beside the final.
    pub third_place: bool,
    pub win: f64,
    pub draw: f64,
    pub loss: f64,
    pub away_minutes: f64,
    /// The rest between people's games, and before a round that starts automatically.
    pub rest_seconds: u64,
    pub automatic: bool,
    /// Whether the code lets people in.
    pub sign_up: bool,
    /// Whether each sign-up by code waits for the organiser.
    pub approve: bool,
    /// Beyond this many sign-ups from one network address, the rest wait for the organiser.
    pub per_address: usize,
    /// Whether anyone may see it, and so its entrants' names.
    pub public: bool,
    /// Spectators see a live game this many moves behind. A player could wait out a delay in time.
    pub delay_moves: usize,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            name: String::new(),
            variant: Variant::PENTAGOLE,
            format: Format::Swiss,
            field: Eligibility::Both,
            opening: Opening::Balanced,
            games: 2,
            clock: Rules::USUAL_CLOCK,
            rounds: None,
            third_place: false,
            win: 1.0,
            draw: 0.5,
            loss: 0.0,
            away_minutes: 5.0,
            rest_seconds: 10,
            automatic: false,
            sign_up: true,
            approve: false,
            per_address: 250,
            public: false,
            delay_moves: 0,
        }
    }
}

impl Settings {
    pub fn checked(mut self) -> Result<Settings, Notice> {
        let name = self.name.parse::<Name>();
        self.name = name
            .map_err(|cause| say::bad_competition_name(say::name_cause(cause)))?
            .to_string();
        // Halves add up exactly, so equal scores compare equal.
        let is_points = |points: f64| (0.0..=100.0).contains(&points) && points % 0.5 == 0.0;
        let faults = [
            (
                ![self.win, self.draw, self.loss].into_iter().all(is_points),
                say::bad_points(),
            ),
            (
                self.win <= self.draw || self.draw < self.loss,
                say::bad_order(),
            ),
            (!(1..=2).contains(&self.games), say::bad_games()),
            (
                self.rounds
                    .is_some_and(|rounds| !(1..=100).contains(&rounds)),
                say::bad_rounds(),
            ),
            (
                !(self.away_minutes > 0.0 && self.away_minutes <= 10_080.0),
                say::bad_away(),
            ),
            (self.rest_seconds > 3600, say::bad_rest()),
            (
                self.delay_moves > LONGEST_DELAY,
                say::bad_delay(LONGEST_DELAY),
            ),
        ];
        match faults.into_iter().find(|fault| fault.0) {
            Some((_, message)) => Err(message),
            None => Ok(self),
        }
    }

    /// Whether the games already played would still make sense under `other`.
    pub fn is_same_contest(&self, other: &Settings) -> bool {
        let fixed = |s: &Settings| (s.variant, s.format, s.opening, s.games);
        fixed(self) == fixed(other)
    }

    pub fn rules(&self) -> Rules {
        Rules {
            variant: self.variant,
            clock: Some(self.clock),
            swap: self.opening == Opening::Swap,
        }
    }

    pub fn away_limit(&self) -> Duration {
        Duration::from_secs_f64(self.away_minutes * 60.0)
    }

    pub fn admits(&self, program: bool) -> Result<(), Notice> {
        match (self.field, program) {
            (Eligibility::People, true) => Err(say::people_only(&self.name)),
            (Eligibility::Programs, false) => Err(say::programs_only(&self.name)),
            _ => Ok(()),
        }
    }
}
