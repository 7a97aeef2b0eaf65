//! The parts that requests and their answers are made of.

use std::sync::Arc;

use axum::body::Body;
use axum::extract::{Path, RawQuery, State};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};

use super::WebState;
use crate::contest::ContestId;

pub(super) type Shared = State<Arc<WebState>>;

pub(super) type Id = Path<ContestId>;

/// A status, with a sentence.
pub(super) type HttpError = (StatusCode, String);

pub(super) type Reply<T = Response> = Result<T, HttpError>;

pub(super) const CSV: &str = "text/csv; charset=utf-8";

pub(super) fn not_found() -> HttpError {
    (
        StatusCode::NOT_FOUND,
        "There is no such competition.".to_owned(),
    )
}

pub(super) fn internal_error(cause: impl ToString) -> HttpError {
    (StatusCode::INTERNAL_SERVER_ERROR, cause.to_string())
}

pub(super) fn with_content_type(kind: &'static str, body: impl Into<Body>) -> Response {
    ([(header::CONTENT_TYPE, kind)], body.into()).into_response()
}

pub(super) fn as_json(body: impl Into<Body>) -> Response {
    with_content_type("application/json", body)
}

pub(super) fn round_in(RawQuery(query): RawQuery) -> Option<usize> {
    query?
        .split('&')
        .find_map(|pair| pair.strip_prefix("round=")?.parse().ok())
}
