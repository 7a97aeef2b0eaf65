use fastrand::Rng;
use inarow_engine::{Position, Start, Variant};
use inarow_search::{Budget, Limits, Value};

use super::{Minimax, prover_without_book, quiet_board};
use crate::connect_four::board::Board;
use crate::connect_four::choice::choose;
use crate::connect_four::grid::{Classic, Grid};
use crate::connect_four::node::Node;
use crate::connect_four::{Solver, answer};

fn position(text: &str) -> Position {
    Start::parse(Variant::CONNECT_FOUR, text)
        .unwrap()
        .position()
}

#[test]
fn the_move_keeps_the_score_and_sets_most_traps() {
    let mut rng = Rng::with_seed(1);
    let mut decided_by_traps = 0;
    for _ in 0..400 {
        let board = quiet_board(rng.i32(25..=36), &mut rng);
        let mut minimax = Minimax::default();
        let score = minimax.score(board);
        let (chosen, bounds) = choose(
            &mut prover_without_book(1),
            board,
            &Budget::unlimited(),
            &mut rng,
        );
        assert_eq!(
            (minimax.score_of(board, chosen), bounds.score()),
            (score, Some(score))
        );
        if score > 0 {
            continue;
        }
        let mut traps = |column: usize| {
            let next = board.after(column);
            let is_equal = minimax.score_of(board, column) == score;
            let spoils = |&reply: &usize| minimax.score_of(next, reply).signum() < -score.signum();
            is_equal.then(|| next.open_columns().filter(spoils).count())
        };
        let counts: Vec<_> = board.open_columns().filter_map(&mut traps).collect();
        assert_eq!(traps(chosen).as_ref(), counts.iter().max(), "{board:?}");
        decided_by_traps += usize::from(counts.iter().min() != counts.iter().max());
    }
    assert!(decided_by_traps > 20, "{decided_by_traps}");
}

#[test]
fn with_no_budget_the_move_is_still_safe() {
    let mut rng = Rng::with_seed(2);
    for nodes in (0..200).map(|round| round % 4 * 1500) {
        let board = quiet_board(rng.i32(0..=30), &mut rng);
        let budget = Budget::within(Limits::nodes(nodes));
        let (column, _) = choose(&mut prover_without_book(1), board, &budget, &mut rng);
        assert_ne!(Node::new(board).moves & Classic.column_cells(column), 0);
        assert!(budget.nodes() < nodes + 5000);
    }
}

#[test]
fn connect4_wins_blocks_and_knows_the_end() {
    let column = |text| {
        let mv = answer(&position(text)).unwrap();
        mv.map(|mv| Variant::CONNECT_FOUR.write_move(mv))
    };
    assert_eq!(column("121212").as_deref(), Some("1"));
    assert_eq!(column("12121").as_deref(), Some("1"));
    assert_eq!(column("1212121"), None);
    let lost = "......./......./......./......./......./xxx.... o";
    assert_eq!(column(lost).as_deref(), Some("4"));
}

#[test]
fn analysis_ends_on_each_moves_exact_value() {
    let mut rng = Rng::with_seed(3);
    let mut solver = Solver::new(1).unwrap();
    let budget = Budget::unlimited();
    let mut checked = 0;
    while checked < 40 {
        let play = |position: Position, _| {
            Some(position.after(rng.choice(position.legal_moves().collect::<Vec<_>>())?))
        };
        let Some(position) = (0..27).try_fold(position(""), play) else {
            continue;
        };
        let Some(board) = Board::<Classic>::of(&position) else {
            continue;
        };
        let mut values = std::collections::HashMap::new();
        solver.analyse(&position, &budget, &mut |mv, value| {
            assert_ne!(values.insert(mv, value), Some(value));
        });
        let mut minimax = Minimax::default();
        for mv in position.legal_moves() {
            // With 27 stones, the mover has 13 and the opponent 14.
            let expected =
                match minimax.score_of(board, position.variant().coordinates(mv.cell()).1) {
                    0 => Value::Draw,
                    score @ 1.. => Value::win_in((22 - score - 13) as u8),
                    score => Value::loss_in((22 + score - 14) as u8),
                };
            assert_eq!(values[&mv], expected);
        }
        for moves in 0..10 {
            let expected = values.values().any(|&value| value >= Value::win_in(moves));
            assert_eq!(
                solver.wins_within(&position, moves, &budget),
                Some(expected)
            );
            let expected = values.values().all(|&value| value <= Value::loss_in(moves));
            assert_eq!(
                solver.loses_within(&position, moves, &budget),
                Some(expected)
            );
        }
        checked += 1;
    }
}
