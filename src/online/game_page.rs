//! An online game's screen, and its menu. Neither offers a hint or an analysis while it is live.

use std::time::Instant;

use bevy::prelude::*;
use inarow_engine::{Seat, Side};
use inarow_online::Connection;
use inarow_online::wire::Phase;

use super::{Ask, Online};
use crate::board::{Arena, Cursor, Shown};
use crate::command::Command;
use crate::game::Table;
use crate::input::{Action, Device};
use crate::pacing::Pacing;
use crate::screens::cards::{self, Card};
use crate::screens::hud;
use crate::screens::{Screen, Screens};
use crate::settings::Setting;
use crate::ui::{El, Prompt, Ui, shortened, side_by_side};
use crate::variants::Designs;

pub(super) fn page(
    online: If<Res<Online>>,
    (screens, designs, arena): (Res<Screens>, Res<Designs>, Res<Arena>),
    (table, shown, cursor): (Res<Table>, Res<Shown>, Res<Cursor>),
    mut pacing: ResMut<Pacing>,
    mut ui: Ui,
) {
    let Some(theirs) = online
        .seen
        .table
        .as_ref()
        .filter(|_| screens.top() == Screen::OnlineGame)
    else {
        return;
    };
    let game = table.game();
    let design = designs.get(game.variant());
    let name = |seat: Seat| shortened(&theirs.players[seat.index()].name, 24);
    let names = Side::BOTH.map(|side| name(game.seat_of(side)));
    let is_here = Side::BOTH.map(|side| theirs.seat == Some(game.seat_of(side)));
    let has_ended = theirs.phase == Phase::Over && (shown.has_ended() || game.outcome().is_none());
    let offer = |seat: Option<Seat>, what: &str| match seat? {
        seat if Some(seat) == theirs.seat => Some(format!("You have offered {what}")),
        seat => Some(format!("{} offers {what}", name(seat))),
    };

    let (title, cause) = match (hud::result(game, design, &names, is_here), theirs.phase) {
        (Some(result), _) if has_ended => result,
        (Some(_), _) => default(),
        (_, Phase::Over) => ("Called off".to_owned(), String::new()),
        (_, Phase::Waiting) => ("Waiting to start".to_owned(), String::new()),
        (_, Phase::Paused) => ("Paused".to_owned(), String::new()),
        _ if table.is_open() => (
            hud::instruction(&table, &cursor, design).to_owned(),
            String::new(),
        ),
        _ => (
            format!("{} to move", name(game.seat_to_move())),
            String::new(),
        ),
    };
    let is_mine = theirs.seat.is_some() && theirs.competition.is_some() && game.outcome().is_some();
    let standing = online
        .seen
        .competition
        .as_ref()
        .filter(|_| has_ended && is_mine)
        .map(|competition| &competition.status);
    let detail = match &online.seen.connection {
        Connection::Online => offer(theirs.rematch_offer, "a rematch")
            .or_else(|| offer(theirs.draw_offer, "a draw"))
            .or(standing.map(|status| format!("{cause}. {status}")))
            .or(Some(cause).filter(|cause| !cause.is_empty()))
            .or_else(|| theirs.note.clone().filter(|_| game.outcome().is_none()))
            .or_else(|| hud::swap_remark(&table, &names))
            .or((design.remark)(&game.position()).map(str::to_owned))
            .or(theirs.competition.map(|_| theirs.title.clone()))
            .unwrap_or_default(),
        _ => "The connection is lost. Coming back by itself…".to_owned(),
    };

    let now = Instant::now();
    let left = theirs.seat.unwrap_or(Seat::First);
    let cards = [left, left.other()].map(|seat| {
        let facts = [
            (theirs.seat == Some(seat), "You"),
            (theirs.players[seat.index()].program, "Program"),
            (!theirs.present[seat.index()], "Away"),
        ];
        let facts: Vec<&str> = facts
            .into_iter()
            .filter_map(|(holds, fact)| holds.then_some(fact))
            .collect();
        Card {
            name: name(seat),
            detail: facts.join(" · "),
            side: game.side_of(seat),
            is_lit: cards::is_lit(game, seat, has_ended),
            clock: theirs.remaining(seat, now),
        }
    });
    if let Some(time) = theirs
        .remaining(theirs.game.seat_to_move(), now)
        .filter(|time| theirs.phase == Phase::Running && !time.is_zero())
    {
        pacing.wake_on_next_second(time);
    }

    let mut all = hud::move_prompts(&table, &cursor);
    all.extend(prompts(
        theirs,
        has_ended,
        table.pending.is_none(),
        ui.device.0,
    ));
    let content = El::sheet()
        .with(hud::headline(&title, &detail, design, &arena, &ui))
        .with(cards::players(cards, design, &arena, &ui));
    ui.page(content, all, None);
}

