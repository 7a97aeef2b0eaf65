//! What each entrant is told of their competition.

use std::time::{Duration, Instant};

use inarow_online::wire::{Competition, Stage, Update};

use super::{Hub, PlayerId, encode};
use crate::contest::{Contest, Format};

const LEADERS: usize = 10;
/// The larger the field, the less often its standings go out.
const REST_PER_ENTRANT: Duration = Duration::from_millis(2);

impl Hub {
    pub(super) fn tell_entrants(&mut self) {
        if Instant::now() < self.news_due {
            return;
        }
        let contests = std::mem::take(&mut self.news).into_iter();
        let entrants = contests.flat_map(|id| &self.contests[&id].entrants);
        let players: Vec<PlayerId> = entrants.map(|entrant| entrant.player).collect();
        self.news_due = Instant::now() + REST_PER_ENTRANT * players.len() as u32;
        players
            .into_iter()
            .for_each(|player| self.tell_entrant(player));
    }

    /// Of several competitions, a player hears of one that they are still in, else of the latest.
    pub(super) fn tell_entrant(&mut self, player: PlayerId) {
        let Some(id) = self.accounts[player].session else {
            return;
        };
        self.summarise();
        let contests = self.accounts[player]
            .contests
            .iter()
            .map(|id| &self.contests[id]);
        let entries = contests.filter_map(|contest| Some((contest, contest.entrant_of(player)?)));
        let entry = entries.max_by_key(|(contest, index)| {
            let is_in = !contest.summary.is_finished && !contest.entrants[*index].withdrawn;
            (is_in, is_in && contest.has_begun(), contest.id)
        });
        let competition = entry
            .and_then(|(contest, index)| view(contest, index))
            .map(Box::new);
        let text = encode(&Update::Competition { competition });
        if let Some(session) = self.sessions.get_mut(&id)
            && session.competition_seen != text
        {
            session.competition_seen = text.clone();
            self.post(id, text);
        }
    }
}

fn view(contest: &Contest, entrant: usize) -> Option<Competition> {
    let standings = &contest.summary.standings;
    Some(Competition {
        id: contest.id,
        name: contest.settings.name.clone(),
        variant: contest.settings.variant,
        stage: contest.stage(),
        round: contest.rounds.len(),
        rounds: contest.summary.rounds,
        entrants: contest.entrants.len(),
        status: status(contest, entrant),
        me: standings.iter().find(|row| row.0 == entrant)?.1.clone(),
        leaders: standings
            .iter()
            .take(LEADERS)
            .map(|row| row.1.clone())
            .collect(),
        announcements: contest.announcements.clone(),
    })
}

fn status(contest: &Contest, entrant: usize) -> String {
    let round = contest.rounds.len();
    let pairing = contest
        .current()
        .iter()
        .find(|pairing| pairing.has(entrant));
    let is_out = contest.settings.format == Format::Knockout
        && pairing.is_none_or(|pairing| pairing.is_done() && pairing.winner() != Some(entrant));
    match (contest.stage(), pairing) {
        (Stage::Finished, _) => "The competition has finished.".to_owned(),
        _ if contest.entrants[entrant].withdrawn => "You have withdrawn.".to_owned(),
        (Stage::SignUp, _) => "You are entered. Your first game will open by itself.".to_owned(),
        (Stage::Paused, _) => "The organiser has paused play.".to_owned(),
        _ if is_out => "You are out. You can still watch.".to_owned(),
        (Stage::BetweenRounds, _) if contest.settings.automatic => {
            format!("Round {} starts in a moment.", round + 1)
        }
        (Stage::BetweenRounds, _) => {
            format!("Waiting for the organiser to start round {}.", round + 1)
        }
        (Stage::Playing, None) => format!("You have no game in round {round}."),
        (Stage::Playing, Some(pairing)) => match pairing.both() {
            None => format!("You have a bye in round {round}, which scores as a win."),
            Some(_) if pairing.is_done() => format!("Waiting for round {round}'s other games."),
            Some(both) => {
                let opponent = &contest.entrants[both[usize::from(both[0] == entrant)]].name;
                format!("In round {round} you play {opponent}. Each game opens by itself.")
            }
        },
    }
}
