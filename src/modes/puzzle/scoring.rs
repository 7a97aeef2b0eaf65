//! Puts help and answers into the player's progress, which decides what they are worth.

use bevy::prelude::*;
use inarow_progress::{Answer, Event as Change};

use super::rewards::Earned;
use super::run::{COST_OF_A_MISS, Kind, OpenPuzzle};
use crate::aids::AskForHint;
use crate::game::{Judged, Solving};
use crate::settings::Settings;
use crate::storage::Progress;

pub fn plugin(app: &mut App) {
    app.add_observer(note_help).add_observer(count_answer);
}

fn note_help(_: On<AskForHint>, open: Single<&OpenPuzzle>, mut progress: ResMut<Progress>) {
    let (puzzle, record) = (open.puzzle.id(), &progress.of(open.person).puzzles);
    // A mistake that has had its answer starts afresh when it comes back.
    let is_settled = open.run.kind == Kind::Mistakes && open.answered_at.is_some();
    if !is_settled && !record.helped.contains(&puzzle) {
        progress.record(open.person, Change::PuzzleHelped { puzzle });
    }
}

fn count_answer(
    judged: On<Judged>,
    open: Single<(&mut OpenPuzzle, &mut Solving)>,
    (time, settings): (Res<Time<Real>>, Res<Settings>),
    mut progress: ResMut<Progress>,
) {
    let (mut open, mut solving) = open.into_inner();
    let (puzzle, person, is_retry) = (open.puzzle, open.person, open.answered_at.is_some());
    solving.was_helped |= progress.of(person).puzzles.helped.contains(&puzzle.id());
    if !is_retry {
        open.answered_at = Some(time.elapsed());
        if judged.is_solved && !solving.was_helped {
            open.run.solved += 1;
        } else {
            open.run.time_left = open.run.time_left.saturating_sub(COST_OF_A_MISS);
            let is_miss = open.run.is_contest() && !judged.is_solved;
            open.run.misses.extend(is_miss.then_some(puzzle));
        }
    } else if !judged.is_solved {
        return;
    }
    let game = puzzle.position.variant().id();
    let rating = |progress: &Progress| {
        let ratings = &progress.of(person).puzzles.ratings;
        ratings.get(game).cloned().unwrap_or_default()
    };
    let before = rating(&progress);
    let answer = Answer {
        game: game.to_owned(),
        puzzle: puzzle.id(),
        rating: puzzle.rating,
        themes: Vec::from_iter(puzzle.themes.iter().map(|theme| theme.name().to_owned())),
        run: open.purpose.clone(),
        is_solved: judged.is_solved,
        is_retry,
    };
    let earned = Earned::by(progress.of(person), &open.run);
    progress.record(person, Change::PuzzleAnswered(answer));
    earned.add_since(progress.of(person), &mut open.run, &settings);
    let after = rating(&progress);
    if after.results > before.results {
        open.rating = Some([before.rounded(), after.rounded()]);
    }
}
