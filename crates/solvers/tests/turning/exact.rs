//! Agreement with plain searches on the rules crate.

use std::collections::{HashMap, HashSet};

use fastrand::Rng;
use inarow_engine::{Position, Status, Variant};
use inarow_search::vector::Instructions;
use inarow_search::{Budget, Limits, Value};
use inarow_solvers::turning::Solver;

use crate::minimax::{Minimax, position};
use crate::{VARIANTS, budget, solver, values};

/// Seeded unfinished positions with `empty` cells left, in which the mover has no win within `calm`.
fn positions(
    variant: Variant,
    empty: usize,
    calm: u8,
    seed: u64,
) -> impl Iterator<Item = Position> {
    let (mut rng, mut solver) = (Rng::with_seed(seed), solver(variant));
    let mut cells: Vec<_> = variant.cells().iter().collect();
    let scattered = std::iter::repeat_with(move || {
        rng.shuffle(&mut cells);
        let stones = |first| {
            cells[empty..]
                .iter()
                .skip(first)
                .step_by(2)
                .copied()
                .collect()
        };
        Position::from_stones(variant, stones(0), stones(1), None).unwrap()
    });
    scattered.filter(move |position| {
        !position.status().is_over()
            && solver.wins_within(position, calm, &Budget::unlimited()) == Some(false)
    })
}

/// Whether the mover wins within `moves`, or with `attacking` off the other side does.
fn plainly_won(
    position: &Position,
    attacking: bool,
    moves: u8,
    known: &mut HashMap<(Position, bool, u8), bool>,
) -> bool {
    if let Some(&won) = known.get(&(*position, attacking, moves)) {
        return won;
    }
    let attacker = if attacking {
        position.to_move()
    } else {
        position.to_move().other()
    };
    let left = moves - u8::from(attacking);
    let mut wins = position
        .legal_moves()
        .map(|mv| position.after(mv))
        .map(|next| match next.status() {
            Status::Ongoing => left > 0 && plainly_won(&next, !attacking, left, known),
            over => over == Status::Won(attacker),
        });
    let won = if attacking {
        wins.any(|won| won)
    } else {
        wins.all(|won| won)
    };
    known.insert((*position, attacking, moves), won);
    won
}

#[test]
fn every_move_has_the_value_and_distance_of_a_plain_search() {
    for variant in VARIANTS {
        let mut solver = solver(variant);
        let mut rng = Rng::with_seed(2);
        let mut kinds = HashSet::new();
        let mut sample: Vec<_> = (0..42)
            .filter_map(|round| {
                positions(variant, 1 + round % 7, round as u8 % 3, rng.u64(..)).next()
            })
            .collect();
        // Few late positions are won later than at once, so some are sought out.
        let is_won = |position: &Position| solver.result(position, &Budget::unlimited()) == Some(1);
        sample.extend(positions(variant, 7, 1, 2).filter(is_won).take(6));
        for position in sample {
            let mut minimax = Minimax::default();
            for (mv, value) in values(&mut solver, &position, &Budget::unlimited()) {
                assert_eq!(
                    value,
                    minimax.value(&position, mv),
                    "{position:?} {}",
                    variant.write_move(mv)
                );
                kinds.insert(value);
            }
            let best = minimax.best(&position);
            assert_eq!(
                solver.result(&position, &Budget::unlimited()),
                best.result(),
                "{position:?}"
            );
            let (mv, value) = solver
                .best_move(&position, &Budget::unlimited(), 1)
                .unwrap();
            assert_eq!(
                (value.result(), minimax.value(&position, mv)),
                (best.result(), best),
                "{position:?}"
            );
        }
        for kind in [
            Value::Draw,
            Value::win_in(1),
            Value::win_in(2),
            Value::loss_in(1),
            Value::loss_in(2),
        ] {
            assert!(kinds.contains(&kind), "{variant} had no {kind}");
        }
    }
}

#[test]
fn results_match_a_plain_search_deep_enough_for_blockades() {
    for variant in VARIANTS {
        let mut solver = solver(variant);
        let mut results = HashSet::new();
        for empty in [7, 8, 9] {
            for position in positions(variant, empty, 3, 3).take(4) {
                let known = &mut HashMap::new();
                let [wins, loses] =
                    [true, false].map(|attacking| plainly_won(&position, attacking, 9, known));
                let result = i8::from(wins) - i8::from(loses);
                assert_eq!(
                    solver.result(&position, &Budget::unlimited()),
                    Some(result),
                    "{position:?}"
                );
                results.insert(result);
            }
        }
        assert!(results.len() > 1, "{variant} had only {results:?}");
    }
}

