//! Arranges the summary, the best lines, the moves and the buttons in the room that the board leaves.

use bevy::prelude::*;
use inarow_engine::NodeId;

use super::changes::{AskFor, Change, SetMarking};
use super::editor::OpenEditor;
use super::move_list::{MoveList, moves};
use super::moving::{ChoosePane, GoTo};
use super::page::View;
use super::verdicts::Verdicts;
use super::{ListStudies, OPPONENTS, Pane, lines_view, summary};
use crate::core::{Navigate, Phrase, phrase};
use crate::ui::{ButtonEvent, El, Ui, WidgetId};

const GAP: f32 = 6.0;
const PADDING: f32 = 12.0;
/// Of a panel's frame, on each side.
const INSET: f32 = PADDING + 1.5;
const BUTTON_HEIGHT: f32 = 30.0;
const BETWEEN_COLUMNS: f32 = 14.0;
/// Left of the board, this much room gives the summary a panel of its own.
const ROOM_FOR_SUMMARY: f32 = 275.0;
/// With enlarged text, in the column that scrolls.
const IN_COLUMN: Vec2 = vec2(310.0, 460.0);

pub(super) fn panels(view: &View, list: &mut MoveList, ui: &Ui) -> Vec<El> {
    let layout = &view.hud.layout;
    let [left, right] = layout.sides;
    let size = match (ui.canvas.scrolls(), layout.is_upright) {
        (true, _) => IN_COLUMN,
        (false, true) => (right.size() - vec2(16.0, 8.0)).min(vec2(720.0, 420.0)),
        (false, false) => (right.size() - vec2(20.0, 14.0)).min(vec2(400.0, 760.0)),
    };
    let has_own_panel = !layout.is_upright && left.width() >= ROOM_FOR_SUMMARY;
    let inner = size - 2.0 * INSET;
    let tabs = view
        .verdicts
        .filter(|_| !has_own_panel)
        .map(|_| tabs(view, ui));
    let tabs_height = if tabs.is_some() {
        BUTTON_HEIGHT + GAP
    } else {
        0.0
    };
    let width = if layout.is_upright {
        (inner.x - BETWEEN_COLUMNS) / 2.0
    } else {
        inner.x
    };
    let above_list = match layout.is_upright {
        true => 0.0,
        false => tabs_height + lines_view::height(ui) + 2.0 * BUTTON_HEIGHT + 3.0 * GAP,
    };
    let list_size = vec2(width, inner.y - above_list - BUTTON_HEIGHT - GAP);
    list.fit(view.study, list_size);

    let column = || El::column(GAP).width(width);
    let side_by_side = |first: El, second: El| {
        let row = El::row(BETWEEN_COLUMNS).node(|node| node.align_items = AlignItems::Start);
        row.with(first).with(second)
    };
    let summarised = view
        .verdicts
        .filter(|_| !has_own_panel && view.pane == Pane::Summary);
    let start = column().with_all(tabs);
    let content = match (summarised, layout.is_upright) {
        (Some(verdicts), true) => side_by_side(
            start.with(summary::overview(view, verdicts, width, true, ui)),
            column()
                .height(inner.y)
                .with(summary::verdict(view, verdicts, width, ui).grow())
                .with(steps(view, ui)),
        ),
        (Some(verdicts), false) => start
            .node(|node| node.min_height = px(inner.y))
            .with(review(view, verdicts, width, ui).grow())
            .with(steps(view, ui)),
        (None, true) => side_by_side(
            start
                .height(inner.y)
                .with(lines_view::lines(view, width, ui))
                .with(El::empty().grow())
                .with_all(tools(view, ui)),
            column()
                .with(moves(view, list, list_size, ui))
                .with(steps(view, ui)),
        ),
        (None, false) => start
            .with(lines_view::lines(view, width, ui))
            .with(moves(view, list, list_size, ui))
            .with(steps(view, ui))
            .with_all(tools(view, ui)),
    };
    let framed = |content| {
        El::column(0.0).centred().with(
            ui.panel(El::column(0.0).pad(PADDING, PADDING))
                .with(content),
        )
    };
    if ui.canvas.scrolls() {
        return vec![framed(content)];
    }
    let own = view.verdicts.filter(|_| has_own_panel).map(|verdicts| {
        let width = (left.width() - 20.0).min(340.0) - 2.0 * INSET;
        let content = review(view, verdicts, width, ui).with_all(view.edge_of(Pane::Summary, ui));
        let top = (right.height() - size.y) / 2.0;
        framed(content)
            .at(left)
            .pad(0.0, top)
            .node(|node| node.justify_content = JustifyContent::Start)
    });
    own.into_iter().chain([framed(content).at(right)]).collect()
}

