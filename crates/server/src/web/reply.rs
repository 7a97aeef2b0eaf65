//! The parts that requests and their answers are made of.

use std::str::FromStr;
use std::sync::Arc;

use axum::body::Body;
use axum::extract::{Extension, Path, RawQuery, State};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use inarow_online::say;
use inarow_online::wire::Notice;
use serde::Serialize;

use super::WebState;
use crate::contest::ContestId;
use crate::context::encode;

pub(super) type Shared = State<Arc<WebState>>;

pub(super) type Id = Path<ContestId>;

/// A status, with the sentence that says why.
pub(super) struct HttpError(pub StatusCode, pub Notice);

/// The body is the English, which [`with_refusal_as_json`] may replace.
impl IntoResponse for HttpError {
    fn into_response(self) -> Response {
        let HttpError(status, notice) = self;
        let text = notice.text.clone();
        (status, Extension(notice), text).into_response()
    }
}

/// For a client that accepts JSON, gives a refusal's code and arguments too.
pub(super) fn with_refusal_as_json(mut response: Response) -> Response {
    match response.extensions_mut().remove::<Notice>() {
        Some(notice) => (response.status(), as_json(encode(&notice))).into_response(),
        None => response,
    }
}

pub(super) type Reply<T = Response> = Result<T, HttpError>;

pub(super) const CSV: &str = "text/csv; charset=utf-8";

pub(super) fn bad_request(why: Notice) -> HttpError {
    HttpError(StatusCode::BAD_REQUEST, why)
}

pub(super) fn not_found() -> HttpError {
    HttpError(StatusCode::NOT_FOUND, say::no_such_competition())
}

pub(super) fn internal_error(cause: impl ToString) -> HttpError {
    HttpError(
        StatusCode::INTERNAL_SERVER_ERROR,
        say::verbatim(cause.to_string()),
    )
}

pub(super) fn with_content_type(kind: &'static str, body: impl Into<Body>) -> Response {
    ([(header::CONTENT_TYPE, kind)], body.into()).into_response()
}

pub(super) fn as_json(body: impl Into<Body>) -> Response {
    with_content_type("application/json", body)
}

pub(super) fn json_or_refusal(result: Result<impl Serialize, Notice>) -> Response {
    match result {
        Ok(value) => as_json(encode(&value)),
        Err(why) => bad_request(why).into_response(),
    }
}

/// A plus stays one, since moves and base64 have it, and no parameter has spaces.
pub(super) fn parameter<T: FromStr>(RawQuery(query): &RawQuery, name: &str) -> Option<T> {
    let query = query.as_ref()?.replace('+', "%2B");
    let mut pairs = form_urlencoded::parse(query.as_bytes());
    pairs.find(|pair| pair.0 == name)?.1.parse().ok()
}
