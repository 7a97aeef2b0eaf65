//! A person's turn: asking until there is a legal answer.

use std::time::{Duration, Instant};

use inarow_engine::{Action, Cell, Game, Move, MoveError, Position, Side, Start, StartError};

use super::console::{Console, Input};
use super::screens::{Screen, View, mover};
use crate::error::{Error, Result};

pub(super) enum Turn {
    Acted(Action),
    TimeUp,
    Quit,
}

enum Entry {
    Action(Action),
    /// Both moves of a turn, on one line.
    Moves(Move, Move),
    /// Two, where one is left.
    TooManyMoves,
    /// A stone whose turn is still to be chosen, or with `None` that stone taken back.
    Placement(Option<Cell>),
}

pub(super) fn take_turn(
    console: &mut Console,
    screen: &dyn Screen,
    game: &mut Game,
) -> Result<Turn> {
    let position = game.position();
    console.say(&clocks(game))?;
    if game.can_swap() {
        console.say("Type swap to take over X, or make O's move.")?;
    }
    let mut placed = None;
    let started = Instant::now();
    let mut charged_until = started;
    loop {
        let prompt = match placed {
            None => screen.prompt(&position),
            Some(_) => {
                let mut names =
                    Vec::from_iter(game.variant().quadrants().iter().map(|each| each.name()));
                let (last, others) = (names.pop().unwrap_or_default(), names.join(", "));
                format!(
                    "{} - Which turn? [{others} or {last}, then + or -; or back] :",
                    mover(&position)
                )
            }
        };
        let input = console.ask(&prompt, game.remaining(game.seat_to_move()))?;
        game.spend(std::mem::replace(&mut charged_until, Instant::now()).elapsed());
        if game.outcome().is_some() {
            return Ok(Turn::TimeUp);
        }
        let entry = match input {
            Input::Quit => return Ok(Turn::Quit),
            Input::TooLong | Input::TimeUp => continue,
            Input::Line(line) => read_entry(game, placed, &line),
        };
        match entry {
            Ok(Entry::Action(action)) => {
                game.act_after(action, started.elapsed())
                    .map_err(Error::data)?;
                return Ok(Turn::Acted(action));
            }
            Ok(Entry::Moves(first, second)) => {
                (game.play(first).and_then(|()| game.play(second))).map_err(Error::data)?;
                return Ok(Turn::Acted(Action::Move(second)));
            }
            Ok(Entry::TooManyMoves) => console.say("Error: only one move is left in this turn")?,
            Ok(Entry::Placement(cell)) => {
                placed = cell;
                console.say(&screen.board(&View::of(game).with_placed(placed)))?;
            }
            Err(cause) => console.say(&screen.error_message(&cause))?,
        }
    }
}

fn read_entry(
    game: &Game,
    placed: Option<Cell>,
    text: &str,
) -> std::result::Result<Entry, MoveError> {
    let position = game.position();
    Ok(match placed {
        Some(_) if text.eq_ignore_ascii_case("back") => Entry::Placement(None),
        Some(cell) => {
            let (cell, turn) = (
                game.variant().write_cell(cell),
                text.trim_start_matches('/'),
            );
            Entry::Action(Action::Move(
                position.parse_move(&format!("{cell}/{turn}"))?,
            ))
        }
        None if position.is_mid_turn()
            && matches!(read_both_moves(&position, text), Some(Ok(_))) =>
        {
            Entry::TooManyMoves
        }
        None if position.moves_left() > 1
            && let Some(both) = read_both_moves(&position, text) =>
        {
            both?
        }
        None => match game.parse_action(text) {
            Err(MoveError::TurnMissing) => Entry::Placement(Some(position.parse_cell(text)?)),
            action => Entry::Action(action?),
        },
    })
}

/// `None` unless `text` is two moves, or a good one and a bad one.
fn read_both_moves(
    position: &Position,
    text: &str,
) -> Option<std::result::Result<Entry, MoveError>> {
    match Start::parse(position.variant(), &format!("{position} {text}")) {
        Ok(start) => match *start.moves() {
            [first, second] => Some(Ok(Entry::Moves(first, second))),
            _ => None,
        },
        Err(StartError::Move {
            number: 2, cause, ..
        }) if cause != MoveError::TurnMissing => Some(Err(cause)),
        Err(_) => None,
    }
}

/// The line that shows both clocks. It is empty in a game without them.
fn clocks(game: &Game) -> String {
    match Side::BOTH.map(|side| game.remaining(game.seat_of(side)).map(write_time)) {
        [Some(x), Some(o)] => format!("Time left: X {x}, O {o}"),
        _ => String::new(),
    }
}

fn write_time(time: Duration) -> String {
    let (minutes, seconds) = (time.as_secs() / 60, time.as_secs() % 60);
    match time.as_secs() {
        0..10 => format!("0:0{seconds}.{}", time.subsec_millis() / 100),
        _ => format!("{minutes}:{seconds:02}"),
    }
}