fn prompts(
    theirs: &inarow_online::Table,
    has_ended: bool,
    is_plain: bool,
    device: Device,
) -> Vec<Prompt> {
    let leave = Prompt::new(Action::Back, "Lobby", Command::Ask(Ask::Leave));
    let review = Prompt::new(Action::Hint, "Review", Command::Review);
    let menu = Command::Open(Screen::OnlineMenu);
    match theirs.seat {
        Some(seat) if has_ended && theirs.competition.is_none() => {
            let rematch = match theirs.rematch_offer == Some(seat) {
                true => Prompt::new(
                    Action::Choose,
                    "No rematch",
                    Command::Ask(Ask::Rematch(false)),
                ),
                false => Prompt::new(Action::Choose, "Rematch", Command::Ask(Ask::Rematch(true)))
                    .primary(),
            };
            vec![rematch, review, leave]
        }
        // Not in a competition, whose next game may begin from the same opening.
        _ if has_ended => vec![review.enabled_if(theirs.competition.is_none()), leave],
        None => vec![leave],
        Some(seat) => {
            let is_offered = theirs.draw_offer == Some(seat.other());
            let answers = [
                Prompt::new(
                    Action::Hint,
                    "Accept the draw",
                    Command::Ask(Ask::Draw(true)),
                )
                .primary(),
                Prompt::new(Action::Undo, "Decline", Command::Ask(Ask::Draw(false))),
            ];
            let key = if matches!(device, Device::Pad(_)) {
                Action::Pause
            } else {
                Action::Back
            };
            let menu = [
                Prompt::new(key, "Menu", menu).shown_if(is_plain),
                Prompt::hidden(Action::Pause, menu),
                Prompt::hidden(Action::Back, menu),
            ];
            answers
                .into_iter()
                .filter(|_| is_offered && is_plain)
                .chain(menu)
                .collect()
        }
    }
}

pub(super) fn menu(online: If<Res<Online>>, screens: Res<Screens>, mut ui: Ui) {
    let Some(theirs) = online
        .seen
        .table
        .as_ref()
        .filter(|_| screens.top() == Screen::OnlineMenu)
    else {
        return;
    };
    let draw = match theirs.draw_offer {
        None => ui.button("Offer a draw", Command::Ask(Ask::Draw(true))),
        seat if seat == theirs.seat => {
            ui.button("Withdraw the offer", Command::Ask(Ask::Draw(false)))
        }
        Some(_) => ui.button("Accept the draw", Command::Ask(Ask::Draw(true))),
    };
    let rows = vec![
        ui.title("The game goes on"),
        ui.primary_button("Back to the board", Command::Back),
        side_by_side([
            ui.button(
                "How to play",
                Command::Open(Screen::Help(theirs.game.variant())),
            ),
            ui.button("Settings", Command::Open(Screen::SETTINGS)),
        ]),
        ui.stepper(Setting::Volume),
        ui.stepper(Setting::Mute),
        ui.stepper(Setting::FullScreen),
        side_by_side([draw, ui.button("Resign", Command::Ask(Ask::Resign))]),
    ];
    let mut prompts = Prompt::for_buttons();
    prompts.extend([Prompt::back(), Prompt::hidden(Action::Pause, Command::Back)]);
    ui.dialog(rows, prompts);
}
