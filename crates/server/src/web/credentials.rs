//! What a request shows of who sends it.

use std::convert::Infallible;
use std::sync::Arc;

use axum::extract::{FromRequestParts, RawQuery};
use axum::http::header;
use axum::http::request::Parts;
use inarow_online::secret;

use super::WebState;
use super::reply::parameter;
use crate::competitions::Credentials;

impl FromRequestParts<Arc<WebState>> for Credentials {
    type Rejection = Infallible;

    async fn from_request_parts(
        parts: &mut Parts,
        state: &Arc<WebState>,
    ) -> Result<Credentials, Infallible> {
        let header = parts.headers.get(header::AUTHORIZATION);
        let token = header.and_then(|value| value.to_str().ok()?.strip_prefix("Bearer "));
        let query = RawQuery(parts.uri.query().map(str::to_owned));
        Ok(Credentials {
            is_organiser: token.is_some_and(|token| secret::hash(token) == state.organiser_hash),
            token: token.map(str::to_owned),
            spectator_key: parameter(&query, "spectator"),
        })
    }
}
