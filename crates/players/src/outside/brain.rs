//! The manager's side of the Gomocup protocol.

use std::time::Duration;

use inarow_coach::Stop;
use inarow_engine::{Action, Cell, Game, Move, Side, Variant};
use inarow_support::excerpt;

use super::program::{Deadline, Program};
use super::resident::{Extras, Launch, Session};
use super::{STARTUP_TIMEOUT, UNTIMED_MOVE_TIME, greeting_deadline, illegal_move, move_deadline};
use crate::gomocup::{
    Stones, UNLIMITED_TIME, cell_at, read_numbers, rule_of, split_command, write_point,
};
use crate::{Failure, Reply};

pub(crate) struct Brain {
    program: Program,
    startup: Duration,
    /// Its answer to `ABOUT`, if that has the protocol's form.
    about: Option<String>,
    /// The `INFO` lines of the rule and of the WHO's options.
    rule_and_options: [String; 2],
    /// The `INFO` lines that it has had, but for `time_left`.
    told: String,
    /// What it has on its board. `None` after an illegal move.
    stones: Option<Stones>,
}

impl Brain {
    fn send(&self, text: &str) {
        self.program.send_with_ends(text, "\r\n");
    }

    /// Reads until `pick` takes a line, or the brain gives up.
    fn read_answer<T>(
        &mut self,
        deadline: &Deadline,
        stop: &Stop,
        mut pick: impl FnMut(&str) -> Option<T>,
    ) -> Result<T, Failure> {
        self.program.read_until(deadline, stop, |line| {
            pick(line).map(Ok).or_else(|| {
                let is_refusal = matches!(&*split_command(line).0, "ERROR" | "UNKNOWN");
                is_refusal.then(|| Err(refusal(line)))
            })
        })?
    }

    /// Sends `ABOUT` together with `start`, so that a brain that ignores it is not waited for.
    fn greet(&mut self, start: &str, stop: &Stop) -> Result<(), Failure> {
        self.send(&format!("ABOUT\n{start}"));
        let deadline = greeting_deadline([start, "OK"], self.startup);
        let mut about = None;
        self.program.read_until(&deadline, stop, |line| {
            match &*split_command(line).0 {
                "OK" => return Some(Ok(())),
                "ERROR" => return Some(Err(refusal(line))),
                "MESSAGE" | "DEBUG" => {}
                _ if line.contains("name=\"") => about = Some(line.to_owned()),
                // An `UNKNOWN` may be the answer to `ABOUT`.
                _ => {}
            }
            None
        })??;
        self.about = about;
        Ok(())
    }

    /// Waits until the brain reads commands again, and skips what it has left over.
    ///
    /// A brain that thinks on a second thread may drop whatever comes just after its move.
    /// `ABOUT` has an answer and changes nothing, so it can be sent until it gets through.
    fn synchronise(&mut self, deadline: &Deadline, stop: &Stop) -> Result<(), Failure> {
        self.program.begin_request();
        let Some(about) = self.about.as_ref() else {
            return Ok(());
        };
        self.send("ABOUT");
        let deadline = deadline.expecting("an answer to `ABOUT`");
        let is_about = |line: &str| (line == about).then_some(());
        (self.program).read_until(&deadline.repeating("ABOUT\r\n"), stop, is_about)
    }

    fn send_info(&mut self, game: &Game, move_time: Option<Duration>) {
        let milliseconds = |time: Duration| time.as_millis().min(UNLIMITED_TIME.into());
        let clock = game.time_control().map(|control| control.base());
        let turn = milliseconds(move_time.or(clock).unwrap_or(UNTIMED_MOVE_TIME));
        let whole = clock.map_or(0, milliseconds);
        // The options come last, so that they overrule.
        let [rule, options] = &self.rule_and_options;
        let info = format!("{rule}INFO timeout_turn {turn}\nINFO timeout_match {whole}\n{options}");
        if self.told != info {
            self.send(&info);
            self.told = info;
        }
        let left = game.remaining(game.seat_to_move());
        let left = milliseconds(left.unwrap_or(Duration::MAX));
        self.send(&format!("INFO time_left {left}"));
    }

    /// The opponent's stone that is all that the brain's board lacks, if one is.
    fn new_stone(&self, game: &Game) -> Option<Cell> {
        new_stone(self.stones?, game)
    }
}

impl Session for Brain {
    fn start(launch: &Launch, stop: &Stop) -> Result<Brain, Failure> {
        let rule = rule_of(launch.variant).map_err(Failure::cannot_run)?;
        let options = launch.command.options.iter();
        let options = options.map(|(key, value)| format!("INFO {key} {value}\n"));
        let mut brain = Brain {
            program: Program::start(&launch.command, None, launch.settings.log.clone())?,
            startup: launch.command.startup.unwrap_or(STARTUP_TIMEOUT),
            about: None,
            rule_and_options: [format!("INFO rule {rule}\n"), options.collect()],
            told: String::new(),
            stones: Some(Stones::NONE),
        };
        brain.greet(&start_command(launch.variant), stop)?;
        Ok(brain)
    }

