//! A review: stepping through a game while the computer judges its moves.

use bevy::prelude::*;
use inarow_ai::{Judgement, Level, Review};
use inarow_engine::{Game, Record, Side};
use inarow_players::Who;

use super::job::Job;
use crate::Stage;
use crate::audio::SoundCue;
use crate::board::{Scene, Wanted};
use crate::command::{Command, Issued};
use crate::game::{self, Person, Series, Table, Terms};
use crate::pacing::Waker;
use crate::screens::{Screen, Screens};
use crate::settings::Settings;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (open_played, obey).in_set(Stage::Commands))
        .add_systems(Update, follow.after(game::show_table).in_set(Stage::Layout))
        .add_systems(Update, super::review_page::page.in_set(Stage::Draw));
}

enum Finding {
    Move(usize, Judgement),
    TurningPoint(Option<usize>),
}

#[derive(Resource)]
pub struct Reviewing {
    pub record: Record,
    /// How many moves are on the board.
    pub ply: usize,
    /// By move, as far as they are known.
    pub judgements: Vec<Option<Judgement>>,
    /// The move that threw the game away.
    pub turning_point: Option<usize>,
    pub is_complete: bool,
    job: Job<Finding>,
}

pub fn open(world: &mut World, record: Record, from: Option<Command>) {
    let steps = record.game().steps().to_vec();
    let count = steps.len();
    let job = Job::start(world.resource::<Waker>(), move |stop, report| {
        let review = Review::of(&steps, stop, |index, judgement| {
            report(Finding::Move(index, *judgement))
        });
        report(Finding::TurningPoint(
            review.and_then(|review| review.turning_point()),
        ));
    });
    world.insert_resource(Reviewing {
        record,
        ply: count,
        judgements: vec![None; count],
        turning_point: None,
        is_complete: false,
        job,
    });
    world.resource_mut::<Screens>().open(Screen::Review, from);
}

fn open_played(
    issued: Res<Issued>,
    series: Option<Res<Series>>,
    table: Res<Table>,
    mut commands: Commands,
) {
    if let (Some(Command::Review), Some(series)) = (issued.command, series) {
        let record = series.record(table.game());
        commands.queue(move |world: &mut World| open(world, record, None));
    }
}

fn obey(
    issued: Res<Issued>,
    mut reviewing: If<ResMut<Reviewing>>,
    settings: Res<Settings>,
    mut commands: Commands,
) {
    match issued.command {
        Some(Command::GoToMove(ply)) => reviewing.ply = ply.min(reviewing.judgements.len()),
        Some(Command::TryFromHere) if !issued.is_double => {
            if let Some(terms) = from_here(&reviewing, &settings) {
                commands.queue(|world: &mut World| game::begin(world, terms));
            }
        }
        _ => {}
    }
}

/// The player takes the side to move, against the game's level or else the strongest.
fn from_here(reviewing: &Reviewing, settings: &Settings) -> Option<Terms> {
    let played = reviewing.record.game();
    let mut game = Game::from_position(played.initial());
    played.steps()[..reviewing.ply]
        .iter()
        .try_for_each(|step| game.play(step.mv))
        .ok()?;
    let players = Side::BOTH.map(|side| Person::in_record(&reviewing.record, side).who);
    let level = players
        .into_iter()
        .find(|who| matches!(who, Who::Level(_)))
        .unwrap_or(Who::Level(Level::MAX));
    let people = [
        Person::new(Who::Human, 0, settings),
        Person::new(level, 1, settings),
    ];
    let first = game.position().to_move().index();
    game.outcome().is_none().then(|| Terms {
        first,
        ..Terms::new(people, game)
    })
}

fn follow(
    screens: Res<Screens>,
    mut reviewing: If<ResMut<Reviewing>>,
    mut wanted: ResMut<Wanted>,
    mut commands: Commands,
) {
    if screens.top() != Screen::Review {
        return commands.remove_resource::<Reviewing>();
    }
    for finding in reviewing.job.results() {
        match finding {
            Finding::Move(index, judgement) => reviewing.judgements[index] = Some(judgement),
            Finding::TurningPoint(index) => {
                (reviewing.turning_point, reviewing.is_complete) = (index, true)
            }
        }
    }
    let scene = Scene::of(reviewing.record.game(), reviewing.ply);
    wanted.0 = Some(Scene {
        ending: scene
            .position()
            .status()
            .is_over()
            .then_some(SoundCue::Tick),
        ..scene
    });
}
