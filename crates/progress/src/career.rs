//! A person's career in one game, and the pairs of games that it is made of.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::{EntryId, GameId, RatingHistory};

const WIN: u8 = 2;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Career {
    pub rating: RatingHistory,
    /// By the rival's id.
    pub rivals: BTreeMap<String, Standing>,
    /// The rivals whose challenge was met without help. Each is a medal.
    pub challenges: BTreeSet<String>,
}

/// Against one rival.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Standing {
    /// The goal was met, with or without help.
    pub passed: bool,
    /// Bronze, silver and gold, in that order.
    pub medals: u8,
}

impl Standing {
    pub const MOST_MEDALS: u8 = 3;
}

impl Career {
    pub fn standing(&self, rival: &str) -> Standing {
        self.rivals.get(rival).copied().unwrap_or_default()
    }

    pub fn medals(&self) -> usize {
        let medals = |standing: &Standing| usize::from(standing.medals);
        self.rivals.values().map(medals).sum::<usize>() + self.challenges.len()
    }

    /// A standing never falls.
    pub(crate) fn raise(&mut self, rival: &str, earned: Standing) {
        let standing = self.rivals.entry(rival.to_owned()).or_default();
        standing.passed |= earned.passed;
        standing.medals = earned.medals.clamp(standing.medals, Standing::MOST_MEDALS);
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub enum Opponent {
    /// Two games, in which the player needs so many half points.
    Rival { id: String, needed: u8 },
    /// A rival's own challenge: one game, which is not rated.
    Challenge { id: String, needed: u8 },
    /// One game, at the strength that the player had when it began.
    Adaptive { rating: u16 },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PairTerms {
    /// The second game's id is the next number.
    pub first_game: GameId,
    /// The id of the game that is played, such as `pentago`.
    pub game: String,
    pub opponent: Opponent,
    /// The position that each game starts from.
    pub start: String,
    /// In the first game.
    pub player_has_x: bool,
    /// Of a first game that an earlier release has counted.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub half_points_so_far: Option<u8>,
}

/// One that is not over. It waits for its player, however it was left.
#[derive(Clone, Debug, PartialEq)]
pub struct Pair {
    pub terms: PairTerms,
    /// What the player got from the first game, once that is over.
    pub half_points: Option<u8>,
    /// Of the game in progress.
    pub moves: Vec<String>,
    /// On the player's clock after those moves, if there is one.
    pub time_left: Option<Duration>,
    /// By game.
    pub helped: [bool; 2],
    /// What the next move or result must follow.
    pub latest: EntryId,
}

/// What a finished game brought.
#[derive(Clone, Debug, PartialEq)]
pub struct CareerResult {
    /// The entry that ended it.
    pub entry: EntryId,
    /// Before and after. `None` if help kept the game from being rated.
    pub rating: Option<[u16; 2]>,
    /// How many the player now has against this rival, if that is more than before. A challenge's is 1.
    pub medals: Option<u8>,
}

impl Pair {
    pub(crate) fn new(terms: PairTerms, entry: EntryId) -> Pair {
        Pair {
            half_points: terms.half_points_so_far.map(|points| points.min(WIN)),
            terms,
            moves: Vec::new(),
            time_left: None,
            helped: [false; 2],
            latest: entry,
        }
    }

    /// Of the game in progress: 0 or 1.
    pub fn game_index(&self) -> usize {
        usize::from(self.half_points.is_some())
    }

    pub fn game_id(&self) -> GameId {
        GameId(
            self.terms
                .first_game
                .0
                .wrapping_add(self.game_index() as u64),
        )
    }

    pub fn is_helped(&self) -> bool {
        self.helped[self.game_index()]
    }

    pub(crate) fn mark_helped(&mut self, game: GameId) {
        let index = game.0.wrapping_sub(self.terms.first_game.0);
        if index <= self.game_index() as u64 {
            self.helped[index as usize] = true;
        }
    }

    /// Counts the game in progress, and says whether another follows.
    pub(crate) fn end_game(&mut self, half_points: u8, career: &mut Career) -> bool {
        let (id, needed) = match &self.terms.opponent {
            Opponent::Rival { id, needed } => (id, needed),
            Opponent::Challenge { id, needed } => {
                if half_points >= *needed && !self.is_helped() {
                    career.challenges.insert(id.clone());
                }
                return false;
            }
            Opponent::Adaptive { .. } => return false,
        };
        let (half_points, needed) = (half_points.min(WIN), *needed);
        let in_all = half_points + self.half_points.unwrap_or(0);
        let (passed, is_to_hold) = (in_all >= needed, needed <= WIN);
        let is_unaided = self.helped == [false; 2];
        let medals = match () {
            _ if self.is_helped() => 0,
            // Nobody can do more against a perfect rival than hold it.
            _ if passed && is_unaided && (is_to_hold || in_all == 2 * WIN) => 3,
            _ if passed && is_unaided => 2,
            _ => u8::from(half_points == WIN || (is_to_hold && half_points > 0)),
        };
        career.raise(id, Standing { passed, medals });
        self.moves.clear();
        self.half_points.replace(half_points).is_none() && !passed && in_all + WIN >= needed
    }
}
