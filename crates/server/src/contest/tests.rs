use std::collections::BTreeSet;

use fastrand::Rng;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::swiss::{SwissPlayer, pair_swiss};
use super::*;

fn add_entrant(contest: &mut Contest) {
    let player = contest.entrants.len() as i64;
    contest.enter(Entrant {
        player,
        name: player.to_string(),
        program: false,
        withdrawn: false,
    });
    contest.summarise();
}

fn contest(format: Format, entrants: usize, rounds: Option<usize>) -> Contest {
    let settings = Settings {
        format,
        rounds,
        ..Settings::default()
    };
    let mut contest = Contest::new(1, "CODE".into(), settings);
    (0..entrants).for_each(|_| add_entrant(&mut contest));
    contest
}

fn play_round(contest: &mut Contest, mut score: impl FnMut(&Pairing) -> Score) {
    for pairing in contest.rounds.last_mut().unwrap() {
        while let Some(slot) = pairing.next_slot() {
            pairing.slots[slot].score = Some(score(pairing));
            pairing
                .slots
                .resize(pairing.games_needed(&contest.settings), Slot::default());
        }
    }
    contest.summarise();
}

fn any_score(random: &mut Rng) -> Score {
    random
        .choice([Score::First, Score::Second, Score::Draw])
        .unwrap()
}

fn seated(contest: &Contest) -> Vec<usize> {
    let pairs = contest
        .current()
        .iter()
        .flat_map(|pairing| [Some(pairing.first), pairing.second]);
    let mut seated: Vec<usize> = pairs.flatten().collect();
    seated.sort_unstable();
    seated
}

/// The least rematches, and then the least byes behind the next one, by trying every pairing.
fn least_possible(left: &[usize], met: &[Vec<bool>], byes: &[usize]) -> (usize, usize) {
    let Some((&one, rest)) = left.split_first() else {
        return (0, 0);
    };
    let bye = (left.len() % 2 == 1).then(|| (least_possible(rest, met, byes).0, byes[one]));
    let with = |index: usize| {
        let (rematches, byes) =
            least_possible(&[&rest[..index], &rest[index + 1..]].concat(), met, byes);
        (rematches + usize::from(met[one][rest[index]]), byes)
    };
    (0..rest.len()).map(with).chain(bye).min().unwrap()
}

/// Plays a Swiss with withdrawals and late entries, and passes `check` the state before each round
/// and the round's rematches and earlier byes.
fn run_swiss(
    mut contest: Contest,
    seed: u64,
    check: impl Fn(&[usize], &[Vec<bool>], &[usize], (usize, usize)),
) {
    let mut random = Rng::with_seed(seed);
    while !contest.summary.is_finished {
        let (active, met) = (Vec::from_iter(contest.active()), contest.meetings());
        let mut byes = vec![0; contest.entrants.len()];
        contest
            .summary
            .standings
            .iter()
            .for_each(|(entrant, row)| byes[*entrant] = row.byes);
        contest.pair_next_round();
        assert_eq!(seated(&contest), active);
        let (pairs, alone): (Vec<_>, Vec<_>) =
            contest.current().iter().partition(|p| p.second.is_some());
        assert_eq!(alone.len(), active.len() % 2);
        let rematches = pairs
            .iter()
            .filter(|pair| met[pair.first][pair.second.unwrap()])
            .count();
        check(
            &active,
            &met,
            &byes,
            (rematches, alone.first().map_or(0, |bye| byes[bye.first])),
        );
        match random.u8(..6) {
            0 | 1 => contest.entrants[*random.choice(&active).unwrap()].withdrawn = true,
            2 if active.len() != 10 => add_entrant(&mut contest),
            _ => {}
        }
        play_round(&mut contest, |_| any_score(&mut random));
    }
}

