//! `players.json`, version 1: each person's totals, by name.

use std::collections::{BTreeMap, BTreeSet};

use serde::Deserialize;
use serde::de::IgnoredAny;

use crate::{Activity, Career, Mistake, PuzzleRecord, Rating, RatingHistory, Standing};

pub(super) const SIZE_LIMIT: usize = 8 * 1024 * 1024;
const LONGEST_RUN: u32 = 36_500;

// An unknown field is a damaged name of a known one, whose value would be lost.
#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Players {
    #[serde(rename = "version")]
    _version: u32,
    pub last_place: Option<(Activity, String)>,
    #[serde(default)]
    pub people: BTreeMap<String, Person>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Person {
    careers: BTreeMap<String, OldCareer>,
    pub against: BTreeMap<String, [usize; 3]>,
    puzzles: OldPuzzles,
    last_counted: IgnoredAny,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct OldCareer {
    rating: OldRating,
    rivals: BTreeMap<String, Standing>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct OldRating {
    glicko: Option<[f64; 3]>,
    results: usize,
    past: Vec<u16>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct OldPuzzles {
    ratings: BTreeMap<String, OldRating>,
    best_streak: BTreeMap<String, usize>,
    best_rush: BTreeMap<String, usize>,
    seen: BTreeSet<String>,
    themes: BTreeMap<String, [usize; 2]>,
    /// The last day whose puzzle was solved, and how many days running.
    daily: Option<(u32, u32)>,
    mistakes: Vec<Mistake>,
}

/// With the line at which a lost character had to be put back, if one had.
pub(super) fn parse(text: &str) -> Result<(Players, Option<usize>), String> {
    #[derive(Deserialize)]
    struct Header {
        version: u32,
    }
    if text.trim().is_empty() {
        return Err("the file is empty".into());
    }
    let check = |text: &str| match serde_json::from_str(text) {
        Ok(Header { version: 0 }) => Err("version must be 1".to_owned()),
        Ok(Header { version: 1 }) | Err(_) => Ok(()),
        Ok(Header { version }) => Err(format!("version {version} needs a newer inarow")),
    };
    check(text)?;
    match serde_json::from_str(text) {
        Ok(players) => Ok((players, None)),
        Err(error) => {
            let (mended, players) = mend(text, &error).ok_or(error.to_string())?;
            check(&mended).map(|()| (players, Some(error.line())))
        }
    }
}

/// That release kept no backup, so a bracket, quote, comma or colon that is missing just before
/// the error is looked for.
fn mend(text: &str, error: &serde_json::Error) -> Option<(String, Players)> {
    const LONGEST_TEXT: usize = 512 * 1024;
    const REACH: usize = 60;
    let lines = text.split_inclusive('\n');
    let before = lines.take(error.line().saturating_sub(1)).map(str::len);
    let end = before.sum::<usize>() + error.column();
    let places = (end.saturating_sub(REACH)..=end).rev();
    let places = places.filter(|_| text.len() <= LONGEST_TEXT);
    places
        .filter_map(|place| text.split_at_checked(place))
        .flat_map(|(head, tail)| {
            (",:\"}]{[".chars()).map(move |lost| format!("{head}{lost}{tail}"))
        })
        .find_map(|mended| {
            let players = serde_json::from_str(&mended).ok()?;
            Some((mended, players))
        })
}

impl OldRating {
    fn on(&self, day: u32) -> RatingHistory {
        let rating = |[rating, deviation, volatility]: [f64; 3]| Rating {
            rating,
            deviation,
            volatility,
        };
        RatingHistory {
            latest: self.glicko.map(rating).unwrap_or_default(),
            day,
            results: self.results,
            past: self.past.clone(),
        }
    }
}

/// That release had one puzzle a day, from each of these in turn.
fn daily_game(day: u32) -> String {
    ["connect-four", "pentago", "pentagole"][day as usize % 3].to_owned()
}

/// `day` is that of the file's last change, after which no result can have come.
impl Person {
    pub fn careers(&self, day: u32) -> BTreeMap<String, Career> {
        let career = |(game, old): (&String, &OldCareer)| {
            let (rating, rivals) = (old.rating.on(day), old.rivals.clone());
            (
                game.clone(),
                Career {
                    challenges: Default::default(),
                    rating,
                    rivals,
                },
            )
        };
        self.careers.iter().map(career).collect()
    }

    pub fn puzzles(&self, day: u32) -> PuzzleRecord {
        let old = &self.puzzles;
        let ratings = old.ratings.iter();
        let days = old.daily.into_iter().flat_map(|(last, run)| {
            (0..run.min(LONGEST_RUN)).filter_map(move |back| last.checked_sub(back))
        });
        PuzzleRecord {
            ratings: (ratings.map(|(game, rating)| (game.clone(), rating.on(day)))).collect(),
            best_streak: old.best_streak.clone(),
            best_rush: old.best_rush.clone(),
            seen: old.seen.clone(),
            themes: old.themes.clone(),
            daily: days
                .map(|day| (day, BTreeSet::from([daily_game(day)])))
                .collect(),
            mistakes: old.mistakes.clone(),
            ..PuzzleRecord::default()
        }
    }
}
