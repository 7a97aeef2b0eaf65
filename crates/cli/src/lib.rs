//! Internal to inarow: every command that needs no window.

mod analyse;
mod assess;
mod book;
mod brain;
mod check_bot;
mod connect4;
mod design;
mod engine;
mod error;
mod generate;
mod input;
mod join;
mod learn;
mod matches;
mod options;
mod players;
mod progress;
mod records;
mod rules;
mod series;
#[cfg(feature = "server")]
mod serve;
mod solve;
mod term;
mod turning;
mod wording;

use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

pub use join::JoinOptions;
pub use options::PlayOptions;
pub use series::Series;

/// What the command line leaves for the caller to do.
#[derive(Debug)]
pub enum Next {
    /// The command has run.
    Exit(ExitCode),
    /// Open the window.
    Window(Window),
}

/// Where the window opens.
#[derive(Debug)]
pub enum Window {
    Menu,
    Play(Box<PlayOptions>),
    /// The games of a file: at least one.
    Replay(Vec<inarow_engine::Record>),
    Join(Box<JoinOptions>),
}

/// Six in-a-row games and your own, in a window or a terminal. With no command, the window opens at its menu.
#[derive(Parser)]
#[command(name = "inarow", version, after_help = overview())]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Open the window straight on a game
    #[command(after_help = "Example:\n  inarow play pentagole --o level:3 --record games.pgn")]
    Play(Box<options::PlayArgs>),
    Analyse(analyse::Analyse),
    Assess(assess::Assess),
    Learn(learn::Learn),
    Rules(design::Rules),
    Openings(generate::Openings),
    Puzzles(generate::Puzzles),
    Replay(records::Replay),
    Term(Box<term::Term>),
    Match(Box<matches::Match>),
    CheckBot(Box<check_bot::CheckBot>),
    #[cfg(feature = "server")]
    Serve(Box<serve::Serve>),
    Join(Box<join::Join>),
    Engine(engine::Engine),
    Records(records::Records),
    Players(players::Players),
    Solve(solve::Solve),
    Book(book::Book),
    Tune(book::Tune),
    Referee(rules::Referee),
    Moves(rules::Moves),
    Perft(rules::Perft),
    Strategy(turning::Strategy),
    FirstMoves(turning::FirstMoves),
    QuietPositions(turning::QuietPositions),
}

fn overview() -> String {
    format!(
        "Games: {}, or a rules file\n\n\
         Examples:\n  \
         inarow play pentagole --o level:3\n  \
         inarow term connect-four --o level:5\n  \
         inarow help match",
        options::game_names()
    )
}

/// The command lines of the programs, from which the manual pages and completions are made.
pub fn definitions() -> [clap::Command; 3] {
    [
        Arguments::command(),
        connect4::Connect4::command(),
        brain::Brain::command(),
    ]
}

/// The whole of the `connect4` program.
pub fn run_connect4() -> ExitCode {
    error::exit_code(connect4::Connect4::parse().run())
}

/// The whole of the `pbrain-inarow` program.
pub fn run_brain() -> ExitCode {
    error::exit_code(brain::Brain::parse().run())
}

/// Reads the command line, and runs the command unless it needs the window.
pub fn run() -> Next {
    learn::usual_folder().serve();
    let Some(command) = Arguments::parse().command else {
        return Next::Window(Window::Menu);
    };
    let result = match command {
        Command::Play(arguments) => match arguments.check() {
            Ok(options) => return Next::Window(Window::Play(Box::new(options))),
            Err(error) => Err(error),
        },
        Command::Analyse(command) => command.run(),
        Command::Assess(command) => command.run(),
        Command::Learn(command) => command.run(),
        Command::Rules(command) => command.run(),
        Command::Openings(command) => command.run(),
        Command::Puzzles(command) => command.run(),
        Command::Replay(command) => match command.read() {
            Ok(records) => return Next::Window(Window::Replay(records)),
            Err(error) => Err(error),
        },
        Command::Term(command) => command.run(),
        Command::Match(command) => command.run(),
        Command::CheckBot(command) => command.run(),
        #[cfg(feature = "server")]
        Command::Serve(command) => command.run(),
        Command::Join(command) => match command.run() {
            Ok(Some(options)) => return Next::Window(Window::Join(Box::new(options))),
            played => played.map(drop),
        },
        Command::Engine(command) => command.run(),
        Command::Records(command) => command.run(),
        Command::Players(command) => command.run(),
        Command::Solve(command) => command.run(),
        Command::Book(command) => command.run(),
        Command::Tune(command) => command.run(),
        Command::Referee(command) => command.run(),
        Command::Moves(command) => command.run(),
        Command::Perft(command) => command.run(),
        Command::Strategy(command) => command.run(),
        Command::FirstMoves(command) => command.run(),
        Command::QuietPositions(command) => command.run(),
    };
    Next::Exit(error::exit_code(result))
}
