//! A series in the tags of a saved game.

use inarow_engine::{Record, Seat, Side};
use inarow_players::GameSetup;
use inarow_support::put_tag;
use serde::{Deserialize, Serialize};

use super::score::SeriesNotes;
use super::{Length, Participant, Series, Terms};
use crate::core::Phrase;

/// Four numbers: which of the two began the game, each one's wins before it, and the draws.
const SERIES: &str = "Series";
/// A [`SavedTerms`], as JSON.
const TERMS: &str = "Terms";
/// The sides that had a hint, an overlay or an undo.
const HELPED: &str = "Helped";
/// On a finished game of a match that is not.
const GOES_ON: &str = "MatchGoesOn";
const SIDES: [&str; 2] = ["White", "Black"];
const VERSION: u32 = 1;
/// So that the tag stays within a record's limit.
const MOST_OPENINGS: usize = 40;

#[derive(Serialize, Deserialize)]
struct SavedTerms {
    version: u32,
    terms: Terms,
    notes: SeriesNotes,
}

/// What sort of game a record holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameKind {
    Friend,
    Computer,
    Match,
    Career,
    Online,
}

impl GameKind {
    pub const ALL: [GameKind; 5] = [
        Self::Friend,
        Self::Computer,
        Self::Match,
        Self::Career,
        Self::Online,
    ];

    pub fn of(record: &Record) -> GameKind {
        match record.tag("Event").unwrap_or_default() {
            "Match" => GameKind::Match,
            "Career" => GameKind::Career,
            "Online game" => GameKind::Online,
            _ if Side::BOTH
                .iter()
                .all(|&side| Participant::in_record(record, side).is_human()) =>
            {
                GameKind::Friend
            }
            _ => GameKind::Computer,
        }
    }

    pub fn label(self) -> Phrase {
        Phrase::of(
            "kind",
            ["friend", "computer", "match", "career", "online"][self as usize],
        )
    }
}

pub fn was_helped(record: &Record, side: Side) -> bool {
    record
        .tag(HELPED)
        .is_some_and(|sides| sides.contains(SIDES[side.index()]))
}

/// Whether the game is unfinished, or its match was when it was saved.
pub fn can_go_on(record: &Record) -> bool {
    record.game().outcome().is_none() || record.tag(GOES_ON).is_some()
}

impl Series {
    pub fn write_tags(&self, record: &mut Record) {
        let game = record.game().clone();
        let [left, right, draws] = self.earlier_score;
        put_tag(
            record,
            SERIES,
            format!("{} {left} {right} {draws}", self.first + 1),
        );
        let is_match = self.terms.length != Length::Open;
        if is_match {
            put_tag(
                record,
                "Event",
                if self.terms.is_career {
                    "Career"
                } else {
                    "Match"
                },
            );
            put_tag(record, "Round", self.game_number());
        }
        if is_match && game.outcome().is_some() && self.result(&game).is_none() {
            put_tag(record, GOES_ON, "yes");
        }
        let helped = Side::BOTH
            .into_iter()
            .filter(|&side| self.notes.helped[self.participant_on(side, &game)]);
        let helped = Vec::from_iter(helped.map(|side| SIDES[side.index()]));
        if !helped.is_empty() {
            put_tag(record, HELPED, helped.join(" "));
        }
        let mut terms = self.terms.clone();
        terms.openings.truncate(MOST_OPENINGS);
        let saved = SavedTerms {
            version: VERSION,
            terms,
            notes: self.notes.clone(),
        };
        // The game itself is saved whatever becomes of this.
        let _ = record.set_tag(TERMS, &serde_json::to_string(&saved).unwrap_or_default());
    }

    /// A tag that is missing or unreadable gives the terms of a casual game.
    pub fn in_record(record: &Record) -> Series {
        let game = record.game();
        let numbers = record.tag(SERIES).and_then(|tag| {
            tag.split_whitespace()
                .map(|number| number.parse().ok())
                .collect::<Option<Vec<u32>>>()
        });
        let (first, earlier_score) = match numbers.as_deref() {
            Some(&[first @ (1 | 2), left, right, draws]) => (
                first as usize - 1,
                [left, right, draws].map(|count| count as usize),
            ),
            _ => (0, [0; 3]),
        };
        let participants = [0, 1]
            .map(|number| Participant::in_record(record, game.side_of(Seat::BOTH[first ^ number])));
        let casual = Series {
            first,
            earlier_score,
            ..Series::new(participants, GameSetup::of(game), Terms::default())
        };
        let is_sound = |saved: &SavedTerms| {
            saved.version == VERSION && saved.terms.more_time.max(saved.terms.head_start) < Some(2)
        };
        match record
            .tag(TERMS)
            .and_then(|tag| serde_json::from_str(tag).ok())
            .filter(is_sound)
        {
            Some(SavedTerms { terms, notes, .. }) => Series {
                terms,
                notes,
                ..casual
            },
            None => casual,
        }
    }
}
