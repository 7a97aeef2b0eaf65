use fastrand::Rng;
use proptest::prelude::*;

use super::schedule::{AllowedPairs, Round};
use crate::contest::matching::Matchings;
use crate::contest::tests::{add_entrant, any_score, contest, play_round, seated, seeded};
use crate::contest::{Contest, Format, Pairing, Score};

fn every_round(left: &[usize]) -> Vec<Round> {
    let Some((&one, rest)) = left.split_first() else {
        return vec![Vec::new()];
    };
    let with = |index: usize| {
        let others = every_round(&[&rest[..index], &rest[index + 1..]].concat());
        (others.into_iter()).map(move |others| [&[[one, rest[index]]], &others[..]].concat())
    };
    (0..rest.len()).flat_map(with).collect()
}

/// By trying everything.
fn has_disjoint(rounds: &[Round], count: usize) -> bool {
    count == 0
        || (0..rounds.len()).any(|index| {
            let is_apart = |other: &&Round| other.iter().all(|pair| !rounds[index].contains(pair));
            let rest = Vec::from_iter(rounds[index + 1..].iter().filter(is_apart).cloned());
            has_disjoint(&rest, count - 1)
        })
}

const BYE: usize = usize::MAX;

fn pair_of(pairing: &Pairing) -> [usize; 2] {
    let second = pairing.second.unwrap_or(BYE);
    [pairing.first.min(second), pairing.first.max(second)]
}

fn repeats(contest: &Contest) -> usize {
    let mut pairs = Vec::from_iter(contest.rounds.iter().flatten().map(pair_of));
    pairs.sort_unstable();
    pairs.windows(2).filter(|two| two[0] == two[1]).count()
}

/// Every next round that has no rematch and no second bye.
fn clean_rounds(contest: &Contest) -> Vec<Round> {
    let mut field = Vec::from_iter(contest.active());
    field.resize(field.len().next_multiple_of(2), BYE);
    let past = Vec::from_iter(contest.rounds.iter().flatten().map(pair_of));
    let mut rounds = every_round(&field);
    rounds.retain(|round| round.iter().all(|pair| !past.contains(pair)));
    rounds
}

fn to_come(contest: &Contest) -> usize {
    contest.summary.rounds - contest.rounds.len()
}

/// The next rounds after which all later ones can still be clean.
fn safe_rounds(contest: &Contest) -> Vec<Round> {
    let clean = clean_rounds(contest);
    let is_safe = |round: &&Round| {
        let is_apart = |other: &&Round| other.iter().all(|pair| !round.contains(pair));
        let rest = Vec::from_iter(clean.iter().filter(is_apart).cloned());
        has_disjoint(&rest, to_come(contest) - 1)
    };
    clean.iter().filter(is_safe).cloned().collect()
}

fn restarted(contest: Contest) -> Contest {
    let mut back: Contest = serde_json::from_value(serde_json::json!(contest)).unwrap();
    back.rounds = contest.rounds;
    back.summarise();
    back
}

#[test]
fn a_steady_field_has_no_repeat_in_as_many_rounds_as_a_round_robin() {
    let every_size = std::env::var_os("INAROW_EVERY_SIZE").map(|_| 15..=100);
    for size in (2..=14usize)
        .chain([20])
        .chain(every_size.into_iter().flatten())
    {
        let most = size.next_multiple_of(2) - 1;
        for rounds in [most, most * 3 / 4 + 1] {
            let mut random = Rng::with_seed(size as u64);
            let mut contest = contest(Format::Swiss, size, Some(rounds));
            while !contest.summary.is_finished {
                assert_eq!(contest.summary.rounds_with_repeats, 0);
                contest.pair_next_round();
                play_round(&mut contest, |_| any_score(&mut random));
                contest = restarted(contest);
            }
            assert_eq!(
                (contest.rounds.len(), repeats(&contest)),
                (rounds, 0),
                "{size}"
            );
        }
    }
}

fn come_and_go(contest: &mut Contest, random: &mut Rng, most: usize) {
    let active = Vec::from_iter(contest.active());
    match random.u8(..6) {
        0 | 1 => contest.entrants[*random.choice(&active).unwrap()].withdrawn = true,
        2 if active.len() < most => add_entrant(contest),
        _ => {}
    }
}

#[test]
fn a_large_field_has_no_repeat_though_players_come_and_go() {
    let every_size = std::env::var_os("INAROW_EVERY_SIZE").map(|_| 25..200);
    let sizes = (12..=24).chain([31, 32, 33, 63, 64, 101, 128, 199, 200]);
    for size in sizes.chain(every_size.into_iter().flatten()) {
        let (mut contest, mut random) = (
            contest(Format::Swiss, size, None),
            Rng::with_seed(size as u64),
        );
        while !contest.summary.is_finished {
            contest.pair_next_round();
            assert_eq!(seated(&contest), Vec::from_iter(contest.active()));
            come_and_go(&mut contest, &mut random, usize::MAX);
            play_round(&mut contest, |_| any_score(&mut random));
        }
        assert_eq!(repeats(&contest), 0, "{size}");
    }
}

