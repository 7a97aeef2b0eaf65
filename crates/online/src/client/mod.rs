//! A connection to a server, which reconnects by itself.

mod connect;
mod snapshot;
mod state;
mod worker;

use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard};
use std::thread;

use inarow_engine::Action;
use inarow_support::{Wake, lock};
use tokio::sync::{Notify, oneshot};

use crate::wire::{GameId, Notice, Request, Rules};
use crate::{Link, say};
use state::State;
use worker::Worker;

pub use snapshot::{Connection, RemoteGame, Snapshot};

#[derive(Clone, Debug)]
pub struct Options {
    pub link: Link,
    /// With no name and no personal link, the client can only watch.
    pub name: Option<String>,
    /// Labels this player as a program.
    pub program: bool,
    /// Where the tokens are kept, in place of the usual data folder.
    pub data_folder: Option<PathBuf>,
}

impl Options {
    /// The options for a human player.
    pub fn new(link: Link, name: Option<String>) -> Options {
        Options {
            link,
            name,
            program: false,
            data_folder: None,
        }
    }
}

struct Shared {
    state: Mutex<State>,
    has_requests: Notify,
    wake: Wake,
}

impl Shared {
    fn lock(&self) -> MutexGuard<'_, State> {
        lock(&self.state)
    }

    fn change<T>(&self, change: impl FnOnce(&mut State) -> T) -> T {
        let result = change(&mut self.lock());
        self.has_requests.notify_one();
        (self.wake)();
        result
    }
}

/// A player or spectator at a server. No method blocks, nor does dropping it, which disconnects.
///
/// It reconnects by itself. A move, a resignation or a code is kept through a break and takes
/// effect once; other requests made during one give an error.
pub struct Client {
    shared: Arc<Shared>,
    _alive: oneshot::Sender<()>,
}

impl Client {
    /// Connects on a thread of its own, and enters the link's code if it has one.
    /// `wake` is called, on any thread, after each change.
    pub fn connect(options: Options, wake: Wake) -> Client {
        Client::start(options, false, wake)
    }

    /// The same, but a game's clock waits a while for this player's [`ready`](Self::ready).
    pub fn connect_asking_ready(options: Options, wake: Wake) -> Client {
        Client::start(options, true, wake)
    }

    fn start(options: Options, says_ready: bool, wake: Wake) -> Client {
        let shared = Arc::new(Shared {
            state: Mutex::default(),
            has_requests: Notify::new(),
            wake,
        });
        if let Some(code) = options.link.code() {
            shared.lock().enter(code.to_owned());
        }
        let (_alive, dropped) = oneshot::channel();
        let (worker, outcome) = (
            Worker::new(options, says_ready, shared.clone()),
            shared.clone(),
        );
        thread::spawn(move || {
            let reason = match tokio::runtime::Builder::new_current_thread()
                .enable_all()
                .build()
            {
                Err(cause) => say::no_network(cause),
                Ok(runtime) => runtime.block_on(async {
                    tokio::select! {
                        biased;
                        reason = worker.run() => reason,
                        _ = dropped => say::disconnected(),
                    }
                }),
            };
            outcome.change(|state| state.close(reason));
        });
        Client { shared, _alive }
    }

    /// The state now. It is cheap to take on every frame.
    pub fn snapshot(&self) -> Arc<Snapshot> {
        self.shared.lock().snapshot.clone()
    }

    /// The refusals since the last call, as sentences to show.
    pub fn take_errors(&self) -> Vec<String> {
        Vec::from_iter(self.take_refusals().into_iter().map(|refusal| refusal.text))
    }

    /// The same, with their codes.
    pub fn take_refusals(&self) -> Vec<Notice> {
        std::mem::take(&mut self.shared.lock().errors)
    }

    /// What has happened since the last call that the snapshot does not show.
    pub fn take_notices(&self) -> Vec<Notice> {
        std::mem::take(&mut self.shared.lock().notices)
    }

