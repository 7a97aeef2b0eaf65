use std::collections::BTreeSet;

use fastrand::Rng;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

pub(super) fn add_entrant(contest: &mut Contest) {
    let player = contest.entrants.len() as i64;
    contest.enter(Entrant {
        player,
        name: player.to_string(),
        program: false,
        ..Entrant::default()
    });
    contest.summarise();
}

pub(super) fn contest(format: Format, entrants: usize, rounds: Option<usize>) -> Contest {
    let settings = Settings {
        format,
        rounds,
        ..Settings::default()
    };
    let mut contest = Contest::new(1, "CODE".into(), settings);
    (0..entrants).for_each(|_| add_entrant(&mut contest));
    contest
}

pub(super) fn play_round(contest: &mut Contest, mut score: impl FnMut(&Pairing) -> Score) {
    for pairing in contest.rounds.last_mut().unwrap() {
        while let Some(slot) = pairing.next_slot() {
            pairing.slots[slot].score = Some(score(pairing));
            pairing.fit_tie_break(&contest.settings);
        }
    }
    contest.summarise();
}

pub(super) fn any_score(random: &mut Rng) -> Score {
    random
        .choice([Score::First, Score::Second, Score::Draw])
        .unwrap()
}

pub(super) fn seated(contest: &Contest) -> Vec<usize> {
    let pairs = contest
        .current()
        .iter()
        .flat_map(|pairing| [Some(pairing.first), pairing.second]);
    let mut seated: Vec<usize> = pairs.flatten().collect();
    seated.sort_unstable();
    seated
}

pub(super) fn seeded() -> ProptestConfig {
    ProptestConfig {
        cases: 64,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

proptest! {
    #![proptest_config(seeded())]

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
            let sides = Vec::from_iter(pairs.iter().filter(|pair| pair.contains(&entrant)).map(|pair| pair[0] == entrant));
            prop_assert!(late > 0 || sides.windows(3).all(|three| three != [three[0]; 3]));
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

/// Five entrants and three one-game rounds: two byes, a forfeit, and a withdrawal.
fn with_unplayed_rounds() -> Contest {
    let mut contest = contest(Format::Swiss, 5, Some(3));
    contest.settings.games = 1;
    let game = |first, second, score, unplayed| {
        let mut pairing = Pairing::new(0, first, Some(second), &contest.settings);
        (pairing.slots[0].score, pairing.slots[0].unplayed) = (Some(score), unplayed);
        pairing
    };
    let bye = |entrant| Pairing::new(0, entrant, None, &contest.settings);
    contest.rounds = vec![
        vec![
            game(0, 1, Score::First, false),
            game(2, 3, Score::Draw, false),
            bye(4),
        ],
        vec![
            game(4, 0, Score::First, false),
            game(1, 2, Score::First, true),
            bye(3),
        ],
        vec![
            game(3, 4, Score::Draw, false),
            game(1, 0, Score::Second, false),
        ],
    ];
    contest
}

fn tie_breaks_by_entrant(mut contest: Contest) -> Vec<[f64; 2]> {
    contest.summarise();
    contest.summary.standings.sort_by_key(|row| row.0);
    let rows = contest.summary.standings.iter();
    rows.map(|(_, row)| [row.buchholz, row.sonneborn_berger])
        .collect()
}

#[test]
fn unplayed_rounds_count_as_fide_counts_them() {
    let mut contest = with_unplayed_rounds();
    contest.adjusts_for_unplayed = true;
    let expected = [[4.5, 2.0], [5.0, 1.0], [3.0, 1.0], [5.0, 3.25], [5.5, 4.5]];
    assert_eq!(tie_breaks_by_entrant(contest), expected);
}

#[test]
fn a_swiss_begun_under_version_1_keeps_its_tie_breaks() {
    let expected = [[4.5, 2.0], [4.5, 0.5], [3.0, 1.0], [3.0, 1.5], [4.0, 3.0]];
    assert_eq!(tie_breaks_by_entrant(with_unplayed_rounds()), expected);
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
    let drawn = Vec::from_iter((0..8).map(|round| {
        contest.pair_next_round();
        let place = |slot| GameAddress {
            is_play_off: false,
            contest: 1,
            round,
            pairing: 0,
            slot,
        };
        let images = |opening| Vec::from_iter((0..100).map(|image| format!("{opening} {image}")));
        let first = contest.opening_at(place(0), || (0..8).map(images).collect());
        assert_eq!(contest.opening_at(place(1), Vec::new), first);
        first
    }));
    let (openings, images): (BTreeSet<_>, BTreeSet<_>) =
        drawn.iter().map(|text| text.split_at(1)).unzip();
    assert_eq!(openings.len(), 8);
    assert!(images.len() > 1);
}

#[test]
fn a_stored_pairing_keeps_an_opening_that_is_no_longer_listed() {
    let mut contest = contest(Format::Swiss, 2, None);
    let stored = r#"{"board":0,"first":0,"second":1,"slots":[],"is_for_third":false,
        "openings":["e5/se+ b5/nw-",null]}"#;
    contest
        .rounds
        .push(vec![serde_json::from_str(stored).unwrap()]);
    let second_game = GameAddress {
        is_play_off: false,
        contest: 1,
        round: 0,
        pairing: 0,
        slot: 1,
    };
    let opening = contest.opening_at(second_game, || vec![vec!["a1/ne+".into()]]);
    assert_eq!(opening, "e5/se+ b5/nw-");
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
