//! How a rival takes what happens on the board. It knows only what is plain there, and on the
//! player's turn its face says nothing of what is to come.

use std::time::Duration;

use bevy::prelude::*;
use inarow_coach::threats;
use inarow_engine::{Cells, Position, Side, Step};

use super::line;
use super::meeting::Playing;
use crate::animation::Timeline;
use crate::board::{Cell, Cursor, ShownBoard, geometry, set_mark};
use crate::core::{FrameSet, Phrase};
use crate::game::ActiveGame;
use crate::hud::{Expression, Mood};
use crate::modes::local::ReplyDelay;
use crate::series::Series;

/// A rival is seen to think, and waits while what it says is read.
const THINKING: Duration = Duration::from_millis(600);
const SPEAKING: Duration = Duration::from_millis(1500);
/// A turn that carries off so many of its stones upsets it.
const JOSTLED: usize = 3;

pub fn plugin(app: &mut App) {
    app.register_required_components::<Playing, Saying>()
        .add_systems(Update, react.in_set(FrameSet::MarkCursor));
}

#[derive(Component, Default)]
pub(super) struct Saying {
    pub words: Option<Phrase>,
    /// Of each move on show.
    moments: Vec<(Step, Option<Moment>)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Moment {
    /// The player has made a plain threat.
    Worried,
    /// The player has stopped one, or turned its stones away.
    Thwarted,
    /// It has stopped one.
    Gloats,
}

/// One stone would finish a shape that lies in one piece along rows and columns, with no turn.
fn has_plain_threat(position: &Position, side: Side) -> bool {
    let variant = position.variant();
    let is_in_one_piece = |stones: Cells| {
        let touch = |a, b| {
            let [(a_row, a_column), (b_row, b_column)] =
                [a, b].map(|cell| variant.coordinates(cell));
            a_row.abs_diff(b_row) + a_column.abs_diff(b_column) == 1
        };
        stones
            .iter()
            .all(|stone| stones.iter().any(|other| touch(stone, other)))
    };
    let mut own = threats(position)
        .into_iter()
        .filter(|threat| threat.side == side);
    own.any(|threat| {
        threat.is_playable && threat.mv.turn().is_none() && is_in_one_piece(threat.stones)
    })
}

fn moment(before: &Position, after: &Position, rival: Side) -> Option<Moment> {
    let was_stopped = |side| has_plain_threat(before, side) && !has_plain_threat(after, side);
    if after.status().is_over() {
        None
    } else if before.to_move() == rival {
        was_stopped(rival.other()).then_some(Moment::Gloats)
    } else if has_plain_threat(after, rival.other()) {
        Some(Moment::Worried)
    } else {
        let carried_off = (before.stones(rival) - after.stones(rival)).len();
        (was_stopped(rival) || carried_off >= JOSTLED).then_some(Moment::Thwarted)
    }
}

fn react(
    playing: Single<(
        Entity,
        &Series,
        &ActiveGame,
        &mut Expression,
        &mut Saying,
        Option<&ReplyDelay>,
    )>,
    cursor: Option<Single<&Cell, With<Cursor>>>,
    (shown, timeline): (Res<ShownBoard>, Res<Timeline>),
    mut commands: Commands,
) {
    let (entity, series, active, mut expression, mut saying, delay) = playing.into_inner();
    let (game, who) = (active.game(), &series.participants[1].who);
    let Some(board) = shown
        .snapshot
        .as_ref()
        .filter(|board| board.initial == game.initial())
    else {
        return;
    };
    let rival = game.side_of(series.seat_of(1));
    let landed = &board.steps[..board
        .steps
        .len()
        .saturating_sub(timeline.is_turning().into())];
    let kept = saying
        .moments
        .iter()
        .zip(landed)
        .take_while(|(old, new)| old.0 == **new)
        .count();
    saying.moments.truncate(kept);
    for (index, step) in landed.iter().enumerate().skip(kept) {
        let before = landed[..index]
            .last()
            .map_or(board.initial, |step| step.after);
        saying
            .moments
            .push((*step, moment(&before, &step.after, rival)));
    }
    let is_its_turn = landed
        .last()
        .map_or(board.initial, |step| step.after)
        .to_move()
        == rival;
    let now = saying.moments.last().and_then(|last| last.1);
    let is_new = saying.moments.iter().filter(|each| each.1 == now).count() == 1;
    // Each game of a pair has its own lines, and says each once.
    let during = |name: &str| is_new.then(|| format!("{name}-{}", series.game_number().min(2)));
    let is_repeat = series
        .last_results(game)
        .windows(2)
        .any(|pair| pair[0] == pair[1]);
    let at_end = |name: &str| (!is_repeat).then(|| name.to_owned());
    let (mood, words) = match (
        series.half_points_from(game).filter(|_| shown.has_ended()),
        now,
    ) {
        (Some(_), _) if active.ends_in_triumph => (Mood::Sad, Some("passed".to_owned())),
        (Some(2), _) => (Mood::Sad, at_end("lost")),
        (Some(0), _) => (Mood::Happy, at_end("won")),
        (Some(_), _) => (Mood::Calm, at_end("drew")),
        (_, Some(Moment::Worried)) => (Mood::Worried, during("worried")),
        (_, Some(Moment::Thwarted)) => (Mood::Cross, during("thwarted")),
        (_, Some(Moment::Gloats)) => (Mood::Smug, during("gloats")),
        _ if is_its_turn && board.pending.is_none() && game.outcome().is_none() => {
            (Mood::Thinking, None)
        }
        _ => (Mood::Calm, None),
    };
    saying.words = words.map(|moment| line(who, &moment));
    let wait = if saying.words.is_some() {
        SPEAKING
    } else {
        THINKING
    };
    set_mark(&mut commands, entity, delay, Some(ReplyDelay(wait)));

    let (variant, aimed) = (
        game.variant(),
        cursor.map(|cell| cell.0).filter(|_| !is_its_turn),
    );
    let watched = board.pending.or(aimed).or(board.latest());
    // It sits beyond the board's upper right corner.
    let seat = geometry::size(variant) * vec2(0.75, -0.25);
    let gaze = watched.map_or(Vec2::ZERO, |cell| {
        (geometry::cell_centre(variant, cell) - seat).normalize_or_zero()
    });
    expression.set_if_neq(Expression { mood, gaze });
}

#[cfg(test)]
mod tests {
    use inarow_engine::{Start, Variant};

    use super::*;

    fn last_moment(moves: &str) -> Option<Moment> {
        let position = |moves| {
            Start::parse(Variant::CONNECT_FOUR, moves)
                .unwrap()
                .position()
        };
        moment(
            &position(&moves[..moves.len() - 1]),
            &position(moves),
            Side::O,
        )
    }

    #[test]
    fn it_reacts_to_what_is_plain_and_gives_away_no_threat_of_its_own() {
        assert_eq!(last_moment("17171"), Some(Moment::Worried));
        assert_eq!(last_moment("171711"), Some(Moment::Gloats));
        // It has failed to block, and has three of its own.
        assert_eq!(last_moment("171717"), None);
        assert_eq!(last_moment("1727477"), Some(Moment::Thwarted));
        // Three on a diagonal are not plain.
        assert_eq!(last_moment("12233414473"), None);
    }
}
