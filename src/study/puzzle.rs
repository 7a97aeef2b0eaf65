//! Solving a puzzle, against the longest defence.

use std::sync::{Arc, Mutex, PoisonError};

use bevy::prelude::*;
use inarow_ai::{Answer, Attempt, Puzzle};
use inarow_engine::Action as Play;

use super::job::Job;
use super::puzzle_list::grade_name;
use super::{Advice, Puzzles};
use crate::Stage;
use crate::animation::Timeline;
use crate::board::{Arena, Cursor};
use crate::command::{Command, Issued};
use crate::game::{MoveRequested, Table};
use crate::input::Action;
use crate::pacing::{Pacing, Waker};
use crate::screens::{Screen, Screens, cards, hud};
use crate::storage::{Disk, Feat, Progress};
use crate::ui::{El, Prompt, Ui, counted};
use crate::variants::Designs;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (open, obey).chain().in_set(Stage::Commands))
        .add_systems(Update, judge.in_set(Stage::Follow))
        .add_systems(Update, page.in_set(Stage::Draw));
}

#[derive(Resource)]
struct Solving {
    puzzle: Puzzle,
    index: usize,
    attempt: Arc<Mutex<Attempt>>,
    /// The solver's own moves that have been found right.
    right: usize,
    state: State,
}

enum State {
    Thinking,
    Judging(Job<Answer>),
    Wrong,
    Solved,
}

fn open(
    issued: Res<Issued>,
    puzzles: Res<Puzzles>,
    mut screens: ResMut<Screens>,
    mut table: ResMut<Table>,
    mut commands: Commands,
) {
    let Some(Command::Puzzle(variant, index)) = issued.command else {
        return;
    };
    let puzzle = puzzles.of(variant)[index];
    *table = Table::exercise(puzzle.position);
    let attempt = Arc::new(Mutex::new(Attempt::new(&puzzle)));
    commands.insert_resource(Solving {
        puzzle,
        index,
        attempt,
        right: 0,
        state: State::Thinking,
    });
    if screens.top() == Screen::Puzzle {
        screens.close();
    }
    screens.open(Screen::Puzzle, issued.command);
}

fn obey(
    issued: Res<Issued>,
    screens: Res<Screens>,
    mut solving: If<ResMut<Solving>>,
    waker: Res<Waker>,
    mut table: ResMut<Table>,
    mut advice: ResMut<Advice>,
    mut commands: Commands,
) {
    match issued.command {
        _ if screens.top() != Screen::Puzzle => commands.remove_resource::<Solving>(),
        Some(Command::TryAgain) => {
            table.humans[solving.puzzle.position.to_move().index()] = true;
            table.undo();
            solving.state = State::Thinking;
        }
        Some(Command::Hint) if table.is_open() => {
            let attempt = solving.attempt.clone();
            let find = move |stop: &_| {
                attempt
                    .lock()
                    .unwrap_or_else(PoisonError::into_inner)
                    .solution(stop)
            };
            *advice = Advice::showing(&table, &waker, find);
        }
        _ => {}
    }
}

