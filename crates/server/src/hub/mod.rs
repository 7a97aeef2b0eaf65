//! The thread that owns the server's parts, and passes requests and events between them.
//!
//! It takes a batch of events, commits what they changed, and only then sends what they said. So
//! nobody ever hears of something that a crash could undo.

mod commands;
mod requests;

use std::net::IpAddr;
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use axum::body::Bytes;
use inarow_online::say;
use inarow_online::wire::{Notice, Request};
use tokio::sync::{OwnedSemaphorePermit, mpsc};

use crate::competitions::{Competitions, Credentials};
use crate::contest::ContestId;
use crate::context::{
    Accounts, Connections, Context, Departure, Openings, Refusable, SessionId, SignIn,
};
use crate::feeds::{Captions, EntrantNews, LobbyFeed, ReportCache, Reports};
use crate::friendly::{self, Challenges, set_invitation};
use crate::games::{GameEvent, Games};
use crate::model::PlayerId;
use crate::reviews::{ReviewRequest, Reviewer};
use crate::store::Store;
use crate::{Limits, ServerError};

/// Delivers the answer to a call, once what it changed is committed.
pub(crate) type Answer = Box<dyn FnOnce() + Send>;

const TICK: Duration = Duration::from_millis(50);
const BATCH: usize = 512;
/// How many openings are made for a design.
const FRIENDLY_OPENINGS: usize = 4;
const COMPETITION_OPENINGS: usize = 16;

pub(crate) enum Event {
    Open(SessionId, IpAddr, mpsc::Sender<Bytes>),
    Request {
        session: SessionId,
        request: Refusable<Request>,
        arrived: Instant,
        /// Keeps one connection from filling the queue.
        _permit: OwnedSemaphorePermit,
    },
    Close(SessionId),
    /// From an HTTP request.
    Call(Box<dyn FnOnce(&mut Hub) -> Answer + Send>),
}

pub(crate) struct Hub {
    limits: Limits,
    cx: Context,
    sign_in: SignIn,
    games: Games,
    competitions: Competitions,
    reviewer: Reviewer,
    challenges: Challenges,
    lobby: LobbyFeed,
    news: EntrantNews,
    report_cache: ReportCache,
}

impl Hub {
    /// Commits the store once it has all been read.
    pub fn load(
        mut store: Store,
        limits: Limits,
        reviews_in_spare_time: bool,
    ) -> Result<Hub, ServerError> {
        let accounts = Accounts::new(store.reader.accounts()?);
        let competitions =
            Competitions::new(store.reader.contests()?, store.reader.last_contest_id()?);
        let games = Games::load(&mut store, &limits, |game| {
            game.details
                .place
                .is_some_and(|place| competitions[place.contest].paused)
        })?;

        store.commit()?;
        Ok(Hub {
            limits,
            cx: Context {
                store,
                accounts,
                connections: Connections::new(),
                friendly_openings: Openings::new(FRIENDLY_OPENINGS),
                competition_openings: Openings::new(COMPETITION_OPENINGS),
            },
            sign_in: SignIn::new(limits),
            games,
            competitions,
            reviewer: Reviewer::new(reviews_in_spare_time),
            challenges: Challenges::default(),
            lobby: LobbyFeed::new(),
            news: EntrantNews::new(),
            report_cache: ReportCache::default(),
        })
    }

    /// Runs until the network has stopped, or the database fails.
    pub fn run(mut self, events: &Receiver<Event>) -> Result<(), ServerError> {
        let mut next_tick = Instant::now();
        loop {
            let first = match events.recv_timeout(self.longest_wait(next_tick)) {
                Err(RecvTimeoutError::Disconnected) => {
                    self.games.record_alive(&mut self.cx, Instant::now(), true);
                    return self.cx.store.checkpoint();
                }
                first => first.ok(),
            };
            // Nobody may lose on time while a move that came in time is still in the queue.
            let (mut caught_up_to, mut count) = (Instant::now(), 0);
            let (mut last_arrival, mut answers) = (None, Vec::new());
            for event in first.into_iter().chain(events.try_iter()).take(BATCH) {
                if let Event::Request { arrived, .. } = event {
                    last_arrival = Some(arrived);
                }
                answers.extend(self.handle(event));
                self.pass_on_events();
                count += 1;
            }
            if count == BATCH {
                caught_up_to = last_arrival.unwrap_or(caught_up_to);
            }
            if caught_up_to >= next_tick || self.competitions.has_stale() {
                self.tick(caught_up_to);
                next_tick = caught_up_to + TICK;
            }
            self.cx.store.commit()?;
            let captions = Captions {
                accounts: &self.cx.accounts,
                competitions: &self.competitions,
            };
            self.cx
                .connections
                .flush(|game, present, is_seated| captions.view(game, present, is_seated));
            answers.into_iter().for_each(|answer| answer());
            self.pass_on_events();
        }
    }

    fn longest_wait(&self, next_tick: Instant) -> Duration {
        let is_idle = self.cx.connections.count() == 0
            && self.games.live().len() == 0
            && !self.reviewer.is_busy();
        let until_tick = next_tick.saturating_duration_since(Instant::now());
        if is_idle { 10 * TICK } else { until_tick }
    }

