//! Judges the moves of a study's game on another thread, and finds the reason for the one on show.

use std::sync::mpsc::{SyncSender, sync_channel};

use bevy::prelude::*;
use inarow_coach::{Analyser, Comment, Judgement, Review, fits_result, turning_point};
use inarow_engine::{NodeId, Record, Side};

use super::Pane;
use super::document::Study;
use super::lines::LiveLines;
use super::moving::FollowStudy;
use crate::aids::SharedProofs;
use crate::core::{FrameSet, Job, Waker};
use crate::game::ActiveGame;
use crate::storage::STUDY_NAME;

pub fn plugin(app: &mut App) {
    let systems = (
        collect.before(FollowStudy),
        (follow_main_line, explain).chain().after(FollowStudy),
    );
    app.add_observer(begin)
        .add_systems(Update, systems.in_set(FrameSet::React));
}

#[derive(Event, Clone, Copy)]
pub(super) struct ReviewMainLine;

/// Every move has been judged, of a game as it was played.
#[derive(Event)]
pub struct Reviewed {
    pub record: Record,
    pub judgements: Vec<Judgement>,
}

/// What is known once every move is judged. Both are by side.
#[derive(Clone, Copy)]
pub(super) struct Totals {
    pub accuracies: [Option<u8>; 2],
    /// The hardest move that it found.
    pub finds: [Option<usize>; 2],
}

enum Finding {
    Move(usize, Box<Judgement>),
    All(Vec<Judgement>, Totals),
}

/// Beside a [`Study`] that is being reviewed. A move is known by its index in the game.
#[derive(Component)]
pub(super) struct Verdicts {
    pub record: Record,
    pub judgements: Vec<Option<Judgement>>,
    pub turning_point: Option<usize>,
    pub totals: Option<Totals>,
    /// Where the moves are in the study, as far as it still has them.
    nodes: Vec<NodeId>,
    /// Until the player moves from here, the board follows the turning point.
    led_to: Option<NodeId>,
    /// Its mistakes are somebody's own.
    was_played: bool,
    job: Job<Finding>,
    /// Has the job take in what the best lines have proved since.
    refresh: SyncSender<()>,
    explaining: Option<(Judgement, Job<Comment>, Option<Comment>)>,
}

impl Verdicts {
    pub fn index_of(&self, node: NodeId) -> Option<usize> {
        self.nodes.iter().position(|&known| known == node)
    }

    pub fn node(&self, index: usize) -> Option<NodeId> {
        self.nodes.get(index).copied()
    }

    /// On the move that leads to `node`.
    pub fn judgement(&self, node: NodeId) -> Option<Judgement> {
        self.judgements[self.index_of(node)?]
    }

    /// On the last move on the board.
    pub fn comment(&self) -> Option<&Comment> {
        self.explaining.as_ref()?.2.as_ref()
    }

    /// The faults, the turning point and the hard moves found, in the order of play.
    pub fn moments(&self) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.nodes.len()).filter(|&index| {
            self.judgements[index].is_some_and(|judged| judged.verdict.is_fault())
                || self.turning_point == Some(index)
                || self.is_find(index)
        })
    }

    pub fn is_find(&self, index: usize) -> bool {
        self.totals
            .is_some_and(|totals| totals.finds.contains(&Some(index)))
    }
}

fn begin(
    _: On<ReviewMainLine>,
    open: Single<(Entity, &Study, &mut Pane)>,
    (waker, proofs): (Res<Waker>, Res<SharedProofs>),
    mut commands: Commands,
) {
    let (entity, study, mut pane) = open.into_inner();
    *pane = Pane::Summary;
    commands.entity(entity).insert(Verdicts {
        led_to: Some(study.at()),
        ..judge(study, &waker, &proofs)
    });
}

/// A review is of the main line as it stands.
fn follow_main_line(
    open: Single<(Entity, &Study, &mut Verdicts, &mut Pane)>,
    (waker, proofs): (Res<Waker>, Res<SharedProofs>),
    mut commands: Commands,
) {
    let (entity, study, mut verdicts, mut pane) = open.into_inner();
    let tree = study.tree();
    let moves = (tree.line_from(NodeId::ROOT)).filter_map(|node| Some(tree.last_move(node)?.0));
    if tree.children(NodeId::ROOT).is_empty() {
        commands.entity(entity).remove::<Verdicts>();
        *pane = Pane::Board;
    } else if !moves.eq(verdicts.record.game().steps().iter().map(|step| step.mv)) {
        *verdicts = judge(study, &waker, &proofs);
    }
}