fn judge(
    mut solving: If<ResMut<Solving>>,
    mut table: ResMut<Table>,
    (timeline, waker, disk): (Res<Timeline>, Res<Waker>, Res<Disk>),
    (mut progress, mut pacing): (ResMut<Progress>, ResMut<Pacing>),
    mut requests: MessageWriter<MoveRequested>,
) {
    let solving = &mut **solving;
    let unjudged = table
        .game()
        .steps()
        .get(2 * solving.right)
        .map(|step| step.mv);
    match (&solving.state, unjudged) {
        (State::Thinking, Some(mv)) => {
            let attempt = solving.attempt.clone();
            solving.state = State::Judging(Job::start(&waker, move |stop, report| {
                attempt
                    .lock()
                    .unwrap_or_else(PoisonError::into_inner)
                    .play(mv, stop)
                    .map(report);
            }));
        }
        (State::Judging(_), _) if timeline.is_moving() => pacing.keep_drawing(),
        (State::Judging(job), _) => {
            let reply = match job.results().pop() {
                None => return,
                Some(Answer::Wrong { refutation }) => {
                    // Only "Try again" opens the board again.
                    (solving.state, table.humans) = (State::Wrong, [false; 2]);
                    refutation
                }
                Some(Answer::Right { defence }) => {
                    (solving.state, solving.right) = (State::Thinking, solving.right + 1);
                    Some(defence)
                }
                Some(Answer::Solved) => {
                    (solving.state, solving.right) = (State::Thinking, solving.right + 1);
                    None
                }
            };
            requests.write_batch(reply.map(|mv| MoveRequested(Play::Move(mv))));
            pacing.keep_drawing();
        }
        (State::Thinking, None) if table.game().outcome().is_some() => {
            solving.state = State::Solved;
            progress.add(Feat::Puzzle, solving.puzzle.id(), &disk);
        }
        _ => {}
    }
}

fn page(
    solving: If<Res<Solving>>,
    (screens, designs, arena, puzzles): (Res<Screens>, Res<Designs>, Res<Arena>, Res<Puzzles>),
    (table, cursor, timeline, advice): (Res<Table>, Res<Cursor>, Res<Timeline>, Res<Advice>),
    mut ui: Ui,
) {
    if screens.top() != Screen::Puzzle {
        return;
    }
    let Solving {
        puzzle,
        index,
        right,
        state,
        ..
    } = &**solving;
    let (variant, side) = (puzzle.position.variant(), puzzle.position.to_move());
    let design = designs.get(variant);
    let left = counted(usize::from(puzzle.moves).saturating_sub(*right), "move");
    let is_settled = !timeline.is_moving();
    let (title, status, colour) = match state {
        State::Solved if is_settled => ("Solved", "✓ Solved.".to_owned(), ui.palette.good),
        State::Wrong => (
            "Not quite",
            "✗ That move does not win in time.".to_owned(),
            ui.palette.bad,
        ),
        State::Thinking if table.is_open() && *right > 0 => (
            hud::instruction(&table, &cursor, design),
            format!("Right so far. {left} to go."),
            ui.palette.text,
        ),
        _ => {
            let title = if table.is_open() {
                hud::instruction(&table, &cursor, design)
            } else {
                ""
            };
            (
                title,
                format!(
                    "You play the {}, against the longest defence.",
                    ["crosses", "rings"][side.index()]
                ),
                ui.palette.text,
            )
        }
    };
    let panel = hud::panel(&arena, &ui, |width| {
        vec![
            ui.small(format!(
                "Puzzle {} · {}",
                index + 1,
                grade_name(puzzle.grade)
            )),
            El::row(10.0)
                .with(cards::mark(design, side, 28.0, &ui))
                .with(El::text(format!("Win in {}", puzzle.moves), 22.0, ui.palette.text).bold()),
            El::text(status, 17.0, colour).wrapped(width),
        ]
    });

    let mut prompts = hud::move_prompts(&table, &cursor);
    let is_plain = table.pending.is_none();
    let next = Command::Puzzle(variant, (index + 1) % puzzles.of(variant).len());
    prompts.extend(match state {
        State::Solved if is_settled => {
            Some(Prompt::new(Action::Choose, "Next puzzle", next).primary())
        }
        State::Wrong if is_settled => {
            Some(Prompt::new(Action::Choose, "Try again", Command::TryAgain).primary())
        }
        State::Thinking => {
            Some(Prompt::new(Action::Hint, "Show me", Command::Hint).shown_if(is_plain))
        }
        _ => None,
    });
    prompts.push(Prompt::new(Action::Back, "Puzzles", Command::Back).shown_if(is_plain));
    let detail = advice.words().unwrap_or_default();
    ui.page(
        El::sheet()
            .with(hud::headline(title, &detail, design, &arena, &ui))
            .with(panel),
        prompts,
        None,
    );
}
