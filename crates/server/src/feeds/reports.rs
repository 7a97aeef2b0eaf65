//! Competitions as the pages read them.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::body::Bytes;
use inarow_online::secret;
use inarow_online::wire::{GameView, Notice, Stage};
use serde_json::{Value, json};

use super::{Captions, Document};
use crate::competitions::{Competitions, Credentials, opening_warning};
use crate::contest::{Contest, ContestId, Entrant, Format, Pairing, PlayOff};
use crate::context::{Context, encode};
use crate::games::{Games, load_finished, presence};

const BOARDS_SHOWN: usize = 24;
const LOG_LINES: i64 = 200;
/// However many pages ask, a report is written at most this often.
const FRESH_FOR: Duration = Duration::from_millis(400);

/// The standings and pairings of a large field are long, so they are rewritten less often.
const TABLES_DELAY_PER_ENTRANT: Duration = Duration::from_millis(20);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Part {
    /// The summary and one page of boards, counted from 0, with the version of the tables.
    Boards(usize),
    /// The standings and the pairings.
    Tables,
    Whole,
}

struct Cached {
    until: Instant,
    /// The competition's stage and latest round when it was written.
    progress: (Stage, usize),
    document: Arc<Document>,
}

/// Public reports, by competition, round and part.
#[derive(Default)]
pub(crate) struct ReportCache(HashMap<(ContestId, usize, Part), Cached>);

impl ReportCache {
    /// For after a command of the organiser's, which should show at once.
    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// Forgets what a change to the competition makes too old to send.
    pub fn forget(&mut self, id: ContestId) {
        self.0.retain(|key, _| key.0 != id || key.2 != Part::Whole);
    }
}

/// Writes reports from the parts that it borrows.
pub(crate) struct Reports<'a> {
    pub cx: &'a Context,
    pub games: &'a Games,
    pub competitions: &'a Competitions,
    pub cache: &'a mut ReportCache,
}

fn summary(contest: &Contest) -> Value {
    json!({
        "id": contest.id,
        "settings": contest.settings,
        "stage": contest.stage(),
        "round": contest.rounds.len(),
        "rounds": contest.summary.rounds,
        "entrants": contest.entrants.len(),
        "winners": contest.winners(),
        "ended": contest.ended,
        "awaits_play_off": contest.has_open_play_off(),
        "deleted": contest.deleted,
        // Everyone gets the same report, so it only tells a page when to ask for its key again.
        "key_version": contest.key_for_links().map(|key| secret::derive(key, "version")),
    })
}

fn with_key(mut report: Value, key: Option<&str>) -> Value {
    report["spectator_key"] = json!(key);
    report
}

/// The round asked for, if it has been paired, and otherwise the latest.
fn round_to_show(contest: &Contest, asked: Option<usize>) -> usize {
    let latest = contest.rounds.len();
    asked
        .filter(|round| (1..=latest).contains(round))
        .unwrap_or(latest)
}

