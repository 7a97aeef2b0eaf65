//! What each entrant is told of their competition.

use std::collections::{BTreeSet, HashMap};
use std::time::{Duration, Instant};

use axum::body::Bytes;
use inarow_online::say;
use inarow_online::wire::{Competition, Notice, Stage, Standing, Update};

use crate::competitions::Competitions;
use crate::contest::{Contest, ContestId};
use crate::context::{Context, SessionId, encode};
use crate::model::PlayerId;

const LEADERS: usize = 10;
/// The larger the field, the less often its standings go out.
const DELAY_PER_ENTRANT: Duration = Duration::from_millis(2);

pub(crate) struct EntrantNews {
    /// The competitions whose entrants have news to hear.
    unsent: BTreeSet<ContestId>,
    next_at: Instant,
    last_sent: HashMap<SessionId, Bytes>,
}

impl EntrantNews {
    pub fn new() -> EntrantNews {
        EntrantNews {
            unsent: BTreeSet::new(),
            next_at: Instant::now(),
            last_sent: HashMap::new(),
        }
    }

    pub fn mark_stale(&mut self, id: ContestId) {
        self.unsent.insert(id);
    }

    pub fn forget(&mut self, session: SessionId) {
        self.last_sent.remove(&session);
    }

    pub fn send_due(&mut self, cx: &mut Context, competitions: &Competitions) {
        if Instant::now() < self.next_at {
            return;
        }
        let contests = std::mem::take(&mut self.unsent)
            .into_iter()
            .filter_map(|id| competitions.get_even_if_deleted(id));
        let entrants = Vec::from_iter(
            contests.flat_map(|contest| contest.entrants.iter().chain(&contest.waiting)),
        );
        self.next_at = Instant::now() + DELAY_PER_ENTRANT * entrants.len() as u32;
        for entrant in entrants {
            self.tell(cx, competitions, entrant.player);
        }
    }

    /// Of several competitions, a player hears of one that they are still in, else of the latest.
    /// Returns which.
    pub fn tell(
        &mut self,
        cx: &mut Context,
        competitions: &Competitions,
        player: PlayerId,
    ) -> Option<ContestId> {
        let session = cx.connections.session_of(player)?;
        let entry = competitions
            .entries_of(player)
            .max_by_key(|(contest, index)| {
                let is_in = !contest.summary.is_finished && !contest.entrants[*index].withdrawn;
                let has_play_off = contest.open_play_offs().any(|it| it.pairing.has(*index));
                (
                    has_play_off,
                    is_in,
                    is_in && contest.has_begun(),
                    contest.id,
                )
            });
        let is_playing =
            entry.is_some_and(|(contest, _)| contest.has_begun() && !contest.summary.is_finished);
        let competition = match competitions.awaited_by(player).filter(|_| !is_playing) {
            Some(contest) => Some(waiting_view(contest, cx.accounts[player].name.as_str())),
            None => entry.and_then(|(contest, index)| view(contest, index)),
        };
        let id = competition.as_ref().map(|view| view.id);
        let competition = competition.map(Box::new);
        let text = encode(&Update::Competition { competition });
        if self.last_sent.insert(session, text.clone()).as_ref() != Some(&text) {
            cx.connections.send_encoded(session, text);
        }
        id
    }
}

fn view(contest: &Contest, entrant: usize) -> Option<Competition> {
    let (_, me) = contest
        .summary
        .standings
        .iter()
        .find(|row| row.0 == entrant)?;
    let player = contest.entrants[entrant].player;
    if !contest.has_removed(player) {
        return Some(Competition {
            spectator_key: contest.key_of_entrant(player),
            ..view_with(contest, status(contest, entrant), me.clone())
        });
    }
    let me = Standing {
        name: me.name.clone(),
        name_notice: me.name_notice.clone(),
        withdrawn: true,
        ..Standing::default()
    };
    let status = say::removed(&contest.settings.name);
    Some(for_outsider(contest, view_with(contest, status, me)))
}

