//! A puzzle's screen.

use bevy::prelude::*;
use inarow_engine::Side;

use super::solving::{OpenPuzzle, ShowAnswer, Solving, Stage, TryAgain};
use super::{PUZZLE, Puzzles, grade_name};
use crate::core::{FrameSet, Navigate, Phrase, phrase};
use crate::play::{ActiveGame, Hud};
use crate::settings::Action;
use crate::ui::{El, Page, Prompt, Ui};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        page.run_if(in_state(PUZZLE)).in_set(FrameSet::DrawPage),
    );
}

fn page(open: Single<(&Solving, &ActiveGame)>, puzzles: Res<Puzzles>, hud: Hud, mut ui: Ui) {
    let (
        Solving {
            puzzle,
            index,
            right_moves,
            stage,
            ..
        },
        active,
    ) = *open;
    let (variant, side, palette) = (
        puzzle.position.variant(),
        puzzle.position.to_move(),
        &ui.palette,
    );
    let (is_settled, is_plain) = (!hud.timeline.is_moving(), active.pending.is_none());
    let instruction = if hud.takes_moves() {
        hud.instruction(active)
    } else {
        Phrase::EMPTY
    };
    let (title, status, colour) = match stage {
        Stage::Solved if is_settled => (phrase!("solved"), phrase!("puzzle-solved"), palette.good),
        Stage::Wrong => (phrase!("not-quite"), phrase!("puzzle-wrong"), palette.bad),
        Stage::Thinking if hud.takes_moves() && *right_moves > 0 => {
            let left = usize::from(puzzle.moves).saturating_sub(*right_moves);
            (
                instruction,
                phrase!("puzzle-right-so-far", moves = left),
                palette.text,
            )
        }
        _ if side == Side::X => (instruction, phrase!("puzzle-as-crosses"), palette.text),
        _ => (instruction, phrase!("puzzle-as-rings"), palette.text),
    };
    let panel = hud.panel(&ui, |width| {
        let goal = El::text(phrase!("win-in", moves = puzzle.moves), 22.0, palette.text).bold();
        vec![
            ui.small(Phrase::list([
                phrase!("puzzle-number", number = index + 1),
                grade_name(puzzle.grade),
            ])),
            El::row(10.0)
                .with(hud.style.piece_icon(side, 28.0, palette))
                .with(goal),
            El::text(status, 17.0, colour).wrapped(width),
        ]
    });

    let next = OpenPuzzle(variant, (index + 1) % puzzles.of(variant).len());
    let mut prompts = hud.move_prompts(active);
    prompts.extend(match stage {
        Stage::Solved if is_settled => {
            Some(Prompt::new(Action::Choose, phrase!("next-puzzle"), next).primary())
        }
        Stage::Wrong if is_settled => {
            Some(Prompt::new(Action::Choose, phrase!("try-again"), TryAgain).primary())
        }
        Stage::Thinking => Some(
            Prompt::new(Action::Hint, phrase!("show-me"), ShowAnswer)
                .shown_if(is_plain)
                .enabled_if(hud.takes_moves()),
        ),
        _ => None,
    });
    prompts.push(Prompt::new(Action::Back, phrase!("puzzles"), Navigate::Back).shown_if(is_plain));
    let content = hud
        .headline(title, hud.suggestion().unwrap_or_default(), &ui)
        .with(panel);
    ui.show(Page::new(content, prompts));
}
