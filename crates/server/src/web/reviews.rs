//! A game's review for whoever may see the game, and the fair-play report for the organiser.

use axum::extract::{Path, RawQuery, State};
use axum::http::HeaderMap;

use super::api::{not_shown, send_report};
use super::organiser::Organiser;
use super::reply::{Id, Reply, Shared, internal_error, parameter};
use crate::competitions::Credentials;
use crate::fair_play;
use crate::feeds::Document;

/// With `move=N`, the boards of that move's lines.
pub(super) async fn review(
    State(state): Shared,
    shown: Credentials,
    Path(id): Id,
    query: RawQuery,
    headers: HeaderMap,
) -> Reply {
    let release = state.ask(move |hub| hub.reviews().release(&shown, id));
    let release = release.await?.map_err(|why| not_shown(why.into()))?;
    let _turn = state.review_readers.acquire().await;
    let write = move || Document::new(release.into_json(parameter(&query, "move")), None);
    let document = tokio::task::spawn_blocking(write).await;
    send_report(document.map_err(internal_error)?, &headers).await
}

/// With `entrant=N`, the moves behind that row.
pub(super) async fn fair_play(
    State(state): Shared,
    _: Organiser,
    Path(id): Id,
    query: RawQuery,
    headers: HeaderMap,
) -> Reply {
    state.ask(move |hub| hub.hurry_report(id)).await?;
    let report = state.export(id, move |reader, contest| {
        let games = reader.evidence(id)?;
        let report = match parameter(&query, "entrant") {
            Some(entrant) => fair_play::moves_of_entrant(contest, &games, entrant),
            None => fair_play::table(contest, &games, reader.unreviewed_in(id, -1)?.len()),
        };
        Ok(Document::new(report, None))
    });
    send_report(report.await?, &headers).await
}
