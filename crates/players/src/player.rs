//! A player that thinks on its own thread.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use inarow_ai::Stop;
use inarow_engine::{Action, Game, Variant};
use inarow_support::{Wake, lock};

use crate::computer::Builtin;
use crate::outside::{BoardProgram, Log, UgiProgram};
use crate::{Failure, Who};

/// A legal action, or why the player has none.
pub type Reply = Result<Action, Failure>;

/// How a player plays.
#[derive(Clone, Debug, Default)]
pub struct Settings {
    /// For the first game.
    pub seed: u64,
    /// The time for each move. A game's clock applies as well.
    pub move_time: Option<Duration>,
    /// For games with a clock: level 8 thinks for as long as that allows, rather than a second.
    pub use_whole_clock: bool,
    /// Keeps an outside program's dialogue.
    pub log: Option<Log>,
}

/// The blocking part of a player. Each call returns soon after its `stop`.
pub(crate) trait Thinker {
    fn new_game(&mut self, seed: u64, stop: &Stop) -> Result<(), Failure>;
    fn think(&mut self, game: &Game, stop: &Stop) -> Reply;
}

enum Job {
    NewGame(u64),
    Think(Game, Stop),
}

#[derive(Default)]
struct State {
    reply: Option<Reply>,
    /// How many `NewGame` jobs are not done.
    preparing: usize,
    /// From the last `NewGame`. It is the reply to the next request.
    setback: Option<Failure>,
}

/// A level or an outside program. No method blocks, nor does dropping it, which ends the program.
pub struct Player {
    jobs: Sender<Job>,
    state: Arc<Mutex<State>>,
    /// Stops the latest request.
    thinking: Stop,
    dropped: Stop,
}

impl Player {
    /// Starts `who`, and prepares it for a game. `None` for a human.
    pub fn start(who: &Who, variant: Variant, settings: Settings, wake: Wake) -> Option<Player> {
        let seed = settings.seed;
        let thinker: Box<dyn Thinker + Send> = match who.clone() {
            Who::Human => return None,
            Who::Level(level) => Box::new(Builtin::new(variant, level, &settings)),
            Who::Ugi(command) => Box::new(UgiProgram::new(command, settings)),
            Who::Board(command) => Box::new(BoardProgram::new(command, settings)),
        };
        let (jobs, queue) = mpsc::channel();
        let mut player = Player {
            jobs,
            state: Arc::default(),
            thinking: Stop::new(),
            dropped: Stop::new(),
        };
        let (state, dropped) = (player.state.clone(), player.dropped.clone());
        thread::spawn(move || work(thinker, queue, &state, &dropped, &wake));
        player.new_game(seed);
        Some(player)
    }

    /// Cancels any request, and prepares for another game. A program that failed starts again.
    pub fn new_game(&mut self, seed: u64) {
        self.cancel();
        lock(&self.state).preparing += 1;
        let _ = self.jobs.send(Job::NewGame(seed));
    }

    /// False while it prepares for a game. A request then waits, so hold its clock till this is true.
    pub fn is_ready(&self) -> bool {
        lock(&self.state).preparing == 0
    }

    /// What went wrong while it prepared, unless a request has been answered with that already.
    pub fn setback(&self) -> Option<Failure> {
        lock(&self.state).setback.clone()
    }

    /// Asks for the next action in an unfinished game, in place of any earlier request.
    pub fn request(&mut self, game: &Game) {
        self.cancel();
        self.thinking = Stop::new();
        let job = Job::Think(game.clone(), self.thinking.clone());
        let _ = self.jobs.send(job);
    }

    /// Withdraws the request. Its reply is never given, even if it is ready.
    pub fn cancel(&mut self) {
        let mut state = lock(&self.state);
        self.thinking.stop();
        state.reply = None;
    }

    /// The reply to the latest request, once.
    pub fn poll(&mut self) -> Option<Reply> {
        lock(&self.state).reply.take()
    }
}

impl Drop for Player {
    fn drop(&mut self) {
        self.thinking.stop();
        self.dropped.stop();
    }
}

fn work(
    mut thinker: Box<dyn Thinker + Send>,
    queue: Receiver<Job>,
    state: &Mutex<State>,
    dropped: &Stop,
    wake: &Wake,
) {
    for job in queue.iter().take_while(|_| !dropped.is_stopped()) {
        match job {
            Job::NewGame(seed) => {
                let setback = guarded(|| thinker.new_game(seed, dropped)).err();
                let mut state = lock(state);
                state.preparing -= 1;
                state.setback = setback;
            }
            Job::Think(_, stop) if stop.is_stopped() => continue,
            Job::Think(game, stop) => {
                let setback = lock(state).setback.take();
                let reply = setback.map_or_else(|| guarded(|| thinker.think(&game, &stop)), Err);
                // Under the lock, so that no reply can follow its cancellation.
                let mut state = lock(state);
                if stop.is_stopped() {
                    continue;
                }
                state.reply = Some(reply);
            }
        }
        wake();
    }
}

/// A panic must not leave the caller waiting for ever.
fn guarded<T>(run: impl FnOnce() -> Result<T, Failure>) -> Result<T, Failure> {
    catch_unwind(AssertUnwindSafe(run)).unwrap_or_else(|_| Err(Failure::forfeit("met a bug")))
}
