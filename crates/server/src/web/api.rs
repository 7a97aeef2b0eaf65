//! The public HTTP interface.

use std::sync::Arc;

use axum::Router;
use axum::extract::{Path, RawQuery, State};
use axum::routing::get;

use super::about::about;
use super::reply::{CSV, Id, Reply, Shared, as_json, missing, round_in, typed};
use super::{Site, socket};
use crate::export;
use crate::hub::Hub;

pub(super) fn routes() -> Router<Arc<Site>> {
    Router::new()
        .route("/ws", get(socket::upgrade))
        .route(
            "/api/server",
            get(|State(site): Shared| async move { as_json(about(&site.url)) }),
        )
        .route("/api/players", get(players))
        .route("/api/competitions", get(competitions))
        .route("/api/competitions/{id}", get(competition))
        .route("/api/competitions/{id}/standings.csv", get(standings))
        .route("/api/competitions/{id}/games.pgn", get(games))
}

async fn players(State(site): Shared) -> Reply {
    site.ask(Hub::connected_players).await.map(as_json)
}

pub(super) async fn competitions(State(site): Shared) -> Reply {
    site.ask(|hub| hub.list_contests()).await.map(as_json)
}

async fn competition(State(site): Shared, Path(id): Id, query: RawQuery) -> Reply {
    let report = site
        .ask(move |hub| hub.public_report(id, round_in(query)))
        .await?;
    report.map(as_json).ok_or_else(missing)
}

async fn standings(State(site): Shared, Path(id): Id) -> Reply {
    Ok(typed(
        CSV,
        site.export(id, |_, contest| Ok(export::standings(contest)))
            .await?,
    ))
}

async fn games(State(site): Shared, Path(id): Id) -> Reply {
    Ok(typed(
        "application/x-chess-pgn; charset=utf-8",
        site.export(id, export::records).await?,
    ))
}
