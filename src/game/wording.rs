//! The messages for a result, and for why a move is good.

use std::time::Duration;

use inarow_coach::{
    Blank, Distance, Explanation, Reason, distance_blanks, shape_blanks, wins_in_one,
};
use inarow_engine::{Cell, DesignError, Game, Goal, Mechanic, Move, Position, Side, Swap, Variant};
use inarow_support::EndCause;

use super::ActiveGame;
use crate::core::{Phrase, phrase};
use crate::settings::Settings;

fn filled(message: Phrase, blanks: impl IntoIterator<Item = (&'static str, Blank)>) -> Phrase {
    (blanks.into_iter()).fold(message, |message, (name, blank)| match blank {
        Blank::Number(number) => message.with(name, number),
        Blank::Case(case) => message.in_case(name, case),
    })
}

/// Gives a message the arguments `$shape` and `$length`.
pub fn about_shape(message: Phrase, variant: Variant) -> Phrase {
    filled(message, shape_blanks(variant))
}

/// The title and the cause of a finished game. `names` and `is_local` are by side.
pub fn result(game: &Game, names: &[Phrase; 2], is_local: [bool; 2]) -> Option<(Phrase, Phrase)> {
    let won = game.outcome()?.winner;
    let side = won.unwrap_or(Side::X);
    let (winner, loser) = (&names[side.index()], &names[side.other().index()]);
    let is_avoid = game.variant().goal() == Goal::Avoid;
    let cause = match EndCause::of(game)? {
        EndCause::Shape | EndCause::TurnedIntoLoss if is_avoid => {
            phrase!("cause-made-shape", loser = loser)
        }
        EndCause::ShapeByTurn if is_avoid => {
            phrase!("cause-turned-into-shape", winner = winner, loser = loser)
        }
        EndCause::Shape => phrase!("cause-shape"),
        EndCause::ShapeByTurn => phrase!("cause-shape-by-turn"),
        EndCause::TurnedIntoLoss if is_local[side.other().index()] => {
            phrase!("cause-your-turn", winner = winner)
        }
        EndCause::TurnedIntoLoss => phrase!("cause-their-turn", winner = winner, loser = loser),
        EndCause::Resignation => phrase!("cause-resignation", loser = loser),
        EndCause::Time => phrase!("cause-time", loser = loser),
        EndCause::Forfeit => phrase!("cause-forfeit", loser = loser),
        EndCause::BothShapes => phrase!("cause-both-shapes"),
        EndCause::FullBoard => phrase!("cause-full-board"),
        EndCause::TimeWithNoWin => {
            let late = game.position().to_move();
            let [late, other] = [late, late.other()].map(|side| &names[side.index()]);
            phrase!("cause-time-no-win", late = late, other = other)
        }
        EndCause::Agreement => phrase!("cause-agreement"),
    };
    let title = won.map_or(phrase!("result-draw"), |_| {
        phrase!("result-win", winner = winner)
    });
    Some((title, about_shape(cause, game.variant())))
}

/// A word on the swap rule, while it matters. `names` are by side.
pub fn swap_remark(active: &ActiveGame, names: &[Phrase; 2]) -> Option<Phrase> {
    let game = active.game();
    if game.can_swap() && active.awaits_local_player() {
        return Some(phrase!("may-swap"));
    }
    let has_just_swapped = game.swap() == Swap::Taken && game.position().occupied().len() == 1;
    has_just_swapped.then(|| phrase!("has-swapped", name = &names[0]))
}

/// What the swap rule is, or why it will not apply.
pub fn swap_rule(settings: &Settings, has_opening: bool) -> Phrase {
    match settings.swap_rule && has_opening {
        true => phrase!("swap-gives-way"),
        false => phrase!("swap-rule-explained"),
    }
}

/// Why the game goes on, if `mv` has just made a line that is too long to count.
pub fn overline_remark(before: &Position, mv: Move) -> Option<Phrase> {
    let (variant, after, side) = (before.variant(), before.after(mv), before.to_move());
    if !variant.shape_set().has_exact() || after.status().is_over() {
        return None;
    }
    let count = |position: &Position, length: usize, (down, right): (isize, isize)| {
        let stones = position.stones(side);
        let begins_one = |&cell: &Cell| {
            let (row, column) = variant.coordinates(cell);
            let at = |by| {
                variant.cell(
                    row.wrapping_add_signed(by * down),
                    column.wrapping_add_signed(by * right),
                )
            };
            (1..=length as isize).all(|by| at(by).is_some_and(|cell| stones.contains(cell)))
        };
        stones.iter().filter(begins_one).count()
    };
    let design = variant.design();
    let spoilt = design
        .shapes
        .iter()
        .filter(|shape| shape.exact)
        .find(|line| {
            let counts = |slant: bool| {
                line.diagonal
                    || line
                        .stones
                        .iter()
                        .zip(line.stones.iter().skip(1))
                        .all(|(a, b)| (a.0 != b.0 && a.1 != b.1) == slant)
            };
            let ways = [(0, 1), (1, 0), (1, 1), (1, -1)]
                .into_iter()
                .filter(|way| counts(way.0 * way.1 != 0));
            let all = |position| {
                ways.clone()
                    .map(|way| count(position, line.stones.len(), way))
                    .sum::<usize>()
            };
            all(&after) > all(before)
        })?;
    Some(phrase!("line-too-long", length = spoilt.stones.len()))
}

/// Gives a message the arguments `$moves` and `$bound`.
pub fn with_distance(message: Phrase, distance: Distance) -> Phrase {
    filled(message, distance_blanks(distance))
}

pub fn design_error(error: &DesignError) -> Phrase {
    match *error {
        DesignError::NoName => phrase!("design-no-name"),
        DesignError::Stones { shape, .. } => phrase!("design-stones", number = shape + 1),
        DesignError::FitsNowhere { shape } => phrase!("design-fits-nowhere", number = shape + 1),
        DesignError::ExactNotLine { shape } => phrase!("design-exact-not-line", number = shape + 1),
        DesignError::AllNeutral => phrase!("design-all-neutral"),
        DesignError::DamagedCode => phrase!("design-damaged-code"),
        _ => phrase!("design-refused", cause = error.to_string()),
    }
}

/// A sentence on what a move does, or allows.
pub fn reason(reason: Reason, variant: Variant) -> Phrase {
    let message = reason.message(variant);
    let sentence = Phrase::of(message.family, message.member);
    filled(sentence, message.blanks)
}

/// Whether the turn goes on after `mv`.
fn is_first_of_two(before: &Position, mv: Move) -> bool {
    before.moves_left() > 1 && !before.after(mv).status().is_over()
}

/// The rest of the turn that the move explained begins, if that is known.
pub fn second_move(why: &Explanation, before: &Position) -> Option<Move> {
    match why.line[..] {
        [first, second, ..] if is_first_of_two(before, first) => Some(second),
        _ => None,
    }
}

/// What speaks for a move from `before`. The first of two says what it begins, and names the second.
pub fn recommendation(why: &Explanation, before: &Position) -> Phrase {
    let variant = before.variant();
    let Some(&first) = why.line.first().filter(|&&mv| is_first_of_two(before, mv)) else {
        return reason(why.reason, variant);
    };
    let is_still_threatened =
        || !wins_in_one(&before.after(first), before.to_move().other()).is_empty();
    let sentence = match why.reason {
        Reason::Blocks if is_still_threatened() => {
            about_shape(phrase!("reason-pair-begins-block"), variant)
        }
        Reason::Wins(_, distance) if distance.moves() == 1 && variant.goal() == Goal::Make => {
            about_shape(phrase!("reason-pair-begins-win"), variant)
        }
        // Its line is a refutation, and no advice.
        other if other.speaks_against() => return reason(other, variant),
        other => reason(other, variant),
    };
    match second_move(why, before) {
        Some(second) => phrase!(
            "reason-pair-then",
            reason = sentence,
            second = move_name(variant, second)
        ),
        None => sentence,
    }
}

/// In a sentence, where a column's bare number would not read as a move.
pub fn move_name(variant: Variant, mv: Move) -> Phrase {
    match variant.mechanic() {
        Mechanic::Drop => phrase!("column-number", column = variant.write_move(mv)),
        _ => Phrase::Verbatim(variant.write_move(mv)),
    }
}

/// Minutes and seconds, rounded up.
pub fn clock(left: Duration) -> Phrase {
    let seconds = left.as_secs_f64().ceil() as u64;
    Phrase::Verbatim(format!("{}:{:02}", seconds / 60, seconds % 60))
}

pub fn rating_change([before, after]: [u16; 2]) -> Phrase {
    let change = format!("{:+}", i32::from(after) - i32::from(before)).replace('-', "−");
    phrase!("rating-change", rating = after.to_string(), change = change)
}

/// As in 1½.
pub fn points(half_points: usize) -> String {
    match (half_points / 2, half_points % 2) {
        (0, 1) => "½".to_owned(),
        (whole, half) => format!("{whole}{}", "½".repeat(half)),
    }
}
