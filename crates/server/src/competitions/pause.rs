//! Pausing a competition, on the organiser's word or because nobody is there.

use std::time::{Duration, Instant};

use inarow_online::say;
use inarow_online::wire::{GameId, Notice, Stage};

use super::Competitions;
use crate::contest::{Contest, ContestId};
use crate::context::Context;
use crate::games::Games;

/// When everyone has been away this long, the network is likelier at fault than they are.
const ALL_AWAY_LIMIT: Duration = Duration::from_secs(30);

pub(super) fn live_games(contest: &Contest, games: &Games) -> Vec<GameId> {
    let play_offs = contest.play_offs.iter().map(|it| &it.pairing);
    let slots = (contest.current().iter().chain(play_offs)).flat_map(|pairing| &pairing.slots);
    slots
        .filter_map(|slot| slot.game)
        .filter(|&id| games.get(id).is_some())
        .collect()
}

/// `None` while anyone who has not withdrawn, or has a play-off, is connected.
fn all_away_since(cx: &Context, contest: &Contest) -> Option<Instant> {
    let in_play_offs = contest.open_play_offs().flat_map(|it| it.pairing.both());
    contest.active().chain(in_play_offs.flatten()).try_fold(
        contest.expected_since,
        |latest, entrant| {
            Some(
                latest.max(
                    cx.connections
                        .away_since(contest.entrants[entrant].player)?,
                ),
            )
        },
    )
}

impl Competitions {
    pub(super) fn set_paused(
        &mut self,
        cx: &mut Context,
        games: &mut Games,
        id: ContestId,
        paused: bool,
        log_line: &Notice,
    ) {
        let contest = self.edit(id);
        contest.paused_for_absence = false;
        if std::mem::replace(&mut contest.paused, paused) == paused {
            return;
        }
        contest.expected_since = Instant::now();
        for live in live_games(contest, games) {
            games.change(cx, live, |game| game.set_paused(paused));
        }
        cx.store.log(id, log_line);
    }

    /// Pauses before anyone forfeits, and resumes when someone is back.
    pub fn pause_if_all_away(&mut self, cx: &mut Context, games: &mut Games, now: Instant) {
        let due = Vec::from_iter(self.iter().filter_map(|contest| {
            let limit = contest.settings.away_limit().min(ALL_AWAY_LIMIT);
            let is_due = match contest.stage() {
                Stage::Playing => {
                    all_away_since(cx, contest).is_some_and(|since| now >= since + limit)
                }
                Stage::Paused => {
                    contest.paused_for_absence && all_away_since(cx, contest).is_none()
                }
                _ => false,
            };
            is_due.then_some((contest.id, !contest.paused))
        }));
        for (id, paused) in due {
            let line = if paused {
                say::log_all_away()
            } else {
                say::log_one_back()
            };
            self.set_paused(cx, games, id, paused, &line);
            self.edit(id).paused_for_absence = paused;
            cx.store.save_contest(&self[id]);
        }
    }
}
