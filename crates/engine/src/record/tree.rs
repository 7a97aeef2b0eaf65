//! A game's moves with their variations.

use std::collections::BTreeMap;
use std::fmt;

use super::{Annotation, RecordError, text};
use crate::{Game, Move, Position, Side};

static NOTHING: Annotation = Annotation {
    comment: String::new(),
    preface: String::new(),
    glyphs: Vec::new(),
    marks: BTreeMap::new(),
    time: None,
};

/// A place in a [`MoveTree`]: its start, or the position after one of its moves.
///
/// It stays valid whatever is added, promoted or removed, and in the tree's clones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct NodeId(u32);

impl NodeId {
    /// The position before the first move.
    pub const ROOT: NodeId = NodeId(0);

    /// Differs between the nodes of one tree.
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// Where a move stands in a record's count. It displays as `3.`, or as `3...` within a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MoveNumber {
    /// A round is a turn of `x` and then one of `o`. They count from 1.
    pub round: u16,
    /// The side that makes the move.
    pub mover: Side,
    /// Whether it is the first move of a turn of `x`.
    pub opens_round: bool,
}

impl fmt::Display for MoveNumber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{}{}",
            self.round,
            if self.opens_round { "." } else { "..." }
        )
    }
}

/// What [`MoveTree::walk`] comes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Visit {
    /// A move.
    Move(NodeId),
    /// A variation begins, in place of the last move of the line that it branches from.
    Open,
    /// The innermost open variation ends.
    Close,
}

#[derive(Clone, Debug)]
struct Node {
    /// The parent, and the move from there. Only the root has none.
    origin: Option<(NodeId, Move, MoveNumber)>,
    /// The first goes on with the line, and the others are its variations.
    children: Vec<NodeId>,
    annotation: Option<Box<Annotation>>,
}

/// A main line, its variations, and what is said about each move.
///
/// Two are equal if they are written alike.
///
/// ```
/// use inarow_engine::{Game, NodeId, Record, Variant};
///
/// let mut record = Record::new(Game::new(Variant::CONNECT_FOUR));
/// let mut tree = record.tree().clone();
/// for text in ["4", "3"] {
///     tree.add(NodeId::ROOT, tree.initial().parse_move(text)?)?;
/// }
/// record.set_tree(tree);
/// assert!(record.to_string().ends_with("1. 4 (1. 3) *\n"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct MoveTree {
    initial: Position,
    nodes: Vec<Node>,
}

impl MoveTree {
    /// The most moves in one tree. Later versions may raise it.
    pub const MOVE_LIMIT: usize = 100_000;

    /// A tree with no move.
    pub fn new(initial: Position) -> MoveTree {
        let root = Node {
            origin: None,
            children: Vec::new(),
            annotation: None,
        };
        MoveTree {
            initial,
            nodes: vec![root],
        }
    }

    /// The moves of `game`, with their times.
    pub(super) fn of(game: &Game) -> MoveTree {
        let (mut tree, mut last) = (MoveTree::new(game.initial()), NodeId::ROOT);
        for (index, step) in game.steps().iter().enumerate() {
            last = tree
                .push(last, step.mv, step.mover())
                .expect("a game is short");
            if let Some(time) = game.move_time(index) {
                tree.annotation_mut(last).time = Some(time);
            }
        }
        tree
    }

    /// The position at the root.
    pub fn initial(&self) -> Position {
        self.initial
    }

    /// How many moves it has ever been given, those that were removed included.
    pub fn moves_added(&self) -> usize {
        self.nodes.len() - 1
    }

    /// The node before `node`'s move.
    pub fn parent(&self, node: NodeId) -> Option<NodeId> {
        self.nodes[node.index()].origin.map(|origin| origin.0)
    }

    /// The move that leads to `node`, and its number.
    pub fn last_move(&self, node: NodeId) -> Option<(Move, MoveNumber)> {
        self.nodes[node.index()]
            .origin
            .map(|(_, mv, number)| (mv, number))
    }

    /// The moves from `node`: first the one that goes on with its line, then the variations.
    pub fn children(&self, node: NodeId) -> &[NodeId] {
        &self.nodes[node.index()].children
    }

    /// The children of `node`'s parent. The root has none.
    pub fn siblings(&self, node: NodeId) -> &[NodeId] {
        self.parent(node)
            .map_or(&[], |parent| self.children(parent))
    }

    /// The first child of `node` that `mv` leads to.
    pub fn child(&self, node: NodeId, mv: Move) -> Option<NodeId> {
        let is_it = |child: &NodeId| self.last_move(*child).is_some_and(|last| last.0 == mv);
        self.children(node).iter().copied().find(is_it)
    }

