//! Games as text, in PGN's form.

mod builder;
mod error;
mod movetext;
mod read;
mod tags;
mod text;
mod tokens;
mod write;

use std::collections::BTreeMap;
use std::time::Duration;

use crate::{Game, Seat, Side};

pub use error::RecordError;
pub use read::Records;

/// A game with its tags and comments. It is written and parsed in PGN's form.
///
/// The tags `Variant`, `Result`, `FEN`, `TimeControl`, `TimeLeft`, `Termination`, `Swap` and
/// `RecordVersion` come from the game. All others are kept as text.
///
/// ```
/// use inarow_engine::{Game, Record, Side, Start, Variant};
///
/// let start = Start::parse(Variant::TIC_TAC_TOE, "1 4 5 6 9")?;
/// let mut record = Record::new(Game::from_start(&start));
/// record.set_tag("White", "Ada")?;
/// let text = record.to_string();
/// assert!(text.ends_with("1. 1 4 2. 5 6 3. 9 1-0\n"));
/// assert_eq!(text.parse::<Record>()?.player(Side::X), Some("Ada"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    game: Game,
    tags: tags::Tags,
    /// Each comment, keyed by the number of moves before it.
    comments: BTreeMap<usize, String>,
}

impl Record {
    /// The most bytes that [`parse_all`](Record::parse_all) reads. Later versions may raise it.
    pub const SIZE_LIMIT: usize = 64 * 1024 * 1024;

    /// A record of `game`, with its clocks cut to whole milliseconds.
    pub fn new(mut game: Game) -> Record {
        for seat in Seat::BOTH {
            let left = game.remaining(seat).unwrap_or_default();
            let below_a_millisecond =
                Duration::from_nanos((left.subsec_nanos() % 1_000_000).into());
            game.set_remaining(seat, left - below_a_millisecond);
        }
        Record {
            game,
            tags: tags::Tags::default(),
            comments: BTreeMap::new(),
        }
    }

    /// Reads the games of a file one by one, as far as the first error.
    pub fn parse_all(text: &str) -> Records<'_> {
        Records::new(text)
    }

    /// The game.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The name of whoever ended with `side`: the tag `White` for `x`, and `Black` for `o`.
    pub fn player(&self, side: Side) -> Option<&str> {
        self.tag(["White", "Black"][side.index()])
    }

    /// The value of a tag that is kept as text. Names match in either letter case.
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tags.get(name)
    }

    /// The names and values of the tags that are kept as text.
    pub fn tags(&self) -> impl Iterator<Item = (&str, &str)> {
        self.tags.iter()
    }

    /// Adds or replaces a tag. The value may be any text of up to 8,000 characters.
    ///
    /// The name must be of ASCII letters, digits and `_`, and not one that comes from the game.
    pub fn set_tag(&mut self, name: &str, value: &str) -> Result<(), RecordError> {
        if tags::is_derived(name) {
            let message = format!("the tag {name} comes from the game, and cannot be set");
            return Err(RecordError::new(message));
        }
        self.tags.set(name, value)
    }

    /// The comment that follows the first `moves` moves.
    pub fn comment(&self, moves: usize) -> Option<&str> {
        self.comments.get(&moves).map(String::as_str)
    }

    /// Puts a comment of up to 8,000 characters after the first `moves` moves.
    /// Spaces around it are dropped, and a blank one removes the comment.
    pub fn set_comment(&mut self, moves: usize, text: &str) -> Result<(), RecordError> {
        if moves > self.game.steps().len() {
            return Err(RecordError::new(format!("the game has no move {moves}")));
        }
        text::check_length("a comment", text)?;
        match text.trim() {
            "" => self.comments.remove(&moves),
            text => self.comments.insert(moves, text.to_owned()),
        };
        Ok(())
    }
}
