//! Games that end because time has run out, or a player has stayed away.

use std::time::{Duration, Instant};

use inarow_engine::{Outcome, Reason, Seat};
use inarow_online::say;
use inarow_online::wire::Notice;

use super::Games;
use crate::context::Context;
use crate::model::ServerGame;

const FRIENDLY_AWAY_LIMIT: Duration = Duration::from_secs(300);

/// By seat, who has been away for `limit`, counting from `expected_since` at the earliest.
pub(crate) fn absent_too_long(
    cx: &Context,
    game: &ServerGame,
    expected_since: Instant,
    limit: Duration,
    now: Instant,
) -> [bool; 2] {
    game.details.seats.map(|player| {
        let away_since = cx.connections.away_since(player);
        !game.paused && away_since.is_some_and(|since| now >= since.max(expected_since) + limit)
    })
}

/// `absent` is by seat, and marks one player or both.
pub(crate) fn absence_note(game: &ServerGame, absent: [bool; 2]) -> Notice {
    let [first, second] = game.details.players.each_ref().map(|player| &player.name);
    match absent {
        [true, true] => say::both_away(first, second),
        [true, false] => say::one_away(second, first),
        [false, _] => say::one_away(first, second),
    }
}

impl Games {
    /// Ends each game in which a clock has run out, and each friendly one that a player has left.
    pub fn end_overdue(&mut self, cx: &mut Context, now: Instant) {
        let due = Vec::from_iter(self.live.values().filter_map(|game| {
            let mut absent = [false; 2];
            if game.details.place.is_none() {
                absent = absent_too_long(cx, game, game.set_up_at, FRIENDLY_AWAY_LIMIT, now);
            }
            (game.is_out_of_time(now) || absent != [false; 2]).then_some((game.details.id, absent))
        }));
        for (id, absent) in due {
            self.change(cx, id, |game| {
                game.run_clock_to(now);
                if game.state.outcome().is_some() || absent == [false; 2] {
                    return;
                }
                if let Some(seat) = Seat::BOTH.into_iter().find(|seat| !absent[seat.index()]) {
                    let winner = game.state.side_of(seat);
                    game.state.end(Outcome::new(Some(winner), Reason::Forfeit));
                }
                game.set_end_note(absence_note(game, absent));
            });
        }
    }
}
