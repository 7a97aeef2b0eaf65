//! What the pages need to know of the server and its games.

use axum::body::{Body, to_bytes};
use axum::extract::{Extension, State};
use axum::http::StatusCode;
use inarow_engine::{Cells, Design, Goal, Shape, ShapeKind, Variant};
use inarow_online::say;
use inarow_online::wire::VERSION;
use inarow_support::decode_text;
use serde_json::{Value, json};

use super::ClientAddress;
use super::reply::{HttpError, Reply, Shared, as_json, bad_request};
use super::rivals::rivals_in;
use crate::contest::Settings;

pub(super) fn about(url: &str) -> String {
    let variants = Vec::from_iter(Variant::all().chain(Variant::presets()).map(description));
    json!({ "protocol": VERSION, "url": url, "variants": variants, "defaults": Settings::default() })
        .to_string()
}

/// Describes the design whose rules file is the body, or whose code is somewhere in it.
pub(super) async fn design(
    State(state): Shared,
    Extension(ClientAddress(from)): Extension<ClientAddress>,
    body: Body,
) -> Reply {
    let bytes = to_bytes(body, Design::SIZE_LIMIT).await;
    let bytes =
        bytes.map_err(|_| HttpError(StatusCode::PAYLOAD_TOO_LARGE, say::rules_too_large()))?;
    let (text, _) = decode_text(&bytes);
    // A sentence may hold a `=` too, as in a link, but a rules file has several lines of them.
    let read = if text.lines().filter(|line| line.contains('=')).count() > 1 {
        Design::from_toml(&text)
    } else if text.contains('=') {
        Design::from_code_in(&text).or_else(|_| Design::from_toml(&text))
    } else {
        Design::from_code_in(&text)
    };
    let refuse = |cause| bad_request(say::not_a_game(say::design_cause(cause)));
    let design = read.map_err(refuse)?;
    let admitted = state.designs.admit(&design, from, &state.limits);
    admitted.map_err(|why| HttpError(StatusCode::TOO_MANY_REQUESTS, why))?;
    Ok(as_json(
        description(design.variant().map_err(refuse)?).to_string(),
    ))
}

fn description(variant: Variant) -> Value {
    let goal = match variant.shape_kind() {
        ShapeKind::Line(length) => say::goal_line(length),
        ShapeKind::Ell(_) => say::goal_ell(),
        _ => say::goal_shape(),
    };
    json!({
        "id": variant.id(),
        "name": variant.name(),
        "goal": goal.text,
        "goal_notice": goal,
        "avoids": variant.goal() == Goal::Avoid,
        "shapes": examples(variant),
        "rivals": Value::from_iter(rivals_in(variant).map(|rival| {
            json!({ "id": rival.id(), "style": rival.style(variant).id() })
        })),
    })
}

/// Each shape upright and slanted, as the rows of a board.
fn examples(variant: Variant) -> Vec<String> {
    let mut examples = Vec::new();
    for shape in variant.design().shapes {
        let placed = |shape: &Shape| shape.placements(variant.rows(), variant.columns());
        let (all, upright) = (placed(&shape), placed(&Shape::new(shape.stones, false)));
        let found = upright.first().into_iter().chain(all.get(upright.len()));
        examples.extend(found.map(|&cells| draw(variant, cells)));
    }
    examples
}

fn draw(variant: Variant, shape: Cells) -> String {
    let mark = |row, column| {
        let is_in = variant
            .cell(row, column)
            .is_some_and(|cell| shape.contains(cell));
        if is_in { 'x' } else { '.' }
    };
    let row = |row| String::from_iter((0..variant.columns()).map(|column| mark(row, column)));
    Vec::from_iter((0..variant.rows()).map(row)).join("/")
}
