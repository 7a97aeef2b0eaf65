//! The list of moves. It draws only the rows in view, and scrolls to follow the board.

use std::time::Duration;

use bevy::input::mouse::{MouseScrollUnit, MouseWheel};
use bevy::prelude::*;
use inarow_engine::NodeId;

use super::changes::Change;
use super::document::Study;
use super::move_rows::{
    CHIP_HEIGHT, INDENT, Item, MoveRows, Placed, Row, has_number_moves, short_name, side_dot,
};
use super::moving::GoTo;
use super::page::View;
use super::panel::tool;
use super::{ChooseGame, Pane, STUDY, summary};
use crate::board::{Cell, Hovered};
use crate::core::{FrameSet, Phrase, phrase};
use crate::game::wording;
use crate::ui::{Canvas, El, Ui, Widget};

const ROW_HEIGHT: f32 = 25.0;
const PADDING: f32 = 3.0;
const BAR_WIDTH: f32 = 14.0;
const SHORTEST_THUMB: f32 = 28.0;
const ROWS_PER_NOTCH: f32 = 3.0;
const THUMB: &str = "moves-thumb";

pub fn plugin(app: &mut App) {
    app.add_observer(drag)
        .add_observer(|by: On<ScrollBy>, mut list: Single<&mut MoveList>| list.scroll_by(by.0))
        .add_systems(
            Update,
            turn_wheel.run_if(in_state(STUDY)).in_set(FrameSet::Layout),
        );
}

#[derive(Component, Default)]
pub(super) struct MoveList {
    pub rows: MoveRows,
    /// The study's revision and the width that the rows are for.
    built_for: Option<(u64, f32)>,
    /// The first row in view, with what a drag has added towards the next.
    top: f32,
    rows_in_view: usize,
    /// The place on the board when the list last scrolled to it, with the rows of its note.
    followed: Option<(NodeId, usize)>,
}

/// In rows.
#[derive(Event, Clone, Copy)]
struct ScrollBy(f32);

impl MoveList {
    /// Brings the rows up to date for a list of `size`.
    pub fn fit(&mut self, study: &Study, size: Vec2) {
        let wanted = (study.revision(), size.x - BAR_WIDTH - PADDING);
        if self.built_for.replace(wanted) != Some(wanted) {
            self.rows = MoveRows::of(study, wanted.1);
        }
        let rows_in_view = (((size.y - 2.0 * PADDING) / ROW_HEIGHT) as usize).max(1);
        let is_resized = std::mem::replace(&mut self.rows_in_view, rows_in_view) != rows_in_view;
        let own_row = self.rows.row_of(study.at());
        let is_note = |row: &&Row| row.items.iter().any(|it| matches!(it.item, Item::Note(_)));
        let notes = self
            .rows
            .rows
            .iter()
            .skip(own_row + 1)
            .take_while(is_note)
            .count();
        let place = (study.at(), notes);
        if self.followed.replace(place) != Some(place) || is_resized {
            let (row, last) = (own_row as f32, (rows_in_view - 1) as f32);
            let margin = (last / 4.0).floor().min(2.0);
            // As much of its note as fits stays in view with it.
            let highest = (row - last + margin.max(notes as f32)).min(row);
            self.top = self.top.floor().min(row - margin).max(highest);
        }
        self.scroll_by(0.0);
    }

    fn rows_out_of_view(&self) -> f32 {
        self.rows.rows.len().saturating_sub(self.rows_in_view) as f32
    }

    fn scroll_by(&mut self, rows: f32) {
        self.top = (self.top + rows).clamp(0.0, self.rows_out_of_view());
    }

    /// The thumb's length, and how far it can travel.
    fn thumb(&self) -> (f32, f32) {
        let track = self.rows_in_view as f32 * ROW_HEIGHT;
        let share = self.rows_in_view as f32 / self.rows.rows.len().max(1) as f32;
        let length = (share * track).max(SHORTEST_THUMB).min(track);
        (length, track - length)
    }
}

