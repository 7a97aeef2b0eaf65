//! What the organiser can do. The caller has checked their secret.

use std::time::Instant;

use inarow_online::say;
use inarow_online::wire::Notice;
use inarow_online::wire::{Announcement, Stage};
use inarow_support::{printable, single_spaced};
use serde_json::Value;

use super::arranging::club_name;
use super::pause::live_games;
use super::play_offs::locate_play_off;
use super::{Command, Competitions};
use crate::code;
use crate::contest::{Contest, ContestId, GameAddress, Settings};
use crate::context::Context;
use crate::games::Games;
use crate::model::EndNote;

const ANNOUNCEMENT_LENGTH: usize = 500;
const ANNOUNCEMENTS_KEPT: usize = 5;

type Result<T = ()> = std::result::Result<T, Notice>;

impl Competitions {
    pub fn create(&mut self, cx: &mut Context, settings: Settings) -> Result<ContestId> {
        let id = self.last_id + 1;

        let contest = Contest::new(id, self.new_code(), settings.checked()?);
        cx.store.save_contest(&contest);
        cx.store.log(id, &say::log_created());
        self.last_id = id;
        self.all.insert(id, contest);
        self.stale.insert(id);
        Ok(id)
    }

    pub(super) fn find(&self, id: ContestId) -> Result<&Contest> {
        self.get_even_if_deleted(id)
            .ok_or_else(say::no_such_competition)
    }

    /// Returns notes for the organiser.
    pub fn run_command(
        &mut self,
        cx: &mut Context,
        games: &mut Games,
        id: ContestId,
        command: Command,
        secret: &str,
    ) -> Result<Vec<Notice>> {
        if self.find(id)?.deleted && !matches!(command, Command::Restore | Command::Erase) {
            return Err(say::deleted());
        }
        let side_effects = self.consequences(cx, games, id, &command)?;
        let notes = self.apply(cx, games, id, command, secret)?;
        for effect in side_effects.iter().filter(|effect| !notes.contains(effect)) {
            cx.store.log(id, effect);
        }
        self.get_even_if_deleted(id)
            .inspect(|contest| cx.store.save_contest(contest));
        Ok(notes)
    }

    fn apply(
        &mut self,
        cx: &mut Context,
        games: &mut Games,
        id: ContestId,
        command: Command,
        secret: &str,
    ) -> Result<Vec<Notice>> {
        match command {
            Command::Add { names, clubs } => {
                let clubs = clubs
                    .iter()
                    .map(|club| club_name(club))
                    .collect::<Result<Vec<_>>>()?;
                let notes = self.add_listed(cx, games, id, &names, secret)?;
                self.join_clubs(cx, id, &names, clubs);
                return Ok(notes);
            }
            Command::SetClub { name, club } => self.set_club(cx, id, &name, &club)?,
            Command::Pair { round, names } => self.pair_by_hand(cx, games, id, round, &names)?,
            Command::AddTime { name, minutes } => self.add_time(cx, games, id, &name, minutes)?,
            Command::AllowTime { name, minutes } => self.allow_time(cx, id, &name, minutes)?,
            Command::Configure { settings } => {
                self.configure(cx, id, settings)?;
                self.summarise();
                return Ok(Vec::from_iter(self[id].rounds_warning()));
            }
            Command::Reissue { name } => {
                cx.issue_link(self.player_named(cx, id, &name)?, secret);
                cx.store.log(id, &say::log_new_link(name));
            }
            Command::UndoReissue { name } => {
                cx.undo_link(self.player_named(cx, id, &name)?);
                cx.store.log(id, &say::log_undid_link(name));
            }
            Command::Withdraw { name } => {
                self.set_withdrawn(cx, id, self.entrant_named(cx, id, &name)?, true, true)?
            }
            Command::Reinstate { name } => {
                self.set_withdrawn(cx, id, self.entrant_named(cx, id, &name)?, false, true)?
            }
            Command::Approve { names } => self.approve(cx, id, &names)?,
            Command::Remove { names } => self.remove(cx, games, id, &names)?,
            Command::Readmit { name } => self.readmit(cx, id, &name)?,
            Command::Rename { name, to } => self.rename(cx, id, &name, &to)?,
            Command::NewCode => {
                self.edit(id).code = self.new_code();
                cx.store.log(id, &say::log_new_code());
            }
            Command::NewSpectatorLink => {
                self.edit(id).spectator_key = inarow_online::secret::generate();
                cx.store.log(id, &say::log_new_spectator_link());
            }
            Command::Start { round, paused } => {
                let is_new = round > self[id].rounds.len();
                self.start_on_request(cx, id, round)?;
                if paused && is_new {
                    self.set_paused(cx, games, id, true, &say::log_paused());
                }
            }
            Command::PlayOff { names } => self.order_play_off(cx, id, &names)?,
            Command::StartPlayOff { number } => self.start_play_off(cx, id, number)?,
            Command::CancelPlayOff { number } => self.cancel_play_off(cx, games, id, number)?,
            Command::Pause => self.set_paused(cx, games, id, true, &say::log_paused()),
            Command::Resume => self.set_paused(cx, games, id, false, &say::log_resumed()),
            Command::Announce { text } => self.announce(cx, id, &text)?,
            Command::Result {
                round,
                board,
                game,
                score,
            } => {
                self.enter_result(cx, games, locate(&self[id], round, board, game)?, score)?;
            }
            Command::End => {
                let open = self[id].open_play_offs().map(|it| it.pairing.board + 1);
                for number in Vec::from_iter(open) {
                    self.cancel_play_off(cx, games, id, number)?;
                }
                self.stop_or_go_on(cx, games, id, &say::log_ended(), |contest| {
                    contest.ended = true
                })
            }
            Command::Reopen => {
                self.retire_reviewed_openings(cx, id);
                self.stop_or_go_on(cx, games, id, &say::log_reopened(), |contest| {
                    contest.ended = false
                })
            }
            Command::Delete => self.stop_or_go_on(cx, games, id, &say::log_deleted(), |contest| {
                contest.deleted = true
            }),
            Command::Erase => self.erase(cx, games, id)?,
            Command::Restore => {
                self.stop_or_go_on(cx, games, id, &say::log_restored(), |contest| {
                    contest.deleted = false
                })
            }
        }
        Ok(Vec::new())
    }

