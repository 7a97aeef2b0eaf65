//! The pages' messages, with those that they share with the window.

use std::sync::Arc;

use axum::Router;
use axum::body::Bytes;
use axum::http::header;
use axum::routing::get;
use inarow_engine::Variant;

use super::WebState;

macro_rules! languages {
    ($($code:literal),*) => {
        &[$((
            concat!("/text/", $code, ".ftl"),
            include_str!(concat!("../../pages/text/", $code, ".ftl")),
            include_str!(concat!("../../../../assets/text/", $code, ".ftl")),
        )),*]
    };
}

/// Each language's path, the pages' messages and the window's.
const LANGUAGES: &[(&str, &str, &str)] = languages!("en", "es", "de", "fr", "ru", "zh", "fa");

pub(super) fn routes() -> Router<Arc<WebState>> {
    (LANGUAGES.iter()).fold(Router::new(), |router, &(path, own, window)| {
        let text = Bytes::from(format!("{own}\n{}", shared_messages(window)));
        let kind = [(header::CONTENT_TYPE, "text/plain; charset=utf-8")];
        router.route(path, get(move || async move { (kind, text) }))
    })
}

/// The server's sentences and the games' names.
fn shared_messages(window: &str) -> String {
    let mut is_shared = false;
    let lines = window.split_inclusive('\n').filter(|line| {
        // An indented line goes on with the message above it.
        if !line.starts_with(' ') {
            let key = line.split(' ').next().unwrap_or_default();
            let game = key.strip_prefix("game-");
            is_shared = key.starts_with("server-") || Variant::all().any(|v| game == Some(v.id()));
        }
        is_shared
    });
    lines.collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_shared_message_is_taken_whole_and_no_other_is() {
        let shared =
            "server-bye = { $round ->\n       *[other] A bye\n    }\ngame-pentago = Pentago\n";
        let others = "# A comment\ngame-of = { $games ->\n       *[other] Games\n    }\n";
        assert_eq!(
            super::shared_messages(&[others, shared, others].concat()),
            shared
        );
    }
}
