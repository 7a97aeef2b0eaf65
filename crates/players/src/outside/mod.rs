//! Outside programs as players.

mod board;
mod children;
mod interrupt;
mod log;
mod orphans;
mod program;
mod ugi;

use std::time::Duration;

use inarow_engine::{Action, Game};
use inarow_support::excerpt;

use crate::{Failure, Reply};
use program::Wait;

pub(crate) use board::BoardProgram;
pub(crate) use interrupt::is_interrupted;
pub use interrupt::{INTERRUPTED_CODE, catch_interrupt};
pub use log::Log;
pub use orphans::adopt_orphans;
pub(crate) use ugi::UgiProgram;

/// How far a program may overrun the time for a move.
const GRACE: Duration = Duration::from_secs(1);

/// How long a program is waited for in a game with no clock and no time for a move.
const CASUAL_PATIENCE: Duration = Duration::from_secs(10);

fn wait_for_move(game: &Game, move_time: Option<Duration>) -> Wait {
    let left = game.remaining(game.seat_to_move());
    let most = move_time.map(|time| time.saturating_add(GRACE));
    match left.filter(|&left| most.is_none_or(|most| left < most)) {
        Some(left) => Wait::new(left, Failure::flag_fell()),
        None => {
            let most = most.unwrap_or(CASUAL_PATIENCE);
            let message = format!("gave no move within {} ms", most.as_millis());
            Wait::new(most, Failure::time(message))
        }
    }
}

fn read_move(game: &Game, text: &str) -> Reply {
    let mv = game.position().parse_move(text);
    mv.map(Action::Move).map_err(|cause| illegal(text, cause))
}

fn illegal(text: &str, cause: inarow_engine::MoveError) -> Failure {
    let text = excerpt(text);
    Failure::forfeit(format!("played the illegal move `{text}`: {cause}"))
}
