//! Passes the player's commands to the server.

use bevy::prelude::*;
use inarow_online::wire::Rules;

use super::news::announcement;
use super::{Online, game};
use crate::command::{Command, Issued};
use crate::screens::{Screen, Screens};
use crate::settings::Settings;
use crate::study::review;
use crate::ui::Notices;

/// Something to ask of the server. An index is into the list as it was drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ask {
    Challenge(usize),
    Accept(usize),
    Decline(usize),
    /// Gets a game code, or gives it up.
    Code,
    Watch(i64),
    /// Shows the whole of the latest announcement.
    Reread,
    Withdraw,
    /// Leaves the server in the middle of a competition.
    Disconnect,
    Resign,
    Draw(bool),
    Rematch(bool),
    Leave,
}

pub(super) fn chosen_rules(settings: &Settings) -> Rules {
    Rules {
        variant: settings.online_game,
        clock: settings.online_clock,
        swap: settings.swap_rule,
    }
}

pub(super) fn obey(
    issued: Res<Issued>,
    settings: Res<Settings>,
    mut online: If<ResMut<Online>>,
    (mut screens, mut notices): (ResMut<Screens>, ResMut<Notices>),
    mut commands: Commands,
) {
    let Some(command) = issued.command else {
        return;
    };
    let was_armed = online
        .armed
        .take()
        .is_some_and(|ask| command == Command::Ask(ask))
        && !issued.is_double;
    if let Some(table) = online
        .seen
        .table
        .as_ref()
        .filter(|_| command == Command::Review)
    {
        let record = game::record(table);
        commands.queue(|world: &mut World| review::open(world, record, None));
    }
    let Command::Ask(ask) = command else {
        return;
    };
    let Online {
        client,
        seen,
        armed,
        ..
    } = &mut **online;
    let (challenges, id) = (
        &seen.challenges,
        seen.table.as_ref().map_or(0, |table| table.id),
    );
    match ask {
        Ask::Challenge(index) => match &seen.lobby.players[index].name {
            name if challenges
                .sent
                .as_ref()
                .is_some_and(|sent| sent.name == *name) =>
            {
                client.decline(name)
            }
            name => client.challenge(name, chosen_rules(&settings)),
        },
        Ask::Accept(index) => client.accept(&challenges.received[index].name),
        Ask::Decline(index) => client.decline(&challenges.received[index].name),
        Ask::Code => client.invite(
            challenges
                .invitation
                .is_none()
                .then(|| chosen_rules(&settings)),
        ),
        Ask::Watch(game) => client.watch(game),
        Ask::Reread => announcement(seen)
            .into_iter()
            .for_each(|text| notices.tell(text)),
        Ask::Withdraw if was_armed => client.withdraw(),
        Ask::Disconnect if was_armed => _ = screens.close(),
        Ask::Withdraw | Ask::Disconnect => *armed = Some(ask),
        Ask::Resign => client.resign(id),
        Ask::Draw(agree) => client.draw(id, agree),
        Ask::Rematch(agree) if !issued.is_double => client.rematch(id, agree),
        Ask::Rematch(_) => {}
        Ask::Leave => client.leave(),
    }
    if screens.top() == Screen::OnlineMenu {
        screens.close();
    }
}
