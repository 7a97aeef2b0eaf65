//! Beside a review: the graph of who was winning, and the list of moves.

use bevy::prelude::*;
use inarow_ai::Verdict;
use inarow_engine::Side;

use super::Aids;
use super::review::Reviewing;
use crate::board::Arena;
use crate::command::Command;
use crate::screens::{cards, hud};
use crate::ui::{El, Ui};
use crate::variants::Design;

/// `names` are by side.
pub(super) fn panel(
    reviewing: &Reviewing,
    names: &[String; 2],
    design: &Design,
    aids: &Aids,
    arena: &Arena,
    ui: &Ui,
) -> El {
    let rows = if ui.canvas.is_portrait() {
        2
    } else {
        ((arena.sides[1].height() - 250.0) / 30.0).min(9.0) as usize
    };
    hud::panel(arena, ui, |width| {
        let players = Side::BOTH.map(|side| {
            El::row(6.0)
                .width(width / 2.0)
                .with(cards::mark(design, side, 18.0, ui))
                .with(ui.small(&names[side.index()]))
        });
        let summary = aids
            .legend()
            .map_or_else(|| summary(reviewing), str::to_owned);
        vec![
            El::row(0.0).with_all(players),
            graph(reviewing, width, ui),
            list(reviewing, design, rows, width, ui),
            ui.small(summary).wrapped(width),
        ]
    })
}

fn summary(reviewing: &Reviewing) -> String {
    let judged = reviewing.judgements.iter().flatten().count();
    match reviewing.turning_point {
        Some(index) => format!("Move {} threw the game away.", index + 1),
        None if reviewing.is_complete => "No single move threw the game away.".to_owned(),
        None => format!(
            "Judging the moves: {judged} of {}",
            reviewing.judgements.len()
        ),
    }
}

/// A bar for each move: up while the crosses were winning, down while the rings were.
fn graph(reviewing: &Reviewing, width: f32, ui: &Ui) -> El {
    let half = if ui.canvas.is_portrait() { 24.0 } else { 40.0 };
    let step = width / reviewing.judgements.len().max(1) as f32;
    let bars = reviewing
        .judgements
        .iter()
        .enumerate()
        .map(|(index, judgement)| {
            let advantage = judgement.map_or(0.0, |judgement| judgement.advantage_of_x());
            let colour = ui
                .palette
                .side(if advantage >= 0.0 { Side::X } else { Side::O });
            let bar = El::empty()
                .at(Rect::new(
                    1.0,
                    half,
                    step - 1.0,
                    half - advantage * (half - 3.0),
                ))
                .radius(2.0)
                .fill(colour);
            let slot = El::empty()
                .at(Rect::new(
                    index as f32 * step,
                    0.0,
                    (index + 1) as f32 * step,
                    2.0 * half,
                ))
                .radius(3.0);
            let fill = if index == reviewing.ply {
                ui.palette.muted.with_alpha(0.35)
            } else {
                Color::NONE
            };
            slot.fill(fill)
                .mouse_button(Command::GoToMove(index))
                .with(bar)
        });
    let axis = El::empty()
        .at(Rect::new(0.0, half - 0.5, width, half + 0.5))
        .fill(ui.palette.muted);
    El::empty()
        .size(width, 2.0 * half)
        .radius(6.0)
        .fill(ui.palette.ground)
        .with(axis)
        .with_all(bars)
}

/// The rows of moves round the current one, with each side's moves under its name.
fn list(reviewing: &Reviewing, design: &Design, rows: usize, width: f32, ui: &Ui) -> El {
    let steps = reviewing.record.game().steps();
    let gap = steps.first().map_or(0, |step| step.mover().index());
    let total = (steps.len() + gap).div_ceil(2);
    let top = ((reviewing.ply + gap) / 2)
        .saturating_sub(rows / 2)
        .min(total.saturating_sub(rows));
    let entry = |slot: usize| {
        let entry = El::row(6.0)
            .size(width / 2.0, 28.0)
            .pad(6.0, 0.0)
            .radius(7.0);
        let Some((index, step)) = slot
            .checked_sub(gap)
            .and_then(|index| Some((index, steps.get(index)?)))
        else {
            return entry;
        };
        let (sign, colour) = match reviewing.judgements[index].map(|judgement| judgement.verdict) {
            Some(Verdict::Blunder) => ("??", ui.palette.bad),
            Some(Verdict::Mistake) => ("?", ui.palette.accent),
            _ => ("", ui.palette.text),
        };
        let fill = if index == reviewing.ply {
            ui.palette.line
        } else {
            Color::NONE
        };
        let border = if reviewing.turning_point == Some(index) {
            ui.palette.bad
        } else {
            Color::NONE
        };
        entry
            .fill(fill)
            .border(1.5, border)
            .mouse_button(Command::GoToMove(index))
            .with_all([
                El::text((index + 1).to_string(), 13.0, ui.palette.muted).width(20.0),
                El::text(
                    format!("{} {sign}", design.variant.write_move(step.mv)),
                    15.0,
                    colour,
                ),
            ])
    };
    El::column(2.0).with_all(
        (top..total.min(top + rows))
            .map(|row| El::row(0.0).with_all([entry(2 * row), entry(2 * row + 1)])),
    )
}
