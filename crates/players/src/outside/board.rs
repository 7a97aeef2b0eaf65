//! The host's side of the `connect4` protocol.

use inarow_coach::Stop;
use inarow_engine::Game;

use super::program::Program;
use super::{move_deadline, read_action};
use crate::player::Backend;
use crate::{CommandLine, Failure, Reply, Settings, grid};

pub(crate) struct BoardProgram {
    command: CommandLine,
    settings: Settings,
    has_been_asked: bool,
}

impl BoardProgram {
    pub(crate) fn new(command: CommandLine, settings: Settings) -> Self {
        Self {
            command,
            settings,
            has_been_asked: false,
        }
    }
}

impl Backend for BoardProgram {
    fn new_game(&mut self, _: u64, _: &Stop) -> Result<(), Failure> {
        Ok(())
    }

    fn think(&mut self, game: &Game, stop: &Stop) -> Reply {
        let position = game.position();
        let stone = grid::letter(Some(position.to_move()));
        let deadline =
            move_deadline(game, self.settings.move_time).expecting("a column from 1 to 7");
        let mut program = Program::start(&self.command, Some(stone), self.settings.log.clone())?;
        program.send(&grid::write(&position));
        program.close_input();
        let first_words = |line: &str| (!line.is_empty()).then(|| line.to_owned());
        let is_first_run = !std::mem::replace(&mut self.has_been_asked, true);
        let answer = program
            .read_until(&deadline, stop, first_words)
            .map_err(|failure| {
                // As when an interpreter does not find its script.
                match is_first_run && program.has_crashed() {
                    true => failure.at_startup(),
                    false => failure,
                }
            })?;
        // It is never told of the swap rule.
        read_action(&game.clone().with_swap_rule(false), &answer)
    }
}
