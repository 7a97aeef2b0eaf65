//! The game on the board, with its undo history.

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use bevy::prelude::*;
use inarow_engine::{Action, Cell, Game, Move, MoveError, Outcome, Position, Seat};

use crate::board::BoardSnapshot;
use crate::core::Ending;

/// On the entity of whichever mode has a game going. At most one is enabled.
#[derive(Component)]
pub struct ActiveGame {
    game: Game,
    /// The game before each move, clocks included. Those after `turn` can be redone.
    history: Vec<Game>,
    turn: usize,
    revision: u64,
    /// What the player to move has spent on this move, if the mode charges time.
    thinking: Option<Duration>,
    /// By seat: whether someone at this window moves for it.
    is_local: [bool; 2],
    /// A stone that is placed, and can be taken back.
    pub pending: Option<Cell>,
    /// A move that waits for a second press.
    pub confirming: Option<Move>,
    /// How many moves the board shows, while that is fewer than have been played.
    looking_at: Option<usize>,
    /// Who last played another move in place of one that was undone, having not won with it.
    thought_again: Option<Seat>,
    /// Its end is celebrated as that of a match.
    pub ends_in_triumph: bool,
}

impl ActiveGame {
    pub fn new(game: Game, is_local: [bool; 2]) -> ActiveGame {
        let mut earlier = game.clone();
        let mut history = vec![game.clone()];
        while earlier.undo().is_some() {
            history.push(earlier.clone());
        }
        history.reverse();
        let turn = history.len() - 1;
        let mut active = ActiveGame {
            game,
            history,
            turn,
            revision: 0,
            thinking: None,
            is_local,
            pending: None,
            confirming: None,
            looking_at: None,
            thought_again: None,
            ends_in_triumph: false,
        };
        active.go_to(turn);
        active
    }

    /// A position whose side to move is played from this window.
    pub fn exercise(position: Position) -> ActiveGame {
        let mut is_local = [false; 2];
        is_local[position.to_move().index()] = true;
        ActiveGame::new(Game::from_position(position), is_local)
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Differs after every move, undo and new game, so that nothing worked out before is used after.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Whether someone at this window is to move.
    pub fn awaits_local_player(&self) -> bool {
        self.is_local_turn_in(&self.game)
    }

    /// By seat.
    pub fn local_seats(&self) -> [bool; 2] {
        self.is_local
    }

    fn is_local_turn_in(&self, game: &Game) -> bool {
        game.outcome().is_none() && self.is_local[game.seat_to_move().index()]
    }

    fn go_to(&mut self, turn: usize) {
        static REVISIONS: AtomicU64 = AtomicU64::new(1);
        let left = Seat::BOTH.map(|seat| self.game.remaining(seat));
        (self.turn, self.game) = (turn, self.history[turn].clone());
        // Undo gives back no time, and keeps no increment.
        for (seat, left) in Seat::BOTH.into_iter().zip(left) {
            if let Some(least) = left.min(self.game.remaining(seat)) {
                self.game.set_remaining(seat, least);
            }
        }
        (self.thinking, self.looking_at, self.ends_in_triumph) = (None, None, false);
        self.revision = REVISIONS.fetch_add(1, Ordering::Relaxed);
        self.take_back();
    }

    fn commit(&mut self) {
        self.history.truncate(self.turn + 1);
        self.history.push(self.game.clone());
        self.go_to(self.turn + 1);
    }

    pub fn take_back(&mut self) {
        (self.pending, self.confirming) = (None, None);
    }

    pub fn act(&mut self, action: Action) -> Result<(), MoveError> {
        let before = self.game.clone();
        match self.thinking {
            Some(took) => self.game.act_after(action, took)?,
            None => self.game.act(action)?,
        }
        let (mover, undone) = (before.seat_to_move(), &self.history[self.turn + 1..]);
        let is_other =
            |old: &Game| (old.position(), old.swap()) != (self.game.position(), self.game.swap());
        let had_won = |old: &Game| old.status().winner() == Some(old.side_of(mover));
        if undone.first().is_some_and(is_other) && !undone.last().is_some_and(had_won) {
            self.thought_again = Some(mover);
        }
        let is_half_replayed =
            self.game.position().is_mid_turn() && undone.first().is_some_and(|old| !is_other(old));
        // With its clock as it stood before the increment, for an undo.
        self.history[self.turn] = before;
        if is_half_replayed {
            // The turn's second move may still differ from the one that was undone.
            self.history[self.turn + 1] = self.game.clone();
            self.go_to(self.turn + 1);
        } else {
            self.commit();
        }
        Ok(())
    }

    pub fn end(&mut self, outcome: Outcome) {
        self.game.end(outcome);
        self.commit();
    }

    pub fn spend(&mut self, elapsed: Duration) {
        if self.game.outcome().is_none() {
            *self.thinking.get_or_insert_default() += elapsed;
            self.game.spend(elapsed);
            if self.game.outcome().is_some() {
                self.commit();
            }
        }
    }

    /// Whether a turn of this window's begins there. Undo and redo never stop halfway through one.
    fn is_stop(&self, turn: usize) -> bool {
        let game = &self.history[turn];
        self.is_local_turn_in(game) && (turn == 0 || !game.position().is_mid_turn())
    }

    /// The latest earlier turn that was played from this window.
    fn undo_turn(&self) -> Option<usize> {
        (0..self.turn).rfind(|&turn| self.is_stop(turn))
    }

    fn redo_turn(&self) -> Option<usize> {
        let mut later = self.turn + 1..self.history.len();
        later
            .clone()
            .find(|&turn| self.is_stop(turn))
            .or(later.next_back())
    }

    /// Who has gained by an undo since this was last asked.
    pub fn take_second_thought(&mut self) -> Option<Seat> {
        self.thought_again.take()
    }

    pub fn can_undo(&self) -> bool {
        self.undo_turn().is_some()
    }

    pub fn can_redo(&self) -> bool {
        self.redo_turn().is_some()
    }

    /// With a stone placed and not yet played, it takes back only that.
    pub fn undo(&mut self) {
        match self.undo_turn().filter(|_| self.pending.is_none()) {
            Some(turn) => self.go_to(turn),
            None => self.take_back(),
        }
    }

    pub fn redo(&mut self) {
        if let Some(turn) = self.redo_turn() {
            self.go_to(turn);
        }
    }

    pub fn is_looking_back(&self) -> bool {
        self.looking_at.is_some()
    }

    pub fn moves_shown(&self) -> usize {
        self.looking_at.unwrap_or(self.game.steps().len())
    }

    /// Shows the board after so many moves, and changes nothing in the game.
    pub fn look_at(&mut self, moves: usize) {
        self.looking_at = Some(moves).filter(|&moves| moves < self.game.steps().len());
    }

    pub fn snapshot(&self) -> BoardSnapshot {
        let ending = self
            .game
            .outcome()
            .filter(|_| !self.is_looking_back())
            .map(
                |outcome| match outcome.winner.map(|side| self.game.seat_of(side)) {
                    _ if self.ends_in_triumph => Ending::Triumph,
                    None => Ending::Drawn,
                    Some(seat)
                        if !self.is_local[seat.index()] && self.is_local[seat.other().index()] =>
                    {
                        Ending::Lost
                    }
                    Some(_) => Ending::Won,
                },
            );
        BoardSnapshot {
            pending: self.pending,
            ending,
            ..BoardSnapshot::of(&self.game, self.moves_shown())
        }
    }
}