    /// A brain that does not know `RESTART` fails here, and so is started again.
    fn new_game(&mut self, stop: &Stop) -> Result<(), Failure> {
        if self.stones == Some(Stones::NONE) {
            return Ok(());
        }
        let deadline = greeting_deadline(["RESTART", "OK"], self.startup);
        self.synchronise(&deadline, stop)?;
        self.send("RESTART");
        let is_ok = |line: &str| (split_command(line).0 == "OK").then_some(());
        self.read_answer(&deadline, stop, is_ok)?;
        self.stones = Some(Stones::NONE);
        Ok(())
    }

    /// `BOARD` may be sent only to an empty board.
    fn can_follow(&self, game: &Game) -> bool {
        self.stones == Some(Stones::NONE) || self.new_stone(game).is_some()
    }

    fn search(
        &mut self,
        game: &Game,
        move_time: Option<Duration>,
        stop: &Stop,
    ) -> Result<String, Failure> {
        let deadline = move_deadline(game, move_time);
        self.synchronise(&deadline, stop)?;
        self.send_info(game, move_time);
        self.send(&match self.new_stone(game) {
            Some(cell) => turn_command(game.variant(), cell),
            None => first_request(game),
        });
        self.stones = None;
        let deadline = deadline.expecting("`X,Y`");
        let answer = loop {
            let (is_suggestion, point) = self.read_answer(&deadline, stop, |line| {
                let (word, rest) = split_command(line);
                let point = if word == "SUGGEST" { rest } else { line };
                read_numbers::<2>(point).map(|_| (word == "SUGGEST", point.to_owned()))
            })?;
            match is_suggestion {
                true => self.send(&format!("PLAY {point}")),
                false => break point,
            }
        };
        if let Ok(Action::Move(mv)) = Self::read_move(game, &answer) {
            let mut stones = Stones::of(&game.position());
            stones.own = stones.own.with(mv.cell());
            self.stones = Some(stones);
        }
        Ok(answer)
    }

    fn read_move(game: &Game, text: &str) -> Reply {
        let point = read_numbers(text).ok_or_else(|| illegal_move(text, "write X,Y"))?;
        let cell = cell_at(game.variant(), point).map_err(|cause| illegal_move(text, cause))?;
        let mv = game.position().check(Move::new(cell, None));
        mv.map(Action::Move)
            .map_err(|cause| illegal_move(text, cause))
    }

    /// The protocol cannot stop a search.
    fn abandon_search(&mut self) -> bool {
        false
    }

    fn try_extras(launch: &Launch) -> Result<Extras, Failure> {
        let stop = Stop::new();
        let start = || Brain::start(launch, &stop);
        let mut brain = start()?;
        let has_about = brain.about.is_some();
        brain.send("NONSENSE");
        let deadline = Deadline::new(brain.startup, Failure::out_of_time());
        let is_unknown = |line: &str| (split_command(line).0 == "UNKNOWN").then_some(());
        let says_unknown = brain.read_answer(&deadline, &stop, is_unknown).is_ok();
        let mut brain = start()?;
        brain.stones = None;
        let restarts = brain.new_game(&stop).is_ok();
        let mut brain = start()?;
        brain.send("END");
        Ok(vec![
            ("answers `ABOUT` with its name", has_about),
            (
                "answers `UNKNOWN` to a command that it does not know",
                says_unknown,
            ),
            ("answers `RESTART` with `OK`", restarts),
            (
                "exits within half a second of `END`",
                brain.program.exits_in_time(),
            ),
        ])
    }
}

impl Drop for Brain {
    fn drop(&mut self) {
        self.send("END");
    }
}

fn refusal(line: &str) -> Failure {
    Failure::forfeit(format!("answered `{}`", excerpt(line)))
}

fn new_stone(known: Stones, game: &Game) -> Option<Cell> {
    let now = Stones::of(&game.position());
    let cell = (now.opponents - known.opponents).iter().next()?;
    (now.own == known.own && now.opponents == known.opponents.with(cell)).then_some(cell)
}

fn start_command(variant: Variant) -> String {
    match (variant.columns(), variant.rows()) {
        (width, height) if width == height => format!("START {width}"),
        (width, height) => format!("RECTSTART {width},{height}"),
    }
}

fn turn_command(variant: Variant, cell: Cell) -> String {
    format!("TURN {}", write_point(variant, cell))
}

/// The lines that ask a brain whose board is empty to move in `game`.
pub fn first_request(game: &Game) -> String {
    let (variant, stones) = (game.variant(), Stones::of(&game.position()));
    if stones == Stones::NONE {
        return "BEGIN".to_owned();
    } else if let Some(cell) = new_stone(Stones::NONE, game) {
        return turn_command(variant, cell);
    }
    // Some brains replay the lines as moves, so the stones of a set-up alternate too.
    let [mut x, mut o] = Side::BOTH.map(|side| game.initial().stones(side).iter());
    let pairs = std::iter::repeat_with(|| [x.next(), o.next()]);
    let set_up = pairs.take_while(|pair| *pair != [None; 2]).flatten();
    let played = game.steps().iter().map(|step| step.mv.cell());
    let mut request = "BOARD\n".to_owned();
    for cell in set_up.flatten().chain(played) {
        let owner = if stones.own.contains(cell) { 1 } else { 2 };
        request += &format!("{},{owner}\n", write_point(variant, cell));
    }
    request + "DONE"
}
