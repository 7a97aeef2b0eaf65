//! The connection, and what the server says outside a game.

use std::sync::Arc;

use bevy::prelude::*;
use inarow_online::wire::Rules;
use inarow_online::{Client, Connection, Link, Snapshot};

use super::LOBBY;
use super::connect::ConnectForm;
use super::hosting::HostedServer;
use super::sentences::sentence;
use crate::core::{FrameSet, GameEvent, Navigate, Notices, Phrase, Screen, phrase};
use crate::settings::Settings;
use crate::ui::SelectTab;

pub fn plugin(app: &mut App) {
    let systems = (read_news, open_game_or_challenge).chain().in_set(ReadNews);
    app.add_systems(Update, systems.in_set(FrameSet::React));
}

/// After this, the session's snapshot is this frame's.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct ReadNews;

#[derive(Component)]
pub struct Session {
    pub client: Client,
    pub snapshot: Arc<Snapshot>,
    /// The server's address, as a friend would type it.
    pub address: String,
    server: Option<HostedServer>,
    /// A game to get a code for, once signed in.
    game_to_open: Option<Rules>,
    /// The host challenges the first friend who comes.
    will_challenge: bool,
    /// The games whose rules the player has said that they know.
    pub known_games: Vec<inarow_engine::Variant>,
}

impl Session {
    pub fn joining(client: Client, link: &Link, game_to_open: Option<Rules>) -> Session {
        Session {
            client,
            snapshot: default(),
            address: link.to_string(),
            server: None,
            game_to_open,
            will_challenge: false,
            known_games: Vec::new(),
        }
    }

    pub fn hosting(client: Client, server: HostedServer) -> Session {
        let joined = Session::joining(client, &server.link, None);
        Session {
            address: server.address.clone(),
            server: Some(server),
            will_challenge: true,
            ..joined
        }
    }

    pub fn is_hosting(&self) -> bool {
        self.server.is_some()
    }

    pub fn is_online(&self) -> bool {
        self.snapshot.connection == Connection::Online
    }
}

pub fn chosen_rules(settings: &Settings) -> Rules {
    Rules {
        variant: settings.online_game,
        clock: settings.online_clock,
        swap: settings.swap_rule,
    }
}

/// The latest, if there is one.
pub fn announcement(snapshot: &Snapshot) -> Option<Phrase> {
    let latest = snapshot.competition.as_ref()?.announcements.last()?;
    Some(phrase!("announcement", text = latest.text.as_str()))
}

fn read_news(
    mut session: Single<&mut Session>,
    mut form: Single<&mut ConnectForm>,
    screen: Res<State<Screen>>,
    mut notices: ResMut<Notices>,
    mut events: MessageWriter<GameEvent>,
    mut commands: Commands,
) {
    let now = session.client.snapshot();
    let before = std::mem::replace(&mut session.snapshot, now.clone());
    for notice in [
        session.client.take_refusals(),
        session.client.take_notices(),
    ]
    .concat()
    {
        notices.tell(sentence(&notice));
    }
    if let Connection::Closed(reason) = &now.connection {
        form.problem = Some(sentence(reason));
        return commands.trigger(Navigate::Close(LOBBY));
    }
    if now.challenges.received.len() > before.challenges.received.len() {
        events.write(GameEvent::Challenged);
    }
    if let Some(text) =
        announcement(&now).filter(|text| Some(text) != announcement(&before).as_ref())
    {
        notices.tell(text);
    }
    if now.competition.is_some() && before.competition.is_none() && **screen == LOBBY {
        commands.trigger(SelectTab("tab-competition".into()));
    }
}

fn open_game_or_challenge(mut session: Single<&mut Session>, mut settings: ResMut<Settings>) {
    let (is_online, now) = (session.is_online(), session.snapshot.clone());
    if let Some(rules) = session.game_to_open.take_if(|_| is_online) {
        // So that the lobby says what is offered.
        settings.online_game = rules.variant;
        session.client.invite(Some(rules));
    }
    if let Some(friend) = now
        .lobby
        .players
        .iter()
        .find(|player| Some(&player.name) != now.name.as_ref())
        && std::mem::take(&mut session.will_challenge)
        && !friend.playing
        && now.remote_game.is_none()
    {
        session.client.challenge_with_opening(
            &friend.name,
            chosen_rules(&settings),
            settings.online_opening,
        );
    }
}
