//! A move that is looked for on another thread, and then given away in steps: its part of the board,
//! its cell, and the whole of it with the reason.

use bevy::prelude::*;
use inarow_coach::{Analyser, Explanation, Limits, Stop};
use inarow_engine::{Cell, Cells, Mechanic, Move, Position, Variant};
use inarow_support::lock;

use super::SharedProofs;
use crate::animation::Timeline;
use crate::board::{Marks, SideToMove};
use crate::core::{FrameSet, Job, Phrase, Waker, phrase};
use crate::game::{ActiveGame, MoveCursorTo, Solving, wording};
use crate::ui::Palette;

pub fn plugin(app: &mut App) {
    app.add_observer(give_more)
        .add_systems(Update, collect.in_set(FrameSet::React))
        .add_systems(Update, draw.in_set(FrameSet::DrawHint));
}

/// Gives the next step of help.
#[derive(Event, Clone)]
pub struct AskForHint;

/// Beside an [`ActiveGame`], until that changes or the stone is placed elsewhere.
#[derive(Component)]
pub struct Suggestion {
    revision: u64,
    position: Position,
    step: Step,
    /// It reports the move, and then the move with its reason.
    job: Job<(Move, Option<Explanation>)>,
    found: Option<(Move, Option<Explanation>)>,
}

#[derive(Clone, Copy, PartialEq)]
enum Step {
    Area,
    Cell,
    Move,
}

impl Suggestion {
    pub fn has_more(&self) -> bool {
        self.step != Step::Move
    }

    pub fn explanation(&self) -> Phrase {
        match (&self.found, self.step, self.position.variant().mechanic()) {
            (None, ..) => phrase!("hint-searching"),
            (_, Step::Area, Mechanic::PlaceAndTurn) if self.position.variant().tiles() > 2 => {
                phrase!("hint-tile")
            }
            (_, Step::Area, Mechanic::PlaceAndTurn) => phrase!("hint-quadrant"),
            (_, Step::Area, Mechanic::Drop) => phrase!("hint-columns"),
            (_, Step::Area, _) => phrase!("hint-row"),
            (Some((mv, _)), Step::Cell, _) if mv.turn().is_some() => phrase!("hint-cell"),
            (Some((_, Some(why))), ..) => wording::recommendation(why, &self.position),
            _ => phrase!("try-marked-move"),
        }
    }

    /// The cells that the help given so far leaves open.
    fn cells(&self) -> Option<Cells> {
        let cell = self.found.as_ref()?.0.cell();
        Some(if self.step == Step::Area {
            area(self.position.variant(), cell, self.revision)
        } else {
            Cells::NONE.with(cell)
        })
    }
}

/// A quadrant, a row, or three columns, since one would be the whole move. `seed` picks which three.
fn area(variant: Variant, cell: Cell, seed: u64) -> Cells {
    let (row, column) = variant.coordinates(cell);
    let left = column
        .saturating_sub(seed as usize % 3)
        .min(variant.columns() - 3);
    let is_near = |&other: &Cell| match variant.mechanic() {
        Mechanic::PlaceAndTurn => variant.quadrant_of(other) == variant.quadrant_of(cell),
        Mechanic::Drop => (left..left + 3).contains(&variant.coordinates(other).1),
        _ => variant.coordinates(other).0 == row,
    };
    variant.cells().iter().filter(is_near).collect()
}

fn give_more(
    _: On<AskForHint>,
    playing: Single<(
        Entity,
        &mut ActiveGame,
        Option<&mut Suggestion>,
        Option<&mut Solving>,
    )>,
    (waker, proofs): (Res<Waker>, Res<SharedProofs>),
    mut commands: Commands,
) {
    let (entity, mut game, suggestion, solving) = playing.into_inner();
    // A stone that lies anywhere else would decline the hint before it was seen.
    let found = suggestion
        .as_ref()
        .and_then(|suggestion| suggestion.found.as_ref());
    if game.pending != found.map(|(mv, _)| mv.cell()) {
        game.take_back();
    }
    let position = game.game().position();
    let variant = position.variant();
    if let Some(mut suggestion) = suggestion {
        let has_turns = variant.mechanic() == Mechanic::PlaceAndTurn;
        suggestion.step = if suggestion.step == Step::Area && has_turns {
            Step::Cell
        } else {
            Step::Move
        };
        return suggestion
            .found
            .iter()
            .for_each(|(mv, _)| commands.trigger(MoveCursorTo(mv.cell())));
    }
    let attempt = solving.map(|mut solving| {
        solving.was_helped = true;
        solving.attempt.clone()
    });
    let proofs = proofs.0.clone();
    let find = move |stop: &Stop, report: &dyn Fn((Move, Option<Explanation>))| {
        if let Some(attempt) = &attempt {
            let mv = lock(attempt).solution(stop)?;
            report((mv, None));
            return Some((mv, lock(attempt).explain_right(mv, stop)));
        }
        let mut analyser = Analyser::sharing(variant, &proofs);
        let hint = analyser.hint(&position, Limits::NONE, stop)?;
        report((hint.mv, None));
        Some((
            hint.mv,
            analyser.explain(&position, hint.mv, hint.value, stop),
        ))
    };
    let job = Job::start(&waker, move |stop, report| {
        _ = find(stop, report).map(report)
    });
    commands.entity(entity).insert(Suggestion {
        revision: game.revision(),
        position,
        step: Step::Area,
        job,
        found: None,
    });
}

fn collect(game: Single<(Entity, &ActiveGame, &mut Suggestion)>, mut commands: Commands) {
    let (entity, game, mut suggestion) = game.into_inner();
    let is_declined = suggestion
        .cells()
        .zip(game.pending)
        .is_some_and(|(cells, placed)| !cells.contains(placed));
    if suggestion.revision != game.revision() || is_declined {
        commands.entity(entity).remove::<Suggestion>();
    } else if let Some(found) = suggestion.job.results().pop() {
        if suggestion.step != Step::Area && suggestion.found.is_none() {
            commands.trigger(MoveCursorTo(found.0.cell()));
        }
        suggestion.found = Some(found);
    }
}

fn draw(
    suggestion: Single<&Suggestion>,
    _takes_moves: Single<&SideToMove>,
    (timeline, palette): (Res<Timeline>, Res<Palette>),
    mut marks: Marks,
) {
    if let Some(((mv, why), cells)) = suggestion
        .found
        .as_ref()
        .zip(suggestion.cells())
        .filter(|_| !timeline.is_turning())
    {
        match suggestion.step {
            Step::Area => marks.frame(cells, palette.good),
            Step::Cell => marks.ring(mv.cell(), palette.good),
            Step::Move => {
                marks.whole_move(*mv, palette.good);
                let second = why
                    .as_ref()
                    .and_then(|why| wording::second_move(why, &suggestion.position));
                // After a tile has turned, that cell is not the one on show now.
                if let Some(second) = second.filter(|_| mv.turn().is_none()) {
                    marks.ring(second.cell(), palette.good);
                }
            }
        }
    }
}