fn waiting_view(contest: &Contest, name: &str) -> Competition {
    let status = say::awaiting_approval();
    let me = Standing {
        name: name.to_owned(),
        ..Standing::default()
    };
    Competition {
        awaits_approval: true,
        ..for_outsider(contest, view_with(contest, status, me))
    }
}

/// Without what a private competition keeps to its entrants.
fn for_outsider(contest: &Contest, mut view: Competition) -> Competition {
    if !contest.settings.public {
        (view.leaders, view.announcements) = Default::default();
    }
    view
}

fn view_with(contest: &Contest, status: Notice, me: Standing) -> Competition {
    let standings = &contest.summary.standings;
    Competition {
        id: contest.id,
        name: contest.settings.name.clone(),
        variant: contest.settings.variant,
        stage: contest.stage(),
        round: contest.rounds.len(),
        rounds: contest.summary.rounds,
        entrants: contest.entrants.len(),
        status: status.text.clone(),
        status_notice: status,
        awaits_approval: false,
        spectator_key: None,
        me,
        leaders: standings
            .iter()
            .take(LEADERS)
            .map(|row| row.1.clone())
            .collect(),
        announcements: contest.announcements.clone(),
    }
}

fn status(contest: &Contest, entrant: usize) -> Notice {
    match play_off_result(contest, entrant) {
        Some(result) => say::after_play_off(result, what_is_next(contest, entrant)),
        None => what_is_next(contest, entrant),
    }
}

/// Of the entrant's latest play-off, from its end until the next round.
fn play_off_result(contest: &Contest, entrant: usize) -> Option<Notice> {
    let own = contest
        .recent_play_offs()
        .filter(|it| it.pairing.has(entrant));
    let (play_off, rank) = (own.last()?, contest.rank_of(entrant));
    match play_off.decision() {
        _ if contest.open_play_offs().any(|it| it.pairing.has(entrant)) => None,
        Some([winner, loser]) if winner == entrant => {
            Some(say::you_won_play_off(&contest.participant(loser), rank))
        }
        Some([winner, _]) => Some(say::you_lost_play_off(&contest.participant(winner), rank)),
        None => contest.play_off_note(play_off),
    }
}

fn what_is_next(contest: &Contest, entrant: usize) -> Notice {
    let round = contest.rounds.len();
    let pairing = contest
        .current()
        .iter()
        .find(|pairing| pairing.has(entrant));
    let play_off = contest.open_play_offs().find(|it| it.pairing.has(entrant));
    let opponent_in = |both: [usize; 2]| contest.participant(both[usize::from(both[0] == entrant)]);
    match (contest.stage(), pairing) {
        (Stage::Finished, _) => say::finished(),
        (Stage::Playing, _)
            if let Some(play_off) = play_off
                && let Some(both) = play_off.pairing.both() =>
        {
            let pairing = &play_off.pairing;
            match play_off.is_started {
                true if pairing.slots.len() > pairing.regular_games(&contest.settings) => {
                    say::play_off_goes_on(&opponent_in(both))
                }
                true => say::paired_in_play_off(&opponent_in(both)),
                false => say::called_to_play_off(&opponent_in(both)),
            }
        }
        _ if contest.entrants[entrant].withdrawn => say::withdrawn(),
        (Stage::SignUp, _) => say::entered(),
        (Stage::Paused, _) => say::paused(),
        (Stage::Playing, _) if contest.is_stopped() || contest.is_round_done() => {
            say::awaiting_play_off()
        }
        _ if contest.is_knocked_out(entrant) => say::knocked_out(),
        (Stage::BetweenRounds, _) if contest.settings.automatic => say::round_soon(round + 1),
        (Stage::BetweenRounds, _) => say::awaiting_round(round + 1),
        (Stage::Playing, None) => say::no_game(round),
        (Stage::Playing, Some(pairing)) => match pairing.both() {
            None => say::bye(round),
            Some(_) if pairing.is_done() => say::awaiting_others(round),
            Some(both) => {
                let opponent = &opponent_in(both);
                match pairing.is_for_third {
                    true => say::paired_for_third(opponent),
                    false => say::paired(round, opponent),
                }
            }
        },
    }
}
