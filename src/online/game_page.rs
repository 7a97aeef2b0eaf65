//! An online game's screen. It offers no hint and no analysis while the game is live.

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
use crate::screens::{Screen, Screens, hud};
use crate::settings::LONGEST_NAME;
use crate::ui::{Prompt, Ui, shortened};
use crate::variants::Designs;

pub(super) fn page(
    online: If<Res<Online>>,
    (screens, designs, arena): (Res<Screens>, Res<Designs>, Res<Arena>),
    (table, shown, cursor): (Res<Table>, Res<Shown>, Res<Cursor>),
    mut pacing: ResMut<Pacing>,
    mut ui: Ui,
) {
    let (Some(theirs), Screen::OnlineGame) = (&online.seen.table, screens.top()) else {
        return;
    };
    let game = table.game();
    let design = designs.get(game.variant());
    let name = |seat: Seat| shortened(&theirs.players[seat.index()].name, LONGEST_NAME);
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
    let content = hud::headline(&title, &detail, design, &arena, &ui)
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
        // No review in a competition, whose next game may begin from the same opening.
        _ if has_ended && theirs.competition.is_some() => vec![leave],
        _ if has_ended => vec![review, leave],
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

            answers
                .into_iter()
                .filter(|_| is_offered && is_plain)
                .chain(Prompt::for_menu("Menu", menu, device, is_plain))
                .collect()
        }
    }
}
