//! Changing the current round's pairings by hand.

use inarow_online::say;
use inarow_online::wire::Notice;

use super::{Contest, Format, Pairing, swiss};

impl Contest {
    /// Has `pair` play each other, the first with `x`, and their opponents likewise. An opponent
    /// who is left alone has the bye. Returns the positions of the pairings that are new.
    pub fn pair_by_hand(&mut self, pair: [usize; 2]) -> Result<Vec<usize>, Notice> {
        let round = self.current();
        let is_knockout = self.settings.format == Format::Knockout;
        let position = |entrant| round.iter().position(|pairing| pairing.has(entrant));
        if self.summary.is_finished {
            return Err(say::has_finished(&self.settings.name));
        } else if self.settings.format == Format::RoundRobin || !self.has_begun() {
            return Err(say::pairings_fixed());
        } else if pair[0] == pair[1] {
            return Err(say::two_entrants());
        }
        for entrant in pair {
            if self.entrants[entrant].withdrawn || is_knockout && position(entrant).is_none() {
                return Err(say::not_in_round(&self.entrants[entrant].name));
            }
        }
        let mut places = Vec::from_iter(pair.into_iter().filter_map(position));
        places.dedup();
        let others_at = |places: &[usize]| {
            let firsts = places.iter().map(|&place| round[place].first);
            let all = firsts.chain(places.iter().filter_map(|&place| round[place].second));
            Vec::from_iter(all.filter(|entrant| !pair.contains(entrant)))
        };
        // A late entrant displaces someone, who plays whoever has the bye, so that there are never two.
        if places.len() == 1 && others_at(&places).len() == 1 {
            places.extend(round.iter().position(|pairing| pairing.second.is_none()));
        }
        let others = others_at(&places);
        let mut pairs = vec![(pair[0], Some(pair[1]))];
        pairs.extend((others.first()).map(|&first| (first, others.get(1).copied())));
        let kind = |&place: &usize| round[place].is_for_third;
        if places.len() > pairs.len() || places.first().map(kind) != places.last().map(kind) {
            return Err(say::would_break_bracket());
        } else if let Some(&place) = places.iter().find(|&&place| round[place].has_played_game()) {
            return Err(say::pairing_has_result(round[place].board + 1));
        }
        let round = self.rounds.last_mut().expect("it has begun");
        for (index, (first, second)) in pairs.into_iter().enumerate() {
            let mut pairing = Pairing::new(round.len(), first, second, &self.settings);
            if let Some(&place) = places.get(index) {
                (pairing.board, pairing.is_for_third) =
                    (round[place].board, round[place].is_for_third);
                round[place] = pairing;
            } else {
                places.push(round.len());
                round.push(pairing);
            }
        }
        swiss::check_reserve_again(self);
        Ok(places)
    }

    /// Whether a pairing of the current round is a rematch or a second bye.
    pub fn is_repeat(&self, pairing: &Pairing) -> bool {
        let earlier = self.rounds.iter().rev().skip(1).flatten();
        let mut theirs = earlier.filter(|other| other.has(pairing.first));
        theirs.any(|other| match pairing.second {
            Some(second) => other.has(second),
            None => other.second.is_none(),
        })
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::contest::Score;
    use crate::contest::tests::{add_entrant, contest, play_round, seated, seeded};

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn nobody_is_lost_or_paired_twice_and_there_is_one_bye_at_most(
            size in 2..9usize,
            late in 0..3usize,
            changes in prop::collection::vec([0..99usize, 0..99usize], 1..6),
        ) {
            let mut contest = contest(Format::Swiss, size, Some(3));
            contest.pair_next_round();
            (0..late).for_each(|_| add_entrant(&mut contest));
            for pair in changes {
                let pair = pair.map(|entrant| entrant % (size + late));
                let mut expected = seated(&contest);
                prop_assert_eq!(contest.pair_by_hand(pair).is_ok(), pair[0] != pair[1]);
                if pair[0] != pair[1] {
                    expected.extend(pair);
                    expected.sort_unstable();
                    expected.dedup();
                    prop_assert!(contest.current().iter().any(|one| one.both() == Some(pair)));
                }
                prop_assert_eq!(seated(&contest), expected);
                prop_assert!(contest.current().iter().filter(|one| one.second.is_none()).count() < 2);
                prop_assert!(contest.current().iter().enumerate().all(|(n, one)| one.board == n));
            }
            play_round(&mut contest, |_| Score::First);
            contest.pair_next_round();
            prop_assert_eq!(seated(&contest).len(), size + late);
        }
    }

    #[test]
    fn a_bracket_and_played_games_are_kept() {
        let mut contest = contest(Format::Knockout, 6, None);
        contest.settings.third_place = true;
        let refusal = |contest: &mut Contest, pair| contest.pair_by_hand(pair).unwrap_err().code;
        contest.pair_next_round();
        assert_eq!(refusal(&mut contest, [0, 1]), "would_break_bracket");
        assert_eq!(contest.pair_by_hand([0, 4]), Ok(vec![0, 1]));
        assert_eq!(
            (contest.current()[1].first, contest.current()[1].second),
            (3, None)
        );
        play_round(&mut contest, |_| Score::First);
        assert_eq!(refusal(&mut contest, [0, 2]), "pairing_has_result");
        contest.pair_next_round();
        assert_eq!(refusal(&mut contest, [0, 4]), "not_in_round");
        play_round(&mut contest, |_| Score::First);
        contest.pair_next_round();
        assert_eq!(refusal(&mut contest, [0, 3]), "would_break_bracket");
    }
}
