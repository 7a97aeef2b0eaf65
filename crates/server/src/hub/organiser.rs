//! What the organiser can do. The caller has checked their secret.

use std::time::Instant;

use inarow_online::wire::{Announcement, GameId, Stage};
use inarow_support::{printable, single_spaced};
use serde::Deserialize;

use super::Hub;
use crate::contest::{Contest, ContestId, Place, Score, Settings};

const CODE_LENGTH: usize = 6;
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

impl Hub {
    pub(crate) fn create_contest(&mut self, settings: Settings) -> Result<ContestId> {
        let id = self.contests.keys().next_back().map_or(1, |last| last + 1);
        let contest = Contest::new(id, self.new_code(CODE_LENGTH), settings.checked()?);
        self.store.save_contest(&contest);
        self.store.log(id, "Created.");
        self.contests.insert(id, contest);
        self.stale.insert(id);
        Ok(id)
    }

    /// Returns notes for the organiser.
    pub(crate) fn command(
        &mut self,
        id: ContestId,
        command: Command,
        secret: &str,
    ) -> Result<Vec<String>> {
        if !self.contests.contains_key(&id) {
            return Err("There is no such competition.".to_owned());
        }
        const BY: &str = " by the organiser";
        match command {
            Command::Add { names } => return self.add_listed(id, &names, secret),
            Command::Configure { settings } => {
                self.configure(id, settings.checked()?)?;
                self.summarise();
                self.store.save_contest(&self.contests[&id]);
                return Ok(Vec::from_iter(self.contests[&id].rounds_warning()));
            }
            Command::Reissue { name } => {
                let entrant = self.contests[&id].entrants[self.entrant_named(id, &name)?].clone();
                self.issue_link(entrant.player, secret);
                self.store
                    .log(id, &format!("New personal link for {}.", entrant.name));
            }
            Command::Withdraw { name } => {
                self.set_withdrawn(id, self.entrant_named(id, &name)?, true, BY)?
            }
            Command::Reinstate { name } => {
                self.set_withdrawn(id, self.entrant_named(id, &name)?, false, BY)?
            }
            Command::Start { round } => self.start_on_word(id, round)?,
            Command::Pause => self.set_paused(id, true),
            Command::Resume => self.set_paused(id, false),
            Command::Announce { text } => self.announce(id, &text)?,
            Command::Result {
                round,
                board,
                game,
                score,
            } => {
                let place = locate(&self.contests[&id], round, board, game);
                self.enter_result(place.ok_or("There is no such game.")?, score)?;
            }
            Command::End => {
                self.contest_mut(id).ended = true;
                for game in self.live_games_of(id) {
                    self.call_off(
                        game,
                        "Called off, since the organiser ended the competition.",
                    );
                }
                self.store.log(id, "Ended by the organiser.");
            }
        }
        self.store.save_contest(&self.contests[&id]);
        Ok(Vec::new())
    }

    fn entrant_named(&self, id: ContestId, name: &str) -> Result<usize> {
        let player = self.accounts.spelt(name);
        let entrant = player.and_then(|player| self.contests[&id].entrant_of(player));
        entrant.ok_or_else(|| "No entrant has that name.".to_owned())
    }

    fn live_games_of(&self, id: ContestId) -> Vec<GameId> {
        let slots = self.contests[&id]
            .current()
            .iter()
            .flat_map(|pairing| &pairing.slots);
        slots
            .filter_map(|slot| slot.game)
            .filter(|game| self.live.contains_key(game))
            .collect()
    }

    fn configure(&mut self, id: ContestId, settings: Settings) -> Result {
        let contest = self.contest_mut(id);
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
            self.store.log(
                id,
                &format!("Changed {}.", changes.join(", ").replace('_', " ")),
            );
        }
        Ok(())
    }

    fn start_on_word(&mut self, id: ContestId, round: usize) -> Result {
        let contest = &self.contests[&id];
        let played = contest.rounds.len();
        match contest.stage() {
            _ if (1..=played).contains(&round) => Ok(()),
            _ if round != played + 1 => Err(format!("The next round is round {}.", played + 1)),
            Stage::Finished => Err("The competition has finished.".to_owned()),
            Stage::Paused => Err("Resume play first.".to_owned()),
            Stage::Playing => Err(format!("Round {played} still has games with no result.")),
            Stage::SignUp if contest.entrants.len() < 2 => Err("It takes two entrants.".to_owned()),
            Stage::SignUp | Stage::BetweenRounds => {
                self.start_round(id);
                Ok(())
            }
        }
    }

    fn set_paused(&mut self, id: ContestId, paused: bool) {
        let contest = self.contest_mut(id);
        if std::mem::replace(&mut contest.paused, paused) == paused {
            return;
        }
        contest.expected_since = Instant::now();
        for game in self.live_games_of(id) {
            self.change_live(game, |bout| {
                bout.charge(Instant::now());
                (bout.paused, bout.running_since) = (paused, None);
            });
        }
        self.store
            .log(id, if paused { "Paused." } else { "Resumed." });
    }

    fn announce(&mut self, id: ContestId, text: &str) -> Result {
        let text = printable(&single_spaced(text));
        if !(1..=ANNOUNCEMENT_LENGTH).contains(&text.chars().count()) {
            return Err(format!(
                "An announcement has 1 to {ANNOUNCEMENT_LENGTH} characters."
            ));
        }
        self.store.log(id, &format!("Announced: {text}"));
        let announcements = &mut self.contest_mut(id).announcements;
        announcements.push(Announcement {
            at: jiff::Timestamp::now().as_second(),
            text,
        });
        announcements.drain(..announcements.len().saturating_sub(ANNOUNCEMENTS_KEPT));
        Ok(())
    }
}

fn locate(contest: &Contest, round: usize, board: usize, game: usize) -> Option<Place> {
    let (round, slot) = (round.checked_sub(1)?, game.checked_sub(1)?);
    let pairings = contest.rounds.get(round)?;
    let pairing = pairings
        .iter()
        .position(|pairing| pairing.board + 1 == board)?;
    pairings[pairing].slots.get(slot)?;
    Some(Place {
        contest: contest.id,
        round,
        pairing,
        slot,
    })
}
