//! SGF games of five in a row, with their set-up, variations and comments. Black is `x`.

use super::Reading;
use super::sgf_tokens::{Token, Tokens, unescape};
use super::summary::{Summary, placement};
use crate::error::excerpt;
use crate::record::error::NOT_GOMOKU;
use crate::record::text::{append_comment, read_result};
use crate::record::{MoveTree, NodeId, Record, RecordError};
use crate::{Cells, Game, Move, Outcome, Position, Reason, Side, Status, Variant};

const TAGS: [(&str, &str); 6] = [
    ("EV", "Event"),
    ("PC", "Site"),
    ("DT", "Date"),
    ("RO", "Round"),
    ("PB", "White"),
    ("PW", "Black"),
];

#[derive(Debug)]
pub(in crate::record) struct Games<'a> {
    tokens: Tokens<'a>,
    has_had_game: bool,
}

impl<'a> Games<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Games {
            tokens: Tokens::new(text),
            has_had_game: false,
        }
    }

    pub(super) fn read(
        &mut self,
        variant: Option<Variant>,
    ) -> Result<Option<Reading>, RecordError> {
        if !self.tokens.begin_game() {
            let message = "a game in SGF must begin as in (;GM[4]SZ[15]";
            return match self.has_had_game {
                true => Ok(None),
                false => Err(RecordError::new(message).at(1)),
            };
        }
        self.has_had_game = true;
        let start = self.tokens.clone();
        let summary = read_summary(&mut self.tokens, variant)?;
        let play = |variant| read_moves(start.clone(), read_set_up(start.clone(), variant)?);
        summary.complete(variant, play).map(Some)
    }
}

/// Reads to the end of the game. Of a property that is given twice, the first counts.
fn read_summary(tokens: &mut Tokens, variant: Option<Variant>) -> Result<Summary, RecordError> {
    let mut summary = Summary {
        line: tokens.line(),
        ..Summary::default()
    };
    let [mut game, mut size, mut rules, mut result] = [None; 4];
    let mut tags = [None; TAGS.len()];
    while let Some(token) = tokens.next()? {
        let Token::Value(name, value) = token else {
            continue;
        };
        let slot = match name.as_str() {
            "GM" => &mut game,
            "SZ" => &mut size,
            "RU" => &mut rules,
            "RE" => &mut result,
            name => match TAGS.iter().position(|tag| tag.0 == name) {
                Some(index) => &mut tags[index],
                None => continue,
            },
        };
        slot.get_or_insert(value.trim());
    }
    let usual = variant.unwrap_or(Variant::GOMOKU);
    (summary.columns, summary.rows) = match size {
        Some(text) => read_size(text).map_err(|error| error.at(summary.line))?,
        None if game == Some("1") && variant.is_none() => (19, 19),
        None => (usual.columns(), usual.rows()),
    };
    // Go editors write their own number for Gomoku, and others a wrong one. No such game is 15x15.
    let is_gomoku =
        game.is_none_or(|game| game == "4") || (summary.columns, summary.rows) == (15, 15);
    if !is_gomoku && variant.is_none() {
        return Err(RecordError::new(NOT_GOMOKU).at(summary.line));
    }
    summary.rules = unescape(rules.unwrap_or_default());
    summary.outcome = result.and_then(read_outcome);
    for ((_, tag), value) in TAGS.into_iter().zip(tags) {
        let value = unescape(value.unwrap_or_default());
        summary.tags.push(match tag {
            "Date" => (tag, value.replace('-', ".")),
            _ => (tag, value),
        });
    }
    Ok(summary)
}

/// The width and the height.
fn read_size(text: &str) -> Result<(usize, usize), RecordError> {
    let (columns, rows) = text.split_once(':').unwrap_or((text, text));
    let [columns, rows] = [columns, rows].map(|side| side.trim().parse().ok());
    let error = || RecordError::new(format!("SZ[{}] is not a board's size", excerpt(text)));
    columns.zip(rows).ok_or_else(error)
}

/// `None` for a game that is void, or whose result is unknown.
fn read_outcome(text: &str) -> Option<Outcome> {
    let text = text.to_lowercase();
    let (winner, how) = text.split_once('+').unwrap_or((&text, ""));
    let status = match winner.trim() {
        "b" | "black" => Status::Won(Side::X),
        "w" | "white" => Status::Won(Side::O),
        "0" | "draw" | "jigo" => Status::Drawn,
        score => read_result(&score.replace(':', "-")).filter(|status| status.is_over())?,
    };
    let reason = match how.trim() {
        _ if status == Status::Drawn => Reason::Agreement,
        "t" | "time" => Reason::Time,
        "f" | "forfeit" => Reason::Forfeit,
        _ => Reason::Resignation,
    };
    Some(Outcome::new(status.winner(), reason))
}

/// The row and the column of a point such as `hh`.
fn read_point(text: &str) -> Option<(usize, usize)> {
    let index = |letter: u8| {
        letter
            .to_ascii_lowercase()
            .checked_sub(b'a')
            .map(usize::from)
    };
    match *text.trim().as_bytes() {
        [column, row] => index(row).zip(index(column)),
        _ => None,
    }
}

