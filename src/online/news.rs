//! Follows what the server says, outside a game.

use bevy::prelude::*;
use inarow_online::{Connection, Snapshot};

use super::requests::chosen_rules;
use super::{Door, Online, Tab};
use crate::audio::SoundCue;
use crate::screens::typing::{Field, Typed};
use crate::screens::{Screen, Screens};
use crate::settings::Settings;
use crate::ui::Notices;

/// Takes the latest snapshot, and speaks up about what is new in it.
pub(super) fn refresh(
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
    if let Some(text) =
        announcement(&now).filter(|text| Some(text) != announcement(&before).as_ref())
    {
        notices.tell(text);
    }
    if now.competition.is_some()
        && before.competition.is_none()
        && matches!(screens.top(), Screen::Lobby(_))
    {
        screens.close();
        screens.open(Screen::Lobby(Tab::Competition), None);
    }
}

/// The latest, as a notice has it.
pub(super) fn announcement(snapshot: &Snapshot) -> Option<String> {
    let latest = snapshot.competition.as_ref()?.announcements.last()?;
    Some(format!("The organiser: {}", latest.text))
}
