//! The parts that requests and their answers are made of.

use std::sync::Arc;

use axum::body::Body;
use axum::extract::{Path, RawQuery, State};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};

use super::Site;
use crate::contest::ContestId;

pub(super) type Shared = State<Arc<Site>>;

pub(super) type Id = Path<ContestId>;

/// A status, with a sentence.
pub(super) type Failure = (StatusCode, String);

pub(super) type Reply<T = Response> = Result<T, Failure>;

pub(super) const CSV: &str = "text/csv; charset=utf-8";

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