/// Over the board it steps through the moves. With enlarged text it scrolls the whole column.
fn turn_wheel(
    mut wheel: MessageReader<MouseWheel>,
    open: Single<(&Study, &mut MoveList)>,
    (canvas, hovered): (Res<Canvas>, Query<(), (With<Cell>, With<Hovered>)>),
    mut notches: Local<f32>,
    mut commands: Commands,
) {
    let (study, mut list) = open.into_inner();
    for turn in wheel.read().filter(|_| !canvas.scrolls()) {
        let rows = match turn.unit {
            MouseScrollUnit::Line => -turn.y * ROWS_PER_NOTCH,
            MouseScrollUnit::Pixel => -turn.y / canvas.scale / ROW_HEIGHT,
        };
        match hovered.is_empty() {
            true => list.scroll_by(rows),
            false => *notches += rows / ROWS_PER_NOTCH,
        }
    }
    let (tree, steps) = (study.tree(), notches.abs() as usize);
    let to = match *notches > 0.0 {
        true => tree.line_from(study.at()).take(steps + 1).last(),
        false => tree.ancestors(study.at()).take(steps + 1).last(),
    };
    *notches = notches.fract();
    if let Some(to) = to.filter(|&to| to != study.at()) {
        commands.trigger(GoTo(to));
    }
}

fn drag(
    drag: On<Pointer<Drag>>,
    widgets: Query<&Widget>,
    mut list: Single<&mut MoveList>,
    canvas: Res<Canvas>,
) {
    let distance = drag.delta.y / canvas.scale;
    let rows = match widgets.get(drag.entity).map_or("", |widget| &widget.id.0) {
        THUMB => distance / list.thumb().1.max(1.0) * list.rows_out_of_view(),
        "moves" if !canvas.scrolls() => -distance / ROW_HEIGHT,
        _ => return,
    };
    list.scroll_by(rows);
}

/// `list` has been fitted to `size`.
pub(super) fn moves(view: &View, list: &MoveList, size: Vec2, ui: &Ui) -> El {
    let in_view = list
        .rows
        .rows
        .iter()
        .skip(list.top as usize)
        .take(list.rows_in_view);
    let rows = in_view.enumerate().flat_map(|(index, row)| {
        let top = PADDING + index as f32 * ROW_HEIGHT;
        let items = row.items.iter().map(move |placed| {
            let corner = vec2(placed.left, top + (ROW_HEIGHT - CHIP_HEIGHT) / 2.0);
            item(view, placed, ui).at(Rect::from_corners(
                corner,
                corner + vec2(placed.width, CHIP_HEIGHT),
            ))
        });
        guides(row, top, ui).chain(items)
    });
    let advice = list.rows.rows.is_empty().then(|| {
        let text = El::text(phrase!("study-advice"), 14.0, ui.palette.muted);
        El::column(10.0)
            .covering()
            .centred()
            .with(text.wrapped(size.x - 24.0).centred())
            .with(El::row(0.0).width(170.0).with(tool(
                phrase!("choose-a-game"),
                ChooseGame,
                true,
                ui,
            )))
    });
    El::empty()
        .size(size.x, size.y)
        .radius(9.0)
        .fill(ui.palette.ground)
        .left_to_right()
        .button("moves", ScrollBy(0.0))
        .labelled(phrase!("tab-moves"))
        .pointer_only()
        .with_all(rows)
        .with_all(advice)
        .with_all(scrollbar(list, size.x, ui))
        .with_all(view.edge_of(Pane::Moves, ui))
}

/// A line for each variation that the row is in.
fn guides(row: &Row, top: f32, ui: &Ui) -> impl Iterator<Item = El> {
    (1..=row.depth).map(move |depth| {
        let left = depth as f32 * INDENT - 2.0;
        El::empty()
            .at(Rect::new(left, top, left + 1.5, top + ROW_HEIGHT))
            .fill(ui.palette.line)
    })
}

fn scrollbar(list: &MoveList, right: f32, ui: &Ui) -> Vec<El> {
    if list.rows_out_of_view() == 0.0 {
        return Vec::new();
    }
    let (length, travel) = list.thumb();
    let start = travel * list.top / list.rows_out_of_view();
    let part = |from: f32, to: f32| {
        El::row(0.0).centred().at(Rect::new(
            right - BAR_WIDTH,
            PADDING + from,
            right,
            PADDING + to,
        ))
    };
    let page = list.rows_in_view as f32;
    let parts = [
        part(0.0, start)
            .button("moves-up", ScrollBy(-page))
            .labelled(phrase!("previous-page")),
        part(start + length, travel + length)
            .button("moves-down", ScrollBy(page))
            .labelled(phrase!("next-page")),
        part(start, start + length)
            .button(THUMB, ScrollBy(0.0))
            .labelled(phrase!("tab-moves"))
            .with(
                El::empty()
                    .size(5.0, length)
                    .radius(3.0)
                    .fill(ui.palette.muted.with_alpha(0.5)),
            ),
    ];
    parts.map(El::pointer_only).into()
}

