//! A competition as data: its entrants, pairings and standings. Nothing here does I/O.

mod by_hand;
mod clubs;
mod knockout;
mod labels;
mod matching;
mod pairing;
mod play_off;
mod round_robin;
mod settings;
pub(crate) mod simulation;
mod standings;
mod swiss;
#[cfg(test)]
mod tests;
mod tie_breaks;

use std::time::Instant;

use inarow_online::wire::Notice;
use inarow_online::wire::{Announcement, Stage, Standing};
use inarow_online::{say, secret};
use serde::{Deserialize, Serialize};

use crate::limits;

pub(crate) use pairing::{Pairing, PairingGame, Score, entrant_index};
pub(crate) use play_off::PlayOff;
pub(crate) use settings::{Eligibility, Format, Opening, Settings};

pub(crate) type ContestId = i64;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Entrant {
    pub player: i64,
    /// Only the account stores it. See [`Contest::label_entrants`].
    #[serde(skip)]
    pub name: String,
    pub program: bool,
    pub withdrawn: bool,
    /// Clubmates are kept apart. Only the organiser sees it.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub club: String,
    /// On the clock at the start of each game, beyond what everyone has.
    pub extra_seconds: u64,
}

/// Which game of which pairing, round and competition. Indices count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct GameAddress {
    pub contest: ContestId,
    pub round: usize,
    pub pairing: usize,
    pub slot: usize,
    /// Then `pairing` is the index of a play-off, and `round` means nothing.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_play_off: bool,
}

impl GameAddress {
    pub fn in_round(contest: ContestId, round: usize, pairing: usize, slot: usize) -> GameAddress {
        GameAddress {
            contest,
            round,
            pairing,
            slot,
            is_play_off: false,
        }
    }

    pub fn in_play_off(contest: ContestId, play_off: usize, slot: usize) -> GameAddress {
        GameAddress {
            is_play_off: true,
            ..GameAddress::in_round(contest, 0, play_off, slot)
        }
    }
}

/// Someone whom the organiser has removed, and whom the code no longer lets in.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Removed {
    pub player: i64,
    /// The index of the round that was under way, whose bye they forfeit.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    during: Option<usize>,
    /// Of one who stays in the standings. See [`Contest::label_entrants`].
    #[serde(default, skip_serializing_if = "Option::is_none")]
    number: Option<usize>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Contest {
    pub id: ContestId,
    pub code: String,
    /// The secret in the spectators' link.
    pub spectator_key: String,
    pub settings: Settings,
    /// In order of entry, which is the seeding. None is removed once play has begun.
    pub entrants: Vec<Entrant>,
    /// Set by the first late entry, so that it adds no round to a Swiss.
    entrants_at_start: Option<usize>,
    /// Sign-ups that wait for the organiser's approval.
    pub waiting: Vec<Entrant>,
    pub removed: Vec<Removed>,
    /// No number is given twice, since the log keeps those of entrants who were brought back.
    #[serde(default)]
    numbers_given: usize,
    /// Hidden from everyone but the organiser, who can restore it.
    pub deleted: bool,
    /// Whether the server paused it because everyone was away. It then resumes by itself.
    pub paused_for_absence: bool,
    pub paused: bool,
    /// Whether the organiser ended it early.
    pub ended: bool,
    pub announcements: Vec<Announcement>,
    /// Whether unplayed rounds count in the tie-breaks. It is set as a Swiss begins, so one that
    /// began under database version 1 keeps its standings.
    adjusts_for_unplayed: bool,
    reserve: swiss::Reserve,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub play_offs: Vec<PlayOff>,
    /// Each pairing is stored in a row of its own.
    #[serde(skip)]
    pub rounds: Vec<Vec<Pairing>>,
    #[serde(skip)]
    pub summary: Summary,
    /// Time away counts from here at the earliest.
    #[serde(skip, default = "Instant::now")]
    pub expected_since: Instant,
    #[serde(skip)]
    pub next_round_at: Option<Instant>,
}

/// What follows from the results, as of the last [`Contest::summarise`].
#[derive(Clone, Debug, Default)]
pub(crate) struct Summary {
    /// Each with its entrant's index.
    pub standings: Vec<(usize, Standing)>,
    /// The winner and the loser of each play-off that stands.
    pub play_off_decisions: Vec<[usize; 2]>,
    pub rounds: usize,
    /// How many rounds to come of a Swiss must have a rematch or a second bye.
    pub rounds_with_repeats: usize,
    /// Whether the rounds are over. A play-off may still follow.
    pub is_finished: bool,
}

