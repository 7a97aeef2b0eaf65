//! What is learnt of a design: that it helps, that it proves nothing false, and that it is kept.

use std::fs;
use std::sync::Arc;
use std::time::Duration;

use fastrand::Rng;
use inarow_coach::{Analyser, Budget, LearntFolder, Limits, Stop, Value, is_learnable};
use inarow_engine::{Goal, Mechanic, Position, Side, Variant};
use inarow_search::learning::{Judge, Learner, Network, NetworkError, Tolerance, learnt};
use inarow_search::{general, with_words};

use crate::designs::{crowded_position, each_kind, lines, random_second_version, random_variant};
use crate::minimax::Minimax;

fn trained(variant: Variant, nodes: u64) -> Network {
    let mut learner = Learner::new(variant, 1);
    learner.learn(&Budget::within(Limits::nodes(nodes)));
    learner.network().clone()
}

#[test]
fn whatever_the_tree_proves_is_what_minimax_finds() {
    let (mut rng, mut results) = (Rng::with_seed(1), [0; 3]);
    for (round, (mechanic, goal)) in each_kind().cycle().take(96).enumerate() {
        let variant = match round / 6 % 2 {
            0 => random_variant(mechanic, goal, &mut rng),
            _ => random_second_version(mechanic, goal, &mut rng),
        };
        let network = Arc::new(trained(variant, 300));
        let empty = if mechanic == Mechanic::PlaceAndTurn {
            4
        } else {
            6
        };
        for _ in 0..4 {
            let position = crowded_position(variant, empty, &mut rng);
            let Some(position) = position.filter(|at| !at.status().is_over()) else {
                continue;
            };
            let found = with_words!(variant, WORDS => {
                Judge::<WORDS>::new(network.clone(), &position, rng.fork()).and_then(|mut judge| {
                    judge.search(&Budget::unlimited());
                    let values = Vec::from_iter(judge.values().map(|(moves, value)| (moves[0], value)));
                    Some((judge.best_move(Tolerance::NARROW, &mut rng)?, values))
                })
            });
            let Some((best, values)) = found else {
                continue;
            };
            let mut minimax = Minimax::default();
            assert_eq!(
                minimax.value(&position, best.0).result(),
                minimax.best(&position).result()
            );
            for (mv, value) in values.into_iter().chain([best]) {
                let holds = match (value, minimax.value(&position, mv)) {
                    (Value::Estimate(_), _) => continue,
                    (Value::Win(bound), Value::Win(distance))
                    | (Value::Loss(bound), Value::Loss(distance)) => {
                        distance.moves() <= bound.moves()
                    }
                    values => values == (Value::Draw, Value::Draw),
                };
                assert!(holds, "{variant} {position} {mv:?} {value}");
                results[(value.result().unwrap() + 1) as usize] += 1;
            }
        }
    }
    assert!(results.iter().all(|&count| count >= 20), "{results:?}");
}

#[test]
fn a_few_seconds_of_learning_beat_the_static_score() {
    let variant = lines(5, 7, Mechanic::Place, Goal::Avoid, 3);
    let (network, mut rng) = (Arc::new(trained(variant, 6_000_000)), Rng::with_seed(1));
    let (mut solver, mut wins) = (general::solver(variant), 0);
    for side in Side::BOTH.into_iter().cycle().take(40) {
        let mut position = Position::new(variant);
        position = position.after(rng.choice(Vec::from_iter(position.legal_moves())).unwrap());
        while !position.status().is_over() {
            let budget = Budget::within(Limits::nodes(2_000));
            let judge = Judge::<1>::new(network.clone(), &position, rng.fork());
            let learnt = judge
                .filter(|_| position.to_move() == side)
                .and_then(|mut judge| {
                    judge.search(&budget);
                    judge.best_move(Tolerance::NARROW, &mut rng)
                });
            let (mv, _) = learnt
                .or_else(|| solver.best_move(&position, &budget, &mut rng))
                .unwrap();
            position = position.play(mv).unwrap();
        }
        wins += usize::from(position.status().winner() == Some(side));
    }
    assert!(wins >= 26, "{wins} of 40");
}

#[test]
fn every_game_that_can_be_learnt_ships_learnt_under_any_name() {
    for variant in Variant::all().chain(Variant::presets()) {
        let mut renamed = variant.design();
        (renamed.name, renamed.look) = ("Mine".into(), None);
        for variant in [variant, renamed.variant().unwrap()] {
            let is_learnt =
                learnt(variant).is_some_and(|it| it.effort() >= Duration::from_secs(60));
            assert_eq!(is_learnt, is_learnable(variant), "{variant}");
        }
    }
}

