//! The board's size, the way of moving, and the goal.

use inarow_engine::{Design, Goal, Mechanic};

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

/// The other side shrinks where the board would have too many cells.
fn resize(side: &mut usize, other: &mut usize, length: usize) {
    (*side, *other) = (length, (*other).min(Design::MAX_CELLS / length));
}

fn set_mechanic(Draft { design, .. }: &mut Draft, mechanic: Mechanic) {
    design.mechanic = mechanic;
    if mechanic == Mechanic::PlaceAndTurn {
        let nearest = Design::TURNING_SIDES
            .into_iter()
            .min_by_key(|side| side.abs_diff(design.rows) + side.abs_diff(design.columns));
        [design.rows, design.columns] = [nearest.unwrap_or(design.rows); 2];
    }
}

pub(super) fn rows(Draft { design, .. }: &Draft, ui: &Ui) -> Vec<El> {
    let name = MECHANICS
        .iter()
        .find(|each| each.0 == design.mechanic)
        .map_or("place", |each| each.1);
    let mechanic = ("mechanic", phrase!("a-move"), Phrase::of("mechanic", name));
    let mut rows = vec![row(
        mechanic,
        &MECHANICS.map(|each| each.0),
        design.mechanic,
        set_mechanic,
        ui,
    )];
    if design.mechanic == Mechanic::PlaceAndTurn {
        let size = (
            "size",
            phrase!("board-size"),
            phrase!("by", columns = design.columns, rows = design.rows),
        );
        rows.push(row(
            size,
            &Design::TURNING_SIDES,
            design.rows,
            |draft, side| (draft.design.rows, draft.design.columns) = (side, side),
            ui,
        ));
    } else {
        let sides = Vec::from_iter(Design::SIDES);
        let [columns, height] = [
            ("columns", phrase!("columns"), design.columns),
            ("rows", phrase!("rows"), design.rows),
        ]
        .map(|(id, label, count)| (id, label, Phrase::verbatim(count)));
        rows.push(row(
            columns,
            &sides,
            design.columns,
            |Draft { design, .. }, count| resize(&mut design.columns, &mut design.rows, count),
            ui,
        ));
        rows.push(row(
            height,
            &sides,
            design.rows,
            |Draft { design, .. }, count| resize(&mut design.rows, &mut design.columns, count),
            ui,
        ));
    }
    let goal = (
        "goal",
        phrase!("a-shape"),
        if design.goal == Goal::Make {
            phrase!("shape-wins")
        } else {
            phrase!("shape-loses")
        },
    );
    rows.push(row(
        goal,
        &[Goal::Make, Goal::Avoid],
        design.goal,
        |draft, goal| draft.design.goal = goal,
        ui,
    ));
    rows.push(
        El::row(0.0)
            .centred()
            .with(ui.small(phrase!("board-limit", most = Design::MAX_CELLS))),
    );
    rows
}
