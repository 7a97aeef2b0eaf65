//! A player that thinks on its own thread.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use inarow_coach::{Personality, Stop};
use inarow_engine::{Action, Game, Variant};
use inarow_support::{Wake, lock};

use crate::computer::Builtin;
use crate::outside::{BoardProgram, Brain, Launch, Log, Resident, UgiEngine};
use crate::{Failure, Who};

/// A legal action, or why the player has none.
pub type Reply = Result<Action, Failure>;

/// How a player plays.
#[derive(Clone, Debug, Default)]
pub struct Settings {
    /// The seed of the first game.
    pub seed: u64,
    /// The time for each move. A game's clock applies as well.
    pub move_time: Option<Duration>,
    /// For games with a clock: level 8 thinks for as long as that allows, rather than a second.
    pub use_whole_clock: bool,
    /// Where the lines to and from an outside program are written.
    pub log: Option<Log>,
}

/// The part of a player that runs on its thread. Each call returns soon after `stop` is set.
pub(crate) trait Backend {
    fn new_game(&mut self, seed: u64, stop: &Stop) -> Result<(), Failure>;
    fn think(&mut self, game: &Game, stop: &Stop) -> Reply;
}

enum Job {
    NewGame(u64),
    Think(Box<Game>, Stop),
}

#[derive(Default)]
struct State {
    reply: Option<Reply>,
    /// How many `NewGame` jobs are not done.
    preparing: usize,
    /// Why the last `NewGame` failed. It becomes the reply to the next request.
    startup_failure: Option<Failure>,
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
        let builtin = |personality| Box::new(Builtin::new(variant, personality, &settings));
        let launch = |command| Launch {
            command,
            variant,
            settings: settings.clone(),
        };
        let backend: Box<dyn Backend + Send> = match who.clone() {
            Who::Human => return None,
            Who::Level(level) => builtin(level.into()),
            Who::Rival(rival) => builtin(rival.personality(variant)),
            Who::Adaptive(rating) => builtin(Personality::rated(variant, rating)),
            Who::Ugi(command) => Box::new(Resident::<UgiEngine>::new(launch(command))),
            Who::Gomocup(command) => Box::new(Resident::<Brain>::new(launch(command))),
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
        thread::spawn(move || run_jobs(backend, queue, &state, &dropped, &wake));
        player.new_game(seed);
        Some(player)
    }

    /// Cancels any request, and prepares for another game. A program that failed starts again.
    pub fn new_game(&mut self, seed: u64) {
        self.cancel();
        lock(&self.state).preparing += 1;
        let _ = self.jobs.send(Job::NewGame(seed));
    }

    /// False while the player prepares for a game. A request waits until then, so its clock must too.
    pub fn is_ready(&self) -> bool {
        lock(&self.state).preparing == 0
    }

    /// Why the player could not prepare for the game, until a request is answered with it.
    pub fn startup_failure(&self) -> Option<Failure> {
        lock(&self.state).startup_failure.clone()
    }

    /// Asks for the next action in an unfinished game, in place of any earlier request.
    pub fn request(&mut self, game: &Game) {
        self.cancel();
        self.thinking = Stop::new();
        let job = Job::Think(Box::new(game.clone()), self.thinking.clone());
        let _ = self.jobs.send(job);
    }

    /// Withdraws the request. Its reply is never given, even if it is ready.
    pub fn cancel(&mut self) {
        let mut state = lock(&self.state);
        self.thinking.stop();
        state.reply = None;
    }

    /// Takes the reply to the latest request, if it has come.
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

fn run_jobs(
    mut backend: Box<dyn Backend + Send>,
    queue: Receiver<Job>,
    state: &Mutex<State>,
    dropped: &Stop,
    wake: &Wake,
) {
    for job in queue.iter().take_while(|_| !dropped.is_stopped()) {
        match job {
            Job::NewGame(seed) => {
                let startup_failure = catching_panics(|| backend.new_game(seed, dropped)).err();
                let mut state = lock(state);
                state.preparing -= 1;
                state.startup_failure = startup_failure;
            }
            Job::Think(_, stop) if stop.is_stopped() => continue,
            Job::Think(game, stop) => {
                let startup_failure = lock(state).startup_failure.take();
                let reply = startup_failure
                    .map_or_else(|| catching_panics(|| backend.think(&game, &stop)), Err);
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

/// Turns a panic into a failure, so that the caller does not wait for ever.
fn catching_panics<T>(run: impl FnOnce() -> Result<T, Failure>) -> Result<T, Failure> {
    catch_unwind(AssertUnwindSafe(run)).unwrap_or_else(|_| Err(Failure::forfeit("met a bug")))
}
