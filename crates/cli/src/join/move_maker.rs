//! Answers the server's positions with a program's moves.

use std::thread;
use std::time::Instant;

use inarow_engine::Variant;
use inarow_online::wire::{GameId, Phase, ply_of};
use inarow_online::{Client, RemoteGame};
use inarow_players::{Player, Settings, Who};
use inarow_support::Wake;

use crate::error::{Error, Result, note};

pub(super) struct MoveMaker {
    who: Who,
    wake: Wake,
    player: Player,
    variant: Variant,
    /// The game that the player is prepared for.
    game: Option<GameId>,
    /// The ply that it is thinking about, or has failed at.
    asked: Option<usize>,
}

fn start_player(who: &Who, variant: Variant, wake: &Wake) -> Player {
    let settings = Settings {
        seed: fastrand::u64(..),
        use_whole_clock: true,
        ..Settings::default()
    };
    Player::start(who, variant, settings, wake.clone()).expect("not a human")
}

impl MoveMaker {
    /// Waits until the program is ready, so that one that cannot run never enters anything.
    /// `wake` must unpark this thread.
    pub(super) fn start(who: &Who, variant: Option<Variant>, wake: Wake) -> Result<MoveMaker> {
        let variant = variant.unwrap_or(match who {
            Who::Gomocup(_) => Variant::GOMOKU,
            _ => Variant::CONNECT_FOUR,
        });
        let player = start_player(who, variant, &wake);
        while !player.is_ready() {
            thread::park();
        }
        if let Some(failure) = player.startup_failure() {
            return Err(Error::Data(format!("{who} {failure}")));
        }
        Ok(MoveMaker {
            who: who.clone(),
            wake,
            player,
            variant,
            game: None,
            asked: None,
        })
    }

    pub(super) fn play(&mut self, remote_game: &RemoteGame, client: &Client) {
        let Some(seat) = remote_game.seat else { return };
        if remote_game.phase != Phase::Over && self.game != Some(remote_game.id) {
            self.prepare(remote_game);
        }
        if !remote_game.is_my_turn() {
            self.asked = None;
            return self.player.cancel();
        }
        let ply = ply_of(&remote_game.game);
        if self.asked.replace(ply) != Some(ply) {
            let mut game = remote_game.game.clone();
            game.set_remaining(
                seat,
                remote_game
                    .remaining(seat, Instant::now())
                    .unwrap_or_default(),
            );
            self.player.request(&game);
        }
        match self.player.poll() {
            Some(Ok(action)) => {
                client.act(action);
                // If the move is refused, as in a pause, it is thought of again.
                self.asked = None;
            }
            Some(Err(failure)) => {
                note(format_args!("{} {failure}, and resigns.", self.who));
                client.resign(remote_game.id);
            }
            None => {}
        }
    }

    fn prepare(&mut self, remote_game: &RemoteGame) {
        if remote_game.game.variant() != self.variant {
            self.variant = remote_game.game.variant();
            self.player = start_player(&self.who, self.variant, &self.wake);
        } else if self.game.is_some() {
            self.player.new_game(fastrand::u64(..));
        }
        (self.game, self.asked) = (Some(remote_game.id), None);
    }
}
