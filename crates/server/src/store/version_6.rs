//! From version 5 to 6, which gives each row the fields that were added after it was written.

use rusqlite::Connection;
use serde_json::{Value, json};

use super::rewrite::{Object, rewrite_json};
use crate::ServerError;

pub(super) fn migrate(database: &Connection) -> Result<(), ServerError> {
    for table in ["games", "live_games"] {
        database.execute_batch(&format!(
            r#"UPDATE {table} SET data = json_insert(data,
                '$.facts.wants_opening', json('false'),
                '$.facts.is_parked', json('false'),
                '$.facts.earlier', json('{{"wins": [0, 0], "draws": 0}}'))"#
        ))?;
    }
    database.execute_batch(
        "UPDATE players SET data = json_insert(data, '$.invitation.opening', json('false'))
         WHERE data ->> 'invitation' NOT NULL",
    )?;
    rewrite_json(database, "pairings", pairing)?;
    rewrite_json(database, "competitions", competition)
}

fn competition(row: &mut Object) -> Option<()> {
    let added = json!({
        "entrants_at_start": null,
        "waiting": [],
        "removed": [],
        "deleted": false,
        "paused_for_absence": false,
        "adjusts_for_unplayed": false,
        "reserve": { "rounds": [] },
    });
    add_missing(row, &added)?;
    let added =
        json!({ "third_place": false, "approve": false, "per_address": 250, "delay_moves": 0 });
    add_missing(row.get_mut("settings")?.as_object_mut()?, &added)?;
    for list in ["entrants", "waiting"] {
        for entrant in objects(row, list) {
            add_missing(entrant, &json!({ "extra_seconds": 0 }))?;
        }
    }
    for play_off in objects(row, "play_offs") {
        add_missing(play_off, &json!({ "after_round": 0 }))?;
    }
    Some(())
}

fn pairing(row: &mut Object) -> Option<()> {
    add_missing(row, &json!({ "is_for_third": false }))?;
    for list in ["slots", "set_aside"] {
        for game in objects(row, list) {
            add_missing(game, &json!({ "unplayed": false, "time_given": [0, 0] }))?;
        }
    }
    Some(())
}

/// The entries of a list, which may be absent.
fn objects<'a>(row: &'a mut Object, list: &str) -> impl Iterator<Item = &'a mut Object> + use<'a> {
    let entries = row.get_mut(list).and_then(Value::as_array_mut);
    (entries.into_iter().flatten()).filter_map(Value::as_object_mut)
}

fn add_missing(row: &mut Object, fields: &Value) -> Option<()> {
    for (name, value) in fields.as_object()? {
        row.entry(name).or_insert_with(|| value.clone());
    }
    Some(())
}

#[cfg(test)]
mod tests {
    use crate::store::{FILE_NAME, Store};

    /// The sample files have none of these three.
    #[test]
    fn an_old_invitation_sign_up_and_game_set_aside_are_read() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join(FILE_NAME);
        let sample = include_bytes!("../../../../tests/online/version-1.sqlite");
        std::fs::write(&file, sample).unwrap();
        let additions = r#"
            UPDATE players SET data = json_set(data, '$.invitation',
                json('{"code": "ABCD", "rules": {"variant": "pentago"}}')) WHERE id = 1;
            UPDATE competitions SET data = json_set(data, '$.waiting', data -> 'entrants');
            UPDATE pairings SET data = json_set(data, '$.set_aside', data -> 'slots');"#;
        let database = rusqlite::Connection::open(file).unwrap();
        database.execute_batch(additions).unwrap();
        drop(database);

        let reader = Store::open(folder.path()).unwrap().reader;
        let invitation = reader.accounts().unwrap().remove(1).invitation.unwrap();
        assert_eq!((&*invitation.code, invitation.opening), ("ABCD", false));
        let contest = reader.contest(1).unwrap().unwrap();
        assert_eq!(contest.waiting.len(), 3);
        let pairing = &contest.rounds[0][0];
        assert!(pairing.set_aside.len() == 2 && pairing.set_aside == pairing.slots);
    }
}
