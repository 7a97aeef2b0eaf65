//! The built-in levels as a player.

use std::time::Duration;

use inarow_ai::{Computer, Level, Limits, Stop};
use inarow_engine::{Game, Variant};

use crate::player::Thinker;
use crate::{Failure, Reply, Settings};

pub(crate) struct Builtin {
    variant: Variant,
    level: Level,
    limits: Limits,
    computer: Computer,
}

impl Builtin {
    pub(crate) fn new(variant: Variant, level: Level, settings: &Settings) -> Self {
        // The lower levels count nodes. A time limit would make their games depend on the machine.
        let limits = match settings.move_time {
            Some(time) if level == Level::MAX => Limits::time(time),
            None if level == Level::MAX && !settings.use_whole_clock => Limits::NONE,
            _ => Limits::time(Duration::MAX),
        };
        Self {
            variant,
            level,
            limits,
            computer: Computer::new(variant, level, settings.seed),
        }
    }
}

impl Thinker for Builtin {
    fn new_game(&mut self, seed: u64, _: &Stop) -> Result<(), Failure> {
        self.computer = Computer::new(self.variant, self.level, seed);
        Ok(())
    }

    fn think(&mut self, game: &Game, stop: &Stop) -> Reply {
        let action = self.computer.act(game, self.limits, stop);
        action.ok_or_else(|| Failure::forfeit("was asked to move in a finished game"))
    }
}