#[test]
fn short_wins_match_a_plain_search_where_boards_are_folded() {
    for variant in VARIANTS {
        let mut solver = solver(variant);
        let mut wins = 0;
        for position in positions(variant, 25, 1, 4).take(40) {
            let won = plainly_won(&position, true, 2, &mut HashMap::new());
            assert_eq!(
                solver.wins_within(&position, 2, &Budget::unlimited()),
                Some(won),
                "{position:?}"
            );
            wins += usize::from(won);
        }
        assert!((1..40).contains(&wins), "{variant}: {wins}");
    }
}

/// A table shared by a position's children holds their images, so a wrong fold would show here.
#[test]
fn a_win_is_a_move_after_which_the_other_side_loses() {
    for variant in VARIANTS {
        let mut shared = solver(variant);
        let mut outcomes = HashSet::new();
        for position in (24..32).flat_map(|empty| positions(variant, empty, 2, 5).take(3)) {
            for (mv, value) in values(&mut shared, &position, &budget(Limits::depth(7))) {
                let mut fresh = Solver::new(variant, 0).unwrap();
                let loses = fresh.loses_within(&position.after(mv), 3, &Budget::unlimited());
                assert_eq!(
                    loses,
                    Some(value.result() == Some(1)),
                    "{position:?} {}",
                    variant.write_move(mv)
                );
                outcomes.insert(loses);
            }
        }
        assert_eq!(outcomes.len(), 2, "{variant}");
    }
}

#[test]
#[ignore = "needs AVX2"]
fn with_avx2_the_baseline_searches_the_same_tree() {
    assert!(Instructions::Fastest.uses_avx2());
    for variant in VARIANTS {
        for position in [30, 22, 14].map(|empty| positions(variant, empty, 2, 6).next().unwrap()) {
            let [fastest, baseline] =
                [Instructions::Fastest, Instructions::Baseline].map(|instructions| {
                    let budget = budget(Limits::nodes(60_000));
                    let mut solver = solver(variant).with_instructions(instructions);
                    (values(&mut solver, &position, &budget), budget.nodes())
                });
            assert_eq!(fastest, baseline, "{position:?}");
        }
    }
}

#[test]
fn threads_and_a_tiny_table_change_no_result() {
    let threads = || {
        budget(Limits {
            threads: 3,
            ..Limits::NONE
        })
    };
    let (mut alone, mut crowded) = (
        solver(Variant::PENTAGO),
        Solver::new(Variant::PENTAGO, 1).unwrap(),
    );
    for position in positions(Variant::PENTAGO, 16, 3, 7).take(10) {
        assert_eq!(
            crowded.result(&position, &threads()),
            alone.result(&position, &Budget::unlimited()),
            "{position:?}"
        );
    }
}

#[test]
fn the_rules_of_placing_and_turning_are_kept() {
    let value = |start: &str, mv: &str| {
        let position = position(Variant::PENTAGO, start);
        let mv = position.parse_move(mv).unwrap();
        let values = values(
            &mut solver(Variant::PENTAGO),
            &position,
            &budget(Limits::depth(2)),
        );
        values.into_iter().find(|found| found.0 == mv).unwrap().1
    };
    // Turning ne anticlockwise shows both lines, and a placement wins before any turn.
    let both = "xxx.ox/ooo.ox/....../....../....../...... x";
    assert_eq!(
        value("xxx.ox/ooo.ox/....../....../....../...... x", "a1/ne-"),
        Value::Draw
    );
    assert_eq!(
        value(&both.replace("xxx", "x.x"), "a1/ne-"),
        Value::loss_in(1)
    );
    assert_eq!(
        value("xxxx../oooo../....../....../....../......", "e6"),
        Value::win_in(1)
    );
}

#[test]
fn pentagole_is_a_win_in_six_by_search() {
    let mut solver = solver(Variant::PENTAGOLE).without_book();
    let empty = Position::new(Variant::PENTAGOLE);
    assert_eq!(solver.result(&empty, &Budget::unlimited()), Some(1));
    assert_eq!(
        solver.wins_within(&empty, 5, &Budget::unlimited()),
        Some(false)
    );
    assert_eq!(
        solver.wins_within(&empty, 6, &Budget::unlimited()),
        Some(true)
    );
}

#[test]
fn the_shapes_have_the_symmetries_that_are_folded() {
    for variant in VARIANTS {
        let shapes: HashSet<_> = variant.shapes().iter().copied().collect();
        for image in [
            |(row, column)| (column, row),
            |(row, column): (usize, usize)| (column, 5 - row),
        ] {
            for shape in &shapes {
                let moved = shape.iter().map(|cell| image(variant.coordinates(cell)));
                assert!(
                    shapes.contains(
                        &moved
                            .filter_map(|(row, column)| variant.cell(row, column))
                            .collect()
                    )
                );
            }
        }
    }
}
