//! The database's tables, and how an older file gets them.

use rusqlite::Connection;

use super::Reader;
use crate::ServerError;

/// "inrw", which marks the file as ours.
const APPLICATION_ID: i32 = 0x696e_7277;

enum Step {
    Sql(&'static str),
    Code(fn(&Connection) -> Result<(), ServerError>),
}

/// Step N takes a file from version N to N + 1. Add a step for any change to a table or to the
/// meaning of its JSON, and never edit one.
const MIGRATIONS: &[Step] = &[
    Step::Sql(
        "
    CREATE TABLE server (key TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;
    CREATE TABLE players (id INTEGER PRIMARY KEY, data TEXT NOT NULL) STRICT;
    CREATE TABLE games (id INTEGER PRIMARY KEY, data TEXT NOT NULL) STRICT;
    CREATE TABLE live_games (id INTEGER PRIMARY KEY, data TEXT NOT NULL) STRICT;
    CREATE TABLE competitions (id INTEGER PRIMARY KEY, data TEXT NOT NULL) STRICT;
    CREATE TABLE pairings (
        competition INTEGER NOT NULL,
        round INTEGER NOT NULL,
        position INTEGER NOT NULL,
        data TEXT NOT NULL,
        PRIMARY KEY (competition, round, position)
    ) STRICT;
    CREATE TABLE log (
        id INTEGER PRIMARY KEY,
        competition INTEGER NOT NULL,
        at INTEGER NOT NULL,
        text TEXT NOT NULL
    ) STRICT;
    CREATE INDEX log_by_competition ON log (competition);
",
    ),
    // Version 2 also has more fields in its JSON, which version 1 would drop.
    Step::Sql(
        "
    CREATE INDEX games_by_first_seat ON games (data ->> '$.facts.seats[0]');
    CREATE INDEX games_by_second_seat ON games (data ->> '$.facts.seats[1]');
",
    ),
    // Version 3 changes no table. Its JSON may name presets and designs, which version 2 cannot read.
    Step::Sql(""),
    Step::Code(super::version_4::migrate),
    // Version 5 also has play-offs, delays and thinking times in its JSON.
    Step::Sql(
        "
    CREATE TABLE reviews (game INTEGER PRIMARY KEY, competition INTEGER, evidence TEXT, review TEXT) STRICT;
    CREATE INDEX reviews_by_competition ON reviews (competition) WHERE competition NOT NULL;
    CREATE TABLE review_queue (game INTEGER PRIMARY KEY, competition INTEGER) STRICT;
    CREATE INDEX review_queue_by_competition ON review_queue (competition);
    INSERT INTO review_queue SELECT id, data ->> '$.facts.place.contest' FROM games
        WHERE json_array_length(data, '$.play.moves') > ifnull(data ->> '$.facts.opening', 0);
    UPDATE live_games
        SET data = json_set(data, '$.facts.thinking', json('{\"past\": [], \"present\": {\"ms\": 0}}'))
        WHERE data ->> '$.facts.place' NOT NULL;
",
    ),
    Step::Code(super::version_6::migrate),
];

/// `None` for an empty file. Another program's, or a newer one, is an error.
pub(super) fn version(database: &Connection) -> Result<Option<i32>, ServerError> {
    let number = |sql| database.query_row(sql, [], |row| row.get::<_, i32>(0));
    if number("SELECT count(*) FROM sqlite_schema")? == 0 {
        return Ok(None);
    } else if number("PRAGMA application_id")? != APPLICATION_ID {
        return Err(ServerError::Foreign);
    }
    match number("PRAGMA user_version")? {
        newer if newer as usize > MIGRATIONS.len() => Err(ServerError::Newer(newer)),
        version => Ok(Some(version)),
    }
}

/// Checks the file and brings it to the present version, in a transaction that is left open. So
/// the caller commits all of it, or none.
pub(super) fn check_and_migrate(reader: &Reader) -> Result<(), ServerError> {
    reader.database.execute_batch("BEGIN")?;
    if version(&reader.database)?.is_some() {
        reader.check_structure()?;
    }
    migrate(&reader.database, MIGRATIONS)?;
    reader.check_contents()
}

fn migrate(transaction: &Connection, steps: &[Step]) -> Result<(), ServerError> {
    let version = version(transaction)?.unwrap_or(0);
    let to_do = steps
        .get(version as usize..)
        .ok_or(ServerError::Newer(version))?;
    for step in to_do {
        match step {
            Step::Sql(sql) => transaction.execute_batch(sql)?,
            Step::Code(run) => run(transaction)?,
        }
    }
    transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
    transaction.pragma_update(None, "user_version", steps.len() as i32)?;
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn migrate_with(database: &mut Connection, steps: &[Step]) -> Result<(), ServerError> {
        let transaction = database.transaction()?;
        migrate(&transaction, steps)?;
        Ok(transaction.commit()?)
    }

    #[test]
    fn steps_run_once_and_a_failure_changes_nothing() {
        let mut database = Connection::open_in_memory().unwrap();
        let steps = [
            "CREATE TABLE a (n); INSERT INTO a VALUES (1)",
            "UPDATE a SET n = n + 1",
            "nonsense",
        ]
        .map(Step::Sql);
        migrate_with(&mut database, &steps[..1]).unwrap();
        assert!(migrate_with(&mut database, &steps).is_err());
        migrate_with(&mut database, &steps[..2]).unwrap();
        migrate_with(&mut database, &steps[..2]).unwrap();
        assert_eq!(
            database.query_row("SELECT n FROM a", [], |row| row.get(0)),
            Ok(2)
        );
        let older = migrate_with(&mut database, &steps[..1]);
        assert!(matches!(older, Err(ServerError::Newer(2))));
    }

    #[test]
    fn another_programs_database_is_left_alone() {
        let mut database = Connection::open_in_memory().unwrap();
        database.execute_batch("CREATE TABLE theirs (n)").unwrap();
        assert!(matches!(
            migrate_with(&mut database, MIGRATIONS),
            Err(ServerError::Foreign)
        ));
    }
}