    /// This player's games that have ended since the last call. The next game may replace one in
    /// the snapshot before it is seen there.
    pub fn take_finished(&self) -> Vec<RemoteGame> {
        std::mem::take(&mut self.shared.lock().finished)
    }

    /// Challenges a player, in place of any earlier challenge.
    pub fn challenge(&self, name: &str, rules: Rules) {
        self.challenge_with_opening(name, rules, false);
    }

    /// The same, from a balanced opening if `opening` is true.
    pub fn challenge_with_opening(&self, name: &str, rules: Rules, opening: bool) {
        let name = name.to_owned();
        self.send(Request::Challenge {
            name,
            rules,
            opening,
        });
    }

    pub fn accept(&self, name: &str) {
        let request = Request::Accept {
            name: name.to_owned(),
        };
        self.shared.change(|state| state.answer(name, request));
    }

    /// Declines the challenge from `name`, or withdraws the one to them.
    pub fn decline(&self, name: &str) {
        let request = Request::Decline {
            name: name.to_owned(),
        };
        self.shared.change(|state| state.answer(name, request));
    }

    /// Stops a player's challenges, or allows them again.
    pub fn block(&self, name: &str, blocked: bool) {
        let name = name.to_owned();
        self.send(Request::Block { name, blocked });
    }

    /// Asks for a game code, or with `None` gives it up.
    pub fn invite(&self, rules: Option<Rules>) {
        self.invite_with_opening(rules, false);
    }

    /// The same, from a balanced opening if `opening` is true.
    pub fn invite_with_opening(&self, rules: Option<Rules>, opening: bool) {
        self.send(Request::Invite { rules, opening });
    }

    /// Plays whoever is waiting, or else waits. `None` stops waiting.
    pub fn quick_match(&self, rules: Option<Rules>, opening: bool) {
        self.send(Request::QuickMatch { rules, opening });
    }

    /// Fills in the snapshot's `history`.
    pub fn ask_history(&self) {
        self.send(Request::History);
    }

    /// `true` asks to take a move back or allows it, and `false` withdraws or declines that.
    pub fn takeback(&self, game: GameId, agree: bool) {
        self.send(Request::Takeback { game, agree });
    }

    /// Enters a game or a competition. It may be called before the client is online.
    pub fn enter(&self, code: &str) {
        self.shared.change(|state| state.enter(code.to_owned()));
    }

    /// Leaves the snapshot's competition, which forfeits any pairing in progress.
    pub fn withdraw(&self) {
        if let Some(competition) = &self.snapshot().competition {
            self.send(Request::Withdraw {
                competition: competition.id,
            });
        }
    }

    pub fn watch(&self, game: GameId) {
        self.send(Request::Watch { game: Some(game) });
    }

    /// Leaves a game that is finished or only watched. The snapshot's game then becomes `None`.
    pub fn leave(&self) {
        self.send(Request::Watch { game: None });
    }

    /// Lets the clock of `game` start. It is kept through a break.
    pub fn ready(&self, game: GameId) {
        self.shared.change(|state| state.ready(game));
    }

    /// Moves or swaps. False, with nothing sent, unless that is legal for this player now.
    pub fn act(&self, action: Action) -> bool {
        self.shared.change(|state| state.act(action))
    }

    /// Resigns `game`, unless it is over.
    pub fn resign(&self, game: GameId) {
        self.shared.change(|state| state.resign(game));
    }

    /// Calls off a friendly game that has not begun, or one with no clock that has stalled.
    pub fn abandon(&self, game: GameId) {
        self.send(Request::Abandon { game });
    }

    /// `true` offers or accepts a draw, and `false` withdraws or declines the offer.
    pub fn draw(&self, game: GameId, agree: bool) {
        self.send(Request::Draw { game, agree });
    }

    /// The same for a rematch, with the sides changed.
    pub fn rematch(&self, game: GameId, agree: bool) {
        self.send(Request::Rematch { game, agree });
    }

    fn send(&self, request: Request) {
        self.shared.change(|state| state.send(request));
    }
}
