//! Reads the variations and the annotations that follow a move of the main line.

use super::tokens::Word;
use super::{Annotation, MoveTree, NodeId, RecordError, text};
use crate::error::excerpt;
use crate::{Position, Start};

/// Something that stands between two moves of the main line.
pub(super) enum Aside<'a> {
    Note(Box<Annotation>),
    Open,
    Close,
    /// A word within a variation, and its line.
    Word(Word<'a>, usize),
}

/// The last move of a line that is being read.
#[derive(Clone, Copy)]
pub(super) struct Tip {
    pub(super) node: NodeId,
    /// The position before that move. The root has none.
    pub(super) before: Option<Position>,
    pub(super) after: Position,
}

/// A line that is being read.
struct Line {
    tip: Tip,
    /// It is a variation that has had no move yet, so `tip` is the move that it replaces.
    is_empty: bool,
    /// What was said before its first move.
    preface: Annotation,
}

impl Line {
    fn at(tip: Tip, is_empty: bool) -> Line {
        Line {
            tip,
            is_empty,
            preface: Annotation::default(),
        }
    }

    fn note(&mut self, tree: &mut MoveTree, note: &Annotation) -> Result<(), RecordError> {
        if self.is_empty {
            return self.preface.append(note);
        }
        let mut annotation = tree.annotation(self.tip.node).clone();
        annotation.append(note)?;
        tree.annotate(self.tip.node, annotation)
    }

    /// Plays one move of a variation. The inner error says why it cannot be played.
    fn play(
        &mut self,
        tree: &mut MoveTree,
        text: &str,
        is_reply: bool,
    ) -> Result<Result<(), String>, RecordError> {
        let Tip {
            node,
            before,
            after,
        } = self.tip;
        let (parent, before) = match tree.parent(node).zip(before) {
            _ if !self.is_empty => (node, after),
            None => return Ok(Err("no move comes before it".into())),
            Some(_) if is_reply && tree.last_move(node).is_some_and(|last| last.1.opens_round) => {
                return Ok(Err(
                    "it is numbered as a reply, and must replace the move before it".into(),
                ));
            }
            Some(replaced) => replaced,
        };
        let mv = match before.parse_move(text) {
            Ok(mv) => mv,
            Err(cause) => return Ok(Err(cause.to_string())),
        };
        let node = tree.push(parent, mv, before.to_move())?;
        self.tip = Tip {
            node,
            before: Some(before),
            after: before.after(mv),
        };
        if std::mem::take(&mut self.is_empty) && self.preface != Annotation::default() {
            let mut annotation = std::mem::take(&mut self.preface);
            annotation.preface = std::mem::take(&mut annotation.comment);
            tree.annotate(node, annotation)?;
        }
        Ok(Ok(()))
    }
}

/// Adds `asides`, whose brackets may not all be closed, to the move at `tip`.
///
/// People also put remarks in brackets. So from a word that is no legal move, the rest of its
/// variation is kept as a comment, and the first such word gives a warning.
pub(super) fn read(
    tree: &mut MoveTree,
    tip: Tip,
    asides: &[Aside],
) -> Result<Option<RecordError>, RecordError> {
    let variant = tree.initial().variant();
    let (mut line, mut outer, mut warning) = (Line::at(tip, false), Vec::new(), None);
    let mut rest = asides;
    while let Some((aside, later)) = rest.split_first() {
        rest = later;
        match aside {
            Aside::Note(note) => line.note(tree, note)?,
            Aside::Open => {
                let variation = Line::at(line.tip, true);
                outer.push(std::mem::replace(&mut line, variation));
            }
            Aside::Close => {
                let closed = std::mem::replace(&mut line, outer.pop().expect("a bracket is open"));
                if closed.is_empty {
                    line.note(tree, &closed.preface)?;
                }
            }
            Aside::Word(word, number) => {
                let mut unread = &*word.text;
                for text in Start::split_moves(variant, &word.text) {
                    if let Err(cause) = line.play(tree, text, word.is_reply)? {
                        let shown = excerpt(text);
                        let message =
                            format!("a variation is kept as a comment from `{shown}` on: {cause}");
                        warning.get_or_insert(RecordError::new(message).at(*number));
                        let note =
                            as_comment(unread, &mut rest).map_err(|error| error.at(*number))?;
                        line.note(tree, &note)?;
                        break;
                    }
                    unread = &unread[text.len()..];
                }
            }
        }
    }
    Ok(warning)
}

/// `first`, and what `rest` has before the variation's closing bracket, which it takes.
fn as_comment(first: &str, rest: &mut &[Aside]) -> Result<Annotation, RecordError> {
    let (mut words, mut depth) = (first.to_owned(), 0);
    while let Some((aside, later)) = rest.split_first() {
        let word = match aside {
            Aside::Close if depth == 0 => break,
            Aside::Close => ")",
            Aside::Open => "(",
            Aside::Note(note) => &note.comment,
            Aside::Word(word, _) => &word.text,
        };
        depth += i32::from(matches!(aside, Aside::Open)) - i32::from(matches!(aside, Aside::Close));
        text::append_comment(&mut words, word)?;
        *rest = later;
    }
    Ok(Annotation {
        comment: format!("({words})"),
        ..Annotation::default()
    })
}
