//! Turns the blunders of a person's own games into puzzles for them.

use std::collections::HashMap;

use bevy::prelude::*;
use inarow_coach::{Judgement, Puzzle, Review, Stop};
use inarow_engine::{Record, Side};
use inarow_progress::{Event as Change, GameId, PersonId, PuzzleRecord};

use super::HUB;
use crate::aids::SharedProofs;
use crate::core::{FrameSet, Job, Waker};
use crate::modes::study::Reviewed;
use crate::series::{GameFinished, Participant, Purpose, Series};
use crate::settings::Settings;
use crate::storage::Progress;

const MOST_PER_GAME: usize = 2;

pub fn plugin(app: &mut App) {
    app.init_resource::<Search>()
        .init_resource::<Drills>()
        .add_systems(OnEnter(HUB), check_drills)
        .add_observer(after_game)
        .add_observer(after_review)
        .add_systems(Update, (keep, note_checked).in_set(FrameSet::React));
}

/// It reports a person and their puzzle.
#[derive(Resource, Default)]
struct Search(Option<Job<(PersonId, Puzzle)>>);

/// Which stored mistakes are worth setting. Some are defences in which every move loses.
#[derive(Resource, Default)]
pub(super) struct Drills {
    /// By a puzzle's text, once it has been checked.
    is_sound: HashMap<String, bool>,
    checking: Option<Job<(String, bool)>>,
}

impl Drills {
    pub fn due<'a>(
        &'a self,
        record: &'a PuzzleRecord,
        today: u32,
    ) -> impl Iterator<Item = Puzzle> + 'a {
        let due = record.due_mistakes(today).map(|mistake| &mistake.puzzle);
        due.filter(|&text| self.is_sound.get(text) != Some(&false))
            .filter_map(|text| Puzzle::from_text(text))
    }
}

fn check_drills(mut drills: ResMut<Drills>, progress: Res<Progress>, waker: Res<Waker>) {
    let due = drills.due(&progress.player().puzzles, progress.today());
    let unchecked =
        Vec::from_iter(due.filter(|puzzle| !drills.is_sound.contains_key(&puzzle.to_text())));
    drills.checking = Some(Job::start(&waker, move |stop, report| {
        for puzzle in unchecked.into_iter().take_while(|_| !stop.is_stopped()) {
            report((puzzle.to_text(), !puzzle.accepts_a_loss(stop)));
        }
    }));
}

fn note_checked(mut drills: ResMut<Drills>) {
    let checked = drills.checking.as_ref().map_or(Vec::new(), Job::results);
    drills.is_sound.extend(checked);
}

/// By side: the person at this machine who played it.
fn owners(record: &Record, settings: &Settings, progress: &Progress) -> [Option<PersonId>; 2] {
    Side::BOTH.map(|side| {
        let player = Some(Participant::in_record(record, side)).filter(Participant::is_human)?;
        let named = || Some(progress.people().named(&player.name)?.id);
        let online = || (player.name == settings.online_name).then(|| progress.player().id);
        player.person.or_else(named).or_else(online)
    })
}

fn report_puzzles(
    judgements: &[Judgement],
    owners: &[Option<PersonId>; 2],
    stop: &Stop,
    report: &dyn Fn((PersonId, Puzzle)),
) {
    let puzzle = |judged: &Judgement| {
        Some((
            owners[judged.step.mover().index()]?,
            Puzzle::from_fault(judged, stop)?,
        ))
    };
    judgements
        .iter()
        .rev()
        // A puzzle is answered after each move.
        .filter(|judged| judged.step.before.variant().moves_per_turn() == 1)
        .filter_map(puzzle)
        .take(MOST_PER_GAME)
        .for_each(report);
}

/// A game against the computer is looked through without being asked.
fn after_game(
    finished: On<GameFinished>,
    series: Single<&Series>,
    (settings, progress, proofs, waker): (
        Res<Settings>,
        Res<Progress>,
        Res<SharedProofs>,
        Res<Waker>,
    ),
    mut search: ResMut<Search>,
    mut last_game: Local<GameId>,
) {
    let owners = owners(&finished.0, &settings, &progress);
    if owners.iter().flatten().count() == 1
        && finished.0.game().variant().moves_per_turn() == 1
        && series.purpose != Purpose::Trial
        && !series.is_between_people()
        && std::mem::replace(&mut *last_game, series.notes.game_id) != series.notes.game_id
    {
        let (steps, proofs) = (finished.0.game().steps().to_vec(), proofs.0.clone());
        search.0 = Some(Job::start(&waker, move |stop, report| {
            let review = Review::sharing(&steps, &proofs, stop, |_, _| {}).unwrap_or_default();
            report_puzzles(&review.moves, &owners, stop, report);
        }));
    }
}

fn after_review(
    reviewed: On<Reviewed>,
    (settings, progress, waker): (Res<Settings>, Res<Progress>, Res<Waker>),
    mut search: ResMut<Search>,
) {
    let (owners, judgements) = (
        owners(&reviewed.record, &settings, &progress),
        reviewed.judgements.clone(),
    );
    search.0 = Some(Job::start(&waker, move |stop, report| {
        report_puzzles(&judgements, &owners, stop, report)
    }));
}

fn keep(search: Res<Search>, mut progress: ResMut<Progress>) {
    for (person, puzzle) in search.0.iter().flat_map(Job::results) {
        let (puzzle, known) = (puzzle.to_text(), &progress.of(person).puzzles.mistakes);
        if known.iter().all(|mistake| mistake.puzzle != puzzle) {
            progress.record(person, Change::MistakeFound { puzzle });
        }
    }
}
