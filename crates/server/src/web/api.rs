//! The public HTTP interface.

use std::sync::Arc;

use axum::Router;
use axum::extract::{Path, RawQuery, State};
use axum::routing::get;

use super::about::about;
use super::reply::{CSV, Id, Reply, Shared, as_json, not_found, round_in, with_content_type};
use super::{WebState, socket};
use crate::export;
use crate::hub::Hub;

pub(super) fn routes() -> Router<Arc<WebState>> {
    Router::new()
        .route("/ws", get(socket::upgrade))
        .route(
            "/api/server",
            get(|State(state): Shared| async move { as_json(about(&state.url)) }),
        )
        .route("/api/players", get(players))
        .route("/api/competitions", get(competitions))
        .route("/api/competitions/{id}", get(competition))
        .route("/api/competitions/{id}/standings.csv", get(standings))
        .route("/api/competitions/{id}/games.pgn", get(games))
}

async fn players(State(state): Shared) -> Reply {
    state.ask(Hub::connected_players).await.map(as_json)
}

pub(super) async fn competitions(State(state): Shared) -> Reply {
    state.ask(|hub| hub.reports().list()).await.map(as_json)
}

async fn competition(State(state): Shared, Path(id): Id, query: RawQuery) -> Reply {
    let report = state
        .ask(move |hub| hub.reports().public_report(id, round_in(query)))
        .await?;
    report.map(as_json).ok_or_else(not_found)
}

async fn standings(State(state): Shared, Path(id): Id) -> Reply {
    Ok(with_content_type(
        CSV,
        state
            .export(id, |_, contest| Ok(export::standings(contest)))
            .await?,
    ))
}

async fn games(State(state): Shared, Path(id): Id) -> Reply {
    Ok(with_content_type(
        "application/x-chess-pgn; charset=utf-8",
        state.export(id, export::records).await?,
    ))
}
