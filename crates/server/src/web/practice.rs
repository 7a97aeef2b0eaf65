//! A board to try the rules on. The page keeps the moves, and the server nothing.

use axum::extract::{Extension, RawQuery, State};
use axum::http::StatusCode;
use inarow_engine::{Game, Variant};
use inarow_online::say;
use serde_json::{Value, json};

use super::ClientAddress;
use super::reply::{HttpError, Reply, Shared, as_json, bad_request, parameter};
use crate::model::{board_of, choices_in};

pub(super) fn replay<'a>(variant: Variant, moves: impl Iterator<Item = &'a str>) -> Option<Game> {
    let mut game = Game::new(variant);
    for text in moves {
        game.play(game.position().parse_move(text).ok()?).ok()?;
    }
    Some(game)
}

/// What a page needs to show a game that only it keeps, and to take the next move.
pub(super) fn position_json(game: &Game) -> Value {
    let ending = (game.outcome())
        .map(|outcome| json!({ "winner": outcome.winner.map(|side| side.to_string()) }));
    json!({
        "board": board_of(game),
        "to_move": game.seat_to_move().index(),
        "choices": choices_in(&game.position()),
        "ending": ending,
    })
}

pub(super) async fn position(
    State(state): Shared,
    Extension(ClientAddress(from)): Extension<ClientAddress>,
    query: RawQuery,
) -> Reply {
    let name: String = parameter(&query, "game").unwrap_or_default();
    let admitted = state.designs.admit_text(&name, from, &state.limits);
    admitted.map_err(|why| HttpError(StatusCode::TOO_MANY_REQUESTS, why))?;
    let refusal = "This takes a game and its legal moves, with commas between them.";
    let asked = (name.parse().ok()).zip(parameter::<String>(&query, "moves"));
    let game = asked.and_then(|(variant, moves)| replay(variant, moves.split_terminator(',')));
    let game = game.ok_or_else(|| bad_request(say::verbatim(refusal)))?;
    Ok(as_json(position_json(&game).to_string()))
}