    /// `node`, and those before it as far as the root.
    pub fn ancestors(&self, node: NodeId) -> impl Iterator<Item = NodeId> + '_ {
        std::iter::successors(Some(node), |&node| self.parent(node))
    }

    /// `node`, and those after it to the end of its line. From the root, that is the main line.
    pub fn line_from(&self, node: NodeId) -> impl Iterator<Item = NodeId> + '_ {
        std::iter::successors(Some(node), |&node| self.children(node).first().copied())
    }

    /// The first move of the innermost variation that `node` is in. The main line is in none.
    pub fn variation_of(&self, node: NodeId) -> Option<NodeId> {
        self.ancestors(node).find(|&node| {
            self.siblings(node)
                .first()
                .is_some_and(|&first| first != node)
        })
    }

    /// The game from the root to `node`, with the times of its moves.
    pub fn game_to(&self, node: NodeId) -> Game {
        let mut game = Game::from_position(self.initial);
        for node in Vec::from_iter(self.ancestors(node)).into_iter().rev() {
            if let Some((mv, _)) = self.last_move(node) {
                game.play(mv).expect("it was checked when it was added");
                game.set_last_move_time(self.annotation(node).time);
            }
        }
        game
    }

    /// Adds `mv` as the last child of `parent`, even if another child has the same move.
    pub fn add(&mut self, parent: NodeId, mv: Move) -> Result<NodeId, RecordError> {
        let before = self.game_to(parent).position();
        let mv = before.check(mv).map_err(RecordError::new)?;
        self.push(parent, mv, before.to_move())
    }

    /// As [`add`](Self::add), for a move that has been checked.
    pub(super) fn push(
        &mut self,
        parent: NodeId,
        mv: Move,
        mover: Side,
    ) -> Result<NodeId, RecordError> {
        check_move_count(self.nodes.len())?;
        let earlier = self.last_move(parent).map(|last| last.1);
        let opens_round = mover == Side::X && earlier.is_none_or(|it| it.mover == Side::O);
        let round = earlier.map_or(1, |it| it.round + u16::from(opens_round));
        let node = NodeId(self.nodes.len() as u32);
        self.nodes.push(Node {
            origin: Some((
                parent,
                mv,
                MoveNumber {
                    round,
                    mover,
                    opens_round,
                },
            )),
            children: Vec::new(),
            annotation: None,
        });
        self.nodes[parent.index()].children.push(node);
        Ok(node)
    }

    /// Makes `node` the first of its siblings.
    pub fn promote(&mut self, node: NodeId) {
        self.change_siblings(node, |siblings, place| siblings[..=place].rotate_right(1));
    }

    /// Removes `node`'s move, and all that follows it.
    pub fn remove(&mut self, node: NodeId) {
        self.change_siblings(node, |siblings, place| _ = siblings.remove(place));
    }

    fn change_siblings(&mut self, node: NodeId, change: impl FnOnce(&mut Vec<NodeId>, usize)) {
        let place = self.siblings(node).iter().position(|&other| other == node);
        let Some((parent, place)) = self.parent(node).zip(place) else {
            return;
        };
        change(&mut self.nodes[parent.index()].children, place);
        if let Some(&first) = self.children(parent).first()
            && let Some(annotation) = &mut self.nodes[first.index()].annotation
        {
            annotation.join_preface();
        }
    }

    /// What is said about `node`.
    pub fn annotation(&self, node: NodeId) -> &Annotation {
        self.nodes[node.index()]
            .annotation
            .as_deref()
            .unwrap_or(&NOTHING)
    }

    fn annotation_mut(&mut self, node: NodeId) -> &mut Annotation {
        self.nodes[node.index()].annotation.get_or_insert_default()
    }

    /// Replaces what is said about `node`. Its comments may have 8,000 characters between them.
    /// Spaces around them are dropped, and so are marks that lie off the board.
    pub fn annotate(&mut self, node: NodeId, annotation: Annotation) -> Result<(), RecordError> {
        let mut tidy = Annotation::default();
        tidy.append(&annotation)?;
        tidy.marks
            .retain(|&cell, _| self.initial.variant().cells().contains(cell));
        tidy.preface = annotation.preface.trim().to_owned();
        let mut joined = tidy.clone();
        joined.join_preface();
        text::check_length("a comment", &joined.comment)?;
        let begins_variation = self
            .siblings(node)
            .first()
            .is_some_and(|&first| first != node);
        *self.annotation_mut(node) = if begins_variation { tidy } else { joined };
        Ok(())
    }

    /// Every move, in the order of writing: a line's move, then its variations, then the line goes on.
    pub fn walk(&self) -> impl Iterator<Item = Visit> + '_ {
        enum Task {
            Report(Visit),
            GoOnFrom(NodeId),
        }
        let mut tasks = vec![Task::GoOnFrom(NodeId::ROOT)];
        std::iter::from_fn(move || {
            loop {
                let node = match tasks.pop()? {
                    Task::Report(visit) => return Some(visit),
                    Task::GoOnFrom(node) => node,
                };
                if let Some((&next, variations)) = self.children(node).split_first() {
                    tasks.push(Task::GoOnFrom(next));
                    for &first in variations.iter().rev() {
                        tasks.extend([
                            Task::Report(Visit::Close),
                            Task::GoOnFrom(first),
                            Task::Report(Visit::Move(first)),
                            Task::Report(Visit::Open),
                        ]);
                    }
                    return Some(Visit::Move(next));
                }
            }
        })
    }

    /// The walk, with what each node holds in place of its id.
    fn contents(&self) -> impl Iterator<Item = Result<(Option<Move>, &Annotation), Visit>> {
        let visits = [Visit::Move(NodeId::ROOT)].into_iter().chain(self.walk());
        visits.map(|visit| match visit {
            Visit::Move(node) => Ok((
                self.last_move(node).map(|last| last.0),
                self.annotation(node),
            )),
            bracket => Err(bracket),
        })
    }
}

impl PartialEq for MoveTree {
    fn eq(&self, other: &MoveTree) -> bool {
        self.initial == other.initial && self.contents().eq(other.contents())
    }
}

impl Eq for MoveTree {}

pub(super) fn check_move_count(count: usize) -> Result<(), RecordError> {
    const LIMIT: usize = MoveTree::MOVE_LIMIT;
    match count > LIMIT {
        true => Err(RecordError::new(format!(
            "with its variations, a game has more than the limit of {LIMIT} moves"
        ))),
        false => Ok(()),
    }
}