fn judge(study: &Study, waker: &Waker, proofs: &SharedProofs) -> Verdicts {
    let record = study.record();
    let (steps, proofs) = (record.game().steps().to_vec(), proofs.0.clone());
    let (refresh, refreshes) = sync_channel(1);
    let job = Job::start(waker, move |stop, report| {
        let report_move =
            |index, judged: &Judgement| report(Finding::Move(index, Box::new(*judged)));
        let Some(mut review) = Review::sharing(&steps, &proofs, stop, report_move) else {
            return;
        };
        let report_all = |review: &Review| {
            let totals = Totals {
                accuracies: Side::BOTH.map(|side| review.accuracy(side)),
                finds: Side::BOTH.map(|side| review.best_find(side)),
            };
            report(Finding::All(review.moves.clone(), totals));
        };
        report_all(&review);
        for () in refreshes {
            if review.update(&proofs) {
                report_all(&review);
            }
        }
    });
    Verdicts {
        judgements: vec![None; record.game().steps().len()],
        turning_point: None,
        totals: None,
        nodes: study.tree().line_from(NodeId::ROOT).skip(1).collect(),
        led_to: None,
        was_played: study.edits() == 0 && record.tag(STUDY_NAME).is_none(),
        record,
        job,
        refresh,
        explaining: None,
    }
}

fn collect(
    open: Single<(&mut Study, &mut Verdicts, &ActiveGame)>,
    live: Res<LiveLines>,
    mut commands: Commands,
) {
    let (mut study, verdicts, active) = open.into_inner();
    let verdicts = verdicts.into_inner();
    for finding in verdicts.job.results() {
        match finding {
            Finding::Move(index, judged) => verdicts.judgements[index] = Some(*judged),
            Finding::All(judgements, totals) => {
                verdicts.judgements = judgements.iter().copied().map(Some).collect();
                if verdicts.totals.replace(totals).is_none() && verdicts.was_played {
                    commands.trigger(Reviewed {
                        record: verdicts.record.clone(),
                        judgements,
                    });
                }
            }
        }
    }
    if live.is_changed() {
        // If one is waiting, it will take this in too.
        _ = verdicts.refresh.try_send(());
    }
    let steps = verdicts.record.game().steps().iter();
    let nodes = steps.scan(NodeId::ROOT, |node, step| {
        *node = study.tree().child(*node, step.mv)?;
        Some(*node)
    });
    verdicts.nodes = nodes.collect();
    let game = verdicts.record.game();
    verdicts.turning_point = turning_point(&verdicts.judgements)
        .filter(|&index| fits_result(game, game.steps()[index].mover()));
    let is_untouched = active.pending.is_none() && active.game().steps() == study.line().steps();
    verdicts
        .led_to
        .take_if(|&mut led_to| led_to != study.at() || !is_untouched);
    let key = verdicts
        .turning_point
        .and_then(|index| verdicts.node(index));
    if let Some(key) = key.filter(|&key| verdicts.led_to.is_some_and(|led_to| led_to != key)) {
        study.go_to(key);
        verdicts.led_to = Some(key);
    }
    // A later proof must not move the board under the player's eyes.
    verdicts.led_to.take_if(|_| verdicts.totals.is_some());
}

fn explain(
    open: Single<(&Study, &mut Verdicts)>,
    (proofs, waker): (Res<SharedProofs>, Res<Waker>),
) {
    let (study, mut verdicts) = open.into_inner();
    let judgement = verdicts.judgement(study.at());
    match &mut verdicts.explaining {
        Some((asked, job, comment)) if Some(*asked) == judgement => {
            *comment = job.next().or(comment.take())
        }
        explaining => {
            *explaining = judgement.map(|judged| {
                let mut analyser = Analyser::sharing(judged.step.before.variant(), &proofs.0);
                let job = Job::start(&waker, move |stop, report| {
                    _ = analyser.comment(&judged, stop).map(report)
                });
                (judged, job, None)
            });
        }
    }
}