fn review(view: &View, verdicts: &Verdicts, width: f32, ui: &Ui) -> El {
    El::column(8.0)
        .with(summary::overview(view, verdicts, width, false, ui))
        .with(El::empty().size(width, 1.0).fill(ui.palette.line))
        .with(summary::verdict(view, verdicts, width, ui))
}

/// A small button for the pointer. The keys and pads have the same in the menu.
pub(super) fn tool(label: Phrase, event: impl ButtonEvent, is_enabled: bool, ui: &Ui) -> El {
    let (id, palette) = (WidgetId::from(&label), &ui.palette);
    let frame = El::row(5.0)
        .centred()
        .height(BUTTON_HEIGHT)
        .pad(1.0, 0.0)
        .grow()
        .shrinking();
    match is_enabled {
        true => ui
            .choosable(frame)
            .radius(9.0)
            .button(id, event)
            .pointer_only()
            .with(El::text(label, 14.0, palette.text)),
        false => frame
            .radius(9.0)
            .border(1.5, palette.line.with_alpha(0.4))
            .with(El::text(label, 14.0, palette.muted.with_alpha(0.3))),
    }
}

/// Makes a [`tool`] look like the one that is in use.
pub(super) fn chosen_if(is_chosen: bool, tool: El, ui: &Ui) -> El {
    match is_chosen {
        true => tool
            .fill(ui.palette.panel_focused)
            .border(1.5, ui.palette.accent),
        false => tool,
    }
}

fn tabs(view: &View, ui: &Ui) -> El {
    let tab = |label, pane: Pane| {
        let is_open = (pane == Pane::Summary) == (view.pane == Pane::Summary);
        chosen_if(is_open, tool(label, ChoosePane(pane), true, ui), ui).role(accesskit::Role::Tab)
    };
    El::row(GAP).with_all([
        tab(phrase!("tab-summary"), Pane::Summary),
        tab(phrase!("tab-moves"), Pane::Moves),
    ])
}

fn steps(view: &View, ui: &Ui) -> El {
    let study = view.study;
    let buttons = [
        ("|◀", phrase!("to-start"), GoTo(NodeId::ROOT)),
        ("◀", phrase!("step-back"), GoTo::back(study)),
        ("▶", phrase!("next"), GoTo::forward(study)),
        ("▶|", phrase!("to-end"), GoTo(study.end_of_line())),
    ];
    El::row(GAP)
        .left_to_right()
        .with_all(buttons.map(|(sign, label, to)| {
            tool(Phrase::verbatim(sign), to, to.0 != study.at(), ui)
                .id(&label)
                .labelled(label)
                .width(0.0)
        }))
}

fn tools(view: &View, ui: &Ui) -> [El; 2] {
    let study = view.study;
    let marking = tool(phrase!("mark"), SetMarking(!view.is_marking), true, ui);
    let on_move = [
        tool(phrase!("note"), AskFor::Note, true, ui),
        chosen_if(view.is_marking, marking, ui),
        tool(
            phrase!("promote"),
            Change::Promote,
            study.tree().variation_of(study.at()).is_some(),
            ui,
        ),
        tool(
            phrase!("delete"),
            Change::Delete,
            study.at() != NodeId::ROOT,
            ui,
        ),
    ];
    let on_study = [
        tool(phrase!("edit-board"), OpenEditor, true, ui),
        tool(
            phrase!("play-on"),
            Navigate::Open(OPPONENTS),
            !study.position().status().is_over(),
            ui,
        ),
        tool(phrase!("studies"), ListStudies, true, ui),
    ];
    [
        El::row(GAP).with_all(on_move),
        El::row(GAP).with_all(on_study),
    ]
}
