//! One game between two accounts, with its clock.

use std::time::Instant;

use inarow_engine::{Game, Mechanic, MoveError, Position, Reason, Seat, Side};
use inarow_online::wire::{Board, GameId, GameView, LastMove, Legal, Person, Phase, Play, ply_of};
use serde::{Deserialize, Serialize};

use super::PlayerId;
use crate::contest::Place;

/// What is stored of a bout beside its moves. Arrays and offers are by seat.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Facts {
    pub id: GameId,
    pub seats: [PlayerId; 2],
    pub players: [Person; 2],
    pub title: String,
    /// As a record writes it.
    pub date: String,
    pub place: Option<Place>,
    /// The game code that it was entered by.
    pub code: Option<String>,
    /// How many moves were given. `None` until both players have been there.
    pub opening: Option<usize>,
    /// Why the server or the organiser ended it.
    pub verdict: Option<String>,
    pub draw_offer: Option<usize>,
    pub rematch_offer: Option<usize>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct SavedBout {
    pub facts: Facts,
    play: Play,
}

pub(crate) struct Bout {
    pub facts: Facts,
    pub game: Game,
    /// When the clocks were last charged. It is never stored, so downtime costs nobody anything.
    pub(super) running_since: Option<Instant>,
    pub(super) paused: bool,
    pub(super) set_up_at: Instant,
}

impl Bout {
    pub(super) fn new(facts: Facts, game: Game) -> Bout {
        Bout {
            facts,
            game,
            running_since: None,
            paused: false,
            set_up_at: Instant::now(),
        }
    }

    pub fn restore(saved: SavedBout) -> Result<Bout, MoveError> {
        Ok(Bout::new(saved.facts, saved.play.game()?))
    }

    pub(super) fn saved(&self) -> SavedBout {
        SavedBout {
            facts: self.facts.clone(),
            play: Play::of(&self.game),
        }
    }

    pub(super) fn phase(&self) -> Phase {
        match self.running_since {
            _ if self.facts.verdict.is_some() || self.game.outcome().is_some() => Phase::Over,
            _ if self.paused => Phase::Paused,
            Some(_) => Phase::Running,
            None => Phase::Waiting,
        }
    }

    pub(super) fn seat_of(&self, player: PlayerId) -> Option<Seat> {
        Seat::BOTH
            .into_iter()
            .find(|seat| self.facts.seats[seat.index()] == player)
    }

    /// Charges the player to move up to `now`, which may end the game.
    pub(super) fn charge(&mut self, now: Instant) {
        if let Some(since) = &mut self.running_since {
            self.game.spend(now.saturating_duration_since(*since));
            *since = now.max(*since);
        }
    }

    pub(super) fn has_flag_fallen(&self, now: Instant) -> bool {
        let left = self.game.remaining(self.game.seat_to_move());
        self.running_since
            .zip(left)
            .is_some_and(|(since, left)| now >= since + left)
    }

    pub(super) fn view(&self, present: [bool; 2]) -> GameView {
        let (game, facts, phase) = (&self.game, &self.facts, self.phase());
        let mut play = Play::of(game);
        if let (Some(clocks), Some(since), Phase::Running) =
            (&mut play.clocks, self.running_since, phase)
        {
            let clock = &mut clocks[game.seat_to_move().index()];
            *clock = clock.saturating_sub(since.elapsed().as_millis() as u64);
        }
        GameView {
            id: facts.id,
            play,
            ply: ply_of(game),
            opening: facts.opening.unwrap_or(0),
            players: facts.players.clone(),
            present,
            phase,
            to_move: game.seat_to_move().index(),
            can_swap: game.can_swap(),
            draw_offer: facts.draw_offer,
            rematch_offer: facts.rematch_offer,
            competition: facts.place.map(|place| place.contest),
            title: facts.title.clone(),
            note: self.note(present),
            board: board_of(game),
        }
    }

    fn note(&self, present: [bool; 2]) -> Option<String> {
        match (self.phase(), present) {
            (Phase::Running, _) => None,
            (Phase::Paused, _) => Some("The organiser has paused play.".to_owned()),
            (Phase::Waiting, [false, false]) => Some("Waiting for both players.".to_owned()),
            (Phase::Waiting, [first, _]) => Some(format!(
                "Waiting for {}.",
                self.facts.players[usize::from(first)].name
            )),
            (Phase::Over, _) => self.facts.verdict.clone().or_else(|| self.ending()),
        }
    }

    fn ending(&self) -> Option<String> {
        let outcome = self.game.outcome()?;
        let name = |side| &self.facts.players[self.game.seat_of(side).index()].name;
        let names = outcome.winner.map(|side| (name(side), name(side.other())));
        Some(match (outcome.reason, names) {
            (Reason::BothShapes, None) => "A draw: both made a winning shape.".to_owned(),
            (Reason::Agreement, None) => "A draw by agreement.".to_owned(),
            (_, None) => "A draw: the board is full.".to_owned(),
            (Reason::Resignation, Some((winner, loser))) => {
                format!("{winner} wins: {loser} resigned.")
            }
            (Reason::Time, Some((winner, _))) => format!("{winner} wins on time."),
            (Reason::TurnedIntoLoss, Some((winner, loser))) => {
                format!("{winner} wins: {loser}'s turn made the winning shape.")
            }
            (_, Some((winner, _))) => format!("{winner} wins."),
        })
    }
}

fn board_of(game: &Game) -> Board {
    let position = game.position();
    let winning = position.winning_cells(Side::X) | position.winning_cells(Side::O);
    let mechanic = match game.variant().mechanic() {
        Mechanic::Drop => "drop",
        Mechanic::PlaceAndTurn => "turn",
        _ => "place",
    };
    Board {
        rows: position.write_rows(),
        mechanic: mechanic.to_owned(),
        last: game.steps().last().map(|step| LastMove {
            cell: step.resting_cell().index(),
            turn: step.mv.turn().map(|turn| turn.to_string()),
        }),
        winning: winning.iter().map(|cell| cell.index()).collect(),
    }
}

pub(super) fn legal_moves(position: &Position) -> Vec<Legal> {
    let moves: Vec<_> = position.legal_moves().collect();
    let by_cell = moves.chunk_by(|a, b| a.cell() == b.cell());
    Vec::from_iter(by_cell.map(|moves| {
        Legal {
            cell: moves[0].cell().index(),
            moves: moves
                .iter()
                .map(|&mv| position.variant().write_move(mv))
                .collect(),
        }
    }))
}
