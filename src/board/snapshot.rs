//! Works out, one step at a time, how to get from what the board shows to what it should show.
//!
//! Whoever owns the board only says where it should end up. A move, an undo, a move in a review
//! and a new game all follow from that, so the view cannot fall out of step with any of them.

use bevy::prelude::*;
use inarow_engine::{Cell, Cells, Game, Position, Side, Step, Turn, Variant};

use super::SidePanels;
use crate::core::Ending;

/// Further apart than this, the board jumps.
const MOST_TURNS_ANIMATED: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct BoardSnapshot {
    pub initial: Position,
    pub steps: Vec<Step>,
    /// A stone of the side to move that is on the board, though its move is not yet made.
    pub pending: Option<Cell>,
    pub ending: Option<Ending>,
    pub set_up: SetUp,
}

/// Stones that an editor has put on the board, which need be no position.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct SetUp {
    pub stones: [Cells; 2],
    /// Counts the editor's changes.
    pub change: u32,
    /// The last change, if it was a turn.
    pub turn: Option<Turn>,
}

/// What the board should show. `None` hides it.
#[derive(Resource, Default)]
pub struct TargetBoard(pub Option<BoardView>);

pub struct BoardView {
    pub snapshot: BoardSnapshot,
    pub panels: SidePanels,
    /// Whether the analysis and the threats may be shown on it.
    pub allows_aids: bool,
}

impl TargetBoard {
    pub fn is_backdrop(&self) -> bool {
        self.0
            .as_ref()
            .is_some_and(|view| view.panels == SidePanels::Menu)
    }

    pub fn snapshot(&self) -> Option<&BoardSnapshot> {
        self.0.as_ref().map(|view| &view.snapshot)
    }
}

/// What the board's entities hold.
#[derive(Resource, Default)]
pub struct ShownBoard {
    pub snapshot: Option<BoardSnapshot>,
    /// Light is still running through the winning shape.
    pub is_lighting: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum AnimationStep {
    Place(Cell),
    TakeBack(Cell),
    Turn(Turn),
    Jump,
    End(Ending),
}

impl BoardSnapshot {
    /// The first `moves` moves of `game`.
    pub fn of(game: &Game, moves: usize) -> BoardSnapshot {
        BoardSnapshot {
            initial: game.initial(),
            steps: game.steps()[..moves].to_vec(),
            pending: None,
            ending: None,
            set_up: SetUp::default(),
        }
    }

    /// With its end, if it has one, shown as in a review.
    pub fn reviewed(mut self) -> BoardSnapshot {
        let is_over = self.position().status().is_over();
        self.ending = is_over.then_some(Ending::Reviewed);
        self
    }

    pub fn position(&self) -> Position {
        self.steps.last().map_or(self.initial, |step| step.after)
    }

    /// Including the pending one.
    pub fn stones(&self, side: Side) -> Cells {
        let position = self.position();
        let pending = self.pending.filter(|_| side == position.to_move());
        position.stones(side) | self.set_up.stones[side.index()] | pending.into_iter().collect()
    }

    /// The stone that was played last.
    pub fn latest(&self) -> Option<Cell> {
        self.pending.or(self.steps.last().map(Step::resting_cell))
    }

    /// The moves of the last whole turn, and any that has been made of the next.
    pub fn recent_steps(&self) -> &[Step] {
        let position = self.position();
        let count = position.variant().moves_per_turn() + usize::from(position.is_mid_turn());
        &self.steps[self.steps.len().saturating_sub(count)..]
    }

    /// Where the stones of the [`recent_steps`](Self::recent_steps) lie now, or else the pending one.
    pub fn recent_stones(&self) -> Cells {
        let variant = self.initial.variant();
        let play = |stones: Cells, step: &Step| {
            let stones = stones.with(step.mv.cell());
            (step.mv.turn()).map_or(stones, |turn| variant.turned(stones, turn))
        };
        match self.pending {
            Some(cell) => Cells::only(cell),
            None => self.recent_steps().iter().fold(Cells::NONE, play),
        }
    }

