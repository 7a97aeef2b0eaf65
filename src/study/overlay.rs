//! The overlays: the value of every move, and the threats.

use std::time::Duration;

use bevy::prelude::*;
use inarow_ai::{Analyser, Analysis, Distance, Limits, Value, threats};
use inarow_engine::{Cell, Cells, Position, Side, Turn};

use super::job::Job;
use crate::Stage;
use crate::animation::Timeline;
use crate::board::{Arena, Shown, Wanted, geometry};
use crate::command::{Command, Issued};
use crate::game::Table;
use crate::pacing::Waker;
use crate::screens::{Screen, Screens, cards};
use crate::ui::{El, Layer, Ui};
use crate::variants::{Design, Designs};

/// After this the search rests, so that a window left open does not keep a core busy.
const SEARCH_TIME: Duration = Duration::from_secs(30);

pub fn plugin(app: &mut App) {
    app.init_resource::<Aids>()
        .init_resource::<Search>()
        .add_systems(Update, toggle.in_set(Stage::Commands))
        .add_systems(Update, search.in_set(Stage::Mirror))
        .add_systems(Update, draw.in_set(Stage::Draw));
}

#[derive(Resource, Default)]
pub struct Aids {
    pub analysis: bool,
    pub threats: bool,
}

impl Aids {
    pub fn legend(&self) -> Option<&'static str> {
        match (self.analysis, self.threats) {
            (true, _) => Some("▲ wins in   ▼ loses in   ■ draws   +2 an estimate"),
            (false, true) => Some("! marks a move that would win for that side"),
            (false, false) => None,
        }
    }
}

#[derive(Resource, Default)]
struct Search {
    /// The position that the overlays are for, if they may be shown.
    position: Option<Position>,
    job: Option<Job<Analysis>>,
    found: Option<Analysis>,
}

fn toggle(issued: Res<Issued>, mut aids: ResMut<Aids>, mut screens: ResMut<Screens>) {
    match issued.command {
        Some(Command::Analysis) => aids.analysis ^= true,
        Some(Command::Threats) => aids.threats ^= true,
        _ => return,
    }
    if screens.top() == Screen::Pause {
        screens.close();
    }
}

fn search(
    (aids, screens, table): (Res<Aids>, Res<Screens>, Res<Table>),
    (wanted, waker): (Res<Wanted>, Res<Waker>),
    mut search: ResMut<Search>,
) {
    let is_allowed =
        screens.top() == Screen::Review || (screens.top() == Screen::Play && table.is_open());
    let position = wanted
        .0
        .as_ref()
        .map(|scene| scene.position())
        .filter(|position| is_allowed && !position.status().is_over());
    if search.position != position || !aids.analysis {
        *search = Search {
            position,
            ..default()
        };
    }
    match (&search.job, position) {
        (Some(job), _) => search.found = job.results().pop().or_else(|| search.found.clone()),
        (None, Some(position)) if aids.analysis => {
            search.job = Some(Job::start(&waker, move |stop, report| {
                let mut analyser = Analyser::new(position.variant());
                report(
                    analyser.analyse(&position, Limits::time(SEARCH_TIME), stop, |found| {
                        report(found.clone())
                    }),
                );
            }));
        }
        _ => {}
    }
}

fn draw(
    (aids, search): (Res<Aids>, Res<Search>),
    (shown, timeline): (Res<Shown>, Res<Timeline>),
    (arena, designs): (Res<Arena>, Res<Designs>),
    mut ui: Ui,
) {
    let Some((scene, position)) = shown.0.as_ref().zip(search.position) else {
        return;
    };
    if scene.position() != position || timeline.is_turning() {
        return;
    }
    let mut marks = El::sheet();
    if let Some(analysis) = &search.found {
        let values = spots(analysis, &position, scene.pending);
        marks =
            marks.with_all(values.into_iter().map(|(point, value)| {
                badge(value, zoom(&arena), &ui).around(arena.to_canvas(point))
            }));
    }
    if aids.threats {
        marks = marks.with_all(threat_marks(
            &position,
            designs.get(position.variant()),
            &arena,
            &ui,
        ));
    }
    ui.add(Layer::Marks, marks);
}

