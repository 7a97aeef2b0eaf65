//! The public HTTP interface, and the ways to the hub and the store.

use std::sync::Arc;

use axum::Router;
use axum::body::Body;
use axum::extract::{Path, RawQuery, State};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use tokio::sync::oneshot;

use super::about::about;
use super::{Site, socket};
use crate::contest::{Contest, ContestId};
use crate::hub::{Event, Hub};
use crate::store::Reader;
use crate::{ServerError, export};

pub(super) type Shared = State<Arc<Site>>;
pub(super) type Id = Path<ContestId>;
/// A status, with a sentence.
pub(super) type Failure = (StatusCode, String);
pub(super) type Reply<T = Response> = Result<T, Failure>;

pub(super) const CSV: &str = "text/csv; charset=utf-8";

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

pub(super) fn missing() -> Failure {
    (
        StatusCode::NOT_FOUND,
        "There is no such competition.".to_owned(),
    )
}

pub(super) fn broken(cause: impl ToString) -> Failure {
    (StatusCode::INTERNAL_SERVER_ERROR, cause.to_string())
}

pub(super) fn typed(kind: &'static str, body: impl Into<Body>) -> Response {
    ([(header::CONTENT_TYPE, kind)], body.into()).into_response()
}

pub(super) fn as_json(body: impl Into<Body>) -> Response {
    typed("application/json", body)
}

pub(super) fn round_in(RawQuery(query): RawQuery) -> Option<usize> {
    query?
        .split('&')
        .find_map(|pair| pair.strip_prefix("round=")?.parse().ok())
}

impl Site {
    /// Runs `call` in the hub, and returns once what it changed is committed.
    pub(super) async fn ask<T: Send + 'static>(
        &self,
        call: impl FnOnce(&mut Hub) -> T + Send + 'static,
    ) -> Reply<T> {
        let (sender, answer) = oneshot::channel();
        let _ = self.events.send(Event::Call(Box::new(|hub| {
            let result = call(hub);
            Box::new(|| drop(sender.send(result)))
        })));
        answer.await.map_err(|_| broken("The server is stopping."))
    }

    /// Reads beside the hub, so that a long export delays no move.
    pub(super) async fn read<T: Send + 'static>(
        &self,
        read: impl FnOnce(&std::path::Path) -> Result<T, ServerError> + Send + 'static,
    ) -> Reply<T> {
        let (turn, folder) = (
            self.exports.clone().acquire_owned().await,
            self.folder.clone(),
        );
        tokio::task::spawn_blocking(move || {
            // The turn lasts as long as the work, though whoever asked may have left.
            let _turn = turn;
            read(&folder)
        })
        .await
        .map_err(broken)?
        .map_err(broken)
    }

    pub(super) async fn export(
        &self,
        id: ContestId,
        write: fn(&Reader, &Contest) -> Result<Vec<u8>, ServerError>,
    ) -> Reply<Vec<u8>> {
        let bytes = self.read(move |folder| {
            let reader = Reader::open(folder)?;
            reader
                .contest(id)?
                .map(|contest| write(&reader, &contest))
                .transpose()
        });
        bytes.await?.ok_or_else(missing)
    }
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
