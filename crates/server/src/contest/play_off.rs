//! Play-offs: pairings outside the rounds, which score no points and decide two entrants' places.

use inarow_online::say;
use inarow_online::wire::Notice;
use serde::{Deserialize, Serialize};

use super::{Contest, Pairing, Score};

/// Each is stored with its competition, so their number has a limit.
const MOST_PLAY_OFFS: usize = 200;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct PlayOff {
    pub pairing: Pairing,
    /// How many rounds had been paired when it was ordered.
    pub after_round: usize,
    /// Until the organiser has both players in sight and starts it, no game opens.
    pub is_started: bool,
    /// It stays in the list, since its games refer to their place in it.
    pub is_cancelled: bool,
}

impl PlayOff {
    pub fn is_open(&self) -> bool {
        !self.is_cancelled && !self.pairing.is_done()
    }

    /// The winner and the loser. One that is level after its tie-break decides nothing.
    pub fn decision(&self) -> Option<[usize; 2]> {
        let pairing = &self.pairing;
        let both = [pairing.winner()?, pairing.loser()?];
        (!self.is_cancelled && !pairing.is_level()).then_some(both)
    }
}

impl Contest {
    pub fn order_play_off(&mut self, [first, second]: [usize; 2]) -> Result<(), Notice> {
        let is_busy = |&entrant: &usize| self.open_play_offs().any(|it| it.pairing.has(entrant));
        if !self.has_begun() {
            return Err(say::play_off_too_early());
        } else if first == second {
            return Err(say::two_entrants());
        } else if let Some(busy) = [first, second].into_iter().find(is_busy) {
            return Err(say::in_play_off(&self.entrants[busy].name));
        } else if self.play_offs.len() >= MOST_PLAY_OFFS {
            return Err(say::too_many_play_offs(MOST_PLAY_OFFS));
        }
        self.play_offs.push(PlayOff {
            pairing: Pairing::play_off(self.play_offs.len(), [first, second], &self.settings),
            after_round: self.rounds.len(),
            is_started: false,
            is_cancelled: false,
        });
        Ok(())
    }

    pub fn open_play_offs(&self) -> impl Iterator<Item = &PlayOff> {
        self.play_offs.iter().filter(|it| it.is_open())
    }

    pub fn has_open_play_off(&self) -> bool {
        self.open_play_offs().next().is_some()
    }

    /// Those that are open, or were ordered since the latest round began.
    pub fn recent_play_offs(&self) -> impl Iterator<Item = &PlayOff> {
        let is_of_round = |it: &PlayOff| !it.is_cancelled && it.after_round == self.rounds.len();
        (self.play_offs.iter()).filter(move |it| it.is_open() || is_of_round(it))
    }

    /// Gives `score` to the rest of a play-off's games, to see what would come of it.
    pub fn suppose_in_play_off(&mut self, index: usize, score: Score) {
        let pairing = &mut self.play_offs[index].pairing;
        while let Some(slot) = pairing.next_slot() {
            pairing.slots[slot].score = Some(score);
            pairing.fit_tie_break(&self.settings);
        }
        self.summarise();
    }

    /// The winner and the loser of each play-off that stands, oldest first. One is overridden if
    /// later ones put its loser above its winner, directly or by way of others.
    pub(super) fn standing_decisions(&self) -> Vec<[usize; 2]> {
        let mut standing = Vec::new();
        for [winner, loser] in self.play_offs.iter().rev().filter_map(PlayOff::decision) {
            if !is_above(&standing, loser, winner) {
                standing.push([winner, loser]);
            }
        }
        standing.reverse();
        standing
    }

    /// What came of a play-off, if it has ended.
    pub fn play_off_note(&self, play_off: &PlayOff) -> Option<Notice> {
        let both = play_off.decision().or(play_off.pairing.both())?;
        let [first, second] = &both.map(|entrant| self.participant(entrant));
        Some(match play_off.decision() {
            _ if play_off.is_cancelled || play_off.is_open() => return None,
            Some(_) if self.is_overridden(both) => say::play_off_overridden(first, second),
            Some(_) => say::play_off_won(first, second),
            None => say::play_off_level(first, second),
        })
    }

    pub fn is_overridden(&self, decision: [usize; 2]) -> bool {
        !self.summary.play_off_decisions.contains(&decision)
    }
}

