//! The lobby's view of the player's competition.

use inarow_online::wire::{Competition, Stage, Standing};

use super::Ask;
use super::lobby::{WIDTH, labelled};
use crate::command::Command;
use crate::ui::{El, Ui, shortened};

const ROWS: usize = 6;
/// The characters of an announcement that fit under the standings.
const EXCERPT: usize = 120;

/// Whether the player has games still to come.
pub(super) fn is_competing(competition: &Competition) -> bool {
    competition.stage != Stage::Finished && !competition.me.withdrawn
}

pub(super) fn table(competition: &Competition, is_withdrawing: bool, ui: &Ui) -> El {
    let me = &competition.me;
    let row = |standing: &Standing| {
        let rank = match competition.round {
            0 => String::new(),
            _ => standing.rank.to_string(),
        };
        let colour = if standing.name == me.name {
            ui.palette.accent
        } else {
            ui.palette.text
        };
        El::row(0.0).height(27.0).with_all([
            ui.small(rank).width(44.0),
            El::text(labelled(&standing.name, standing.program, 24), 17.0, colour).grow(),
            ui.small(format!(
                "{} – {} – {}",
                standing.wins, standing.draws, standing.losses
            ))
            .width(110.0),
            El::text(standing.points.to_string(), 17.0, colour)
                .bold()
                .width(44.0),
        ])
    };
    // The leaders, and the player in the last row if not among them.
    let mut shown: Vec<&Standing> = competition.leaders.iter().take(ROWS).collect();
    if shown.iter().all(|standing| standing.name != me.name) {
        shown.truncate(ROWS - 1);
        shown.push(me);
    }
    let stage = match competition.round {
        0 => competition.variant.name().to_owned(),
        round => format!("Round {round} of {}", competition.rounds),
    };
    let inner = WIDTH - 39.0;
    let announcement = competition.announcements.last().map(|latest| {
        ui.small(format!(
            "The organiser: {}",
            shortened(&latest.text, EXCERPT)
        ))
        .wrapped(inner)
    });
    let panel = ui.panel(El::column(8.0).pad(18.0, 14.0)).with_all([
        El::row(0.0)
            .with(
                El::text(shortened(&competition.name, 34), 20.0, ui.palette.text)
                    .bold()
                    .grow(),
            )
            .with(ui.small(stage)),
        ui.label(shortened(&competition.status, 120)).wrapped(inner),
        El::column(0.0).with_all(shown.into_iter().map(row)),
    ]);
    let words = if is_withdrawing {
        "Choose again to withdraw"
    } else {
        "Withdraw"
    };
    let withdraw = is_competing(competition).then(|| ui.button(words, Command::Ask(Ask::Withdraw)));
    let is_cut = competition
        .announcements
        .last()
        .is_some_and(|latest| latest.text.chars().count() > EXCERPT);
    let reread = is_cut.then(|| ui.button("Read the announcement", Command::Ask(Ask::Reread)));
    El::column(10.0)
        .with(panel.with_all(announcement))
        .with(El::row(8.0).centred().with_all(reread).with_all(withdraw))
}
