//! Running competitions. Their rules are in `contest`, and their games in `games`.

mod arranging;
mod command;
mod consequences;
mod entrants;
mod erasing;
mod listing;
mod moderation;
mod organiser;
mod pause;
mod play_offs;
mod privacy;
mod results;
mod rounds;

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::net::IpAddr;
use std::ops::Index;

use crate::contest::{Contest, ContestId};
use crate::model::PlayerId;

pub(crate) use command::Command;
pub(crate) use consequences::opening_warning;
pub(crate) use privacy::{Credentials, Viewer};

pub(crate) struct Competitions {
    all: BTreeMap<ContestId, Contest>,
    /// An erased competition's id is not used again, since links to it may be about.
    last_id: ContestId,
    by_player: HashMap<PlayerId, Vec<ContestId>>,
    /// Those whose summaries are out of date.
    stale: BTreeSet<ContestId>,
    /// Those summarised since [`take_changed`](Competitions::take_changed).
    changed: BTreeSet<ContestId>,
    /// Players who should hear of their entry at once, such as those who are no longer in it.
    to_tell: Vec<PlayerId>,
    /// Where each sign-up by code came from. Addresses are never stored.
    signed_up_from: HashMap<ContestId, HashMap<PlayerId, IpAddr>>,
}

impl Competitions {
    pub fn new(stored: Vec<Contest>, last_id: ContestId) -> Competitions {
        let mut by_player: HashMap<_, Vec<_>> = HashMap::new();
        for contest in &stored {
            for entrant in contest.entrants.iter().chain(&contest.waiting) {
                by_player
                    .entry(entrant.player)
                    .or_default()
                    .push(contest.id);
            }
        }
        Competitions {
            all: stored
                .into_iter()
                .map(|contest| (contest.id, contest))
                .collect(),
            last_id,
            by_player,
            stale: BTreeSet::new(),
            changed: BTreeSet::new(),
            to_tell: Vec::new(),
            signed_up_from: HashMap::new(),
        }
    }

    /// One that is not deleted.
    pub fn get(&self, id: ContestId) -> Option<&Contest> {
        self.get_even_if_deleted(id)
            .filter(|contest| !contest.deleted)
    }

    pub fn get_even_if_deleted(&self, id: ContestId) -> Option<&Contest> {
        self.all.get(&id)
    }

    /// A competition in which `player` waits for approval.
    pub fn awaited_by(&self, player: PlayerId) -> Option<&Contest> {
        let mut contests = self
            .by_player
            .get(&player)?
            .iter()
            .filter_map(|&id| self.get(id));
        contests.find(|contest| !contest.summary.is_finished && contest.awaits_approval_of(player))
    }

    /// Oldest first, with the deleted ones.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &Contest> {
        self.all.values()
    }

    pub fn with_code(&self, code: &str) -> Option<ContestId> {
        Some(
            self.iter()
                .find(|contest| contest.code == code && !contest.deleted)?
                .id,
        )
    }

    /// Each competition that `player` has entered, with their index among its entrants.
    pub fn entries_of(&self, player: PlayerId) -> impl Iterator<Item = (&Contest, usize)> {
        let ids = self.by_player.get(&player).into_iter().flatten();
        ids.filter_map(move |id| Some((self.get(*id)?, self[*id].entrant_of(player)?)))
    }

    /// Whether `player` has games left in a current round or a play-off.
    pub fn has_open_pairing(&self, player: PlayerId) -> bool {
        self.entries_of(player).any(|(contest, entrant)| {
            contest
                .pairings_in_play()
                .any(|pairing| pairing.has(entrant))
        })
    }

    /// For a change that the caller then stores.
    fn edit(&mut self, id: ContestId) -> &mut Contest {
        self.stale.insert(id);
        self.all.get_mut(&id).expect("the caller has found it")
    }

    pub fn has_stale(&self) -> bool {
        !self.stale.is_empty()
    }

    /// Brings the standings up to date. It is put off so that a burst of results costs one.
    pub fn summarise(&mut self) {
        for id in std::mem::take(&mut self.stale) {
            self.all.entry(id).and_modify(Contest::summarise);
            self.changed.insert(id);
        }
    }

    pub fn take_changed(&mut self) -> BTreeSet<ContestId> {
        self.summarise();
        std::mem::take(&mut self.changed)
    }

    pub fn take_players_to_tell(&mut self) -> Vec<PlayerId> {
        std::mem::take(&mut self.to_tell)
    }
}

impl Index<ContestId> for Competitions {
    type Output = Contest;

    fn index(&self, id: ContestId) -> &Contest {
        &self.all[&id]
    }
}
