//! The overlay that gives the values of the moves.

use std::cmp::Reverse;
use std::time::Duration;

use bevy::prelude::*;
use inarow_ai::{Analyser, Analysis, Distance, Limits, Value};
use inarow_engine::{Cell, Position};

use super::{
    Aid, SharedProofs, ShownOverlays, aided_position, badge_scale, beside_arrow, is_on_show,
};
use crate::animation::Timeline;
use crate::board::{self, BoardLayout, Cursor, ShownBoard, TargetBoard, geometry};
use crate::core::{FrameSet, Job, Phrase, Waker};
use crate::ui::{El, Layer, Ui};

/// After this the search rests, so that a window left open does not keep a core busy.
const SEARCH_TIME: Duration = Duration::from_secs(30);

/// More badges than this hide the board. The cursor shows the value of any other cell.
const MOST_BADGES: usize = 9;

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
    cursor: Option<Single<&board::Cell, With<Cursor>>>,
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
        let values = values(analysis, position, placed, cursor.map(|cell| cell.0));
        let marks = El::sheet().with_all(values.into_iter().map(mark));
        ui.add(Layer::Labels, marks);
    }
}

/// The best value on each cell, or once a stone is placed, the value beside each turn's arrow.
fn values(
    analysis: &Analysis,
    position: &Position,
    placed: Option<Cell>,
    aimed: Option<Cell>,
) -> Vec<(Vec2, Value)> {
    let from = |cell: Cell| {
        analysis
            .moves
            .iter()
            .filter(move |(mv, _)| mv.cell() == cell)
    };
    let best = |cell| Some((cell, from(cell).map(|(_, value)| *value).max()?));
    match placed {
        Some(cell) => from(cell)
            .filter_map(|(mv, value)| {
                Some((beside_arrow(position.variant(), mv.turn()?, false), *value))
            })
            .collect(),
        None => telling(
            position.playable_cells().iter().filter_map(best).collect(),
            aimed,
        )
        .into_iter()
        .map(|(cell, value)| (geometry::cell_centre(position.variant(), cell), value))
        .collect(),
    }
}

/// The best, unless all are alike, then the next best while they are few, and the one aimed at.
fn telling(mut values: Vec<(Cell, Value)>, aimed: Option<Cell>) -> Vec<(Cell, Value)> {
    values.sort_by_key(|&(_, value)| Reverse(value));
    let mut shown = Vec::new();
    for equals in values.chunk_by(|a, b| a.1 == b.1) {
        let is_best = shown.is_empty() && equals.len() < values.len();
        if !is_best && shown.len() + equals.len() > MOST_BADGES {
            break;
        }
        shown.extend(equals);
    }
    values.retain(|each| Some(each.0) == aimed || shown.contains(each));
    values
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

#[cfg(test)]
mod tests {
    use inarow_engine::Variant;

    use super::*;

    #[test]
    fn the_best_cells_get_a_badge_and_so_does_the_cursor() {
        let cells = Vec::from_iter(Variant::PENTAGO.cells().iter());
        let shown = |value: fn(usize) -> Value, count: usize, aimed| {
            let values = (0..count).map(|index| (cells[index], value(index)));
            Vec::from_iter(
                telling(values.collect(), aimed)
                    .into_iter()
                    .map(|each| each.0),
            )
        };
        let two_hold = |index| {
            if index < 2 {
                Value::Draw
            } else {
                Value::loss_in(1)
            }
        };
        assert_eq!(shown(two_hold, 36, None), cells[..2]);
        assert_eq!(shown(two_hold, 36, Some(cells[2])), cells[..3]);
        assert_eq!(shown(two_hold, 9, None), cells[..9]);
        let two_lose = |index| {
            if index < 2 {
                Value::loss_in(1)
            } else {
                Value::Draw
            }
        };
        assert_eq!(shown(two_lose, 36, None), cells[2..]);
        assert_eq!(shown(|_| Value::Draw, 36, None), []);
        assert_eq!(
            shown(|index| Value::Estimate(-(index as i16)), 36, None),
            cells[..9]
        );
    }
}
