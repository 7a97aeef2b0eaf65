//! Asks levels and outside programs for their moves. They think on their own threads.

use std::time::Duration;

use bevy::prelude::*;
use inarow_engine::{Game, Variant};
use inarow_players::{Failure, Player};

use super::GAME;
use super::series::NextGame;
use crate::animation::Timeline;
use crate::core::{FrameSet, Pacing, Waker};
use crate::game::{ActiveGame, GameChanged, MoveRequested, RulesCheck};
use crate::series::{Participant, Series};

/// An instant reply is hard to follow.
const REPLY_DELAY: Duration = Duration::from_millis(250);

pub fn plugin(app: &mut App) {
    let play = play_reply.run_if(in_state(GAME)).before(RulesCheck);
    app.add_observer(prepare_next_game)
        .add_systems(Update, play.in_set(FrameSet::Rules))
        .add_systems(
            Update,
            ask_for_move
                .run_if(on_message::<GameChanged>)
                .in_set(FrameSet::React),
        );
}

/// Beside a series: how long its program takes over a reply at least, in place of the usual.
#[derive(Component, PartialEq)]
pub struct ReplyDelay(pub Duration);

#[derive(Component)]
pub struct Programs {
    /// By participant.
    players: [Option<Player>; 2],
    random: fastrand::Rng,
    /// The game's revision when they were last asked. A reply to any other is never played.
    asked_at: u64,
    /// When the board came to rest after that.
    settled_at: Option<Duration>,
    /// Why a program lost, with the number of moves that had been played.
    failure: Option<(usize, Failure)>,
}

impl Programs {
    pub fn start(
        participants: &[Participant; 2],
        variant: Variant,
        seed: Option<u64>,
        waker: &Waker,
    ) -> Programs {
        let mut random = seed.map_or_else(fastrand::Rng::new, fastrand::Rng::with_seed);
        let players = participants.each_ref().map(|participant| {
            let settings = inarow_players::Settings {
                seed: random.u64(..),
                ..default()
            };
            Player::start(&participant.who, variant, settings, waker.0.clone())
        });
        Programs {
            players,
            random,
            asked_at: 0,
            settled_at: None,
            failure: None,
        }
    }

    pub fn are_ready(&self) -> bool {
        self.players.iter().flatten().all(Player::is_ready)
    }

    /// What the program to move did, if that is how `game` ended.
    pub fn failure(&self, game: &Game) -> Option<&Failure> {
        let (moves, failure) = self.failure.as_ref()?;
        (*moves == game.steps().len() && game.outcome() == Some(failure.outcome(game)))
            .then_some(failure)
    }

    fn player_to_move(&mut self, series: &Series, game: &Game) -> Option<&mut Player> {
        let player = self.players[series.participant_in(game.seat_to_move())].as_mut();
        player.filter(|_| game.outcome().is_none())
    }
}

fn prepare_next_game(_: On<NextGame>, programs: Single<&mut Programs>) {
    let Programs {
        players,
        random,
        failure,
        ..
    } = &mut *programs.into_inner();
    *failure = None;
    for player in players.iter_mut().flatten() {
        player.new_game(random.u64(..));
    }
}

fn ask_for_move(
    playing: Single<(&mut Programs, &Series, &ActiveGame)>,
    mut pacing: ResMut<Pacing>,
) {
    let (mut programs, series, active) = playing.into_inner();
    (programs.asked_at, programs.settled_at) = (active.revision(), None);
    programs
        .players
        .iter_mut()
        .flatten()
        .for_each(Player::cancel);
    if let Some(player) = programs.player_to_move(series, active.game()) {
        player.request(active.game());
        pacing.keep_drawing();
    }
}

fn play_reply(
    playing: Single<(&mut Programs, &Series, &mut ActiveGame)>,
    own_delay: Option<Single<&ReplyDelay>>,
    (timeline, time): (Res<Timeline>, Res<Time<Real>>),
    mut pacing: ResMut<Pacing>,
    mut requests: MessageWriter<MoveRequested>,
) {
    let (mut programs, series, mut active) = playing.into_inner();
    if programs.asked_at != active.revision()
        || programs.player_to_move(series, active.game()).is_none()
        || timeline.is_moving()
    {
        return;
    }
    // The two moves of a turn belong together.
    let delay = if active.game().time_control().is_some() || active.game().position().is_mid_turn()
    {
        Duration::ZERO
    } else {
        own_delay.map_or(REPLY_DELAY, |delay| delay.0)
    };
    if !pacing.has_waited(
        *programs.settled_at.get_or_insert(time.elapsed()),
        delay,
        &time,
    ) {
        return;
    }
    match programs
        .player_to_move(series, active.game())
        .and_then(Player::poll)
    {
        None => {}
        Some(Ok(action)) => _ = requests.write(MoveRequested(action)),
        Some(Err(failure)) => {
            let outcome = failure.outcome(active.game());
            active.end(outcome);
            programs.failure = Some((active.game().steps().len(), failure));
        }
    }
}
