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

fn turning_sides(design: &Design) -> Vec<usize> {
    Design::TILE_SIDES.map(|side| side * design.tiles).collect()
}

fn set_mechanic(Draft { design, .. }: &mut Draft, mechanic: Mechanic) {
    design.mechanic = mechanic;
    if mechanic == Mechanic::PlaceAndTurn {
        let nearest = turning_sides(design)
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
            &turning_sides(design),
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
            |Draft { design, .. }, count| design.columns = count,
            ui,
        ));
        rows.push(row(
            height,
            &sides,
            design.rows,
            |Draft { design, .. }, count| design.rows = count,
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
    rows
}
