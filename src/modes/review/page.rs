//! The review's screen: the next move on the board, and the verdict on it.

use bevy::prelude::*;
use inarow_ai::Judgement;
use inarow_engine::Side;

use super::panel::panel;
use super::practice::TryFromHere;
use super::verdicts::Judging;
use super::why::{ShowWhy, Why};
use super::{CopyRecord, GoToMove, Reviewing};
use crate::aids::{Aid, ShowAid};
use crate::board::Marks;
use crate::core::{Navigate, Phrase, phrase};
use crate::game::{ShownLine, wording};
use crate::hud::Hud;
use crate::series::Participant;
use crate::settings::Action;
use crate::ui::{El, Layer, Page, Prompt, Ui};

pub(super) fn page(
    open: Single<(&Reviewing, &Judging, &Why, Option<&ShownLine>)>,
    hud: Hud,
    mut ui: Ui,
) {
    let (reviewing, judging, why, line) = *open;
    let game = reviewing.record.game();
    let write = |mv| wording::move_name(game.variant(), mv);
    let names = Side::BOTH.map(|side| {
        ui.shortened(
            &Participant::in_record(&reviewing.record, side).title(),
            128.0,
        )
    });
    let better = reviewing.judgement().and_then(|judged| judged.better);
    let (title, detail) = match (game.steps().get(reviewing.ply()), line, better) {
        (_, Some(line), Some((better, _))) if line.is_praise => (
            phrase!("better-line", better = write(better)),
            phrase!("line-explained"),
        ),
        (Some(step), Some(_), _) => (
            phrase!("played-line", played = write(step.mv)),
            phrase!("line-explained"),
        ),
        (Some(step), ..) => (
            phrase!(
                "review-move",
                name = &names[step.mover().index()],
                played = write(step.mv)
            ),
            summary(reviewing, judging),
        ),
        (None, ..) => wording::result(game, &names, [false; 2])
            .unwrap_or((phrase!("review-unfinished"), Phrase::EMPTY)),
    };
    let words = |width| comment(reviewing, judging, why, width, &ui);
    let content = hud
        .headline(title, hud.legend().unwrap_or(detail), &ui)
        .with(panel(reviewing, &names, words, &hud, &ui));
    ui.show(Page::new(
        content,
        prompts(reviewing, why, line.is_some(), &ui),
    ));
}

fn summary(reviewing: &Reviewing, judging: &Judging) -> Phrase {
    match reviewing.turning_point {
        Some(index) => phrase!("review-decided-at", number = index + 1),
        None if judging.is_finished() => phrase!("review-undecided"),
        None => phrase!(
            "review-judging",
            judged = reviewing.judgements.iter().flatten().count(),
            count = reviewing.judgements.len()
        ),
    }
}

fn verdict(judged: &Judgement, is_decisive: bool, is_final: bool) -> Phrase {
    match judged.headline(is_decisive) {
        "unproved" if !is_final => phrase!("verdict-pending"),
        headline => Phrase::of("verdict", headline),
    }
}

/// The verdict, its reason, and the better move with its own.
fn comment(reviewing: &Reviewing, judging: &Judging, why: &Why, width: f32, ui: &Ui) -> El {
    let (palette, variant) = (&ui.palette, reviewing.record.game().variant());
    let text = |text, colour| El::text(text, 14.0, colour).announced().wrapped(width);
    let Some(judged) = reviewing.judgement() else {
        return text(summary(reviewing, judging), palette.muted);
    };
    let verdict = verdict(
        &judged,
        reviewing.turning_point == Some(reviewing.ply()),
        judging.is_finished(),
    );
    let colour = if judged.verdict.is_fault() {
        palette.bad
    } else {
        palette.text
    };
    let played = why.comment.as_ref().map(|comment| {
        text(
            wording::reason(comment.played.reason, variant),
            palette.text,
        )
    });
    let better = judged
        .better
        .zip(
            why.comment
                .as_ref()
                .and_then(|comment| comment.better.as_ref()),
        )
        .map(|((mv, _), why)| {
            text(
                phrase!(
                    "better-move",
                    better = wording::move_name(variant, mv),
                    reason = wording::reason(why.reason, variant)
                ),
                palette.good,
            )
        });
    El::column(3.0)
        .with(El::text(verdict, 16.0, colour).bold().fit(width))
        .with_all(played)
        .with_all(better)
}

