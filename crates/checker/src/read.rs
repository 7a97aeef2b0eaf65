//! The strategy file: a header of four lines, and then a position and a move on each line.

use std::collections::HashMap;
use std::fmt::Display;
use std::str::FromStr;

use inarow_engine::{Position, Variant};

use crate::{Strategy, StrategyError};

const VERSION: &str = "1";

fn on_line(number: usize, cause: impl Display) -> StrategyError {
    StrategyError(format!("line {number}: {cause}"))
}

impl FromStr for Strategy {
    type Err = StrategyError;

    fn from_str(text: &str) -> Result<Self, StrategyError> {
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let lines = text.trim_start_matches('\u{feff}').lines().map(str::trim);
        let mut lines = (1..)
            .zip(lines)
            .filter(|(_, line)| !line.is_empty() && !line.starts_with('#'));
        let mut header = |name: &str| {
            let (number, line) = lines
                .next()
                .ok_or_else(|| StrategyError(format!("the line `{name} ...` is missing")))?;
            match line.split_once(char::is_whitespace) {
                Some((word, value)) if word.eq_ignore_ascii_case(name) => {
                    Ok((number, value.trim()))
                }
                _ => Err(on_line(number, format_args!("expected `{name} ...`"))),
            }
        };

        let (number, version) = header("strategy")?;
        if version != VERSION {
            return Err(on_line(
                number,
                format_args!("only version {VERSION} can be read"),
            ));
        }
        let (number, game) = header("game")?;
        let variant: Variant = game.parse().map_err(|cause| on_line(number, cause))?;
        let (number, start) = header("start")?;
        let start = Position::parse(variant, start).map_err(|cause| on_line(number, cause))?;
        let (number, limit) = header("within")?;
        let limit = limit
            .parse()
            .map_err(|cause| on_line(number, format_args!("bad count of moves: {cause}")))?;

        let mut moves = HashMap::new();
        for (number, line) in lines {
            let (position, mv) = line
                .rsplit_once(char::is_whitespace)
                .ok_or_else(|| on_line(number, "expected a position and a move"))?;
            let position =
                Position::parse(variant, position).map_err(|cause| on_line(number, cause))?;
            let mv = position
                .parse_move(mv)
                .map_err(|cause| on_line(number, cause))?;
            if moves.insert(position, mv).is_some() {
                return Err(on_line(number, "this position is listed twice"));
            }
        }
        Ok(Self {
            start,
            limit,
            moves,
        })
    }
}
