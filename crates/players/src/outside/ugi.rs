//! The host's side of UGI.

use std::time::Duration;

use inarow_ai::Stop;
use inarow_engine::{Game, Position, Side};

use super::children::QUIT_TIME;
use super::program::{Program, Wait};
use super::{illegal, wait_for_move};
use crate::player::Thinker;
use crate::{CommandLine, Failure, Reply, Settings};

const UGIOK_PATIENCE: Duration = Duration::from_secs(5);

/// Longer, since UGI has an engine do its loading after the first `isready`.
const READYOK_PATIENCE: Duration = Duration::from_secs(10);

/// The time that an engine is given for a move when nothing else sets it.
const CASUAL_MOVE_TIME: Duration = Duration::from_secs(1);

pub(crate) struct UgiProgram {
    command: CommandLine,
    settings: Settings,
    /// `None` before the start, and after a failure.
    engine: Option<Engine>,
}

impl UgiProgram {
    pub(crate) fn new(command: CommandLine, settings: Settings) -> Self {
        Self {
            command,
            settings,
            engine: None,
        }
    }

    fn start(&self, stop: &Stop) -> Result<Engine, Failure> {
        let mut engine = Engine {
            program: Program::start(&self.command, None, self.settings.log.clone())?,
            swap: false,
        };
        engine.ask("ugi", "ugiok", UGIOK_PATIENCE, stop)?;
        engine.ask("isready", "readyok", READYOK_PATIENCE, stop)?;
        engine.new_game(stop)?;
        Ok(engine)
    }
}

impl Thinker for UgiProgram {
    fn new_game(&mut self, _: u64, stop: &Stop) -> Result<(), Failure> {
        // What went wrong since its last move costs an engine no game.
        self.engine.take_if(|engine| engine.new_game(stop).is_err());
        if self.engine.is_none() {
            self.engine = Some(self.start(stop)?);
        }
        Ok(())
    }

    fn think(&mut self, game: &Game, stop: &Stop) -> Reply {
        let mut engine = self.engine.take().map_or_else(|| self.start(stop), Ok)?;
        let answer = engine.search(game, self.settings.move_time, stop);
        if answer.is_ok() || (stop.is_stopped() && engine.abandon_search()) {
            self.engine = Some(engine);
        }
        let answer = answer?;
        let action = game.parse_action(&answer);
        action.map_err(|cause| illegal(&answer, cause))
    }
}

struct Engine {
    program: Program,
    /// The value of its option `Swap`.
    swap: bool,
}

impl Engine {
    fn ask(&mut self, ask: &str, answer: &str, most: Duration, stop: &Stop) -> Result<(), Failure> {
        let seconds = most.as_secs();
        let message = format!(
            "did not answer `{ask}` with `{answer}` within {seconds} s (does it flush its output?)"
        );
        self.program.send(ask);
        let wait = Wait::new(most, Failure::forfeit(message));
        let is_answer = |line: &str| (line == answer).then_some(());
        self.program.read_until(&wait, stop, is_answer)
    }

    fn new_game(&mut self, stop: &Stop) -> Result<(), Failure> {
        self.program.begin_request();
        self.program.send("uginewgame");
        self.ask("isready", "readyok", READYOK_PATIENCE, stop)
    }

    fn search(
        &mut self,
        game: &Game,
        move_time: Option<Duration>,
        stop: &Stop,
    ) -> Result<String, Failure> {
        let wait = wait_for_move(game, move_time);
        self.program.begin_request();
        // A position does not show that a swap was made, so the option is on only while one is open.
        if self.swap != game.can_swap() {
            self.swap = game.can_swap();
            let option = format!("setoption name Swap value {}", self.swap);
            self.program.send(&option);
        }
        let (position, go) = (position_command(game), go_command(game, move_time));
        // Whatever comes before `readyok` is left over, and is not the answer to this `go`.
        self.program.send(&format!("{position}\nisready"));
        let is_ready = |line: &str| (line == "readyok").then_some(());
        self.program.read_until(&wait, stop, is_ready)?;
        self.program.send(&go);
        self.program.read_until(&wait, stop, best_move)
    }

    /// Whether it stopped in time to be used again.
    fn abandon_search(&mut self) -> bool {
        self.program.send("stop");
        let wait = Wait::new(QUIT_TIME, Failure::flag_fell());
        let answer = self.program.read_until(&wait, &Stop::new(), best_move);
        answer.is_ok()
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        self.program.send("quit");
    }
}

fn best_move(line: &str) -> Option<String> {
    let mut words = line.split_whitespace();
    (words.next()? == "bestmove").then(|| words.next().unwrap_or_default().to_owned())
}

fn position_command(game: &Game) -> String {
    let variant = game.variant();
    let mut command = match game.initial() == Position::new(variant) {
        true => "position startpos".to_owned(),
        false => format!("position fen {}", game.initial()),
    };
    for (index, step) in game.steps().iter().enumerate() {
        command += if index == 0 { " moves " } else { " " };
        command += &variant.write_move(step.mv);
    }
    command
}

fn go_command(game: &Game, move_time: Option<Duration>) -> String {
    let mut command = "go".to_owned();
    if let Some(control) = game.time_control() {
        let left = |side| game.remaining(game.seat_of(side)).unwrap_or_default();
        let [x, o] = Side::BOTH.map(|side| left(side).as_millis());
        let increment = control.increment().as_millis();
        command += &format!(" p1time {x} p2time {o} p1inc {increment} p2inc {increment}");
    }
    let casual = game.time_control().is_none().then_some(CASUAL_MOVE_TIME);
    if let Some(time) = move_time.or(casual) {
        command += &format!(" movetime {}", time.as_millis());
    }
    command
}
