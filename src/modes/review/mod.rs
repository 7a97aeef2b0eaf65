//! A review: stepping through a game while the computer judges its moves, and says why.

mod page;
mod panel;
mod practice;
mod verdicts;
mod why;

use bevy::prelude::*;
use inarow_ai::Judgement;
use inarow_engine::Record;

use crate::aids::SharedProofs;
use crate::board::{BoardSnapshot, BoardView, SidePanels, TargetBoard};
use crate::core::{FrameSet, OpenScreen, Screen, Waker, phrase};
use crate::game::ShownLine;
use crate::ui::{CopyText, Ui};

/// Its data is a [`Reviewing`].
const REVIEW: Screen = Screen("review");

pub fn plugin(app: &mut App) {
    let systems = (
        (verdicts::collect, point_at_move, why::comment, why::tour)
            .chain()
            .in_set(FrameSet::React),
        show_position.in_set(FrameSet::Layout),
        page::mark_board.in_set(FrameSet::DrawMarks),
        page::page.in_set(FrameSet::DrawPage),
    );
    app.add_observer(open)
        .add_observer(go_to_move)
        .add_observer(why::show)
        .add_observer(copy_record)
        .add_plugins(practice::plugin)
        .add_systems(Update, systems.run_if(in_state(REVIEW)));
}

#[derive(Event, Clone)]
pub struct OpenReview {
    pub record: Record,
    /// Whether "Try from here" is offered.
    pub may_play_on: bool,
}

/// A review has judged every move.
#[derive(Event)]
pub struct Reviewed {
    pub record: Record,
    pub judgements: Vec<Judgement>,
}

#[derive(Component)]
struct Reviewing {
    record: Record,
    may_play_on: bool,
    /// The move that is selected: how many come before it.
    selected: usize,
    /// The move that the pointer is over in the list, which shows in its place.
    pointed: Option<usize>,
    /// Until the player steps, the selection follows the turning point.
    is_untouched: bool,
    /// By move, as far as they are known.
    judgements: Vec<Option<Judgement>>,
    /// The move that decided the game.
    turning_point: Option<usize>,
}

impl Reviewing {
    /// How many moves are on the board.
    fn ply(&self) -> usize {
        self.pointed.unwrap_or(self.selected)
    }

    fn judgement(&self) -> Option<Judgement> {
        *self.judgements.get(self.ply())?
    }

    fn snapshot(&self) -> BoardSnapshot {
        BoardSnapshot::of(self.record.game(), self.ply())
    }
}

/// Shows the position after so many moves.
#[derive(Event, Clone, Copy)]
struct GoToMove(usize);

#[derive(Event, Clone)]
struct CopyRecord;

fn open(
    open: On<OpenReview>,
    (waker, proofs): (Res<Waker>, Res<SharedProofs>),
    mut commands: Commands,
) {
    let steps = open.record.game().steps();
    let reviewing = Reviewing {
        record: open.record.clone(),
        may_play_on: open.may_play_on,
        selected: steps.len(),
        pointed: None,
        is_untouched: true,
        judgements: vec![None; steps.len()],
        turning_point: None,
    };
    commands.open_screen(
        REVIEW,
        (
            reviewing,
            verdicts::Judging::start(steps, &proofs, &waker),
            why::Why::default(),
        ),
    );
}

fn go_to_move(ply: On<GoToMove>, mut reviewing: Single<&mut Reviewing>, mut commands: Commands) {
    (reviewing.selected, reviewing.is_untouched) = (ply.0.min(reviewing.judgements.len()), false);
    commands.trigger(why::ShowWhy(false));
}

fn point_at_move(mut reviewing: Single<&mut Reviewing>, ui: Ui) {
    let id = ui
        .focused()
        .filter(|_| ui.device() == crate::input::Device::Mouse);
    reviewing.pointed = id
        .and_then(|id| id.0.strip_prefix("move-")?.parse().ok())
        .filter(|&index| index < reviewing.judgements.len());
}

fn copy_record(_: On<CopyRecord>, reviewing: Single<&Reviewing>, mut commands: Commands) {
    commands.trigger(CopyText {
        text: reviewing.record.to_string(),
        done: phrase!("copied-record"),
    });
}

fn show_position(open: Single<(&Reviewing, Option<&ShownLine>)>, mut target: ResMut<TargetBoard>) {
    let (reviewing, line) = *open;
    let snapshot = line.map_or_else(|| reviewing.snapshot().reviewed(), ShownLine::snapshot);
    target.0 = Some(BoardView {
        snapshot,
        panels: SidePanels::One,
        allows_aids: line.is_none(),
    });
}
