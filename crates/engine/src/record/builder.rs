//! Builds one record from its tags and moves, and checks that they agree.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::time::Duration;

use super::tags::{self, Tags};
use super::text::{read_result, read_seconds, write_result};
use super::variations::{self, Aside, Tip};
use super::{MoveTree, NodeId, Record, RecordError, termination};
use crate::error::excerpt;
use crate::{
    Action, Game, Outcome, Position, Reason, Side, Start, StartError, Status, Swap, TimeControl,
    Variant,
};

/// The tags of a game as they were read.
#[derive(Clone, Default)]
pub(super) struct Header {
    tags: Tags,
    /// The line of each tag, keyed by the tag's rank.
    lines: BTreeMap<usize, usize>,
}

impl Header {
    pub(super) fn is_empty(&self) -> bool {
        self.lines.is_empty()
    }

    pub(super) fn add(&mut self, name: &str, value: &str, line: usize) -> Result<(), RecordError> {
        // Checked first, since the rest of a later version may not parse.
        if name.eq_ignore_ascii_case("RecordVersion") {
            return check_version(value);
        }
        if self.tags.get(name).is_some() {
            return Err(RecordError::new(format!("the tag {name} is given twice")));
        }
        self.lines.insert(tags::rank(name), line);
        self.tags.set(name, value)
    }

    /// Removes a tag that comes from the game, and reads it.
    fn take<T, E: Display>(
        &mut self,
        name: &str,
        read: impl FnOnce(&str) -> Result<T, E>,
    ) -> Result<Option<T>, RecordError> {
        let value = self.tags.remove(name).map(|value| read(value.trim()));
        value.transpose().map_err(|cause| self.error(name, cause))
    }

    fn error(&self, name: &str, cause: impl Display) -> RecordError {
        RecordError::new(format!("the tag {name}: {cause}")).at(self.lines[&tags::rank(name)])
    }
}

fn check_version(value: &str) -> Result<(), RecordError> {
    let shown = excerpt(value);
    match value.trim().parse::<u64>() {
        Ok(1..=tags::VERSION) => Ok(()),
        Ok(1..) => Err(RecordError::new(format!(
            "the record is of version {shown}, and this program reads up to version {}: \
             use a newer one",
            tags::VERSION
        ))),
        _ => Err(RecordError::new(format!("`{shown}` is not a version"))),
    }
}

#[derive(Clone)]
pub(super) struct RecordBuilder {
    header: Header,
    game: Game,
    swap: Swap,
    tree: MoveTree,
    /// The last move of the main line.
    last: NodeId,
    /// About the first variation that could not be played.
    pub(super) warning: Option<RecordError>,
}

impl RecordBuilder {
    /// `default_variant` stands in for a missing `Variant` tag.
    pub(super) fn new(
        mut header: Header,
        default_variant: Option<Variant>,
    ) -> Result<RecordBuilder, RecordError> {
        let tagged = header.take("Variant", str::parse::<Variant>)?;
        let Some(variant) = tagged.or(default_variant) else {
            let first_line = header.lines.values().min().copied().unwrap_or(1);
            return Err(RecordError::new(super::error::NO_VARIANT).at(first_line));
        };
        // It says only that there is a `FEN`.
        header.tags.remove("SetUp");
        let initial = header.take("FEN", |text| match text.eq_ignore_ascii_case("startpos") {
            true => Ok(Position::new(variant)),
            false => Position::parse(variant, text),
        })?;
        let swap = header.take("Swap", read_swap)?.unwrap_or(Swap::Off);
        // PGN has other kinds of clock, and `-` for none. Those stay as text.
        let clock = header.tags.get("TimeControl").and_then(read_time_control);
        if clock.is_some() {
            header.tags.remove("TimeControl");
        }
        let game = Game::from_position(initial.unwrap_or(Position::new(variant)));
        Ok(RecordBuilder {
            header,
            tree: MoveTree::new(game.initial()),
            game: game.with_swap_rule(swap != Swap::Off).with_clock(clock),
            swap,
            last: NodeId::ROOT,
            warning: None,
        })
    }

    pub(super) fn initial(&self) -> Position {
        self.game.initial()
    }

    fn swap_if_due(&mut self) {
        if self.swap == Swap::Taken {
            // The game refuses the swap except straight after its first move.
            let _ = self.game.act(Action::Swap);
        }
    }

