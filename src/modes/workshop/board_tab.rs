//! The board's size and tiles, the way of moving, and the goal.

use inarow_engine::{Design, Goal, Mechanic};

use super::neutral_tab::StonesAsSet;
use super::{Draft, Edit};
use crate::core::{Phrase, phrase};
use crate::ui::{El, Ui};

const MECHANICS: [(Mechanic, &str); 3] = [
    (Mechanic::Place, "place"),
    (Mechanic::Drop, "drop"),
    (Mechanic::PlaceAndTurn, "turn"),
];

/// A row that steps round `choices`, of which `current` is in force.
pub(super) fn row<T: Copy + PartialEq + Send + Sync + 'static>(
    (id, label, shown): (&'static str, Phrase, Phrase),
    choices: &[T],
    current: T,
    set: fn(&mut Draft, T),
    ui: &Ui,
) -> El {
    let index = choices
        .iter()
        .position(|&choice| choice == current)
        .unwrap_or(0);
    let step = |by: usize| {
        let choice = choices[(index + by) % choices.len()];
        Edit::new(move |draft| set(draft, choice))
    };
    ui.step_row(
        id,
        label,
        shown,
        [step(choices.len() - 1), step(1)],
        step(1),
    )
}

fn turning_sides(design: &Design) -> Vec<usize> {
    Design::TILE_SIDES.map(|side| side * design.tiles).collect()
}

/// What the board's present size or mechanic cannot hold, so that stepping back restores it.
#[derive(Clone, Default)]
pub(super) struct SetAside {
    /// Its rows and columns before it last gained or lost its tiles.
    size: Option<(usize, usize)>,
    pub stones: Option<StonesAsSet>,
}

/// Gives the board the nearest size that its mechanic allows, and keeps its neutral stones on it.
fn resize(
    Draft {
        design, set_aside, ..
    }: &mut Draft,
    rows: usize,
    columns: usize,
) {
    let stones = set_aside
        .stones
        .take()
        .filter(|stones| stones.are_still_those_of(design));
    let stones = set_aside
        .stones
        .insert(stones.unwrap_or_else(|| StonesAsSet::of(design)));
    (design.rows, design.columns) = (rows, columns);
    if design.mechanic == Mechanic::PlaceAndTurn {
        let sides = turning_sides(design).into_iter();
        let nearest = sides.min_by_key(|side| side.abs_diff(rows) + side.abs_diff(columns));
        [design.rows, design.columns] = [nearest.unwrap_or(rows); 2];
    }
    stones.fit_on(design);
}

/// Of a board without tiles. Any that it gets later are cut to this size.
fn set_size(draft: &mut Draft, rows: usize, columns: usize) {
    draft.set_aside.size = None;
    resize(draft, rows, columns);
}

fn set_mechanic(draft: &mut Draft, mechanic: Mechanic) {
    let mut size = (draft.design.rows, draft.design.columns);
    let old = std::mem::replace(&mut draft.design.mechanic, mechanic);
    if (old == Mechanic::PlaceAndTurn) != (mechanic == Mechanic::PlaceAndTurn) {
        size = draft.set_aside.size.replace(size).unwrap_or(size);
    }
    resize(draft, size.0, size.1);
}

/// Each keeps its size.
fn set_tiles(draft: &mut Draft, tiles: usize) {
    let side = draft.design.rows / draft.design.tiles * tiles;
    draft.design.tiles = tiles;
    resize(draft, side, side);
}

fn size_rows(design: &Design, ui: &Ui) -> [El; 2] {
    let count = |id, label, count: usize| (id, label, Phrase::verbatim(count));
    if design.mechanic == Mechanic::PlaceAndTurn {
        let size = phrase!("by", columns = design.columns, rows = design.rows);
        return [
            row(
                count("tiles", phrase!("tiles"), design.tiles.pow(2)),
                &Vec::from_iter(Design::TILES),
                design.tiles,
                set_tiles,
                ui,
            ),
            row(
                ("size", phrase!("board-size"), size),
                &turning_sides(design),
                design.rows,
                |draft, side| resize(draft, side, side),
                ui,
            ),
        ];
    }
    let sides = Vec::from_iter(Design::SIDES);
    [
        row(
            count("columns", phrase!("columns"), design.columns),
            &sides,
            design.columns,
            |draft, columns| set_size(draft, draft.design.rows, columns),
            ui,
        ),
        row(
            count("rows", phrase!("rows"), design.rows),
            &sides,
            design.rows,
            |draft, rows| set_size(draft, rows, draft.design.columns),
            ui,
        ),
    ]
}

pub(super) fn rows(Draft { design, .. }: &Draft, ui: &Ui) -> Vec<El> {
    let name = MECHANICS
        .iter()
        .find(|each| each.0 == design.mechanic)
        .map_or("place", |each| each.1);
    let mechanic = ("mechanic", phrase!("a-move"), Phrase::of("mechanic", name));
    let moves = (
        "moves-per-turn",
        phrase!("moves-per-turn"),
        Phrase::verbatim(design.stones),
    );
    let goal = match design.goal {
        Goal::Make => phrase!("shape-wins"),
        Goal::Avoid => phrase!("shape-loses"),
    };
    let [across, down] = size_rows(design, ui);
    vec![
        row(
            mechanic,
            &MECHANICS.map(|each| each.0),
            design.mechanic,
            set_mechanic,
            ui,
        ),
        across,
        down,
        row(
            moves,
            &Vec::from_iter(Design::STONES),
            design.stones,
            |draft, stones| draft.design.stones = stones,
            ui,
        ),
        row(
            ("goal", phrase!("a-shape"), goal),
            &[Goal::Make, Goal::Avoid],
            design.goal,
            |draft, goal| draft.design.goal = goal,
            ui,
        ),
    ]
}
