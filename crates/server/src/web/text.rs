//! The catalogue as the pages read it: their own messages, and the online ones.

use std::sync::Arc;

use axum::Router;
use axum::body::Bytes;
use axum::http::header;
use axum::routing::get;
use inarow_online::say;

use super::WebState;

macro_rules! languages {
    ($($code:literal),*) => {
        &[$(($code, include_str!(concat!("../../../../assets/text/pages/", $code, ".ftl")))),*]
    };
}

const LANGUAGES: &[(&str, &str)] = languages!("en", "es", "de", "fr", "ru", "zh", "fa");

pub(super) fn routes() -> Router<Arc<WebState>> {
    (LANGUAGES.iter()).fold(Router::new(), |router, &(code, own)| {
        let text = Bytes::from(format!("{own}\n{}", say::messages(code)));
        let kind = [(header::CONTENT_TYPE, "text/plain; charset=utf-8")];
        router.route(
            &format!("/text/{code}.ftl"),
            get(move || async move { (kind, text) }),
        )
    })
}
