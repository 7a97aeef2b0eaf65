//! Blocking play: one turn, or a whole game between two players.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use inarow_engine::{Action, Game, Variant};

use crate::outside::is_interrupted;
use crate::{Failure, Player, Reply, Settings, Who};

/// How soon an interrupt is noticed.
const POLL_INTERVAL: Duration = Duration::from_millis(50);

/// How long after the clock has run out the reason is waited for.
const EXPLANATION_TIME: Duration = Duration::from_secs(1);

/// The user asked the program to end. See [`catch_interrupt`](crate::catch_interrupt).
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("interrupted")]
pub struct Interrupted;

/// A [`Player`] whose calls block, and whose thinking time is taken off the game's clock.
pub struct BlockingPlayer {
    player: Player,
    wakes: Receiver<()>,
}

impl BlockingPlayer {
    /// As [`Player::start`].
    pub fn start(who: &Who, variant: Variant, settings: Settings) -> Option<BlockingPlayer> {
        let (waker, wakes) = mpsc::sync_channel(1);
        let wake = Arc::new(move || _ = waker.try_send(()));
        let player = Player::start(who, variant, settings, wake)?;
        Some(BlockingPlayer { player, wakes })
    }

    /// As [`Player::new_game`].
    pub fn new_game(&mut self, seed: u64) {
        self.player.new_game(seed);
    }

    /// Waits until the player has prepared for the game, and gives what went wrong, if anything did.
    pub fn wait_until_ready(&self) -> Result<Option<Failure>, Interrupted> {
        while !self.player.is_ready() {
            self.wait(POLL_INTERVAL)?;
        }
        Ok(self.player.startup_failure())
    }

    fn wait(&self, most: Duration) -> Result<(), Interrupted> {
        let _ = self.wakes.recv_timeout(most);
        if is_interrupted() {
            return Err(Interrupted);
        }
        Ok(())
    }

    /// Acts for the side to move in an unfinished game. A failure ends the game.
    pub fn take_turn(&mut self, game: &mut Game) -> Result<Result<Action, Failure>, Interrupted> {
        self.wait_until_ready()?;
        let allowed = game.remaining(game.seat_to_move()).unwrap_or(Duration::MAX);
        let started = Instant::now();
        self.player.request(game);
        let reply = self.wait_for_reply(started, allowed)?;
        let took = started.elapsed();
        game.spend(took);
        let reply = match reply {
            Some(reply) if game.outcome().is_none() => reply,
            // An outside program's own timeout comes at the same moment, and quotes what it said.
            None => {
                let late = self.wait_for_reply(Instant::now(), EXPLANATION_TIME)?;
                Err(timeout_of(late))
            }
            late => Err(timeout_of(late)),
        };
        self.player.cancel();
        let done = reply.and_then(|action| match game.act_after(action, took) {
            Ok(()) => Ok(action),
            Err(cause) => Err(Failure::forfeit(format!("made an illegal move: {cause}"))),
        });
        if let Err(failure) = &done {
            game.end(failure.outcome(game));
        }
        Ok(done)
    }

    fn wait_for_reply(
        &mut self,
        started: Instant,
        most: Duration,
    ) -> Result<Option<Reply>, Interrupted> {
        loop {
            self.wait(most.saturating_sub(started.elapsed()).min(POLL_INTERVAL))?;
            match self.player.poll() {
                None if started.elapsed() < most => {}
                reply => return Ok(reply),
            }
        }
    }
}

/// The failure of a player whose clock ran out before `reply`.
fn timeout_of(reply: Option<Reply>) -> Failure {
    let failure = reply.and_then(Result::err).filter(Failure::is_timeout);
    failure.unwrap_or_else(Failure::out_of_time)
}

/// Plays `game` to its end. `seats` are who begins as `x`, and who as `o`.
///
/// Gives the loser's failure, if the game ended by one. `before_turn` may do other work.
pub fn play_game<E: From<Interrupted>>(
    game: &mut Game,
    seats: [&mut BlockingPlayer; 2],
    mut before_turn: impl FnMut(&Game) -> Result<(), E>,
) -> Result<Option<Failure>, E> {
    for seat in &seats {
        seat.wait_until_ready()?;
    }
    while game.outcome().is_none() {
        before_turn(game)?;
        if let Err(failure) = seats[game.seat_to_move().index()].take_turn(game)? {
            return Ok(Some(failure));
        }
    }
    Ok(None)
}
