//! Takes each request from a WebSocket to the part that handles it.

use std::time::Instant;

use inarow_online::say;
use inarow_online::wire::{Cause, GameId, Hello, Refusal, Request, Update, VERSION};

use super::Hub;
use crate::code;
use crate::contest::ContestId;
use crate::context::{Context, Refusable, SessionId, not_allowed};

use crate::friendly::{self, Challenges, Matchmaker, Offer};
use crate::games::GameRequest;
use crate::model::PlayerId;

impl Hub {
    pub(super) fn receive(&mut self, id: SessionId, request: Refusable<Request>, arrived: Instant) {
        let Some(limit) = self.cx.connections.message_limit(id) else {
            return;
        };
        let outcome = if limit.take() {
            request.and_then(|request| self.dispatch(id, request, arrived))
        } else {
            let most = self.limits.messages_per_second;
            Err(Cause::Limit.saying(say::too_many_messages(most)))
        };
        match outcome {
            Ok(()) => {}
            Err(refusal) if refusal.cause == Cause::Limit || refusal.cause.is_final() => {
                self.cx.connections.refuse_and_close(id, refusal);
            }
            Err(refusal) => self.cx.connections.send(id, &Update::Refused(refusal)),
        }
    }

    fn friendly(&mut self) -> (Matchmaker<'_>, &mut Challenges) {
        let maker = Matchmaker {
            cx: &mut self.cx,
            games: &mut self.games,
            competitions: &self.competitions,
        };
        (maker, &mut self.challenges)
    }

    fn dispatch(&mut self, id: SessionId, request: Request, arrived: Instant) -> Refusable {
        let session = &self.cx.connections[id];
        let (player, has_said_hello) = (session.player, session.has_said_hello);
        let me = || player.ok_or_else(|| not_allowed(say::sign_in_first()));
        let about = |game| {
            me().map(|player| GameRequest {
                player,
                game,
                arrived,
            })
        };
        let offer = |rules: Option<_>, opening| rules.map(|rules| Offer { rules, opening });
        let (maker, challenges) = self.friendly();
        match request {
            Request::Hello(hello) if !has_said_hello => self.welcome(id, &hello),
            _ if !has_said_hello => Err(Cause::SignIn.saying(say::hello_first())),
            Request::Hello(_) => Err(not_allowed(say::hello_once())),
            Request::Ping => {
                self.cx.connections.send(id, &Update::Pong);
                Ok(())
            }
            Request::Challenge {
                name,
                rules,
                opening,
            } => challenges.challenge(maker, me()?, &name, Offer { rules, opening }),
            Request::Accept { name } => challenges.accept(maker, me()?, &name),
            Request::Decline { name } => challenges.decline(maker.cx, me()?, &name),
            Request::Block { name, blocked } => challenges.block(maker, me()?, &name, blocked),
            Request::Invite { rules, opening } => {
                friendly::invite(maker, challenges, me()?, offer(rules, opening))
            }
            Request::QuickMatch { rules, opening } => {
                challenges.quick_match(maker, me()?, offer(rules, opening))
            }
            Request::History => {
                let games = self.reports().history(me()?)?;
                self.cx.connections.send(id, &Update::History { games });
                Ok(())
            }
            Request::Takeback { game, agree } => {
                self.games.takeback(&mut self.cx, about(game)?, agree)
            }
            Request::Rematch { game, agree } => friendly::rematch(maker, me()?, game, agree),
            Request::Enter { code } => {
                let entered = me().and_then(|me| self.enter(me, &code));
                let competition = entered.map_err(|refusal| Refusal {
                    cause: Cause::Code,
                    ..refusal
                })?;
                self.cx
                    .connections
                    .send(id, &Update::Entered { competition });
                Ok(())
            }
            Request::Withdraw { competition } => {
                self.competitions
                    .withdraw(&mut self.cx, me()?, competition)?;
                self.tell_entrant(me()?);
                Ok(())
            }
            Request::Watch { game } => self.watch(id, game),
            Request::Move { game, ply, action } => {
                self.games.play(&mut self.cx, about(game)?, ply, &action)?;
                if let Some(limit) = self.cx.connections.message_limit(id) {
                    limit.give_back();
                }
                Ok(())
            }
            Request::Ready { game } => self.games.set_ready(&mut self.cx, about(game)?),
            Request::LeftPage { game, ply } => {
                self.games.note_leaving(&mut self.cx, about(game)?, ply);
                Ok(())
            }
            Request::Resign { game } => self.games.resign(&mut self.cx, about(game)?),
            Request::Abandon { game } => {
                self.games
                    .abandon(&mut self.cx, about(game)?, self.limits.move_without_clock)
            }
            Request::Draw { game, agree } => self.games.draw(&mut self.cx, about(game)?, agree),
        }
    }

    /// Returns the competition, if the code is one's. Entering a code again changes nothing.
    fn enter(&mut self, me: PlayerId, typed: &str) -> Refusable<Option<ContestId>> {
        let code = code::normalised(typed);
        let Some(id) = self.competitions.with_code(&code) else {
            return friendly::enter(self.friendly().0, me, code).map(|()| None);
        };
        self.competitions.sign_up(&mut self.cx, me, id)?;
        // Another competition, or a game, may hide this one.
        if self.tell_entrant(me) != Some(id) || self.games.of_player(me).is_some() {
            let contest = &self.competitions[id];
            let notice = match contest.awaits_approval_of(me) {
                true => say::awaiting_approval(),
                false => say::signed_up(&contest.settings.name),
            };
            self.cx.connections.notify(me, notice);
        }
        Ok(Some(id))
    }

    fn watch(&mut self, id: SessionId, game: Option<GameId>) -> Refusable {
        let viewer = self.competitions.viewer_at(&self.cx, id);
        let check = |cx: &Context, game: &_| self.competitions.check_game(cx, &viewer, game);
        self.games.watch(&mut self.cx, id, game, check)
    }

    fn tell_entrant(&mut self, player: PlayerId) -> Option<ContestId> {
        self.competitions.summarise();
        self.news.tell(&mut self.cx, &self.competitions, player)
    }

    fn welcome(&mut self, id: SessionId, hello: &Hello) -> Refusable {
        if hello.version != VERSION {
            return Err(Cause::Version.saying(say::other_version(VERSION, hello.version)));
        }
        let cx = &mut self.cx;
        let player = self
            .sign_in
            .identify(cx, hello, cx.connections[id].address)?;
        if let Some(player) = player {
            self.competitions.admit(cx, player, hello.program)?;
            if cx.accounts[player].program != hello.program {
                cx.accounts.change(&mut cx.store, player, |account| {
                    account.program = hello.program
                });
            }
            if hello.program {
                self.games.label_as_program(player);
            }
            self.lobby.mark_stale();
        }
        cx.connections.sign_in(id, player, hello);
        let name = player.map(|player| cx.accounts[player].name.to_string());
        cx.connections.send(
            id,
            &Update::Welcome {
                version: VERSION,
                name,
            },
        );
        let own = player.and_then(|player| self.games.of_player(player));
        if self.watch(id, own.or(hello.showing)).is_err() {
            self.watch(id, None)?;
        }
        // The game comes first, and it may be waiting for its opening.
        self.pass_on_events();
        if let Some(player) = player {
            self.challenges.tell(&mut self.cx, player);
            self.tell_entrant(player);
            let (maker, challenges) = self.friendly();
            challenges.resume_quick_match(maker, player);
        }
        Ok(())
    }
}
