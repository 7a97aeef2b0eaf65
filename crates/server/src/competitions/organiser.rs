//! What the organiser can do. The caller has checked their secret.

use std::time::Instant;

use inarow_online::wire::{Announcement, GameId, Stage};
use inarow_support::{printable, single_spaced};
use serde::Deserialize;

use super::Competitions;
use crate::code;
use crate::contest::{Contest, ContestId, GameAddress, Score, Settings};
use crate::context::Context;
use crate::games::Games;
use crate::message::Message;

const ANNOUNCEMENT_LENGTH: usize = 500;
const ANNOUNCEMENTS_KEPT: usize = 5;

type Result<T = ()> = std::result::Result<T, String>;

/// Rounds, boards and games count from 1.
#[derive(Deserialize)]
#[serde(tag = "do", rename_all = "snake_case")]
pub(crate) enum Command {
    Configure {
        settings: Settings,
    },
    Add {
        names: Vec<String>,
    },
    Reissue {
        name: String,
    },
    Withdraw {
        name: String,
    },
    Reinstate {
        name: String,
    },
    /// The number makes a second click harmless.
    Start {
        round: usize,
    },
    Pause,
    Resume,
    Announce {
        text: String,
    },
    Result {
        round: usize,
        board: usize,
        game: usize,
        score: Option<Score>,
    },
    End,
}

impl Competitions {
    pub fn create(&mut self, cx: &mut Context, settings: Settings) -> Result<ContestId> {
        let id = self.all.keys().next_back().map_or(1, |last| last + 1);
        let code = code::generate(code::COMPETITION_LENGTH, |code| {
            self.with_code(code).is_some()
        });
        let contest = Contest::new(id, code, settings.checked()?);
        cx.store.save_contest(&contest);
        cx.store.log(id, "Created.");
        self.all.insert(id, contest);
        self.stale.insert(id);
        Ok(id)
    }

    /// Returns notes for the organiser.
    pub fn run_command(
        &mut self,
        cx: &mut Context,
        games: &mut Games,
        id: ContestId,
        command: Command,
        secret: &str,
    ) -> Result<Vec<String>> {
        if !self.all.contains_key(&id) {
            return Err("There is no such competition.".to_owned());
        }
        const BY: &str = " by the organiser";
        match command {
            Command::Add { names } => return self.add_listed(cx, id, &names, secret),
            Command::Configure { settings } => {
                self.configure(cx, id, settings.checked()?)?;
                self.summarise();
                cx.store.save_contest(&self[id]);
                return Ok(Vec::from_iter(self[id].rounds_warning()));
            }
            Command::Reissue { name } => {
                let entrant = self[id].entrants[self.entrant_named(cx, id, &name)?].clone();
                cx.issue_link(entrant.player, secret);
                cx.store
                    .log(id, &format!("New personal link for {}.", entrant.name));
            }
            Command::Withdraw { name } => {
                self.set_withdrawn(cx, id, self.entrant_named(cx, id, &name)?, true, BY)?
            }
            Command::Reinstate { name } => {
                self.set_withdrawn(cx, id, self.entrant_named(cx, id, &name)?, false, BY)?
            }
            Command::Start { round } => self.start_on_request(cx, id, round)?,
            Command::Pause => self.set_paused(cx, games, id, true),
            Command::Resume => self.set_paused(cx, games, id, false),
            Command::Announce { text } => self.announce(cx, id, &text)?,
            Command::Result {
                round,
                board,
                game,
                score,
            } => {
                let place = locate(&self[id], round, board, game);
                self.enter_result(cx, games, place.ok_or("There is no such game.")?, score)?;
            }
            Command::End => {
                self.edit(id).ended = true;
                for game in live_games(&self[id], games) {
                    games.call_off(
                        cx,
                        game,
                        Message::new(
                            "competition_ended",
                            "Called off, since the organiser ended the competition.",
                        ),
                    );
                }
                cx.store.log(id, "Ended by the organiser.");
            }
        }
        cx.store.save_contest(&self[id]);
        Ok(Vec::new())
    }

