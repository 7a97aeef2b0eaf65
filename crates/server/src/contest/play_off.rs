//! Play-offs: pairings outside the rounds, which score no points and decide two entrants' places.

use inarow_online::say;
use inarow_online::wire::Notice;
use serde::{Deserialize, Serialize};

use super::{Contest, Pairing};

/// Each is stored with its competition, so their number has a limit.
const MOST_PLAY_OFFS: usize = 200;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct PlayOff {
    pub pairing: Pairing,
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
    pub(super) fn decision(&self) -> Option<[usize; 2]> {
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

    /// What came of each play-off that has ended.
    pub(super) fn play_off_decisions(&self) -> impl Iterator<Item = Notice> {
        let ended = (self.play_offs.iter()).filter(|it| !it.is_cancelled && !it.is_open());
        ended.filter_map(|play_off| {
            let both = play_off.decision().or(play_off.pairing.both())?;
            let [first, second] = &both.map(|entrant| self.participant(entrant));
            Some(match play_off.decision() {
                Some(_) => say::play_off_won(first, second),
                None => say::play_off_level(first, second),
            })
        })
    }

    /// Gives each winner the better of the two places, in the order of the play-offs. `places` is
    /// by entrant, lower is better, and the number parts those who are otherwise level.
    pub(super) fn apply_play_offs<Merit: Copy + Ord>(&self, places: &mut [(Merit, usize)]) {
        for [winner, loser] in self.play_offs.iter().filter_map(PlayOff::decision) {
            let shared = places[winner];
            if shared > places[loser] {
                places.swap(winner, loser);
            } else if shared == places[loser] {
                let is_just_below = |it: &&mut (Merit, usize)| it.0 == shared.0 && it.1 > shared.1;
                (places.iter_mut().filter(is_just_below)).for_each(|place| place.1 += 1);
                places[loser].1 += 1;
            }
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
        let pairing = &mut contest.play_offs.last_mut().unwrap().pairing;
        while let Some(slot) = pairing.next_slot() {
            pairing.slots[slot].score = Some(score);
            pairing.fit_tie_break(&contest.settings);
        }
        contest.summarise();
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
}
