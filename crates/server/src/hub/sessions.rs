//! Connections, and the requests that come over them.

use std::net::IpAddr;
use std::time::Instant;

use axum::body::Bytes;
use inarow_online::wire::{Cause, GameId, Hello, Refusal, Request, Update, VERSION};
use tokio::sync::mpsc;

use super::{Hub, PlayerId, Refusable, SessionId, not_allowed};
use crate::limits::Allowance;

pub(super) struct Session {
    pub sender: mpsc::Sender<Bytes>,
    address: IpAddr,
    allowance: Allowance,
    pub is_greeted: bool,
    pub player: Option<PlayerId>,
    pub wants_legal_moves: bool,
    pub showing: Option<GameId>,
    pub lobby_seen: u64,
    pub competition_seen: Bytes,
}

impl Hub {
    pub(super) fn open(&mut self, id: SessionId, address: IpAddr, sender: mpsc::Sender<Bytes>) {
        let session = Session {
            sender,
            address,
            allowance: self.limits.message_allowance(),
            is_greeted: false,
            player: None,
            wants_legal_moves: false,
            showing: None,
            lobby_seen: 0,
            competition_seen: Bytes::new(),
        };
        self.sessions.insert(id, session);
    }

    /// The connection closes once its last letter has gone.
    pub(super) fn close(&mut self, id: SessionId) {
        let shown = self.stop_showing(id);
        let Some(player) = self.sessions.remove(&id).and_then(|session| session.player) else {
            return;
        };
        let account = &mut self.accounts[player];
        (account.session, account.last_seen) = (None, Instant::now());
        self.drop_challenges(player);
        self.lobby.touch();
        if let Some(game) = shown {
            self.note_departure(game, player);
        }
    }

    pub(super) fn dismiss(&mut self, id: SessionId, refusal: Refusal) {
        self.send(id, &Update::Refused(refusal));
        self.close(id);
    }

    pub(super) fn receive(&mut self, id: SessionId, request: Refusable<Request>, arrived: Instant) {
        let Some(session) = self.sessions.get_mut(&id) else {
            return;
        };
        let outcome = if session.allowance.take() {
            request.and_then(|request| self.obey(id, request, arrived))
        } else {
            let most = self.limits.messages_per_second;
            Err(Cause::Limit.because(format!("Too many messages: the limit is {most} a second.")))
        };
        match outcome {
            Ok(()) => {}
            Err(refusal) if refusal.cause == Cause::Limit || refusal.cause.is_final() => {
                self.dismiss(id, refusal);
            }
            Err(refusal) => self.send(id, &Update::Refused(refusal)),
        }
    }

    fn obey(&mut self, id: SessionId, request: Request, arrived: Instant) -> Refusable {
        let session = &self.sessions[&id];
        let player = session.player;
        let me = || player.ok_or_else(|| not_allowed("Sign in with a name first."));
        match request {
            Request::Hello(hello) if !session.is_greeted => self.greet(id, &hello),
            _ if !session.is_greeted => Err(Cause::SignIn.because("Begin with hello.")),
            Request::Hello(_) => Err(not_allowed("A connection says hello once.")),
            Request::Ping => {
                self.send(id, &Update::Pong);
                Ok(())
            }
            Request::Challenge { name, rules } => self.challenge(me()?, &name, rules),
            Request::Accept { name } => self.accept(me()?, &name),
            Request::Decline { name } => self.decline(me()?, &name),
            Request::Invite { rules } => self.invite(me()?, rules),
            Request::Enter { code } => {
                let entered = me().and_then(|me| self.enter(me, &code));
                let competition =
                    entered.map_err(|refusal| Cause::Code.because(refusal.message))?;
                self.send(id, &Update::Entered { competition });
                Ok(())
            }
            Request::Withdraw { competition } => self.leave_contest(me()?, competition),
            Request::Watch { game } => self.watch(id, game),
            Request::Move { game, ply, action } => {
                self.play(me()?, game, ply, &action, arrived)?;
                self.sessions
                    .entry(id)
                    .and_modify(|session| session.allowance.give_back());
                Ok(())
            }
            Request::Resign { game } => self.resign(me()?, game, arrived),
            Request::Draw { game, agree } => self.draw(me()?, game, agree, arrived),
            Request::Rematch { game, agree } => self.rematch(me()?, game, agree),
        }
    }

    fn greet(&mut self, id: SessionId, hello: &Hello) -> Refusable {
        if hello.version != VERSION {
            let theirs = hello.version;
            return Err(Cause::Version.because(format!(
                "This server speaks version {VERSION} of the protocol, and the client version \
                 {theirs}: update the older one."
            )));
        }
        let player = self.identify(hello, self.sessions[&id].address)?;
        if let Some(player) = player {
            self.label(player, hello.program)?;
            if let Some(old) = self.accounts[player].session.replace(id) {
                // The player has not been away, so the old connection leaves as nobody.
                self.sessions.entry(old).and_modify(|old| old.player = None);
                self.dismiss(
                    old,
                    Cause::Replaced.because("You have signed in somewhere else."),
                );
            }
            self.lobby.touch();
        }
        self.sessions.entry(id).and_modify(|session| {
            session.is_greeted = true;
            session.player = player;
            session.wants_legal_moves = hello.legal;
        });
        let name = player.map(|player| self.accounts[player].name.to_string());
        self.send(
            id,
            &Update::Welcome {
                version: VERSION,
                name,
            },
        );
        let own = player.and_then(|player| self.accounts[player].game);
        if self.watch(id, own.or(hello.showing)).is_err() {
            self.watch(id, None)?;
        }
        if let Some(player) = player {
            self.tell_challenges(player);
            self.tell_entrant(player);
        }
        Ok(())
    }
}
