//! QR codes of the pages' links.

use axum::extract::RawQuery;
use base64::prelude::{BASE64_STANDARD, Engine};
use inarow_online::say;
use qrcode::QrCode;
use qrcode::render::svg;

use super::reply::{Reply, bad_request, parameter, with_content_type};

const LONGEST_LINK: usize = 300;

pub(super) async fn picture(query: RawQuery) -> Reply {
    let link =
        parameter::<String>(&query, "base64").and_then(|text| BASE64_STANDARD.decode(text).ok());
    let code = link
        .filter(|link| link.len() <= LONGEST_LINK)
        .and_then(|link| QrCode::new(link).ok());
    let refusal = format!("This takes a link of up to {LONGEST_LINK} bytes, in base64.");
    let code = code.ok_or_else(|| bad_request(say::verbatim(refusal)))?;
    Ok(with_content_type(
        "image/svg+xml",
        code.render::<svg::Color>().build(),
    ))
}
