//! Checking that a database is whole, so that damage is reported and never met as a panic.

use super::read::{Reader, damaged};
use crate::ServerError;
use crate::contest::Contest;

/// Each query finds the rows that refer to one that is missing.
const MISSING: [(&str, &str); 9] = [
    ("a player", "SELECT 1 FROM (SELECT count(*) AS n, max(id) AS last FROM players) WHERE n != last + 1"),
    ("an entrant's player", "SELECT 1 FROM competitions, json_each(data, '$.entrants') AS entrant
      WHERE entrant.value ->> 'player' NOT IN (SELECT id FROM players)"),
    ("a removed or waiting player", "SELECT 1 FROM competitions, json_each(data) AS list, json_each(data, '$.' || list.key) AS entry
      WHERE list.key IN ('removed', 'waiting') AND entry.value ->> 'player' NOT IN (SELECT id FROM players)"),
    ("a game's player", "SELECT 1 FROM (SELECT data FROM live_games UNION ALL SELECT data FROM games), json_each(data, '$.facts.seats') AS seat
      WHERE seat.value NOT IN (SELECT id FROM players)"),
    ("a competition", "SELECT 1 FROM pairings WHERE competition NOT IN (SELECT id FROM competitions)"),
    ("a pairing", "SELECT 1 FROM pairings GROUP BY competition, round HAVING count(*) != max(position) + 1
      UNION SELECT 1 FROM pairings GROUP BY competition HAVING count(DISTINCT round) != max(round) + 1"),
    ("a live game's pairing", "SELECT 1 FROM live_games AS game WHERE data ->> '$.facts.place' NOT NULL
      AND data ->> '$.facts.place.is_play_off' IS NULL AND NOT EXISTS (
      SELECT 1 FROM pairings WHERE competition = game.data ->> '$.facts.place.contest'
      AND round = game.data ->> '$.facts.place.round' AND position = game.data ->> '$.facts.place.pairing'
      AND json_array_length(pairings.data, '$.slots') > game.data ->> '$.facts.place.slot')"),
    ("a live game's play-off", "SELECT 1 FROM live_games AS game WHERE data ->> '$.facts.place.is_play_off' AND NOT EXISTS (
      SELECT 1 FROM competitions, json_each(competitions.data, '$.play_offs') AS play_off
      WHERE competitions.id = game.data ->> '$.facts.place.contest' AND play_off.key = game.data ->> '$.facts.place.pairing'
      AND json_array_length(play_off.value, '$.pairing.slots') > game.data ->> '$.facts.place.slot')"),
    ("a pairing's game", "SELECT 1 FROM pairings, json_each(data, '$.slots') AS slot WHERE slot.value ->> 'game' NOT NULL
      AND slot.value ->> 'game' NOT IN (SELECT id FROM games) AND slot.value ->> 'game' NOT IN (SELECT id FROM live_games)"),
];

impl Reader {
    /// Checks SQLite's own structure and every reference between rows, in a file of any version.
    pub(super) fn check_structure(&self) -> Result<(), ServerError> {
        let verdict: String = (self.database)
            .query_row("PRAGMA integrity_check(1)", [], |row| row.get(0))
            .map_err(damaged)?;
        if verdict != "ok" {
            return Err(damaged(verdict.lines().last().unwrap_or_default()));
        }
        for (what, sql) in MISSING {
            if self
                .database
                .prepare(sql)
                .and_then(|mut query| query.exists([]))
                .map_err(damaged)?
            {
                return Err(damaged(format!("{what} is missing")));
            }
        }
        Ok(())
    }

    /// Checks the JSON, in a file of the present version.
    pub(super) fn check_contents(&self) -> Result<(), ServerError> {
        self.accounts()?;
        self.contests()?;
        self.live_games().map(drop)
    }
}

pub(super) fn check_pairings(contest: &Contest) -> Result<(), ServerError> {
    let play_offs = contest.play_offs.iter().map(|it| &it.pairing);
    let pairings = contest.rounds.iter().flatten().chain(play_offs);
    let mut entrants =
        pairings.flat_map(|pairing| pairing.second.into_iter().chain([pairing.first]));
    if entrants.any(|entrant| entrant >= contest.entrants.len()) {
        return Err(damaged("a pairing's entrant is missing"));
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use crate::ServerError;
    use crate::store::{FILE_NAME, Store};

    #[test]
    fn any_missing_row_that_another_needs_is_reported() {
        for rows in [
            "players WHERE id = 0",
            "players WHERE id = 2",
            "competitions",
            "pairings WHERE position = 0",
            "pairings",
            "games",
            "live_games",
        ] {
            let folder = tempfile::tempdir().unwrap();
            let file = folder.path().join(FILE_NAME);
            std::fs::write(
                &file,
                include_bytes!("../../../../tests/online/version-1.sqlite"),
            )
            .unwrap();
            let database = rusqlite::Connection::open(file).unwrap();
            assert_ne!(database.execute(&format!("DELETE FROM {rows}"), []), Ok(0));
            drop(database);
            assert!(
                matches!(Store::open(folder.path()), Err(ServerError::Damaged(_))),
                "{rows}"
            );
        }
    }
}
