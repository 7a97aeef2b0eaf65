//! What an answer changes: the ticks, the rating, the themes, and a run's best.

use bevy::prelude::*;

use super::run::{COST_OF_A_MISS, Kind, OpenPuzzle};
use super::today;
use crate::game::{Judged, Solving};
use crate::settings::Settings;
use crate::storage::{Achievement, Disk, Profiles, Progress};

pub fn plugin(app: &mut App) {
    app.add_observer(tick).add_observer(count_first_answer);
}

fn tick(
    judged: On<Judged>,
    open: Single<(&OpenPuzzle, &Solving)>,
    disk: Res<Disk>,
    mut progress: ResMut<Progress>,
) {
    let (open, solving) = *open;
    if judged.is_solved && open.run.kind != Kind::Mistakes {
        let how = if solving.was_helped {
            Achievement::PuzzleWithHelp
        } else {
            Achievement::Puzzle
        };
        progress.add(how, open.puzzle.id(), &disk);
    }
}

fn count_first_answer(
    judged: On<Judged>,
    open: Single<(&mut OpenPuzzle, &Solving)>,
    (settings, disk, time): (Res<Settings>, Res<Disk>, Res<Time<Real>>),
    mut profiles: ResMut<Profiles>,
) {
    let (mut open, solving) = open.into_inner();
    let (puzzle, kind, name, today) = (
        open.puzzle,
        open.run.kind,
        settings.first_name.clone(),
        today(),
    );
    let (is_solved, is_first) = (judged.is_solved, open.answered_at.is_none());
    let (is_right, game) = (
        is_solved && !solving.was_helped,
        puzzle.position.variant().id(),
    );
    if is_first {
        open.answered_at = Some(time.elapsed());
        open.run.solved += usize::from(is_right);
        if !is_right {
            open.run.time_left = open.run.time_left.saturating_sub(COST_OF_A_MISS);
        }
    }
    let rating = |profiles: &Profiles| {
        profiles
            .of(&settings.first_name)
            .puzzles
            .ratings
            .get(game)
            .cloned()
            .unwrap_or_default()
    };
    let (before, solved) = (rating(&profiles), open.run.solved);
    profiles.change(&disk, move |players| {
        let record = &mut players.person(&name).puzzles;
        if is_solved && kind == Kind::Daily {
            record.solve_daily(today);
        }
        match kind {
            _ if !is_first => return,
            Kind::Mistakes => return record.answer_mistake(&puzzle.to_text(), is_right, today),
            Kind::Streak | Kind::Rush => {
                let best = if kind == Kind::Streak {
                    &mut record.best_streak
                } else {
                    &mut record.best_rush
                };
                let best = best.entry(game.to_owned()).or_default();
                *best = solved.max(*best);
            }
            _ => {}
        }
        if record.seen.insert(puzzle.id()) {
            for theme in puzzle.themes.iter() {
                let count = &mut record.themes.entry(theme.name().to_owned()).or_default()
                    [usize::from(!is_right)];
                *count = count.saturating_add(1);
            }
            // A hurried answer says little of a player's strength.
            if kind != Kind::Rush {
                record
                    .ratings
                    .entry(game.to_owned())
                    .or_default()
                    .add(puzzle.rating, f64::from(u8::from(is_right)));
            }
        }
    });
    let after = rating(&profiles);
    if after.results > before.results {
        open.rating = Some([before.rounded(), after.rounded()]);
    }
}