#[test]
fn an_analysis_by_a_network_values_every_move_and_keeps_to_its_nodes() {
    for variant in Variant::presets() {
        let (position, nodes) = (Position::new(variant), 6_000);
        let analyse = || {
            Analyser::new(variant).analyse(&position, Limits::nodes(nodes), &Stop::new(), |_| ())
        };
        let (first, second) = (analyse(), analyse());
        assert_eq!(
            (first.moves.len(), &first.moves),
            (position.legal_move_count(), &second.moves)
        );
        assert!(first.nodes < nodes * 11 / 10, "{variant}: {}", first.nodes);
    }
}

#[test]
fn a_move_that_was_never_searched_does_not_head_an_analysis() {
    // x has an open three, and o must block it at an end.
    let start = inarow_engine::Start::parse(Variant::GOMOKU, "h8 g9 i8 h10 j8").unwrap();
    for nodes in [100, 1_000, 10_000] {
        let mut analyser = Analyser::new(Variant::GOMOKU);
        let analysis = analyser.analyse(
            &start.position(),
            Limits::nodes(nodes),
            &Stop::new(),
            |_| (),
        );
        let best = Variant::GOMOKU.write_move(analysis.best().unwrap().0);
        assert!(["g8", "k8"].contains(&&*best), "{best} at {nodes}");
    }
}

#[test]
fn a_file_is_read_back_and_any_other_is_refused_with_the_cause() {
    let variant = lines(5, 4, Mechanic::Drop, Goal::Make, 3);
    let file = trained(variant, 20_000).to_bytes();
    assert_eq!(trained(variant, 20_000).to_bytes(), file);
    assert_eq!(
        Network::from_bytes(variant, &file).unwrap().to_bytes(),
        file
    );

    let changed = |at: usize, byte: u8| [&file[..at], &[byte], &file[at + 1..]].concat();
    for (variant, bytes, cause) in [
        (Variant::GOMOKU, file.clone(), NetworkError::OtherGame),
        (
            variant,
            changed("inarow learnt ".len(), b'2'),
            NetworkError::NewerVersion,
        ),
        (variant, changed(500, !file[500]), NetworkError::Damaged),
        (
            variant,
            file[..file.len() - 1].to_vec(),
            NetworkError::Damaged,
        ),
        (variant, file[..20].to_vec(), NetworkError::Damaged),
        (variant, Vec::new(), NetworkError::Damaged),
    ] {
        assert_eq!(Network::from_bytes(variant, &bytes).err(), Some(cause));
    }
}

#[test]
fn learning_goes_on_from_its_file_and_never_replaces_a_better_or_a_newer_one() {
    let (home, stop) = (tempfile::tempdir().unwrap(), Stop::new());
    let (folder, variant) = (
        LearntFolder::under(home.path()),
        lines(7, 3, Mechanic::Place, Goal::Avoid, 3),
    );
    let path = folder.path_of(variant);
    let stored = || {
        Network::from_bytes(variant, &fs::read(&path).unwrap())
            .unwrap()
            .positions
    };
    let learn_past = |positions| {
        folder.learn(variant, Duration::MAX, &stop, &mut |it| {
            it.positions <= positions
        })
    };
    let first = learn_past(0).unwrap().positions;
    assert_eq!(stored(), first);

    // Another program saves a better one meanwhile.
    let mut better = trained(variant, 1_000);
    better.positions = 1 << 40;
    let meanwhile = &mut |it: inarow_coach::Learnt| {
        assert!(it.positions >= first);
        fs::write(&path, better.to_bytes()).unwrap();
        it.positions == first
    };
    folder
        .learn(variant, Duration::MAX, &stop, meanwhile)
        .unwrap();
    assert_eq!(stored(), 1 << 40);
    assert_eq!(learn_past(0).unwrap().positions, 1 << 40);

    fs::write(&path, "inarow learnt 2\n").unwrap();
    assert!(
        learn_past(0)
            .unwrap_err()
            .to_string()
            .ends_with("a newer inarow wrote it")
    );
    assert_eq!(fs::read(&path).unwrap(), b"inarow learnt 2\n");
    fs::write(&path, "damaged").unwrap();
    learn_past(0).unwrap();
    assert_eq!(stored(), 1 << 40);
}

#[test]
fn on_a_large_board_even_an_unlearnt_network_opens_near_the_centre() {
    let variant = "connect-six".parse().unwrap();
    let (empty, rng) = (Position::new(variant), &mut Rng::with_seed(1));
    for network in [Arc::new(trained(variant, 1)), learnt(variant).unwrap()] {
        let mut judge = Judge::<7>::new(network, &empty, rng.fork()).unwrap();
        judge.search(&Budget::within(Limits::nodes(500)));
        for _ in 0..20 {
            let (mv, _) = judge.best_move(Tolerance::WIDE, rng).unwrap();
            let (row, column) = variant.coordinates(mv.cell());
            assert!(row.abs_diff(9) + column.abs_diff(9) <= 4, "{mv:?}");
        }
    }
}