#[test]
fn a_swiss_of_2_to_200_has_no_needless_rematch_or_second_bye() {
    let sizes = (2..=24).chain([31, 32, 33, 63, 64, 101, 128, 199, 200]);
    let every_size = std::env::var_os("INAROW_EVERY_SIZE").map(|_| 25..200);
    for size in sizes.chain(every_size.into_iter().flatten()) {
        run_swiss(
            contest(Format::Swiss, size, None),
            size as u64,
            |active, met, byes, found| {
                // A larger field is too slow to search, and has a clean pairing after so few rounds.
                let least = if active.len() <= 10 {
                    least_possible(active, met, byes)
                } else {
                    (0, 0)
                };
                assert_eq!(found, least, "{size} players");
            },
        );
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 64,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_long_swiss_pairs_as_well_as_any_could(size in 2..=10usize, rounds in 1..14usize, seed: u64) {
        run_swiss(contest(Format::Swiss, size, Some(rounds)), seed, |active, met, byes, found| {
            assert_eq!(found, least_possible(active, met, byes));
        });
    }

    #[test]
    fn in_a_round_robin_everyone_meets_once(size in 2..20usize, late in 0..3usize) {
        let mut contest = contest(Format::RoundRobin, size, None);
        while !contest.summary.is_finished {
            contest.pair_next_round();
            prop_assert!(seated(&contest).is_sorted_by(|a, b| a < b));
            if contest.rounds.len() <= late {
                add_entrant(&mut contest);
            }
            play_round(&mut contest, |_| Score::Draw);
        }
        let size = contest.entrants.len();
        let pairs = Vec::from_iter(contest.rounds.iter().flatten().filter_map(Pairing::both));
        let distinct = BTreeSet::from_iter(pairs.iter().map(|&[a, b]| (a.min(b), a.max(b))));
        prop_assert_eq!([pairs.len(), distinct.len()], [size * (size - 1) / 2; 2]);
        prop_assert!(contest.rounds.len() < size.next_multiple_of(2) + late);
        for entrant in 0..size {
            let as_x = pairs.iter().filter(|pair| pair[0] == entrant).count();
            prop_assert!((2 * as_x).abs_diff(size - 1) <= 1);
        }
    }

    #[test]
    fn a_knockout_has_one_winner(size in 2..=200usize, seed: u64) {
        let (mut contest, mut random) = (contest(Format::Knockout, size, None), Rng::with_seed(seed));
        let planned = contest.summary.rounds;
        while !contest.summary.is_finished {
            contest.pair_next_round();
            play_round(&mut contest, |_| any_score(&mut random));
        }
        prop_assert_eq!(contest.rounds.len(), planned);
        prop_assert_eq!(contest.rounds.iter().flatten().filter_map(Pairing::both).count(), size - 1);
        prop_assert_eq!(Some(contest.summary.standings[0].0), contest.current()[0].winner());
        prop_assert_eq!(contest.summary.standings[1].1.rank, 2);
    }
}

#[test]
fn a_swiss_pairs_equal_scores_and_gives_the_bye_to_the_lowest() {
    let players = [8, 8, 4, 4, 0].map(|half_points| SwissPlayer {
        half_points,
        ..SwissPlayer::default()
    });
    assert_eq!(pair_swiss(&players, |_, _| false), [[0, 1], [2, 3], [4, 5]]);
}

#[test]
fn the_default_rounds_leave_one_unbeaten_player() {
    for size in [2, 5, 16, 37] {
        let mut contest = contest(Format::Swiss, size, None);
        while !contest.summary.is_finished {
            contest.pair_next_round();
            let better_seed = |pair: &Pairing| Some(pair.first) < pair.second;
            play_round(&mut contest, |pair| {
                if better_seed(pair) {
                    Score::First
                } else {
                    Score::Second
                }
            });
        }
        let table = &contest.summary.standings;
        assert!(
            table[0].0 == 0 && table[0].1.points > table[1].1.points,
            "{size}"
        );
    }
}

#[test]
fn nobody_has_an_opening_twice_while_there_are_others() {
    let mut contest = contest(Format::Swiss, 2, Some(8));
    let openings = BTreeSet::from_iter((0..8).map(|round| {
        contest.pair_next_round();
        let place = |slot| Place {
            contest: 1,
            round,
            pairing: 0,
            slot,
        };
        let first = contest.opening_at(place(0), || (0..8).map(|n| n.to_string()).collect());
        assert_eq!(contest.opening_at(place(1), Vec::new), first);
        first
    }));
    assert_eq!(openings.len(), 8);
}

#[test]
fn a_tie_break_that_stays_level_goes_by_time_and_then_by_seed() {
    let mut contest = contest(Format::Knockout, 2, None);
    contest.pair_next_round();
    play_round(&mut contest, |_| Score::Draw);
    let pairing = &mut contest.rounds[0][0];
    assert_eq!((pairing.slots.len(), pairing.winner()), (4, Some(0)));
    pairing.slots[2].time_left = [1, 2];
    assert_eq!(pairing.winner(), Some(1));
}
