//! Breaks a study into rows of one height, so that a list of any length draws only those in view.
//!
//! The main line is a table with a column for each side. Variations and notes run on like text.
//! Widths are estimated, since shaping ten thousand moves would hold up a frame.

use bevy::prelude::*;
use inarow_engine::{Mechanic, Move, MoveNumber, NodeId, Side, Variant, Visit};

use super::document::Study;
use crate::board::BoardStyle;
use crate::ui::art::PieceStyle;
use crate::ui::{El, Ui};

pub(super) const CHIP_HEIGHT: f32 = 23.0;
pub(super) const INDENT: f32 = 9.0;
/// Deeper variations are indented no further.
const DEEPEST: usize = 6;
const NUMBER_WIDTH: f32 = 32.0;
const FOLD_WIDTH: f32 = 18.0;
const SIGN_WIDTH: f32 = 8.5;

pub(super) enum Item {
    Round(u16),
    /// A move of the main line.
    Cell(NodeId),
    /// A move of a variation, with its number where that is shown.
    Chip(NodeId, Option<MoveNumber>),
    /// Before the first move of a variation.
    Fold(NodeId),
    /// One line of the note on a move.
    Note(String),
}

pub(super) struct Placed {
    pub item: Item,
    pub left: f32,
    pub width: f32,
}

#[derive(Default)]
pub(super) struct Row {
    /// 0 on the main line.
    pub depth: usize,
    pub items: Vec<Placed>,
}

#[derive(Default)]
pub(super) struct MoveRows {
    pub rows: Vec<Row>,
    /// By node: the row that has it. The root and hidden nodes have the first.
    row_of: Vec<usize>,
}

impl Placed {
    fn node(&self) -> Option<NodeId> {
        match self.item {
            Item::Cell(node) | Item::Chip(node, _) => Some(node),
            _ => None,
        }
    }
}

impl MoveRows {
    pub fn of(study: &Study, width: f32) -> MoveRows {
        let row_of = vec![0; study.tree().moves_added() + 1];
        let mut builder = Builder {
            study,
            width,
            depth: 0,
            left: None,
            done: MoveRows {
                rows: Vec::new(),
                row_of,
            },
        };
        builder.add_note(&study.tree().annotation(NodeId::ROOT).comment);
        let (mut previous, mut folded_at) = (None, None);
        for visit in study.tree().walk() {
            match visit {
                Visit::Open => builder.set_depth(builder.depth + 1),
                Visit::Close => {
                    folded_at.take_if(|&mut depth| depth == builder.depth);
                    builder.set_depth(builder.depth - 1);
                }
                Visit::Move(_) if folded_at.is_some() => {}
                Visit::Move(node) if previous == Some(Visit::Open) => {
                    builder.begin_variation(node);
                    folded_at = study.is_folded(node).then_some(builder.depth);
                }
                Visit::Move(node) => builder.add_move(node),
            }
            previous = Some(visit);
        }
        builder.done
    }

    pub fn row_of(&self, node: NodeId) -> usize {
        self.row_of.get(node.index()).copied().unwrap_or(0)
    }

    /// The nearest move in the next row that has any, down or up from `node`.
    pub fn beside(&self, node: NodeId, goes_down: bool) -> NodeId {
        let row = self.row_of(node);
        let mut own = self.rows.get(row).into_iter().flat_map(|row| &row.items);
        let left = own
            .find(|placed| placed.node() == Some(node))
            .map_or(0.0, |placed| placed.left);
        let nearest = |row: &Row| {
            let moves = row.items.iter().filter(|placed| placed.node().is_some());
            moves
                .min_by_key(|placed| (placed.left - left).abs() as u32)?
                .node()
        };
        match goes_down {
            true => (self
                .rows
                .iter()
                .skip(row + usize::from(node != NodeId::ROOT)))
            .find_map(nearest)
            .unwrap_or(node),
            false => (self.rows.iter().take(row).rev())
                .find_map(nearest)
                .unwrap_or(NodeId::ROOT),
        }
    }
}

struct Builder<'a> {
    study: &'a Study,
    width: f32,
    depth: usize,
    /// Where the next item goes, unless it needs a new row.
    left: Option<f32>,
    done: MoveRows,
}

