//! The overlay that gives the value of every move.

use std::time::Duration;

use bevy::prelude::*;
use inarow_ai::{Analyser, Analysis, Distance, Limits, Value};
use inarow_engine::{Cell, Position};

use super::{
    Aid, SharedProofs, ShownOverlays, aided_position, badge_scale, beside_arrow, is_on_show,
};
use crate::animation::Timeline;
use crate::board::{BoardLayout, ShownBoard, TargetBoard, geometry};
use crate::core::{FrameSet, Job, Phrase, Waker};
use crate::ui::{El, Layer, Ui};

/// After this the search rests, so that a window left open does not keep a core busy.
const SEARCH_TIME: Duration = Duration::from_secs(30);

pub fn plugin(app: &mut App) {
    app.init_resource::<CurrentSearch>()
        .add_systems(Update, search.in_set(FrameSet::MarkCells))
        .add_systems(Update, draw.in_set(FrameSet::DrawPage));
}

#[derive(Resource, Default)]
struct CurrentSearch(Option<Search>);

struct Search {
    position: Position,
    job: Job<Analysis>,
    latest: Option<Analysis>,
}

fn search(
    overlays: Res<ShownOverlays>,
    target: Res<TargetBoard>,
    (waker, proofs): (Res<Waker>, Res<SharedProofs>),
    mut current: ResMut<CurrentSearch>,
) {
    let position = aided_position(&target).filter(|_| overlays.has(Aid::Analysis));
    if let Some(search) = current
        .0
        .as_mut()
        .filter(|search| Some(search.position) == position)
    {
        search.latest = search.job.results().pop().or(search.latest.take());
        return;
    }
    current.0 = position.map(|position| {
        let mut analyser = Analyser::sharing(position.variant(), &proofs.0);
        let job = Job::start(&waker, move |stop, report| {
            report(
                analyser.analyse(&position, Limits::time(SEARCH_TIME), stop, |found| {
                    report(found.clone())
                }),
            );
        });
        Search {
            position,
            job,
            latest: None,
        }
    });
}

fn draw(
    current: Res<CurrentSearch>,
    (shown, timeline): (Res<ShownBoard>, Res<Timeline>),
    layout: Res<BoardLayout>,
    mut ui: Ui,
) {
    if let Some(Search {
        position,
        latest: Some(analysis),
        ..
    }) = &current.0
        && is_on_show(position, &shown, &timeline)
    {
        let placed = shown.snapshot.as_ref().and_then(|shown| shown.pending);
        let mark = |(point, value)| {
            badge(value, badge_scale(&layout), &ui).around(layout.to_canvas(point))
        };
        let marks = El::sheet().with_all(values(analysis, position, placed).into_iter().map(mark));
        ui.add(Layer::Labels, marks);
    }
}

/// The best value on each cell, or once a stone is placed, the value beside each turn's arrow.
fn values(analysis: &Analysis, position: &Position, placed: Option<Cell>) -> Vec<(Vec2, Value)> {
    let from = |cell: Cell| {
        analysis
            .moves
            .iter()
            .filter(move |(mv, _)| mv.cell() == cell)
    };
    let best = |cell| {
        Some((
            geometry::cell_centre(position.variant(), cell),
            from(cell).map(|(_, value)| *value).max()?,
        ))
    };
    match placed {
        Some(cell) => from(cell)
            .filter_map(|(mv, value)| {
                Some((beside_arrow(position.variant(), mv.turn()?, false), *value))
            })
            .collect(),
        None => position.playable_cells().iter().filter_map(best).collect(),
    }
}

/// A proved value is a solid shape in a frame. An estimate is a bare number from -9 to 9.
fn badge(value: Value, scale: f32, ui: &Ui) -> El {
    let palette = &ui.palette;
    let soon = |distance: Distance| {
        format!(
            "{}{}",
            if distance.is_exact() { "" } else { "≤" },
            distance.moves()
        )
    };
    let frame = El::row(0.0)
        .centred()
        .size(46.0 * scale, 22.0 * scale)
        .radius(13.0 * scale);
    let (text, colour) = match value {
        Value::Win(distance) => (format!("▲{}", soon(distance)), palette.good),
        Value::Loss(distance) => (format!("▼{}", soon(distance)), palette.bad),
        Value::Draw => ("■".to_owned(), palette.text),
        Value::Estimate(estimate) => {
            let rounded =
                (9.0 * f32::from(estimate) / f32::from(Value::MAX_ESTIMATE)).round() as i32;
            let number = format!("{rounded:+}").replace('-', "−").replace("+0", "±0");
            let text = El::text(Phrase::Verbatim(number), 15.0 * scale, palette.muted);
            // Filled, so that it can be read on the cursor's marble.
            return frame.width(34.0 * scale).fill(palette.ground).with(text);
        }
    };
    let text = El::text(Phrase::Verbatim(text), 14.0 * scale, colour).bold();
    frame.fill(palette.ground).border(1.5, colour).with(text)
}