impl Contest {
    pub fn new(id: ContestId, code: String, settings: Settings) -> Contest {
        Contest {
            id,
            code,
            spectator_key: secret::generate(),
            settings,
            entrants: Vec::new(),
            entrants_at_start: None,
            waiting: Vec::new(),
            removed: Vec::new(),
            numbers_given: 0,
            deleted: false,
            paused_for_absence: false,
            paused: false,
            ended: false,
            announcements: Vec::new(),
            adjusts_for_unplayed: false,
            reserve: swiss::Reserve::default(),
            play_offs: Vec::new(),
            rounds: Vec::new(),
            summary: Summary::default(),
            expected_since: Instant::now(),
            next_round_at: None,
        }
    }

    pub fn summarise(&mut self) {
        let is_cut_short = self.is_stopped() && !self.is_round_done();
        let played = self.rounds.len();
        for (round, pairings) in self.rounds.iter_mut().enumerate() {
            for pairing in pairings {
                let player = self.entrants[pairing.first].player;
                let forfeits = |it: &Removed| it.player == player && it.during == Some(round);
                pairing.is_void = pairing.second.is_none()
                    && ((is_cut_short && round + 1 == played) || self.removed.iter().any(forfeits));
            }
        }
        let to_come = match self.settings.format {
            _ if self.is_stopped() => 0,
            Format::Swiss => swiss::rounds_to_come(self),
            Format::RoundRobin => round_robin::rounds_to_come(self),
            Format::Knockout => knockout::rounds_to_come(self),
        };
        let is_played_out = self.has_begun() && self.is_round_done() && to_come == 0;
        let play_off_decisions = self.standing_decisions();
        self.summary = Summary {
            standings: standings::of(self, &play_off_decisions),
            play_off_decisions,
            rounds: self.rounds.len() + to_come,
            rounds_with_repeats: match self.settings.format {
                Format::Swiss => swiss::rounds_with_repeats(self, to_come),
                Format::RoundRobin | Format::Knockout => 0,
            },
            is_finished: self.is_stopped() || is_played_out,
        };
    }

    /// For an organiser who has planned more rounds than the field can play without a repeat.
    pub fn rounds_warning(&self) -> Option<Notice> {
        let Summary {
            rounds,
            rounds_with_repeats,
            ..
        } = self.summary;
        (rounds_with_repeats > 0).then(|| {
            let (players, most) = (self.active().count(), rounds - rounds_with_repeats);
            say::too_many_rounds(players, most, rounds)
        })
    }

    pub fn stage(&self) -> Stage {
        let awaits_play_off = !self.deleted && self.has_open_play_off();
        match () {
            () if self.summary.is_finished && !awaits_play_off => Stage::Finished,
            () if self.paused => Stage::Paused,
            () if !self.has_begun() => Stage::SignUp,
            () if self.is_round_done() && !awaits_play_off => Stage::BetweenRounds,
            () => Stage::Playing,
        }
    }

    /// Whether it may yet draw a balanced opening.
    pub fn needs_openings(&self) -> bool {
        self.settings.opening == Opening::Balanced
            && !self.deleted
            && self.stage() != Stage::Finished
    }

    /// Whether the organiser has ended or deleted it.
    pub fn is_stopped(&self) -> bool {
        self.ended || self.deleted
    }

    /// Those who share first place. There are none unless the last round was played out, but for
    /// a game for third place, and none in a knockout whose final nobody came to.
    pub fn winners(&self) -> Vec<&str> {
        let leaders = self.summary.standings.iter().filter(|it| it.1.rank == 1);
        let has_champion = || {
            self.is_final(self.rounds.len()) && knockout::through(self.current()).next().is_some()
        };
        let winners = leaders.filter(|(_, row)| match self.settings.format {
            Format::Knockout => has_champion(),
            Format::Swiss | Format::RoundRobin => row.wins + row.draws > 0 || row.won_play_off,
        });
        let is_settled = |pairing: &Pairing| pairing.is_for_third || pairing.is_done();
        let is_decided = self.stage() == Stage::Finished && self.current().iter().all(is_settled);
        let names = winners.map(|&(entrant, _)| self.entrants[entrant].name.as_str());
        names.filter(|_| is_decided).collect()
    }

