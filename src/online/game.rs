//! Keeps the table equal to the server's game, and sends the moves made on it.

use bevy::prelude::*;
use inarow_engine::{Game, Seat};
use inarow_online::wire::Phase;
use inarow_support::{mark_programs, put_tag, record_of};

use super::Online;
use crate::audio::SoundCue;
use crate::game::{MoveRequested, Table};
use crate::screens::{Screen, Screens};
use crate::storage::{Archive, Disk};

pub(super) fn send_moves(mut requests: MessageReader<MoveRequested>, online: Option<Res<Online>>) {
    for &MoveRequested(action) in requests.read() {
        // A move that is not sent, or is refused, is taken off the board by `follow`.
        online
            .as_ref()
            .inspect(|online| _ = online.client.act(action));
    }
}

/// The game on show at the last frame.
#[derive(Default)]
pub(super) struct Last {
    id: Option<i64>,
    was_my_turn: bool,
}

/// Clocks aside, since the server's table gives those.
fn is_same(a: &Game, b: &Game) -> bool {
    (a.initial(), a.steps(), a.swap(), a.outcome())
        == (b.initial(), b.steps(), b.swap(), b.outcome())
}

pub(super) fn record(theirs: &inarow_online::Table) -> inarow_engine::Record {
    let mut record = record_of(
        &theirs.game,
        theirs.players.each_ref().map(|person| person.name.as_str()),
    );
    put_tag(&mut record, "Event", "Online game");
    // Whatever their names, none is a level of this program.
    mark_programs(&mut record, [false; 2]);
    record
}

pub(super) fn save_finished(online: If<Res<Online>>, archive: Res<Archive>, disk: Res<Disk>) {
    let finished = online.client.take_finished();
    // One that was called off has no outcome.
    for theirs in finished
        .iter()
        .filter(|theirs| theirs.game.outcome().is_some())
    {
        archive.save(
            &disk,
            archive.new_path(theirs.game.variant()),
            record(theirs),
        );
    }
}

pub(super) fn follow(
    online: Option<Res<Online>>,
    (mut table, mut screens): (ResMut<Table>, ResMut<Screens>),

    mut last: Local<Last>,
    mut sounds: MessageWriter<SoundCue>,
) {
    let Some(theirs) = online
        .as_ref()
        .and_then(|online| online.seen.table.as_ref())
    else {
        *last = Last::default();
        while screens.any(|screen| screen == Screen::OnlineGame) {
            screens.close();
        }
        return;
    };

    let now = Last {
        id: Some(theirs.id),
        was_my_turn: theirs.is_my_turn(),
    };
    let before = std::mem::replace(&mut *last, now);
    if before.id != last.id {
        while !matches!(screens.top(), Screen::Lobby(_) | Screen::Menu) {
            screens.close();
        }
        screens.open(Screen::OnlineGame, None);
    }
    if last.was_my_turn && !before.was_my_turn {
        sounds.write(SoundCue::Call);
    }

    // A move that is on its way shows at once.
    let mut game = theirs.game.clone();
    theirs.pending.inspect(|&action| _ = game.act(action));
    let is_live = theirs.phase == Phase::Running || game.outcome().is_some();
    let humans = Seat::BOTH.map(|seat| theirs.seat == Some(seat) && is_live);
    if !is_same(table.game(), &game) || table.humans != humans {
        *table = Table::new(game, humans);
    }
}
