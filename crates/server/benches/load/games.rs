//! Pairs of players who move at random in Pentagole, and play again when a game ends.

use std::io::{Error, Result};
use std::time::Duration;

use inarow_engine::{Position, Variant};
use inarow_online::wire::{GameId, Hello, Invitation, Request, Rules, Update, VERSION};
use inarow_online::{secret, socket};
use serde::Deserialize;
use tokio::net::TcpStream;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep_until, timeout};
use tokio_websockets::{ClientBuilder, Message, WebSocketStream};

const VARIANT: Variant = Variant::PENTAGOLE;
const PATIENCE: Duration = Duration::from_secs(30);
const SEATED_AT_ONCE: usize = 100;

/// Only what is needed of an update, since the clients share the machine with the server.
#[derive(Deserialize)]
struct PartialUpdate {
    game: Option<PartialGame>,
    seat: Option<usize>,
    invitation: Option<Invitation>,
    cause: Option<String>,
}

#[derive(Deserialize)]
struct PartialGame {
    id: GameId,
    ply: usize,
}

pub struct Player(WebSocketStream<TcpStream>);

impl Player {
    async fn join(address: &str, name: String) -> Result<Player> {
        Player::connect(address, Some(name), Some(secret::generate())).await
    }

    pub async fn connect(
        address: &str,
        name: Option<String>,
        token: Option<String>,
    ) -> Result<Player> {
        let stream = TcpStream::connect(address).await?;
        stream.set_nodelay(true)?;
        let builder = ClientBuilder::new()
            .uri(&format!("ws://{address}/ws"))
            .map_err(Error::other)?;
        let mut player = Player(builder.connect_on(stream).await.map_err(Error::other)?.0);
        player
            .say(Request::Hello(Hello {
                version: VERSION,
                name,
                token,
                ..Hello::default()
            }))
            .await?;
        Ok(player)
    }

    /// Other updates are skipped unparsed.
    pub async fn next_game(&mut self) -> Result<Update> {
        loop {
            let message = socket::receive(&mut self.0)
                .await
                .ok_or_else(|| Error::other("dropped"))?;
            let message = message.map_err(Error::other)?;
            if let Some(text) = message
                .as_text()
                .filter(|text| text.starts_with(r#"{"type":"game""#))
            {
                return Ok(serde_json::from_str(text)?);
            }
        }
    }

    pub async fn say(&mut self, request: Request) -> Result<()> {
        let message = Message::text(serde_json::to_string(&request)?);
        socket::send(&mut self.0, [message])
            .await
            .map_err(Error::other)
    }

    async fn hear<T>(&mut self, wanted: impl Fn(PartialUpdate) -> Option<T>) -> Result<T> {
        loop {
            let message = timeout(PATIENCE, socket::receive(&mut self.0)).await?;
            let message = message
                .ok_or_else(|| Error::other("dropped"))?
                .map_err(Error::other)?;
            let Some(text) = message.as_text() else {
                continue;
            };
            let heard: PartialUpdate = serde_json::from_str(text)?;
            if heard.cause.is_some() {
                return Err(Error::other(text));
            } else if let Some(found) = wanted(heard) {
                return Ok(found);
            }
        }
    }
}

pub struct GamePair {
    /// By seat.
    players: [Player; 2],
    game: GameId,
    position: Position,
}

impl GamePair {
    async fn open(address: String, number: u32) -> Result<GamePair> {
        let mut host = Player::join(&address, format!("Host {number}")).await?;
        let mut guest = Player::join(&address, format!("Guest {number}")).await?;
        host.say(Request::Invite {
            rules: Some(Rules::usual(VARIANT)),
            opening: false,
        })
        .await?;
        let code = host.hear(|heard| heard.invitation).await?.code;
        guest.say(Request::Enter { code }).await?;
        let mut remote_game = GamePair {
            players: [host, guest],
            game: 0,
            position: Position::new(VARIANT),
        };
        remote_game.await_new_game().await?;
        Ok(remote_game)
    }

    async fn await_new_game(&mut self) -> Result<()> {
        let old = self.game;
        let is_new = |heard: PartialUpdate| {
            Some((heard.game.filter(|game| game.id != old)?.id, heard.seat?))
        };
        self.players[1].hear(is_new).await?;
        let (game, seat) = self.players[0].hear(is_new).await?;
        self.players.rotate_left(seat);
        (self.game, self.position) = (game, Position::new(VARIANT));
        Ok(())
    }

    /// Returns the time from sending a move to the opponent's having it.
    async fn step(&mut self) -> Result<Duration> {
        let (game, ply) = (self.game, self.position.occupied().len());
        let moves = Vec::from_iter(self.position.legal_moves());
        let mv = fastrand::choice(moves).expect("the game is not over");
        let has_it = |heard: PartialUpdate| heard.game.filter(|game| game.ply > ply);
        let sent = Instant::now();
        self.players[ply % 2]
            .say(Request::Move {
                game,
                ply,
                action: VARIANT.write_move(mv),
            })
            .await?;
        self.players[1 - ply % 2].hear(has_it).await?;
        let time = sent.elapsed();
        self.players[ply % 2].hear(has_it).await?;
        self.position = self.position.after(mv);
        if self.position.status().is_over() {
            for player in &mut self.players {
                player.say(Request::Rematch { game, agree: true }).await?;
            }
            self.await_new_game().await?;
        }
        Ok(time)
    }
}

pub async fn seat(address: &str, games: u32) -> Result<Vec<GamePair>> {
    let mut tables = Vec::new();
    for numbers in Vec::from_iter(0..games).chunks(SEATED_AT_ONCE) {
        let opening = JoinSet::from_iter(
            numbers
                .iter()
                .map(|&n| GamePair::open(address.to_owned(), n)),
        );
        tables.extend(opening.join_all().await);
    }
    tables.into_iter().collect()
}

/// Each table keeps to its own schedule, and catches up if it falls behind. They are handed back
/// so that none disconnects while others are being timed.
pub async fn play(
    tables: Vec<GamePair>,
    period: Duration,
    length: Duration,
) -> Result<(Vec<Duration>, Vec<GamePair>)> {
    let began = Instant::now();
    let playing = JoinSet::from_iter(tables.into_iter().map(|mut remote_game| async move {
        let (mut due, mut times) = (began + period.mul_f64(fastrand::f64()), Vec::new());
        while due.max(Instant::now()) < began + length {
            sleep_until(due).await;
            times.push(remote_game.step().await?);
            due += period;
        }
        Ok((times, remote_game))
    }));
    let (times, tables): (Vec<_>, _) = playing
        .join_all()
        .await
        .into_iter()
        .collect::<Result<_>>()?;
    Ok((times.concat(), tables))
}
