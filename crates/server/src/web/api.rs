//! The HTTP interface behind the pages.

use std::sync::Arc;

use axum::Router;
use axum::body::{Body, Bytes, to_bytes};
use axum::extract::{FromRequestParts, Path, RawQuery, State};
use axum::http::request::Parts;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use inarow_online::secret;
use serde::de::DeserializeOwned;
use serde_json::json;
use tokio::sync::oneshot;

use super::about::about;
use super::{Site, socket};
use crate::contest::{Contest, ContestId};
use crate::hub::{Event, Hub};
use crate::limits::BODY_BYTES;
use crate::store::{Reader, back_up};
use crate::{ServerError, export, list};

type Shared = State<Arc<Site>>;
type Id = Path<ContestId>;
/// A status, with a sentence.
type Failure = (StatusCode, String);
type Reply<T = Response> = Result<T, Failure>;

const CSV: &str = "text/csv; charset=utf-8";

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
        .route(
            "/api/organiser/competitions",
            get(own_competitions).post(create),
        )
        .route(
            "/api/organiser/competitions/{id}",
            get(own_competition).post(command),
        )
        .route("/api/organiser/competitions/{id}/links.csv", post(links))
        .route("/api/organiser/competitions/{id}/log.csv", get(log))
        .route("/api/organiser/list", post(read_list))
        .route("/api/organiser/backup", get(backup))
}

/// Whoever has shown the organiser's secret, which it holds.
struct Organiser(String);

impl FromRequestParts<Arc<Site>> for Organiser {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, site: &Arc<Site>) -> Reply<Organiser> {
        let shown = parts
            .headers
            .get(header::AUTHORIZATION)
            .and_then(|value| value.to_str().ok());
        match shown.and_then(|value| value.strip_prefix("Bearer ")) {
            Some(key) if secret::hash(key) == site.organiser_hash => Ok(Organiser(key.to_owned())),
            _ => Err((
                StatusCode::UNAUTHORIZED,
                "This needs the organiser's link.".to_owned(),
            )),
        }
    }
}

fn bad(message: String) -> Failure {
    (StatusCode::BAD_REQUEST, message)
}

fn missing() -> Failure {
    (
        StatusCode::NOT_FOUND,
        "There is no such competition.".to_owned(),
    )
}

fn broken(cause: impl ToString) -> Failure {
    (StatusCode::INTERNAL_SERVER_ERROR, cause.to_string())
}

fn typed(kind: &'static str, body: impl Into<Body>) -> Response {
    ([(header::CONTENT_TYPE, kind)], body.into()).into_response()
}

fn as_json(body: impl Into<Body>) -> Response {
    typed("application/json", body)
}

async fn bytes_of(body: Body) -> Reply<Bytes> {
    let too_long = format!("The limit is {} MB.", BODY_BYTES >> 20);
    to_bytes(body, BODY_BYTES)
        .await
        .map_err(|_| (StatusCode::PAYLOAD_TOO_LARGE, too_long))
}

async fn json_of<T: DeserializeOwned>(body: Body) -> Reply<T> {
    serde_json::from_slice(&bytes_of(body).await?).map_err(|cause| {
        let cause = cause.to_string();
        bad(format!(
            "{}.",
            cause.split(" at line ").next().unwrap_or_default()
        ))
    })
}

fn round_in(RawQuery(query): RawQuery) -> Option<usize> {
    query?
        .split('&')
        .find_map(|pair| pair.strip_prefix("round=")?.parse().ok())
}

impl Site {
    /// Runs `call` in the hub, and returns once what it changed is committed.
    async fn ask<T: Send + 'static>(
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
    async fn read<T: Send + 'static>(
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

    async fn export(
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

async fn competitions(State(site): Shared) -> Reply {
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

async fn own_competitions(site: Shared, _: Organiser) -> Reply {
    competitions(site).await
}

async fn create(State(site): Shared, _: Organiser, body: Body) -> Reply {
    let settings = json_of(body).await?;
    let id = site
        .ask(|hub| hub.create_contest(settings))
        .await?
        .map_err(bad)?;
    Ok(as_json(json!({ "id": id }).to_string()))
}

async fn own_competition(
    State(site): Shared,
    who: Organiser,
    Path(id): Id,
    query: RawQuery,
) -> Reply {
    let report = site
        .ask(move |hub| hub.organiser_report(id, round_in(query), &who.0))
        .await?;
    report.map(as_json).ok_or_else(missing)
}

async fn command(State(site): Shared, who: Organiser, Path(id): Id, body: Body) -> Reply {
    let command = json_of(body).await?;
    let notes = site
        .ask(move |hub| hub.command(id, command, &who.0))
        .await?
        .map_err(bad)?;
    Ok(as_json(json!({ "notes": notes }).to_string()))
}

/// The body is the players' address, which behind a proxy only the page knows.
async fn links(State(site): Shared, who: Organiser, Path(id): Id, body: Body) -> Reply {
    let address: String = json_of(body).await?;
    let keys = site
        .ask(move |hub| hub.link_keys(id, &who.0))
        .await?
        .ok_or_else(missing)?;
    let rows = keys
        .into_iter()
        .map(|(name, key)| [name, format!("{address}#key={key}")]);
    Ok(typed(CSV, export::csv(["Name", "Link"], rows)))
}

async fn log(State(site): Shared, _: Organiser, Path(id): Id) -> Reply {
    Ok(typed(CSV, site.export(id, export::log).await?))
}

async fn read_list(_: Organiser, body: Body) -> Reply {
    let bytes = bytes_of(body).await?;
    let list = tokio::task::spawn_blocking(move || list::read(&bytes))
        .await
        .map_err(broken)?;
    Ok(as_json(json!(list.map_err(bad)?).to_string()))
}

async fn backup(State(site): Shared, _: Organiser) -> Reply {
    let bytes = site.read(|folder| {
        let scratch = tempfile::tempdir_in(folder)?;
        let copy = scratch.path().join("copy");
        back_up(folder, &copy)?;
        Ok(std::fs::read(copy)?)
    });
    Ok(typed("application/vnd.sqlite3", bytes.await?))
}
