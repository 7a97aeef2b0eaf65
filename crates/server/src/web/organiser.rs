//! The HTTP interface behind the organiser's page.

use std::sync::Arc;

use axum::Router;
use axum::body::{Body, Bytes, to_bytes};
use axum::extract::{FromRequestParts, Path, RawQuery, State};
use axum::http::request::Parts;
use axum::http::{HeaderMap, StatusCode};
use axum::routing::{get, post};
use inarow_engine::TimeControl;
use inarow_online::say;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::WebState;
use super::api::send_report;
use super::reply::{
    CSV, HttpError, Id, Reply, Shared, as_json, bad_request, json_or_refusal, not_found, parameter,
    with_content_type,
};
use crate::competitions::Credentials;
use crate::limits::BODY_BYTES;
use crate::store::back_up;
use crate::{export, list};

pub(super) fn routes() -> Router<Arc<WebState>> {
    Router::new()
        .route("/competitions", get(own_competitions).post(create))
        .route("/competitions/{id}", get(own_competition).post(command))
        .route("/competitions/{id}/links.csv", post(links))
        .route("/competitions/{id}/log.csv", get(log))
        .route("/competitions/{id}/consequences", post(consequences))
        .route(
            "/competitions/{id}/fair-play",
            get(super::reviews::fair_play),
        )
        .route("/list", post(read_list))
        .route("/backup", get(backup))
}

/// A request with the organiser's secret, which this holds.
pub(super) struct Organiser(String);

impl FromRequestParts<Arc<WebState>> for Organiser {
    type Rejection = HttpError;

    async fn from_request_parts(parts: &mut Parts, state: &Arc<WebState>) -> Reply<Organiser> {
        let Ok(shown) = Credentials::from_request_parts(parts, state).await;
        match shown.token {
            Some(secret) if shown.is_organiser => Ok(Organiser(secret)),
            _ => Err(HttpError(
                StatusCode::UNAUTHORIZED,
                say::needs_organiser_link(),
            )),
        }
    }
}

async fn bytes_of(body: Body) -> Reply<Bytes> {
    to_bytes(body, BODY_BYTES).await.map_err(|_| {
        HttpError(
            StatusCode::PAYLOAD_TOO_LARGE,
            say::too_large(BODY_BYTES >> 20),
        )
    })
}

async fn json_of<T: DeserializeOwned>(body: Body) -> Reply<T> {
    let malformed = |cause| bad_request(say::not_a_request(cause));
    let json: Value = serde_json::from_slice(&bytes_of(body).await?).map_err(malformed)?;
    // Of what the form can send, only a clock may fail to parse, and serde would say so in English.
    let clock = json.get("settings").unwrap_or(&json)["clock"].as_str();
    if clock.is_some_and(|clock| clock.parse::<TimeControl>().is_err()) {
        return Err(bad_request(say::bad_clock()));
    }
    serde_json::from_value(json).map_err(malformed)
}

async fn own_competitions(State(state): Shared, _: Organiser) -> Reply {
    state
        .ask(|hub| hub.reports().all_competitions())
        .await
        .map(as_json)
}

async fn create(State(state): Shared, _: Organiser, body: Body) -> Reply {
    let settings = json_of(body).await?;
    let id = state.ask(|hub| hub.create_competition(settings)).await?;
    Ok(json_or_refusal(id.map(|id| json!({ "id": id }))))
}

async fn own_competition(
    State(state): Shared,
    who: Organiser,
    Path(id): Id,
    query: RawQuery,
    headers: HeaderMap,
) -> Reply {
    let report = state
        .ask(move |hub| {
            hub.organiser_reports(id, &who.0).organiser_report(
                id,
                parameter(&query, "round"),
                &who.0,
            )
        })
        .await?;
    send_report(report.ok_or_else(not_found)?, &headers).await
}

async fn command(State(state): Shared, who: Organiser, Path(id): Id, body: Body) -> Reply {
    let command = json_of(body).await?;
    let messages = state
        .ask(move |hub| hub.run_command(id, command, &who.0))
        .await?;
    Ok(json_or_refusal(
        messages.map(|notes| json!({ "notes": notes })),
    ))
}

/// Takes a command, and says what it would do without running it.
async fn consequences(State(state): Shared, _: Organiser, Path(id): Id, body: Body) -> Reply {
    let command = json_of(body).await?;
    Ok(json_or_refusal(
        state.ask(move |hub| hub.consequences(id, &command)).await?,
    ))
}

/// The body is the players' address, which behind a proxy only the page knows.
async fn links(State(state): Shared, who: Organiser, Path(id): Id, body: Body) -> Reply {
    let address: String = json_of(body).await?;
    let keys = state
        .ask(move |hub| hub.organiser_reports(id, &who.0).link_keys(id, &who.0))
        .await?
        .ok_or_else(not_found)?;
    let rows = keys
        .into_iter()
        .map(|(name, key)| [name, format!("{address}#key={key}")]);
    Ok(with_content_type(CSV, export::csv(["Name", "Link"], rows)))
}

async fn log(State(state): Shared, _: Organiser, Path(id): Id) -> Reply {
    Ok(with_content_type(CSV, state.export(id, export::log).await?))
}

/// The organiser's choices are JSON in a header, since the body is the file.
async fn read_list(State(state): Shared, _: Organiser, headers: HeaderMap, body: Body) -> Reply {
    let choices = headers
        .get("inarow-choices")
        .map_or(&b"{}"[..], |value| value.as_bytes());
    let choices =
        serde_json::from_slice(choices).map_err(|cause| bad_request(say::not_a_request(cause)))?;
    let bytes = bytes_of(body).await?;
    // One at a time, so that uploads together take no more memory than one.
    let list = state.read(move |_| Ok(list::read(&bytes, &choices)));
    Ok(json_or_refusal(list.await?))
}

async fn backup(State(state): Shared, _: Organiser) -> Reply {
    let bytes = state.read(|folder| {
        let scratch = tempfile::tempdir_in(folder)?;
        let copy = scratch.path().join("copy");
        back_up(folder, &copy)?;
        Ok(std::fs::read(copy)?)
    });
    Ok(with_content_type("application/vnd.sqlite3", bytes.await?))
}
