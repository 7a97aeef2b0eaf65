//! What the pages need to know of the server and its games.

use std::collections::BTreeMap;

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

const WIDEST_WHOLE_BOARD: usize = 8;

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
        ShapeKind::ExactLine(length) => say::goal_exact_line(length),
        ShapeKind::Ell(_) => say::goal_ell(),
        _ => say::goal_shape(),
    };
    json!({
        "id": variant.id(),
        "name": variant.name(),
        "retired": variant.is_retired(),
        "name_notice": say::marked_name(variant),
        "goal": goal.text,
        "goal_notice": goal,
        "avoids": variant.goal() == Goal::Avoid,
        "moves_per_turn": variant.moves_per_turn(),
        "has_neutral": !variant.neutral().is_empty(),
        "shapes": examples(variant),
        "rivals": Value::from_iter(rivals_in(variant).map(|rival| {
            json!({ "id": rival.id(), "style": rival.style(variant).id() })
        })),
    })
}

/// Each shape upright and slanted, as rows with `x` for a stone, and `-` where an exact line must
/// not go on. A small board is drawn whole.
fn examples(variant: Variant) -> Vec<String> {
    let mut examples = Vec::new();
    for shape in variant.design().shapes {
        let placed = |shape: &Shape| shape.placements(variant.rows(), variant.columns());
        let (all, upright) = (placed(&shape), placed(&Shape::new(shape.stones, false)));
        let found = upright.first().into_iter().chain(all.get(upright.len()));
        examples.extend(found.map(|&cells| draw(variant, cells, shape.exact)));
    }
    examples
}

fn draw(variant: Variant, shape: Cells, is_exact: bool) -> String {
    let place = |(row, column): (usize, usize)| [row as isize, column as isize];
    let stones = Vec::from_iter(shape.iter().map(|cell| place(variant.coordinates(cell))));
    let mut marks = BTreeMap::from_iter(stones.iter().map(|&stone| (stone, 'x')));
    if is_exact {
        let ends = [(0, 1), (stones.len() - 1, stones.len() - 2)];
        let beyond = |(end, next): (usize, usize)| {
            [0, 1].map(|axis| 2 * stones[end][axis] - stones[next][axis])
        };
        marks.extend(ends.map(|end| (beyond(end), '-')));
    } else if variant.rows().max(variant.columns()) <= WIDEST_WHOLE_BOARD {
        for corner in [(0, 0), (variant.rows() - 1, variant.columns() - 1)] {
            marks.entry(place(corner)).or_insert('.');
        }
    }
    let [rows, columns] = [0, 1].map(|axis| {
        let all = || marks.keys().map(|at| at[axis]);
        all().min().unwrap_or(0)..=all().max().unwrap_or(0)
    });
    let mark = |row, column| marks.get(&[row, column]).unwrap_or(&'.');
    let row = |row| String::from_iter(columns.clone().map(|column| mark(row, column)));
    Vec::from_iter(rows.map(row)).join("/")
}