    fn new_code(&self) -> String {
        code::generate(code::COMPETITION_LENGTH, |code| {
            self.iter().any(|contest| contest.code == code)
        })
    }

    /// One who has not been removed.
    pub(super) fn entrant_named(&self, cx: &Context, id: ContestId, name: &str) -> Result<usize> {
        let player = self.player_named(cx, id, name)?;
        let is_removed = self[id].has_removed(player);
        let entrant = self[id].entrant_of(player).filter(|_| !is_removed);
        entrant.ok_or_else(say::no_such_entrant)
    }

    /// Stopping calls off the games in progress. If the competition goes on, they begin afresh.
    fn stop_or_go_on(
        &mut self,
        cx: &mut Context,
        games: &mut Games,
        id: ContestId,
        log_line: &Notice,
        change: fn(&mut Contest),
    ) {
        cx.store.log(id, log_line);
        let contest = self.edit(id);
        change(contest);

        contest.expected_since = Instant::now();
        if contest.is_stopped() {
            for game in live_games(contest, games) {
                games.call_off(cx, game, EndNote::CompetitionEnded);
            }
        }
    }

    /// An early end gave out the reviews of the pairings that it cut short.
    fn retire_reviewed_openings(&mut self, cx: &mut Context, id: ContestId) {
        let contest = self.edit(id);
        for position in 0..contest.current().len() {
            let place = GameAddress::in_round(id, contest.rounds.len() - 1, position, 0);
            let is_cut_short = contest.ended && !contest.pairing(place).is_done();
            if is_cut_short && contest.pairing_mut(place).retire_openings() {
                cx.store.save_pairing_at(contest, place);
            }
        }
    }

    fn configure(&mut self, cx: &mut Context, id: ContestId, settings: Settings) -> Result {
        let contest = self.edit(id);
        let settings = contest.checked_settings(settings)?;
        let [old, new] = [&contest.settings, &settings].map(|settings| serde_json::json!(settings));
        let changed = new
            .as_object()
            .into_iter()
            .flatten()
            .filter(|(key, value)| old[key] != **value);
        let plain = |value: &Value| {
            value
                .as_str()
                .map_or_else(|| value.to_string(), str::to_owned)
        };
        for (key, value) in changed {
            cx.store
                .log(id, &say::log_changed(key, plain(value), plain(&old[key])));
        }
        contest.settings = settings;
        Ok(())
    }

    fn start_on_request(&mut self, cx: &mut Context, id: ContestId, round: usize) -> Result {
        let contest = &self[id];
        let played = contest.rounds.len();
        match contest.stage() {
            _ if (1..=played).contains(&round) => Ok(()),
            _ if round != played + 1 => Err(say::next_round(played + 1)),
            _ if contest.has_open_play_off() => Err(say::play_off_open()),
            Stage::Finished => Err(say::finished()),
            Stage::Paused => Err(say::resume_first()),
            Stage::Playing => Err(say::round_open(played)),
            Stage::SignUp if contest.entrants.len() < 2 => Err(say::two_entrants()),
            Stage::SignUp | Stage::BetweenRounds => {
                self.start_round(cx, id);
                Ok(())
            }
        }
    }

    fn announce(&mut self, cx: &mut Context, id: ContestId, text: &str) -> Result {
        let text = printable(&single_spaced(text));
        if !(1..=ANNOUNCEMENT_LENGTH).contains(&text.chars().count()) {
            return Err(say::bad_announcement(ANNOUNCEMENT_LENGTH));
        }
        cx.store.log(id, &say::log_announced(&text));
        let announcements = &mut self.edit(id).announcements;
        announcements.push(Announcement {
            at: jiff::Timestamp::now().as_second(),
            text,
        });
        announcements.drain(..announcements.len().saturating_sub(ANNOUNCEMENTS_KEPT));
        Ok(())
    }
}

/// The numbers count from 1. With no round, `board` is the number of a play-off.
pub(super) fn locate(
    contest: &Contest,
    round: Option<usize>,
    board: usize,
    game: usize,
) -> Result<GameAddress> {
    let find = || {
        let slot = game.checked_sub(1)?;
        let Some(round) = round else {
            let index = locate_play_off(contest, board).ok()?;
            return Some(GameAddress::in_play_off(contest.id, index, slot));
        };
        let round = round.checked_sub(1)?;
        let mut pairings = contest.rounds.get(round)?.iter();
        let pairing = pairings.position(|pairing| pairing.board + 1 == board)?;
        Some(GameAddress::in_round(contest.id, round, pairing, slot))
    };
    let place = find().filter(|&place| place.slot < contest.pairing(place).slots.len());
    place.ok_or_else(say::no_such_game)
}
