//! What each game of a series starts from.

use inarow_engine::{Game, Start, Swap, TimeControl};

/// The start and the rules that a series of games shares. A rematch begins as the first game did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameSetup {
    pub start: Start,
    pub swap_rule: bool,
    pub clock: Option<TimeControl>,
}

impl GameSetup {
    /// For the games that follow a resumed `game`: its rules, and its position before any move.
    pub fn of(game: &Game) -> GameSetup {
        GameSetup {
            start: Start::new(game.initial()),
            swap_rule: game.swap() != Swap::Off,
            clock: game.time_control(),
        }
    }

    /// The first game, or the next one, with full clocks.
    pub fn new_game(&self) -> Game {
        Game::from_start(&self.start)
            .with_swap_rule(self.swap_rule && leaves_room_to_swap(&self.start))
            .with_clock(self.clock)
    }
}

/// Whether a game from `start` has its moment for a swap still to come.
pub fn leaves_room_to_swap(start: &Start) -> bool {
    let position = start.position();
    position.occupied().len() <= 1 && position.has_regular_counts()
}
