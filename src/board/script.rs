//! Works out, one beat at a time, how to get from what the board shows to what it should show.
//!
//! Whoever owns the board only says where it should end up. A move, an undo, a step in a review
//! and a new game all follow from that, so the view cannot fall out of step with any of them.

use bevy::prelude::*;
use inarow_engine::{Cell, Cells, Game, Position, Side, Step, Turn};

use crate::audio::SoundCue;

/// Further apart than this, the board jumps.
const MOST_STEPS_ANIMATED: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub initial: Position,
    pub steps: Vec<Step>,
    /// A stone of the side to move that is on the board, though its move is not yet made.
    pub pending: Option<Cell>,
    /// The game is over, and this is how that sounds.
    pub ending: Option<SoundCue>,
}

/// What the board should show. `None` hides it.
#[derive(Resource, Default)]
pub struct Wanted(pub Option<Scene>);

/// What the board's entities hold.
#[derive(Resource, Default)]
pub struct Shown(pub Option<Scene>);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Beat {
    Place(Cell),
    TakeBack(Cell),
    Turn(Turn),
    Jump,
    End(SoundCue),
}

impl Scene {
    /// The first `moves` moves of `game`.
    pub fn of(game: &Game, moves: usize) -> Scene {
        Scene {
            initial: game.initial(),
            steps: game.steps()[..moves].to_vec(),
            pending: None,
            ending: None,
        }
    }

    pub fn position(&self) -> Position {
        self.steps.last().map_or(self.initial, |step| step.after)
    }

    /// Including the pending one.
    pub fn stones(&self, side: Side) -> Cells {
        let position = self.position();
        let pending = self.pending.filter(|_| side == position.to_move());
        position.stones(side) | pending.into_iter().collect()
    }

    /// The stone that was played last.
    pub fn latest(&self) -> Option<Cell> {
        self.pending.or(self.steps.last().map(Step::resting_cell))
    }

    fn common_steps(&self, other: &Scene) -> usize {
        self.steps
            .iter()
            .zip(&other.steps)
            .take_while(|(a, b)| a == b)
            .count()
    }

    /// How many moves back and forward `other` is.
    pub fn distance(&self, other: &Scene) -> usize {
        self.steps.len() + other.steps.len() - 2 * self.common_steps(other)
    }

    /// Moves one beat towards `wanted`. `None` once it is there.
    pub fn advance(&mut self, wanted: &Scene) -> Option<Beat> {
        if self.initial != wanted.initial || self.distance(wanted) > MOST_STEPS_ANIMATED {
            *self = Scene {
                ending: None,
                ..wanted.clone()
            };
            return Some(Beat::Jump);
        }
        while self != wanted {
            self.ending = None;
            let must_go_back = self.common_steps(wanted) < self.steps.len();
            let next = wanted.steps.get(self.steps.len()).filter(|_| !must_go_back);
            let needed = if must_go_back {
                None
            } else {
                next.map(|step| step.mv.cell()).or(wanted.pending)
            };
            let turn = if self.pending != needed {
                return match self.pending.take() {
                    Some(cell) => Some(Beat::TakeBack(cell)),
                    None => needed.map(|cell| Beat::Place(*self.pending.insert(cell))),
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
                self.ending = wanted.ending;
                return wanted.ending.map(Beat::End);
            };
            if let Some(turn) = turn {
                return Some(Beat::Turn(turn));
            }
        }
        None
    }
}

impl Shown {
    /// Whether the last move has played out, and the result may be told.
    pub fn has_ended(&self) -> bool {
        self.0.as_ref().is_some_and(|scene| scene.ending.is_some())
    }
}
