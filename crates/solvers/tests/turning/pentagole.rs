//! The proof that the first player wins, and level 8's play of it.

use fastrand::Rng;
use inarow_checker::Strategy;
use inarow_engine::{Position, Side, Status, Variant};
use inarow_search::{Budget, Limits, Value};
use inarow_solvers::turning::Solver;

use crate::minimax::position;
use crate::{budget, solver, values};

const PENTAGOLE: Variant = Variant::PENTAGOLE;

/// The strategy as its file gives it to the checker.
fn written(start: &Position, within: u8) -> Strategy {
    let mut solver = Solver::new(start.variant(), 256).unwrap().without_book();
    solver
        .strategy(start, within)
        .unwrap()
        .to_string()
        .parse()
        .unwrap()
}

#[test]
fn the_checker_accepts_the_win_in_six_but_not_with_a_move_changed() {
    let empty = Position::new(PENTAGOLE);
    let mut strategy = written(&empty, 6);
    assert_eq!(
        (strategy.start, strategy.check().unwrap().longest),
        (empty, 6)
    );
    // A worse choice among equally fast wins makes it ten times as large.
    assert!(strategy.moves.len() < 30_000, "{}", strategy.moves.len());

    // At each depth, along the line that the checker walks first, x plays on another cell.
    let mut position = empty;
    let mut depths = 0;
    while let Some(&right) = strategy.moves.get(&position) {
        let wrong = position
            .legal_moves()
            .find(|mv| mv.cell() != right.cell())
            .unwrap();
        strategy.moves.insert(position, wrong);
        assert!(strategy.check().is_err(), "{position}");
        strategy.moves.insert(position, right);
        let next = position.after(right);
        let mut replies = next.legal_moves().map(|reply| next.after(reply));
        let Some(listed) = replies.find(|reply| strategy.moves.contains_key(reply)) else {
            break;
        };
        (position, depths) = (listed, depths + 1);
    }
    assert!(depths >= 3);
}

#[test]
fn the_checker_accepts_a_win_in_pentago() {
    let start = position(
        Variant::PENTAGO,
        "b2/ne+ a5/se- e2/se+ d2/nw- b5/ne+ e3/sw- c5/se+ a5/nw- d2/nw+ b6/nw+ d4/se+ c3/nw- d2/nw+",
    );
    assert_eq!(written(&start, 5).check().unwrap().longest, 4);
}

#[test]
fn every_first_move_has_its_value_at_once() {
    let empty = Position::new(PENTAGOLE);
    for (mv, value) in values(&mut solver(PENTAGOLE), &empty, &budget(Limits::nodes(1))) {
        let stone = empty.after(mv).occupied().iter().next().unwrap();
        let (row, column) = PENTAGOLE.coordinates(stone);
        let is_corner_of_quadrant = row % 3 != 1 && column % 3 != 1;
        assert_eq!(value, Value::win_in(6 + u8::from(is_corner_of_quadrant)));
    }
}

#[test]
fn the_best_move_never_lets_a_won_opening_slip_however_small_the_budget() {
    let mut rng = Rng::with_seed(1);
    let mut solver = solver(PENTAGOLE);
    for game in 0..24 {
        let mut position = Position::new(PENTAGOLE);
        let mut promised = u8::MAX;
        while !position.status().is_over() {
            let random = rng
                .choice(position.legal_moves().collect::<Vec<_>>())
                .unwrap();
            let stones = position.occupied().len();
            let mv = match position.to_move() {
                Side::X if stones > 0 || game % 2 == 0 => {
                    let (mv, value) = solver
                        .best_move(&position, &budget(Limits::nodes(1)), game)
                        .unwrap();
                    let Value::Win(distance) = value else {
                        panic!("{position:?}: {value}")
                    };
                    assert!(distance.moves() < promised, "{position:?}");
                    promised = distance.moves();
                    mv
                }
                Side::O if stones > 1 || game % 4 < 2 => {
                    solver
                        .best_move(&position, &budget(Limits::nodes(5_000)), game)
                        .unwrap()
                        .0
                }
                _ => random,
            };
            position = position.after(mv);
        }
        assert_eq!(position.status(), Status::Won(Side::X));
    }
    assert_eq!(
        solver.result(&Position::new(PENTAGOLE), &Budget::unlimited()),
        Some(1)
    );
}
