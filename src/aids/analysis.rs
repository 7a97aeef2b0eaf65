//! The overlay that gives the values of the moves.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::time::Duration;

use bevy::math::FloatOrd;
use bevy::prelude::*;
use inarow_coach::{Analyser, Analysis, Distance, Limits, Value};
use inarow_engine::{Cell, Position, Turn};

use super::{Aid, SharedProofs, ShownOverlays, aided_position, is_on_show, scale_on};
use crate::animation::Timeline;
use crate::board::{
    self, BoardLayout, Cursor, Quadrant, Selected, ShownBoard, TargetBoard, geometry,
};
use crate::core::{FrameSet, Job, Phrase, Waker};
use crate::ui::{El, Layer, Ui};

/// After this the search rests, so that a window left open does not keep a core busy.
const SEARCH_TIME: Duration = Duration::from_secs(30);

/// More badges than this hide the board. The cursor shows the value of any other cell.
const MOST_BADGES: usize = 9;
/// In the canvas's units.
const SMALLEST_BADGE: Vec2 = vec2(25.0, 15.0);
/// On a smaller cell a dark, round badge would pass for a stone, so it is a coloured tag.
const SMALLEST_FOR_ROUND: f32 = 44.0;
/// In cells.
const WIDEST_TAG: f32 = 1.4;
const UNDECIDED_TAG: Color = Color::srgb_u8(0x1f, 0x5f, 0xae);

pub fn plugin(app: &mut App) {
    app.init_resource::<CurrentSearch>()
        .init_resource::<SuppliedAnalysis>()
        .add_systems(Update, search.in_set(FrameSet::MarkCells))
        .add_systems(Update, draw.in_set(FrameSet::DrawPage));
}

#[derive(Resource, Default)]
struct CurrentSearch(Option<Search>);

/// From a mode that is searching the board itself, so that the overlay need not.
#[derive(Resource, Default)]
pub struct SuppliedAnalysis(pub Option<(Position, Analysis)>);

struct Search {
    position: Position,
    /// `None` where the analysis is supplied.
    job: Option<Job<Values>>,
    latest: Option<Values>,
}

/// An analysis, sorted on its own thread, since it may have 4,000 moves.
struct Values {
    /// The best value on each cell. Those nearest to the stones come first.
    cells: Vec<(Cell, Value)>,
    turns: HashMap<Cell, Vec<(Turn, Value)>>,
}

impl Values {
    fn of(analysis: &Analysis, position: &Position) -> Values {
        let (mut best, mut turns) = (HashMap::new(), HashMap::<_, Vec<_>>::new());
        for &(mv, value) in &analysis.moves {
            let known = best.entry(mv.cell()).or_insert(value);
            *known = value.max(*known);
            turns
                .entry(mv.cell())
                .or_default()
                .extend(mv.turn().map(|turn| (turn, value)));
        }
        let centre = |cell| geometry::cell_centre(position.variant(), cell);
        let stones = position.occupied();
        let middle = stones.iter().map(centre).sum::<Vec2>() / stones.len().max(1) as f32;
        let mut cells = Vec::from_iter(best);
        cells.sort_by_key(|&(cell, _)| (FloatOrd(centre(cell).distance(middle)), cell));
        Values { cells, turns }
    }
}

fn search(
    overlays: Res<ShownOverlays>,
    (target, supplied): (Res<TargetBoard>, Res<SuppliedAnalysis>),
    (waker, proofs): (Res<Waker>, Res<SharedProofs>),
    mut current: ResMut<CurrentSearch>,
) {
    let position = aided_position(&target).filter(|_| overlays.has(Aid::Analysis));
    if let Some((position, analysis)) = supplied.0.as_ref().filter(|it| Some(it.0) == position) {
        if supplied.is_changed() || current.0.as_ref().is_none_or(|it| it.position != *position) {
            let (position, latest) = (*position, Some(Values::of(analysis, position)));
            current.0 = Some(Search {
                position,
                job: None,
                latest,
            });
        }
        return;
    }
    if let Some(search) = current
        .0
        .as_mut()
        .filter(|search| Some(search.position) == position)
        && let Some(job) = &search.job
    {
        search.latest = job.results().pop().or(search.latest.take());
        return;
    }
    current.0 = position.map(|position| {
        let proofs = proofs.0.clone();
        let job = Job::start(&waker, move |stop, report| {
            let report = |found: &Analysis| report(Values::of(found, &position));
            let mut analyser = Analyser::sharing(position.variant(), &proofs);
            report(&analyser.analyse(&position, Limits::time(SEARCH_TIME), stop, report));
        });
        Search {
            position,
            job: Some(job),
            latest: None,
        }
    });
}

