//! The study board's menu, by which the keys and pads reach every tool.

use bevy::prelude::*;
use inarow_engine::NodeId;

use super::changes::{AskFor, Change, SetMarking};
use super::document::Study;
use super::editor::OpenEditor;
use super::keeping::{Export, study_name};
use super::lines::ShowLines;
use super::verdicts::{ReviewMainLine, Verdicts};
use super::{ChooseGame, ListStudies, MENU, OPPONENTS};
use crate::aids::{Aid, Overlays, ToggleOverlay};
use crate::core::{FrameSet, Navigate, Phrase, phrase};
use crate::settings::Action;
use crate::ui::{ButtonEvent, CloseThen, El, Paste, Prompt, Ui, side_by_side};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        page.run_if(in_state(MENU)).in_set(FrameSet::DrawPage),
    );
}

fn item(label: Phrase, event: impl ButtonEvent, ui: &Ui) -> El {
    ui.button(label, CloseThen::new(MENU, event)).height(34.0)
}

fn page(open: Single<(&Study, Option<&Verdicts>, &Overlays)>, mut ui: Ui) {
    let (study, verdicts, &overlays) = *open;
    let groups = [
        on_move(study, &ui),
        on_board(study, verdicts, overlays, &ui),
        on_study(study, &ui),
    ];
    let groups = groups.map(|items| {
        let (mut items, mut group) = (items.into_iter(), El::column(4.0));
        while let Some(first) = items.next() {
            group = group.with(side_by_side([
                first,
                items.next().unwrap_or_else(El::empty),
            ]));
        }
        group
    });
    let name = El::text(study_name(study.opened()), 20.0, ui.palette.text)
        .bold()
        .fit(440.0);
    let rows = vec![
        El::row(0.0).centred().with(name),
        El::column(12.0).with_all(groups),
    ];
    let close = Prompt::hidden(Action::Pause, Navigate::Back);
    ui.show(ui.dialog(rows, Prompt::for_buttons([Prompt::back(), close])));
}

fn on_move(study: &Study, ui: &Ui) -> Vec<El> {
    let (has_move, foldable) = (study.at() != NodeId::ROOT, study.foldable());
    let glyph = study
        .annotation()
        .glyphs
        .iter()
        .find(|glyph| glyph.judges_move());
    let sign = glyph.and_then(|glyph| glyph.sign()).unwrap_or("–");
    let fold = match foldable.iter().all(|&first| study.is_folded(first)) {
        true => phrase!("unfold"),
        false => phrase!("fold"),
    };
    let items = [
        Some(item(phrase!("note"), AskFor::Note, ui)),
        Some(item(phrase!("mark-cells"), SetMarking(true), ui).id("mark")),
        has_move.then(|| {
            ui.button(phrase!("move-sign", sign = sign), Change::Judge)
                .height(34.0)
        }),
        has_move.then(|| item(phrase!("delete-from-here"), Change::Delete, ui).id("delete")),
        (study.tree().variation_of(study.at()))
            .map(|_| item(phrase!("promote"), Change::Promote, ui)),
        (!foldable.is_empty()).then(|| item(fold, Change::ToggleFolds(foldable), ui)),
    ];
    items.into_iter().flatten().collect()
}

fn on_board(study: &Study, verdicts: Option<&Verdicts>, overlays: Overlays, ui: &Ui) -> Vec<El> {
    let can_review = verdicts.is_none() && !study.tree().children(NodeId::ROOT).is_empty();
    let overlay = |aid: Aid, show, hide| {
        let label = if overlays.has(aid) { hide } else { show };
        item(label, ToggleOverlay(aid), ui).id(aid.action().id())
    };
    let shows_lines = ui.settings.show_lines;
    let lines = if shows_lines {
        phrase!("hide-lines")
    } else {
        phrase!("show-lines")
    };
    let items = [
        Some(item(phrase!("edit-board"), OpenEditor, ui)),
        (!study.position().status().is_over())
            .then(|| item(phrase!("play-on"), Navigate::Open(OPPONENTS), ui)),
        Some(overlay(
            Aid::Analysis,
            phrase!("show-analysis"),
            phrase!("hide-analysis"),
        )),
        Some(overlay(
            Aid::Threats,
            phrase!("show-threats"),
            phrase!("hide-threats"),
        )),
        Some(item(lines, ShowLines(!shows_lines), ui).id("toggle-lines")),
        can_review.then(|| item(phrase!("review-main-line"), ReviewMainLine, ui)),
    ];
    items.into_iter().flatten().collect()
}

fn on_study(study: &Study, ui: &Ui) -> Vec<El> {
    vec![
        item(phrase!("new-study"), ChooseGame, ui),
        item(phrase!("studies"), ListStudies, ui),
        item(phrase!("rename"), AskFor::Name, ui),
        item(
            phrase!("paste"),
            Paste(Some(study.position().variant())),
            ui,
        ),
        item(phrase!("copy-record"), Export::CopyRecord, ui),
        item(phrase!("copy-position"), Export::CopyPosition, ui),
        item(phrase!("save-record"), Export::SaveRecord, ui),
        item(phrase!("save-gif"), Export::SaveGif, ui),
    ]
}
