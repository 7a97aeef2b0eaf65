//! A game against a rival, for a player who waits. The page keeps it, and the server nothing.
//!
//! Each answer is sealed, and the next request must bring it back. So a rival plays only games that
//! began with it on the empty board, and cannot be asked about a position from elsewhere.

use std::collections::HashMap;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use axum::body::{Body, to_bytes};
use axum::extract::{Extension, State};
use axum::http::StatusCode;
use inarow_coach::{Computer, Limits, Rival, Stop};
use inarow_engine::{Game, Side, Variant};
use inarow_online::wire::Notice;
use inarow_online::{say, secret};
use inarow_support::{Priority, lock};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use tokio::sync::{Semaphore, oneshot};

use super::ClientAddress;
use super::practice::{position_json, replay};
use super::reply::{HttpError, Reply, Shared, as_json, bad_request, internal_error};
use crate::competitions::Credentials;
use crate::limits::RateLimit;
use crate::model::{PlayerId, board_of};

const REQUEST_BYTES: usize = 16 * 1024;
const TIME_FOR_A_MOVE: Duration = Duration::from_millis(100);
/// The rivals rest this many times as long as they thought, which leaves them a quarter of a core.
const REST_FACTOR: u32 = 3;
const MOST_WAITING: usize = 64;
/// A player's moves in each `MOVES_PERIOD`.
const MOVES_AT_ONCE: u32 = 20;
const MOVES_PERIOD: Duration = Duration::from_secs(10);

/// Rations the rivals' work.
pub(crate) struct RivalQuota {
    waiting: Semaphore,
    thinking: std::sync::Arc<Semaphore>,
    by_player: Mutex<HashMap<PlayerId, RateLimit>>,
}

impl Default for RivalQuota {
    fn default() -> RivalQuota {
        RivalQuota {
            waiting: Semaphore::new(MOST_WAITING),
            thinking: Semaphore::new(1).into(),
            by_player: Mutex::default(),
        }
    }
}

/// Those that never ask the solver.
pub(super) fn rivals_in(variant: Variant) -> impl Iterator<Item = Rival> {
    let cast = Rival::cast(variant).iter().copied();
    cast.filter(move |rival| !rival.personality(variant).uses_solver())
}

#[derive(Serialize, Deserialize)]
struct RivalGame {
    variant: String,
    rival: String,
    rival_begins: bool,
    #[serde(default)]
    seed: u32,
    #[serde(default)]
    moves: Vec<String>,
}

#[derive(Deserialize)]
struct Request {
    game: RivalGame,
    /// With none, a new game begins.
    seal: Option<String>,
    #[serde(rename = "move")]
    action: Option<String>,
}

impl RivalGame {
    fn seal(&self, key: &str) -> String {
        secret::derive(key, &format!("rival {}", json!(self)))
    }
}

/// Plays the player's move and the rival's turn.
fn answer(request: Request, key: &str) -> Result<Value, Notice> {
    let (mut kept, unknown) = (request.game, say::no_such_game);
    match request.seal {
        None => (kept.seed, kept.moves) = (fastrand::u32(..), Vec::new()),
        Some(seal) if seal == kept.seal(key) => {}
        Some(_) => return Err(unknown()),
    }
    let variant: Variant = kept.variant.parse().map_err(|_| unknown())?;
    let rival = rivals_in(variant).find(|rival| rival.id() == kept.rival);
    let personality = rival.ok_or_else(unknown)?.personality(variant);
    let mut game = replay(variant, kept.moves.iter().map(String::as_str)).ok_or_else(unknown)?;
    let rivals_side = if kept.rival_begins { Side::X } else { Side::O };
    let is_rivals_turn = |game: &Game| game.position().to_move() == rivals_side;
    let mut boards = Vec::new();
    if let Some(text) = request.action.filter(|_| !is_rivals_turn(&game)) {
        let played = (game.position().parse_move(&text)).and_then(|mv| game.play(mv));
        played.map_err(|cause| say::illegal_move(say::move_cause(cause)))?;
        boards.push(board_of(&game));
    }
    let seed = u64::from(kept.seed) << 16 | game.steps().len() as u64;
    let mut computer = Computer::with_personality(variant, personality, seed);
    while is_rivals_turn(&game)
        && let Some(mv) = computer.choose(
            &game.position(),
            Limits::time(TIME_FOR_A_MOVE),
            &Stop::new(),
        )
    {
        game.play(mv).expect("a level's move is legal");
        boards.push(board_of(&game));
    }
    kept.moves = Vec::from_iter(game.steps().iter().map(|step| variant.write_move(step.mv)));
    Ok(
        json!({ "seal": kept.seal(key), "game": kept, "boards": boards, "now": position_json(&game) }),
    )
}

pub(super) async fn play(
    State(state): Shared,
    Extension(ClientAddress(from)): Extension<ClientAddress>,
    shown: Credentials,
    body: Body,
) -> Reply {
    let bytes = to_bytes(body, REQUEST_BYTES).await;
    let bytes = bytes.map_err(|_| bad_request(say::message_too_long(REQUEST_BYTES)))?;
    let request: Request =
        serde_json::from_slice(&bytes).map_err(|cause| bad_request(say::not_a_request(cause)))?;
    let player = state.ask(move |hub| hub.idle_player(&shown)).await?;
    let player = player.map_err(|why| HttpError(StatusCode::FORBIDDEN, why))?;

    let (quota, too_many) = (&state.rivals, StatusCode::TOO_MANY_REQUESTS);
    let admitted = (state.designs).admit_text(&request.game.variant, from, &state.limits);
    admitted.map_err(|why| HttpError(too_many, why))?;
    let new_limit = || RateLimit::new(MOVES_AT_ONCE, MOVES_PERIOD);
    let may_move = (lock(&quota.by_player)
        .entry(player)
        .or_insert_with(new_limit))
    .take();
    let Some(_place) = quota.waiting.try_acquire().ok().filter(|_| may_move) else {
        return Err(HttpError(too_many, say::rivals_busy()));
    };
    let turn = quota.thinking.clone().acquire_owned().await;
    let (key, (sender, answered)) = (state.organiser_hash.clone(), oneshot::channel());
    let think = move || {
        Priority::Low.apply();
        let (_turn, began) = (turn, Instant::now());
        let _ = sender.send(answer(request, &key).map(|answer| answer.to_string()));
        std::thread::sleep(began.elapsed() * REST_FACTOR);
    };
    let thread = std::thread::Builder::new().name("rival".into());
    thread.spawn(think).map_err(internal_error)?;
    let answer = answered.await.map_err(internal_error)?;
    answer.map(as_json).map_err(bad_request)
}
