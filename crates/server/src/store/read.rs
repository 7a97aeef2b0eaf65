//! Reading the database, on the writer's connection or beside it.

use std::collections::HashMap;
use std::path::Path;

use inarow_online::wire::GameId;
use rusqlite::{Connection, OpenFlags, OptionalExtension, Params};
use serde::de::DeserializeOwned;

use super::check::check_pairings;
use super::{FILE_NAME, json};
use crate::ServerError;
use crate::contest::{Contest, ContestId};
use crate::model::{Account, PlayerId, SavedGame, ServerGame};

type Result<T> = std::result::Result<T, ServerError>;

pub(crate) struct Reader {
    pub(super) database: Connection,
}

impl Reader {
    /// Sees the database as it is at its first read, and never holds up the writer.
    pub fn open(folder: &Path) -> Result<Reader> {
        Reader::open_file(&folder.join(FILE_NAME))
    }

    pub(super) fn open_file(file: &Path) -> Result<Reader> {
        let flags = OpenFlags::SQLITE_OPEN_READ_ONLY;
        let database = Connection::open_with_flags(file, flags)?;
        database.execute_batch("BEGIN")?;
        Ok(Reader { database })
    }

    pub(super) fn rows<T: DeserializeOwned>(
        &self,
        sql: &str,
        values: impl Params,
    ) -> Result<Vec<T>> {
        let mut statement = self.database.prepare(sql)?;
        let texts = statement.query_map(values, |row| row.get::<_, String>(0))?;
        texts
            .map(|text| serde_json::from_str(&text?).map_err(damaged))
            .collect()
    }

    fn games(&self, sql: &str, values: impl Params, last_alive: u64) -> Result<Vec<ServerGame>> {
        let saved = self.rows::<SavedGame>(sql, values)?.into_iter();
        saved
            .map(|saved| ServerGame::restore(saved, last_alive).map_err(damaged))
            .collect()
    }

    pub fn organiser_hash(&self) -> Result<Option<String>> {
        let sql = "SELECT value FROM server WHERE key = 'organiser'";
        Ok(self
            .database
            .query_row(sql, [], |row| row.get(0))
            .optional()?)
    }

    pub fn accounts(&self) -> Result<Vec<Account>> {
        self.rows("SELECT data FROM players ORDER BY id", [])
    }

    pub fn live_games(&self) -> Result<Vec<ServerGame>> {
        let last_alive = self
            .rows("SELECT value FROM server WHERE key = 'last alive'", [])?
            .pop();
        self.games("SELECT data FROM live_games", [], last_alive.unwrap_or(0))
    }

    pub fn finished_game(&self, id: GameId) -> Result<Option<ServerGame>> {
        Ok(self
            .games("SELECT data FROM games WHERE id = ?", [id], 0)?
            .pop())
    }

    /// Newest first. A negative `most` is all of them.
    pub fn past_games(&self, player: PlayerId, most: i64) -> Result<Vec<ServerGame>> {
        let sql = "SELECT data FROM games WHERE id IN (
            SELECT id FROM games WHERE data ->> '$.facts.seats[0]' = ?1
            UNION SELECT id FROM games WHERE data ->> '$.facts.seats[1]' = ?1
            ORDER BY id DESC LIMIT ?2) ORDER BY id DESC";
        self.games(sql, [player, most], 0)
    }

    pub fn last_game_id(&self) -> Result<GameId> {
        let sql = "SELECT ifnull(max(id), 0) FROM (SELECT max(id) AS id FROM games
                   UNION SELECT max(id) FROM live_games
                   UNION SELECT value + 0 FROM server WHERE key = 'last game')";
        Ok(self.database.query_row(sql, [], |row| row.get(0))?)
    }

    pub fn last_contest_id(&self) -> Result<ContestId> {
        let sql = "SELECT ifnull(max(id), 0) FROM (SELECT id FROM competitions
                   UNION SELECT value + 0 FROM server WHERE key = 'last competition')";
        Ok(self.database.query_row(sql, [], |row| row.get(0))?)
    }

    pub fn contests(&self) -> Result<Vec<Contest>> {
        let ids = self
            .rows("SELECT CAST(id AS TEXT) FROM competitions", [])?
            .into_iter();
        ids.filter_map(|id| self.contest(id).transpose()).collect()
    }

    pub fn contest(&self, id: ContestId) -> Result<Option<Contest>> {
        let sql = "SELECT data FROM competitions WHERE id = ?";
        let Some(mut contest) = self.rows::<Contest>(sql, [id])?.pop() else {
            return Ok(None);
        };
        let sql = "SELECT data FROM pairings WHERE competition = ? AND round = ? ORDER BY position";
        loop {
            match self.rows(sql, [id, contest.rounds.len() as i64])? {
                round if round.is_empty() => break,
                round => contest.rounds.push(round),
            }
        }
        check_pairings(&contest)?;
        let sql = "SELECT json_array(id, data ->> 'name') FROM players WHERE id IN (
            SELECT value FROM json_each(?))";
        let players = contest
            .entrants
            .iter()
            .chain(&contest.waiting)
            .map(|entrant| entrant.player);
        let names: HashMap<PlayerId, String> =
            HashMap::from_iter(self.rows(sql, [json(&Vec::from_iter(players))])?);
        contest.label_entrants(|player| names.get(&player).cloned().unwrap_or_default());
        contest.summarise();
        Ok(Some(contest))
    }
}

pub(super) fn damaged(cause: impl ToString) -> ServerError {
    ServerError::Damaged(cause.to_string())
}
