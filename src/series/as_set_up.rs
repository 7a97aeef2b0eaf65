//! The series that the set-up screen's choices make.

use inarow_ai::{balanced_opening_images, balanced_openings, handicap_starts, starter_wins};
use inarow_engine::{Position, Side, Start, Variant};
use inarow_players::{GameSetup, Who};

use super::{Length, Participant, Series, Terms};
use crate::settings::{Handicap, MatchLength, Settings, Starter};

/// How many are drawn for one sitting. They are saved with each game.
const OPENINGS: usize = 12;
/// For a handicap of time, where no clock is set.
const USUAL_CLOCK: &str = "6+2";

/// Whether the game needs fair openings, and has some.
pub fn offers_fair_openings(variant: Variant) -> bool {
    starter_wins(variant).is_some() && !balanced_openings(variant).is_empty()
}

fn drawn_from(mut starts: Vec<Start>) -> Vec<String> {
    fastrand::shuffle(&mut starts);
    starts.iter().take(OPENINGS).map(Start::to_string).collect()
}

impl Series {
    /// A `start` other than the empty board takes the place of any openings.
    pub fn as_set_up(start: Start, settings: &Settings) -> Series {
        let variant = start.initial().variant();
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
        let is_empty = start.position() == Position::new(variant);
        if is_empty && settings.wants_fair_openings() && offers_fair_openings(variant) {
            terms.openings = drawn_from(
                balanced_opening_images(variant)
                    .into_iter()
                    .filter_map(fastrand::choice)
                    .collect(),
            );
        }
        match handicap {
            Handicap::Time(favoured) => {
                (terms.more_time, clock) = (Some(favoured), clock.or(USUAL_CLOCK.parse().ok()))
            }
            Handicap::Hints(favoured) => terms.may_get_help = [0, 1].map(|each| each == favoured),
            Handicap::Start(favoured) if is_empty => {
                terms.openings = drawn_from(handicap_starts(variant, Side::X, 2));
                terms.head_start = Some(favoured);
            }
            _ => {}
        }
        let participants = [
            Participant::person(&settings.first_name),
            Participant::new(opponent, 1, settings),
        ];
        let mut series = Series::new(
            participants,
            GameSetup {
                start,
                swap_rule: settings.swap_rule,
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
