//! The host's side of the `connect4` protocol.

use inarow_ai::Stop;
use inarow_engine::Game;

use super::program::Program;
use super::{read_move, wait_for_move};
use crate::player::Thinker;
use crate::{CommandLine, Failure, Reply, Settings, grid};

pub(crate) struct BoardProgram {
    command: CommandLine,
    settings: Settings,
}

impl BoardProgram {
    pub(crate) fn new(command: CommandLine, settings: Settings) -> Self {
        Self { command, settings }
    }
}

impl Thinker for BoardProgram {
    fn new_game(&mut self, _: u64, _: &Stop) -> Result<(), Failure> {
        Ok(())
    }

    fn think(&mut self, game: &Game, stop: &Stop) -> Reply {
        let position = game.position();
        let stone = grid::letter(Some(position.to_move()));
        let wait = wait_for_move(game, self.settings.move_time);
        let mut program = Program::start(&self.command, Some(stone), self.settings.log.clone())?;
        program.send(&grid::write(&position));
        program.close_input();
        let first_words = |line: &str| (!line.is_empty()).then(|| line.to_owned());
        read_move(game, &program.read_until(&wait, stop, first_words)?)
    }
}
