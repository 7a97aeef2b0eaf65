//! A study's moves and notes, the place in them that the board shows, and their undo history.

use std::collections::{HashSet, VecDeque};

use bevy::prelude::*;
use inarow_engine::{Annotation, Game, Move, MoveTree, NodeId, Position, Record, RecordError};

use crate::storage::STUDY_NAME;

/// The undo history holds no more moves than this, over all its versions.
const MOST_MOVES_REMEMBERED: usize = 500_000;

#[derive(Clone)]
struct Version {
    tree: MoveTree,
    at: NodeId,
}

#[derive(Component)]
pub(super) struct Study {
    /// The tags, and the game as it was opened.
    opened: Record,
    now: Version,
    /// The moves as far as the place on the board.
    line: Game,
    earlier: VecDeque<Version>,
    undone: Vec<Version>,
    /// The variations of which only the first move is listed, by that move.
    folded: HashSet<NodeId>,
    edits: u64,
    /// Changes with whatever the list of moves shows.
    revision: u64,
}

impl Study {
    pub fn new(record: Record, at: NodeId) -> Study {
        let tree = record.tree().clone();
        Study {
            line: tree.game_to(at),
            now: Version { tree, at },
            opened: record,
            earlier: VecDeque::new(),
            undone: Vec::new(),
            folded: HashSet::new(),
            edits: 0,
            revision: 0,
        }
    }

    pub fn tree(&self) -> &MoveTree {
        &self.now.tree
    }

    pub fn at(&self) -> NodeId {
        self.now.at
    }

    pub fn line(&self) -> &Game {
        &self.line
    }

    pub fn position(&self) -> Position {
        self.line.position()
    }

    pub fn annotation(&self) -> &Annotation {
        self.tree().annotation(self.at())
    }

    pub fn opened(&self) -> &Record {
        &self.opened
    }

    /// How many changes it has had that are worth saving.
    pub fn edits(&self) -> u64 {
        self.edits
    }

    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn record(&self) -> Record {
        let mut record = self.opened.clone();
        record.set_tree(self.tree().clone());
        record
    }

    /// The record as it would be after [`play`](Self::play).
    pub fn record_after(&self, moves: &[Move]) -> Result<Record, RecordError> {
        let mut copy = Study {
            now: self.now.clone(),
            line: self.line.clone(),
            ..Study::new(self.opened.clone(), NodeId::ROOT)
        };
        copy.play(moves)?;
        Ok(copy.record())
    }

    /// The last node of the line that the board is in.
    pub fn end_of_line(&self) -> NodeId {
        self.tree().line_from(self.at()).last().unwrap_or(self.at())
    }

    /// Whether the board shows the last position of the game as it was opened.
    pub fn is_at_games_end(&self) -> bool {
        self.line.steps() == self.opened.game().steps()
    }

    /// Opens any fold that hides `node`.
    pub fn go_to(&mut self, node: NodeId) {
        self.now.at = node;
        self.line = self.tree().game_to(node);
        for earlier in self.now.tree.ancestors(node).skip(1) {
            self.revision += u64::from(self.folded.remove(&earlier));
        }
    }

    /// `change` gets the tree and the place in it. If it fails, nothing is changed.
    fn edit(
        &mut self,
        change: impl FnOnce(&mut Version) -> Result<(), RecordError>,
    ) -> Result<(), RecordError> {
        let mut next = self.now.clone();
        change(&mut next)?;
        self.undone.clear();
        let before = self.switch_to(next);
        let most = (MOST_MOVES_REMEMBERED / (before.tree.moves_added() + 1)).max(1);
        self.earlier.push_back(before);
        self.earlier
            .drain(..self.earlier.len().saturating_sub(most));
        Ok(())
    }

    fn switch_to(&mut self, version: Version) -> Version {
        let before = std::mem::replace(&mut self.now, version);
        (self.edits, self.revision) = (self.edits + 1, self.revision + 1);
        self.go_to(self.at());
        before
    }

    /// Follows `moves` from the place on the board, and adds those that are new as a branch.
    pub fn play(&mut self, mut moves: &[Move]) -> Result<(), RecordError> {
        // More moves on the main line would undo its resignation, so they follow a twin of its last.
        let game = self.opened.game();
        let ended_off_board = game.outcome().is_some() && !game.position().status().is_over();
        while let Some((&mv, later)) = moves.split_first()
            && let Some(known) = self.known_child(mv)
        {
            self.go_to(known);
            moves = later;
        }
        if moves.is_empty() {
            return Ok(());
        }
        let needs_twin = ended_off_board
            && self.is_at_games_end()
            && self.tree().variation_of(self.at()).is_none();
        let twin = self.continuations().nth(1).filter(|_| needs_twin);
        self.edit(|Version { tree, at }| {
            if needs_twin
                && let Some((parent, (last, _))) = tree.parent(*at).zip(tree.last_move(*at))
            {
                *at = twin.map_or_else(|| tree.add(parent, last), Ok)?;
            }
            for &mv in moves {
                *at = tree.add(*at, mv)?;
            }
            Ok(())
        })
    }

