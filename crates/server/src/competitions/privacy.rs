//! Who may see which competitions, names and games.
//!
//! A competition is private unless its organiser makes it public. A name is private if it has a
//! personal link, as those from a list do, and is in no public competition.

use std::collections::HashSet;

use inarow_online::say;
use inarow_online::wire::Notice;

use super::Competitions;
use crate::contest::{Contest, ContestId};
use crate::context::{Context, Refusable, SessionId, not_allowed};
use crate::model::{PlayerId, ServerGame};

/// What an HTTP request shows of who sends it.
pub(crate) struct Credentials {
    pub is_organiser: bool,
    /// A player's token, or the organiser's secret.
    pub token: Option<String>,
    pub spectator_key: Option<String>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Viewer {
    pub player: Option<PlayerId>,
    is_organiser: bool,
    /// The private competitions that they have entered, or have the spectators' link of.
    admitted_to: Vec<ContestId>,
}

impl Viewer {
    pub fn may_see(&self, contest: &Contest) -> bool {
        let is_admitted = self.is_organiser || self.admitted_to.contains(&contest.id);
        !contest.deleted && (contest.settings.public || is_admitted)
    }

    /// Equal for viewers who see the same of other people.
    pub fn without_player(self) -> Viewer {
        Viewer {
            player: None,
            ..self
        }
    }
}

impl Competitions {
    /// Those that `player` has entered, and has not been removed from.
    fn memberships(&self, player: PlayerId) -> impl Iterator<Item = &Contest> {
        let ids = self.by_player.get(&player).into_iter().flatten();
        let contests = ids.filter_map(|&id| self.get(id));
        contests.filter(move |it| !it.awaits_approval_of(player) && !it.has_removed(player))
    }

    /// The competition whose spectators' key this is, or that of one of its present entrants.
    fn opened_by(&self, key: &str) -> Option<&Contest> {
        let Some((player, _)) = key.split_once('-') else {
            return self.iter().find(|it| it.spectator_key == key);
        };
        let player = player.parse().ok()?;
        self.memberships(player)
            .find(|it| it.key_of_entrant(player).as_deref() == Some(key))
    }

    /// The key for the sender's links to a private competition. Only the organiser is told the
    /// spectators', since it would outlast an entrant's removal.
    pub fn key_for(&self, cx: &Context, shown: &Credentials, contest: &Contest) -> Option<String> {
        let spectators = contest.key_for_links()?;
        let is_this = |other: &Contest| other.id == contest.id;
        if shown.is_organiser {
            return Some(spectators.to_owned());
        }
        let brought = shown.spectator_key.clone();
        brought
            .filter(|key| self.opened_by(key).is_some_and(is_this))
            .or_else(|| {
                let player = cx.accounts.with_token(shown.token.as_deref()?)?;
                self.memberships(player)
                    .find(|it| is_this(it))?
                    .key_of_entrant(player)
            })
    }

    pub fn viewer(&self, player: Option<PlayerId>, spectator_key: Option<&str>) -> Viewer {
        let entered = player
            .into_iter()
            .flat_map(|player| self.memberships(player));
        let by_link = spectator_key.and_then(|key| self.opened_by(key));
        let private = entered.chain(by_link).filter(|it| !it.settings.public);
        Viewer {
            player,
            is_organiser: false,
            admitted_to: private.map(|it| it.id).collect(),
        }
    }

    pub fn viewer_at(&self, cx: &Context, session: SessionId) -> Viewer {
        let session = &cx.connections[session];
        self.viewer(session.player, session.spectator_key.as_deref())
    }

    pub fn viewer_with(&self, cx: &Context, shown: &Credentials) -> Viewer {
        let player = (shown.token.as_deref()).and_then(|token| cx.accounts.with_token(token));
        Viewer {
            is_organiser: shown.is_organiser,
            ..self.viewer(player, shown.spectator_key.as_deref())
        }
    }

    pub fn visible(&self, viewer: &Viewer, id: ContestId) -> Result<&Contest, Notice> {
        let contest = self.get(id).ok_or_else(say::no_such_competition)?;
        viewer
            .may_see(contest)
            .then_some(contest)
            .ok_or_else(say::private_competition)
    }

    pub fn may_see_name(&self, cx: &Context, viewer: &Viewer, player: PlayerId) -> bool {
        !cx.accounts[player].has_personal_link()
            || viewer.is_organiser
            || viewer.player == Some(player)
            || self
                .memberships(player)
                .any(|contest| viewer.may_see(contest))
    }

    pub fn may_see_game(&self, cx: &Context, viewer: &Viewer, game: &ServerGame) -> bool {
        let plays = viewer
            .player
            .is_some_and(|player| game.seat_of(player).is_some());
        let is_known = |&player| self.may_see_name(cx, viewer, player);
        match game.details.place {
            Some(place) => self
                .get(place.contest)
                .is_some_and(|it| plays || viewer.may_see(it)),
            None => plays || game.details.seats.iter().all(is_known),
        }
    }

    /// As [`may_see_game`](Self::may_see_game), with the reason.
    pub fn check_game(&self, cx: &Context, viewer: &Viewer, game: &ServerGame) -> Refusable {
        match game.details.place {
            _ if self.may_see_game(cx, viewer, game) => Ok(()),
            Some(place) if self.get(place.contest).is_none() => {
                Err(not_allowed(say::no_such_game()))
            }
            _ => Err(not_allowed(say::private_game())),
        }
    }

    /// Whether `player` was removed or turned away, and has not been renamed since.
    pub fn is_barred(&self, cx: &Context, player: PlayerId) -> bool {
        cx.accounts[player].unnamed_up_to.is_some() && self.iter().any(|it| it.has_removed(player))
    }

    pub fn barred_players(&self, cx: &Context) -> impl Iterator<Item = PlayerId> {
        let removed = self.iter().flat_map(|contest| &contest.removed);
        removed
            .map(|it| it.player)
            .filter(|&player| cx.accounts[player].unnamed_up_to.is_some())
    }

    /// Those whose names are kept out of the lobby: who await approval, or are barred.
    pub fn unapproved_players(&self, cx: &Context) -> HashSet<PlayerId> {
        let open = self.iter().filter(|contest| !contest.summary.is_finished);
        let waiting = open
            .flat_map(|contest| &contest.waiting)
            .map(|it| it.player);
        waiting.chain(self.barred_players(cx)).collect()
    }
}
