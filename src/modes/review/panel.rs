//! Beside a review: the graph of who was winning, and the list of moves.

use bevy::prelude::*;
use inarow_ai::Verdict;
use inarow_engine::Side;

use super::{GoToMove, Reviewing};
use crate::core::{Phrase, phrase};
use crate::play::{Aids, Hud};
use crate::ui::{El, Ui};

/// `names` are by side.
pub(super) fn panel(
    reviewing: &Reviewing,
    names: &[Phrase; 2],
    aids: &Aids,
    hud: &Hud,
    ui: &Ui,
) -> El {
    let rows = if ui.canvas.is_portrait() {
        2
    } else {
        ((hud.layout.sides[1].height() - 250.0) / 30.0).min(9.0) as usize
    };
    hud.panel(ui, |width| {
        let players = Side::BOTH.map(|side| {
            El::row(6.0)
                .width(width / 2.0)
                .with(hud.style.piece_icon(side, 18.0, &ui.palette))
                .with(
                    ui.small(names[side.index()].clone())
                        .fit(width / 2.0 - 26.0),
                )
        });
        vec![
            El::row(0.0).with_all(players),
            graph(reviewing, width, ui),
            list(reviewing, rows, width, ui),
            ui.small(aids.legend().unwrap_or_else(|| summary(reviewing)))
                .wrapped(width),
        ]
    })
}

fn summary(reviewing: &Reviewing) -> Phrase {
    let judged = reviewing.judgements.iter().flatten().count();
    match reviewing.turning_point {
        Some(index) => phrase!("review-decided-at", number = index + 1),
        None if reviewing.is_complete => phrase!("review-undecided"),
        None => phrase!(
            "review-judging",
            judged = judged,
            count = reviewing.judgements.len()
        ),
    }
}

/// A bar for each move: up while the crosses were winning, down while the rings were.
fn graph(reviewing: &Reviewing, width: f32, ui: &Ui) -> El {
    let (palette, half) = (
        &ui.palette,
        if ui.canvas.is_portrait() { 24.0 } else { 40.0 },
    );
    let step = width / reviewing.judgements.len().max(1) as f32;
    let bars = reviewing
        .judgements
        .iter()
        .enumerate()
        .map(|(index, judgement)| {
            let advantage = judgement.map_or(0.0, |judgement| judgement.advantage_of_x());
            let colour = palette.side(if advantage >= 0.0 { Side::X } else { Side::O });
            let bar = El::empty().at(Rect::new(
                1.0,
                half,
                step - 1.0,
                half - advantage * (half - 3.0),
            ));
            let fill = if index == reviewing.ply {
                palette.muted.with_alpha(0.35)
            } else {
                Color::NONE
            };
            El::empty()
                .at(Rect::new(
                    index as f32 * step,
                    0.0,
                    (index + 1) as f32 * step,
                    2.0 * half,
                ))
                .radius(3.0)
                .fill(fill)
                .button(format!("bar-{index}"), GoToMove(index))
                .pointer_only()
                .labelled(phrase!("move-number", number = index + 1))
                .with(bar.radius(2.0).fill(colour))
        });
    let axis = El::empty()
        .at(Rect::new(0.0, half - 0.5, width, half + 0.5))
        .fill(palette.muted);
    El::empty()
        .size(width, 2.0 * half)
        .radius(6.0)
        .fill(palette.ground)
        .with(axis)
        .with_all(bars)
}

/// The rows of moves round the current one, with each side's moves under its name.
fn list(reviewing: &Reviewing, rows: usize, width: f32, ui: &Ui) -> El {
    let (game, palette) = (reviewing.record.game(), &ui.palette);
    let gap = game.steps().first().map_or(0, |step| step.mover().index());
    let total = (game.steps().len() + gap).div_ceil(2);
    let top = ((reviewing.ply + gap) / 2)
        .saturating_sub(rows / 2)
        .min(total.saturating_sub(rows));
    let entry = |slot: usize| {
        let entry = El::row(6.0)
            .size(width / 2.0, 28.0)
            .pad(6.0, 0.0)
            .radius(7.0);
        let Some(index) = slot
            .checked_sub(gap)
            .filter(|&index| index < game.steps().len())
        else {
            return entry;
        };
        let (sign, colour) = match reviewing.judgements[index].map(|judgement| judgement.verdict) {
            Some(Verdict::Blunder) => ("??", palette.bad),
            Some(Verdict::Mistake) => ("?", palette.accent),
            _ => ("", palette.text),
        };
        let notation = format!(
            "{} {sign}",
            game.variant().write_move(game.steps()[index].mv)
        );
        entry
            .fill(if index == reviewing.ply {
                palette.line
            } else {
                Color::NONE
            })
            .border(
                1.5,
                if reviewing.turning_point == Some(index) {
                    palette.bad
                } else {
                    Color::NONE
                },
            )
            .button(format!("move-{index}"), GoToMove(index))
            .pointer_only()
            .with(El::text(Phrase::verbatim(index + 1), 13.0, palette.muted).width(20.0))
            .with(El::text(Phrase::Verbatim(notation), 15.0, colour))
    };
    El::column(2.0).with_all(
        (top..total.min(top + rows))
            .map(|row| El::row(0.0).with_all([entry(2 * row), entry(2 * row + 1)])),
    )
}
