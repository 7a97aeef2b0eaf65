//! Judges the moves on another thread, and takes in what the overlay proves later.

use bevy::prelude::*;
use inarow_ai::{Judgement, Review, turning_point};
use inarow_engine::Step;

use super::{Reviewed, Reviewing};
use crate::aids::SharedProofs;
use crate::core::{Job, Waker};
use crate::settings::Settings;

#[derive(Component)]
pub(super) struct Judging {
    job: Job<Finding>,
    finished: Option<Review>,
}

enum Finding {
    Move(usize, Judgement),
    All(Review),
}

impl Judging {
    pub(super) fn start(steps: &[Step], proofs: &SharedProofs, waker: &Waker) -> Judging {
        let (steps, proofs) = (steps.to_vec(), proofs.0.clone());
        let job = Job::start(waker, move |stop, report| {
            let review = Review::sharing(&steps, &proofs, stop, |index, judgement| {
                report(Finding::Move(index, *judgement))
            });
            review.map(Finding::All).map(report);
        });
        Judging {
            job,
            finished: None,
        }
    }

    pub(super) fn is_finished(&self) -> bool {
        self.finished.is_some()
    }
}

pub(super) fn collect(
    open: Single<(&mut Reviewing, &mut Judging)>,
    (proofs, settings): (Res<SharedProofs>, Res<Settings>),
    mut commands: Commands,
) {
    let (mut reviewing, mut judging) = open.into_inner();
    for finding in judging.job.results() {
        match finding {
            Finding::Move(index, judgement) => reviewing.judgements[index] = Some(judgement),
            Finding::All(review) => {
                commands.trigger(Reviewed {
                    record: reviewing.record.clone(),
                    judgements: review.moves.clone(),
                });
                judging.finished = Some(review);
            }
        }
    }
    if let Some(review) = &mut judging.finished {
        if settings.show_analysis {
            review.update(&proofs.0);
        }
        reviewing.judgements = review.moves.iter().copied().map(Some).collect();
    }
    reviewing.turning_point = turning_point(&reviewing.judgements);
    if let Some(key) = reviewing.turning_point.filter(|_| reviewing.is_untouched) {
        reviewing.selected = key;
    }
}
