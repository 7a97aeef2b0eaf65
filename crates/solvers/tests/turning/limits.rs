//! Limits, stopping, and what is known however little is searched.

use fastrand::Rng;
use inarow_engine::{Position, Variant};
use inarow_search::{Budget, Limits, Stop, Value};
use inarow_solvers::turning::Solver;

use crate::minimax::{position, random_position, wins_at_once};
use crate::{VARIANTS, budget, solver, values};

#[test]
fn a_limit_of_nodes_is_kept_and_repeats() {
    for variant in VARIANTS {
        let mut solver = solver(variant);
        let position = position(variant, "a1/ne+ b2/se- f6/nw+");
        let mut run = || {
            let budgets = [(); 2].map(|()| budget(Limits::nodes(30_000)));
            let found = (
                values(&mut solver, &position, &budgets[0]),
                solver.best_move(&position, &budgets[1], 5),
            );
            assert!(budgets.iter().all(|budget| budget.nodes() < 32_000));
            found
        };
        assert_eq!(run(), run());
    }
}

#[test]
fn a_limit_of_depth_bounds_what_is_proved() {
    let position = random_position(Variant::PENTAGOLE, 31, true, &mut Rng::with_seed(1));
    for plies in 2..7 {
        let limits = Limits::depth(plies);
        let mut solver = solver(Variant::PENTAGOLE);
        assert_eq!(
            solver.analyse(&position, &budget(limits), &mut |_, _| ()),
            plies
        );
        for (_, value) in values(&mut solver, &position, &budget(limits)) {
            match value {
                Value::Win(distance) => assert!(2 * u32::from(distance.moves()) - 1 <= plies),
                Value::Loss(distance) => assert!(2 * u32::from(distance.moves()) <= plies),
                _ => {}
            }
        }
        assert!(solver.best_move(&position, &budget(limits), 0).is_some());
    }
}

#[test]
fn a_stopped_search_proves_nothing_deep_but_still_wins_or_blocks() {
    let stop = Stop::new();
    stop.stop();
    let stopped = Budget::new(Limits::NONE, &stop);
    let mut solver = solver(Variant::PENTAGO);
    assert_eq!(
        solver.result(&Position::new(Variant::PENTAGO), &stopped),
        None
    );

    let won = position(
        Variant::PENTAGO,
        "xxxx../....../....../....../....../oo.oo.",
    );
    assert_eq!(
        solver.best_move(&won, &stopped, 0).unwrap().1,
        Value::win_in(1)
    );
    let threatened = position(
        Variant::PENTAGO,
        "xxxx../....../....../....../....../oo..o.",
    );
    let next = threatened.after(solver.best_move(&threatened, &stopped, 0).unwrap().0);
    assert!(!next.legal_moves().any(|mv| wins_at_once(&next, mv)));
}

#[test]
fn a_lost_game_is_still_defended_and_never_handed_over() {
    // x has two open fours, and turning se would give it a third line at once.
    let lost = position(
        Variant::PENTAGO,
        ".xxxx./....../.xxxx./o...o./o...ox/xxx..x o",
    );
    let ways = |next: Position| {
        next.legal_moves()
            .filter(|&mv| wins_at_once(&next, mv))
            .count()
    };
    let nexts = || lost.legal_moves().map(|mv| lost.after(mv));
    assert!(nexts().any(|next| next.status().is_over()));
    let most = nexts().map(ways).max().unwrap();
    for seed in 0..10 {
        let (mv, value) = solver(Variant::PENTAGO)
            .best_move(&lost, &budget(Limits::nodes(5_000)), seed)
            .unwrap();
        assert_eq!(value, Value::loss_in(1));
        assert!((1..most).contains(&ways(lost.after(mv))));
    }
}

#[test]
fn a_stop_from_the_report_ends_an_endless_analysis() {
    let stop = Stop::new();
    let budget = Budget::new(
        Limits {
            threads: 2,
            ..Limits::NONE
        },
        &stop,
    );
    let mut reports = 0;
    solver(Variant::PENTAGO).analyse(&Position::new(Variant::PENTAGO), &budget, &mut |_, _| {
        reports += 1;
        if reports > 288 {
            stop.stop();
        }
    });
    assert!(stop.is_stopped());
}

#[test]
fn only_games_with_quadrants_are_served() {
    assert!(Solver::new(Variant::CONNECT_FOUR, 1).is_err());
    assert!(Solver::new(Variant::PENTAGO, usize::MAX).is_err());
}