impl Builder<'_> {
    fn set_depth(&mut self, depth: usize) {
        (self.depth, self.left) = (depth, None);
    }

    fn margin(&self) -> f32 {
        self.depth.min(DEEPEST) as f32 * INDENT + 2.0
    }

    fn put(&mut self, item: Item, left: f32, width: f32) {
        if self.left.replace(left + width).is_none() {
            self.done.rows.push(Row {
                depth: self.depth.min(DEEPEST),
                items: Vec::new(),
            });
        }
        let (placed, row) = (Placed { item, left, width }, self.done.rows.len() - 1);
        if let Some(node) = placed.node() {
            self.done.row_of[node.index()] = row;
        }
        self.done.rows[row].items.push(placed);
    }

    fn begin_variation(&mut self, first: NodeId) {
        let is_folded = self.study.is_folded(first);
        if !is_folded {
            self.add_note(&self.study.tree().annotation(first).preface);
        }
        if !self.study.tree().children(first).is_empty() {
            self.put(Item::Fold(first), self.margin(), FOLD_WIDTH);
        }
        self.add_chip(first, true);
        if !is_folded {
            self.add_note(&self.study.tree().annotation(first).comment);
        }
    }

    fn add_move(&mut self, node: NodeId) {
        match self.depth {
            0 => self.add_cell(node),
            _ => self.add_chip(node, false),
        }
        self.add_note(&self.study.tree().annotation(node).comment);
    }

    fn add_cell(&mut self, node: NodeId) {
        let tree = self.study.tree();
        let Some((_, number)) = tree.last_move(node) else {
            return;
        };
        if number.opens_round || self.left.is_none() {
            self.left = None;
            self.put(Item::Round(number.round), 0.0, NUMBER_WIDTH);
        }
        let per_turn = tree.initial().variant().moves_per_turn();
        let earlier = tree.parent(node).and_then(|parent| tree.last_move(parent));
        let is_second = earlier.is_some_and(|(_, earlier)| earlier.mover == number.mover);
        let column = number.mover.index() * per_turn + usize::from(is_second);
        let width = (self.width - NUMBER_WIDTH) / (2 * per_turn) as f32;
        self.put(
            Item::Cell(node),
            NUMBER_WIDTH + column as f32 * width,
            width,
        );
    }

    fn add_chip(&mut self, node: NodeId, is_first: bool) {
        let tree = self.study.tree();
        let Some((mv, number)) = tree.last_move(node) else {
            return;
        };
        let shown = (is_first || number.opens_round || self.left.is_none()).then_some(number);
        let variant = tree.initial().variant();
        let signs = tree
            .annotation(node)
            .glyphs
            .iter()
            .filter_map(|glyph| glyph.sign());
        let width = chip_width(variant, &short_name(variant, mv))
            + signs
                .map(|sign| SIGN_WIDTH * sign.chars().count() as f32 + 3.0)
                .sum::<f32>()
            + shown.map_or(0.0, |number| 6.0 * number.to_string().len() as f32 + 4.0);
        let start = self.margin() + FOLD_WIDTH;
        self.left
            .take_if(|left| *left + width > self.width && !is_first);
        let left = self.left.unwrap_or(start);
        self.put(Item::Chip(node, shown), left, width.min(self.width - left));
    }

    fn add_note(&mut self, comment: &str) {
        if comment.is_empty() {
            return;
        }
        let left = self.margin() + if self.depth == 0 { 6.0 } else { FOLD_WIDTH };
        for line in wrapped(&without_commands(comment), self.width - left) {
            self.left = None;
            self.put(Item::Note(line), left, self.width - left);
            self.left = None;
        }
    }
}

/// Other programs' commands, such as `[%clk 0:03:00]`, are kept in the record and not shown.
fn without_commands(comment: &str) -> String {
    let mut parts = comment.split("[%");
    let first = parts.next().unwrap_or_default().to_owned();
    parts.fold(first, |text, part| match part.split_once(']') {
        Some((_, after)) => text + after,
        None => text + "[%" + part,
    })
}

/// Breaks at spaces, or anywhere in a word that fills a line.
fn wrapped(text: &str, width: f32) -> Vec<String> {
    let letter_width = |letter: char| match letter {
        '\u{2e80}'.. => 14.5,
        _ if letter.is_uppercase() => 9.8,
        _ if letter.is_ascii() => 7.4,
        _ => 8.4,
    };
    let (mut lines, mut room) = (Vec::<String>::new(), 0.0);
    for word in text
        .split(|it: char| it.is_whitespace() || it.is_control())
        .filter(|word| !word.is_empty())
    {
        match lines.last_mut() {
            Some(line) if 4.0 + word.chars().map(letter_width).sum::<f32>() <= room => {
                line.push(' ');
                room -= 4.0;
            }
            _ => room = 0.0,
        }
        for letter in word.chars() {
            match lines.last_mut() {
                Some(line) if letter_width(letter) <= room + 0.01 => line.push(letter),
                _ => {
                    lines.push(letter.into());
                    room = width;
                }
            }
            room -= letter_width(letter);
        }
    }
    lines
}

/// Whether a move is written as a bare number, which could be taken for a move's own number.
pub(super) fn has_number_moves(variant: Variant) -> bool {
    variant.mechanic() == Mechanic::Drop || variant.numbers_cells()
}

/// A move where there is little room.
pub(super) fn short_name(variant: Variant, mv: Move) -> String {
    let arrow = if variant.mechanic() == Mechanic::Drop {
        "↓"
    } else {
        ""
    };
    format!("{arrow}{}", variant.write_move(mv))
}

/// Stands before a move that is a number, or whose side the order does not tell.
pub(super) fn side_dot(style: &BoardStyle, side: Side, ui: &Ui) -> Option<El> {
    let dot = El::empty().size(8.0, 8.0).radius(4.0);
    has_dots(style.variant).then(|| match side {
        _ if style.piece == PieceStyle::Stone => style.piece_icon(side, 9.0, &ui.palette),
        Side::X => dot.fill(ui.palette.side(side)),
        Side::O => dot.border(2.0, ui.palette.side(side)),
    })
}

fn has_dots(variant: Variant) -> bool {
    has_number_moves(variant) || variant.moves_per_turn() > 1
}

pub(super) fn chip_width(variant: Variant, name: &str) -> f32 {
    let letters = name
        .chars()
        .map(|letter| if letter == '↓' { 13.0 } else { 8.3 });
    letters.sum::<f32>() + if has_dots(variant) { 19.0 } else { 9.0 }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_note_loses_no_letter_and_shows_no_command() {
        let text = format!(
            "Take the key point [%eval 0.3] first. {} 先占要点",
            "x".repeat(30)
        );
        let lines = wrapped(&without_commands(&text), 120.0);
        assert_eq!(lines[..2], ["Take the key", "point first."]);
        assert_eq!(
            lines[2..].concat().replace(' ', ""),
            "x".repeat(30) + "先占要点"
        );
    }
}
