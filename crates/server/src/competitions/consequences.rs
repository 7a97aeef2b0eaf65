//! What a command would do beyond the obvious, found by trying it on a copy.

use super::organiser::locate;
use super::{Command, Competitions};
use crate::contest::{Contest, ContestId, Entrant, Opening};
use crate::context::Context;
use crate::games::Games;
use crate::message::Message;

/// How the length of a competition under way differs between two states of it.
pub(super) fn change_in_length(before: &Contest, after: &Contest) -> Option<Message> {
    let (old, new) = (&before.summary, &after.summary);
    match (old.is_finished, new.is_finished) {
        _ if !before.has_begun() => None,
        (false, true) if old.rounds != new.rounds => Some(Message::new(
            "ends_now",
            "This ends the competition now, with the standings as they are.",
        )),
        (true, false) => Some(Message::new(
            "reopens",
            "This reopens the competition, which had finished.",
        )),
        _ if old.rounds != new.rounds => Some(Message::new(
            "rounds_change",
            format!(
                "This changes the number of rounds from {} to {}.",
                old.rounds, new.rounds
            ),
        )),
        _ => None,
    }
}

/// Set where the organiser has asked for balanced openings, and there are none.
pub(crate) fn opening_warning(cx: &Context, contest: &Contest) -> Option<Message> {
    let settings = &contest.settings;
    let has_none =
        settings.opening == Opening::Balanced && cx.competition_openings.has_none(settings.variant);
    let text = "The server has no balanced opening for this game, so every game begins from the \
                empty board. Moving first may be a large advantage.";
    has_none.then(|| Message::new("no_balanced_opening", text))
}

fn add_stand_ins(contest: &mut Contest, count: usize) {
    for _ in 0..count {
        contest.enter(Entrant {
            player: -1,
            name: String::new(),
            program: false,
            withdrawn: false,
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
    ) -> Result<Vec<Message>, Message> {
        let before = self.find(id)?;
        let (mut after, mut messages) = (before.clone(), Vec::new());
        let mut set_withdrawn = |names: &[String], withdrawn| -> Result<(), Message> {
            for player in self.players_named(cx, id, names)? {
                if let Some(index) = before.entrant_of(player) {
                    after.entrants[index].withdrawn = withdrawn;
                }
            }
            Ok(())
        };
        match command {
            Command::Withdraw { name } => set_withdrawn(std::slice::from_ref(name), true)?,
            Command::Reinstate { name } => set_withdrawn(std::slice::from_ref(name), false)?,
            Command::Remove { names } => set_withdrawn(names, true)?,
            Command::Readmit { name } => match cx
                .accounts
                .find(name)
                .and_then(|player| before.entrant_of(player))
            {
                Some(index) => after.entrants[index].withdrawn = false,
                None => add_stand_ins(&mut after, 1),
            },
            Command::Configure { settings } => {
                after.settings = before.checked_settings(settings.clone())?
            }
            Command::Approve { names } => {
                add_stand_ins(&mut after, self.players_named(cx, id, names)?.len())
            }
            Command::Add { names } => {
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
                if pairing.slots.len() < before.pairing(place).slots.len() {
                    let text = "The pairing is then no longer tied, so its tie-break games are set aside. They count again if you change this back.";
                    messages.push(Message::new("tie_break_set_aside", text));
                }
            }
            Command::Start { round: 1 } if !before.has_begun() => {
                return Ok(Vec::from_iter(opening_warning(cx, before)));
            }
            _ => return Ok(messages),
        }
        after.summarise();
        messages.extend(change_in_length(before, &after));
        Ok(messages)
    }
}
