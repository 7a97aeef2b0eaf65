//! Keeping clubmates apart.

use std::collections::HashMap;

use inarow_online::Name;

use super::{Contest, Pairing};

/// For each entrant, a number that only clubmates share. Letter case makes no other club.
pub(super) fn numbers(contest: &Contest) -> Vec<usize> {
    let mut first_member = HashMap::new();
    let entrants = contest.entrants.iter().enumerate();
    Vec::from_iter(
        entrants.map(|(index, entrant)| match entrant.club.parse::<Name>() {
            Ok(club) => *first_member.entry(club.key()).or_insert(index),
            Err(_) => index,
        }),
    )
}

/// In a knockout's first round, a lower seed who would meet a clubmate changes places with the
/// nearest seed with whom neither then does.
pub(super) fn part(contest: &Contest, round: &mut [Pairing]) {
    let clubs = numbers(contest);
    for index in 0..round.len() {
        let Some([high, low]) = round[index].both().filter(|&[a, b]| clubs[a] == clubs[b]) else {
            continue;
        };
        let others = (0..round.len()).filter_map(|other| Some((other, round[other].both()?)));
        let nearest = others
            .filter(|(_, both)| both.iter().all(|&other| clubs[other] != clubs[high]))
            .min_by_key(|(_, [_, other_low])| other_low.abs_diff(low));
        if let Some((other, [_, other_low])) = nearest {
            (round[index].second, round[other].second) = (Some(other_low), Some(low));
        }
    }
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use crate::contest::tests::{contest, play_round};
    use crate::contest::{Contest, Format, Pairing, Score};

    fn with_clubs(format: Format, clubs: &str, rounds: Option<usize>) -> Contest {
        let mut contest = contest(format, clubs.len(), rounds);
        for (entrant, club) in contest.entrants.iter_mut().zip(clubs.chars()) {
            entrant.club = club.to_string().replace('.', "");
        }
        contest
    }

    fn derbies(contest: &Contest) -> usize {
        let clubs = super::numbers(contest);
        let pairs = contest.current().iter().filter_map(Pairing::both);
        pairs.filter(|&[a, b]| clubs[a] == clubs[b]).count()
    }

    #[test]
    fn a_first_round_has_only_the_derbies_that_must_be() {
        let mut random = Rng::with_seed(1);
        for format in [Format::Swiss, Format::Knockout] {
            for _ in 0..100 {
                let clubs =
                    String::from_iter((0..16).filter_map(|_| random.choice(['a', 'A', 'b', '.'])));
                let size = |club| clubs.to_lowercase().matches(club).count();
                let mut contest = with_clubs(format, &clubs, None);
                contest.pair_next_round();
                assert_eq!(
                    derbies(&contest),
                    size('a').max(size('b')).saturating_sub(8),
                    "{clubs}"
                );
            }
        }
    }

    #[test]
    fn a_knockout_moves_the_nearest_seed() {
        let mut contest = with_clubs(Format::Knockout, "a......a", None);
        contest.pair_next_round();
        let pairs = Vec::from_iter(contest.current().iter().filter_map(Pairing::both));
        assert_eq!(pairs, [[0, 6], [3, 4], [1, 7], [2, 5]]);
    }

    #[test]
    fn leaders_from_one_club_meet_only_in_a_swiss_last_round() {
        for (rounds, expected) in [(3, 0), (2, 4)] {
            let mut contest = with_clubs(Format::Swiss, "aaaabbbb", Some(rounds));
            contest.pair_next_round();
            let clubs = super::numbers(&contest);
            play_round(&mut contest, |pairing| {
                [Score::Second, Score::First][usize::from(clubs[pairing.first] == 0)]
            });
            contest.pair_next_round();
            assert_eq!(derbies(&contest), expected);
        }
    }
}