fn item(view: &View, placed: &Placed, ui: &Ui) -> El {
    let palette = &ui.palette;
    let row = El::row(3.0).radius(6.0);
    match placed.item {
        Item::Round(round) => row.centred().with(El::text(
            Phrase::Verbatim(format!("{round}.")),
            13.0,
            palette.muted,
        )),
        Item::Note(ref line) => row.with(El::text(Phrase::verbatim(line), 14.0, palette.accent)),
        Item::Fold(first) => {
            let (sign, label) = match view.study.is_folded(first) {
                true => ("+", phrase!("unfold")),
                false => ("−", phrase!("fold")),
            };
            row.centred()
                .when_focused(palette.line, Color::NONE)
                .button(
                    format!("fold-{}", first.index()),
                    Change::ToggleFolds(vec![first]),
                )
                .labelled(label)
                .pointer_only()
                .with(El::text(Phrase::verbatim(sign), 15.0, palette.accent).bold())
        }
        Item::Cell(node) | Item::Chip(node, _) => {
            let is_current = node == view.study.at();
            let (fill, border) = match is_current {
                true => (palette.panel_focused, palette.accent),
                false => (Color::NONE, Color::NONE),
            };
            let row = match placed.item {
                Item::Cell(_) => row.pad(4.0, 0.0),
                _ => row.centred(),
            };
            row.fill(fill)
                .border(1.5, border)
                .when_focused(palette.panel_focused, border)
                .button(format!("move-{}", node.index()), GoTo(node))
                .pointer_only()
                .with_all(move_parts(view, node, placed, ui))
        }
    }
}

fn move_parts(view: &View, node: NodeId, placed: &Placed, ui: &Ui) -> Vec<El> {
    let (tree, palette) = (view.study.tree(), &ui.palette);
    let (variant, said) = (tree.initial().variant(), tree.annotation(node));
    let Some((mv, number)) = tree.last_move(node) else {
        return Vec::new();
    };
    let own_signs = Vec::from_iter(said.glyphs.iter().filter_map(|glyph| glyph.sign())).join(" ");
    let judged = view
        .verdicts
        .and_then(|verdicts| summary::sign(verdicts, node, palette));
    let colour = judged.map_or(palette.text, |sign| sign.1);
    let signs = Some(&*own_signs)
        .filter(|own| !own.is_empty())
        .or(judged.map(|sign| sign.0));
    let signs = signs.map(|signs| El::text(Phrase::verbatim(signs), 14.0, colour).bold());
    let name = Phrase::Verbatim(short_name(variant, mv));
    if let Item::Chip(_, shown) = placed.item {
        let shown = shown.map(|number| El::text(Phrase::verbatim(number), 13.0, palette.muted));
        let name = El::text(name, 14.0, judged.map_or(palette.muted, |sign| sign.1));
        return Vec::from_iter(
            shown
                .into_iter()
                .chain(side_dot(&view.hud.style, number.mover, ui))
                .chain([name])
                .chain(signs),
        );
    }
    let piece = match has_number_moves(variant) && placed.width >= 100.0 {
        true => Some(view.hud.style.piece_icon(number.mover, 14.0, palette)),
        false => side_dot(&view.hud.style, number.mover, ui),
    };
    let extras = usize::from(piece.is_some()) + usize::from(signs.is_some());
    let room = placed.width - ui.text_width(&name, 14.0, false) - 18.0 * (1 + extras) as f32;
    let time = said
        .time
        .filter(|&time| ui.text_width(&duration(time), 13.0, false) <= room);
    let time = time.map(|time| {
        [
            El::empty().grow(),
            El::text(duration(time), 13.0, palette.muted.with_alpha(0.7)),
        ]
    });
    let name = El::text(name, 14.0, colour);
    Vec::from_iter(
        piece
            .into_iter()
            .chain([name])
            .chain(signs)
            .chain(time.into_iter().flatten()),
    )
}

/// How long a move took.
pub(super) fn duration(time: Duration) -> Phrase {
    match time.as_secs() {
        ..10 => phrase!(
            "seconds",
            seconds = format!("{}.{}", time.as_secs(), time.subsec_millis() / 100)
        ),
        seconds @ ..60 => phrase!("seconds", seconds = seconds.to_string()),
        _ => wording::clock(time),
    }
}
