//! A board to try the rules on. The page keeps the moves, and the server nothing.

use axum::extract::{Extension, RawQuery, State};
use axum::http::StatusCode;
use inarow_engine::{Game, Variant};
use inarow_online::say;
use serde_json::json;

use super::ClientAddress;
use super::reply::{HttpError, Reply, Shared, as_json, bad_request, parameter};
use crate::model::{board_of, legal_moves};

fn replay(query: &RawQuery) -> Option<Game> {
    let mut game = Game::new(parameter::<Variant>(query, "game")?);
    for text in parameter::<String>(query, "moves")?.split_terminator(',') {
        game.play(game.position().parse_move(text).ok()?).ok()?;
    }
    Some(game)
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
    let game = replay(&query).ok_or_else(|| bad_request(say::verbatim(refusal)))?;
    let ending = (game.outcome())
        .map(|outcome| json!({ "winner": outcome.winner.map(|side| side.to_string()) }));
    let legal = legal_moves(&game.position());
    Ok(as_json(
        json!({ "board": board_of(&game), "legal": legal, "ending": ending }).to_string(),
    ))
}
