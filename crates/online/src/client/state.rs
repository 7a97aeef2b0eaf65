//! How the server's updates change the snapshot, and what must be said again after a break.

use std::sync::Arc;

use inarow_engine::Action;
use inarow_support::printable;

use super::{Connection, RemoteGame, Snapshot};
use crate::say;
use crate::wire::{Cause, GameId, Notice, Phase, Refusal, Request, Update, ply_of, write_action};

/// The most errors, notices or finished games that wait to be taken.
const MOST_KEPT: usize = 20;

#[derive(Default)]
pub(super) struct State {
    pub(super) snapshot: Arc<Snapshot>,
    pub(super) errors: Vec<Notice>,
    pub(super) notices: Vec<Notice>,
    pub(super) finished: Vec<RemoteGame>,
    pub(super) outbox: Vec<Request>,
    /// A code that was entered, and is not yet answered.
    code: Option<String>,
    resigning: Option<GameId>,
    ready_for: Option<GameId>,
    /// Whether the pending action may still be on its way.
    in_flight: bool,
}

fn printable_notice(mut notice: Notice) -> Notice {
    for text in notice.args.values_mut().chain([&mut notice.text]) {
        *text = printable(text);
    }
    for phrase in notice.phrases.values_mut() {
        *phrase = printable_notice(phrase.clone());
    }
    notice
}

impl State {
    pub(super) fn edit(&mut self) -> &mut Snapshot {
        let snapshot = Arc::make_mut(&mut self.snapshot);
        snapshot.revision += 1;
        snapshot
    }

    pub(super) fn report(&mut self, error: Notice) {
        if self.errors.len() < MOST_KEPT {
            self.errors.push(printable_notice(error));
        }
        self.edit();
    }

    fn is_online(&self) -> bool {
        self.snapshot.connection == Connection::Online
    }

    pub(super) fn send(&mut self, request: Request) {
        if self.is_online() {
            self.outbox.push(request);
        } else {
            self.report(say::no_connection());
        }
    }

    /// Takes the challenge off the snapshot at once, so that it is answered only once.
    pub(super) fn answer(&mut self, name: &str, request: Request) {
        self.edit()
            .challenges
            .received
            .retain(|challenge| challenge.name != name);
        self.send(request);
    }

    pub(super) fn enter(&mut self, code: String) {
        self.edit().entry = None;
        self.code = Some(code.clone());
        if self.is_online() {
            self.outbox.push(Request::Enter { code });
        }
    }

    pub(super) fn resign(&mut self, game: GameId) {
        self.resigning = Some(game);
        if self.is_online() {
            self.outbox.push(Request::Resign { game });
        }
    }

    pub(super) fn ready(&mut self, game: GameId) {
        if self.ready_for.replace(game) != Some(game) && self.is_online() {
            self.outbox.push(Request::Ready { game });
        }
    }

    pub(super) fn act(&mut self, action: Action) -> bool {
        let is_legal = |remote_game: &RemoteGame| {
            remote_game.is_my_turn() && remote_game.game.clone().act(action).is_ok()
        };
        if !self.snapshot.remote_game.as_ref().is_some_and(is_legal) {
            return false;
        }
        self.set_pending(Some(action));
        self.send_pending();
        true
    }

    fn set_pending(&mut self, action: Option<Action>) {
        self.in_flight = false;
        if let Some(remote_game) = &mut self.edit().remote_game {
            remote_game.pending = action;
        }
    }

    /// The ply in the message makes it safe to send twice.
    fn send_pending(&mut self) {
        if let Some(remote_game) = &self.snapshot.remote_game
            && let Some(action) = remote_game.pending
            && remote_game.phase == Phase::Running
            && self.is_online()
            && !self.in_flight
        {
            self.in_flight = true;
            self.outbox.push(Request::Move {
                game: remote_game.id,
                ply: ply_of(&remote_game.game),
                action: write_action(remote_game.game.variant(), action),
            });
        }
    }

    pub(super) fn close(&mut self, reason: Notice) {
        self.lose(Connection::Closed, reason);
    }

    pub(super) fn lose(&mut self, connection: fn(Notice) -> Connection, problem: Notice) {
        self.edit().connection = connection(printable_notice(problem));
        self.outbox.clear();
        self.in_flight = false;
    }

    pub(super) fn apply(&mut self, update: Update) {
        match update {
            Update::Welcome { name, .. } => {
                let snapshot = self.edit();
                snapshot.connection = Connection::Online;
                snapshot.name = name;
                let resign = self.resigning.map(|game| Request::Resign { game });
                let ready = self.ready_for.map(|game| Request::Ready { game });
                let enter = self.code.clone().map(|code| Request::Enter { code });
                self.outbox
                    .extend(resign.into_iter().chain(ready).chain(enter));
            }
            Update::Lobby(lobby) => self.edit().lobby = lobby,
            Update::Challenges(challenges) => self.edit().challenges = challenges,
            Update::Competition { competition } => {
                self.edit().competition = competition.map(|boxed| *boxed);
            }
            Update::Entered { competition } => {
                self.code = None;
                self.edit().entry = Some(Ok(competition));
            }
            Update::Game { game, seat, .. } => {
                match game.map(|view| RemoteGame::new(*view, seat)).transpose() {
                    Ok(remote_game) => self.show(remote_game),
                    Err(cause) => self.report(say::bad_game(cause)),
                }
            }
            Update::Refused(refusal) => self.refused(refusal),
            Update::Notice(notice) => {
                if self.notices.len() < MOST_KEPT {
                    self.notices.push(printable_notice(notice));
                }
                self.edit();
            }
            Update::History { games } => self.edit().history = games,
            Update::Pong | Update::Unknown => {}
        }
    }

    fn show(&mut self, mut remote_game: Option<RemoteGame>) {
        let moment = |remote_game: &RemoteGame| (remote_game.id, ply_of(&remote_game.game));
        if let (Some(old), Some(new)) = (&self.snapshot.remote_game, &mut remote_game)
            && moment(old) == moment(new)
            && new.phase != Phase::Over
        {
            new.pending = old.pending;
        }
        if let (Some(old), Some(new)) = (&self.snapshot.remote_game, &remote_game)
            && old.id == new.id
            && old.phase != Phase::Over
            && new.phase == Phase::Over
            && new.seat.is_some()
            && self.finished.len() < MOST_KEPT
        {
            self.finished.push(new.clone());
        }
        let live = remote_game
            .as_ref()
            .filter(|remote_game| remote_game.phase != Phase::Over);
        self.resigning = self
            .resigning
            .filter(|&id| live.is_some_and(|remote_game| remote_game.id == id));
        self.in_flight &= live.is_some_and(|remote_game| remote_game.pending.is_some());
        self.edit().remote_game = remote_game;
        self.send_pending();
    }

    fn refused(&mut self, refusal: Refusal) {
        match refusal.cause {
            Cause::Stale => return,
            Cause::Move => self.set_pending(None),
            Cause::Code => {
                self.code = None;
                self.edit().entry = Some(Err(printable(&refusal.message)));
            }
            _ => {}
        }
        self.report(refusal.into());
    }
}
