//! `rules`: a game as a rules file, or as a code.

use std::io::{self, Write};

use clap::Args;

use crate::error::{Error, Result};
use crate::options::GameArg;

/// Print a game's rules file, to edit or to share
#[derive(Args)]
#[command(
    after_help = "Examples:\n  inarow rules pentagole > mine.toml\n  inarow rules mine.toml --code"
)]
pub(crate) struct Rules {
    #[command(flatten)]
    game: GameArg,
    /// Print the code, which any command takes as GAME
    #[arg(long)]
    code: bool,
}

impl Rules {
    pub(crate) fn run(self) -> Result {
        let design = self.game.variant.design();
        let text = match self.code {
            true => design.code().map_err(Error::data)? + "\n",
            false => design.to_toml(),
        };
        Ok(io::stdout().write_all(text.as_bytes())?)
    }
}
