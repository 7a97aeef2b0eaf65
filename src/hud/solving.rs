//! The words round a puzzle or a lesson that is being solved.

use bevy::prelude::*;

use super::Hud;
use crate::aids::AskForHint;
use crate::core::{Phrase, phrase};
use crate::game::{ActiveGame, Solving, TryAgain};
use crate::settings::Action;
use crate::ui::Prompt;

impl Hud<'_, '_> {
    /// The title over the board, while it is unsolved.
    pub fn solving_heading(&self, solving: &Solving, game: &ActiveGame) -> (Phrase, Phrase) {
        if solving.objection().is_some() {
            (phrase!("wrong-move"), self.remark().unwrap_or_default())
        } else if self.takes_moves() {
            self.aside(game)
                .unwrap_or((self.instruction(game), self.remark().unwrap_or_default()))
        } else {
            default()
        }
    }

    /// Help, or another try.
    pub fn solving_prompt(&self, solving: &Solving, game: &ActiveGame) -> Prompt {
        if solving.objection().is_some() {
            Prompt::new(Action::Choose, phrase!("try-again"), TryAgain)
                .primary()
                .ignoring_double_press()
        } else {
            self.hint_prompt(AskForHint)
                .shown_if(game.pending.is_none())
                .enabled_if(self.takes_moves())
        }
    }
}
