//! The editor: the board and its verdict on one side, and the rules on the other.

use bevy::prelude::*;
use inarow_engine::{Position, Start};

use super::fairer::MakeFairer;
use super::history::History;
use super::keeping::{self, Keep};
use super::preview::{Preview, StepPreview};
use super::verdict::{self, Assessing};
use super::{Draft, EDITOR, board_tab, neutral_tab, shapes_tab};
use crate::aids::learning::Learning;
use crate::core::{FrameSet, Navigate, Phrase, phrase};
use crate::game::{Games, wording};
use crate::modes::local::StartTrial;
use crate::settings::Action;
use crate::storage::Designs;
use crate::ui::{ButtonEvent, El, Page, Paste, Prompt, Question, ShowNotice, Ui, side_by_side};

const FORM_WIDTH: f32 = 430.0;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        page.run_if(in_state(EDITOR)).in_set(FrameSet::DrawPage),
    );
}

fn page(
    open: Single<(&Draft, &Preview, &Assessing, &History)>,
    (games, designs, learning): (Res<Games>, Res<Designs>, Res<Learning>),
    mut ui: Ui,
) {
    let (draft, preview, assessing, history) = *open;
    let (tab, tabs) = ui.tabs(&[
        phrase!("tab-shapes"),
        phrase!("tab-board"),
        phrase!("tab-neutral"),
        phrase!("tab-share"),
    ]);
    let rows = match tab {
        0 => shapes_tab::rows(draft, &ui),
        1 => board_tab::rows(draft, &ui),
        2 => neutral_tab::rows(draft, &ui),
        _ => keeping::rows(draft, &designs, FORM_WIDTH, &ui),
    };
    let is_kept = draft
        .game
        .as_ref()
        .is_ok_and(|&game| designs.path_of(game).is_some());
    let keep = if is_kept {
        phrase!("kept")
    } else {
        phrase!("keep")
    };
    let buttons = match &draft.game {
        Ok(game) => {
            let play = StartTrial(Start::new(Position::new(*game)));
            buttons((play, MakeFairer(*game), Keep), keep, &ui)
        }
        Err(error) => {
            let explain = || ShowNotice(wording::design_error(error));
            buttons((explain(), explain(), explain()), keep, &ui)
        }
    };
    let progress = (draft.game.as_ref().ok()).and_then(|&game| learning.progress(game));
    let progress = El::text(progress.unwrap_or_default(), 14.0, ui.palette.muted).fit(FORM_WIDTH);
    let form = El::column(8.0).width(FORM_WIDTH).with_all([
        tabs,
        El::column(8.0).height(300.0).with_all(rows),
        buttons,
        progress.height(18.0),
    ]);
    let room = ui.canvas.body().size();
    let (content, beside) = if ui.canvas.is_portrait() {
        let size = (room.y - 500.0).min(260.0);
        let parts = [
            preview.draw(size, &games, &ui),
            verdict::panel(draft, assessing, room.x.min(640.0) - size - 44.0, &ui),
        ];
        (El::column(4.0), El::row(16.0).with_all(parts))
    } else {
        let width = (room.x - FORM_WIDTH - 56.0).min(400.0);
        let parts = [
            preview.draw((room.y - 310.0).min(width), &games, &ui),
            verdict::panel(draft, assessing, width, &ui),
        ];
        (
            El::row(room.x / 25.0),
            El::column(6.0).centred().with_all(parts),
        )
    };
    // As it will be listed, unless these are the rules of one of the program's own.
    let title = match draft.game {
        Ok(game) if !game.is_built_in() && !game.is_preset() => Phrase::game(game),
        _ => Phrase::verbatim(&draft.design.name),
    };
    // The focus starts in the form, which must be in view without scrolling.
    let parts = match ui.canvas.scrolls() && ui.canvas.is_portrait() {
        true => [form, beside],
        false => [beside, form],
    };
    let content = El::column(10.0)
        .centred()
        .with(ui.title(title))
        .with(content.centred().with_all(parts));
    let question = Question::new(
        phrase!("leave-draft-title"),
        phrase!("leave-draft-consequence"),
    );
    let back = match draft.design == draft.original || is_kept {
        true => Prompt::back(),
        false => Prompt::new(
            Action::Back,
            phrase!("back"),
            question.answer(phrase!("leave"), Navigate::Close(EDITOR)),
        ),
    };
    let [undo, redo] = history.prompts();
    let prompts = Prompt::for_buttons([
        Prompt::new(
            Action::Anticlockwise,
            phrase!("previous-position"),
            StepPreview(-1),
        ),
        Prompt::new(Action::Clockwise, phrase!("next-position"), StepPreview(1)),
        undo,
        redo,
        Prompt::hidden(Action::Paste, Paste(None)),
        back,
    ]);
    ui.show(Page::new(ui.middle(content), prompts));
}

fn buttons(
    (play, improve, keep): (impl ButtonEvent, impl ButtonEvent, impl ButtonEvent),
    label: Phrase,
    ui: &Ui,
) -> El {
    side_by_side([
        ui.primary_button(phrase!("play-it"), play),
        ui.button(phrase!("make-it-fairer"), improve),
        ui.button(label, keep).id("keep"),
    ])
}
