//! A move that is looked for on another thread, and then marked on the board.

use bevy::prelude::*;
use inarow_ai::{Analyser, Limits, Stop};
use inarow_engine::Move;

use crate::animation::Timeline;
use crate::board::{BoardLayout, BoardStyle, SideToMove};
use crate::core::{FrameSet, Job, Phrase, Waker, phrase};
use crate::play::{ActiveGame, MoveCursorTo, wording};
use crate::ui::{Layer, Ui};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, collect.in_set(FrameSet::React))
        .add_systems(
            Update,
            draw.after(FrameSet::DrawMarks).before(FrameSet::DrawPage),
        );
}

/// Beside an [`ActiveGame`], until that changes or the stone is placed elsewhere.
#[derive(Component)]
pub struct Suggestion {
    revision: u64,
    job: Job<(Move, Phrase)>,
    found: Option<(Move, Phrase)>,
}

impl Suggestion {
    /// The best move, with its reason.
    pub fn hint(game: &ActiveGame, waker: &Waker) -> Suggestion {
        let position = game.game().position();
        Suggestion::new(game, waker, move |stop| {
            let hint = Analyser::new(position.variant()).hint(&position, Limits::NONE, stop)?;
            Some((
                hint.mv,
                phrase!(
                    "hint-given",
                    reason = wording::reason(&hint, position.variant())
                ),
            ))
        })
    }

    /// Whatever move `find` gives, with no reason.
    pub fn answer(
        game: &ActiveGame,
        waker: &Waker,
        find: impl FnOnce(&Stop) -> Option<Move> + Send + 'static,
    ) -> Suggestion {
        Suggestion::new(game, waker, |stop| {
            Some((find(stop)?, phrase!("try-marked-move")))
        })
    }

    fn new(
        game: &ActiveGame,
        waker: &Waker,
        find: impl FnOnce(&Stop) -> Option<(Move, Phrase)> + Send + 'static,
    ) -> Suggestion {
        let job = Job::start(waker, |stop, report| _ = find(stop).map(report));
        Suggestion {
            revision: game.revision(),
            job,
            found: None,
        }
    }

    pub fn explanation(&self) -> Phrase {
        self.found
            .as_ref()
            .map_or(phrase!("hint-searching"), |found| found.1.clone())
    }
}

fn collect(game: Single<(Entity, &ActiveGame, &mut Suggestion)>, mut commands: Commands) {
    let (entity, game, mut suggestion) = game.into_inner();
    let is_declined = suggestion
        .found
        .as_ref()
        .zip(game.pending)
        .is_some_and(|((mv, _), placed)| mv.cell() != placed);
    if suggestion.revision != game.revision() || is_declined {
        commands.entity(entity).remove::<Suggestion>();
    } else if let Some(found) = suggestion.job.results().pop() {
        commands.trigger(MoveCursorTo(found.0.cell()));
        suggestion.found = Some(found);
    }
}

fn draw(
    suggestion: Single<&Suggestion>,
    style: Single<&BoardStyle, With<SideToMove>>,
    (timeline, layout): (Res<Timeline>, Res<BoardLayout>),
    mut ui: Ui,
) {
    if let Some((mv, _)) = suggestion.found.as_ref().filter(|_| !timeline.is_turning()) {
        ui.add(
            Layer::Marks,
            layout.move_marks(&style, *mv, ui.palette.good),
        );
    }
}