fn is_above(decisions: &[[usize; 2]], upper: usize, lower: usize) -> bool {
    let (mut below, mut next) = (vec![upper], 0);
    while let Some(&entrant) = below.get(next) {
        for &[winner, loser] in decisions {
            if winner == entrant && !below.contains(&loser) {
                below.push(loser);
            }
        }
        next += 1;
    }
    below.contains(&lower)
}

/// Exchanges places until each winner is above their loser, which comes since `decisions` have no
/// circle. `places` is by entrant, lower is better, and the number parts those otherwise level.
pub(super) fn apply<Merit: Copy + Ord>(decisions: &[[usize; 2]], places: &mut [(Merit, usize)]) {
    while let Some(&[winner, loser]) = decisions.iter().find(|it| places[it[0]] >= places[it[1]]) {
        let shared = places[winner];
        if shared > places[loser] {
            places.swap(winner, loser);
        } else {
            let is_just_below = |it: &&mut (Merit, usize)| it.0 == shared.0 && it.1 > shared.1;
            (places.iter_mut().filter(is_just_below)).for_each(|place| place.1 += 1);
            places[loser].1 += 1;
        }
    }
}

#[cfg(test)]
mod tests {
    use inarow_online::wire::Stage;

    use crate::contest::tests::{contest, play_round};
    use crate::contest::{Contest, Format, Score};

    fn finished(format: Format, score: Score) -> Contest {
        let mut contest = contest(format, 4, None);
        while !contest.summary.is_finished {
            contest.pair_next_round();
            play_round(&mut contest, |_| score);
        }
        contest
    }

    fn play_off(contest: &mut Contest, entrants: [usize; 2], score: Score) {
        contest.order_play_off(entrants).unwrap();
        contest.summarise();
        assert!(contest.stage() == Stage::Playing && contest.winners().is_empty());
        contest.suppose_in_play_off(contest.play_offs.len() - 1, score);
    }

    /// By entrant.
    fn ranks(contest: &Contest) -> Vec<usize> {
        let mut rows = contest.summary.standings.clone();
        rows.sort_by_key(|row| row.0);
        rows.into_iter().map(|row| row.1.rank).collect()
    }

    #[test]
    fn the_winner_takes_the_better_place_and_nobody_else_moves() {
        for format in [Format::Swiss, Format::RoundRobin, Format::Knockout] {
            let mut contest = finished(format, Score::First);
            let [top, bottom] = [0, 3].map(|row| contest.summary.standings[row].0);
            let before = ranks(&contest);
            play_off(&mut contest, [top, bottom], Score::First);
            assert_eq!(ranks(&contest), before);
            play_off(&mut contest, [top, bottom], Score::Draw);
            assert_eq!(contest.play_offs[1].pairing.slots.len(), 4);
            assert_eq!(ranks(&contest), before);
            play_off(&mut contest, [top, bottom], Score::Second);
            let mut swapped = before.clone();
            swapped.swap(top, bottom);
            assert_eq!(ranks(&contest), swapped);
            assert!(contest.winners().contains(&&*bottom.to_string()));
            assert!(!contest.winners().contains(&&*top.to_string()));
            contest.play_offs[2].is_cancelled = true;
            contest.summarise();
            assert_eq!(ranks(&contest), before);
        }
    }

    #[test]
    fn play_offs_part_those_who_share_a_place() {
        let mut contest = finished(Format::RoundRobin, Score::Draw);
        play_off(&mut contest, [0, 1], Score::First);
        assert_eq!(ranks(&contest), [1, 4, 1, 1]);
        play_off(&mut contest, [2, 0], Score::First);
        assert_eq!(ranks(&contest), [3, 4, 1, 1]);
    }

    #[test]
    fn after_any_play_offs_each_note_is_true_of_the_standings() {
        let mut random = fastrand::Rng::with_seed(1);
        for score in [Score::First, Score::Draw].repeat(20) {
            let mut contest = finished(Format::RoundRobin, score);
            for _ in 0..8 {
                let winner = random.usize(..4);
                let loser = (winner + random.usize(1..4)) % 4;
                play_off(&mut contest, [winner, loser], Score::First);
                assert!(!contest.is_overridden([winner, loser]));
                let ranks = ranks(&contest);
                for play_off in &contest.play_offs {
                    let [winner, loser] = play_off.decision().unwrap();
                    let stands = contest.play_off_note(play_off).unwrap().code == "play_off_won";
                    assert_eq!(ranks[winner] < ranks[loser], stands);
                }
            }
        }
    }
}
