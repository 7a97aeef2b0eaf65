//! The parts that requests and their answers are made of.

use std::str::FromStr;
use std::sync::Arc;

use axum::body::Body;
use axum::extract::{Path, RawQuery, State};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde::Serialize;

use super::WebState;
use crate::contest::ContestId;
use crate::context::encode;
use crate::message::Message;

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

/// A refusal's sentence is the body, and its code a header.
pub(super) fn json_or_refusal(result: Result<impl Serialize, Message>) -> Response {
    match result {
        Ok(value) => as_json(encode(&value)),
        Err(Message { code, text }) => {
            (StatusCode::BAD_REQUEST, [("inarow-code", code)], text).into_response()
        }
    }
}

/// A plus stays one, since moves and base64 have it, and no parameter has spaces.
pub(super) fn parameter<T: FromStr>(RawQuery(query): &RawQuery, name: &str) -> Option<T> {
    let query = query.as_ref()?.replace('+', "%2B");
    let mut pairs = form_urlencoded::parse(query.as_bytes());
    pairs.find(|pair| pair.0 == name)?.1.parse().ok()
}
