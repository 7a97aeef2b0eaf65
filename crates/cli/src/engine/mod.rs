//! `engine`: the engine's side of UGI.

mod parse;
mod searcher;

use std::fmt::Display;
use std::io::{self, Write};
use std::num::NonZero;
use std::time::Duration;

use clap::Args;
use inarow_coach::{Level, Limits};
use inarow_engine::{Game, Side, Status, Variant};
use inarow_support::{LineError, Lines, excerpt};

use crate::error::Result;
use crate::options::{GameArg, cores};
use searcher::{Search, Searcher};

/// How long searches may go on after stdin has ended.
const TIME_AFTER_INPUT: Duration = Duration::from_secs(5);

/// Be a UGI engine on stdin and stdout
#[derive(Args)]
#[command(
    after_help = "Example:\n  printf 'ugi\\nposition startpos moves 4\\ngo movetime 100\\n' | inarow engine connect-four"
)]
pub(crate) struct Engine {
    #[command(flatten)]
    game: GameArg,
    /// How well it plays, from 1 to 8
    #[arg(long, value_name = "N", default_value_t = Level::MAX, value_parser = parse::level)]
    level: Level,
    /// Make the same random choices on every run
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

impl Engine {
    pub(crate) fn run(self) -> Result {
        let variant = self.game.variant;
        let mut state = State {
            variant,
            game: Game::new(variant),
            level: self.level,
            swap: false,
            threads: 1,
            seed: self.seed.unwrap_or_else(|| fastrand::u64(..)),
            searcher: Searcher::start(),
        };
        for line in Lines::new(io::stdin().lock()) {
            match line {
                Ok(line) => match line.split_whitespace().collect::<Vec<_>>()[..] {
                    ["quit", ..] => {
                        state.searcher.stop();
                        return Ok(());
                    }
                    [command, ref words @ ..] => state.handle_command(command, words)?,
                    [] => {}
                },
                Err(LineError::Io(error)) => return Err(error.into()),
                Err(error) => send_info(error)?,
            }
        }
        state.searcher.finish_within(TIME_AFTER_INPUT);
        Ok(())
    }
}

struct State {
    variant: Variant,
    game: Game,
    level: Level,
    swap: bool,
    threads: usize,
    /// The seed of the current game.
    seed: u64,
    searcher: Searcher,
}

impl State {
    fn handle_command(&mut self, command: &str, words: &[&str]) -> io::Result<()> {
        match command {
            "ugi" => self.send_id_and_options()?,
            "isready" => say("readyok")?,
            "setoption" => self.set_option(words).or_else(send_info)?,
            "uginewgame" => {
                self.game = Game::new(self.variant);
                self.seed = fastrand::Rng::with_seed(self.seed).u64(..);
            }
            "position" => match parse::position(self.variant, words) {
                Ok(game) => self.game = game,
                Err(message) => send_info(format_args!("{message}; the position is unchanged"))?,
            },
            "go" => self.go(words)?,
            "stop" => self.searcher.stop(),
            "query" => self.query(words)?,
            _ => {}
        }
        Ok(())
    }

    fn send_id_and_options(&self) -> io::Result<()> {
        say(format_args!(
            "id name inarow {} {}\n\
             id author the inarow developers\n\
             option name Level type spin default {} min {} max {}\n\
             option name Swap type check default false\n\
             option name Threads type spin default 1 min 1 max {}\n\
             ugiok",
            env!("CARGO_PKG_VERSION"),
            self.variant,
            self.level,
            Level::MIN,
            Level::MAX,
            cores(),
        ))
    }

    fn set_option(&mut self, words: &[&str]) -> std::result::Result<(), String> {
        let (name, value) = parse::option(words)?;
        let bad = |advice: &str| format!("`{}` is no value for {name}: {advice}", excerpt(&value));
        match name.to_lowercase().as_str() {
            "level" => self.level = parse::level(&value).map_err(bad)?,
            "swap" => self.swap = parse::boolean(&value).map_err(bad)?,
            "threads" => {
                let threads = value.parse::<NonZero<usize>>();
                self.threads = threads
                    .map_err(|_| bad("write 1 or more"))?
                    .get()
                    .min(cores());
            }
            _ => return Err(format!("there is no option `{}`", excerpt(&name))),
        }
        Ok(())
    }

    fn go(&mut self, words: &[&str]) -> io::Result<()> {
        let go = parse::go(&self.game.position(), words);
        go.errors.iter().try_for_each(send_info)?;
        self.searcher.add(Search {
            game: self.game.clone().with_swap_rule(self.swap),
            level: self.level,
            seed: self.seed,
            limits: Limits {
                threads: self.threads,
                ..go.limits
            },
            infinite: go.infinite,
        });
        Ok(())
    }

    fn query(&self, words: &[&str]) -> io::Result<()> {
        let position = self.game.position();
        let answer = match words {
            ["p1turn", ..] => (position.to_move() == Side::X).to_string(),
            ["gameover", ..] => position.status().is_over().to_string(),
            ["result", ..] => String::from(match position.status() {
                Status::Ongoing => "none",
                Status::Won(Side::X) => "p1win",
                Status::Won(Side::O) => "p2win",
                Status::Drawn => "draw",
            }),
            _ => return send_info("the queries are p1turn, gameover and result"),
        };
        say(format_args!("response {answer}"))
    }
}

/// In one write, so that the lines of two threads never mix.
fn say(text: impl Display) -> io::Result<()> {
    io::stdout().write_all(format!("{text}\n").as_bytes())
}

fn send_info(text: impl Display) -> io::Result<()> {
    say(format_args!("info string {text}"))
}
