//! The public HTTP interface.

use std::sync::Arc;

use axum::Router;
use axum::extract::{Path, RawQuery, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::IntoResponse;
use axum::routing::{get, post};
use fly_accept_encoding::{Encoding, encodings_iter};
use headers::{HeaderMapExt, IfNoneMatch};
use inarow_online::wire::Notice;

use super::about::about;
use super::reply::{CSV, HttpError, Id, Reply, Shared, as_json, parameter, with_content_type};
use super::{WebState, socket};
use crate::competitions::Credentials;
use crate::contest::ContestId;
use crate::export;
use crate::feeds::{Document, Part};

use crate::limits::ENTRANTS;

pub(super) fn routes() -> Router<Arc<WebState>> {
    Router::new()
        .route("/ws", get(socket::upgrade))
        .route(
            "/api/server",
            get(|State(state): Shared| async move { as_json(about(&state.url)) }),
        )
        .route("/api/design", post(super::about::design))
        .route("/api/qr.svg", get(super::qr::picture))
        .route("/api/practice", get(super::practice::position))
        .route("/api/codes/{code}", get(code))
        .route("/api/games/{id}", get(game))
        .route("/api/games/{id}/review", get(super::reviews::review))
        .route("/api/rival", post(super::rivals::play))
        .route("/api/players", get(players))
        .route("/api/competitions", get(competitions))
        .route("/api/competitions/{id}", get(competition))
        .route("/api/competitions/{id}/standings.csv", get(standings))
        .route("/api/competitions/{id}/games.pgn", get(games))
}

/// For what is missing, and for what is private.
pub(super) fn not_shown(why: Notice) -> HttpError {
    HttpError(StatusCode::NOT_FOUND, why)
}

async fn check_access(state: &WebState, shown: Credentials, id: ContestId) -> Reply<()> {
    let access = state.ask(move |hub| hub.reports().check_access(&shown, id));
    access.await?.map_err(not_shown)
}

async fn players(State(state): Shared, shown: Credentials) -> Reply {
    state
        .ask(move |hub| hub.connected_players(&shown))
        .await
        .map(as_json)
}

async fn competitions(State(state): Shared, shown: Credentials) -> Reply {
    state
        .ask(move |hub| hub.reports().visible_competitions(&shown))
        .await
        .map(as_json)
}

async fn competition(
    State(state): Shared,
    shown: Credentials,
    Path(id): Id,
    query: RawQuery,
    headers: HeaderMap,
) -> Reply {
    let part = match parameter::<String>(&query, "part").as_deref() {
        Some("boards") => Part::Boards(parameter(&query, "page").unwrap_or(0).min(ENTRANTS)),
        Some("tables") => Part::Tables,
        _ => Part::Whole,
    };
    let report = state.ask(move |hub| {
        hub.reports()
            .public_report(&shown, id, parameter(&query, "round"), part)
    });
    send_report(report.await?.map_err(not_shown)?, &headers).await
}

/// Sends nothing if the client has this version, and otherwise compresses it if the client allows.
pub(super) async fn send_report(report: Arc<Document>, request: &HeaderMap) -> Reply {
    let tag = format!("W/\"{}\"", report.version);
    let is_known = (request.typed_get::<IfNoneMatch>().zip(tag.parse().ok()))
        .is_some_and(|(known, tag)| !known.precondition_passes(&tag));
    let takes_gzip = (encodings_iter(request).flatten())
        .any(|(encoding, weight)| encoding == Some(Encoding::Gzip) && weight > 0.0);
    let headers = [
        (header::ETAG, tag),
        (header::VARY, "accept-encoding".to_owned()),
    ];
    Ok(if is_known {
        (StatusCode::NOT_MODIFIED, headers).into_response()
    } else if takes_gzip {
        (
            headers,
            [(header::CONTENT_ENCODING, "gzip")],
            as_json(report.gzipped().await),
        )
            .into_response()
    } else {
        (headers, as_json(report.json.clone())).into_response()
    })
}

async fn game(State(state): Shared, shown: Credentials, Path(id): Id, headers: HeaderMap) -> Reply {
    let report = state
        .ask(move |hub| hub.reports().game_report(&shown, id))
        .await?;
    let report = report.map_err(|why| not_shown(why.into()))?;
    send_report(Document::new(report, None), &headers).await
}

async fn code(State(state): Shared, Path(code): Path<String>) -> Reply {
    let variant = state
        .ask(move |hub| hub.reports().variant_of_code(&code))
        .await?;
    Ok(as_json(
        serde_json::json!({ "variant": variant.map(|variant| variant.to_string()) }).to_string(),
    ))
}

/// The organiser keeps the downloads of a deleted competition, until it is erased.
async fn check_export(state: &WebState, shown: Credentials, id: ContestId) -> Reply<()> {
    if shown.is_organiser {
        return Ok(());
    }
    check_access(state, shown, id).await
}

async fn standings(State(state): Shared, shown: Credentials, Path(id): Id) -> Reply {
    check_export(&state, shown, id).await?;
    Ok(with_content_type(
        CSV,
        state
            .export(id, |_, contest| Ok(export::standings(contest)))
            .await?,
    ))
}

async fn games(State(state): Shared, shown: Credentials, Path(id): Id) -> Reply {
    check_export(&state, shown, id).await?;
    Ok(with_content_type(
        "application/x-chess-pgn; charset=utf-8",
        state.export(id, export::records).await?,
    ))
}