fn draw(
    current: Res<CurrentSearch>,
    (shown, timeline): (Res<ShownBoard>, Res<Timeline>),
    cursor: Option<Single<&board::Cell, With<Cursor>>>,
    selected: Option<Single<&Quadrant, With<Selected>>>,
    layout: Res<BoardLayout>,
    mut ui: Ui,
) {
    if let Some(Search {
        position,
        latest: Some(values),
        ..
    }) = &current.0
        && is_on_show(position, &shown, &timeline)
    {
        let (variant, placed) = (
            position.variant(),
            shown.snapshot.as_ref().and_then(|shown| shown.pending),
        );
        let tiles = geometry::Quadrants::of(variant);
        let badges: Vec<(Vec2, Value)> = match placed.and_then(|cell| values.turns.get(&cell)) {
            Some(turns) => {
                let is_aimed = |turn: Turn| {
                    selected
                        .as_ref()
                        .is_some_and(|tile| tile.id == turn.quadrant)
                };
                let turns = telling(
                    turns,
                    |turn| tiles.have_corners() || is_aimed(turn),
                    MOST_BADGES,
                );
                turns
                    .map(|(turn, value)| (tiles.badge(turn, false), value))
                    .collect()
            }
            None => {
                let most_best = if variant.is_small() {
                    usize::MAX
                } else {
                    MOST_BADGES
                };
                let aimed = cursor.map(|cell| cell.0);
                let mut cells = Vec::from_iter(telling(
                    &values.cells,
                    |cell| Some(cell) == aimed,
                    most_best,
                ));
                cells.sort_by_key(|&(cell, _)| Some(cell) != aimed);
                cells
                    .into_iter()
                    .map(|(cell, value)| (geometry::cell_centre(variant, cell), value))
                    .collect()
            }
        };
        let marks = value_badges(badges, &layout, &ui);
        ui.add(Layer::Labels, marks);
    }
}

/// A sheet with each value at its point of the board, unless tiny cells would put it on an earlier one.
pub fn value_badges(
    badges: impl IntoIterator<Item = (Vec2, Value)>,
    layout: &BoardLayout,
    ui: &Ui,
) -> El {
    let mut kept = Vec::<(Vec2, Value)>::new();
    for (point, value) in badges {
        let is_clear = |other: &(Vec2, Value)| {
            ((other.0 - point).abs() * layout.unit)
                .cmpge(SMALLEST_BADGE)
                .any()
        };
        if kept.iter().all(is_clear) {
            kept.push((point, value));
        }
    }
    let badge = if layout.unit < SMALLEST_FOR_ROUND {
        value_tag
    } else {
        value_badge
    };
    let mark = |(point, value)| badge(value, layout.unit, ui).around(layout.to_canvas(point));
    El::sheet().with_all(kept.into_iter().map(mark))
}

/// The first `most_best` of the best, unless all are alike, then the next best while they are few,
/// and any that is aimed at.
fn telling<T: Copy>(
    values: &[(T, Value)],
    is_aimed: impl Fn(T) -> bool,
    most_best: usize,
) -> impl Iterator<Item = (T, Value)> {
    let mut values = values.to_vec();
    values.sort_by_key(|&(_, value)| Reverse(value));
    let mut count = 0;
    for equals in values.chunk_by(|a, b| a.1 == b.1) {
        if count + equals.len() > MOST_BADGES {
            if count == 0 && equals.len() < values.len() {
                count = equals.len().min(most_best);
            }
            break;
        }
        count += equals.len();
    }
    let ranked = values.into_iter().enumerate();
    ranked.filter_map(move |(rank, each)| (rank < count || is_aimed(each.0)).then_some(each))
}

