//! Two players and their run of games: who starts, and the score.

use std::time::Duration;

use bevy::prelude::*;
use inarow_engine::{Game, Seat, Side};
use inarow_players::GameSetup;

use super::opponents::Programs;
use super::{GAME, PAUSE};
use crate::board::{ShownBoard, SidePanels};
use crate::core::{FrameSet, Navigate, OpenScreen, Pacing, Screen, Waker};
use crate::play::{
    ActiveGame, BoardScreens, ClearsItself, MatchRules, PadSeats, Participant, RulesCheck,
    StartFrom, StartMatch,
};
use crate::settings::{Settings, Starter};

/// How long a result stays before a game that starts by itself.
const RESULT_TIME: Duration = Duration::from_millis(2800);

pub fn plugin(app: &mut App) {
    let go_on = go_on_by_itself.run_if(in_state(GAME)).before(RulesCheck);
    app.add_observer(start_match)
        .add_observer(start_from)
        .add_observer(next_game)
        .add_systems(Update, go_on.in_set(FrameSet::Rules))
        .add_systems(
            Update,
            follow_renames
                .run_if(resource_changed::<Settings>)
                .in_set(FrameSet::Layout),
        );
}

/// Arrays are by participant.
#[derive(Component)]
pub struct Series {
    pub participants: [Participant; 2],
    /// Who began the game on the board.
    pub first: usize,
    /// Each one's wins and then the draws, without the game on the board.
    pub earlier_score: [usize; 3],
    setup: GameSetup,
    /// The names in the settings, as last seen.
    known_names: [String; 2],
}

/// An unfinished game is begun again by the same player.
#[derive(Event, Clone)]
pub struct NextGame;

impl Series {
    pub fn participant_in(&self, seat: Seat) -> usize {
        self.first ^ seat.index()
    }

    pub fn seat_of(&self, participant: usize) -> Seat {
        Seat::BOTH[self.first ^ participant]
    }

    pub fn participant_on(&self, side: Side, game: &Game) -> usize {
        self.participant_in(game.seat_of(side))
    }

    /// With the result of `game`, so that an undo after the end takes its point back too.
    pub fn score(&self, game: &Game) -> [usize; 3] {
        let mut score = self.earlier_score;
        if let Some(outcome) = game.outcome() {
            score[outcome
                .winner
                .map_or(2, |side| self.participant_on(side, game))] += 1;
        }
        score
    }

    fn seat_players(&self, game: Game) -> ActiveGame {
        ActiveGame::new(
            game,
            Seat::BOTH.map(|seat| self.participants[self.participant_in(seat)].is_human()),
        )
    }
}

fn start_match(
    start: On<StartMatch>,
    waker: Res<Waker>,
    settings: Res<Settings>,
    mut seats: ResMut<PadSeats>,
    mut commands: Commands,
) {
    let MatchRules {
        participants,
        first,
        score,
        game,
        setup,
        seed,
    } = start.0.clone();
    seats.keep_for(&participants);
    let programs = Programs::start(&participants, game.variant(), seed, &waker);
    let known_names = settings.names().map(String::clone);
    let series = Series {
        participants,
        first,
        earlier_score: score,
        setup,
        known_names,
    };
    let screens = BoardScreens {
        playing: GAME,
        dialogs: &[PAUSE],
        panels: SidePanels::Cards,
        allows_aids: true,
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
    commands.trigger(StartMatch(match series {
        Some(series) => {
            let setup = GameSetup {
                start,
                ..series.setup.clone()
            };
            MatchRules {
                first: series.first,
                ..MatchRules::new(series.participants.clone(), setup)
            }
        }
        None => MatchRules::as_set_up(start, &settings),
    }));
}

fn next_game(
    _: On<NextGame>,
    playing: Single<(&mut Series, &mut ActiveGame)>,
    settings: Res<Settings>,
    mut commands: Commands,
) {
    let (mut series, mut active) = playing.into_inner();
    let last = active.game();
    series.earlier_score = series.score(last);
    if let Some(outcome) = last.outcome() {
        series.first = match (settings.who_starts, outcome.winner) {
            (Starter::First, _) => 0,
            (Starter::Second, _) => 1,
            (Starter::Loser, Some(side)) => series.participant_on(side.other(), last),
            _ => 1 - series.first,
        };
    }
    *active = series.seat_players(series.setup.new_game());
    commands.trigger(Navigate::Close(PAUSE));
}

fn go_on_by_itself(
    active: Single<&ActiveGame>,
    clearing_boards: Query<(), With<ClearsItself>>,
    (shown, settings, time): (Res<ShownBoard>, Res<Settings>, Res<Time<Real>>),
    screen: Res<State<Screen>>,
    mut pacing: ResMut<Pacing>,
    mut result_since: Local<Option<Duration>>,
    mut commands: Commands,
) {
    let is_wanted = settings.auto_next_game || !clearing_boards.is_empty();
    if !is_wanted || active.game().outcome().is_none() {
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

fn follow_renames(settings: Res<Settings>, series: Single<&mut Series>) {
    let Series {
        participants,
        known_names,
        ..
    } = &mut *series.into_inner();
    for ((participant, known), name) in participants
        .iter_mut()
        .zip(known_names)
        .zip(settings.names())
    {
        if std::mem::replace(known, name.clone()) != *name && participant.is_human() {
            *participant = Participant::person(name);
        }
    }
}
