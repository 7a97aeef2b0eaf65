//! `inarow join`.

mod move_maker;
mod program;

use clap::Args;
use inarow_engine::Variant;
use inarow_online::{Link, Name};
use inarow_players::Who;

use crate::error::{Error, Result};
use crate::options::StartupArg;

/// Play at a server, in the window or as a program
#[derive(Args)]
#[command(after_help = "Examples:\n  \
    inarow join http://192.168.1.20:7878 --name Ada\n  \
    inarow join https://games.example.org --name Robbie --code K7QMXP --as level:5")]
pub(crate) struct Join {
    /// The server's address, or a personal link
    #[arg(value_name = "URL")]
    link: Link,
    /// Who to play as. A name belongs to whoever first took it; a personal link brings its own
    #[arg(long)]
    name: Option<Name>,
    /// Enter this game or competition
    #[arg(long)]
    code: Option<String>,
    /// With no code, open a game of GAME and show its code. A program accepts only this game
    #[arg(long, value_name = "GAME", value_parser = crate::options::game)]
    game: Option<Variant>,
    /// Who plays: human, or with no window level:1 to level:8, rival:NAME, rated:RATING, ugi:COMMAND, gomocup:COMMAND or board:COMMAND
    #[arg(long = "as", value_name = "WHO", default_value = "human")]
    who: Who,
    #[command(flatten)]
    startup: StartupArg,
}

/// The checked options of `join`.
#[derive(Clone, Debug)]
pub struct JoinOptions {
    /// The client enters a code in the link by itself.
    pub link: Link,
    /// Ask for one if this is `None` and the link is not personal.
    pub name: Option<String>,
    pub code: Option<String>,
    pub game: Option<Variant>,
}

impl JoinOptions {
    /// The game to ask a code for, once online.
    pub fn game_to_open(&self) -> Option<Variant> {
        self.game
            .filter(|_| !self.has_code() && !self.link.is_personal())
    }

    fn has_code(&self) -> bool {
        self.code.is_some() || self.link.code().is_some()
    }
}

impl Join {
    /// Plays as a program, or returns the options for a person's window.
    pub(crate) fn run(self) -> Result<Option<JoinOptions>> {
        if let Some(game) = self.game {
            self.who.check_plays(game).map_err(Error::Usage)?;
        }
        let options = JoinOptions {
            link: self.link,
            name: self.name.map(|name| name.to_string()),
            code: self.code,
            game: self.game,
        };
        match self.startup.apply_to(&self.who) {
            Who::Human => Ok(Some(options)),
            who => program::run(&who, &options).map(|()| None),
        }
    }
}
