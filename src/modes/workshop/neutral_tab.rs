//! Setting the neutral stones, on a large board a part at a time.

use std::collections::BTreeSet;
use std::ops::Range;

use inarow_engine::{Design, Mechanic};

use super::board_tab::row;
use super::grid::grid;
use super::{Draft, Edit};
use crate::core::{Phrase, phrase};
use crate::ui::art::Art;
use crate::ui::{El, Ui};

/// A longer side is shown in halves, so that the cells stay large enough to press.
const LONGEST_WHOLE: u8 = 10;

/// The rows and the columns of each, in reading order.
fn parts(design: &Design) -> Vec<(Range<u8>, Range<u8>)> {
    let halves = |cells: usize| {
        let (cells, half) = (cells as u8, cells.div_ceil(2) as u8);
        let (count, length) = if cells > LONGEST_WHOLE {
            (2, half)
        } else {
            (1, cells)
        };
        [0..length, cells - length..cells].into_iter().take(count)
    };
    let parts =
        |rows: Range<u8>| halves(design.columns).map(move |columns| (rows.clone(), columns));
    halves(design.rows).flat_map(parts).collect()
}

fn name(design: &Design, row: u8, column: u8) -> String {
    format!(
        "{}{}",
        char::from(b'a' + column),
        design.rows - usize::from(row)
    )
}

/// The neutral stones as they were set by hand, before any change of size or mechanic.
#[derive(Clone)]
pub(super) struct StonesAsSet {
    stones: BTreeSet<(u8, u8)>,
    rows: usize,
    /// What they last became, and on how many rows.
    fitted: (BTreeSet<(u8, u8)>, usize),
}

impl StonesAsSet {
    pub(super) fn of(design: &Design) -> StonesAsSet {
        StonesAsSet {
            stones: design.neutral.clone(),
            rows: design.rows,
            fitted: (design.neutral.clone(), design.rows),
        }
    }

    pub(super) fn are_still_those_of(&self, design: &Design) -> bool {
        self.fitted.0 == design.neutral && self.fitted.1 == design.rows
    }

    /// Each stone keeps its cell's name, and in a rack it falls.
    pub(super) fn fit_on(&mut self, design: &mut Design) {
        let mut fitted = BTreeSet::new();
        // From the bottom up.
        for &(row, column) in self.stones.iter().rev() {
            let row = match design.mechanic {
                Mechanic::Drop => {
                    (0..design.rows as u8).rfind(|&row| !fitted.contains(&(row, column)))
                }
                _ => (row + design.rows as u8).checked_sub(self.rows as u8),
            };
            fitted.extend(
                row.filter(|_| usize::from(column) < design.columns)
                    .map(|row| (row, column)),
            );
        }
        design.neutral = fitted.clone();
        self.fitted = (fitted, design.rows);
    }
}

/// In a rack, a new stone brings those under it, and one that goes takes those above.
fn toggle(design: &mut Design, row: u8, column: u8) {
    let is_set = design.neutral.contains(&(row, column));
    let rows = match (design.mechanic, is_set) {
        (Mechanic::Drop, true) => 0..row + 1,
        (Mechanic::Drop, false) => row..design.rows as u8,
        _ => row..row + 1,
    };
    for cell in rows.map(|row| (row, column)) {
        match is_set {
            true => design.neutral.remove(&cell),
            false => design.neutral.insert(cell),
        };
    }
}

pub(super) fn rows(draft: &Draft, ui: &Ui) -> Vec<El> {
    let (design, parts) = (&draft.design, parts(&draft.design));
    let part = draft.part.min(parts.len() - 1);
    let (rows, columns) = parts[part].clone();
    let corners = format!(
        "{} – {}",
        name(design, rows.end - 1, columns.start),
        name(design, rows.start, columns.end - 1)
    );
    let which = ("part", phrase!("part-of-board"), Phrase::Verbatim(corners));
    let cell = |frame: El, row, column| {
        let (name, is_set) = (
            name(design, row, column),
            design.neutral.contains(&(row, column)),
        );
        let contents = if is_set {
            phrase!("spoken-neutral")
        } else {
            phrase!("spoken-empty")
        };
        let button = frame.button(
            format!("neutral-{name}"),
            Edit::new(move |draft| toggle(&mut draft.design, row, column)),
        );
        (
            button.labelled(phrase!("comma-list", first = name, second = contents)),
            is_set.then(|| Art::neutral_stone(&ui.palette)),
        )
    };
    let beside = [
        ui.button(
            phrase!("clear"),
            Edit::new(|draft| {
                (draft.design.neutral, draft.set_aside.stones) = (BTreeSet::new(), None)
            }),
        ),
        El::text(phrase!("design-rule-neutral"), 14.0, ui.palette.muted).wrapped(168.0),
    ];
    vec![
        row(
            which,
            &Vec::from_iter(0..parts.len()),
            part,
            |draft, part| draft.part = part,
            ui,
        ),
        grid((rows, columns), cell, beside, ui),
    ]
}
