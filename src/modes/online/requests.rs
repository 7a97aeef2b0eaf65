//! Passes the player's requests to the server.

use bevy::prelude::*;
use inarow_online::wire::GameId;

use super::GAME_MENU;
use super::session::{Session, chosen_rules};
use crate::core::Navigate;
use crate::settings::Settings;

pub fn plugin(app: &mut App) {
    app.add_observer(send);
}

#[derive(Event, Clone)]
pub enum ServerRequest {
    Challenge(String),
    Accept(String),
    /// Declines a challenge from this player, or withdraws one to them.
    Decline(String),
    /// Gets a game code, or with `false` gives it up.
    GameCode(bool),
    EnterCode(String),
    /// Plays whoever is waiting or else waits, or with `false` stops waiting.
    QuickMatch(bool),
    /// Blocks a player, or with `false` unblocks them.
    Block(String, bool),
    Watch(GameId),
    /// From the competition.
    Withdraw,
    Resign(GameId),
    Draw(GameId, bool),
    Takeback(GameId, bool),
    CallOff(GameId),
    Rematch(GameId, bool),
    LeaveGame,
}

fn send(
    request: On<ServerRequest>,
    session: Single<&Session>,
    settings: Res<Settings>,
    mut commands: Commands,
) {
    let client = &session.client;
    match *request {
        ServerRequest::Challenge(ref name) => {
            client.challenge_with_opening(name, chosen_rules(&settings), settings.online_opening)
        }
        ServerRequest::Accept(ref name) => client.accept(name),
        ServerRequest::Decline(ref name) => client.decline(name),
        ServerRequest::GameCode(is_wanted) => client.invite_with_opening(
            is_wanted.then(|| chosen_rules(&settings)),
            settings.online_opening,
        ),
        ServerRequest::EnterCode(ref code) if code.is_empty() => {}
        ServerRequest::EnterCode(ref code) => client.enter(code),
        ServerRequest::QuickMatch(is_wanted) => client.quick_match(
            is_wanted.then(|| chosen_rules(&settings)),
            settings.online_opening,
        ),
        ServerRequest::Takeback(game, agree) => client.takeback(game, agree),
        ServerRequest::CallOff(game) => client.abandon(game),
        ServerRequest::Block(ref name, is_blocked) => client.block(name, is_blocked),
        ServerRequest::Watch(game) => client.watch(game),
        ServerRequest::Withdraw => client.withdraw(),
        ServerRequest::Resign(game) => client.resign(game),
        ServerRequest::Draw(game, agree) => client.draw(game, agree),
        ServerRequest::Rematch(game, agree) => client.rematch(game, agree),
        ServerRequest::LeaveGame => client.leave(),
    }
    commands.trigger(Navigate::Close(GAME_MENU));
}
