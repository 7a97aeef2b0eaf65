//! The games in progress: setting them up, storing them and ending them.
//!
//! It knows nothing of challenges or competitions, which hear from it by [`GameEvent`].

mod actions;
mod audience;
mod parking;
mod readiness;
mod timeouts;

use std::borrow::Cow;
use std::collections::{BTreeMap, HashMap};
use std::time::{Duration, Instant};

use inarow_engine::Start;
use inarow_online::say;
use inarow_online::wire::{GameId, Phase, Rules, Series};

use crate::{Limits, ServerError};

use crate::context::{Context, Refusable, not_allowed};
use crate::model::{EndNote, GameDetails, PlayerId, ServerGame, uptime};
use crate::store::Store;

pub(crate) use actions::{GameRequest, seat_in, tell_declined};
pub(crate) use audience::{presence, show_to_audience};
pub(crate) use timeouts::{absence_note, absent_too_long};

pub(crate) enum GameEvent {
    /// These two have been given a game.
    SetUp([PlayerId; 2]),
    /// Both players have come to a game that waits for [`Games::give_opening`].
    NeedsOpening(GameId),
    Ended(Box<ServerGame>),
}

pub(crate) struct Games {
    /// The games that are not over. The rest are only in the store.
    live: BTreeMap<GameId, ServerGame>,
    by_player: HashMap<PlayerId, GameId>,
    /// The latest game of each game code, rematches included.
    by_code: HashMap<String, GameId>,
    last_id: GameId,
    /// When the store was last told that the server runs.
    alive_at: Instant,
    ready_wait: Duration,
    friendly_away_limit: Duration,
    events: Vec<GameEvent>,
}

pub(crate) fn load_finished(cx: &Context, id: GameId) -> Refusable<ServerGame> {
    let game = cx.store.reader.finished_game(id);
    let game = game.map_err(|cause| not_allowed(say::game_unreadable(cause)))?;
    game.ok_or_else(|| not_allowed(say::no_such_game()))
}

impl Games {
    pub fn load(
        store: &mut Store,
        limits: &Limits,
        is_paused: impl Fn(&ServerGame) -> bool,
    ) -> Result<Games, ServerError> {
        let (mut live, mut by_player) = (BTreeMap::new(), HashMap::new());
        for mut game in store.reader.live_games()? {
            game.paused = is_paused(&game);
            if !game.details.is_parked {
                by_player.extend(game.details.seats.map(|player| (player, game.details.id)));
            }
            // Its clock has now been charged, and the last run's uptimes mean nothing in this one.
            store.save_game(&game.saved(), false);
            live.insert(game.details.id, game);
        }
        store.save_last_alive(uptime(Instant::now()));
        let by_code = (live.values())
            .filter_map(|game| Some((game.details.code.clone()?, game.details.id)))
            .collect();
        Ok(Games {
            by_code,
            live,
            by_player,
            last_id: store.reader.last_game_id()?,
            alive_at: Instant::now(),
            ready_wait: limits.ready_wait,
            friendly_away_limit: limits.friendly_away,
            events: Vec::new(),
        })
    }

    pub fn take_events(&mut self) -> Vec<GameEvent> {
        std::mem::take(&mut self.events)
    }

    /// A game that is not over.
    pub fn get(&self, id: GameId) -> Option<&ServerGame> {
        self.live.get(&id)
    }

    /// The games that are not over, oldest first.
    pub fn live(&self) -> impl DoubleEndedIterator<Item = &ServerGame> + ExactSizeIterator {
        self.live.values()
    }

    pub fn last_id(&self) -> GameId {
        self.last_id
    }

