//! A board to try the rules on. The page keeps the moves, and the server nothing.

use axum::extract::{Extension, RawQuery, State};
use axum::http::StatusCode;
use inarow_engine::{Game, Variant};
use serde_json::json;

use super::ClientAddress;
use super::reply::{Reply, Shared, as_json, parameter};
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
    admitted.map_err(|why| (StatusCode::TOO_MANY_REQUESTS, why.text))?;
    let refusal = "This takes a game and its legal moves, with commas between them.";
    let game = replay(&query).ok_or((StatusCode::BAD_REQUEST, refusal.to_owned()))?;
    let ending = (game.outcome())
        .map(|outcome| json!({ "winner": outcome.winner.map(|side| side.to_string()) }));
    let legal = legal_moves(&game.position());
    Ok(as_json(
        json!({ "board": board_of(&game), "legal": legal, "ending": ending }).to_string(),
    ))
}