    pub(super) fn play(&mut self, word: &str) -> Result<(), RecordError> {
        for text in Start::split_moves(self.game.variant(), word) {
            self.swap_if_due();
            let number = self.game.steps().len() + 1;
            let mv = self.game.position().parse_move(text);
            mv.and_then(|mv| self.game.play(mv)).map_err(|cause| {
                let text = excerpt(text);
                RecordError::new(StartError::Move {
                    number,
                    text,
                    cause,
                })
            })?;
            let step = &self.game.steps()[number - 1];
            self.last = self.tree.push(self.last, step.mv, step.mover())?;
        }
        Ok(())
    }

    /// Adds what follows the last move.
    pub(super) fn add_asides(&mut self, asides: &[Aside]) -> Result<(), RecordError> {
        if asides.is_empty() {
            return Ok(());
        }
        let tip = Tip {
            node: self.last,
            before: self.game.steps().last().map(|step| step.before),
            after: self.game.position(),
        };
        let warning = variations::read(&mut self.tree, tip, asides)?;
        self.warning = self.warning.take().or(warning);
        self.game
            .set_last_move_time(self.tree.annotation(self.last).time);
        Ok(())
    }

    /// `closing` is the result that follows the moves, if one does.
    pub(super) fn finish(mut self, closing: Option<Status>) -> Result<Record, RecordError> {
        self.swap_if_due();
        if self.swap == Swap::Taken && self.game.swap() != Swap::Taken {
            let cause = "this game has no first move to swap after";
            return Err(self.header.error("Swap", cause));
        }
        if self.game.time_control().is_some()
            && let Some(left) = self.header.take("TimeLeft", read_time_left)?
        {
            for (side, left) in Side::BOTH.into_iter().zip(left) {
                self.game.set_remaining(self.game.seat_of(side), left);
            }
        }
        self.reconcile_result(closing)?;
        Ok(Record::from_parts(self.game, self.header.tags, self.tree))
    }

    fn reconcile_result(&mut self, closing: Option<Status>) -> Result<(), RecordError> {
        let read = |text: &str| read_result(text).ok_or("write 1-0, 0-1, 1/2-1/2 or *");
        let tagged = self.header.take("Result", read)?;
        let on_board = self.game.status();
        let stated = [tagged, closing].into_iter().flatten();
        let mut result = on_board;
        for stated in stated.filter(|stated| stated.is_over()) {
            if result.is_over() && stated != result {
                let source = match on_board.is_over() {
                    true => "the moves give",
                    false => "the Result tag says",
                };
                let [stated, result] = [stated, result].map(write_result);
                let message = format!("the result is {stated}, but {source} {result}");
                return Err(RecordError::new(message));
            }
            result = stated;
        }
        if on_board.is_over() {
            return Ok(());
        }
        if closing.is_none() && (result.is_over() || self.game.steps().is_empty()) {
            let message = "the game is cut short: its moves must end with a result, or *";
            return Err(RecordError::new(message));
        }
        if result.is_over() {
            let reason = self.termination(result);
            self.game.end(Outcome::new(result.winner(), reason));
        }
        Ok(())
    }

    /// Why the game ended off the board. Another program's wording stays as text.
    fn termination(&mut self, result: Status) -> Reason {
        let text = self.header.tags.get("Termination").unwrap_or_default();
        let text = text.trim().to_lowercase();
        if termination::can_be_rewritten(&text, result) {
            self.header.tags.remove("Termination");
        }
        termination::read(&text, result)
    }
}

fn read_swap(text: &str) -> Result<Swap, &'static str> {
    match text.to_lowercase().as_str() {
        "taken" => Ok(Swap::Taken),
        "declined" => Ok(Swap::Declined),
        "undecided" => Ok(Swap::Undecided),
        _ => Err("write taken, declined or undecided"),
    }
}

fn read_time_control(text: &str) -> Option<TimeControl> {
    let (base, increment) = text.split_once('+').unwrap_or((text, "0"));
    Some(TimeControl::new(
        read_seconds(base)?,
        read_seconds(increment)?,
    ))
}

fn read_time_left(text: &str) -> Result<[Duration; 2], &'static str> {
    let read = || {
        let (x, o) = text.split_once(char::is_whitespace)?;
        Some([read_seconds(x)?, read_seconds(o)?])
    };
    read().ok_or("write the seconds left to x and to o, as in 297.5 300")
}
