//! Wins, draws and losses against the computer, by game and level.

use std::collections::HashMap;

use bevy::prelude::*;
use inarow_ai::Level;
use inarow_engine::{Side, Variant};
use inarow_players::Who;

use super::games::with_tabs;
use super::{Screen, Screens};
use crate::game::Person;
use crate::storage::{Archive, Saved};
use crate::ui::{El, Prompt, Ui};
use crate::variants::Designs;

/// A person's wins, draws and losses.
type Tally = HashMap<(Variant, u8), [usize; 3]>;

fn tally(games: &[Saved]) -> Tally {
    let mut tally = Tally::new();
    for Saved { record, .. } in games {
        let (side, level) = match Side::BOTH.map(|side| Person::in_record(record, side).who) {
            [Who::Human, Who::Level(level)] => (Side::X, level),
            [Who::Level(level), Who::Human] => (Side::O, level),
            _ => continue,
        };
        if let Some(outcome) = record.game().outcome() {
            let column = outcome
                .winner
                .map_or(1, |winner| if winner == side { 0 } else { 2 });
            tally
                .entry((record.game().variant(), level.get()))
                .or_default()[column] += 1;
        }
    }
    tally
}

pub fn page(screens: Res<Screens>, archive: Res<Archive>, designs: Res<Designs>, mut ui: Ui) {
    if screens.top() != Screen::Results {
        return;
    }
    let tally = tally(archive.games.as_deref().unwrap_or_default());
    let line = |head: El, cells: Vec<El>| {
        let cells = cells
            .into_iter()
            .map(|cell| El::row(0.0).centred().width(0.0).grow().with(cell));
        El::row(0.0)
            .height(36.0)
            .with(head.width(64.0))
            .with_all(cells)
    };
    let names = designs
        .all()
        .iter()
        .map(|design| El::text(design.variant.name(), 14.0, ui.palette.muted));
    let levels =
        Level::all().map(|level| {
            let cells = designs.all().iter().map(|design| {
                match tally.get(&(design.variant, level.get())) {
                    Some([wins, draws, losses]) => ui.label(format!("{wins} – {draws} – {losses}")),
                    None => ui.small("·"),
                }
            });
            line(ui.small(format!("Level {}", level.get())), cells.collect())
        });
    let table = ui
        .panel(El::column(0.0).pad(16.0, 12.0))
        .with(line(El::empty(), names.collect()))
        .with_all(levels);
    let key = El::row(0.0)
        .centred()
        .with(ui.small("Your wins – draws – losses against the computer"));
    let prompts = Prompt::for_buttons([Prompt::back()]);
    ui.page(
        with_tabs(Screen::Results, El::column(14.0).with(table).with(key), &ui),
        prompts,
        None,
    );
}
