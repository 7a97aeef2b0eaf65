//! The review's screen: the next move on the board, and the verdict on it.

use bevy::prelude::*;
use inarow_ai::{Hint, Judgement, Verdict};
use inarow_engine::Side;

use super::panel::panel;
use super::{CopyRecord, GoToMove, Reviewing, TryFromHere};
use crate::core::{Navigate, Phrase, phrase};
use crate::play::{Aid, Aids, Hud, Participant, ToggleAid, wording};
use crate::settings::Action;
use crate::ui::{Layer, Page, Prompt, Ui};

pub(super) fn page(reviewing: Single<&Reviewing>, aids: Res<Aids>, hud: Hud, mut ui: Ui) {
    let (game, ply) = (reviewing.record.game(), reviewing.ply);
    let names = Side::BOTH.map(|side| {
        ui.shortened(
            &Participant::in_record(&reviewing.record, side).title(),
            128.0,
        )
    });
    let (title, detail) = match game.steps().get(ply) {
        Some(step) => {
            let title = phrase!(
                "review-move",
                name = &names[step.mover().index()],
                played = game.variant().write_move(step.mv)
            );
            let verdict = reviewing.judgements[ply]
                .map(|judgement| verdict(&judgement, reviewing.turning_point == Some(ply)));
            (title, verdict.unwrap_or_default())
        }
        None => wording::result(game, &names, [false; 2])
            .unwrap_or((phrase!("review-unfinished"), Phrase::EMPTY)),
    };
    let content = hud
        .headline(title, detail, &ui)
        .with(panel(&reviewing, &names, &aids, &hud, &ui));
    ui.show(Page::new(content, prompts(&reviewing)));
}

/// The move that was played, and a better one if it was an error.
pub(super) fn mark_moves(reviewing: Single<&Reviewing>, aids: Res<Aids>, hud: Hud, mut ui: Ui) {
    let Some(step) = reviewing
        .record
        .game()
        .steps()
        .get(reviewing.ply)
        .filter(|_| !hud.timeline.is_moving())
    else {
        return;
    };
    let error = reviewing.judgements[reviewing.ply]
        .filter(|judgement| matches!(judgement.verdict, Verdict::Mistake | Verdict::Blunder));
    let (layout, style, good, bad) = (&hud.layout, *hud.style, ui.palette.good, ui.palette.bad);
    let marks = match error.and_then(|judgement| judgement.better) {
        None => layout.move_marks(style, step.mv, ui.palette.side(step.mover())),
        Some((better, _)) => {
            let tick = layout.glyph(style, better.cell(), "✓", good);
            let cross = (better.cell() != step.mv.cell())
                .then(|| layout.glyph(style, step.mv.cell(), "✗", bad));
            // The analysis has its own marks on those cells.
            let glyphs = cross.into_iter().chain([tick]).filter(|_| !aids.analysis);
            layout
                .move_marks(style, step.mv, bad)
                .with(layout.move_marks(style, better, good))
                .with_all(glyphs)
        }
    };
    ui.add(Layer::Marks, marks);
}

fn verdict(judgement: &Judgement, threw_it_away: bool) -> Phrase {
    let before = judgement.step.before;
    let reason = |mv, value| wording::reason(&Hint::new(&before, mv, value), before.variant());
    let verdict = match judgement.verdict {
        _ if threw_it_away => phrase!("verdict-decisive"),
        Verdict::Best => {
            return phrase!(
                "verdict-best",
                reason = reason(judgement.step.mv, judgement.value)
            );
        }
        Verdict::Unproved => return phrase!("verdict-unproved"),
        Verdict::Good => return phrase!("verdict-good"),
        Verdict::Mistake => phrase!("verdict-mistake"),
        Verdict::Blunder => phrase!("verdict-blunder"),
    };
    match judgement.better {
        Some((mv, value)) => phrase!(
            "verdict-with-better",
            verdict = verdict,
            better = before.variant().write_move(mv),
            reason = reason(mv, value)
        ),
        None => verdict,
    }
}

fn prompts(reviewing: &Reviewing) -> Vec<Prompt> {
    let (ply, last, key) = (
        reviewing.ply,
        reviewing.judgements.len(),
        reviewing.turning_point,
    );
    let has_moves_left = ply < last || !reviewing.record.game().position().status().is_over();
    let (back, forward) = (GoToMove(ply.saturating_sub(1)), GoToMove(ply + 1));
    vec![
        Prompt::new(Action::Left, phrase!("previous"), back).enabled_if(ply > 0),
        Prompt::new(Action::Right, phrase!("next"), forward).enabled_if(ply < last),
        Prompt::new(
            Action::Hint,
            phrase!("key-move"),
            GoToMove(key.unwrap_or(ply)),
        )
        .primary()
        .enabled_if(key.is_some()),
        Prompt::new(Action::Choose, phrase!("try-from-here"), TryFromHere)
            .enabled_if(reviewing.may_play_on && has_moves_left)
            .ignoring_double_press(),
        Prompt::new(
            Action::Analysis,
            phrase!("analysis"),
            ToggleAid(Aid::Analysis),
        ),
        Prompt::new(Action::Back, phrase!("close"), Navigate::Back),
        Prompt::hidden(Action::Up, GoToMove(0)),
        Prompt::hidden(Action::Down, GoToMove(last)),
        Prompt::hidden(Action::Undo, back),
        Prompt::hidden(Action::Redo, forward),
        Prompt::hidden(Action::Threats, ToggleAid(Aid::Threats)),
        Prompt::hidden(Action::Copy, CopyRecord),
    ]
}
