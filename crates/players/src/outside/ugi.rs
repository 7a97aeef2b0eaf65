//! The host's side of UGI.

use std::time::Duration;

use inarow_coach::Stop;
use inarow_engine::{Game, Mechanic, Position, Side};
use inarow_support::{excerpt, single_spaced};

use super::children::QUIT_TIMEOUT;
use super::program::{Deadline, Program};
use super::resident::{Extras, Launch, Session};
use super::{STARTUP_TIMEOUT, UNTIMED_MOVE_TIME, greeting_deadline, move_deadline, read_action};
use crate::{Failure, Reply};

/// Longer than for `ugiok`, since UGI has an engine do its loading after the first `isready`.
const READYOK_TIMEOUT: Duration = Duration::from_secs(10);

pub(crate) struct UgiEngine {
    program: Program,
    /// The value of its option `Swap`.
    swap: bool,
    ready_timeout: Duration,
}

impl UgiEngine {
    /// Sends `request`, and passes each line to `visit` until `answer` comes.
    fn ask(
        &mut self,
        [request, answer]: [&str; 2],
        timeout: Duration,
        stop: &Stop,
        mut visit: impl FnMut(&str),
    ) -> Result<(), Failure> {
        self.program.send(request);
        let deadline = greeting_deadline([request, answer], timeout);
        self.program.read_until(&deadline, stop, |line| {
            visit(line);
            line.eq_ignore_ascii_case(answer).then_some(())
        })
    }

    fn wait_until_ready(&mut self, stop: &Stop) -> Result<(), Failure> {
        self.ask(["isready", "readyok"], self.ready_timeout, stop, |_| ())
    }
}

impl Session for UgiEngine {
    fn start(
        Launch {
            command, settings, ..
        }: &Launch,
        stop: &Stop,
    ) -> Result<Self, Failure> {
        let startup = command.startup.unwrap_or(STARTUP_TIMEOUT);
        let mut engine = UgiEngine {
            program: Program::start(command, None, settings.log.clone())?,
            swap: false,
            ready_timeout: startup.max(READYOK_TIMEOUT),
        };
        let mut declared = Vec::new();
        let read_option = |line: &str| declared.extend(option_name(line));
        engine.ask(["ugi", "ugiok"], startup, stop, read_option)?;
        for (name, value) in &command.options {
            let name = declared_spelling(name, &declared)?;
            engine
                .program
                .send(&format!("setoption name {name} value {value}"));
        }
        engine.wait_until_ready(stop)?;
        engine.new_game(stop)?;
        Ok(engine)
    }

    fn new_game(&mut self, stop: &Stop) -> Result<(), Failure> {
        self.program.begin_request();
        self.program.send("uginewgame");
        self.wait_until_ready(stop)
    }

    fn can_follow(&self, _: &Game) -> bool {
        true
    }

    fn search(
        &mut self,
        game: &Game,
        move_time: Option<Duration>,
        stop: &Stop,
    ) -> Result<String, Failure> {
        let deadline = move_deadline(game, move_time);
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
        let is_ready = |line: &str| line.eq_ignore_ascii_case("readyok").then_some(());
        let ready = deadline.expecting("`readyok`");
        self.program.read_until(&ready, stop, is_ready)?;
        self.program.send(&go);
        let moved = deadline.expecting("`bestmove MOVE`");
        self.program.read_until(&moved, stop, best_move)
    }

    /// Sends `stop`, and says whether the engine answered in time to be used again.
    fn abandon_search(&mut self) -> bool {
        self.program.send("stop");
        let deadline = Deadline::new(QUIT_TIMEOUT, Failure::out_of_time());
        let answer = self.program.read_until(&deadline, &Stop::new(), best_move);
        answer.is_ok()
    }

    fn read_move(game: &Game, text: &str) -> Reply {
        read_best_move(game, text)
    }

    fn try_extras(launch: &Launch) -> Result<Extras, Failure> {
        let stop = Stop::new();
        let start = || UgiEngine::start(launch, &stop);
        let mut engine = start()?;
        engine.program.send("nonsense 1");
        let ignores = engine.wait_until_ready(&stop).is_ok();
        let mut engine = start()?;
        let position = position_command(&Game::new(launch.variant));
        engine
            .program
            .send(&format!("{position}\ngo movetime 60000"));
        let stops = engine.abandon_search();
        let mut engine = start()?;
        engine.program.send("quit");
        Ok(vec![
            ("ignores a command that it does not know", ignores),
            ("answers `stop` with `bestmove` within half a second", stops),
            (
                "exits within half a second of `quit`",
                engine.program.exits_in_time(),
            ),
        ])
    }
}

impl Drop for UgiEngine {
    fn drop(&mut self) {
        self.program.send("quit");
    }
}

/// The NAME of `option name NAME type ...`.
fn option_name(line: &str) -> Option<String> {
    let line = single_spaced(line);
    let rest = line.strip_prefix("option name ")?;
    Some(rest.split(" type ").next()?.to_owned())
}

/// An engine would ignore a misspelt option. One that declares none is sent any.
fn declared_spelling<'a>(name: &'a str, declared: &'a [String]) -> Result<&'a str, Failure> {
    match declared
        .iter()
        .find(|known| known.eq_ignore_ascii_case(name))
    {
        Some(known) => Ok(known),
        None if declared.is_empty() => Ok(name),
        None => {
            let [name, all] = [name, &declared.join(", ")].map(excerpt);
            Err(Failure::forfeit(format!(
                "has no option `{name}`: its options are {all}"
            )))
        }
    }
}

/// What follows `bestmove`.
fn best_move(line: &str) -> Option<String> {
    let (first, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    first
        .eq_ignore_ascii_case("bestmove")
        .then(|| rest.to_owned())
}

/// Reads the move that begins `text`. More may follow it, such as `ponder` and another move.
fn read_best_move(game: &Game, text: &str) -> Reply {
    /// As in `e2 / ne +`.
    const MOST_WORDS: usize = 4;
    let turns = game.variant().mechanic() == Mechanic::PlaceAndTurn;
    let words = text.split_whitespace().take_while(|word| *word != "ponder");
    let words: Vec<&str> = words.take(if turns { MOST_WORDS } else { 1 }).collect();
    let action =
        (1..words.len()).find_map(|count| game.parse_action(&words[..count].join(" ")).ok());
    action.map_or_else(|| read_action(game, &words.join(" ")), Ok)
}

/// The UGI command that sets up `game`.
pub fn position_command(game: &Game) -> String {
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
    let untimed = game.time_control().is_none().then_some(UNTIMED_MOVE_TIME);
    if let Some(time) = move_time.or(untimed) {
        command += &format!(" movetime {}", time.as_millis());
    }
    command
}
