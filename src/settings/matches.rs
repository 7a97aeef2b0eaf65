//! The choices of the set-up screen.

use std::collections::BTreeMap;

use inarow_coach::Level;
use inarow_engine::Variant;
use inarow_players::Who;
use toml_edit::Value;

use super::kinds::{Choice, Kind};
use super::{Setting, Settings};
use crate::core::{Phrase, phrase};

pub const USUAL_LEVEL: Level = Level::new(3).unwrap();

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MatchLength {
    OneGame,
    Pairs(usize),
}

pub struct LengthChoice;

impl Choice for LengthChoice {
    type Value = MatchLength;
    const NAMES: &[(MatchLength, &str)] = &[
        (MatchLength::OneGame, "1"),
        (MatchLength::Pairs(1), "2"),
        (MatchLength::Pairs(2), "4"),
        (MatchLength::Pairs(3), "6"),
        (MatchLength::Pairs(5), "10"),
    ];

    fn label(length: MatchLength, _: &Settings) -> Phrase {
        match length {
            MatchLength::OneGame => phrase!("one-game"),
            MatchLength::Pairs(pairs) => phrase!("match-of", games = 2 * pairs),
        }
    }
}

pub struct OpeningChoice;

impl Choice for OpeningChoice {
    type Value = bool;
    const NAMES: &[(bool, &str)] = &[(false, "empty"), (true, "fair")];

    fn label(is_fair: bool, _: &Settings) -> Phrase {
        if is_fair {
            phrase!("fair-openings")
        } else {
            phrase!("empty-board")
        }
    }
}

/// Between friends. Each names the player whom it favours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Handicap {
    None,
    Time(usize),
    Hints(usize),
    Start(usize),
}

pub struct HandicapChoice;

impl Choice for HandicapChoice {
    type Value = Handicap;
    const NAMES: &[(Handicap, &str)] = &[
        (Handicap::None, "none"),
        (Handicap::Time(0), "first:time"),
        (Handicap::Hints(0), "first:hints"),
        (Handicap::Start(0), "first:start"),
        (Handicap::Time(1), "second:time"),
        (Handicap::Hints(1), "second:hints"),
        (Handicap::Start(1), "second:start"),
    ];

    fn label(handicap: Handicap, settings: &Settings) -> Phrase {
        let name = |favoured: usize| settings.names()[favoured].as_str();
        match handicap {
            Handicap::None => phrase!("off"),
            Handicap::Time(favoured) => phrase!("handicap-time", name = name(favoured)),
            Handicap::Hints(favoured) => phrase!("handicap-hints", name = name(favoured)),
            Handicap::Start(favoured) => phrase!("handicap-start", name = name(favoured)),
        }
    }
}

/// The level last chosen in each game, as in `pentago:5, connect-four:2`.
pub struct LevelsByGame;

impl Kind for LevelsByGame {
    type Value = BTreeMap<String, Level>;

    fn parse(&self, text: &str) -> Result<Self::Value, Phrase> {
        let entry = |entry: &str| {
            let (game, level) = entry.rsplit_once(':')?;
            Some((
                game.trim().to_lowercase(),
                Level::new(level.trim().parse().ok()?)?,
            ))
        };
        let entries = text.split(',').filter(|entry| !entry.trim().is_empty());
        entries
            .map(entry)
            .collect::<Option<_>>()
            .ok_or(phrase!("write-levels"))
    }

    fn stored(&self, levels: &Self::Value) -> Value {
        Vec::from_iter(levels.iter().map(|(game, level)| format!("{game}:{level}")))
            .join(", ")
            .into()
    }

    fn shown(&self, _: &Self::Value, _: &Settings) -> Phrase {
        Phrase::EMPTY
    }
}

impl Settings {
    /// The level of the players' settings, if either is the computer.
    fn computer(&self) -> Option<Level> {
        [&self.second_player, &self.first_player]
            .into_iter()
            .find_map(|who| match who {
                Who::Level(level) => Some(*level),
                _ => None,
            })
    }

    /// Whom the first person plays in `variant`.
    pub fn opponent(&self, variant: Variant) -> Who {
        let own_level = |usual| Who::Level(*self.levels.get(variant.file_stem()).unwrap_or(&usual));
        self.computer().map_or(Who::Human, own_level)
    }

    pub fn play_friend(&mut self, is_friend: bool) {
        let level = self.computer().unwrap_or(USUAL_LEVEL);
        self.first_player = Who::Human;
        self.second_player = if is_friend {
            Who::Human
        } else {
            Who::Level(level)
        };
    }

    /// A match and a single game each have their own.
    pub fn opening_setting(&self) -> Setting {
        if self.match_length == MatchLength::OneGame {
            Setting::GAME_OPENING
        } else {
            Setting::MATCH_OPENING
        }
    }

    pub fn wants_fair_openings(&self) -> bool {
        if self.match_length == MatchLength::OneGame {
            self.game_opening
        } else {
            self.match_opening
        }
    }
}