    fn entrant_named(&self, cx: &Context, id: ContestId, name: &str) -> Result<usize> {
        let player = cx.accounts.find(name);
        let entrant = player.and_then(|player| self[id].entrant_of(player));
        entrant.ok_or_else(|| "No entrant has that name.".to_owned())
    }

    fn configure(&mut self, cx: &mut Context, id: ContestId, settings: Settings) -> Result {
        let contest = self.edit(id);
        if contest.has_begun() && !contest.settings.is_same_contest(&settings) {
            return Err(
                "The game, format, opening and games per pairing are fixed now.".to_owned(),
            );
        }
        for entrant in contest.entrants.iter().filter(|entrant| !entrant.withdrawn) {
            if settings.admits(entrant.program).is_err() {
                return Err(format!(
                    "That would shut out {}: withdraw them first.",
                    entrant.name
                ));
            }
        }
        let [old, new] = [&contest.settings, &settings].map(|settings| serde_json::json!(settings));
        let changed = new
            .as_object()
            .into_iter()
            .flatten()
            .filter(|(key, value)| old[key] != **value);
        let changes: Vec<_> = changed
            .map(|(key, value)| format!("{key} to {value}"))
            .collect();
        contest.settings = settings;
        if !changes.is_empty() {
            cx.store.log(
                id,
                &format!("Changed {}.", changes.join(", ").replace('_', " ")),
            );
        }
        Ok(())
    }

    fn start_on_request(&mut self, cx: &mut Context, id: ContestId, round: usize) -> Result {
        let contest = &self[id];
        let played = contest.rounds.len();
        match contest.stage() {
            _ if (1..=played).contains(&round) => Ok(()),
            _ if round != played + 1 => Err(format!("The next round is round {}.", played + 1)),
            Stage::Finished => Err("The competition has finished.".to_owned()),
            Stage::Paused => Err("Resume play first.".to_owned()),
            Stage::Playing => Err(format!("Round {played} still has games with no result.")),
            Stage::SignUp if contest.entrants.len() < 2 => Err("It takes two entrants.".to_owned()),
            Stage::SignUp | Stage::BetweenRounds => {
                self.start_round(cx, id);
                Ok(())
            }
        }
    }

    fn set_paused(&mut self, cx: &mut Context, games: &mut Games, id: ContestId, paused: bool) {
        let contest = self.edit(id);
        if std::mem::replace(&mut contest.paused, paused) == paused {
            return;
        }
        contest.expected_since = Instant::now();
        for live in live_games(&self[id], games) {
            games.change(cx, live, |game| game.set_paused(paused));
        }
        cx.store
            .log(id, if paused { "Paused." } else { "Resumed." });
    }

    fn announce(&mut self, cx: &mut Context, id: ContestId, text: &str) -> Result {
        let text = printable(&single_spaced(text));
        if !(1..=ANNOUNCEMENT_LENGTH).contains(&text.chars().count()) {
            return Err(format!(
                "An announcement has 1 to {ANNOUNCEMENT_LENGTH} characters."
            ));
        }
        cx.store.log(id, &format!("Announced: {text}"));
        let announcements = &mut self.edit(id).announcements;
        announcements.push(Announcement {
            at: jiff::Timestamp::now().as_second(),
            text,
        });
        announcements.drain(..announcements.len().saturating_sub(ANNOUNCEMENTS_KEPT));
        Ok(())
    }
}

fn locate(contest: &Contest, round: usize, board: usize, game: usize) -> Option<GameAddress> {
    let (round, slot) = (round.checked_sub(1)?, game.checked_sub(1)?);
    let pairings = contest.rounds.get(round)?;
    let pairing = pairings
        .iter()
        .position(|pairing| pairing.board + 1 == board)?;
    pairings[pairing].slots.get(slot)?;
    Some(GameAddress {
        contest: contest.id,
        round,
        pairing,
        slot,
    })
}

fn live_games(contest: &Contest, games: &Games) -> Vec<GameId> {
    let slots = contest.current().iter().flat_map(|pairing| &pairing.slots);
    slots
        .filter_map(|slot| slot.game)
        .filter(|&id| games.get(id).is_some())
        .collect()
}
