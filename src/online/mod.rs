//! Playing and watching at a server. The server judges; the window shows what it last said.

mod door;
mod game;
mod game_page;
mod lobby;
mod standings;

use std::sync::Arc;

use bevy::prelude::*;
pub use door::{Door, join};
use inarow_online::wire::Rules;
use inarow_online::{Client, Connection, Snapshot};

use crate::Stage;
use crate::audio::SoundCue;
use crate::command::{Command, Issued};
use crate::screens::typing::{Field, Typed};
use crate::screens::{Screen, Screens};
use crate::settings::Settings;
use crate::study::review;
use crate::ui::Notices;

pub fn plugin(app: &mut App) {
    app.add_plugins(door::plugin)
        .add_systems(Update, obey.in_set(Stage::Commands))
        .add_systems(
            Update,
            (game::send_moves, refresh, game::follow)
                .chain()
                .in_set(Stage::Follow),
        )
        .add_systems(
            Update,
            (lobby::page, game_page::page, game_page::menu).in_set(Stage::Draw),
        );
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    Play,
    Watch,
    Competition,
}

/// Something to ask of the server. An index is into the list as it was drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ask {
    Challenge(usize),
    Accept(usize),
    Decline(usize),
    /// Gets a game code, or gives it up.
    Code,
    Watch(i64),
    Withdraw,
    /// Leaves the server in the middle of a competition.
    Disconnect,
    Resign,
    Draw(bool),
    Rematch(bool),
    Leave,
}

#[derive(Resource)]
pub struct Online {
    client: Client,
    /// As last drawn.
    seen: Arc<Snapshot>,
    /// The server's address, as a friend would type it.
    address: String,
    /// The server of "Host a game", which stops when this is dropped.
    host: Option<Box<dyn Send + Sync>>,
    /// A game to get a code for, once signed in.
    to_open: Option<Rules>,
    /// The host has challenged the friend who came.
    has_greeted: bool,
    /// What could cost a competition takes a second press.
    armed: Option<Ask>,
}

fn chosen_rules(settings: &Settings) -> Rules {
    Rules {
        variant: settings.online_game,
        clock: settings.online_clock,
        swap: settings.swap_rule,
    }
}

fn obey(
    issued: Res<Issued>,
    settings: Res<Settings>,
    mut online: If<ResMut<Online>>,
    mut screens: ResMut<Screens>,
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

/// Takes the latest snapshot, and speaks up about what is new in it.
fn refresh(
    mut online: If<ResMut<Online>>,
    mut typed: MessageReader<Typed>,
    (mut screens, mut notices, mut door): (ResMut<Screens>, ResMut<Notices>, ResMut<Door>),
    settings: Res<Settings>,
    mut sounds: MessageWriter<SoundCue>,
    mut commands: Commands,
) {
    for code in typed
        .read()
        .filter(|typed| typed.field == Field::Code && !typed.text.is_empty())
    {
        online.client.enter(&code.text);
    }
    let now = online.client.snapshot();
    let before = std::mem::replace(&mut online.seen, now.clone());
    online
        .client
        .take_errors()
        .into_iter()
        .for_each(|error| notices.tell(error));
    if let Connection::Closed(reason) = &now.connection {
        door.problem = Some(reason.clone());
        screens.reset_to(Screen::Online);
    }
    if !screens.any(|screen| matches!(screen, Screen::Lobby(_))) {
        return commands.remove_resource::<Online>();
    }

    if let Some(rules) = online
        .to_open
        .take_if(|_| now.connection == Connection::Online)
    {
        online.client.invite(Some(rules));
    }
    let friend = now
        .lobby
        .players
        .iter()
        .find(|player| Some(&player.name) != now.name.as_ref());
    if let Some(friend) = friend.filter(|_| online.host.is_some() && !online.has_greeted) {
        online.has_greeted = true;
        if !friend.playing && now.table.is_none() {
            online
                .client
                .challenge(&friend.name, chosen_rules(&settings));
        }
    }
    if now.challenges.received.len() > before.challenges.received.len() {
        sounds.write(SoundCue::Call);
    }
    let announced = |snapshot: &Snapshot| {
        Some(
            snapshot
                .competition
                .as_ref()?
                .announcements
                .last()?
                .text
                .clone(),
        )
    };
    if let Some(text) = announced(&now).filter(|text| Some(text) != announced(&before).as_ref()) {
        notices.tell(format!("The organiser: {text}"));
    }
    if now.competition.is_some()
        && before.competition.is_none()
        && matches!(screens.top(), Screen::Lobby(_))
    {
        screens.close();
        screens.open(Screen::Lobby(Tab::Competition), None);
    }
}
