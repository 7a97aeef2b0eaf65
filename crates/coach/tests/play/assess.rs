//! The Workshop's verdict, against the solvers and published results.

use std::collections::HashMap;
use std::time::Duration;

use fastrand::Rng;
use inarow_coach::assess::{Balance, Change, Solution, Strategy, Verdict, assess, make_fairer};
use inarow_coach::{Budget, Distance, Limits, Stop};
use inarow_engine::{Goal, Mechanic, Position, Shape, Side, Variant};
use inarow_solvers::Scorer;

use crate::designs::{each_kind, lines, random_variant};

#[test]
fn assess_finds_the_published_results() {
    let four = |columns, rows| lines(columns, rows, Mechanic::Place, Goal::Make, 4);
    let renamed = |game: Variant| {
        let mut design = game.design();
        design.name = "Mine".into();
        design.variant().unwrap()
    };
    for (variant, sentence) in [
        (four(4, 4), "A draw with best play"),
        (four(5, 5), "A draw with best play"),
        (four(6, 5), "The starter wins in 6"),
        (
            lines(3, 3, Mechanic::Place, Goal::Avoid, 3),
            "A draw with best play",
        ),
        (
            lines(6, 4, Mechanic::Drop, Goal::Make, 4),
            "The second player wins in 12",
        ),
        (renamed(Variant::CONNECT_FOUR), "The starter wins in 21"),
        (renamed(Variant::PENTAGOLE), "The starter wins in 6"),
    ] {
        let found = assess(variant, Limits::time(Duration::MAX), &Stop::new(), |_| ());
        assert_eq!(
            found.verdict.unwrap().to_string(),
            sentence,
            "{:?}",
            variant.design()
        );
    }
}

#[test]
fn assess_reports_games_of_what_it_cannot_solve_until_it_is_stopped() {
    let (variant, stop) = (lines(9, 9, Mechanic::Place, Goal::Make, 8), Stop::new());
    let mut design = variant.design();
    design.stones = 2;
    let found = assess(
        design.variant().unwrap(),
        Limits::time(Duration::MAX),
        &stop,
        |so_far| {
            let experts = so_far.self_play.experts.first();
            if experts.is_some_and(|(_, games)| games.count() >= 12) {
                stop.stop();
            }
        },
    );
    let is_drawn = |balance| matches!(balance, Balance::Drawn { percent: 80.. });
    match found.verdict.unwrap() {
        Verdict::Differs { experts, .. } => assert!(is_drawn(experts)),
        verdict => assert_eq!(verdict, Verdict::NearlyAlwaysDrawn),
    }
    assert!(found.solution.is_none() && found.no_win_within > 0);
    assert_eq!(found.self_play.strongest().unwrap().median_plies(), 81);

    let pairs = lines(3, 3, Mechanic::Place, Goal::Make, 2);
    let (winner, moves) = (Side::X, Distance::Exactly(2));
    let found = assess(pairs, Limits::time(Duration::MAX), &Stop::new(), |_| ());
    assert_eq!(found.solution, Some(Solution::Won { winner, moves }));
}

#[test]
fn whoever_has_a_strategy_does_not_lose_with_best_play() {
    let (mut rng, mut found) = (Rng::with_seed(3), HashMap::<_, u32>::new());
    for (mechanic, goal) in each_kind().take(4).cycle().take(4_000) {
        let mut design = random_variant(mechanic, goal, &mut rng).design();
        (design.rows, design.columns) = (rng.usize(3..=5), rng.usize(3..=5));
        for _ in 0..rng.usize(..4) {
            let (row, column) = (design.rows as u8 - 1, rng.u8(..design.columns as u8));
            design.neutral.insert((row, column));
        }
        design.shapes[0].exact = design.shapes[0].is_line();
        let Ok(variant) = design.variant() else {
            continue;
        };
        let Some(strategy) = Strategy::find(variant) else {
            continue;
        };
        let count = found.entry(format!("{goal:?} {strategy:?}")).or_default();
        let budget = Budget::within(Limits::nodes(20_000));
        let solve = || {
            Scorer::new(variant, 1, true)
                .unwrap()
                .result(&Position::new(variant), &budget)
        };
        if let Some(result) = (*count < 25).then(solve).flatten() {
            let allowed = strategy
                .side()
                .map_or(0..=0, |side| [0..=1, -1..=0][side.index()].clone());
            assert!(
                allowed.contains(&result),
                "{strategy:?} {result}\n{}",
                design.to_toml()
            );
            *count += 1;
        }
    }
    found.retain(|_, count| *count > 0);
    assert!(found.len() >= 7, "{found:?}");
}

#[test]
fn a_strategy_is_told_before_any_game_is_played() {
    let mut tee = lines(7, 6, Mechanic::Drop, Goal::Make, 4).design();
    tee.shapes = vec![Shape::new([(0, 0), (0, 1), (0, 2), (1, 1)], false)];
    for (variant, sentence) in [
        (
            lines(6, 6, Mechanic::Place, Goal::Avoid, 3),
            "The second player can't lose, by copying each move",
        ),
        (
            lines(8, 8, Mechanic::Place, Goal::Avoid, 4),
            "The second player can't lose, by copying each move",
        ),
        (
            tee.variant().unwrap(),
            "The second player can't lose, by playing on top of each move",
        ),
        (
            lines(9, 9, Mechanic::Place, Goal::Make, 8),
            "A draw with best play",
        ),
    ] {
        let found = assess(variant, Limits::time(Duration::ZERO), &Stop::new(), |_| ());
        assert_eq!(found.verdict.unwrap().to_string(), sentence);
    }
    assert!(Variant::all().all(|game| Strategy::find(game).is_none()));
}

#[test]
fn no_change_that_is_solved_counts_as_fairer() {
    let (game, time, stop) = (Variant::TIC_TAC_TOE, Duration::from_secs(600), Stop::new());
    let now = assess(game, Limits::time(time), &stop, |_| ());
    let found = make_fairer(game, Duration::from_secs(20), &stop, |_| ());
    assert!(found.tried.iter().any(|it| it.change == Change::SwapRule));
    for remedy in found.tried {
        assert!(!remedy.is_fairer_than(&now), "{remedy:?}");
    }
}

#[test]
fn each_near_change_is_assessed_and_a_stop_ends_the_search() {
    let variant = lines(4, 3, Mechanic::Place, Goal::Make, 3);
    let found = make_fairer(variant, Duration::from_millis(700), &Stop::new(), |_| ());
    let size = |rows, columns| Change::Size { rows, columns };
    let neutral = Change::NeutralStone(variant.parse_cell_name("b2").unwrap());
    let expected = [
        neutral,
        Change::MovesPerTurn(2),
        Change::SwapRule,
        size(4, 4),
        size(3, 3),
        size(3, 5),
    ];
    assert_eq!((found.tried.len(), found.untried), (expected.len(), 0));
    for remedy in &found.tried {
        let mut design = variant.design();
        remedy.change.apply(&mut design);
        assert!(expected.contains(&remedy.change) && design.variant() == Ok(remedy.variant));
    }
    let stop = Stop::new();
    let found = make_fairer(Variant::GOMOKU, Duration::MAX, &stop, |_| stop.stop());
    assert!(found.tried.is_empty() && found.untried > 0);
}
