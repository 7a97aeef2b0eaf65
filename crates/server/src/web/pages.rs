//! The pages, which are built into the program.

use std::sync::Arc;

use axum::Router;
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::Response;
use axum::routing::get;

use super::WebState;

const HTML: &str = "text/html; charset=utf-8";
const SCRIPT: &str = "text/javascript; charset=utf-8";
const STYLE: &str = "text/css; charset=utf-8";

/// Only our own files run, so a name that slipped into a page as markup could still do nothing.
const POLICY: &str = "default-src 'self'; connect-src 'self' ws: wss:; base-uri 'none'; \
    form-action 'none'; frame-ancestors 'none'";

macro_rules! page {
    ($kind:expr, $file:literal) => {
        page!($kind, $file, concat!("/", $file))
    };
    ($kind:expr, $file:literal, $path:expr) => {
        ($path, $kind, include_bytes!(concat!("../../pages/", $file)))
    };
}

const FILES: &[(&str, &str, &[u8])] = &[
    page!(HTML, "play.html", "/"),
    page!(HTML, "competition.html", "/competition"),
    page!(HTML, "organiser.html", "/organiser"),
    page!("image/png", "../../../assets/icon.png", "/icon.png"),
    page!(STYLE, "board.css"),
    page!(STYLE, "materials.css"),
    page!(STYLE, "style.css"),
    page!(STYLE, "table.css"),
    page!(STYLE, "competition.css"),
    page!(STYLE, "fair-play.css"),
    page!(STYLE, "review.css"),
    page!(SCRIPT, "address.js"),
    page!(SCRIPT, "api.js"),
    page!(SCRIPT, "arranging.js"),
    page!(SCRIPT, "board.js"),
    page!(SCRIPT, "choices.js"),
    page!(SCRIPT, "codes.js"),
    page!(SCRIPT, "competition.js"),
    page!(SCRIPT, "connection.js"),
    page!(SCRIPT, "desk.js"),
    page!(SCRIPT, "dom.js"),
    page!(SCRIPT, "entrants.js"),
    page!(SCRIPT, "fair-play.js"),
    page!(SCRIPT, "language.js"),
    page!(SCRIPT, "languages.js"),
    page!(SCRIPT, "leaving.js"),
    page!(SCRIPT, "list.js"),
    page!(SCRIPT, "lobby.js"),
    page!(SCRIPT, "memory.js"),
    page!(SCRIPT, "note.js"),
    page!(SCRIPT, "offers.js"),
    page!(SCRIPT, "organiser.js"),
    page!(SCRIPT, "play.js"),
    page!(SCRIPT, "play-offs.js"),
    page!(SCRIPT, "practice.js"),
    page!(SCRIPT, "projector.js"),
    page!(SCRIPT, "ready.js"),
    page!(SCRIPT, "replay.js"),
    page!(SCRIPT, "report.js"),
    page!(SCRIPT, "results.js"),
    page!(SCRIPT, "review.js"),
    page!(SCRIPT, "rival.js"),
    page!(SCRIPT, "seat.js"),
    page!(SCRIPT, "sentences.js"),
    page!(SCRIPT, "settings.js"),
    page!(SCRIPT, "start.js"),
    page!(SCRIPT, "table.js"),
    page!(SCRIPT, "text.js"),
    page!(SCRIPT, "tiles.js"),
    page!(SCRIPT, "variants.js"),
    page!(SCRIPT, "zoom.js"),
    page!(SCRIPT, "vendor/fluent-bundle.js"),
];

pub(super) fn routes() -> Router<Arc<WebState>> {
    let router = FILES
        .iter()
        .fold(Router::new(), |router, &(path, kind, bytes)| {
            router.route(
                path,
                get(move || async move { ([(header::CONTENT_TYPE, kind)], bytes) }),
            )
        });
    router.fallback(async || (StatusCode::NOT_FOUND, "There is no such page."))
}

/// Adds the headers that every response carries.
pub(super) fn with_security_headers(mut response: Response) -> Response {
    for (name, value) in [
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "no-referrer"),
        (header::CACHE_CONTROL, "no-store"),
    ] {
        response
            .headers_mut()
            .insert(name, HeaderValue::from_static(value));
    }
    response
}