impl Reports<'_> {
    pub(super) fn captions(&self) -> Captions<'_> {
        Captions {
            accounts: &self.cx.accounts,
            competitions: self.competitions,
        }
    }

    /// For the organiser. Newest first.
    pub fn all_competitions(&self) -> Bytes {
        let heading = |contest| with_key(summary(contest), contest.key_for_links());
        encode(&Vec::from_iter(self.competitions.iter().rev().map(heading)))
    }

    /// Newest first.
    pub fn visible_competitions(&self, shown: &Credentials) -> Bytes {
        let viewer = self.competitions.viewer_with(self.cx, shown);
        let visible = self
            .competitions
            .iter()
            .rev()
            .filter(|it| viewer.may_see(it));
        encode(&Vec::from_iter(visible.map(|contest| {
            let key = self.competitions.key_for(self.cx, shown, contest);
            with_key(summary(contest), key.as_deref())
        })))
    }

    pub fn check_access(&self, shown: &Credentials, id: ContestId) -> Result<(), Notice> {
        let viewer = self.competitions.viewer_with(self.cx, shown);
        self.competitions.visible(&viewer, id).map(drop)
    }

    pub fn public_report(
        &mut self,
        shown: &Credentials,
        id: ContestId,
        round: Option<usize>,
        part: Part,
    ) -> Result<Arc<Document>, Notice> {
        self.check_access(shown, id)?;
        Ok(self.cached_report(id, round, part))
    }

    fn cached_report(&mut self, id: ContestId, round: Option<usize>, part: Part) -> Arc<Document> {
        let contest = &self.competitions[id];
        let (round, now) = (round_to_show(contest, round), Instant::now());
        let progress = (contest.stage(), contest.rounds.len());
        self.cache.0.retain(|_, cached| now < cached.until);
        if let Some(cached) = self.cache.0.get(&(id, round, part))
            && cached.progress == progress
        {
            return cached.document.clone();
        }
        let mut until = now + FRESH_FOR;
        let document = match part {
            Part::Whole => Document::new(
                self.report(contest, round),
                Some(self.boards(contest, round, 0)),
            ),
            Part::Tables => {
                until = until.max(now + TABLES_DELAY_PER_ENTRANT * contest.entrants.len() as u32);
                Document::new(self.report(contest, round), None)
            }
            Part::Boards(page) => {
                let mut report = summary(contest);
                report["shown_round"] = json!(round);
                report["announcements"] = json!(contest.announcements);
                report["tables"] = json!(self.cached_report(id, Some(round), Part::Tables).version);
                Document::new(report, Some(self.boards(contest, round, page)))
            }
        };
        self.cache.0.insert(
            (id, round, part),
            Cached {
                until,
                progress,
                document: document.clone(),
            },
        );
        document
    }

    /// Live games come first.
    fn boards(&self, contest: &Contest, round: usize, page: usize) -> Vec<GameView> {
        let (done, open): (Vec<_>, Vec<_>) = (contest.recent_play_offs())
            .filter(|_| round == contest.rounds.len())
            .map(|play_off| &play_off.pairing)
            .chain(pairings_of(contest, round))
            .partition(|pairing| pairing.is_done());
        let boards = open
            .into_iter()
            .chain(done)
            .skip(page * BOARDS_SHOWN)
            .filter_map(|pairing| self.board_of(pairing));
        boards.take(BOARDS_SHOWN).collect()
    }

    pub fn organiser_report(
        &self,
        id: ContestId,
        round: Option<usize>,
        secret: &str,
    ) -> Option<Arc<Document>> {
        let contest = self.competitions.get_even_if_deleted(id)?;
        let report = self.report(contest, round_to_show(contest, round));
        let mut report = with_key(report, contest.key_for_links());
        report["code"] = json!(contest.code);
        report["warning"] = json!(contest.rounds_warning());
        report["opening_warning"] = json!(opening_warning(self.cx, contest));
        report["paused_for_absence"] =
            json!(contest.paused_for_absence && contest.stage() == Stage::Paused);
        report["waiting"] = Value::from_iter(
            contest
                .waiting
                .iter()
                .map(|entrant| json!({ "name": entrant.name, "program": entrant.program })),
        );
        report["removed"] = Value::from_iter(
            contest
                .removed
                .iter()
                .map(|removed| self.cx.accounts[removed.player].name.as_str()),
        );
        report["log"] = json!(self.cx.store.reader.log(id, LOG_LINES).unwrap_or_default());
        report["roll"] = Value::from_iter(not_removed(contest).map(|entrant| {
            let account = &self.cx.accounts[entrant.player];
            json!({
                "name": entrant.name,
                "program": entrant.program,
                "withdrawn": entrant.withdrawn,
                "connected": self.cx.connections.is_connected(entrant.player),
                "club": entrant.club,
                "extra_seconds": entrant.extra_seconds,
                "listed": account.has_personal_link(),
                "can_undo_link": account.can_undo_link(),
                "key": account.link_key(secret),
            })
        }));
        Some(Document::new(report, None))
    }

    /// Each entrant who has a personal link, with its key.
    pub fn link_keys(&self, id: ContestId, secret: &str) -> Option<Vec<(String, String)>> {
        let accounts = not_removed(self.competitions.get_even_if_deleted(id)?)
            .map(|entrant| &self.cx.accounts[entrant.player]);
        Some(Vec::from_iter(accounts.filter_map(|account| {
            Some((account.name.to_string(), account.link_key(secret)?))
        })))
    }

    fn report(&self, contest: &Contest, round: usize) -> Value {
        let mut report = summary(contest);
        let pairings = pairings_of(contest, round).iter();
        report["shown_round"] = json!(round);
        report["is_final"] = json!(contest.is_final(round));
        report["pairings"] =
            Value::from_iter(pairings.map(|pairing| self.describe(contest, pairing)));
        report["play_offs"] = Value::from_iter(play_offs_of(contest).map(|play_off| {
            let mut described = self.describe(contest, &play_off.pairing);
            described["started"] = json!(play_off.is_started);
            described["note"] = json!(contest.play_off_note(play_off));
            described
        }));
        report["standings"] =
            Value::from_iter(contest.summary.standings.iter().map(|row| json!(row.1)));
        report["tie_decisions"] = json!(contest.tie_decisions());
        report["announcements"] = json!(contest.announcements);
        report
    }

    fn describe(&self, contest: &Contest, pairing: &Pairing) -> Value {
        let person = |index: usize| {
            let player = contest.entrants[index].player;
            let game = self
                .games
                .of_player(player)
                .and_then(|id| self.games.get(id));
            let place = game.and_then(|game| game.details.place);
            let mut person = json!(contest.participant(index));
            person["connected"] = json!(self.cx.connections.is_connected(player));
            if place.is_some_and(|place| place.contest != contest.id) {
                person["plays_elsewhere"] = json!(true);
            }
            person
        };
        let through = pairing
            .winner()
            .filter(|_| contest.settings.format == Format::Knockout && !pairing.is_play_off);
        let games = pairing.slots.iter().map(|slot| {
            let phase = slot
                .game
                .and_then(|game| self.games.get(game))
                .map(|game| game.phase());
            json!({ "id": slot.game, "score": slot.score, "by_hand": slot.by_hand, "phase": phase })
        });
        json!({
            "board": pairing.board + 1,
            "first": person(pairing.first),
            "second": pairing.second.map(person),
            "for_third": pairing.is_for_third,
            "games": Value::from_iter(games),
            "set_aside": Value::from_iter(pairing.set_aside.iter().filter_map(|slot| slot.game)),
            "through": through.map(|entrant| &contest.entrants[entrant].name),
        })
    }

    /// The pairing's live game, or else its last.
    fn board_of(&self, pairing: &Pairing) -> Option<GameView> {
        let mut games = pairing.slots.iter().filter_map(|slot| slot.game);
        match games.clone().find_map(|game| self.games.get(game)) {
            Some(game) => Some(self.captions().view(game, presence(self.cx, game), false)),
            None => {
                let game = load_finished(self.cx, games.next_back()?).ok()?;
                Some(self.captions().view(&game, [true; 2], false))
            }
        }
    }
}

fn pairings_of(contest: &Contest, round: usize) -> &[Pairing] {
    round
        .checked_sub(1)
        .map_or(&[], |index| &contest.rounds[index])
}

fn play_offs_of(contest: &Contest) -> impl Iterator<Item = &PlayOff> {
    contest.play_offs.iter().filter(|it| !it.is_cancelled)
}

fn not_removed(contest: &Contest) -> impl Iterator<Item = &Entrant> {
    contest
        .entrants
        .iter()
        .filter(|entrant| !contest.has_removed(entrant.player))
}
