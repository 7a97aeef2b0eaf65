//! What a command would do beyond the obvious, found by trying it on a copy.

use std::collections::BTreeSet;

use inarow_online::say;
use inarow_online::wire::Notice;

use super::organiser::locate;
use super::play_offs::locate_play_off;
use super::{Command, Competitions};
use crate::contest::{Contest, ContestId, Entrant, Opening, PlayOff, Score};
use crate::context::Context;
use crate::games::Games;

/// How the length of a competition under way differs between two states of it.
pub(super) fn change_in_length(before: &Contest, after: &Contest) -> Option<Notice> {
    let (old, new) = (&before.summary, &after.summary);
    match (old.is_finished, new.is_finished) {
        _ if !before.has_begun() => None,
        (false, true) if old.rounds != new.rounds => Some(say::ends_now()),
        (true, false) => Some(say::reopens()),
        _ if old.rounds != new.rounds => Some(say::rounds_change(old.rounds, new.rounds)),
        _ => None,
    }
}

/// Set where the organiser has asked for balanced openings, and there are none.
pub(crate) fn opening_warning(cx: &Context, contest: &Contest) -> Option<Notice> {
    let settings = &contest.settings;
    let has_none =
        settings.opening == Opening::Balanced && cx.competition_openings.has_none(settings.variant);
    has_none.then(say::no_balanced_opening)
}

/// What either result of the newest play-off would do to the earlier ones and their players.
fn reach_of_play_off(contest: &Contest, both: [usize; 2]) -> Vec<Notice> {
    let mut messages = Vec::new();
    for (winner, score) in both.into_iter().zip([Score::First, Score::Second]) {
        let (mut after, name) = (contest.clone(), &contest.participant(winner));
        after.suppose_in_play_off(contest.play_offs.len() - 1, score);
        for &decision in &contest.summary.play_off_decisions {
            if after.is_overridden(decision) {
                let [first, second] = &decision.map(|entrant| contest.participant(entrant));
                messages.push(say::would_override(name, first, second));
            }
        }
        let earlier = contest.play_offs.iter().filter_map(PlayOff::decision);
        for other in BTreeSet::from_iter(earlier.flatten().filter(|it| !both.contains(it))) {
            let rank = after.rank_of(other);
            if rank != contest.rank_of(other) {
                messages.push(say::would_move(name, &contest.participant(other), rank));
            }
        }
    }
    messages.dedup();
    messages
}

/// Plays out the play-offs that those who are removed forfeit.
fn forfeit_play_offs(contest: &mut Contest, before: &Contest) -> Vec<Notice> {
    let forfeits = before.open_play_offs().filter_map(|play_off| {
        let both = play_off.pairing.both()?;
        let is_out = both.map(|entrant| contest.has_removed(contest.entrants[entrant].player));
        contest.suppose_in_play_off(play_off.pairing.board, Score::by_forfeit(is_out)?);
        let [first, second] = &both.map(|entrant| before.participant(entrant));
        Some(say::forfeits_play_off(first, second))
    });
    forfeits.collect()
}

/// With play-offs, the points no longer show who would come first.
fn change_in_first_place(before: &Contest, after: &Contest) -> Option<Notice> {
    let leaders = |contest: &Contest| {
        let rows = contest.summary.standings.iter();
        BTreeSet::from_iter(rows.filter(|row| row.1.rank == 1).map(|row| row.0))
    };
    let names = (leaders(after).into_iter()).map(|entrant| after.entrants[entrant].name.as_str());
    (!before.play_offs.is_empty() && leaders(before) != leaders(after))
        .then(|| say::first_place_changes(Vec::from_iter(names).join(", ")))
}

fn add_stand_ins(contest: &mut Contest, count: usize) {
    for _ in 0..count {
        contest.enter(Entrant {
            player: -1,
            name: String::new(),
            program: false,
            ..Entrant::default()
        });
    }
}

impl Competitions {
    pub fn consequences(
        &self,
        cx: &Context,
        games: &Games,
        id: ContestId,
        command: &Command,
    ) -> Result<Vec<Notice>, Notice> {
        let before = self.find(id)?;
        let (mut after, mut messages) = (before.clone(), Vec::new());
        match command {
            Command::Withdraw { name } => {
                after.set_withdrawn(self.player_named(cx, id, name)?, true)
            }
            Command::Reinstate { name } => {
                after.set_withdrawn(self.player_named(cx, id, name)?, false)
            }
            Command::Remove { names } => {
                let players = self.players_named(cx, id, names)?;
                players.iter().for_each(|&player| after.remove(player));
                messages.extend(forfeit_play_offs(&mut after, before));
                let addresses = self.signed_up_from.get(&id);
                let is_known = |player: &_| addresses.is_some_and(|all| all.contains_key(player));
                let settings = &before.settings;
                let is_open = settings.sign_up && !settings.approve && !before.summary.is_finished;
                if is_open && players.iter().any(is_known) {
                    messages.push(say::network_needs_approval());
                }
            }
            Command::Pair { round, names } => {
                return self.consequences_of_pair(cx, games, id, *round, names);
            }
            Command::Readmit { name } => match cx
                .accounts
                .find(name)
                .filter(|&player| before.entrant_of(player).is_some())
            {
                Some(player) => after.readmit(player),
                None => add_stand_ins(&mut after, 1),
            },
            Command::Configure { settings } => {
                after.settings = before.checked_settings(settings.clone())?
            }
            Command::Approve { names } => {
                add_stand_ins(&mut after, self.players_named(cx, id, names)?.len())
            }
            Command::Add { names, .. } => {
                let plan = self.plan_list(cx, games, id, names)?;
                add_stand_ins(
                    &mut after,
                    plan.iter().filter(|listed| listed.enters).count(),
                );
                messages.extend(plan.into_iter().filter_map(|listed| listed.note));
            }
            &Command::Result {
                round,
                board,
                game,
                score,
            } => {
                let place = locate(before, round, board, game)?;
                let pairing = after.pairing_mut(place);
                pairing.slots[place.slot].score = score;
                pairing.fit_tie_break(&before.settings);
                if before.pairing(place).is_done() && score.is_none() && pairing.retire_openings() {
                    messages.push(say::new_opening());
                }
                if pairing.slots.len() < before.pairing(place).slots.len() {
                    messages.push(say::tie_break_set_aside());
                }
            }
            Command::PlayOff { names } => {
                let both = self.entrants_of_play_off(cx, id, names)?;
                after.order_play_off(both)?;
                return Ok(reach_of_play_off(&after, both));
            }
            &Command::CancelPlayOff { number } => {
                after.play_offs[locate_play_off(before, number)?].is_cancelled = true
            }
            Command::Start { round: 1, .. } if !before.has_begun() => {
                return Ok(Vec::from_iter(opening_warning(cx, before)));
            }
            _ => return Ok(messages),
        }
        after.summarise();
        messages.extend(change_in_length(before, &after));
        messages.extend(change_in_first_place(before, &after));
        Ok(messages)
    }
}
