//! The built-in levels and rivals as players.

use std::time::Duration;

use inarow_coach::{Computer, Limits, Personality, Stop};
use inarow_engine::{Game, Variant};

use crate::player::Backend;
use crate::{Failure, Reply, Settings};

pub(crate) struct Builtin {
    variant: Variant,
    personality: Personality,
    move_time: Option<Duration>,
    use_whole_clock: bool,
    computer: Computer,
}

impl Builtin {
    pub(crate) fn new(variant: Variant, personality: Personality, settings: &Settings) -> Self {
        Self {
            variant,
            personality,
            move_time: settings.move_time,
            use_whole_clock: settings.use_whole_clock,
            computer: Computer::with_personality(variant, personality, settings.seed),
        }
    }

    /// The limits of one move. `Computer` shortens them to fit the game's clock.
    fn limits(&self, game: &Game) -> Limits {
        let unlimited = Limits::time(Duration::MAX);
        match self.move_time {
            // Levels 1 to 7 count nodes. A time limit would make their games depend on the machine.
            _ if !self.personality.uses_solver() => unlimited,
            Some(time) => Limits::time(time),
            None if self.use_whole_clock && game.time_control().is_some() => unlimited,
            None => Limits::NONE,
        }
    }
}

impl Backend for Builtin {
    fn new_game(&mut self, seed: u64, _: &Stop) -> Result<(), Failure> {
        self.computer = Computer::with_personality(self.variant, self.personality, seed);
        Ok(())
    }

    fn think(&mut self, game: &Game, stop: &Stop) -> Reply {
        let action = self.computer.act(game, self.limits(game), stop);
        action.ok_or_else(|| Failure::forfeit("was asked to move in a finished game"))
    }
}
