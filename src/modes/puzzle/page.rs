//! A puzzle's screen.

use bevy::prelude::*;
use inarow_coach::{Puzzle, PuzzleGoal};
use inarow_engine::Record;
use inarow_progress::{PuzzleRun, date_of};

use super::calendar::share;
use super::run::{Kind, OpenPuzzle, Run};
use super::{PUZZLE, grade_name, theme_name};
use crate::core::{FrameSet, Navigate, Phrase, phrase};
use crate::game::{ActiveGame, ShowAnswer, Solving, wording};
use crate::hud::Hud;
use crate::modes::study::{OpenStudy, SideNames};
use crate::settings::Action;
use crate::storage::Progress;
use crate::ui::{El, Page, Prompt, Ui};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        page.run_if(in_state(PUZZLE)).in_set(FrameSet::DrawPage),
    );
}

pub(super) fn task(puzzle: &Puzzle) -> Phrase {
    match puzzle.goal {
        PuzzleGoal::Win => phrase!("win-in", moves = puzzle.moves),
        PuzzleGoal::Hold => phrase!("find-defence"),
    }
}

fn page(
    open: Single<(&OpenPuzzle, &Solving, &ActiveGame)>,
    progress: Res<Progress>,
    hud: Hud,
    mut ui: Ui,
) {
    let (open, solving, active) = *open;
    let (run, is_solved) = (&open.run, solving.is_solved() && !hud.timeline.is_moving());
    let is_over = open.ends_contest(solving) && (is_solved || !solving.is_solved());
    let (title, detail) = match run.kind {
        Kind::Rush if is_over => (
            phrase!("time-is-up"),
            phrase!("run-score", count = run.solved),
        ),
        _ if is_over => (
            phrase!("streak-over"),
            phrase!("run-score", count = run.solved),
        ),
        _ if is_solved && solving.was_helped => (phrase!("solved-with-help"), Phrase::EMPTY),
        _ if is_solved => (phrase!("solved"), Phrase::EMPTY),
        _ => hud.solving_heading(solving, active),
    };
    let onward = |label, next| {
        Prompt::new(Action::Choose, label, next)
            .primary()
            .ignoring_double_press()
    };
    let mut prompts = hud.move_prompts(active);
    match run.kind {
        _ if is_over => prompts.push(onward(
            phrase!("play-again"),
            Run::begin(run.variant, run.kind),
        )),
        Kind::Rush => {}
        _ if is_solved => prompts.push(onward(phrase!("next-puzzle"), run.onward())),
        _ if run.is_contest() => {}
        _ => {
            prompts.push(hud.solving_prompt(solving, active));
            prompts.push(
                Prompt::new(Action::Undo, phrase!("next-puzzle"), run.onward())
                    .shown_if(solving.has_erred)
                    .enabled_if(solving.has_erred),
            );
        }
    }
    if is_over && solving.objection().is_some() && !solving.shows_answer {
        prompts.push(Prompt::new(
            Action::Hint,
            phrase!("show-answer"),
            ShowAnswer,
        ));
    }
    if is_over && !run.misses.is_empty() {
        prompts.push(Prompt::new(
            Action::Undo,
            phrase!("retry-misses", count = run.misses.len()),
            run.going_on_as(Kind::Missed(0)),
        ));
    }
    if is_over || (is_solved && !run.is_contest()) {
        let study = OpenStudy::at_start(Record::new(active.game().clone()));
        prompts.push(Prompt::new(Action::Swap, phrase!("study"), study));
    }
    if let (Kind::Daily(day), true) = (run.kind, is_solved) {
        let line = share(&open.puzzle, day, &progress.of(open.person).puzzles, &ui);
        prompts.push(Prompt::new(Action::Hint, phrase!("copy-result"), line));
    }
    prompts.push(
        Prompt::new(Action::Back, phrase!("leave"), Navigate::Back)
            .shown_if(active.pending.is_none()),
    );
    let panel = hud.panel(&ui, |width| {
        if is_over && run.kind == Kind::Rush && !run.misses.is_empty() {
            return misses(run, width, &hud, &ui);
        }
        let mut parts = panel(open, solving, is_solved, width, &hud, &ui);
        if let (&PuzzleRun::Daily(day), true) = (&open.purpose, is_solved) {
            let days = progress.of(open.person).puzzles.days_running(day);
            parts.push(ui.small(phrase!("daily-run", days = days)));
        }
        parts
    });
    ui.show(Page::new(
        hud.headline(title, detail, &ui).with(panel),
        prompts,
    ));
}

