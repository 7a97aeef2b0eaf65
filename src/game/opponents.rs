//! Asks levels and outside programs for their moves. They think on their own threads.

use std::time::Duration;

use bevy::prelude::*;

use super::{MoveRequested, Series, Table};
use crate::animation::Timeline;
use crate::pacing::Pacing;
use crate::screens::{Screen, Screens};

/// An instant reply is hard to follow.
const COURTESY: Duration = Duration::from_millis(250);

/// The table's revision when the programs were last asked. A reply to any other is never played.
#[derive(Resource, Default)]
pub(super) struct Asked(u64);

pub(super) fn ask(
    mut series: If<ResMut<Series>>,
    table: Res<Table>,
    mut asked: ResMut<Asked>,
    mut pacing: ResMut<Pacing>,
) {
    if std::mem::replace(&mut asked.0, table.revision()) == table.revision() {
        return;
    }
    series
        .programs
        .iter_mut()
        .flatten()
        .for_each(|program| program.cancel());
    let mover = series.person_in(table.game().seat_to_move());
    if let Some(program) = series.programs[mover]
        .as_mut()
        .filter(|_| table.game().outcome().is_none())
    {
        program.request(table.game());
        pacing.keep_drawing();
    }
}

pub(super) fn answer(
    mut series: If<ResMut<Series>>,
    mut table: ResMut<Table>,
    (asked, screens, timeline): (Res<Asked>, Res<Screens>, Res<Timeline>),
    (time, mut pacing): (Res<Time<Real>>, ResMut<Pacing>),
    mut settled_since: Local<Option<Duration>>,
    mut requests: MessageWriter<MoveRequested>,
) {
    let mover = series.person_in(table.game().seat_to_move());
    let is_awaited = asked.0 == table.revision()
        && screens.top() == Screen::Play
        && table.game().outcome().is_none();
    let Some(program) = series.programs[mover].as_mut().filter(|_| is_awaited) else {
        *settled_since = None;
        return;
    };
    if timeline.is_moving() {
        // The frame after the animation's last is the first that can play the reply.
        return pacing.keep_drawing();
    }
    let courtesy = if table.game().time_control().is_some() {
        Duration::ZERO
    } else {
        COURTESY
    };
    if !pacing.has_waited(
        *settled_since.get_or_insert(time.elapsed()),
        courtesy,
        &time,
    ) {
        return;
    }
    match program.poll() {
        None => return,
        Some(Ok(action)) => _ = requests.write(MoveRequested(action)),
        Some(Err(failure)) => {
            let outcome = failure.outcome(table.game());
            table.end(outcome);
            series.failure = Some((table.game().steps().len(), failure));
        }
    }
    *settled_since = None;
}
