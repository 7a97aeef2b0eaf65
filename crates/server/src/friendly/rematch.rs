//! The same game again, with the sides changed.

use inarow_engine::Start;
use inarow_online::say;
use inarow_online::wire::{GameId, PlayedGame, Series};

use super::{Matchmaker, begin_from_random_opening};
use crate::context::{Context, Refusable, not_allowed};
use crate::games::{load_finished, presence, seat_in, show_to_audience, tell_declined};
use crate::model::{PlayerId, ServerGame};

/// Offers or accepts a rematch, or with `agree` false withdraws or declines the offer.
pub(crate) fn rematch(maker: Matchmaker, player: PlayerId, id: GameId, agree: bool) -> Refusable {
    if maker.games.get(id).is_some() {
        return Err(not_allowed(say::game_not_over()));
    }
    let mut game = load_finished(maker.cx, id)?;
    let seat = seat_in(&game, player)?;
    if agree {
        if game.details.place.is_some() {
            return Err(not_allowed(say::no_rematch()));
        } else if presence(maker.cx, &game) != [true; 2] {
            return Err(not_allowed(say::rematch_needs_both()));
        }
        let other = game.details.seats[seat.other().index()];
        maker.check_free(player, other)?;
        maker.check_not_blocked(player, other)?;
    }
    let Matchmaker { cx, games, .. } = maker;
    if agree && game.details.rematch_offer == Some(seat.other().index()) {
        let [first, second] = game.details.seats;
        let audience = cx.connections.audience(id);
        // All leave the old game together, so that nobody is told that a player has left.
        for &session in &audience {
            cx.connections.set_showing(session, None);
        }
        let mut next = games.set_up(cx, [second, first], PlayedGame::of(&game.state).rules);
        let series = game.series();
        next.details.code = game.details.code.clone();
        next.details.earlier = Series {
            wins: [series.wins[1], series.wins[0]],
            ..series
        };
        pass_on_opening(cx, &game, &mut next);
        for session in audience {
            cx.connections.set_showing(session, Some(next.details.id));
        }
        game.details.rematch = Some(next.details.id);
        games.publish(cx, next);
        game.details.rematch_offer = None;
    } else {
        if !agree && game.details.rematch_offer == Some(seat.other().index()) {
            tell_declined(cx, &game, seat, |name| say::rematch_declined(name));
        }
        game.details.rematch_offer = agree.then_some(seat.index());
        show_to_audience(cx, &game);
    }
    cx.store.save_game(&game.saved(), true);
    Ok(())
}

/// Each opening is played twice, so that both players have both sides of it.
fn pass_on_opening(cx: &mut Context, game: &ServerGame, next: &mut ServerGame) {
    let Some(given) = game.details.opening.filter(|&moves| moves > 0) else {
        return;
    };
    let (moves, series) = (PlayedGame::of(&game.state).moves, game.series());
    if (series.wins[0] + series.wins[1] + series.draws) % 2 == 0 {
        begin_from_random_opening(cx, next);
    } else if let Ok(start) = Start::parse(game.state.variant(), &moves[..given].join(" ")) {
        next.begin_from(&start);
    }
}
