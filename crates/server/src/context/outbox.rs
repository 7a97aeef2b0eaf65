//! The messages that wait for the next commit.

use std::collections::BTreeSet;

use axum::body::Bytes;
use inarow_engine::Seat;
use inarow_online::wire::{GameView, Update};
use tokio::sync::mpsc::Sender;

use super::{SessionId, encode};
use crate::model::{ServerGame, choices_in, legal_moves};

/// The sender is held here, so that a last message outlives its session.
pub(super) type Address = (SessionId, Sender<Bytes>);

pub(super) struct Viewer {
    pub to: Address,
    pub seat: Option<Seat>,
    pub gets_legal_moves: bool,
    pub gets_choices: bool,
}

pub(super) enum Outgoing {
    Text(Address, Bytes),
    /// It is worded as it leaves, with the names and results as they were committed.
    Game {
        game: Box<ServerGame>,
        present: [bool; 2],
        viewers: Vec<Viewer>,
    },
}

/// `view_of` is told whether the view is for a player of the game. It never waits.
/// Returns the sessions that have let their queues fill.
pub(super) fn deliver(
    messages: impl Iterator<Item = Outgoing>,
    view_of: impl Fn(&ServerGame, [bool; 2], bool) -> GameView,
) -> BTreeSet<SessionId> {
    let mut behind = BTreeSet::new();
    let mut send = |(session, sender): Address, text: Bytes| {
        if behind.contains(&session) || sender.try_send(text).is_err() {
            behind.insert(session);
        }
    };
    for message in messages {
        let (game, present, viewers) = match message {
            Outgoing::Text(to, text) => {
                send(to, text);
                continue;
            }
            Outgoing::Game {
                game,
                present,
                viewers,
            } => (game, present, viewers),
        };
        let mut views = [None, None];
        let mut update = |seat: Option<Seat>, legal, choices| {
            let view = views[usize::from(seat.is_some())]
                .get_or_insert_with(|| Box::new(view_of(&game, present, seat.is_some())));
            let (game, seat) = (Some(view.clone()), seat.map(Seat::index));
            encode(&Update::Game {
                game,
                seat,
                legal,
                choices,
            })
        };
        let mut for_spectators = None;
        for Viewer {
            to,
            seat,
            gets_legal_moves,
            gets_choices,
        } in viewers
        {
            let text = match seat {
                None => for_spectators
                    .get_or_insert_with(|| update(None, Vec::new(), None))
                    .clone(),
                Some(_) => {
                    let position = game.state.position();
                    let legal = gets_legal_moves.then(|| legal_moves(&position));
                    let choices = gets_choices.then(|| choices_in(&position));
                    update(seat, legal.unwrap_or_default(), choices)
                }
            };
            send(to, text);
        }
    }
    behind
}
