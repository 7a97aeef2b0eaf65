//! The series that the set-up screen's choices make.

use std::time::Duration;

use inarow_coach::handicap_starts;
use inarow_engine::{Position, Side, Start, TimeControl, Variant};
use inarow_players::{GameSetup, Who};

use super::{Length, Participant, Purpose, Series, Terms};
use crate::settings::{Handicap, MatchLength, Settings, Starter};
use crate::storage::Progress;

/// How many are drawn for one sitting. They are saved with each game.
const OPENINGS: usize = 12;
/// For a handicap of time, where no clock is set.
const USUAL_CLOCK: TimeControl = TimeControl::new(Duration::from_secs(120), Duration::from_secs(2));
const HANDICAP_FACTOR: u32 = 3;

/// Each one's time under a handicap. The clock that was set is never cut.
pub fn handicap_clocks(favoured: usize, settings: &Settings) -> [Duration; 2] {
    let base = settings.clock.unwrap_or(USUAL_CLOCK).base();
    [0, 1].map(|each| base * if each == favoured { HANDICAP_FACTOR } else { 1 })
}

fn drawn_from(mut starts: Vec<Start>) -> Vec<String> {
    fastrand::shuffle(&mut starts);
    starts.iter().take(OPENINGS).map(Start::to_string).collect()
}

impl Series {
    /// Each of the `fair_openings` comes with its reflections and rotations.
    pub fn as_set_up(
        variant: Variant,
        fair_openings: &[Vec<Start>],
        settings: &Settings,
        progress: &Progress,
    ) -> Series {
        let opponent = settings.opponent(variant);
        let handicap = if opponent == Who::Human {
            settings.handicap
        } else {
            Handicap::None
        };
        let mut terms = Terms {
            length: match settings.match_length {
                MatchLength::OneGame => Length::Open,
                MatchLength::Pairs(pairs) => Length::Match(2 * pairs),
            },
            may_get_help: [settings.allow_hints; 2],
            may_undo: settings.allow_undo,
            ..Terms::default()
        };
        let mut clock = settings.clock;
        if settings.wants_fair_openings() {
            terms.openings = drawn_from(
                fair_openings
                    .iter()
                    .filter_map(fastrand::choice)
                    .cloned()
                    .collect(),
            );
        }
        match handicap {
            Handicap::Time(favoured) => {
                terms.clocks = Some(handicap_clocks(favoured, settings));
                clock.get_or_insert(USUAL_CLOCK);
            }
            Handicap::Hints(favoured) => terms.may_get_help = [0, 1].map(|each| each == favoured),
            Handicap::Start(favoured) => {
                terms.openings = drawn_from(handicap_starts(variant, Side::X, 2));
                terms.head_start = Some(favoured);
            }
            Handicap::None => {}
        }
        let participants = [
            Participant::person(progress.player()),
            Participant::new(opponent, 1, progress),
        ];
        let mut series = Series::new(
            Purpose::Match,
            participants,
            GameSetup {
                start: Start::new(Position::new(variant)),
                swap_rule: settings.swap_rule && terms.openings.is_empty(),
                clock,
            },
            terms,
        );
        series.first = series
            .terms
            .head_start
            .unwrap_or(usize::from(settings.who_starts == Starter::Second));
        series
    }
}
