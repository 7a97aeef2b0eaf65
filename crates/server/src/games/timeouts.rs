//! Games that end because time has run out, or a player has stayed away.

use std::time::{Duration, Instant};

use inarow_engine::{Outcome, Reason, Seat};
use inarow_online::wire::Phase;

use super::Games;
use crate::context::Context;
use crate::model::{EndNote, ServerGame, uptime};

/// The most of a move's time that a crash gives back.
const ALIVE_INTERVAL: Duration = Duration::from_secs(1);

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
pub(crate) fn absence_note(game: &ServerGame, absent: [bool; 2]) -> EndNote {
    match absent {
        [true, true] => EndNote::BothAway,
        [_, is_second] => EndNote::OneAway {
            player: game.details.seats[usize::from(is_second)],
        },
    }
}

impl Games {
    /// While a clock runs, records that the server does. One row then dates every running clock.
    pub fn record_alive(&mut self, cx: &mut Context, now: Instant, is_stopping: bool) {
        let has_clock_running = |game: &ServerGame| {
            game.phase() == Phase::Running && game.state.time_control().is_some()
        };
        if (is_stopping || now >= self.alive_at + ALIVE_INTERVAL)
            && self.live().any(has_clock_running)
        {
            self.alive_at = now;
            cx.store.save_last_alive(uptime(now));
        }
    }

    /// Ends each game in which a clock has run out, and each friendly one that a player has left.
    pub fn end_overdue(&mut self, cx: &mut Context, now: Instant) {
        let due = Vec::from_iter(self.live.values().filter_map(|game| {
            let mut absent = [false; 2];
            if game.details.place.is_none() {
                absent = absent_too_long(cx, game, game.set_up_at, self.friendly_away_limit, now);
            }
            (game.is_out_of_time(now) || absent != [false; 2]).then_some((game.details.id, absent))
        }));
        for (id, absent) in due {
            let game = &self.live[&id];
            let mut gone = game
                .details
                .seats
                .into_iter()
                .filter(|&player| !cx.connections.is_connected(player));
            // Whoever leaves could have called it off, so going without a word is no loss either.
            if let Some(player) = gone
                .next()
                .filter(|_| game.details.place.is_none() && !game.have_both_moved())
            {
                self.call_off(cx, id, EndNote::LeftBeforeStart { player });
                continue;
            }
            self.change(cx, id, |game| {
                game.run_clock_to(now);
                if game.state.outcome().is_some() || absent == [false; 2] {
                    return;
                }
                if let Some(seat) = Seat::BOTH.into_iter().find(|seat| !absent[seat.index()]) {
                    let winner = game.state.side_of(seat);
                    game.state.end(Outcome::new(Some(winner), Reason::Forfeit));
                }
                game.details.end_note = Some(absence_note(game, absent));
            });
        }
    }
}