/// The boards that a rush missed, each of which opens its puzzle.
fn misses(run: &Run, width: f32, hud: &Hud, ui: &Ui) -> Vec<El> {
    const GAP: f32 = 6.0;
    let room = vec2(width, if hud.layout.is_upright { 160.0 } else { 340.0 });
    let fitting = |across: usize| {
        let counts = vec2(across as f32, run.misses.len().div_ceil(across) as f32);
        (room / counts).min_element() - GAP
    };
    let size = (2..=run.misses.len().max(2))
        .map(fitting)
        .fold(0.0, f32::max)
        .floor();
    let boards = run.misses.iter().enumerate().map(|(index, puzzle)| {
        ui.choosable(El::row(0.0).centred().size(size, size))
            .button(
                format!("miss-{index}"),
                run.going_on_as(Kind::Missed(index)),
            )
            .labelled(task(puzzle))
            .pointer_only()
            .with(
                hud.style
                    .picture(&puzzle.position, size - 12.0, &ui.palette),
            )
    });
    vec![
        ui.label(phrase!("your-misses")).bold(),
        El::row(GAP).flowing().with_all(boards),
    ]
}

fn panel(
    open: &OpenPuzzle,
    solving: &Solving,
    is_solved: bool,
    width: f32,
    hud: &Hud,
    ui: &Ui,
) -> Vec<El> {
    let (OpenPuzzle { run, puzzle, .. }, palette) = (open, &ui.palette);
    let (side, variant) = (puzzle.position.to_move(), puzzle.position.variant());
    let grade = grade_name(puzzle.grade);
    let place = match run.kind {
        Kind::Daily(_) if matches!(open.purpose, PuzzleRun::Daily(_)) => {
            Phrase::list([phrase!("daily-puzzle"), grade])
        }
        Kind::Daily(day) => Phrase::list([Phrase::verbatim(date_of(day)), grade]),
        // One that waited may have been set under another theme.
        Kind::Rated(Some(theme)) if puzzle.themes.contains(theme) => {
            Phrase::list([theme_name(theme, variant), grade])
        }
        Kind::Rated(_) => {
            Phrase::list([phrase!("rated", rating = puzzle.rating.to_string()), grade])
        }
        Kind::Streak => Phrase::list([phrase!("streak"), phrase!("run-score", count = run.solved)]),
        Kind::Rush => Phrase::list([phrase!("rush"), phrase!("run-score", count = run.solved)]),
        Kind::Mistakes => phrase!("from-your-game"),
        Kind::Missed(index) => Phrase::list([
            phrase!("your-misses"),
            phrase!(
                "so-many-of-misses",
                number = index + 1,
                count = run.misses.len()
            ),
        ]),
        Kind::Listed(index) => Phrase::list([phrase!("puzzle-number", number = index + 1), grade]),
    };
    let clock = (run.kind == Kind::Rush)
        .then(|| El::text(wording::clock(run.time_left), 22.0, palette.accent).bold());
    let (status, colour) = match solving.objection() {
        _ if is_solved => (
            phrase!(
                "puzzle-ideas",
                ideas = Phrase::list(puzzle.themes.iter().map(|theme| theme_name(theme, variant))),
                count = puzzle.themes.iter().count()
            ),
            palette.good,
        ),
        Some(why) if solving.shows_answer => (why, palette.good),
        Some(why) => (why, palette.bad),
        None if solving.right_moves > 0 => (
            phrase!(
                "puzzle-right-so-far",
                moves = usize::from(puzzle.moves).saturating_sub(solving.right_moves)
            ),
            palette.text,
        ),
        None => {
            let side = SideNames::of(&hud.style, palette).you_play(side);
            let about = if puzzle.goal == PuzzleGoal::Win {
                phrase!("about-a-win")
            } else {
                phrase!("about-a-defence")
            };
            (
                about.with("side", side).with("moves", puzzle.moves),
                palette.text,
            )
        }
    };
    let mut parts = vec![
        El::row(0.0)
            .with(ui.small(place).fit(width).grow())
            .with_all(clock),
        El::row(10.0)
            .with(hud.style.piece_icon(side, 28.0, palette))
            .with(
                El::text(task(puzzle), 22.0, palette.text)
                    .bold()
                    .announced(),
            ),
        El::text(status, 17.0, colour).announced().wrapped(width),
    ];
    parts.extend(
        open.rating
            .map(|change| ui.small(wording::rating_change(change))),
    );
    parts.extend(hud.goal_in_panel(width, ui));
    parts
}
