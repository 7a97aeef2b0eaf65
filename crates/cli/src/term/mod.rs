//! `term`: one game loop for every game. Only the screens differ.

mod console;
mod human;
mod score;
mod screens;

use clap::Args;
use inarow_engine::{Action, Game, Seat, Side};
use inarow_players::{BlockingPlayer, Failure, Settings, Who, record_with_failure};
use inarow_support::{EndCause, RecordFile, printable};

use crate::error::{Error, Result, note};
use crate::options::{PlayArgs, PlayOptions, check_started};
use crate::series::Series;
use console::{Console, Input};
use score::Score;
use screens::{Screen, View, letter};

/// Play in the terminal
#[derive(Args)]
#[command(after_help = "Example:\n  inarow term pentagole --o level:3 --clock 5+3")]
pub(crate) struct Term {
    #[command(flatten)]
    play: PlayArgs,
    /// Offer another game after each one
    #[arg(long, conflicts_with_all = ["games", "openings"])]
    again: bool,
}

impl Term {
    pub(crate) fn run(self) -> Result {
        let mut session = Session::open(self.play.check()?)?;
        let greeting = session.screen.greeting(session.options.variant);
        session.console.say(&greeting)?;
        if let Some(series) = session.options.series.clone() {
            session.play_series(&series)?;
        } else {
            while session.play_game()?.is_some() && session.wants_another(self.again)? {
                session.prepare_next_game();
            }
        }
        session.console.say(session.screen.farewell())?;
        if session.has_unsaved_earlier_game || session.is_unsaved {
            return Err(Error::Reported);
        }
        Ok(())
    }
}

struct Session {
    options: PlayOptions,
    screen: &'static dyn Screen,
    console: Console,
    /// The program in each seat. `None` is a human.
    programs: [Option<BlockingPlayer>; 2],
    names: [String; 2],
    seeds: fastrand::Rng,
    file: Option<RecordFile>,
    is_unsaved: bool,
    has_unsaved_earlier_game: bool,
}

impl Session {
    fn open(options: PlayOptions) -> Result<Session> {
        let file = options.record.as_deref().map(RecordFile::open);
        let file = file.transpose().map_err(Error::data)?;
        let mut seeds = fastrand::Rng::with_seed(options.seed.unwrap_or_else(|| fastrand::u64(..)));
        inarow_players::adopt_orphans();
        let programs = options.players.each_ref().map(|who| {
            let settings = Settings {
                seed: seeds.u64(..),
                ..Settings::default()
            };
            BlockingPlayer::start(who, options.variant, settings)
        });
        for (program, who) in programs.iter().zip(&options.players) {
            if let Some(program) = program {
                check_started(who, program.wait_until_ready()?.as_ref())?;
            }
        }
        let names = [0, 1].map(|seat| match &options.players[seat] {
            Who::Human => format!("Player {}", seat + 1),
            who => who.to_string(),
        });
        Ok(Session {
            screen: screens::of(options.variant),
            console: Console::new(),
            options,
            programs,
            names,
            seeds,
            file,
            is_unsaved: false,
            has_unsaved_earlier_game: false,
        })
    }

    fn prepare_next_game(&mut self) {
        for program in self.programs.iter_mut().flatten() {
            program.new_game(self.seeds.u64(..));
        }
        self.has_unsaved_earlier_game |= std::mem::take(&mut self.is_unsaved);
        if let Some(file) = &mut self.file {
            file.next_game();
        }
    }

    /// Plays a match, in which the players change seats after each game.
    fn play_series(&mut self, series: &Series) -> Result {
        let mut score = Score::new(&self.names);
        for index in 0..series.games {
            if index > 0 {
                self.prepare_next_game();
                self.options.players.reverse();
                self.programs.reverse();
                self.names.reverse();
            }
            self.options.start = series.start(index).clone();
            let [x, o] = self.names.each_ref().map(|name| printable(name));
            let (number, games) = (index + 1, series.games);
            let heading = format!("Game {number} of {games}: {x} is X, and {o} is O.");
            self.console.say(&heading)?;
            let Some(game) = self.play_game()? else {
                return self
                    .console
                    .say(&format!("The match is unfinished. {score}"));
            };
            score.add(&game);
            self.console.say(&score.to_string())?;
        }
        self.console.say(&score.verdict())
    }