    /// The cells of one completed shape of each side, from one end to the other. Several that
    /// overlap would be a tangle.
    pub fn winning_shapes(&self) -> Vec<Vec<Cell>> {
        let (position, variant) = (self.position(), self.initial.variant());
        let complete = |side| {
            variant.shape_set().patterns().iter().find_map(|pattern| {
                let anchor = pattern.covered(position.stones(side)).iter().next()?;
                Some(pattern.cells_from(Cells::only(anchor)))
            })
        };
        Side::BOTH
            .into_iter()
            .filter_map(complete)
            .map(|shape| from_end_to_end(shape, variant))
            .collect()
    }

    fn common_steps(&self, other: &BoardSnapshot) -> usize {
        self.steps
            .iter()
            .zip(&other.steps)
            .take_while(|(a, b)| a == b)
            .count()
    }

    /// How many moves back and forward `other` is.
    pub fn distance(&self, other: &BoardSnapshot) -> usize {
        self.steps.len() + other.steps.len() - 2 * self.common_steps(other)
    }

    /// Moves one step towards `target`. `None` once it is there.
    pub fn advance(&mut self, target: &BoardSnapshot) -> Option<AnimationStep> {
        if self.set_up != target.set_up {
            let follows = target.set_up.change == self.set_up.change + 1;
            let turn = target.set_up.turn.filter(|_| follows);
            *self = target.clone();
            return Some(turn.map_or(AnimationStep::Jump, AnimationStep::Turn));
        }
        let most = MOST_TURNS_ANIMATED * self.initial.variant().moves_per_turn();
        if self.initial != target.initial || self.distance(target) > most {
            *self = BoardSnapshot {
                ending: None,
                ..target.clone()
            };
            return Some(AnimationStep::Jump);
        }
        while self != target {
            self.ending = None;
            let must_go_back = self.common_steps(target) < self.steps.len();
            let next = target.steps.get(self.steps.len()).filter(|_| !must_go_back);
            let needed = if must_go_back {
                None
            } else {
                next.map(|step| step.mv.cell()).or(target.pending)
            };
            let turn = if self.pending != needed {
                return match self.pending.take() {
                    Some(cell) => Some(AnimationStep::TakeBack(cell)),
                    None => needed.map(|cell| AnimationStep::Place(*self.pending.insert(cell))),
                };
            } else if must_go_back {
                let step = self.steps.pop()?;
                self.pending = Some(step.mv.cell());
                step.mv.turn().map(Turn::reversed)
            } else if let Some(&step) = next {
                self.steps.push(step);
                self.pending = None;
                step.mv.turn()
            } else {
                self.ending = target.ending;
                return target.ending.map(AnimationStep::End);
            };
            if let Some(turn) = turn {
                return Some(AnimationStep::Turn(turn));
            }
        }
        None
    }
}

impl ShownBoard {
    /// Whether the last move has played out, and the result may be told.
    pub fn has_ended(&self) -> bool {
        !self.is_lighting
            && self
                .snapshot
                .as_ref()
                .is_some_and(|snapshot| snapshot.ending.is_some())
    }
}

/// It starts at the cell that is furthest from the rest, which in an L is the top of its long leg.
fn from_end_to_end(shape: Cells, variant: Variant) -> Vec<Cell> {
    let distance = |a: Cell, b: Cell| {
        let [(a_row, a_column), (b_row, b_column)] = [a, b].map(|cell| variant.coordinates(cell));
        a_row.abs_diff(b_row).pow(2) + a_column.abs_diff(b_column).pow(2)
    };
    let mut cells = Vec::from_iter(shape);
    if let Some(end) = shape
        .iter()
        .max_by_key(|&from| shape.iter().map(|to| distance(from, to)).sum::<usize>())
    {
        cells.sort_by_key(|&cell| distance(end, cell));
    }
    cells
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_shape_is_walked_from_neighbour_to_neighbour_with_at_most_one_corner() {
        for variant in Variant::all() {
            for shape in variant.shapes() {
                let points = from_end_to_end(shape, variant)
                    .into_iter()
                    .map(|cell| variant.coordinates(cell));
                let points =
                    Vec::from_iter(points.map(|(row, column)| ivec2(column as i32, row as i32)));
                let mut ways = Vec::from_iter(points.windows(2).map(|pair| pair[1] - pair[0]));
                assert!(
                    ways.iter().all(|way| way.abs().max_element() == 1),
                    "{points:?}"
                );
                ways.dedup();
                assert!(
                    ways.len() == 1 || (ways.len() == 2 && ways[0].dot(ways[1]) == 0),
                    "{points:?}"
                );
            }
        }
    }
}
