//! A live Swiss round, with a crowd that follows it as the public page does.

use std::io::{Error, Read, Result};
use std::time::Duration;

use inarow_online::wire::{Request, Update};
use serde_json::{Value, json};
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::net::TcpStream;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep, timeout_at};

use crate::games::Player;

const POLL: Duration = Duration::from_secs(1);
/// Each game has a move this often.
const THINKING: Duration = Duration::from_secs(1);

/// One HTTP connection, which counts the bytes that it receives.
struct Http {
    stream: BufReader<TcpStream>,
    received: usize,
}

impl Http {
    async fn open(address: &str) -> Result<Http> {
        Ok(Http {
            stream: BufReader::new(TcpStream::connect(address).await?),
            received: 0,
        })
    }

    /// Returns the ETag and the body.
    async fn ask(&mut self, request: &str, headers: &str, body: &str) -> Result<(String, Vec<u8>)> {
        let length = body.len();
        let text = format!(
            "{request} HTTP/1.1\r\nHost: x\r\n{headers}Content-Length: {length}\r\n\r\n{body}"
        );
        self.stream.write_all(text.as_bytes()).await?;
        let mut head = String::new();
        while self.stream.read_line(&mut head).await? > 2 {}
        if !matches!(head.get(9..12), Some("200" | "304")) {
            return Err(Error::other(head));
        }
        let header = |name| {
            head.lines()
                .find_map(|line| line.strip_prefix(name))
                .unwrap_or("0")
        };
        let mut body = vec![0; header("content-length: ").parse().map_err(Error::other)?];
        self.stream.read_exact(&mut body).await?;
        self.received += head.len() + body.len();
        Ok((header("etag: ").to_owned(), body))
    }
}

/// Returns the bytes received between `from` and `until`.
async fn spectate(address: String, from: Instant, until: Instant) -> Result<usize> {
    const PATH: &str = "GET /api/competitions/1?part";
    const GZIP: &str = "Accept-Encoding: gzip\r\n";
    sleep(POLL.mul_f64(fastrand::f64())).await;
    let mut http = Http::open(&address).await?;
    let (mut version, mut tables) = (String::from("none"), String::new());
    while Instant::now() < until {
        let body;
        let headers = format!("{GZIP}If-None-Match: {version}\r\n");
        (version, body) = http.ask(&format!("{PATH}=boards"), &headers, "").await?;
        if !body.is_empty() {
            let mut text = String::new();
            flate2::read::GzDecoder::new(&body[..]).read_to_string(&mut text)?;
            let (_, latest) = text
                .rsplit_once("\"tables\":")
                .ok_or(Error::other("no version"))?;
            if tables != latest[..18] {
                tables = latest[..18].to_owned();
                http.ask(&format!("{PATH}=tables"), GZIP, "").await?;
            }
        }
        if Instant::now() < from {
            http.received = 0;
        }
        sleep(POLL).await;
    }
    Ok(http.received)
}

/// Moves at random, and notes the time from sending each move to having it confirmed.
async fn play(player: &mut Player, times: &mut Vec<(Instant, Duration)>) -> Result<()> {
    let (mut sent, mut answered) = (None::<Instant>, (0, 0));
    loop {
        let Update::Game {
            game: Some(view),
            seat,
            ..
        } = player.next_game().await?
        else {
            continue;
        };
        if (view.id, view.ply) == answered {
            continue;
        }
        times.extend(sent.take().map(|sent| (sent, sent.elapsed())));
        if view.phase == inarow_online::wire::Phase::Running && seat == Some(view.to_move) {
            let position = view.play.game().map_err(Error::other)?.position();
            let mv = fastrand::choice(Vec::from_iter(position.legal_moves()))
                .expect("the game is not over");
            sleep(THINKING.mul_f64(0.5 + fastrand::f64())).await;
            let (game, ply, action) = (view.id, view.ply, position.variant().write_move(mv));
            (sent, answered) = (Some(Instant::now()), (game, ply));
            player.say(Request::Move { game, ply, action }).await?;
        }
    }
}

/// A GET, or with a body a POST, of a path under the organiser's competitions.
pub async fn ask_as_organiser(
    address: &str,
    secret: &str,
    path: &str,
    body: Option<Value>,
) -> Result<Value> {
    let (method, body) = body.map_or(("GET", String::new()), |it| ("POST", it.to_string()));
    let request = format!("{method} /api/organiser/competitions{path}");
    let key = format!("Authorization: Bearer {secret}\r\n");
    let (_, answer) = Http::open(address)
        .await?
        .ask(&request, &key, &body)
        .await?;
    Ok(serde_json::from_slice(&answer)?)
}

/// Makes a default competition, connects its entrants, and starts it.
pub async fn start_round(address: &str, secret: &str, players: u32) -> Result<Vec<Player>> {
    let ask = |path, body| ask_as_organiser(address, secret, path, body);
    let settings = json!({"name": "Load", "rest_seconds": 0, "public": true});
    ask("", Some(settings)).await?;
    let names = Vec::from_iter(
        (0..players).map(|_| String::from_iter((0..14).map(|_| fastrand::lowercase()))),
    );
    ask("/1", Some(json!({"do": "add", "names": names}))).await?;
    let (report, mut joined) = (ask("/1", None).await?, Vec::new());
    for entrant in report["roll"].as_array().into_iter().flatten() {
        let key = entrant["key"].as_str().map(String::from);
        joined.push(Player::connect(address, None, key).await?);
    }
    ask("/1", Some(json!({"do": "start", "round": 1}))).await?;
    Ok(joined)
}

/// Returns the moves' times, and the bytes that the spectators received each second.
pub async fn run(
    address: &str,
    secret: &str,
    [players, spectators, seconds]: [u32; 3],
) -> Result<(Vec<Duration>, f64)> {
    let joined = start_round(address, secret, players).await?;
    // The first seconds, in which every page loads its tables, are left out.
    let from = Instant::now() + 3 * POLL;
    let until = from + Duration::from_secs(seconds.into());
    let playing = JoinSet::from_iter(joined.into_iter().map(|mut player| async move {
        let mut times = Vec::new();
        timeout_at(until, play(&mut player, &mut times))
            .await
            .unwrap_or(Ok(()))?;
        Ok((times, player))
    }));
    let crowd =
        JoinSet::from_iter((0..spectators).map(|_| spectate(address.to_owned(), from, until)));
    let bytes: usize = crowd.join_all().await.into_iter().sum::<Result<_>>()?;
    let played = playing
        .join_all()
        .await
        .into_iter()
        .collect::<Result<Vec<_>>>()?;
    let times = played
        .iter()
        .flat_map(|(times, _)| times)
        .filter(|(sent, _)| *sent >= from);
    Ok((
        times.map(|(_, time)| *time).collect(),
        bytes as f64 / f64::from(seconds),
    ))
}