    fn known_child(&self, mv: Move) -> Option<NodeId> {
        self.continuations()
            .find_map(|from| self.tree().child(from, mv))
    }

    /// The place on the board, and then its siblings that have the same move.
    fn continuations(&self) -> impl Iterator<Item = NodeId> + '_ {
        let (tree, at) = (self.tree(), self.at());
        let is_twin =
            move |&other: &NodeId| other != at && tree.last_move(other) == tree.last_move(at);
        [at].into_iter()
            .chain(tree.siblings(at).iter().copied().filter(is_twin))
    }

    /// Puts the variation on the board in the place of the line that it branches from.
    pub fn promote(&mut self) -> Result<(), RecordError> {
        let Some(first) = self.tree().variation_of(self.at()) else {
            return Ok(());
        };
        self.edit(|version| {
            version.tree.promote(first);
            Ok(())
        })
    }

    /// How many moves [`delete`](Self::delete) would take.
    pub fn moves_from_here(&self) -> usize {
        let (mut waiting, mut count) = (vec![self.at()], 0);
        while let Some(node) = waiting.pop() {
            count += usize::from(node != NodeId::ROOT);
            waiting.extend(self.tree().children(node));
        }
        count
    }

    /// Deletes the last move on the board, and all that follows it.
    pub fn delete(&mut self) -> Result<(), RecordError> {
        let Some(parent) = self.tree().parent(self.at()) else {
            return Ok(());
        };
        self.edit(|Version { tree, at }| {
            tree.remove(std::mem::replace(at, parent));
            Ok(())
        })
    }

    pub fn annotate(&mut self, change: impl FnOnce(&mut Annotation)) -> Result<(), RecordError> {
        let mut annotation = self.annotation().clone();
        change(&mut annotation);
        if annotation == *self.annotation() {
            return Ok(());
        }
        self.edit(|Version { tree, at }| tree.annotate(*at, annotation))
    }

    pub fn rename(&mut self, name: &str) -> Result<(), RecordError> {
        self.opened.set_tag(STUDY_NAME, name)?;
        self.edits += 1;
        Ok(())
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub fn undo(&mut self) {
        if let Some(version) = self.earlier.pop_back() {
            let undone = self.switch_to(version);
            self.undone.push(undone);
        }
    }

    pub fn redo(&mut self) {
        if let Some(version) = self.undone.pop() {
            let before = self.switch_to(version);
            self.earlier.push_back(before);
        }
    }

    pub fn is_folded(&self, first: NodeId) -> bool {
        self.folded.contains(&first)
    }

    /// The variation on the board, or from the main line every one that branches from it.
    pub fn foldable(&self) -> Vec<NodeId> {
        let tree = self.tree();
        let all = || {
            tree.line_from(NodeId::ROOT)
                .flat_map(|node| tree.siblings(node).iter().skip(1))
        };
        let mut firsts = match tree.variation_of(self.at()) {
            Some(first) => vec![first],
            None => all().copied().collect(),
        };
        firsts.retain(|&first| !tree.children(first).is_empty());
        firsts
    }

    /// Folds the variations that begin with `firsts`, or if all are folded, opens them.
    pub fn toggle_folds(&mut self, firsts: &[NodeId]) {
        self.revision += 1;
        if firsts.iter().all(|&first| self.is_folded(first)) {
            return firsts
                .iter()
                .for_each(|first| _ = self.folded.remove(first));
        }
        self.folded.extend(firsts);
        let hiding = self
            .tree()
            .ancestors(self.at())
            .find(|node| firsts.contains(node));
        if let Some(first) = hiding {
            self.go_to(first);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn study(moves: &str) -> Study {
        let record: Record = format!("[Variant \"connect-four\"] {moves}")
            .parse()
            .unwrap();
        let end = record.tree().line_from(NodeId::ROOT).last().unwrap();
        Study::new(record, end)
    }

    fn play(study: &mut Study, column: &str) {
        study
            .play(&[study.position().parse_move(column).unwrap()])
            .unwrap();
    }

    fn moves(study: &Study) -> String {
        study
            .record()
            .to_string()
            .lines()
            .last()
            .unwrap()
            .to_owned()
    }

    #[test]
    fn playing_on_after_a_resignation_keeps_the_result() {
        let mut study = study("1. 4 4 1-0");
        let end = study.at();
        for column in ["3", "5", "3"] {
            study.go_to(end);
            play(&mut study, column);
        }
        assert_eq!(moves(&study), "1. 4 4 (1... 4 2. 3 (2. 5)) 1-0");
        assert_eq!(study.edits(), 2);
    }

    #[test]
    fn undoing_a_promotion_brings_the_result_back() {
        let mut study = study("1. 4 (1. 3 3) 0-1");
        study.go_to(NodeId::ROOT);
        play(&mut study, "3");
        study.promote().unwrap();
        assert_eq!(moves(&study), "1. 3 (1. 4) 1... 3 *");
        study.undo();
        assert_eq!(moves(&study), "1. 4 (1. 3 3) 0-1");
    }
}
