//! The built-in levels as a player.

use std::time::Duration;

use inarow_ai::{Computer, Level, Limits, Stop};
use inarow_engine::{Game, Variant};

use crate::player::Backend;
use crate::{Failure, Reply, Settings};

pub(crate) struct BuiltinLevel {
    variant: Variant,
    level: Level,
    move_time: Option<Duration>,
    use_whole_clock: bool,
    computer: Computer,
}

impl BuiltinLevel {
    pub(crate) fn new(variant: Variant, level: Level, settings: &Settings) -> Self {
        Self {
            variant,
            level,
            move_time: settings.move_time,
            use_whole_clock: settings.use_whole_clock,
            computer: Computer::new(variant, level, settings.seed),
        }
    }

    /// The limits of one move. `Computer` shortens them to fit the game's clock.
    fn limits(&self, game: &Game) -> Limits {
        let unlimited = Limits::time(Duration::MAX);
        match self.move_time {
            // Levels 1 to 7 count nodes. A time limit would make their games depend on the machine.
            _ if self.level < Level::MAX => unlimited,
            Some(time) => Limits::time(time),
            None if self.use_whole_clock && game.time_control().is_some() => unlimited,
            None => Limits::NONE,
        }
    }
}

impl Backend for BuiltinLevel {
    fn new_game(&mut self, seed: u64, _: &Stop) -> Result<(), Failure> {
        self.computer = Computer::new(self.variant, self.level, seed);
        Ok(())
    }

    fn think(&mut self, game: &Game, stop: &Stop) -> Reply {
        let action = self.computer.act(game, self.limits(game), stop);
        action.ok_or_else(|| Failure::forfeit("was asked to move in a finished game"))
    }
}