/// The sides of an entrant's played games.
fn sides(contest: &Contest, entrant: usize) -> Vec<bool> {
    let played = (contest.rounds.iter().flatten())
        .filter(|p| p.has(entrant) && p.second.is_some() && !p.is_unplayed());
    played.map(|pairing| pairing.first == entrant).collect()
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_repeat_is_foretold_and_comes_only_when_it_must(size in 2..=8usize, rounds in 1..10usize, seed: u64) {
        let (mut contest, mut random) = (contest(Format::Swiss, size, Some(rounds)), Rng::with_seed(seed));
        while !contest.summary.is_finished {
            let clean = clean_rounds(&contest);
            let possible = (0..=to_come(&contest).min(7)).take_while(|&n| has_disjoint(&clean, n)).count() - 1;
            prop_assert_eq!(contest.summary.rounds_with_repeats, to_come(&contest) - possible);
            let before = repeats(&contest);
            contest.pair_next_round();
            prop_assert_eq!(seated(&contest), Vec::from_iter(contest.active()));
            if possible > 0 {
                prop_assert_eq!(repeats(&contest), before);
                prop_assert!(has_disjoint(&clean_rounds(&contest), possible - 1));
            }
            come_and_go(&mut contest, &mut random, 8);
            play_round(&mut contest, |_| any_score(&mut random));
        }
    }

    #[test]
    fn a_forfeits_winner_gets_no_bye_that_another_could_take(half in 1..4usize, rounds in 2..6usize, seed: u64) {
        let (size, mut random) = (2 * half + 1, Rng::with_seed(seed));
        let mut contest = contest(Format::Swiss, size, Some(rounds.min(size)));
        let mut winners = Vec::new();
        while !contest.summary.is_finished {
            let bye_of = |round: &Round| round.iter().find(|pair| pair[1] == BYE).unwrap()[0];
            let another_could = safe_rounds(&contest).iter().any(|round| !winners.contains(&bye_of(round)));
            contest.pair_next_round();
            let bye = contest.current().last().unwrap().first;
            prop_assert!(!(another_could && winners.contains(&bye)));
            play_round(&mut contest, |_| Score::First);
            let forfeited = &mut contest.rounds.last_mut().unwrap()[random.usize(..half)];
            forfeited.slots.iter_mut().for_each(|slot| slot.unplayed = true);
            winners.push(forfeited.first);
        }
    }

    #[test]
    fn nobody_has_a_side_three_times_running_where_a_round_could_avoid_it(size in 3..=8usize, rounds in 3..8usize, seed: u64) {
        let (mut contest, mut random) = (contest(Format::Swiss, size, Some(rounds.min(size - 1))), Rng::with_seed(seed));
        contest.settings.games = 1;
        while !contest.summary.is_finished {
            let twice = |entrant| match sides(&contest, entrant)[..] {
                [.., a, b] if a == b => Some(a),
                _ => None,
            };
            let clashes = |&&[a, b]: &&[usize; 2]| b != BYE && twice(a).is_some() && twice(a) == twice(b);
            let least = safe_rounds(&contest).iter().map(|round| round.iter().filter(clashes).count()).min();
            contest.pair_next_round();
            let is_third = |entrant: &usize| matches!(sides(&contest, *entrant)[..], [.., a, b, c] if a == b && b == c);
            let playing = contest.current().iter().filter_map(Pairing::both).flatten();
            prop_assert_eq!(Some(playing.filter(is_third).count()), least);
            play_round(&mut contest, |_| any_score(&mut random));
        }
    }

    #[test]
    fn matchings_come_cheapest_first_and_each_once(costs: [[u8; 6]; 6]) {
        let cost = |a: usize, b: usize| i64::from(costs[a][b]) << 44;
        let total = |round: Round| round.iter().map(|&[a, b]| cost(a, b)).sum::<i64>();
        let mut expected = Vec::from_iter(every_round(&[0, 1, 2, 3, 4, 5]).into_iter().map(total));
        expected.sort_unstable();
        prop_assert_eq!(Vec::from_iter(Matchings::new(6, cost).map(total)), expected);
    }
}

#[test]
fn two_triangles_cannot_be_paired() {
    let allowed = AllowedPairs::new(6, |a, b| a / 3 == b / 3);
    assert_eq!(allowed.schedule(1, &mut Rng::with_seed(1)), None);
}

#[test]
fn equal_scores_meet_and_the_bye_goes_to_the_lowest() {
    let mut contest = contest(Format::Swiss, 9, None);
    contest.pair_next_round();
    play_round(&mut contest, |_| Score::First);
    let losers = Vec::from_iter(
        contest
            .current()
            .iter()
            .filter_map(|pairing| pairing.second),
    );
    contest.pair_next_round();
    let (bye, games) = contest.current().split_last().unwrap();
    assert!(losers.contains(&bye.first));
    let is_mixed = |p: &&Pairing| losers.contains(&p.first) != losers.contains(&p.second.unwrap());
    assert_eq!(games.iter().filter(is_mixed).count(), 1);
}
