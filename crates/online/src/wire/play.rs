//! An engine [`Game`] as plain data.

use std::time::Duration;

use inarow_engine::{
    Action, Game, MoveError, Outcome, Reason, Seat, Side, Swap, TimeControl, Variant,
};
use serde::{Deserialize, Serialize};

use super::as_text;

/// What two players agree to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rules {
    #[serde(with = "as_text")]
    pub variant: Variant,
    #[serde(default, with = "as_text::optional")]
    pub clock: Option<TimeControl>,
    #[serde(default)]
    pub swap: bool,
}

impl Rules {
    /// Five minutes, and three seconds a move.
    pub const USUAL_CLOCK: TimeControl =
        TimeControl::new(Duration::from_secs(300), Duration::from_secs(3));

    /// The usual clock, and no swap rule.
    pub fn usual(variant: Variant) -> Rules {
        Rules {
            variant,
            clock: Some(Rules::USUAL_CLOCK),
            swap: false,
        }
    }

    pub fn new_game(self) -> Game {
        Game::new(self.variant)
            .with_swap_rule(self.swap)
            .with_clock(self.clock)
    }
}

/// A game from the empty board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlayedGame {
    pub rules: Rules,
    pub moves: Vec<String>,
    pub swapped: bool,
    /// Milliseconds, by seat.
    pub clocks: Option<[u64; 2]>,
    pub ending: Option<Ending>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ending {
    #[serde(with = "as_text::optional")]
    pub winner: Option<Side>,
    pub reason: String,
}

const REASONS: [(&str, Reason); 8] = [
    ("shape", Reason::Shape),
    ("turned_into_loss", Reason::TurnedIntoLoss),
    ("both_shapes", Reason::BothShapes),
    ("full_board", Reason::FullBoard),
    ("resignation", Reason::Resignation),
    ("time", Reason::Time),
    ("forfeit", Reason::Forfeit),
    ("agreement", Reason::Agreement),
];

impl Ending {
    pub fn of(outcome: Outcome) -> Ending {
        let known = REASONS.iter().find(|known| known.1 == outcome.reason);
        Ending {
            winner: outcome.winner,
            reason: known.map_or("forfeit", |known| known.0).to_owned(),
        }
    }
}

impl PlayedGame {
    pub fn of(game: &Game) -> PlayedGame {
        let variant = game.variant();
        let left = |seat| game.remaining(seat).unwrap_or_default().as_millis() as u64;
        PlayedGame {
            rules: Rules {
                variant,
                clock: game.time_control(),
                swap: game.swap() != Swap::Off,
            },
            moves: Vec::from_iter(game.steps().iter().map(|step| variant.write_move(step.mv))),
            swapped: game.swap() == Swap::Taken,
            clocks: game.time_control().map(|_| Seat::BOTH.map(left)),
            ending: game.outcome().map(Ending::of),
        }
    }

    /// Replays the moves, so that only a legal game comes back.
    pub fn game(&self) -> Result<Game, MoveError> {
        self.timed_game(|_| None)
    }

    /// The [`game`](Self::game), in which the move at each index `took` so long.
    pub fn timed_game(&self, took: impl Fn(usize) -> Option<Duration>) -> Result<Game, MoveError> {
        let mut game = self.rules.new_game();
        for (index, text) in self.moves.iter().enumerate() {
            let mv = game.position().parse_move(text)?;
            match took(index) {
                Some(time) => game.act_after(Action::Move(mv), time)?,
                None => game.play(mv)?,
            }
            if index == 0 && self.swapped {
                game.act(Action::Swap)?;
            }
        }
        for (seat, left) in Seat::BOTH
            .into_iter()
            .zip(self.clocks.into_iter().flatten())
        {
            game.set_remaining(seat, Duration::from_millis(left));
        }
        if let Some(ending) = &self.ending {
            let known = REASONS.iter().find(|known| known.0 == ending.reason);
            let reason = known.map_or(Reason::Forfeit, |known| known.1);
            game.end(Outcome::new(ending.winner, reason));
        }
        Ok(game)
    }
}

/// How many actions have been taken: the moves, and a swap.
pub fn ply_of(game: &Game) -> usize {
    game.steps().len() + usize::from(game.swap() == Swap::Taken)
}

pub fn write_action(variant: Variant, action: Action) -> String {
    variant.write_action(action)
}

pub fn read_action(game: &Game, text: &str) -> Result<Action, MoveError> {
    game.parse_action(text)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_state_of_a_game_survives_the_wire() {
        let mut random = fastrand::Rng::with_seed(1);
        for variant in Variant::all().cycle().take(50) {
            let swap = random.bool();
            let mut game = Rules {
                swap,
                ..Rules::usual(variant)
            }
            .new_game();
            while game.outcome().is_none() {
                let moves: Vec<_> = game.position().legal_moves().collect();
                let mut action = Action::Move(random.choice(moves).unwrap());
                if game.can_swap() && random.bool() {
                    action = Action::Swap;
                }
                assert_eq!(
                    read_action(&game, &write_action(variant, action)),
                    Ok(action)
                );
                game.act(action).unwrap();
                game.spend(Duration::from_millis(random.u64(..60_000)));
                let text = serde_json::to_string(&PlayedGame::of(&game)).unwrap();
                let back: PlayedGame = serde_json::from_str(&text).unwrap();
                assert_eq!(back.game().unwrap(), game);
            }
        }
    }
}
