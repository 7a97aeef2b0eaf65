//! What is known of each legal move of a position.

use std::collections::HashMap;
use std::time::Duration;

use inarow_engine::{Move, Position};

use crate::general::one_ply_candidates;
use crate::{Budget, Value};

/// The values of a position's moves, as far as a search has come.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Analysis {
    /// Every legal move, in the order of `Position::legal_moves`, with its value for the mover.
    /// A finished game has none.
    pub moves: Vec<(Move, Value)>,
    /// How many plies deep every move has been searched, at least.
    pub depth: u32,
    pub nodes: u64,
    pub elapsed: Duration,
}

impl Analysis {
    /// The values that need no search.
    pub fn at_one_ply(position: &Position) -> Self {
        let candidates = one_ply_candidates(position);
        let valued =
            (candidates.iter()).flat_map(|(moves, value)| moves.iter().map(|&mv| (mv, *value)));
        let values: HashMap<Move, Value> = valued.collect();
        Self {
            moves: position.legal_moves().map(|mv| (mv, values[&mv])).collect(),
            depth: 1,
            ..Self::default()
        }
    }

    /// The first of the best moves.
    pub fn best(&self) -> Option<(Move, Value)> {
        self.moves
            .iter()
            .rev()
            .copied()
            .max_by_key(|&(_, value)| value)
    }

    pub fn value_of(&self, mv: Move) -> Option<Value> {
        let found = self.moves.iter().find(|(known, _)| *known == mv);
        found.map(|&(_, value)| value)
    }

    /// 1, 0 or -1 if the position is proved won, drawn or lost for the side to move.
    pub fn result(&self) -> Option<i8> {
        let result = self.best()?.1.result()?;
        (result == 1 || self.moves.iter().all(|(_, value)| value.is_proved())).then_some(result)
    }

    /// Whether more search could change nothing.
    pub fn is_final(&self) -> bool {
        self.moves.iter().all(|(_, value)| value.is_final())
    }

    /// Takes in `value` unless more is known already, and says whether that changed anything.
    pub fn update(&mut self, mv: Move, value: Value) -> bool {
        let index = self.moves.iter().position(|(known, _)| *known == mv);
        index.is_some_and(|index| self.update_at(index, value))
    }

    /// [`update`](Self::update) for the move at `index`.
    pub fn update_at(&mut self, index: usize, value: Value) -> bool {
        let (_, known) = &mut self.moves[index];
        let is_improvement = match (*known, value) {
            (Value::Estimate(_), _) => *known != value,
            (Value::Win(old), Value::Win(new)) | (Value::Loss(old), Value::Loss(new)) => {
                !old.is_exact() && (new.is_exact() || new.moves() < old.moves())
            }
            _ => false,
        };
        if is_improvement {
            *known = value;
        }
        is_improvement
    }
}

/// An analysis in progress, which reports each change.
pub struct RunningAnalysis<'a> {
    pub analysis: Analysis,
    pub budget: &'a Budget,
    report: &'a mut dyn FnMut(&Analysis),
}

impl<'a> RunningAnalysis<'a> {
    /// Begins with the values that need no search.
    pub fn new(
        position: &Position,
        budget: &'a Budget,
        report: &'a mut dyn FnMut(&Analysis),
    ) -> Self {
        let analysis = Analysis::at_one_ply(position);
        report(&analysis);
        Self {
            analysis,
            budget,
            report,
        }
    }

    pub fn update(&mut self, moves: &[Move], value: Value) {
        if moves
            .iter()
            .filter(|&&mv| self.analysis.update(mv, value))
            .count()
            > 0
        {
            self.send();
        }
    }

    /// Takes in many values, and reports them at once.
    pub fn update_all<'m>(&mut self, values: impl Iterator<Item = (&'m [Move], Value)>) {
        let each = values.flat_map(|(moves, value)| moves.iter().map(move |&mv| (mv, value)));
        let values: HashMap<Move, Value> = each.collect();
        for index in 0..self.analysis.moves.len() {
            if let Some(&value) = values.get(&self.analysis.moves[index].0) {
                self.analysis.update_at(index, value);
            }
        }
        self.send();
    }

    pub fn finish(mut self) -> Analysis {
        self.send();
        self.analysis
    }

    pub fn send(&mut self) {
        self.analysis.nodes = self.budget.nodes();
        self.analysis.elapsed = self.budget.elapsed();
        (self.report)(&self.analysis);
    }
}

/// One move to each board that can follow, the most natural first.
pub fn distinct_moves(position: &Position) -> Vec<(Move, Position)> {
    let moves = one_ply_candidates(position)
        .into_iter()
        .map(|(moves, _)| moves[0]);
    moves.map(|mv| (mv, position.after(mv))).collect()
}