    /// Plays one game to its end. `None` if the user quit.
    fn play_game(&mut self) -> Result<Option<Game>> {
        let mut game = self.options.game();
        self.console.say(&self.screen.board(&View::of(&game)))?;
        while game.outcome().is_none() {
            let (seat, side) = (game.seat_to_move(), game.position().to_move());
            let moves_before = game.steps().len();
            let done = match &mut self.programs[seat.index()] {
                Some(program) => Some(program.take_turn(&mut game)?),
                None => match human::take_turn(&mut self.console, self.screen, &mut game)? {
                    human::Turn::Quit => return Ok(None),
                    human::Turn::Acted(action) => Some(Ok(action)),
                    human::Turn::TimeUp => None,
                },
            };
            let failure = done.as_ref().and_then(|done| done.as_ref().err());
            check_started(&self.options.players[seat.index()], failure)?;
            self.save(&game, failure);
            self.describe_turn(&game, seat, side, done)?;
            if game.steps().len() > moves_before {
                self.console.say(&self.screen.board(&View::of(&game)))?;
            }
        }
        self.announce_end(&game)?;
        Ok(Some(game))
    }

    /// Reports a program's move, a swap or a failure. `done` is `None` if a human's time ran out.
    fn describe_turn(
        &mut self,
        game: &Game,
        seat: Seat,
        side: Side,
        done: Option<inarow_players::Reply>,
    ) -> Result {
        let [name, other] = [seat, seat.other()].map(|seat| printable(&self.names[seat.index()]));
        let side = letter(side);
        self.console.say(&match done {
            Some(Ok(Action::Swap)) => format!("{name} swaps, and now plays X. {other} plays O."),
            Some(Ok(Action::Move(mv))) if self.programs[seat.index()].is_some() => {
                format!("{side} ({name}) plays {}", game.variant().write_move(mv))
            }
            Some(Ok(_)) => return Ok(()),
            Some(Err(failure)) => format!("{side} ({name}) {failure}"),
            None => format!("{side} ({name}) ran out of time"),
        })
    }

    fn announce_end(&mut self, game: &Game) -> Result {
        self.console.say(match EndCause::of(game) {
            Some(EndCause::TurnedIntoLoss) => "That turn made the opponent's shape.",
            Some(EndCause::BothShapes) => "Both sides have a shape.",
            Some(EndCause::TimeWithNoWin) => "The opponent had no way left to win.",
            _ => "",
        })?;
        let winner = game.status().winner();
        self.console.say(&self.screen.ending(winner))
    }

    /// A full disk must not cost the players their game, so play goes on.
    fn save(&mut self, game: &Game, failure: Option<&Failure>) {
        let Some(file) = &mut self.file else { return };
        let names = self.names.each_ref().map(String::as_str);
        let saved = file.save(&record_with_failure(game, names, failure));
        if let (Err(error), false) = (&saved, self.is_unsaved) {
            note(format_args!("error: the game is not saved: {error}"));
        }
        self.is_unsaved = saved.is_err();
    }

    fn wants_another(&mut self, again: bool) -> Result<bool> {
        let Some(menu) = self.screen.menu().or(again.then_some(screens::PLAY_AGAIN)) else {
            return Ok(false);
        };
        loop {
            let answer = match self.console.ask(menu.question, None)? {
                Input::Line(line) => line.to_lowercase(),
                Input::TooLong => String::new(),
                Input::Quit | Input::TimeUp => return Ok(false),
            };
            match [menu.yes, menu.no].map(|words| words.contains(&answer.as_str())) {
                [false, false] => self.console.say(menu.error_message)?,
                [yes, _] => return Ok(yes),
            }
        }
    }
}
