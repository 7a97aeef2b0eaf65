//! The reason for the verdict on show, and its two lines played out: the move's, and the better one's.

use std::time::Duration;

use bevy::prelude::*;
use inarow_ai::{Analyser, Comment, Judgement};

use super::Reviewing;
use crate::aids::SharedProofs;
use crate::core::{Job, Pacing, Waker};
use crate::game::ShownLine;

/// Time to read the verdict before the lines begin by themselves, and to see a line's marks.
const READING_TIME: Duration = Duration::from_millis(2200);

#[derive(Component, Default)]
pub(super) struct Why {
    asked: Option<(Judgement, Job<Comment>)>,
    pub comment: Option<Comment>,
    waiting_since: Option<Duration>,
}

/// Plays the lines, or with `false` stops them.
#[derive(Event, Clone)]
pub(super) struct ShowWhy(pub bool);

pub(super) fn comment(
    open: Single<(Entity, &Reviewing, &mut Why)>,
    (proofs, waker): (Res<SharedProofs>, Res<Waker>),
    mut commands: Commands,
) {
    let (entity, reviewing, mut why) = open.into_inner();
    let judgement = reviewing.judgement();
    match &why.asked {
        Some((asked, job)) if Some(*asked) == judgement => {
            why.comment = job.next().or(why.comment.clone())
        }
        None if judgement.is_none() => {}
        earlier => {
            if earlier.as_ref().map(|(asked, _)| asked.step) != judgement.map(|judged| judged.step)
            {
                commands.entity(entity).remove::<ShownLine>();
            }
            let asked = judgement.map(|judged| {
                let mut analyser = Analyser::sharing(judged.step.before.variant(), &proofs.0);
                (
                    judged,
                    Job::start(&waker, move |stop, report| {
                        _ = analyser.comment(&judged, stop).map(report)
                    }),
                )
            });
            *why = Why { asked, ..default() };
        }
    }
}

pub(super) fn show(
    show: On<ShowWhy>,
    open: Single<(Entity, &mut Reviewing, &mut Why)>,
    mut commands: Commands,
) {
    let (entity, mut reviewing, mut why) = open.into_inner();
    (reviewing.is_untouched, why.waiting_since) = (false, None);
    match why
        .comment
        .clone()
        .zip(reviewing.judgement())
        .filter(|_| show.0)
    {
        Some((comment, judged)) => commands.entity(entity).insert(ShownLine::new(
            reviewing.snapshot(),
            comment.played,
            judged.better.is_none(),
        )),
        None => commands.entity(entity).remove::<ShownLine>(),
    };
}

/// Begins the lines once the review has found its turning point, and goes from one to the next.
pub(super) fn tour(
    open: Single<(Entity, &Reviewing, &mut Why, Option<&ShownLine>)>,
    time: Res<Time<Real>>,
    mut pacing: ResMut<Pacing>,
    mut commands: Commands,
) {
    let (entity, reviewing, mut why, line) = open.into_inner();
    let is_due = line.map_or(
        reviewing.is_untouched && reviewing.pointed.is_none() && why.comment.is_some(),
        ShownLine::is_over,
    );
    if !is_due
        || !pacing.has_waited(
            *why.waiting_since.get_or_insert(time.elapsed()),
            READING_TIME,
            &time,
        )
    {
        return;
    }
    why.waiting_since = None;
    match (line, why.comment.clone().and_then(|comment| comment.better)) {
        (Some(line), Some(better)) if !line.is_praise => {
            _ = commands
                .entity(entity)
                .insert(ShownLine::new(reviewing.snapshot(), better, true))
        }
        _ => commands.trigger(ShowWhy(line.is_none())),
    }
}
