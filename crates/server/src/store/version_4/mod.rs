//! From version 3 to 4, which stores codes where there was English, and each name only in its
//! account. Competitions that were stored stay public.

mod sentences;

use std::collections::HashMap;

use inarow_online::{Name, secret};
use rusqlite::Connection;
use serde_json::{Value, json};

use super::log::StoredNotice;
use super::rewrite::{Object, rewrite, rewrite_json};
use crate::ServerError;
use crate::model::name_hashes;
use sentences::recognise;

/// What the rows say of the players, by id.
#[derive(Default)]
struct Players {
    names: HashMap<i64, Value>,
    /// For those who were removed: the last friendly game that lost their name.
    unnamed_up_to: HashMap<i64, i64>,
}

pub(super) fn migrate(database: &Connection) -> Result<(), ServerError> {
    database.execute_batch("ALTER TABLE log RENAME COLUMN text TO notice")?;
    rewrite(database, "log", "notice", |text| {
        Ok(super::json(&StoredNotice::of(&recognise(text))))
    })?;
    let mut players = Players::default();
    rewrite_json(database, "players", |account| {
        players
            .names
            .insert(account.get("id")?.as_i64()?, account.get("name")?.clone());
        Some(())
    })?;
    for table in ["games", "live_games"] {
        rewrite_json(database, table, |row| {
            game(row.get_mut("facts")?.as_object_mut()?, &mut players)
        })?;
    }
    rewrite_json(database, "competitions", |row| {
        competition(row, &mut players)
    })?;
    rewrite_json(database, "players", |row| account(row, &players))
}

fn game(facts: &mut Object, players: &mut Players) -> Option<()> {
    let seats: [i64; 2] = serde_json::from_value(facts.get("seats")?.clone()).ok()?;
    let people = facts.remove("players")?;
    for (seat, player) in seats.into_iter().enumerate() {
        let name = &people[seat]["name"];
        if name == "Removed player" && players.names.get(&player) != Some(name) {
            let last = players.unnamed_up_to.entry(player).or_default();
            *last = facts.get("id")?.as_i64()?.max(*last);
        }
    }
    let [verdict, code, args, ..] = ["verdict", "end_code", "end_args", "title", "title_notice"]
        .map(|key| facts.remove(key).unwrap_or_default());
    let end_note = verdict.as_str().map(|text| {
        let (code, args) = match code.as_str() {
            Some(code) => (code.to_owned(), args),
            None => {
                let notice = recognise(text);
                (notice.code, json!(notice.args))
            }
        };
        let name = args.get("name").or(args.get("loser"));
        let seat = (0..2).find(|&seat| Some(&people[seat]["name"]) == name);
        match (code.as_str(), seat) {
            ("left_before_start" | "no_move" | "one_away" | "has_withdrawn", Some(seat)) => {
                json!({ "code": code, "player": seats[seat] })
            }
            (
                "both_away" | "round_started" | "competition_ended" | "no_longer_tied"
                | "result_entered",
                _,
            ) => json!({ "code": code }),
            _ => json!({ "code": "verbatim", "text": text }),
        }
    });
    facts.insert("end_note".into(), json!(end_note));
    facts.insert(
        "programs".into(),
        json!([people[0]["program"], people[1]["program"]]),
    );
    Some(())
}

fn competition(row: &mut Object, players: &mut Players) -> Option<()> {
    row.insert("spectator_key".into(), json!(secret::generate()));
    row.get_mut("settings")?
        .as_object_mut()?
        .insert("public".into(), json!(true));
    for list in ["entrants", "waiting", "removed"] {
        for entry in row
            .get_mut(list)
            .and_then(Value::as_array_mut)
            .into_iter()
            .flatten()
        {
            let (player, name) = (
                entry["player"].as_i64()?,
                entry.as_object_mut()?.remove("name"),
            );
            if list == "removed" && players.names.get(&player) == name.as_ref() {
                players.unnamed_up_to.entry(player).or_default();
            }
        }
    }
    Some(())
}

fn account(row: &mut Object, players: &Players) -> Option<()> {
    if let Some(last) = players.unnamed_up_to.get(&row.get("id")?.as_i64()?) {
        row.insert("unnamed_up_to".into(), json!(last));
    }
    if let Some(keys) = row.get_mut("former_names") {
        let mut hashes = Vec::new();
        for key in keys.as_array()?.iter().filter_map(Value::as_str) {
            hashes.push(secret::hash(key));
            hashes.extend(
                key.parse::<Name>()
                    .iter()
                    .flat_map(|name| name_hashes(name).into_iter().skip(1)),
            );
        }
        *keys = json!(hashes);
    }
    Some(())
}
