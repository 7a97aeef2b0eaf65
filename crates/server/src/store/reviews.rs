//! Finished games' reviews, and the queue of games that have none yet.

use inarow_online::wire::GameId;
use rusqlite::params;

use super::{Reader, Store, json};
use crate::ServerError;
use crate::coaching::{Evidence, GameReview};
use crate::contest::ContestId;

type Result<T> = std::result::Result<T, ServerError>;

impl Store {
    pub fn queue_review(&mut self, game: GameId, contest: Option<ContestId>) {
        self.write(
            "REPLACE INTO review_queue VALUES (?, ?)",
            params![game, contest],
        );
    }

    /// Takes the game off the queue. It stores nothing for one that was erased meanwhile.
    pub fn save_review(
        &mut self,
        game: GameId,
        review: Option<&GameReview>,
        evidence: Option<&Evidence>,
    ) {
        self.write(
            "REPLACE INTO reviews SELECT game, competition, ?2, ?3 FROM review_queue WHERE game = ?1",
            params![game, evidence.map(json), review.map(json)],
        );
        self.write("DELETE FROM review_queue WHERE game = ?", [game]);
    }
}

impl Reader {
    pub fn awaits_review(&self, game: GameId) -> Result<bool> {
        let mut query = (self.database).prepare("SELECT 1 FROM review_queue WHERE game = ?")?;
        Ok(query.exists([game])?)
    }

    /// The newest competition's newest game, and friendly games last.
    pub fn next_to_review(&self) -> Result<Option<GameId>> {
        let sql = "SELECT CAST(game AS TEXT) FROM review_queue
                   ORDER BY competition DESC, game DESC LIMIT 1";
        Ok(self.rows(sql, [])?.pop())
    }

    /// Oldest first. A negative `most` is all of them.
    pub fn unreviewed_in(&self, contest: ContestId, most: i64) -> Result<Vec<GameId>> {
        let sql = "SELECT CAST(game AS TEXT) FROM review_queue
                   WHERE competition = ? ORDER BY game LIMIT ?";
        self.rows(sql, [contest, most])
    }

    pub fn review(&self, game: GameId) -> Result<Option<GameReview>> {
        let sql = "SELECT review FROM reviews WHERE game = ? AND review NOT NULL";
        Ok(self.rows(sql, [game])?.pop())
    }

    /// Oldest first.
    pub fn evidence(&self, contest: ContestId) -> Result<Vec<(GameId, Evidence)>> {
        let sql = "SELECT json_array(game, json(evidence)) FROM reviews
                   WHERE competition = ? AND evidence NOT NULL ORDER BY game";
        self.rows(sql, [contest])
    }
}
