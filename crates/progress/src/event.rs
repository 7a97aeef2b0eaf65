//! What is stored. A change to these types needs a new version of the database and of the export.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::{
    Answer, Career, EntryId, GameId, Honours, PairTerms, PersonId, PuzzleRecord, PuzzleRun,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Entry {
    pub id: EntryId,
    /// Decides what came first, on every machine: microseconds since 1970, but later than all that
    /// the log held when this was saved. It is 0 until then.
    pub time: u64,
    /// As the machine's clock had it.
    pub day: u32,
    pub person: PersonId,
    pub event: Event,
}

/// One that no longer applies, as when another window has finished the game, changes nothing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub enum Event {
    Added {
        name: String,
    },
    Renamed {
        name: String,
    },
    /// The store then drops the person's other entries.
    Deleted,
    Visited(Place),
    LessonFinished {
        lesson: String,
    },

    /// A game's first result stands. With no `half_points`, both have agreed to take it back.
    FriendPlayed {
        game: GameId,
        friend: PersonId,
        half_points: Option<u8>,
        /// The winner had help, or in a draw either did.
        #[serde(default)]
        is_helped: bool,
    },

    PairBegun(PairTerms),
    /// The game keeps its first `kept` moves, and then has these. `follows` is the pair's latest
    /// entry as the window knew it, so that two windows cannot take one game two ways.
    PairMoved {
        follows: EntryId,
        kept: usize,
        moves: Vec<String>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        time_left: Option<std::time::Duration>,
    },
    PairHelped {
        game: GameId,
    },
    PairGameEnded {
        follows: EntryId,
        half_points: u8,
        opponent_rating: u16,
    },

    /// It waits until it is answered. A daily one was opened on its day.
    PuzzleSet {
        game: String,
        run: PuzzleRun,
        puzzle: String,
    },
    PuzzleHelped {
        puzzle: String,
    },
    PuzzleAnswered(Answer),
    MistakeFound {
        puzzle: String,
    },

    /// What the person had when the log met another machine's, whose events cannot take it away.
    Secured(Box<Honours>),
    /// What the person had earned in a release that kept only totals.
    CarriedOver(Box<Totals>),
    /// This file of an earlier release has been taken in. It is of no person.
    Migrated {
        file: String,
    },
}

impl Entry {
    pub(crate) fn order(&self) -> (u64, EntryId) {
        (self.time, self.id)
    }

    /// The entry of a pair that this one goes on from.
    pub(crate) fn follows(&self) -> Option<EntryId> {
        match self.event {
            Event::PairMoved { follows, .. } | Event::PairGameEnded { follows, .. } => {
                Some(follows)
            }
            _ => None,
        }
    }
}

/// Where play left off.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Place {
    pub activity: Activity,
    /// The game's id.
    pub game: String,
    /// The name of the saved game's file, once there is one.
    pub file: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Activity {
    Play,
    Career,
    Puzzles,
    Lessons,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Totals {
    /// By which that release's saved games know the person.
    pub name: String,
    pub careers: BTreeMap<String, Career>,
    pub against: BTreeMap<PersonId, [usize; 3]>,
    pub puzzles: PuzzleRecord,
    pub lessons: BTreeSet<String>,
}
