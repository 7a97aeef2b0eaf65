//! All of the server's state, on one thread.
//!
//! The hub takes a batch of events, commits what they changed, and only then lets out what they
//! said. So nobody ever hears of something that a crash could undo.

mod accounts;
mod actions;
mod audience;
mod bout;
mod bout_view;
mod challenges;
mod codes;
mod entrants;
mod games;
mod lobby;
mod news;
mod organiser;
mod reports;
mod results;
mod rounds;
mod sessions;
mod sign_in;

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::net::IpAddr;
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use axum::body::Bytes;
use inarow_online::wire::{Cause, GameId, Refusal, Request, Update};
use serde::Serialize;
use tokio::sync::{OwnedSemaphorePermit, mpsc};

use crate::contest::{Contest, ContestId};
use crate::store::Store;
use crate::{Limits, ServerError};
use accounts::{Accounts, PlayerId};
use sessions::Session;

pub(crate) use accounts::Account;
pub(crate) use bout::{Bout, SavedBout};

pub(crate) type SessionId = u64;
/// Delivers an answer, once it is safe to.
pub(crate) type Answer = Box<dyn FnOnce() + Send>;
type Refusable<T = ()> = Result<T, Refusal>;

const TICK: Duration = Duration::from_millis(50);
const BATCH: usize = 512;

pub(crate) enum Event {
    Open(SessionId, IpAddr, mpsc::Sender<Bytes>),
    Request {
        session: SessionId,
        request: Refusable<Request>,
        arrived: Instant,
        /// Keeps one connection from filling the queue.
        _turn: OwnedSemaphorePermit,
    },
    Close(SessionId),
    Call(Box<dyn FnOnce(&mut Hub) -> Answer + Send>),
}

pub(crate) struct Hub {
    store: Store,
    limits: Limits,
    accounts: Accounts,
    sessions: HashMap<SessionId, Session>,
    /// The games that are not over. The rest are only in the store.
    live: BTreeMap<GameId, Bout>,
    last_game: GameId,
    audiences: HashMap<GameId, BTreeSet<SessionId>>,
    contests: BTreeMap<ContestId, Contest>,
    /// Competitions whose summaries are out of date.
    stale: BTreeSet<ContestId>,
    /// Competitions whose entrants have news to hear, and when they may next hear it.
    news: BTreeSet<ContestId>,
    news_due: Instant,
    lobby: lobby::Noticeboard,
    reports: reports::Cache,
    letters: Vec<(SessionId, mpsc::Sender<Bytes>, Bytes)>,
    answers: Vec<Answer>,
}

fn encode(value: &impl Serialize) -> Bytes {
    serde_json::to_vec(value).expect("plain data").into()
}

fn not_allowed(message: impl Into<String>) -> Refusal {
    Cause::NotAllowed.because(message)
}

impl Hub {
    /// Commits the store once it has all been read.
    pub fn load(mut store: Store, limits: Limits) -> Result<Hub, ServerError> {
        let reader = &store.reader;
        let mut accounts = Accounts::new(reader.accounts()?);
        let contests = BTreeMap::from_iter(reader.contests()?.into_iter().map(|c| (c.id, c)));
        for contest in contests.values() {
            for entrant in &contest.entrants {
                accounts[entrant.player].contests.push(contest.id);
            }
        }
        let mut live = BTreeMap::new();
        for mut bout in reader.live_bouts()? {
            bout.paused = bout
                .facts
                .place
                .is_some_and(|place| contests[&place.contest].paused);
            for player in bout.facts.seats {
                accounts[player].game = Some(bout.facts.id);
            }
            live.insert(bout.facts.id, bout);
        }
        let last_game = reader.last_game_id()?;
        store.commit()?;
        Ok(Hub {
            last_game,
            store,
            limits,
            accounts,
            sessions: HashMap::new(),
            live,
            audiences: HashMap::new(),
            contests,
            stale: BTreeSet::new(),
            news: BTreeSet::new(),
            news_due: Instant::now(),
            lobby: lobby::Noticeboard::new(),
            reports: reports::Cache::default(),
            letters: Vec::new(),
            answers: Vec::new(),
        })
    }

    /// Runs until the network has stopped, or the database fails.
    pub fn run(mut self, events: &Receiver<Event>) -> Result<(), ServerError> {
        let mut next_tick = Instant::now();
        loop {
            let first = match events.recv_timeout(self.patience(next_tick)) {
                Err(RecvTimeoutError::Disconnected) => return Ok(()),
                first => first.ok(),
            };
            // No flag may fall while a move that came in time is still in the queue.
            let (mut caught_up_to, mut count) = (Instant::now(), 0);
            let mut last_arrival = None;
            for event in first.into_iter().chain(events.try_iter()).take(BATCH) {
                if let Event::Request { arrived, .. } = event {
                    last_arrival = Some(arrived);
                }
                self.handle(event);
                count += 1;
            }
            if count == BATCH {
                caught_up_to = last_arrival.unwrap_or(caught_up_to);
            }
            if caught_up_to >= next_tick || !self.stale.is_empty() {
                self.tick(caught_up_to);
                next_tick = caught_up_to + TICK;
            }
            self.store.commit()?;
            self.deliver();
        }
    }

    fn patience(&self, next_tick: Instant) -> Duration {
        let is_idle = self.sessions.is_empty() && self.live.is_empty();
        let until_tick = next_tick.saturating_duration_since(Instant::now());
        if is_idle { 10 * TICK } else { until_tick }
    }

    fn handle(&mut self, event: Event) {
        match event {
            Event::Open(id, address, sender) => self.open(id, address, sender),
            Event::Request {
                session,
                request,
                arrived,
                ..
            } => {
                self.receive(session, request, arrived);
            }
            Event::Close(id) => self.close(id),
            Event::Call(call) => {
                self.summarise();
                let answer = call(self);
                self.answers.push(answer);
            }
        }
    }

    fn tick(&mut self, now: Instant) {
        self.watch_clocks(now);
        self.advance_contests();
        self.tell_entrants();
        self.tell_lobby();
    }

    /// Never waits: a client that has let its queue fill is dropped, and may come back.
    fn deliver(&mut self) {
        let mut behind = BTreeSet::new();
        for (session, sender, text) in self.letters.drain(..) {
            if behind.contains(&session) || sender.try_send(text).is_err() {
                behind.insert(session);
            }
        }
        self.answers.drain(..).for_each(|answer| answer());
        behind.into_iter().for_each(|session| self.close(session));
    }

    fn post(&mut self, to: SessionId, text: Bytes) {
        if let Some(session) = self.sessions.get(&to) {
            self.letters.push((to, session.sender.clone(), text));
        }
    }

    fn send(&mut self, to: SessionId, update: &Update) {
        self.post(to, encode(update));
    }

    fn send_to_player(&mut self, player: PlayerId, update: &Update) {
        if let Some(session) = self.accounts[player].session {
            self.send(session, update);
        }
    }
}
