//! The arguments of UGI's commands. Each error is a message for `info string`.

use std::time::Duration;

use inarow_coach::{Level, Limits};
use inarow_engine::{Action, Game, Position, Start, Variant};
use inarow_support::excerpt;

/// The most that is kept back from `movetime`, so that the move arrives within it.
const MARGIN: Duration = Duration::from_millis(30);

pub(super) fn level(text: &str) -> Result<Level, &'static str> {
    let level = text.trim().parse().ok().and_then(Level::new);
    level.ok_or("the levels are 1 to 8")
}

pub(super) fn boolean(text: &str) -> Result<bool, &'static str> {
    match text.to_lowercase().as_str() {
        "true" | "on" | "1" => Ok(true),
        "false" | "off" | "0" => Ok(false),
        _ => Err("write true or false"),
    }
}

/// The words before `keyword`, and those after it if it is there.
fn split_at<'a>(words: &'a [&'a str], keyword: &str) -> (&'a [&'a str], Option<&'a [&'a str]>) {
    let found = words.iter().position(|w| w.eq_ignore_ascii_case(keyword));
    found.map_or((words, None), |at| (&words[..at], Some(&words[at + 1..])))
}

/// The name and value of `setoption`.
pub(super) fn option(words: &[&str]) -> Result<(String, String), String> {
    match split_at(words, "value") {
        (["name", name @ ..], Some(value)) => Ok((name.join(" "), value.join(" "))),
        _ => Err("write setoption name NAME value VALUE".to_owned()),
    }
}

pub(super) fn position(variant: Variant, words: &[&str]) -> Result<Game, String> {
    let (head, moves) = split_at(words, "moves");
    let illegal = |text: &[&str], cause: &str| {
        format!("illegal position `{}`: {cause}", excerpt(&text.join(" ")))
    };
    let initial = match head {
        ["startpos"] | ["fen", "startpos"] => Position::new(variant),
        ["fen", fen @ ..] => Position::parse(variant, &fen.join(" "))
            .map_err(|cause| illegal(fen, &cause.to_string()))?,
        _ => return Err(illegal(head, "write startpos, or fen POSITION")),
    };
    let after = |moves: &[&str]| {
        let (rows, side) = (initial.write_rows(), initial.to_move());
        let start = Start::parse(variant, &format!("{rows} {side} {}", moves.join(" ")));
        let start = start.map_err(|error| format!("illegal {error}"))?;
        Ok::<_, String>(Game::from_start(&start).with_swap_rule(true))
    };
    // A host that knows no rules echoes `bestmove swap` as a move.
    let (before, rest) = split_at(moves.unwrap_or_default(), "swap");
    let mut game = after(before)?;
    if let Some(rest) = rest {
        game.act(Action::Swap)
            .map_err(|cause| format!("illegal move swap: {cause}"))?;
        if !rest.is_empty() {
            return after(&[before, rest].concat());
        }
    }
    Ok(game)
}

pub(super) struct Go {
    pub(super) limits: Limits,
    pub(super) infinite: bool,
    pub(super) errors: Vec<String>,
}

/// Every limit that is given applies. Unknown words are skipped.
pub(super) fn go(position: &Position, words: &[&str]) -> Go {
    let mut errors = Vec::new();
    let mut number = |name: &str| {
        let text = split_at(words, name).1?.first().unwrap_or(&"");
        // A host may send a clock that has gone below zero, which the cast makes zero.
        let number = text.parse::<f64>().ok().filter(|number| !number.is_nan());
        if number.is_none() {
            errors.push(format!("`{}` is no number for {name}", excerpt(text)));
        }
        number.map(|number| number as u64)
    };
    let [left, increment] = [["p1time", "p1inc"], ["p2time", "p2inc"]][position.to_move().index()]
        .map(|name| number(name).map(Duration::from_millis));
    let share =
        left.and_then(|left| Limits::for_clock(position, left, increment.unwrap_or_default()).time);
    let move_time = number("movetime").map(Duration::from_millis);
    let move_time = move_time.map(|time| time - MARGIN.min(time / 8));
    let infinite = words.contains(&"infinite");
    let endless = infinite.then_some(Duration::MAX);
    let limits = Limits {
        time: [share, move_time, endless].into_iter().flatten().min(),
        nodes: number("nodes"),
        depth: number("depth").map(|plies| plies.min(u8::MAX.into()) as u32),
        ..Limits::NONE
    };
    Go {
        limits,
        infinite,
        errors,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn time(moves: &str, arguments: &str) -> Duration {
        let position = Start::parse(Variant::PENTAGO, moves).unwrap().position();
        let words: Vec<&str> = arguments.split(' ').collect();
        go(&position, &words).limits.time.unwrap()
    }

    #[test]
    fn a_search_is_given_less_than_the_movers_time() {
        let second = Duration::from_secs(1);
        let clocks = "p1time 900000 p2time 1000 p1inc 5000 p2inc 5000";
        assert!(time("", clocks) > second * 5);
        assert!(time("a1/ne+", clocks) < second / 2);
        assert_eq!(time("", "p1time -20 p2time 1000"), Duration::ZERO);
        let both = format!("{clocks} movetime 1000");
        assert_eq!(time("", &both), second - MARGIN);
    }
}
