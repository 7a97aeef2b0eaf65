//! Saved games of the releases in which they alone held a career's pair, and the place to go on from.

use std::fs;
use std::path::Path;
use std::time::{Duration, SystemTime};

use inarow_engine::{Record, Side};
use inarow_support::{is_marked_human, read_records};
use serde_json::Value;

use crate::{GameId, Opponent, PairTerms};

/// Only so many of the latest are looked at. The others stay as they are.
const MOST_FILES: usize = 300;

/// The last game of each file with the file's name, the latest first.
pub(super) fn latest(folder: &Path) -> Vec<(String, Record)> {
    let soon = SystemTime::now() + Duration::from_secs(60);
    let files = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut files = Vec::from_iter(files.filter_map(|file| {
        let name = file.file_name().into_string().ok()?;
        let metadata = file.metadata().ok().filter(fs::Metadata::is_file)?;
        // A time that has not come was written by a wrong clock, and says nothing.
        let time = metadata.modified().ok().filter(|&time| time < soon);
        name.to_lowercase()
            .ends_with(".pgn")
            .then_some((time, name))
    }));
    files.sort();
    let read = |(_, name): (_, String)| {
        let mut last = None;
        read_records(&folder.join(&name), |record| last = Some(record)).ok()?;
        Some((name, last?))
    };
    let latest = files.into_iter().rev().take(MOST_FILES);
    latest.filter_map(read).collect()
}

/// The name of the player of a career game.
pub(super) fn career_player(record: &Record) -> Option<&str> {
    (record.tag("Event") == Some("Career")).then_some(())?;
    record.player(player_side(record)?)
}

fn player_side(record: &Record) -> Option<Side> {
    let mut sides = Side::BOTH.into_iter();
    sides.find(|&side| is_marked_human(record, side))
}

pub(super) struct OpenPair {
    pub terms: PairTerms,
    pub helped: Vec<GameId>,
    pub moves: Vec<String>,
}

/// `None` if the career game has ended its pair.
pub(super) fn open_pair(record: &Record) -> Option<OpenPair> {
    let (game, side) = (record.game(), player_side(record)?);
    let saved: Value = serde_json::from_str(record.tag("Terms")?).ok()?;
    (saved["version"] == 1).then_some(())?;
    let notes = &saved["notes"];
    let opponent = match record.player(side.other())?.split_once(':')? {
        ("rival", id) => Opponent::Rival {
            id: id.to_owned(),
            needed: saved["terms"]["length"]["goal"].as_u64()?.try_into().ok()?,
        },
        (_, rating) => Opponent::Adaptive {
            rating: rating.parse().ok()?,
        },
    };
    let score = Vec::from_iter(record.tag("Series")?.split_whitespace().skip(1));
    let earlier = match score[..] {
        ["0", "0", "0"] => None,
        ["1", "0", "0"] => Some(2),
        ["0", "0", "1"] => Some(1),
        _ => Some(0),
    };
    let this_game = GameId(notes["game_id"].as_u64()?);
    let first_game = GameId(this_game.0.wrapping_sub(earlier.is_some().into()));
    let (half_points_so_far, steps) = match game.outcome() {
        None => (earlier, game.steps()),
        Some(outcome) => {
            record.tag("MatchGoesOn")?;
            let points = (outcome.winner).map_or(1, |winner| 2 * u8::from(winner == side));
            (Some(points), &[][..])
        }
    };
    let helped = [("helped", this_game), ("helped_earlier", first_game)].into_iter();
    let helped = helped.filter_map(|(key, game)| (notes[key][0] == true).then_some(game));
    Some(OpenPair {
        terms: PairTerms {
            first_game,
            game: game.variant().id().to_owned(),
            opponent,
            start: game.initial().to_string(),
            player_has_x: (side == Side::X) == earlier.is_none(),
            half_points_so_far,
        },
        helped: helped.collect(),
        moves: Vec::from_iter(steps.iter().map(|step| game.variant().write_move(step.mv))),
    })
}