    /// A game, live or finished.
    pub fn find(&self, cx: &Context, id: GameId) -> Refusable<Cow<'_, ServerGame>> {
        match self.get(id) {
            Some(game) => Ok(Cow::Borrowed(game)),
            None => load_finished(cx, id).map(Cow::Owned),
        }
    }

    pub fn with_code(&self, code: &str) -> Option<GameId> {
        self.by_code.get(code).copied()
    }

    /// The player's game that is neither over nor parked.
    pub fn of_player(&self, player: PlayerId) -> Option<GameId> {
        self.by_player.get(&player).copied()
    }

    /// Seats two players who have no game. The caller adds to it, and then [`publish`]es it.
    ///
    /// [`publish`]: Games::publish
    pub fn set_up(&mut self, cx: &mut Context, seats: [PlayerId; 2], rules: Rules) -> ServerGame {
        self.last_id += 1;
        let id = self.last_id;
        self.seat_players(cx, id, seats);
        let details = GameDetails {
            id,
            seats,
            programs: seats.map(|player| cx.accounts[player].program),
            date: inarow_support::today(),
            place: None,
            code: None,
            opening: None,
            wants_opening: false,
            end_note: None,
            is_parked: false,
            rematch: None,
            draw_offer: None,
            rematch_offer: None,
            takeback_offer: None,
            earlier: Series::default(),
            thinking: None,
        };
        ServerGame::new(details, rules.new_game())
    }

    fn seat_players(&mut self, cx: &mut Context, id: GameId, seats: [PlayerId; 2]) {
        for player in seats {
            self.by_player.insert(player, id);
            if let Some(session) = cx.connections.session_of(player) {
                self.switch_game(cx, session, Some(id));
            }
        }
        self.events.push(GameEvent::SetUp(seats));
    }

    fn free_players(&mut self, id: GameId, seats: [PlayerId; 2]) {
        for player in seats {
            if self.of_player(player) == Some(id) {
                self.by_player.remove(&player);
            }
        }
    }

    /// Changes a game that is not over, then stores it and shows it.
    pub fn change(&mut self, cx: &mut Context, id: GameId, change: impl FnOnce(&mut ServerGame)) {
        if let Some(mut game) = self.live.remove(&id) {
            change(&mut game);
            self.publish(cx, game);
        }
    }

    /// Stores and shows a game that was live, and starts or ends it if that is due.
    pub fn publish(&mut self, cx: &mut Context, mut game: ServerGame) {
        let id = game.details.id;
        self.update_readiness(cx, &mut game);
        let are_both_there = presence(cx, &game) == [true; 2] && !game.readiness.is_awaited();
        if game.phase() == Phase::Waiting && are_both_there && !game.details.is_parked {
            if game.awaits_opening() {
                self.events.push(GameEvent::NeedsOpening(id));
                self.live.insert(id, game);
                return;
            }
            game.details.opening.get_or_insert(0);
            game.running_since = Some(Instant::now());
        }
        let is_over = game.phase() == Phase::Over;
        game.details.draw_offer = game.details.draw_offer.filter(|_| !is_over);
        game.details.takeback_offer = game.details.takeback_offer.filter(|_| !is_over);
        self.by_code
            .extend(game.details.code.clone().map(|code| (code, id)));
        cx.store.save_game(&game.saved(), is_over);
        show_to_audience(cx, &game);
        if is_over {
            self.free_players(id, game.details.seats);
            self.events.push(GameEvent::Ended(Box::new(game)));
        } else {
            self.live.insert(id, game);
        }
    }

    /// Tells the players of a game that its opening is not ready yet.
    pub fn delay_opening(&self, cx: &mut Context, id: GameId) {
        if let Some(game) = self.live.get(&id) {
            cx.store.save_game(&game.saved(), false);
            show_to_audience(cx, game);
        }
    }

    /// Asks again for the openings that were not ready.
    pub fn ask_for_openings(&mut self, cx: &mut Context) {
        let waiting = self.live().filter(|game| game.awaits_opening());
        for id in Vec::from_iter(waiting.map(|game| game.details.id)) {
            self.change(cx, id, |_| ());
        }
    }

    /// With no `start`, the game begins from the empty board.
    pub fn give_opening(&mut self, cx: &mut Context, id: GameId, start: Option<Start>) {
        self.change(cx, id, |game| {
            game.details.opening = Some(0);
            start.inspect(|start| game.begin_from(start));
        });
    }

    /// Ends a game with no result.
    pub fn call_off(&mut self, cx: &mut Context, id: GameId, why: EndNote) {
        self.change(cx, id, |game| game.details.end_note = Some(why));
    }

    /// Labels a player as a program in their live game, from its next update on.
    pub fn label_as_program(&mut self, player: PlayerId) {
        if let Some(game) = self
            .by_player
            .get(&player)
            .and_then(|id| self.live.get_mut(id))
            && let Some(seat) = game.seat_of(player)
        {
            game.details.programs[seat.index()] = true;
        }
    }
}
