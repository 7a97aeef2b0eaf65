//! Piskvork's `.psq`: a heading, a line for each move, and then perhaps names and a result.

use std::iter::{Enumerate, Peekable};
use std::str::Lines;
use std::time::Duration;

use super::summary::{Summary, placement};
use super::{Reading, is_padding};
use crate::error::excerpt;
use crate::record::tree::check_move_count;
use crate::record::{Record, RecordError};
use crate::{Action, Game, Outcome, Reason, Side, Variant};

const FIRST_WORD: &str = "Piskvorky";

/// The rest of a text that begins with a heading.
pub(super) fn after_first_word(text: &str) -> Option<&str> {
    let (word, rest) = text.split_at_checked(FIRST_WORD.len())?;
    word.eq_ignore_ascii_case(FIRST_WORD).then_some(rest)
}

/// A line such as `8,10,250`: the column and the row from the top, both from 1, and milliseconds.
struct MoveLine<'a> {
    number: usize,
    text: &'a str,
    place: Option<(usize, usize)>,
    time: Option<Duration>,
}

impl MoveLine<'_> {
    fn parse(number: usize, text: &str) -> Option<MoveLine<'_>> {
        let mut fields = text.splitn(3, ',').map(|it| it.trim().parse::<i64>().ok());
        let (column, row) = (fields.next()??, fields.next()??);
        let time = match fields.next() {
            Some(time) => u64::try_from(time?).ok().map(Duration::from_millis),
            None => None,
        };
        let index = |number: i64| usize::try_from(number).ok()?.checked_sub(1);
        Some(MoveLine {
            number,
            text,
            place: index(row).zip(index(column)),
            time,
        })
    }
}

#[derive(Debug)]
pub(in crate::record) struct Games<'a> {
    lines: Peekable<Enumerate<Lines<'a>>>,
}

impl<'a> Games<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Games {
            lines: text.lines().enumerate().peekable(),
        }
    }

    /// The next line that is not blank, with its number, if it `is_wanted`.
    fn line_if(&mut self, is_wanted: impl Fn(&str) -> bool) -> Option<(usize, &'a str)> {
        loop {
            let &(index, line) = self.lines.peek()?;
            let line = line.trim_matches(is_padding);
            self.lines.next_if(|_| line.is_empty() || is_wanted(line))?;
            if !line.is_empty() {
                return Some((index + 1, line));
            }
        }
    }

    pub(super) fn read(
        &mut self,
        variant: Option<Variant>,
    ) -> Result<Option<Reading>, RecordError> {
        let Some((line, heading)) = self.line_if(|_| true) else {
            return Ok(None);
        };
        let Some((columns, rows, has_second_begun)) = read_heading(heading) else {
            let message = "the heading must be as in `Piskvorky 20x20, 11:11, 0`";
            return Err(RecordError::new(message).at(line));
        };
        let mut summary = Summary {
            line,
            rows,
            columns,
            ..Summary::default()
        };
        let (mut moves, mut is_past_moves) = (Vec::new(), false);
        let mut name_tags = vec!["Black", "White"];
        if has_second_begun {
            name_tags.reverse();
        }
        while let Some((number, text)) = self.line_if(|line| after_first_word(line).is_none()) {
            if !is_past_moves && let Some(mv) = MoveLine::parse(number, text) {
                moves.push(mv);
                check_move_count(moves.len()).map_err(|error| error.at(number))?;
            } else {
                is_past_moves = true;
                read_closing_line(text, &mut name_tags, &mut summary)
                    .map_err(|error| error.at(number))?;
            }
        }
        summary
            .complete(variant, |variant| play(variant, &moves))
            .map(Some)
    }
}

/// The width, the height, and whether the second of the names made the first move.
fn read_heading(text: &str) -> Option<(usize, usize, bool)> {
    let mut fields = after_first_word(text)?.split(',').map(str::trim);
    let (columns, rows) = fields.next()?.split_once(['x', 'X'])?;
    let [columns, rows] = [columns, rows].map(|side| side.trim().parse().ok());
    Some((columns?, rows?, fields.nth(1) == Some("1")))
}

/// A player's name, Piskvork's code for how the game ended, or Gomocup's `WINNER,TOURNAMENT`.
fn read_closing_line(
    text: &str,
    name_tags: &mut Vec<&'static str>,
    summary: &mut Summary,
) -> Result<(), RecordError> {
    let unexpected = || {
        RecordError::new(format!(
            "`{}` is out of place: moves are written X,Y,TIME, and only two names and a result \
             follow them",
            excerpt(text)
        ))
    };
    let (first, rest) = text.split_once(',').unwrap_or((text, ""));
    match (first.trim().parse::<i32>(), rest.trim()) {
        (Ok(_), "") => {}
        (Ok(winner @ 0..=2), event) if !event.contains(',') && summary.outcome.is_none() => {
            summary.outcome = Some(match winner {
                0 => Outcome::new(None, Reason::Agreement),
                1 => Outcome::new(Some(Side::X), Reason::Forfeit),
                _ => Outcome::new(Some(Side::O), Reason::Forfeit),
            });
            summary.rules = event.to_owned();
            summary.tags.push(("Event", event.to_owned()));
        }
        (Ok(_), _) => return Err(unexpected()),
        // A damaged move must not pass for a name.
        (Err(_), _) if !text.contains(char::is_alphabetic) => return Err(unexpected()),
        (Err(_), _) => {
            let tag = name_tags.pop().ok_or_else(unexpected)?;
            summary.tags.push((tag, text.to_owned()));
        }
    }
    Ok(())
}

fn play(variant: Variant, moves: &[MoveLine]) -> Result<Reading, RecordError> {
    let mut game = Game::new(variant);
    for (line, number) in moves.iter().zip(1..) {
        let mv = placement(&game.position(), line.place, (number, line.text))
            .map_err(|error| error.at(line.number))?;
        game.act(Action::Move(mv)).expect("it was checked");
        game.set_last_move_time(line.time);
    }
    Ok(Reading {
        record: Record::new(game),
        warning: None,
    })
}