/// The best value on each cell, or once a stone is placed, the value beside each turn's arrow.
fn spots(analysis: &Analysis, position: &Position, placed: Option<Cell>) -> Vec<(Vec2, Value)> {
    let from = |cell: Cell| {
        analysis
            .moves
            .iter()
            .filter(move |(mv, _)| mv.cell() == cell)
    };
    match placed {
        Some(cell) => from(cell)
            .filter_map(|(mv, value)| Some((beside_arrow(mv.turn()?), *value)))
            .collect(),
        None => {
            let best = |cell| {
                Some((
                    geometry::cell_centre(position.variant(), cell),
                    from(cell).map(|(_, value)| *value).max()?,
                ))
            };
            position.playable_cells().iter().filter_map(best).collect()
        }
    }
}

fn beside_arrow(turn: Turn) -> Vec2 {
    let (centre, angle) = geometry::arrow(turn);
    centre + Vec2::from_angle(angle).rotate(vec2(geometry::sign(turn.direction), 0.18)) * 0.98
}

/// Marks grow with the cells, within reason.
fn zoom(arena: &Arena) -> f32 {
    if arena.unit > 110.0 { 1.5 } else { 1.0 }
}

/// A proved value is a solid shape in a frame. An estimate is a bare number from -9 to 9.
fn badge(value: Value, zoom: f32, ui: &Ui) -> El {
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
        .size(48.0 * zoom, 26.0 * zoom)
        .radius(13.0 * zoom);
    let (text, colour) = match value {
        Value::Win(distance) => (format!("▲{}", soon(distance)), palette.good),
        Value::Loss(distance) => (format!("▼{}", soon(distance)), palette.bad),
        Value::Draw => ("■".to_owned(), palette.text),
        Value::Estimate(estimate) => {
            let rounded =
                (9.0 * f32::from(estimate) / f32::from(Value::MAX_ESTIMATE)).round() as i32;
            return frame.with(El::text(
                format!("{rounded:+}").replace('-', "−").replace("+0", "±0"),
                15.0 * zoom,
                palette.muted,
            ));
        }
    };
    frame
        .fill(palette.ground)
        .border(1.5, colour)
        .with(El::text(text, 14.0 * zoom, colour).bold())
}

fn threat_marks(position: &Position, design: &Design, arena: &Arena, ui: &Ui) -> Vec<El> {
    let (threats, zoom) = (threats(position), zoom(arena));
    let mut marks = Vec::new();
    for side in Side::BOTH {
        let flag = |point: Vec2| {
            let flag = El::row(3.0)
                .centred()
                .size(40.0 * zoom, 26.0 * zoom)
                .radius(13.0 * zoom)
                .fill(ui.palette.ground)
                .border(1.5, ui.palette.side(side));
            let flag = flag
                .with(cards::mark(design, side, 17.0 * zoom, ui))
                .with(El::text("!", 16.0 * zoom, ui.palette.text).bold());
            flag.around(arena.to_canvas(point + Vec2::Y * [-0.3, 0.3][side.index()]))
        };
        let mut flagged = Cells::NONE;
        for turn in Turn::ALL.map(Some).into_iter().chain([None]) {
            let cells: Cells = threats
                .iter()
                .filter(|threat| threat.side == side && threat.mv.turn() == turn)
                .map(|threat| threat.mv.cell())
                .collect();
            if let Some(turn) = turn.filter(|_| !cells.is_empty()) {
                marks.extend([
                    arena.arrow(turn, ui.palette.side(side)),
                    flag(beside_arrow(turn)),
                ]);
            }
            // A turn that wins wherever the stone goes would flag every cell.
            if turn.is_none() || 2 * cells.len() <= position.playable_cells().len() {
                flagged = flagged | cells;
            }
        }
        marks.extend(
            flagged
                .iter()
                .map(|cell| flag(geometry::cell_centre(design.variant, cell))),
        );
    }
    marks
}