    /// Whether `round`, counted from 1, decides a knockout.
    pub fn is_final(&self, round: usize) -> bool {
        self.settings.format == Format::Knockout
            && round == self.rounds.len()
            && knockout::rounds_to_come(self) == 0
    }

    /// Whether a knockout has no more games for the entrant.
    pub fn is_knocked_out(&self, entrant: usize) -> bool {
        self.settings.format == Format::Knockout && knockout::is_out(self, entrant)
    }

    /// For each of a knockout's pairings that stayed tied, why it went as it did.
    pub fn tie_decisions(&self) -> Vec<Notice> {
        match self.settings.format {
            Format::Knockout => knockout::tie_decisions(self),
            Format::Swiss | Format::RoundRobin => Vec::new(),
        }
    }

    pub fn rank_of(&self, entrant: usize) -> usize {
        let mut rows = self.summary.standings.iter();
        rows.find(|row| row.0 == entrant)
            .map_or(0, |row| row.1.rank)
    }

    pub fn has_begun(&self) -> bool {
        !self.rounds.is_empty()
    }

    /// The latest round's pairings.
    pub fn current(&self) -> &[Pairing] {
        self.rounds.last().map_or(&[], Vec::as_slice)
    }

    pub fn is_round_done(&self) -> bool {
        self.current().iter().all(Pairing::is_done)
    }

    pub fn find_pairing(&self, place: GameAddress) -> Option<&Pairing> {
        match place.is_play_off {
            true => Some(&self.play_offs.get(place.pairing)?.pairing),
            false => self.rounds.get(place.round)?.get(place.pairing),
        }
    }

    pub fn pairing(&self, place: GameAddress) -> &Pairing {
        self.find_pairing(place).expect("no pairing is removed")
    }

    pub fn pairing_mut(&mut self, place: GameAddress) -> &mut Pairing {
        match place.is_play_off {
            true => &mut self.play_offs[place.pairing].pairing,
            false => &mut self.rounds[place.round][place.pairing],
        }
    }

    /// Those that have games to come: the current round's, and play-offs.
    pub fn pairings_in_play(&self) -> impl Iterator<Item = &Pairing> {
        let round = if self.is_stopped() {
            &[]
        } else {
            self.current()
        };
        let play_offs = self.open_play_offs().filter(|_| !self.deleted);
        (round.iter().filter(|pairing| !pairing.is_done())).chain(play_offs.map(|it| &it.pairing))
    }

    /// Whether the pairing at `place` has games to come.
    pub fn is_in_play(&self, place: GameAddress) -> bool {
        match place.is_play_off {
            true => (self.play_offs.get(place.pairing)).is_some_and(PlayOff::is_open),
            false => !self.ended && self.find_pairing(place).is_some_and(|it| !it.is_done()),
        }
    }

    pub fn entrant_of(&self, player: i64) -> Option<usize> {
        self.entrants
            .iter()
            .position(|entrant| entrant.player == player)
    }

    /// Shuts `player` out, and withdraws them if they have entered.
    pub fn remove(&mut self, player: i64) {
        let is_under_way = !self.is_stopped() && !self.is_round_done();
        let during = is_under_way.then(|| self.rounds.len() - 1);
        self.removed.push(Removed {
            player,
            during,
            number: None,
        });
        self.set_withdrawn(player, true);
    }

    pub fn readmit(&mut self, player: i64) {
        self.removed.retain(|removed| removed.player != player);
        self.set_withdrawn(player, false);
    }

    pub fn set_withdrawn(&mut self, player: i64, withdrawn: bool) {
        if let Some(index) = self.entrant_of(player) {
            self.entrants[index].withdrawn = withdrawn;
        }
    }

    pub fn has_removed(&self, player: i64) -> bool {
        self.removed.iter().any(|removed| removed.player == player)
    }

    pub fn awaits_approval_of(&self, player: i64) -> bool {
        self.waiting.iter().any(|entrant| entrant.player == player)
    }

    /// The key that outsiders need, which a public competition keeps to itself.
    pub fn key_for_links(&self) -> Option<&str> {
        (!self.settings.public).then_some(&self.spectator_key)
    }

    /// An entrant's own key, which serves as the spectators' for as long as they are one.
    pub fn key_of_entrant(&self, player: i64) -> Option<String> {
        let proof = secret::derive(self.key_for_links()?, &player.to_string());
        Some(format!("{player}-{proof}"))
    }

