//! A default round between levels 3 to 7, and the wait for all of its reviews.

use std::io::{Error, Result};
use std::time::Duration;

use inarow_coach::{Computer, Level, Limits, Stop};
use inarow_online::wire::{Phase, Request, Update};
use tokio::task::JoinSet;
use tokio::time::sleep;

use crate::games::Player;
use crate::spectators::{ask_as_organiser, start_round};

/// Plays both games of a pairing.
async fn play(mut player: Player, number: u64) -> Result<Player> {
    let level = Level::new(3 + (number % 5) as u8).expect("a level");
    let (mut answered, mut ended) = ((0, 0), Vec::new());
    while ended.len() < 2 {
        let Update::Game {
            game: Some(view),
            seat,
            ..
        } = player.next_game().await?
        else {
            continue;
        };
        let (game, ply) = (view.id, view.ply);
        if view.phase == Phase::Over && !ended.contains(&game) {
            ended.push(game);
        } else if view.phase == Phase::Running
            && seat == Some(view.to_move)
            && std::mem::replace(&mut answered, (game, ply)) != (game, ply)
        {
            let position = view.play.game().map_err(Error::other)?.position();
            let mut computer = Computer::new(position.variant(), level, fastrand::u64(..));
            let mv = computer.choose(&position, Limits::NONE, &Stop::new());
            let action = (position.variant()).write_move(mv.expect("the game is not over"));
            player.say(Request::Move { game, ply, action }).await?;
        }
    }
    Ok(player)
}

/// A round has as many games as players.
pub async fn play_round(address: &str, secret: &str, games: u32) -> Result<()> {
    let players = start_round(address, secret, games).await?.into_iter();
    let playing = JoinSet::from_iter(players.zip(0..).map(|(player, n)| play(player, n)));
    let played = playing.join_all().await.into_iter();
    played.collect::<Result<Vec<_>>>().map(drop)
}

/// Asks for the fair-play report as the organiser's page does, until no review is to come.
pub async fn await_reviews(address: &str, secret: &str) -> Result<()> {
    while ask_as_organiser(address, secret, "/1/fair-play", None).await?["pending"] != 0 {
        sleep(Duration::from_secs(1)).await;
    }
    Ok(())
}
