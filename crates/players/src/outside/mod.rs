//! Outside programs as players.

mod board;
mod brain;
mod children;
mod interrupt;
mod log;
mod orphans;
mod program;
mod resident;
mod ugi;

use std::fmt::Display;
use std::time::Duration;

use inarow_engine::{Game, Mechanic, Variant};
use inarow_support::excerpt;

use crate::{CommandLine, Failure, Reply, Settings, Who};
use program::Deadline;
use resident::{Extras, Session};

pub(crate) use board::BoardProgram;
pub(crate) use brain::Brain;
pub use brain::first_request;
pub(crate) use interrupt::is_interrupted;
pub use interrupt::{INTERRUPTED_CODE, catch_interrupt};
pub use log::Log;
pub use orphans::adopt_orphans;
pub(crate) use resident::{Launch, Resident};
pub(crate) use ugi::UgiEngine;
pub use ugi::position_command;

/// How long a program may take to give its first answer, unless its WHO says otherwise.
const STARTUP_TIMEOUT: Duration = Duration::from_secs(5);

/// The time that a program is given for a move when nothing else sets it.
const UNTIMED_MOVE_TIME: Duration = Duration::from_secs(1);

/// How far a program may overrun the time for a move.
const MOVE_TIME_GRACE: Duration = Duration::from_secs(1);

/// How long a program is waited for in a game with no clock and no time for a move.
const UNTIMED_MOVE_TIMEOUT: Duration = Duration::from_secs(10);

/// Tries the parts of its protocol that a program can play without, and says of each whether it works.
pub fn try_extras(who: &Who, variant: Variant, settings: &Settings) -> Result<Extras, Failure> {
    let launch = |command: &CommandLine| Launch {
        command: command.clone(),
        variant,
        settings: settings.clone(),
    };
    match who {
        Who::Ugi(command) => UgiEngine::try_extras(&launch(command)),
        Who::Gomocup(command) => Brain::try_extras(&launch(command)),
        _ => Ok(Vec::new()),
    }
}

/// For a command that comes before a game.
fn greeting_deadline([request, answer]: [&str; 2], timeout: Duration) -> Deadline {
    let seconds = timeout.as_secs_f64();
    let message = format!(
        "did not answer `{request}` with `{answer}` within {seconds} s \
         (does it flush its output? --startup allows more time)"
    );
    Deadline::new(timeout, Failure::forfeit(message)).expecting(format!("`{answer}`"))
}

fn move_deadline(game: &Game, move_time: Option<Duration>) -> Deadline {
    let left = game.remaining(game.seat_to_move());
    let most = move_time.map(|time| time.saturating_add(MOVE_TIME_GRACE));
    match left.filter(|&left| most.is_none_or(|most| left < most)) {
        Some(left) => Deadline::new(left, Failure::out_of_time()),
        None => {
            let most = most.unwrap_or(UNTIMED_MOVE_TIMEOUT);
            let message = format!("gave no move within {} ms", most.as_millis());
            Deadline::new(most, Failure::time(message))
        }
    }
}

fn illegal_move(text: &str, cause: impl Display) -> Failure {
    let text = excerpt(text);
    Failure::forfeit(format!("played the illegal move `{text}`: {cause}"))
}

/// Reads a program's answer, and explains a bad one.
fn read_action(game: &Game, text: &str) -> Reply {
    game.parse_action(text).map_err(|cause| {
        let failure = illegal_move(text, cause);
        match counting_advice(game, text) {
            Some(advice) => failure.with_detail(&advice),
            None => failure,
        }
    })
}

/// For an illegal number that is 0, or that would be legal if it counted from 0.
fn counting_advice(game: &Game, text: &str) -> Option<String> {
    let things = numbered_things(game.variant())?;
    let number: u8 = text.trim().parse().ok()?;
    let next = (u16::from(number) + 1).to_string();
    if number == 0 {
        Some(format!(
            "its {things} seem to count from 0, and must count from 1"
        ))
    } else if game.parse_action(&next).is_ok() {
        Some(format!(
            "{next} is free, so its {things} may count from 0, and must count from 1"
        ))
    } else {
        None
    }
}

/// What a move's number names, in a game whose moves are numbers.
fn numbered_things(variant: Variant) -> Option<&'static str> {
    match variant.mechanic() {
        Mechanic::Drop => Some("columns"),
        Mechanic::Place if variant.numbers_cells() => Some("cells"),
        _ => None,
    }
}
