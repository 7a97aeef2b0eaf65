//! Starts a series, moves it on from game to game, and keeps the record between friends.

use std::time::Duration;

use bevy::prelude::*;
use inarow_players::GameSetup;

use super::opponents::Programs;
use super::saving::{Save, record};
use super::{GAME, PAUSE};
use crate::board::{ShownBoard, SidePanels};
use crate::core::{FrameSet, Navigate, OpenScreen, Pacing, Screen, Waker};
use crate::game::{ActiveGame, BoardScreens, ClearsItself, GameChanged, RulesCheck};
use crate::series::{GameFinished, Length, PadSeats, Series, Terms};
use crate::settings::Settings;
use crate::storage::{Activity, Disk, Profiles};
use inarow_engine::{Game, Start};

/// How long a result stays before a game that starts by itself.
const RESULT_TIME: Duration = Duration::from_millis(2800);

pub fn plugin(app: &mut App) {
    let go_on = go_on_by_itself.run_if(in_state(GAME)).before(RulesCheck);
    // The result is counted before the game is saved as finished, so a kill cannot lose it.
    let announce = announce_end.run_if(on_message::<GameChanged>).before(Save);
    app.add_observer(start_series)
        .add_observer(start_from)
        .add_observer(next_game)
        .add_observer(count_head_to_head)
        .add_systems(
            Update,
            (
                go_on.in_set(FrameSet::Rules),
                announce.in_set(FrameSet::React),
            ),
        );
}

#[derive(Event)]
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

/// Starts a game from here, between those who are playing, or else as set up.
#[derive(Event, Clone)]
pub struct StartFrom(pub Start);

/// An unfinished game is begun again by the same player.
#[derive(Event, Clone)]
pub struct NextGame;

fn start_series(
    start: On<StartSeries>,
    (waker, disk): (Res<Waker>, Res<Disk>),
    (mut seats, mut profiles): (ResMut<PadSeats>, ResMut<Profiles>),
    mut commands: Commands,
) {
    let series = start.series.clone();
    let game = start.game.clone().unwrap_or_else(|| series.new_game());
    seats.keep_for(&series.participants);
    let activity = if series.terms.is_career {
        Activity::Career
    } else {
        Activity::Play
    };
    profiles.remember_place(&disk, activity, game.variant());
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

fn start_from(
    start: On<StartFrom>,
    series: Option<Single<&Series>>,
    settings: Res<Settings>,
    mut commands: Commands,
) {
    let start = start.0.clone();
    // A position of one's own choosing is no part of a match or a career.
    commands.trigger(StartSeries::from(match series {
        Some(series) => Series {
            first: series.first,
            ..Series::new(
                series.participants.clone(),
                GameSetup {
                    start,
                    ..series.setup.clone()
                },
                Terms::default(),
            )
        },
        None => Series::as_set_up(start, &settings),
    }));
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

fn count_head_to_head(
    _: On<GameFinished>,
    playing: Single<(&Series, &ActiveGame)>,
    mut profiles: ResMut<Profiles>,
    disk: Res<Disk>,
) {
    let (series, active) = *playing;
    let names = series
        .participants
        .clone()
        .map(|participant| participant.name);
    let (id, winner) = (series.notes.game_id, series.winner_of(active.game()));
    if !series.is_between_people() || names[0] == names[1] {
        return;
    }
    profiles.change(&disk, move |players| {
        for each in [0, 1] {
            let profile = players.person(&names[each]);
            let column = winner.map_or(1, |winner| if winner == each { 0 } else { 2 });
            let tally = profile.against.entry(names[1 - each].clone()).or_default();
            let before = profile
                .last_counted
                .replace((id, column))
                .filter(|last| last.0 == id);
            if let Some(count) = before.and_then(|(_, column)| tally.get_mut(column)) {
                *count = count.saturating_sub(1);
            }
            tally[column] = tally[column].saturating_add(1);
        }
    });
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
        && !series.terms.is_career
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