/// A proved value is a solid shape. An estimate is a number from -9 to 9.
fn value_text(value: Value) -> Phrase {
    let soon = |distance: Distance| {
        format!(
            "{}{}",
            if distance.is_exact() { "" } else { "≤" },
            distance.moves()
        )
    };
    Phrase::Verbatim(match value {
        Value::Win(distance) => format!("▲{}", soon(distance)),
        Value::Loss(distance) => format!("▼{}", soon(distance)),
        Value::Draw => "■".to_owned(),
        Value::Estimate(estimate) => {
            let rounded =
                (9.0 * f32::from(estimate) / f32::from(Value::MAX_ESTIMATE)).round() as i32;
            format!("{rounded:+}").replace('-', "−").replace("+0", "±0")
        }
    })
}

fn value_tag(value: Value, cell: f32, ui: &Ui) -> El {
    let (palette, scale, text) = (&ui.palette, scale_on(cell), value_text(value));
    let (fill, ink) = match value {
        Value::Win(_) => (palette.good, palette.panel),
        Value::Loss(_) => (palette.bad, palette.panel),
        Value::Draw | Value::Estimate(_) => (UNDECIDED_TAG, Color::WHITE),
    };
    let width_of = |text: &Phrase| ui.text_width(text, 15.0 * scale, true) + 4.0;
    // Where the distance would hide the next stone, the sign stands alone.
    let text = match value.is_proved() && width_of(&text) > WIDEST_TAG * cell {
        true => Phrase::Verbatim(ui.words(&text).chars().take(1).collect()),
        false => text,
    };
    let width = width_of(&text).max((28.0 * scale).min(cell));
    El::row(0.0)
        .centred()
        .size(width, 21.0 * scale)
        .radius(2.0)
        .fill(fill)
        .with(El::text(text, 15.0 * scale, ink).bold())
}

/// A proved value has a frame, and an estimate is bare. `cell` is the size of what it lies on.
pub fn value_badge(value: Value, cell: f32, ui: &Ui) -> El {
    let (palette, scale, text) = (&ui.palette, scale_on(cell), value_text(value));
    let frame = El::row(0.0)
        .centred()
        .height(22.0 * scale)
        .radius(13.0 * scale);
    let colour = match value {
        Value::Win(_) => palette.good,
        Value::Loss(_) => palette.bad,
        Value::Draw => palette.text,
        Value::Estimate(_) => {
            let text = El::text(text, 15.0 * scale, palette.muted);
            // Filled, so that it can be read on the cursor's marble.
            return frame.width(34.0 * scale).fill(palette.ground).with(text);
        }
    };
    // No wider than its cell, if the text allows.
    let width = (46.0 * scale)
        .min(cell - 1.0)
        .max(ui.text_width(&text, 14.0 * scale, true) + 5.0);
    let text = El::text(text, 14.0 * scale, colour).bold();
    frame
        .width(width)
        .fill(palette.ground)
        .border(1.5, colour)
        .with(text)
}

#[cfg(test)]
mod tests {
    use inarow_engine::Variant;

    use super::*;

    #[test]
    fn the_best_cells_get_a_badge_and_so_does_the_cursor() {
        let cells = Vec::from_iter(Variant::PENTAGO.cells().iter());
        let shown = |value: fn(usize) -> Value, count: usize, aimed| {
            let values = Vec::from_iter((0..count).map(|index| (cells[index], value(index))));
            Vec::from_iter(telling(&values, |cell| Some(cell) == aimed, 34).map(|each| each.0))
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
        let one_loses = |index| {
            if index == 35 {
                Value::loss_in(1)
            } else {
                Value::Draw
            }
        };
        assert_eq!(shown(one_loses, 36, None), cells[..34]);
        assert_eq!(shown(|_| Value::Draw, 36, None), []);
        assert_eq!(
            shown(|index| Value::Estimate(-(index as i16)), 36, None),
            cells[..9]
        );
    }
}
