//! A series in the tags of a saved game.

use inarow_engine::{Record, Seat, Side};
use inarow_players::GameSetup;
use inarow_progress::GameId;
use inarow_support::put_tag;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::score::SeriesNotes;
use super::{Length, Participant, Purpose, Series, Terms};
use crate::core::Phrase;
use crate::storage::mark_person;

/// Four numbers: which of the two began the game, each one's wins before it, and the draws.
const SERIES: &str = "Series";
/// A [`SavedTerms`], as JSON.
const TERMS: &str = "Terms";
/// The sides that had a hint, an overlay or an undo.
const HELPED: &str = "Helped";
/// On a finished game of a match that is not.
const GOES_ON: &str = "MatchGoesOn";
const SIDES: [&str; 2] = ["White", "Black"];
const VERSION: u32 = 2;
/// So that the tag stays within a record's limit.
const MOST_OPENINGS: usize = 40;

#[derive(Serialize, Deserialize)]
struct SavedTerms {
    version: u32,
    purpose: Purpose,
    terms: Terms,
    notes: SeriesNotes,
}

impl SavedTerms {
    fn of(record: &Record) -> Option<SavedTerms> {
        let mut saved: Value = serde_json::from_str(record.tag(TERMS)?).ok()?;
        if saved["version"] == 1 {
            upgrade_version_1(&mut saved, record)?;
        }
        let saved: SavedTerms = serde_json::from_value(saved).ok()?;
        (saved.version == VERSION && saved.terms.head_start < Some(2)).then_some(saved)
    }
}

/// It had no purpose, a number for an id, and a handicap that cut one clock to a third.
fn upgrade_version_1(saved: &mut Value, record: &Record) -> Option<()> {
    let id = GameId(saved["notes"]["game_id"].as_u64()?);
    let terms = saved["terms"].as_object_mut()?;
    let purpose = match terms.remove("is_career") {
        Some(Value::Bool(true)) => Purpose::Career,
        _ => Purpose::Match,
    };
    let favoured = terms.remove("more_time").and_then(|number| number.as_u64());
    if let Some((favoured, clock)) = favoured.zip(record.game().time_control()) {
        let clocks = [0, 1].map(|each| clock.base() / if each == favoured { 1 } else { 3 });
        terms.insert("clocks".into(), json!(clocks));
    }
    saved["notes"]["game_id"] = json!(id);
    (saved["purpose"], saved["version"]) = (json!(purpose), json!(VERSION));
    Some(())
}

/// The same in each copy of a game that went on in two windows.
pub fn game_id(record: &Record) -> Option<GameId> {
    Some(SavedTerms::of(record)?.notes.game_id)
}

/// What sort of game a record holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameKind {
    Friend,
    Computer,
    Match,
    Career,
    Online,
    Trial,
}

impl GameKind {
    pub const ALL: [GameKind; 6] = [
        Self::Friend,
        Self::Computer,
        Self::Match,
        Self::Career,
        Self::Online,
        Self::Trial,
    ];

    pub fn of(record: &Record) -> GameKind {
        match record.tag("Event").unwrap_or_default() {
            "Match" => GameKind::Match,
            "Career" => GameKind::Career,
            "Trial" => GameKind::Trial,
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
            ["friend", "computer", "match", "career", "online", "trial"][self as usize],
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
    /// Says in its record what kind of game this is.
    pub fn put_event(&self, record: &mut Record) {
        match self.purpose {
            Purpose::Match if self.terms.length != Length::Open => {
                put_tag(record, "Event", "Match")
            }
            Purpose::Match => {}
            Purpose::Career => put_tag(record, "Event", "Career"),
            Purpose::Trial => put_tag(record, "Event", "Trial"),
        }
    }

    pub fn write_tags(&self, record: &mut Record) {
        let game = record.game().clone();
        let [left, right, draws] = self.earlier_score;
        put_tag(
            record,
            SERIES,
            format!("{} {left} {right} {draws}", self.first + 1),
        );
        for side in Side::BOTH {
            if let Some(person) = self.participants[self.participant_on(side, &game)].person {
                mark_person(record, side, person);
            }
        }
        let is_match = self.terms.length != Length::Open;
        if is_match {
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
            purpose: self.purpose,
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
            ..Series::new(
                Purpose::Match,
                participants,
                GameSetup::of(game),
                Terms::default(),
            )
        };
        match SavedTerms::of(record) {
            Some(SavedTerms {
                purpose,
                terms,
                notes,
                ..
            }) => Series {
                purpose,
                terms,
                notes,
                ..casual
            },
            None => casual,
        }
    }
}
