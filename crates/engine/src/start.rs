use std::borrow::Cow;
use std::fmt;

use crate::error::excerpt;
use crate::notation::continues_move;
use crate::{Mechanic, Move, MoveError, Position, Side, StartError, Variant};

/// Where a game begins: a position, legal moves, or a position followed by legal moves.
///
/// ```
/// # use inarow_engine::{Start, Variant};
/// let start = Start::parse(Variant::TIC_TAC_TOE, "x../.o./... 9 2")?;
/// assert_eq!(start.moves().len(), 2);
/// assert_eq!(start.position().to_string(), "xo./.o./..x");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Start {
    initial: Position,
    moves: Vec<Move>,
    position: Position,
}

impl Start {
    /// Begins at `position`, with no moves.
    pub fn new(position: Position) -> Start {
        Start {
            initial: position,
            moves: Vec::new(),
            position,
        }
    }

    /// Reads a start. Blank text is the empty board.
    ///
    /// Spaces or commas separate the moves. They may run together where each is one digit, or a
    /// cell's name, as in `h8i9j8`.
    pub fn parse(variant: Variant, text: &str) -> Result<Start, StartError> {
        let mut words = text
            .trim_start_matches('\u{feff}')
            .split(|c: char| c.is_whitespace() || c == ',')
            .filter(|word| !word.is_empty())
            .peekable();
        let initial = match words.next_if(|word| looks_like_rows(word)) {
            Some(rows) => {
                let to_move = words.peek().and_then(|word| word.parse::<Side>().ok());
                words.next_if(|_| to_move.is_some());
                Position::from_rows(variant, rows, to_move)?
            }
            None => Position::new(variant),
        };
        let mut start = Start::new(initial);
        while let Some(word) = words.next() {
            let mut text = Cow::from(word);
            while let Some(more) = words.next_if(|next| continues_move(variant, &text, next)) {
                text = format!("{text} {more}").into();
            }
            Start::split_moves(variant, &text).try_for_each(|text| start.push_text(text))?;
        }
        Ok(start)
    }

    /// The moves in `word`: several, where digits or cells' names may run together.
    pub(crate) fn split_moves(variant: Variant, word: &str) -> impl Iterator<Item = &str> {
        let highest = variant.notation_of(word).highest_number();
        let is_digits = highest.is_some_and(|highest| highest < 10)
            && word.bytes().all(|byte| byte.is_ascii_digit());
        let is_names = highest.is_none()
            && variant.mechanic() == Mechanic::Place
            && word.starts_with(|c: char| c.is_ascii_alphabetic());
        let is_between_moves = move |pair: &[u8]| {
            is_digits || (is_names && pair[0].is_ascii_digit() && pair[1].is_ascii_alphabetic())
        };
        let mut rest = word;
        std::iter::from_fn(move || {
            let last = rest.as_bytes().windows(2).position(is_between_moves);
            let (first, later) = rest.split_at(last.map_or(rest.len(), |last| last + 1));
            rest = later;
            (!first.is_empty()).then_some(first)
        })
    }

    fn push_text(&mut self, text: &str) -> Result<(), StartError> {
        let mv = self.position.parse_move(text);
        mv.and_then(|mv| self.push(mv))
            .map_err(|cause| StartError::Move {
                number: self.moves.len() + 1,
                text: excerpt(text),
                cause,
            })
    }

    /// Adds a move.
    pub fn push(&mut self, mv: Move) -> Result<(), MoveError> {
        let mv = self.position.check(mv)?;
        self.position = self.position.after(mv);
        self.moves.push(mv);
        Ok(())
    }

    /// The position before the moves.
    pub fn initial(&self) -> Position {
        self.initial
    }

    /// The moves.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The position after the moves.
    pub fn position(&self) -> Position {
        self.position
    }
}

/// No move has two slashes, and one that begins as a stone does, such as `o10`, has a digit next.
fn looks_like_rows(word: &str) -> bool {
    let slashes = word.matches('/').count();
    let rest = word.strip_prefix(['x', 'X', 'o', 'O', '.', '#']);
    slashes > 1 || rest.is_some_and(|rest| rest.len() > 1 && !rest.starts_with(char::is_numeric))
}

impl fmt::Display for Start {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let variant = self.initial.variant();
        let position = (self.initial != Position::new(variant)).then(|| self.initial.to_string());
        let moves = self.moves.iter().map(|&mv| variant.write_move(mv));
        let words: Vec<String> = position.into_iter().chain(moves).collect();
        f.write_str(&words.join(" "))
    }
}
