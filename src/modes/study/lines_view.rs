//! The best lines in the panel. Pointing at one plays it out, and a click makes its moves.

use bevy::prelude::*;
use inarow_coach::Line;

use super::Pane;
use super::lines::{LINE_COUNT, ShowLines};
use super::move_rows::{CHIP_HEIGHT, chip_width, short_name, side_dot};
use super::moving::Play;
use super::page::View;
use super::playback::Playback;
use crate::aids::value_badge;
use crate::core::{Phrase, phrase};
use crate::ui::{El, Ui, WidgetId};

const HEAD_HEIGHT: f32 = 22.0;
const ROW_HEIGHT: f32 = 25.0;
const BADGE_WIDTH: f32 = 54.0;

pub(super) fn height(ui: &Ui) -> f32 {
    HEAD_HEIGHT
        + if ui.settings.show_lines {
            LINE_COUNT as f32 * ROW_HEIGHT
        } else {
            0.0
        }
}

/// The line that a control belongs to.
pub(super) fn line_of(id: &WidgetId) -> Option<usize> {
    id.0.strip_prefix("line-")?.split('-').next()?.parse().ok()
}

pub(super) fn lines(view: &View, width: f32, ui: &Ui) -> El {
    let (found, position, is_on) = (
        &view.lines.found,
        view.study.position(),
        ui.settings.show_lines,
    );
    let state = match found.analysis.is_final() {
        _ if !is_on || found.lines.is_empty() => None,
        true => Some(phrase!("lines-proved")),
        false if found.is_last => None,
        false => Some(phrase!("lines-searching")),
    };
    let title = Phrase::list([phrase!("best-lines")].into_iter().chain(state));
    let label = if is_on {
        phrase!("hide")
    } else {
        phrase!("show")
    };
    let switch = El::row(0.0)
        .centred()
        .height(HEAD_HEIGHT)
        .pad(6.0, 0.0)
        .radius(6.0)
        .when_focused(ui.palette.panel_focused, Color::NONE)
        .button("toggle-lines", ShowLines(!is_on))
        .pointer_only()
        .with(El::text(label, 13.0, ui.palette.accent));
    let head = El::row(6.0)
        .height(HEAD_HEIGHT)
        .with(
            view.hud
                .style
                .piece_icon(position.to_move(), 15.0, &ui.palette),
        )
        .with(El::text(title, 13.0, ui.palette.muted).grow())
        .with(switch);
    let rows = found.lines.iter().enumerate().map(|(index, line)| {
        let is_shown = view.playback == Some(Playback::Line(index));
        let fill = if is_shown {
            ui.palette.panel_focused
        } else {
            Color::NONE
        };
        row(view, index, line, width, ui).fill(fill)
    });
    let ending =
        (is_on && position.status().is_over()).then(|| ui.placeholder(phrase!("game-over")));
    let edge = view.edge_of(Pane::Lines, ui);
    El::column(0.0)
        .size(width, height(ui))
        .with(head)
        .with_all(rows)
        .with_all(ending)
        .with_all(edge)
}

fn row(view: &View, index: usize, line: &Line, width: f32, ui: &Ui) -> El {
    let (mut position, mut room) = (view.study.position(), width - BADGE_WIDTH);
    let chips = line.moves.iter().enumerate().map_while(|(count, &mv)| {
        let (variant, mover) = (position.variant(), position.to_move());
        let name = short_name(variant, mv);
        let chip_width = chip_width(variant, &name);
        (position, room) = (position.after(mv), room - chip_width);
        let text = match count {
            0 => El::text(Phrase::Verbatim(name), 14.0, ui.palette.text).bold(),
            _ => El::text(Phrase::Verbatim(name), 14.0, ui.palette.muted),
        };
        let chip = El::row(3.0)
            .centred()
            .size(chip_width, CHIP_HEIGHT)
            .radius(6.0)
            .when_focused(ui.palette.line, Color::NONE)
            .button(
                format!("line-{index}-{count}"),
                Play(line.moves[..=count].to_vec()),
            )
            .pointer_only();
        (room >= 0.0).then(|| {
            chip.with_all(side_dot(&view.hud.style, mover, ui))
                .with(text)
        })
    });
    El::row(0.0)
        .size(width, ROW_HEIGHT)
        .radius(7.0)
        .left_to_right()
        .button(format!("line-{index}"), Play(line.moves[..1].to_vec()))
        .pointer_only()
        .with(El::row(0.0).centred().width(BADGE_WIDTH).with(value_badge(
            line.value,
            BADGE_WIDTH + 5.0,
            ui,
        )))
        .with_all(chips)
}
