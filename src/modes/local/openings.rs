//! The fair openings that a set-up offers. A game that has no list of them gets some from another
//! thread, for as long as its set-up asks for them.

use bevy::prelude::*;
use inarow_coach::{balanced_opening_images, fairest_openings, has_embedded_list, starter_wins};
use inarow_engine::{Start, Variant};
use inarow_players::Who;

use super::ChosenGame;
use crate::core::{FrameSet, Job, Waker};
use crate::settings::{Handicap, MatchLength, Settings};

/// Enough for the longest match, with its tie-break.
const SOUGHT: usize = 6;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, search.in_set(SeekOpenings).in_set(FrameSet::React));
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct SeekOpenings;

/// Beside a [`ChosenGame`].
#[derive(Component)]
pub struct FairOpenings {
    /// Each with its reflections and rotations.
    pub found: Vec<Vec<Start>>,
    /// They come with the program, or the game needs none.
    are_listed: bool,
    searches_left: usize,
    /// It reports once.
    search: Option<Job<Option<Vec<Start>>>>,
}

/// A head start takes the openings' place.
pub fn has_head_start(variant: Variant, settings: &Settings) -> bool {
    settings.opponent(variant) == Who::Human && matches!(settings.handicap, Handicap::Start(_))
}

impl FairOpenings {
    pub fn of(variant: Variant) -> FairOpenings {
        // A game that is a draw needs none.
        let needs_them = starter_wins(variant.restates().unwrap_or(variant));
        let are_listed = has_embedded_list(variant);
        FairOpenings {
            found: needs_them.map_or(Vec::new(), |_| balanced_opening_images(variant)),
            are_listed,
            searches_left: if are_listed { 0 } else { SOUGHT },
            search: None,
        }
    }

    pub fn are_offered(&self) -> bool {
        !self.are_listed || !self.found.is_empty()
    }

    /// From 0 to 1, while the search goes on.
    pub fn progress(&self) -> Option<f32> {
        let done = SOUGHT - self.searches_left;
        self.search.as_ref().map(|_| done as f32 / SOUGHT as f32)
    }

    /// Whether each pair of games has its own, or no more will come.
    pub fn are_enough(&self, settings: &Settings) -> bool {
        let pairs = match settings.match_length {
            MatchLength::OneGame => 1,
            MatchLength::Pairs(pairs) => pairs,
        };
        self.search.is_none() || self.found.len() >= pairs
    }
}

fn search(
    chosen: Single<(&ChosenGame, &mut FairOpenings)>,
    (settings, waker): (Res<Settings>, Res<Waker>),
) {
    let (&ChosenGame(variant), mut openings) = chosen.into_inner();
    if let Some(result) = openings.search.as_ref().and_then(Job::next) {
        openings.search = None;
        // Where one search finds none, so would the next.
        openings.searches_left = result.as_ref().map_or(0, |_| openings.searches_left - 1);
        let is_new = |images: &Vec<Start>| {
            !openings
                .found
                .iter()
                .flatten()
                .any(|known| images.contains(known))
        };
        let new = result.filter(is_new);
        openings.found.extend(new);
    }
    if !settings.wants_fair_openings() || has_head_start(variant, &settings) {
        openings.search = None;
    } else if openings.search.is_none() && openings.searches_left > 0 {
        let seed = fastrand::u64(..);
        openings.search = Some(Job::start(&waker, move |stop, report| {
            report(fairest_openings(variant, 1, seed, stop).pop())
        }));
    }
}
