//! The game and its result.

use bevy::prelude::*;
use inarow_engine::Side;
use inarow_players::Who;

use super::cards::{self, Card};
use super::{Screen, Screens, hud};
use crate::board::{Arena, Cursor, Shown};
use crate::command::Command;
use crate::game::{Series, Table};
use crate::input::{Action, Device};
use crate::study::{Advice, Aids};
use crate::ui::{Prompt, Ui, counted};
use crate::variants::Designs;

pub fn page(
    series: If<Res<Series>>,
    (screens, designs, arena): (Res<Screens>, Res<Designs>, Res<Arena>),
    (table, shown, cursor): (Res<Table>, Res<Shown>, Res<Cursor>),
    (advice, aids): (Res<Advice>, Res<Aids>),
    mut ui: Ui,
) {
    if screens.top() != Screen::Play {
        return;
    }
    let game = table.game();
    let design = designs.get(game.variant());
    let names = Side::BOTH.map(|side| title(&series, series.person_on(side, game)));
    let is_here = Side::BOTH.map(|side| table.humans[game.seat_of(side).index()]);
    let mover = &names[game.position().to_move().index()];

    // Nothing gives the result away before the last move has played out.
    let has_ended = game.outcome().is_some() && shown.has_ended();
    let remark = || {
        let remark = shown
            .0
            .as_ref()
            .and_then(|scene| (design.remark)(&scene.position()));
        let remark = aids
            .legend()
            .filter(|_| table.is_open())
            .or(remark)
            .map(str::to_owned);
        advice
            .words()
            .or_else(|| hud::swap_remark(&table, &names))
            .or(remark)
            .unwrap_or_default()
    };
    let (title, detail) = match (
        hud::result(game, design, &names, is_here),
        series.failure(game),
    ) {
        (Some((title, _)), Some(failure)) if has_ended => (title, format!("{mover} {failure}")),
        (Some(result), _) if has_ended => result,
        (Some(_), _) => default(),
        (None, _) if table.is_open() => (
            hud::instruction(&table, &cursor, design).to_owned(),
            remark(),
        ),
        (None, _) => (format!("{mover} is thinking"), remark()),
    };

    let cards = [0, 1].map(|person| card(&series, person, &table, has_ended));
    let content = hud::headline(&title, &detail, design, &arena, &ui)
        .with(cards::players(cards, design, &arena, &ui));
    let mut all = hud::move_prompts(&table, &cursor);
    all.extend(prompts(&table, has_ended, ui.device.0));
    ui.page(content, all, None);
}

/// A lone level is "Computer". Two are told apart by their numbers.
fn title(series: &Series, person: usize) -> String {
    match (&series.people[person].who, &series.people[1 - person].who) {
        (Who::Level(_), Who::Human) => "Computer".to_owned(),
        _ => series.people[person].title(),
    }
}

fn card(series: &Series, person: usize, table: &Table, has_ended: bool) -> Card {
    let game = table.game();
    let score = if has_ended {
        series.score(game)
    } else {
        series.banked
    };
    let (seat, name) = (series.seat_of(person), title(series, person));
    let level = Some(series.people[person].title()).filter(|level| *level != name);
    let draws = (score[2] > 0).then(|| counted(score[2], "draw"));
    let facts: Vec<String> = level
        .into_iter()
        .chain([counted(score[person], "win")])
        .chain(draws)
        .collect();
    Card {
        name,
        detail: facts.join(" · "),
        side: game.side_of(seat),
        is_lit: cards::is_lit(game, seat, has_ended),
        clock: game.remaining(seat),
    }
}

fn prompts(table: &Table, has_ended: bool, device: Device) -> Vec<Prompt> {
    let is_plain = table.pending.is_none();
    let pause = Command::Open(Screen::Pause);
    let mut prompts = if has_ended {
        vec![
            Prompt::new(Action::Choose, "Play again", Command::NextGame).primary(),
            Prompt::new(Action::Hint, "Review", Command::Review),
        ]
    } else {
        vec![
            Prompt::new(Action::Hint, "Hint", Command::Hint)
                .shown_if(is_plain)
                .enabled_if(table.is_open()),
        ]
    };
    let label = if has_ended { "Menu" } else { "Pause" };
    prompts.extend([
        Prompt::new(Action::Undo, "Undo", Command::Undo)
            .shown_if(is_plain)
            .enabled_if(table.can_undo() || !is_plain),
        Prompt::new(Action::Redo, "Redo", Command::Redo)
            .shown_if(is_plain)
            .enabled_if(table.can_redo()),
    ]);
    prompts.extend(Prompt::for_menu(
        label,
        pause,
        device,
        is_plain || device == Device::Mouse,
    ));
    prompts.extend([
        Prompt::hidden(Action::Analysis, Command::Analysis),
        Prompt::hidden(Action::Threats, Command::Threats),
        Prompt::hidden(Action::Copy, Command::CopyRecord),
        Prompt::hidden(Action::Paste, Command::Paste),
    ]);
    prompts
}
