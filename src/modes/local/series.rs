//! Starts a series, and moves it on from game to game.

use std::time::Duration;

use bevy::prelude::*;
use inarow_engine::Game;

use super::opponents::Programs;
use super::saving::{record, visit};
use super::{GAME, PAUSE};
use crate::board::{ShownBoard, SidePanels};
use crate::core::{FrameSet, Navigate, OpenScreen, Pacing, Screen, Waker};
use crate::game::{ActiveGame, BoardScreens, ClearsItself, GameChanged, RulesCheck};
use crate::series::{GameFinished, Length, PadSeats, Participant, Purpose, Series};
use crate::settings::Settings;
use crate::storage::{PersonDeleted, Progress};

/// How long a result stays before a game that starts by itself.
const RESULT_TIME: Duration = Duration::from_millis(2800);

pub fn plugin(app: &mut App) {
    let go_on = go_on_by_itself.run_if(in_state(GAME)).before(RulesCheck);
    let announce = announce_end.run_if(on_message::<GameChanged>);
    let rename = follow_names.run_if(resource_changed::<Progress>);
    app.add_observer(start_series)
        .add_observer(next_game)
        .add_observer(leave_with_deleted)
        .add_systems(
            Update,
            (
                go_on.in_set(FrameSet::Rules),
                (announce, rename).in_set(FrameSet::React),
            ),
        );
}

#[derive(Event, Clone)]
pub struct StartSeries {
    pub series: Series,
    /// A game to go on with, in place of a new one.
    pub game: Option<Game>,
    pub seed: Option<u64>,
}

impl From<Series> for StartSeries {
    fn from(series: Series) -> StartSeries {
        StartSeries {
            series,
            game: None,
            seed: None,
        }
    }
}

/// An unfinished game is begun again by the same player.
#[derive(Event, Clone)]
pub struct NextGame;

fn start_series(
    start: On<StartSeries>,
    waker: Res<Waker>,
    (mut seats, mut progress): (ResMut<PadSeats>, ResMut<Progress>),
    mut commands: Commands,
) {
    let series = start.series.clone();
    let game = start.game.clone().unwrap_or_else(|| series.new_game());
    seats.prepare_for(&series);
    visit(&series, None, &mut progress);
    let programs = Programs::start(&series.participants, game.variant(), start.seed, &waker);
    let screens = BoardScreens {
        playing: GAME,
        dialogs: &[PAUSE],
        panels: SidePanels::Cards,
        allows_aids: false,
    };
    commands.trigger(Navigate::ToTitle);
    commands.open_screen(GAME, (series.seat_players(game), series, programs, screens));
}

/// Another window may rename someone in the middle of a game.
fn follow_names(mut series: Single<&mut Series>, progress: Res<Progress>) {
    for each in [0, 1] {
        let Participant { person, name, .. } = &series.participants[each];
        let profile = person.and_then(|person| progress.people().get(person));
        if let Some(renamed) = profile.filter(|profile| profile.name != *name) {
            series.participants[each] = Participant::person(renamed);
        }
    }
}

fn leave_with_deleted(deleted: On<PersonDeleted>, series: Single<&Series>, mut commands: Commands) {
    if (series.participants.iter()).any(|each| each.person == Some(deleted.0)) {
        commands.trigger(Navigate::ToTitle);
    }
}

fn next_game(
    _: On<NextGame>,
    playing: Single<(&mut Series, &mut ActiveGame)>,
    settings: Res<Settings>,
    mut commands: Commands,
) {
    let (mut series, mut active) = playing.into_inner();
    series.move_on(active.game(), settings.who_starts);
    *active = series.seat_players(series.new_game());
    commands.trigger(Navigate::Close(PAUSE));
}

fn announce_end(playing: Single<(&Series, &Programs, &mut ActiveGame)>, mut commands: Commands) {
    let (series, programs, mut active) = playing.into_inner();
    if active.game().outcome().is_some() {
        let champion = series
            .result(active.game())
            .and_then(|result| result.winner());
        active.ends_in_triumph = series.terms.length != Length::Games(1)
            && champion.is_some_and(|winner| series.participants[winner].is_human());
        commands.trigger(GameFinished(record(series, programs, active.game())));
    }
}

fn go_on_by_itself(
    playing: Single<(&Series, &ActiveGame)>,
    clearing_boards: Query<(), With<ClearsItself>>,
    (shown, settings, time): (Res<ShownBoard>, Res<Settings>, Res<Time<Real>>),
    screen: Res<State<Screen>>,
    mut pacing: ResMut<Pacing>,
    mut result_since: Local<Option<Duration>>,
    mut commands: Commands,
) {
    let (series, active) = *playing;
    let is_wanted = (settings.auto_next_game || !clearing_boards.is_empty())
        && series.purpose != Purpose::Career
        && !active.is_looking_back();
    if !is_wanted || active.game().outcome().is_none() || series.result(active.game()).is_some() {
        *result_since = None;
    } else if !shown.has_ended() || screen.is_changed() {
        *result_since = None;
        pacing.keep_drawing();
    } else if pacing.has_waited(
        *result_since.get_or_insert(time.elapsed()),
        RESULT_TIME,
        &time,
    ) {
        commands.trigger(NextGame);
    }
}
