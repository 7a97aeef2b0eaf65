//! Games as text, in PGN's form.

mod annotation;
mod builder;
mod error;
mod foreign;
mod movetext;
mod read;
mod tags;
mod termination;
mod text;
mod tokens;
mod tree;
mod variations;
mod write;

use std::time::Duration;

use crate::{Game, Seat, Side};

pub use annotation::{Annotation, Glyph, MarkColour};
pub use error::RecordError;
pub use foreign::RecordFormat;
pub use read::Records;
pub use tree::{MoveNumber, MoveTree, NodeId, Visit};

/// A game with its tags, comments and variations. It is written and parsed in PGN's form.
///
/// The tags `Variant`, `Result`, `SetUp`, `FEN`, `TimeControl`, `TimeLeft`, `Termination`, `Swap`
/// and `RecordVersion` come from the game. All others are kept as text.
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
    /// Its main line is the game.
    tree: MoveTree,
}

impl Record {
    /// The most bytes that [`parse_all`](Record::parse_all) reads. Later versions may raise it.
    pub const SIZE_LIMIT: usize = 64 * 1024 * 1024;

    /// A record of `game`, with its clocks cut to whole milliseconds.
    pub fn new(game: Game) -> Record {
        let tree = MoveTree::of(&game);
        Record::from_parts(game, tags::Tags::default(), tree)
    }

    fn from_parts(mut game: Game, tags: tags::Tags, tree: MoveTree) -> Record {
        for seat in Seat::BOTH {
            let left = game.remaining(seat).unwrap_or_default();
            let below_a_millisecond =
                Duration::from_nanos((left.subsec_nanos() % 1_000_000).into());
            game.set_remaining(seat, left - below_a_millisecond);
        }
        Record { game, tags, tree }
    }

    /// Reads the games of a file one by one, as far as the first error.
    /// The text may be in any [`RecordFormat`].
    pub fn parse_all(text: &str) -> Records<'_> {
        Records::new(text)
    }

    /// The game.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The game's moves, with their variations and all that is said about them.
    pub fn tree(&self) -> &MoveTree {
        &self.tree
    }

    /// Replaces the moves. With another main line it is another game, which keeps no clock, swap
    /// or ending off the board from this one.
    pub fn set_tree(&mut self, tree: MoveTree) {
        let game = tree.game_to(tree.line_from(NodeId::ROOT).last().unwrap_or(NodeId::ROOT));
        if (game.initial(), game.steps()) == (self.game.initial(), self.game.steps()) {
            self.game.copy_move_times(&game);
        } else {
            self.game = game;
            self.tags.remove("Termination");
            self.tags.remove("PlyCount");
        }
        self.tree = tree;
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
        let node = self.tree.line_from(NodeId::ROOT).nth(moves)?;
        Some(self.tree.annotation(node).comment.as_str()).filter(|text| !text.is_empty())
    }

    /// Puts a comment of up to 8,000 characters after the first `moves` moves.
    /// Spaces around it are dropped, and a blank one removes the comment.
    pub fn set_comment(&mut self, moves: usize, text: &str) -> Result<(), RecordError> {
        let Some(node) = self.tree.line_from(NodeId::ROOT).nth(moves) else {
            return Err(RecordError::new(format!("the game has no move {moves}")));
        };
        let mut annotation = self.tree.annotation(node).clone();
        annotation.comment = text.to_owned();
        self.tree.annotate(node, annotation)
    }
}
