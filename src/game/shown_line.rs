//! Plays an explanation's moves out on the board, and comes to rest where its marks belong.

use std::time::Duration;

use bevy::prelude::*;
use inarow_coach::Explanation;
use inarow_engine::{Cells, Game, Move, Step};

use crate::animation::Timeline;
use crate::board::{BoardLayout, BoardSnapshot, Marks, ShownBoard};
use crate::core::{FrameSet, Pacing};
use crate::ui::{El, Layer, Ui};

/// More would not be followed.
const MOST_MOVES: usize = 11;
const BETWEEN_MOVES: Duration = Duration::from_millis(550);
const AT_MARKS_AND_END: Duration = Duration::from_millis(1500);

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            play_on.in_set(FrameSet::Feedback),
            draw_marks.in_set(FrameSet::DrawMarks),
        ),
    );
}

/// On a screen's data. The board shows it in place of the game.
#[derive(Component)]
pub struct ShownLine {
    before: BoardSnapshot,
    steps: Vec<Step>,
    marked: Marked,
    /// It speaks for its first move, and not against it.
    pub is_praise: bool,
    shown: usize,
    rested_at: Option<Duration>,
    is_over: bool,
}

/// An explanation's marks, which belong to the board after so many moves.
#[derive(Clone, Copy, Default)]
struct Marked {
    after_moves: usize,
    stones: Cells,
    cells: Cells,
}

impl ShownLine {
    /// `before` is the board before the move that is explained. That move is shown at once.
    pub fn new(before: BoardSnapshot, explanation: Explanation, is_praise: bool) -> ShownLine {
        let Explanation {
            line,
            shown_after,
            stones,
            cells,
            ..
        } = explanation;
        let moves = &line[..line.len().min(MOST_MOVES.max(shown_after))];
        ShownLine {
            marked: Marked {
                after_moves: shown_after,
                stones,
                cells,
            },
            is_praise,
            ..ShownLine::of_moves(before, moves)
        }
    }

    /// A line with no marks.
    pub fn of_moves(before: BoardSnapshot, moves: &[Move]) -> ShownLine {
        let mut game = Game::from_position(before.position());
        let _ = moves.iter().try_for_each(|&mv| game.play(mv));
        let steps = game.steps().to_vec();
        ShownLine {
            shown: steps.len().min(1),
            before,
            steps,
            marked: Marked::default(),
            is_praise: true,
            rested_at: None,
            is_over: false,
        }
    }

    pub fn is_over(&self) -> bool {
        self.is_over
    }

    pub fn snapshot(&self) -> BoardSnapshot {
        let mut snapshot = self.before.clone();
        snapshot.steps.extend(&self.steps[..self.shown]);
        snapshot.reviewed()
    }

    /// Where the marks belong, if it has any.
    fn marked_move(&self) -> Option<usize> {
        let has_marks = !(self.marked.stones | self.marked.cells).is_empty();
        Some(self.marked.after_moves).filter(|&moves| has_marks && moves <= self.steps.len())
    }
}

fn play_on(
    mut line: Single<&mut ShownLine>,
    (timeline, time): (Res<Timeline>, Res<Time<Real>>),
    mut pacing: ResMut<Pacing>,
) {
    if line.is_over {
        return;
    }
    let is_at_end = line.shown == line.steps.len();
    let wait = if is_at_end || line.marked_move() == Some(line.shown) {
        AT_MARKS_AND_END
    } else {
        BETWEEN_MOVES
    };
    if timeline.is_playing() {
        line.rested_at = None;
    } else if pacing.has_waited(*line.rested_at.get_or_insert(time.elapsed()), wait, &time) {
        line.shown = if is_at_end {
            line.marked_move().unwrap_or(line.shown)
        } else {
            line.shown + 1
        };
        (line.is_over, line.rested_at) = (is_at_end, None);
        pacing.keep_drawing();
    }
}

fn draw_marks(
    line: Single<&ShownLine>,
    (layout, shown, timeline): (Res<BoardLayout>, Res<ShownBoard>, Res<Timeline>),
    mut marks: Marks,
    mut ui: Ui,
) {
    // A finished shape has its own stroke.
    if line.marked_move() == Some(line.shown) && !timeline.is_moving() && !shown.has_ended() {
        let colour = if line.is_praise {
            ui.palette.good
        } else {
            ui.palette.bad
        };
        let Marked { stones, cells, .. } = line.marked;
        (stones | cells)
            .iter()
            .for_each(|cell| marks.ring(cell, colour));
        let signs = cells
            .iter()
            .map(|cell| layout.glyph(&marks.style, cell, "!", colour, &ui.palette));
        let signs = El::sheet().with_all(signs);
        ui.add(Layer::Labels, signs);
    }
}
