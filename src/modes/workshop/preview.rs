//! The board, with the shape that is being drawn lit in each position that counts, one after another.

use std::time::Duration;

use bevy::prelude::*;
use inarow_engine::{Cells, Shape, Variant};

use super::{Draft, EDITOR};
use crate::core::{FrameSet, Pacing, phrase};
use crate::game::Games;
use crate::settings::Settings;
use crate::ui::{El, Ui};

const EACH_POSITION: Duration = Duration::from_millis(320);
/// Of more positions than this, it plays only some.
const MOST_PLAYED: usize = 170;

pub fn plugin(app: &mut App) {
    app.add_observer(step).add_systems(
        Update,
        follow_draft
            .run_if(in_state(EDITOR))
            .in_set(FrameSet::React),
    );
}

#[derive(Component, Default)]
pub(super) struct Preview {
    /// A game with the draft's board and look, even while its shapes make none.
    board: Option<Variant>,
    positions: Vec<Cells>,
    shown: usize,
    /// It goes through them once, and then rests.
    playing_since: Option<Duration>,
}

#[derive(Event, Clone)]
pub(super) struct StepPreview(pub isize);

fn step(by: On<StepPreview>, mut preview: Single<&mut Preview>) {
    let next = (preview.shown as isize + by.0).rem_euclid(preview.positions.len().max(1) as isize);
    (preview.shown, preview.playing_since) = (next as usize, None);
}

fn follow_draft(
    open: Single<(Ref<Draft>, &mut Preview)>,
    (settings, time): (Res<Settings>, Res<Time<Real>>),
    mut pacing: ResMut<Pacing>,
) {
    let (draft, mut preview) = open.into_inner();
    if draft.is_changed() {
        let (design, shape) = (&draft.design, &draft.design.shapes[draft.shape]);
        let mut board = design.clone();
        (board.name, board.shapes) = ("-".into(), vec![Shape::line(2)]);
        let board = board.variant().ok();
        let mut positions = match shape.stones.is_empty() {
            true => Vec::new(),
            false => shape.placements(design.rows, design.columns),
        };
        // A neutral stone is in the way for good, unless it can be turned aside.
        if let Some(board) = board.filter(|board| board.turns().is_empty()) {
            positions.retain(|&cells| (cells & board.neutral()).is_empty());
        }
        *preview = Preview {
            board,
            positions,
            shown: 0,
            playing_since: (!settings.reduced_motion).then(|| time.elapsed()),
        };
    }
    while preview
        .playing_since
        .is_some_and(|since| pacing.has_waited(since, EACH_POSITION, &time))
    {
        let count = preview.positions.len();
        let next = preview.shown + count.div_ceil(MOST_PLAYED);
        preview.shown = if next < count { next } else { 0 };
        preview.playing_since = (preview.shown > 0).then(|| time.elapsed());
    }
}

impl Preview {
    pub(super) fn draw(&self, size: f32, games: &Games, ui: &Ui) -> El {
        let lit = self.positions.get(self.shown).copied().unwrap_or_default();
        let board = self
            .board
            .map(|board| games.style_of(board).overview(lit, size, &ui.palette));
        let caption = phrase!(
            "position-of",
            number = self.shown + 1,
            count = self.positions.len()
        );
        El::column(2.0)
            .centred()
            .with(board.unwrap_or(El::empty().size(size, size)))
            .with(El::text(caption, 14.0, ui.palette.muted))
    }
}