/// A point, or a rectangle such as `aa:cc`.
fn read_cells(variant: Variant, text: &str) -> Option<Cells> {
    let (first, last) = text.split_once(':').unwrap_or((text, text));
    let ((top, left), (bottom, right)) = (read_point(first)?, read_point(last)?);
    let row = |row| (left..=right).map(move |column| variant.cell(row, column));
    (top..=bottom).flat_map(row).collect()
}

fn read_side(name: &str) -> Option<Side> {
    match name.trim() {
        "B" | "b" => Some(Side::X),
        "W" | "w" => Some(Side::O),
        _ => None,
    }
}

/// The stones that are added before the first move, whose player is then to move.
fn read_set_up(mut tokens: Tokens, variant: Variant) -> Result<Position, RecordError> {
    let (mut stones, mut to_move) = ([Cells::NONE; 2], None);
    while let Some(token) = tokens.next()? {
        let (name, value) = match token {
            Token::Value(name, value) => (name, value),
            Token::Close => break,
            Token::Open | Token::Node => continue,
        };
        match name.as_str() {
            "B" | "W" => {
                to_move = read_side(name.as_str());
                break;
            }
            "PL" => to_move = read_side(value),
            name @ ("AB" | "AW" | "AE") if !value.trim().is_empty() => {
                let cells = read_cells(variant, value).ok_or_else(|| {
                    let message = format!("{name}[{}] is not on the board", excerpt(value));
                    RecordError::new(message).at(tokens.line())
                })?;
                stones = stones.map(|held| held - cells);
                if let Some(side) = read_side(&name[1..]) {
                    stones[side.index()] |= cells;
                }
            }
            _ => {}
        }
    }
    let [x, o] = stones;
    let by_count = Side::BOTH[usize::from(x.len() > o.len())];
    Position::from_stones(variant, x, o, to_move.or(Some(by_count))).map_err(RecordError::new)
}

/// The last move of a line that is being read.
#[derive(Clone, Copy)]
struct Tip {
    node: NodeId,
    position: Position,
    moves: usize,
}

impl Tip {
    /// The move that a property makes, if any. `is_set_up` holds for those of [`read_set_up`].
    fn read(&self, name: &str, value: &str, is_set_up: bool) -> Result<Option<Move>, RecordError> {
        let (variant, value) = (self.position.variant(), value.trim());
        let is_pass = value.is_empty() || (value == "tt" && variant.cell(19, 19).is_none());
        match name {
            "B" | "W" if !is_pass => {}
            "AB" | "AW" | "AE" if !is_set_up && !value.is_empty() => {
                let message = format!("{name} may change the board only before the first move");
                return Err(RecordError::new(message));
            }
            _ => return Ok(None),
        }
        let (number, text) = (self.moves + 1, format!("{name}[{}]", excerpt(value)));
        let mv = placement(&self.position, read_point(value), (number, &text))?;
        if read_side(name) != Some(self.position.to_move()) {
            let message = format!("move {number} ({text}): it is the other side's turn");
            return Err(RecordError::new(message));
        }
        Ok(Some(mv))
    }
}

/// A variation that cannot be played ends there with a warning, and the main line with an error.
fn read_moves(mut tokens: Tokens, initial: Position) -> Result<Reading, RecordError> {
    let mut tree = MoveTree::new(initial);
    let mut tip = Tip {
        node: NodeId::ROOT,
        position: initial,
        moves: 0,
    };
    let (mut branches, mut is_main_line) = (Vec::new(), true);
    // A node's comment may stand before its move, so it waits for the node's end.
    let (mut comment, mut warning) = (String::new(), None);
    while let Some(token) = tokens.next()? {
        let line = tokens.line();
        let here = |error: RecordError| error.at(line);
        if !matches!(token, Token::Value(..)) && !comment.is_empty() {
            let mut annotation = tree.annotation(tip.node).clone();
            append_comment(&mut annotation.comment, &std::mem::take(&mut comment))
                .and_then(|()| tree.annotate(tip.node, annotation))
                .map_err(here)?;
        }
        match token {
            Token::Node => {}
            Token::Open => branches.push(tip),
            Token::Close => (tip, is_main_line) = (branches.pop().unwrap_or(tip), false),
            Token::Value(name, value) if name.as_str() == "C" => {
                append_comment(&mut comment, &unescape(value)).map_err(here)?;
            }
            Token::Value(name, value) => {
                match tip.read(name.as_str(), value, is_main_line && tip.moves == 0) {
                    Ok(None) => {}
                    Ok(Some(mv)) => {
                        let mover = tip.position.to_move();
                        tip.node = tree.push(tip.node, mv, mover).map_err(here)?;
                        tip.position = tip.position.after(mv);
                        tip.moves += 1;
                    }
                    Err(error) if is_main_line => return Err(here(error)),
                    Err(error) => {
                        let message = format!("the rest of a variation is left out: {error}");
                        warning.get_or_insert(here(RecordError::new(message)));
                        let depth = tokens.depth();
                        while tokens.depth() >= depth {
                            tokens.next()?;
                        }
                        comment.clear();
                        tip = branches.pop().unwrap_or(tip);
                    }
                }
            }
        }
    }
    let mut record = Record::new(Game::from_position(initial));
    record.set_tree(tree);
    Ok(Reading { record, warning })
}