    /// The indices of the entrants who have not withdrawn.
    pub fn active(&self) -> impl Iterator<Item = usize> {
        (0..self.entrants.len()).filter(|&index| !self.entrants[index].withdrawn)
    }

    /// `settings`, tidied, if they may replace the present ones.
    pub fn checked_settings(&self, settings: Settings) -> Result<Settings, Notice> {
        let settings = settings.checked()?;
        if self.has_begun() && !self.settings.is_same_contest(&settings) {
            return Err(say::settings_fixed());
        }
        let mut active = self.active().map(|index| &self.entrants[index]);
        match active.find(|entrant| settings.admits(entrant.program).is_err()) {
            Some(Entrant { name, .. }) => Err(say::shuts_out(name)),
            None => Ok(settings),
        }
    }

    /// Whether `count` more may enter.
    pub fn has_room(&self, count: usize) -> Result<(), Notice> {
        let name = &self.settings.name;
        if self.summary.is_finished {
            Err(say::has_finished(name))
        } else if self.entrants.len() + count > limits::ENTRANTS {
            Err(say::competition_full(limits::ENTRANTS))
        } else if self.is_running_knockout() && knockout::open_byes(self).count() < count {
            Err(say::bracket_full(name))
        } else {
            Ok(())
        }
    }

    fn is_running_knockout(&self) -> bool {
        self.settings.format == Format::Knockout && self.has_begun()
    }

    /// Adds an entrant for whom there is room. Returns the first-round pairing that changed, if any.
    pub fn enter(&mut self, entrant: Entrant) -> Option<usize> {
        let newcomer = self.entrants.len();
        if self.has_begun() {
            self.entrants_at_start.get_or_insert(newcomer);
        }
        self.entrants.push(entrant);
        if !self.is_running_knockout() {
            return None;
        }
        let lowest_seed = |&index: &usize| self.rounds[0][index].first;
        let index = knockout::open_byes(self).max_by_key(lowest_seed)?;
        let bye = &mut self.rounds[0][index];
        *bye = Pairing::new(bye.board, bye.first, Some(newcomer), &self.settings);
        Some(index)
    }

    pub fn pair_next_round(&mut self) {
        self.adjusts_for_unplayed |= !self.has_begun() && self.settings.format == Format::Swiss;
        let round = match self.settings.format {
            Format::Swiss => swiss::pair(self),
            Format::RoundRobin => round_robin::pair(self),
            Format::Knockout => knockout::pair(self),
        };
        self.rounds.push(round);
    }

    /// The opening of the game at `place`. The first call draws it from those `candidates` that
    /// the two entrants have had least often. A candidate is a list of one opening's images.
    pub fn opening_at(
        &mut self,
        place: GameAddress,
        candidates: impl FnOnce() -> Vec<Vec<String>>,
    ) -> String {
        let pairing = self.pairing(place);
        let which = usize::from(place.slot >= pairing.regular_games(&self.settings));
        let opening = pairing.openings[which].clone().unwrap_or_else(|| {
            let shares_a_player = |other: &&Pairing| {
                other.has(pairing.first) || pairing.second.is_some_and(|second| other.has(second))
            };
            let play_offs = self.play_offs.iter().map(|it| &it.pairing);
            let theirs = self
                .rounds
                .iter()
                .flatten()
                .chain(play_offs)
                .filter(shares_a_player);
            let had = Vec::from_iter(theirs.flat_map(Pairing::openings_had));
            let mut candidates = candidates();
            fastrand::shuffle(&mut candidates);
            let times_had =
                |images: &Vec<_>| had.iter().filter(|old| images.contains(**old)).count();
            let images = candidates.into_iter().min_by_key(times_had);
            images.and_then(fastrand::choice).unwrap_or_default()
        });
        self.pairing_mut(place).openings[which]
            .insert(opening)
            .clone()
    }

    /// Who has been paired with whom, as a square table.
    fn meetings(&self) -> Vec<Vec<bool>> {
        let mut met = vec![vec![false; self.entrants.len()]; self.entrants.len()];
        for [a, b] in self.rounds.iter().flatten().filter_map(Pairing::both) {
            (met[a][b], met[b][a]) = (true, true);
        }
        met
    }
}

/// The rounds in which `players` halve to one.
fn rounds_to_one_winner(players: usize) -> usize {
    players.next_power_of_two().ilog2() as usize
}
