//! The review's screen: the next move on the board, and the verdict on it.

use bevy::prelude::*;
use inarow_ai::{Hint, Judgement, Verdict};
use inarow_engine::Side;

use super::Aids;
use super::review::Reviewing;
use super::review_panel::panel;
use crate::animation::Timeline;
use crate::board::Arena;
use crate::command::Command;
use crate::game::Person;
use crate::input::Action;
use crate::screens::{Screen, Screens, hud};
use crate::ui::{Layer, Prompt, Ui, shortened};
use crate::variants::Designs;

pub fn page(
    reviewing: If<Res<Reviewing>>,
    (screens, timeline, aids): (Res<Screens>, Res<Timeline>, Res<Aids>),
    (arena, designs): (Res<Arena>, Res<Designs>),
    mut ui: Ui,
) {
    if screens.top() != Screen::Review {
        return;
    }
    let (game, ply) = (reviewing.record.game(), reviewing.ply);
    let design = designs.get(game.variant());
    let names =
        Side::BOTH.map(|side| shortened(&Person::in_record(&reviewing.record, side).title(), 14));
    let judgement = reviewing.judgements.get(ply).copied().flatten();
    let (title, detail) = match game.steps().get(ply) {
        Some(step) => {
            let title = format!(
                "{} plays {}",
                names[step.mover().index()],
                game.variant().write_move(step.mv)
            );
            (
                title,
                judgement.map_or_else(String::new, |judgement| {
                    verdict(&judgement, reviewing.turning_point == Some(ply))
                }),
            )
        }
        None => hud::result(game, design, &names, [false; 2])
            .unwrap_or(("The game is unfinished".to_owned(), String::new())),
    };

    if let Some(step) = game.steps().get(ply).filter(|_| !timeline.is_moving()) {
        let better = judgement
            .filter(|judgement| is_error(judgement.verdict))
            .and_then(|judgement| judgement.better);
        let colour = if better.is_some() {
            ui.palette.bad
        } else {
            ui.palette.side(step.mover())
        };
        let mut marks = arena.pointing_out(design, step.mv, colour);
        if let Some((mv, _)) = better {
            let (good, bad) = (ui.palette.good, ui.palette.bad);
            let tick = arena.glyph(design, mv.cell(), "✓", good);
            let cross = (mv.cell() != step.mv.cell())
                .then(|| arena.glyph(design, step.mv.cell(), "✗", bad));
            // The analysis has its own marks on those cells.
            let glyphs = cross.into_iter().chain([tick]).filter(|_| !aids.analysis);
            marks = marks
                .with(arena.pointing_out(design, mv, good))
                .with_all(glyphs);
        }
        ui.add(Layer::Marks, marks);
    }

    let content = hud::headline(&title, &detail, design, &arena, &ui)
        .with(panel(&reviewing, &names, design, &aids, &arena, &ui));
    // Playing on would leave the server, and perhaps a competition.
    let is_online = screens.any(|screen| screen == Screen::OnlineGame);
    ui.page(content, prompts(&reviewing, is_online), None);
}

fn is_error(verdict: Verdict) -> bool {
    matches!(verdict, Verdict::Mistake | Verdict::Blunder)
}

fn verdict(judgement: &Judgement, threw_it_away: bool) -> String {
    let before = judgement.step.before;
    let lead = match judgement.verdict {
        _ if threw_it_away => "This threw the game away.",
        Verdict::Best => {
            return format!(
                "The best move: {}",
                Hint::new(&before, judgement.step.mv, judgement.value)
            );
        }
        Verdict::Good => return "A good move".to_owned(),
        Verdict::Mistake => "A mistake.",
        Verdict::Blunder => "A blunder.",
    };
    match judgement.better {
        Some((mv, value)) => format!(
            "{lead} Better is {}: {}",
            before.variant().write_move(mv),
            Hint::new(&before, mv, value)
        ),
        None => lead.to_owned(),
    }
}

fn prompts(reviewing: &Reviewing, is_online: bool) -> Vec<Prompt> {
    let (ply, last) = (reviewing.ply, reviewing.judgements.len());
    let game = reviewing.record.game();
    let (back, forward) = (
        Command::GoToMove(ply.saturating_sub(1)),
        Command::GoToMove(ply + 1),
    );
    let key = reviewing.turning_point;
    vec![
        Prompt::new(Action::Left, "Previous", back).enabled_if(ply > 0),
        Prompt::new(Action::Right, "Next", forward).enabled_if(ply < last),
        Prompt::new(
            Action::Hint,
            "Key move",
            Command::GoToMove(key.unwrap_or(ply)),
        )
        .primary()
        .enabled_if(key.is_some()),
        Prompt::new(Action::Choose, "Try from here", Command::TryFromHere)
            .enabled_if(!is_online && (ply < last || !game.position().status().is_over())),
        Prompt::new(Action::Analysis, "Analysis", Command::Analysis),
        Prompt::new(Action::Back, "Close", Command::Back),
        Prompt::hidden(Action::Up, Command::GoToMove(0)),
        Prompt::hidden(Action::Down, Command::GoToMove(last)),
        Prompt::hidden(Action::Undo, back),
        Prompt::hidden(Action::Redo, forward),
        Prompt::hidden(Action::Threats, Command::Threats),
        Prompt::hidden(Action::Copy, Command::CopyRecord),
    ]
}