    fn handle(&mut self, event: Event) -> Option<Answer> {
        match event {
            Event::Open(id, address, sender) => {
                self.cx
                    .connections
                    .open(id, address, sender, self.limits.message_limit());
            }
            Event::Request {
                session,
                request,
                arrived,
                ..
            } => self.receive(session, request, arrived),
            Event::Close(id) => self.cx.connections.close(id),
            Event::Call(call) => {
                self.note_changed_competitions();
                return Some(call(self));
            }
        }
        None
    }

    fn tick(&mut self, now: Instant) {
        self.games.start_overdue(&mut self.cx, now);
        if self.cx.friendly_openings.take_finished() | self.cx.competition_openings.take_finished()
        {
            self.games.ask_for_openings(&mut self.cx);
        }
        self.drop_unwanted_openings();
        self.games.end_overdue(&mut self.cx, now);
        self.games.record_alive(&mut self.cx, now, false);
        self.challenges
            .drop_absent(&mut self.cx, now, self.limits.offer_grace);
        self.pass_on_events();
        self.competitions
            .pause_if_all_away(&mut self.cx, &mut self.games, now);
        self.pass_on_events();
        self.competitions
            .forfeit_absentees(&mut self.cx, &mut self.games, now);
        self.competitions.advance(&mut self.cx, &mut self.games);
        self.pass_on_events();
        self.note_changed_competitions();
        self.reviewer.tick(&mut self.cx.store, now);
        self.news.send_due(&mut self.cx, &self.competitions);
        self.lobby
            .send_due(&mut self.cx, &self.games, &self.competitions);
    }

    fn drop_unwanted_openings(&mut self) {
        let playing = || self.games.live().map(|game| game.state.variant());
        let offered = self.challenges.offers().map(|offer| offer.rules);
        let invited = self.cx.accounts.invitations().map(|it| it.rules);
        let friendly = offered.chain(invited).map(|rules| rules.variant);
        (self.cx.friendly_openings).drop_unwanted(friendly.chain(playing()));
        let contests = self.competitions.iter().filter(|it| it.needs_openings());
        let held = contests.map(|contest| contest.settings.variant);
        (self.cx.competition_openings).drop_unwanted(held.chain(playing()));
    }

    /// Tells each part what has happened in those below it, until nothing more follows.
    fn pass_on_events(&mut self) {
        for departure in self.cx.connections.take_departures() {
            self.note_departure(departure);
        }
        while let events = self.games.take_events()
            && !events.is_empty()
        {
            events
                .into_iter()
                .for_each(|event| self.note_game_event(event));
        }
        for player in self.competitions.take_players_to_tell() {
            self.lobby.mark_stale();
            self.competitions.summarise();
            self.news.tell(&mut self.cx, &self.competitions, player);
        }
    }

    fn note_departure(&mut self, departure: Departure) {
        self.lobby.forget(departure.session);
        self.news.forget(departure.session);
        if let Some(player) = departure.player {
            self.lobby.mark_stale();
            if let Some(game) = departure.was_showing {
                self.games.note_departure(&mut self.cx, game, player);
            }
        }
    }

    fn note_game_event(&mut self, event: GameEvent) {
        let (cx, games) = (&mut self.cx, &mut self.games);
        match event {
            GameEvent::SetUp(players) => {
                for player in players {
                    set_invitation(cx, &self.challenges, player, None);
                    self.challenges.cancel_all(cx, player);
                }
            }
            GameEvent::NeedsOpening(id)
                if games.get(id).is_some_and(|game| game.details.wants_opening) =>
            {
                friendly::draw_opening(cx, games, id)
            }
            GameEvent::NeedsOpening(id) => self.competitions.draw_opening(cx, games, id),
            GameEvent::Ended(game) => {
                self.competitions.take_result(cx, games, &game);
                self.reviewer.note_finished(&mut cx.store, &game);
            }
        }
        self.lobby.mark_stale();
    }

    fn note_changed_competitions(&mut self) {
        for id in self.competitions.take_changed() {
            self.report_cache.forget(id);
            self.news.mark_stale(id);
        }
    }

    pub fn connected_players(&mut self, shown: &Credentials) -> Bytes {
        let viewer = self.competitions.viewer_with(&self.cx, shown);
        self.lobby
            .all_players(&self.cx, &self.games, &self.competitions, viewer)
    }

    /// The sender, if they are a player who has no game to play.
    pub fn idle_player(&self, shown: &Credentials) -> Result<PlayerId, Notice> {
        let player = self.competitions.viewer_with(&self.cx, shown).player;
        let player = player.ok_or_else(say::sign_in_first)?;
        match self.games.of_player(player) {
            Some(_) => Err(say::finish_game_first()),
            None => Ok(player),
        }
    }

    pub fn hurry_report(&mut self, id: ContestId) {
        self.reviewer.hurry_report(id);
    }

    pub fn reviews(&mut self) -> ReviewRequest<'_> {
        ReviewRequest {
            cx: &self.cx,
            games: &self.games,
            competitions: &self.competitions,
            reviewer: &mut self.reviewer,
        }
    }

    pub fn reports(&mut self) -> Reports<'_> {
        Reports {
            cx: &self.cx,
            games: &self.games,
            competitions: &self.competitions,
            cache: &mut self.report_cache,
        }
    }
}
