//! Keeps the board equal to the server's game, and sends the moves made on it.

use bevy::ecs::entity_disabling::Disabled;
use bevy::prelude::*;
use inarow_engine::{Action, Game, Record, Seat};
use inarow_online::wire::{GameId, Phase};
use inarow_online::{Connection, RemoteGame};
use inarow_support::{mark_programs, put_tag, record_of};

use super::session::{ReadNews, Session};
use super::{GAME, GAME_MENU, LOBBY};
use crate::board::SidePanels;
use crate::core::{FrameSet, GameEvent, Navigate, OpenScreen};
use crate::game::{ActiveGame, BoardScreens, MoveRequested};
use crate::storage::{Archive, Disk};

pub fn plugin(app: &mut App) {
    let follow = (save_finished, open_or_close, follow_server)
        .chain()
        .after(ReadNews);
    app.add_observer(say_ready).add_systems(
        Update,
        (send_moves.before(ReadNews), follow).in_set(FrameSet::React),
    );
}

#[derive(Component)]
struct OnlineGame {
    id: GameId,
    was_my_turn: bool,
    /// The board is the player's to try the rules on, and nothing on it is sent.
    is_trying: bool,
    /// The second move of a turn, made before the server has answered the first.
    waiting: Option<Action>,
}

/// The player knows the rules, so the clock may start.
#[derive(Event, Clone)]
pub struct Ready;

fn say_ready(_: On<Ready>, mut session: Single<&mut Session>) {
    if let Some(remote) = &session.snapshot.clone().remote_game {
        session.client.ready(remote.id);
        session.known_games.push(remote.game.variant());
    }
}

/// Whether the player may read the rules and try the board, before the clock runs.
pub fn is_trying(remote: &RemoteGame, session: &Session) -> bool {
    remote.awaits_my_ready() && !session.known_games.contains(&remote.game.variant())
}

/// A move that is not sent, or is refused, is taken off the board by `follow_server`.
fn send_moves(
    mut requests: MessageReader<MoveRequested>,
    session: Option<Single<&Session>>,
    open: Option<Single<&mut OnlineGame>>,
) {
    let (Some(session), Some(mut open)) = (session, open.filter(|open| !open.is_trying)) else {
        return requests.clear();
    };
    let remote = session.snapshot.remote_game.as_ref();
    for &MoveRequested(action) in requests.read() {
        if !session.client.act(action) && remote.is_some_and(|remote| remote.pending.is_some()) {
            open.waiting = Some(action);
        }
    }
}

pub fn record(remote: &RemoteGame) -> Record {
    let mut record = record_of(
        &remote.game,
        remote.players.each_ref().map(|player| player.name.as_str()),
    );
    put_tag(&mut record, "Event", "Online game");
    // Whatever their names, none is a level of this program.
    mark_programs(&mut record, [false; 2]);
    record
}

fn save_finished(session: Single<&Session>, archive: Res<Archive>, disk: Res<Disk>) {
    // One that was called off has no outcome.
    for remote in session
        .client
        .take_finished()
        .iter()
        .filter(|remote| remote.game.outcome().is_some())
    {
        archive.save(
            &disk,
            archive.new_path(remote.game.variant(), inarow_progress::GameId::random()),
            record(remote),
        );
    }
}

/// The server's game with any move that is on its way, and the seats that this window plays.
fn local_view(remote: &RemoteGame) -> (Game, [bool; 2]) {
    let mut game = remote.game.clone();
    remote.pending.inspect(|&action| _ = game.act(action));
    let is_live = remote.phase == Phase::Running || game.outcome().is_some();
    (
        game,
        Seat::BOTH.map(|seat| remote.seat == Some(seat) && is_live),
    )
}

fn open_or_close(
    session: Single<&Session>,
    // A review may cover it.
    open: Option<Single<&OnlineGame, Allow<Disabled>>>,
    mut commands: Commands,
) {
    let is_closed = matches!(session.snapshot.connection, Connection::Closed(_));
    match session.snapshot.remote_game.as_ref().filter(|_| !is_closed) {
        same if same.map(|remote| remote.id) == open.map(|open| open.id) => {}
        None => commands.trigger(Navigate::Close(GAME)),
        Some(remote) => {
            let (game, local_seats) = local_view(remote);
            let screens = BoardScreens {
                playing: GAME,
                dialogs: &[GAME_MENU],
                panels: SidePanels::Cards,
                allows_aids: false,
            };
            if session.known_games.contains(&game.variant()) {
                session.client.ready(remote.id);
            }
            commands.trigger(Navigate::Open(LOBBY));
            commands.open_screen(
                GAME,
                (
                    OnlineGame {
                        id: remote.id,
                        was_my_turn: false,
                        is_trying: false,
                        waiting: None,
                    },
                    ActiveGame::new(game, local_seats),
                    screens,
                ),
            );
        }
    }
}

fn follow_server(
    session: Single<&Session>,
    open: Single<(&mut OnlineGame, &mut ActiveGame, &mut BoardScreens)>,
    mut events: MessageWriter<GameEvent>,
) {
    let (Some(remote), (mut open, mut active, mut screens)) =
        (&session.snapshot.remote_game, open.into_inner())
    else {
        return;
    };
    let is_mid_turn = remote.game.position().is_mid_turn();
    if !std::mem::replace(&mut open.was_my_turn, remote.is_my_turn())
        && remote.is_my_turn()
        && !is_mid_turn
    {
        events.write(GameEvent::YourTurn);
    }
    let was_trying = std::mem::replace(&mut open.is_trying, is_trying(remote, &session));
    screens.panels = if open.is_trying {
        SidePanels::One
    } else {
        SidePanels::Cards
    };
    if open.is_trying {
        if !was_trying {
            *active = ActiveGame::new(Game::new(remote.game.variant()), [true; 2]);
        }
        return;
    }
    let (mut game, local_seats) = local_view(remote);
    let mut second = open.waiting;
    if remote.pending.is_none() {
        // It goes with the first, if that was refused.
        second = (open.waiting.take()).filter(|&action| is_mid_turn && session.client.act(action));
    }
    second.inspect(|&action| _ = game.act(action));
    if !is_same(active.game(), &game) || active.local_seats() != local_seats {
        *active = ActiveGame::new(game, local_seats);
    }
}

/// Clocks aside, since the cards take those from the server.
fn is_same(a: &Game, b: &Game) -> bool {
    (a.initial(), a.steps(), a.swap(), a.outcome())
        == (b.initial(), b.steps(), b.swap(), b.outcome())
}
