//! `check-bot`: tries a program on the protocol and on tricky positions.

mod cases;
mod misreading;

use std::io::{self, Write};
use std::time::Duration;

use clap::{Args, value_parser};
use inarow_engine::{Action, Game};
use inarow_players::{
    BlockingPlayer, Failure, Settings, Who, first_request, gomocup, grid, position_command,
    try_extras,
};
use inarow_support::printable;

use crate::error::{Error, Result};
use crate::options::{GameArg, StartupArg, check_players, check_started};
use cases::Case;
use misreading::Miss;

/// Try a bot on the protocol and on tricky positions, and say what to mend
///
/// Each line begins with `ok`, with `warn` for what only weakens the bot, or with `FAIL` for what
/// loses a game off the board. The exit code is 1 after a FAIL.
#[derive(Args)]
#[command(after_help = "Example:\n  inarow check-bot pentagole 'ugi:python3 bot.py'")]
pub(crate) struct CheckBot {
    #[command(flatten)]
    game: GameArg,
    /// ugi:COMMAND, ugi[NAME=VALUE,...]:COMMAND, gomocup:COMMAND or board:COMMAND
    #[arg(value_name = "WHO")]
    who: Who,
    /// The time for each move, to which a second's grace is added
    #[arg(long, value_name = "MS", default_value_t = 1000, value_parser = value_parser!(u32).range(1..))]
    movetime: u32,
    #[command(flatten)]
    startup: StartupArg,
}

impl CheckBot {
    pub(crate) fn run(self) -> Result {
        let (variant, who) = (self.game.variant, self.startup.apply_to(&self.who));
        check_players(std::slice::from_ref(&who), variant)?;
        inarow_players::adopt_orphans();
        let settings = Settings {
            move_time: Some(Duration::from_millis(self.movetime.into())),
            ..Settings::default()
        };
        let Some(bot) = BlockingPlayer::start(&who, variant, settings.clone()) else {
            return Err(Error::Usage(
                "check-bot needs a program, such as 'ugi:python3 bot.py'".into(),
            ));
        };
        check_started(&who, bot.wait_until_ready()?.as_ref())?;
        let mut check = Check {
            who: &who,
            bot,
            misses: Vec::new(),
            report: Report::default(),
        };
        let mut cases = cases::cases(variant, &who).into_iter();
        // A bot that cannot make the first move would fail every case in the same way.
        cases.next().map(|case| check.try_case(&case)).transpose()?;
        if check.report.failures > 0 {
            return check.report.finish();
        }
        cases.try_for_each(|case| check.try_case(&case))?;
        let Check {
            mut report, misses, ..
        } = check;
        if let Some(advice) = misreading::explain(&misses) {
            report.add(Verdict::Fail, "writes the move that it means", &[advice])?;
        }
        match try_extras(&who, variant, &settings) {
            Ok(extras) => extras
                .into_iter()
                .try_for_each(|(title, is_done)| match is_done {
                    true => report.add(Verdict::Ok, title, &[]),
                    false => report.add(Verdict::Warn, title, &["it does not"]),
                })?,
            Err(failure) => {
                report.add(Verdict::Fail, "starts again", &[&format!("it {failure}")])?
            }
        }
        report.finish()
    }
}

struct Check<'a> {
    who: &'a Who,
    bot: BlockingPlayer,
    misses: Vec<Miss>,
    report: Report,
}

impl Check<'_> {
    fn try_case(&mut self, case: &Case) -> Result {
        let mut first_miss = None;
        for game in &case.games {
            let position = game.position();
            let mv = match self.ask(game)? {
                Ok(Action::Move(mv)) => mv,
                Ok(_) => continue,
                Err(failure) => {
                    return self.add(Verdict::Fail, case, game, &format!("it {failure}"));
                }
            };
            if let Some(goal) = case.goal.filter(|goal| !goal(&position, mv)) {
                self.misses.push(Miss { position, mv, goal });
                let better = position.legal_moves().find(|&mv| goal(&position, mv));
                let [mv, better] = [mv, better.unwrap_or(mv)].map(|mv| match self.who {
                    Who::Gomocup(_) => gomocup::write_point(game.variant(), mv.cell()),
                    _ => game.variant().write_move(mv),
                });
                first_miss.get_or_insert((game, format!("it played {mv}, and {better} would do")));
            }
        }
        match first_miss {
            Some((game, detail)) => self.add(Verdict::Warn, case, game, &detail),
            None => self.report.add(Verdict::Ok, case.title, &[]),
        }
    }

    fn ask(&mut self, game: &Game) -> Result<std::result::Result<Action, Failure>> {
        let reply = self.bot.take_turn(&mut game.clone())?;
        check_started(self.who, reply.as_ref().err())?;
        self.bot.new_game(0);
        Ok(reply)
    }

    /// With what the bot was sent, so that its author can repeat it.
    fn add(&mut self, verdict: Verdict, case: &Case, game: &Game, detail: &str) -> Result {
        let position = game.position();
        let sent = match self.who {
            Who::Board(_) => {
                let stone = grid::letter(Some(position.to_move()));
                format!("it was given {stone}, and:\n{}", grid::write(&position))
            }
            Who::Gomocup(_) => format!("it was sent: {}", first_request(game).replace('\n', " ")),
            _ if game.steps().is_empty() => format!("it was sent: {}", position_command(game)),
            _ => format!(
                "it was sent: {}\nthe board is {position}",
                position_command(game)
            ),
        };
        let details: Vec<&str> = [detail].into_iter().chain(sent.lines()).collect();
        self.report.add(verdict, case.title, &details)
    }
}

enum Verdict {
    Ok,
    Warn,
    Fail,
}

/// Prints each verdict as it is reached, and counts them.
#[derive(Default)]
struct Report {
    passes: usize,
    warnings: usize,
    failures: usize,
}

impl Report {
    fn add(&mut self, verdict: Verdict, title: &str, details: &[&str]) -> Result {
        let (word, count) = match verdict {
            Verdict::Ok => ("ok", &mut self.passes),
            Verdict::Warn => ("warn", &mut self.warnings),
            Verdict::Fail => ("FAIL", &mut self.failures),
        };
        *count += 1;
        let mut output = io::stdout().lock();
        writeln!(output, "{word:4}  {title}")?;
        for detail in details {
            writeln!(output, "        {}", printable(detail))?;
        }
        Ok(())
    }

    fn finish(self) -> Result {
        let Report {
            passes,
            warnings,
            failures,
        } = self;
        writeln!(
            io::stdout(),
            "{passes} ok, {warnings} warn, {failures} FAIL"
        )?;
        if failures > 0 {
            Err(Error::Reported)
        } else {
            Ok(())
        }
    }
}
