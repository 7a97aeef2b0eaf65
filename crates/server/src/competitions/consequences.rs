//! What a command would do beyond the obvious, found by trying it on a copy.

use inarow_online::say;
use inarow_online::wire::Notice;

use super::organiser::locate;
use super::{Command, Competitions};
use crate::contest::{Contest, ContestId, Entrant, Opening};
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
            Command::Start { round: 1, .. } if !before.has_begun() => {
                return Ok(Vec::from_iter(opening_warning(cx, before)));
            }
            _ => return Ok(messages),
        }
        after.summarise();
        messages.extend(change_in_length(before, &after));
        Ok(messages)
    }
}
