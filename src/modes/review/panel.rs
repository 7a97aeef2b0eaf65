//! Beside a review: the graph of who was winning, and the list of moves.

use bevy::prelude::*;
use inarow_ai::Verdict;
use inarow_engine::Side;

use super::{GoToMove, Reviewing};
use crate::core::{Phrase, phrase};
use crate::hud::Hud;
use crate::ui::{El, Ui};

/// `names` are by side. `comment` gets its width.
pub(super) fn panel(
    reviewing: &Reviewing,
    names: &[Phrase; 2],
    comment: impl FnOnce(f32) -> El,
    hud: &Hud,
    ui: &Ui,
) -> El {
    let (rows, comment_height, graph_height) = match hud.layout.is_upright {
        true => (1, 100.0, 32.0),
        false => (
            ((hud.layout.sides[1].height() - 335.0) / 30.0).clamp(3.0, 8.0) as usize,
            176.0,
            60.0,
        ),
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
            El::column(0.0).height(comment_height).with(comment(width)),
            El::row(0.0).with_all(players),
            graph(reviewing, vec2(width, graph_height), ui),
            list(reviewing, rows, width, ui),
        ]
    })
}

/// A bar for each move: up while the crosses were winning, down while the rings were. An estimate's
/// is faint.
fn graph(reviewing: &Reviewing, size: Vec2, ui: &Ui) -> El {
    let (palette, width, half) = (&ui.palette, size.x, size.y / 2.0);
    let step = width / reviewing.judgements.len().max(1) as f32;
    let bars = reviewing
        .judgements
        .iter()
        .enumerate()
        .map(|(index, judgement)| {
            let advantage = judgement.map_or(0.0, |judgement| judgement.advantage_of_x());
            let colour = palette.side(if advantage >= 0.0 { Side::X } else { Side::O });
            let is_proved = judgement.is_some_and(|judgement| judgement.value.is_proved());
            let colour = colour.with_alpha(if is_proved { 1.0 } else { 0.2 });
            let bar = El::empty().at(Rect::new(
                1.0,
                half,
                step - 1.0,
                half - advantage * (half - 3.0),
            ));
            let fill = if index == reviewing.selected {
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
    let top = ((reviewing.selected + gap) / 2)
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
            .fill(if index == reviewing.selected {
                palette.muted.with_alpha(0.08)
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