/// The coordinates, the move that was played, and a better one if it was an error.
pub(super) fn mark_board(
    open: Single<(&Reviewing, Has<ShownLine>)>,
    hud: Hud,
    mut marks: Marks,
    mut ui: Ui,
) {
    let ((reviewing, shows_line), layout, style) = (*open, &hud.layout, *hud.style);
    if let Some(shown) = hud
        .shown
        .snapshot
        .as_ref()
        .filter(|_| !hud.timeline.is_turning())
    {
        ui.add(
            Layer::Labels,
            layout.coordinates(style, &shown.position(), &ui.palette),
        );
    }
    let Some(step) = reviewing
        .record
        .game()
        .steps()
        .get(reviewing.ply())
        .filter(|_| !shows_line && !hud.timeline.is_moving())
    else {
        return;
    };
    let (good, bad) = (ui.palette.good, ui.palette.bad);
    match reviewing
        .judgement()
        .filter(|judged| judged.verdict.is_fault())
        .and_then(|judged| judged.better)
    {
        // A side's colour on an arrow means its threat.
        None => marks.whole_move(step.mv, Color::WHITE),
        Some((better, _)) => {
            let tick = layout.glyph(style, better.cell(), "✓", good, &ui.palette);
            let cross = (better.cell() != step.mv.cell())
                .then(|| layout.glyph(style, step.mv.cell(), "✗", bad, &ui.palette));
            // The overlays have their own marks on those cells.
            let glyphs = cross
                .into_iter()
                .chain([tick])
                .filter(|_| !ui.settings.show_analysis && !ui.settings.show_threats);
            marks.whole_move(step.mv, bad);
            marks.whole_move(better, good);
            let glyphs = El::sheet().with_all(glyphs);
            ui.add(Layer::Labels, glyphs);
        }
    }
}

fn prompts(reviewing: &Reviewing, why: &Why, shows_line: bool, ui: &Ui) -> Vec<Prompt> {
    let (ply, last) = (reviewing.selected, reviewing.judgements.len());
    let has_moves_left = ply < last || !reviewing.record.game().position().status().is_over();
    let (back, forward) = (GoToMove(ply.saturating_sub(1)), GoToMove(ply + 1));
    let key = reviewing.turning_point.filter(|&key| key != ply);
    let overlay = |aid: Aid| {
        Prompt::new(
            aid.action(),
            aid.action().label(),
            ShowAid(aid, !aid.is_on(&ui.settings)),
        )
        .id(aid.action().id())
    };
    let has_line = why
        .comment
        .as_ref()
        .is_some_and(|comment| comment.played.line.len() > 1 || comment.better.is_some());
    let label = if shows_line {
        phrase!("stop")
    } else {
        phrase!("show-why")
    };
    vec![
        Prompt::new(Action::Left, phrase!("step-back"), back).enabled_if(ply > 0),
        Prompt::new(Action::Right, phrase!("next"), forward).enabled_if(ply < last),
        Prompt::new(Action::Hint, label, ShowWhy(!shows_line))
            .id("show-why")
            .primary()
            .enabled_if(has_line || shows_line),
        Prompt::new(
            Action::Undo,
            phrase!("key-move"),
            GoToMove(key.unwrap_or(ply)),
        )
        .enabled_if(key.is_some()),
        Prompt::new(Action::Choose, phrase!("try-from-here"), TryFromHere)
            .enabled_if(reviewing.may_play_on && has_moves_left)
            .ignoring_double_press(),
        overlay(Aid::Analysis),
        overlay(Aid::Threats),
        Prompt::new(Action::Back, phrase!("close"), Navigate::Back),
        Prompt::hidden(Action::Up, GoToMove(0)),
        Prompt::hidden(Action::Down, GoToMove(last)),
        Prompt::hidden(Action::Anticlockwise, back),
        Prompt::hidden(Action::Clockwise, forward),
        Prompt::hidden(Action::Copy, CopyRecord),
    ]
}
