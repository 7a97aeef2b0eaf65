//! `learn`: teaches the computer a design, by self-play.

use std::io::{self, Write};
use std::sync::Mutex;
use std::time::Duration;

use clap::Args;
use inarow_coach::{Learnt, LearntFolder, Stop, is_learnable};
use inarow_support::{lock, printable, usual_folders};
use indicatif::{FormattedDuration, HumanCount};

use crate::error::{Error, Result};
use crate::options::{GameArg, game_name, seconds};
use crate::progress::with_progress;

/// Teach the computer a game, by letting it play itself
///
/// Level 8, hints, reviews, openings and assess then use what it has learnt. It goes on from where
/// it last ended, and saves every 5 seconds, so it may be stopped.
#[derive(Args)]
#[command(after_help = "Example:\n  inarow learn mine.toml --seconds 300")]
pub(crate) struct Learn {
    #[command(flatten)]
    game: GameArg,
    /// How long to learn, on one thread
    #[arg(long, value_name = "N", value_parser = seconds, default_value = "60")]
    seconds: Duration,
}

pub(crate) fn usual_folder() -> LearntFolder {
    LearntFolder::under(&usual_folders().1)
}

impl Learn {
    pub(crate) fn run(self) -> Result {
        let (variant, folder) = (self.game.variant, usual_folder());
        let name = printable(&game_name(variant));
        if !is_learnable(variant) {
            return Err(Error::Data(format!(
                "{name} has an engine of its own, which learning would not improve"
            )));
        }
        let so_far = Mutex::new(Learnt::default());
        let status = || {
            let positions = HumanCount(lock(&so_far).positions);
            format!(
                "of {}  {positions} positions",
                FormattedDuration(self.seconds)
            )
        };
        let keep = &mut |learnt| {
            *lock(&so_far) = learnt;
            true
        };
        let learn = || folder.learn(variant, self.seconds, &Stop::new(), keep);
        let learnt = with_progress(status, learn).map_err(Error::data)?;
        let mut output = io::stdout().lock();
        writeln!(
            output,
            "{name}: learnt from {} positions in all",
            HumanCount(learnt.positions)
        )?;
        writeln!(
            output,
            "kept in {}",
            printable(&folder.path_of(variant).to_string_lossy())
        )?;
        if !learnt.is_ready {
            writeln!(
                output,
                "That is too little to be used yet. Run it again to go on."
            )?;
        }
        Ok(())
    }
}
