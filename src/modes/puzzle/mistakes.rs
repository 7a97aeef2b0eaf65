//! Turns the blunders of a person's own games into puzzles for them.

use bevy::prelude::*;
use inarow_ai::{Judgement, Puzzle, Review, Stop};
use inarow_engine::{Record, Side};

use super::today;
use crate::aids::SharedProofs;
use crate::core::{FrameSet, Job, Waker};
use crate::modes::review::Reviewed;
use crate::series::{GameFinished, Participant, Series};
use crate::settings::Settings;
use crate::storage::{Disk, Profiles};

const MOST_PER_GAME: usize = 2;

pub fn plugin(app: &mut App) {
    app.init_resource::<Search>()
        .add_observer(after_game)
        .add_observer(after_review)
        .add_systems(Update, keep.in_set(FrameSet::React));
}

/// It reports a person's name and their puzzle.
#[derive(Resource, Default)]
struct Search(Option<Job<(String, Puzzle)>>);

/// By side: the person at this machine who played it.
fn owners(record: &Record, settings: &Settings, profiles: &Profiles) -> [Option<String>; 2] {
    Side::BOTH.map(|side| {
        let name = Some(Participant::in_record(record, side))
            .filter(Participant::is_human)?
            .name;
        match settings.names().contains(&&name) || profiles.all().people.contains_key(&name) {
            true => Some(name),
            false => (name == settings.online_name).then(|| settings.first_name.clone()),
        }
    })
}

fn report_puzzles(
    judgements: &[Judgement],
    owners: &[Option<String>; 2],
    stop: &Stop,
    report: &dyn Fn((String, Puzzle)),
) {
    let puzzle = |judged: &Judgement| {
        Some((
            owners[judged.step.mover().index()].clone()?,
            Puzzle::from_fault(judged, stop)?,
        ))
    };
    judgements
        .iter()
        .rev()
        .filter_map(puzzle)
        .take(MOST_PER_GAME)
        .for_each(report);
}

/// A game against the computer is looked through without being asked.
fn after_game(
    finished: On<GameFinished>,
    series: Single<&Series>,
    (settings, profiles, proofs, waker): (
        Res<Settings>,
        Res<Profiles>,
        Res<SharedProofs>,
        Res<Waker>,
    ),
    mut search: ResMut<Search>,
    mut last_game: Local<u32>,
) {
    let owners = owners(&finished.0, &settings, &profiles);
    if owners.iter().flatten().count() == 1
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
    (settings, profiles, waker): (Res<Settings>, Res<Profiles>, Res<Waker>),
    mut search: ResMut<Search>,
) {
    let (owners, judgements) = (
        owners(&reviewed.record, &settings, &profiles),
        reviewed.judgements.clone(),
    );
    search.0 = Some(Job::start(&waker, move |stop, report| {
        report_puzzles(&judgements, &owners, stop, report)
    }));
}

fn keep(search: Res<Search>, disk: Res<Disk>, mut profiles: ResMut<Profiles>) {
    for (name, puzzle) in search.0.iter().flat_map(Job::results) {
        profiles.change(&disk, move |players| {
            players
                .person(&name)
                .puzzles
                .add_mistake(&puzzle.to_text(), today())
        });
    }
}
