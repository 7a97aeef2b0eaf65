use fastrand::Rng;
use inarow_coach::{Analyser, Analysis, Limits, Stop, Value};
use inarow_engine::{Position, Variant};

use crate::minimax::{Minimax, position, random_position, wins_at_once};

fn analyse(position: &Position, limits: Limits) -> Analysis {
    Analyser::new(position.variant()).analyse(position, limits, &Stop::new(), |_| ())
}

/// Whether `value` says nothing that `truth` denies.
fn is_consistent(value: Value, truth: Value) -> bool {
    match (value, truth) {
        (Value::Estimate(_), _) => true,
        _ if value.is_final() => value == truth,
        (Value::Win(most), Value::Win(real)) | (Value::Loss(most), Value::Loss(real)) => {
            real.moves() <= most.moves()
        }
        _ => false,
    }
}

#[test]
fn every_report_and_every_final_value_agrees_with_plain_search() {
    let rng = &mut Rng::with_seed(1);
    for (variant, empty, count) in [
        (Variant::TIC_TAC_TOE, 7, 30),
        (Variant::THREE_IN_A_ROW, 9, 10),
        (Variant::CONNECT_FOUR, 13, 30),
        (Variant::PENTAGO, 3, 20),
        (Variant::PENTAGOLE, 3, 20),
    ] {
        let mut analyser = Analyser::new(variant);
        let positions = std::iter::repeat_with(|| {
            random_position(
                variant,
                empty,
                variant != Variant::THREE_IN_A_ROW && rng.bool(),
                rng,
            )
        });
        let late = positions.filter(|late| late.empty_cells().len() == empty);
        for position in late.take(count) {
            let mut minimax = Minimax::default();
            let truth: Vec<_> = position
                .legal_moves()
                .map(|mv| (mv, minimax.value(&position, mv)))
                .collect();
            let last = analyser.analyse(&position, Limits::NONE, &Stop::new(), |report| {
                assert_eq!(report.moves.len(), truth.len());
                for (&(mv, value), &(_, real)) in report.moves.iter().zip(&truth) {
                    assert!(
                        is_consistent(value, real),
                        "{position} {mv:?}: {value}, not {real}"
                    );
                }
            });
            assert_eq!(last.moves, truth, "{position}");
        }
    }
}

#[test]
fn wins_in_two_are_those_that_the_rules_give() {
    let rng = &mut Rng::with_seed(2);
    let mut wins = 0;
    for variant in [Variant::PENTAGO, Variant::PENTAGOLE].repeat(4) {
        let position = random_position(variant, rng.usize(10..18), true, rng);
        let us = Some(position.to_move());
        for (mv, value) in analyse(&position, Limits::depth(3)).moves {
            let next = position.after(mv);
            let forced = !next.status().is_over()
                && next
                    .legal_moves()
                    .map(|reply| next.after(reply))
                    .all(|then| {
                        then.status().winner() == us
                            || then.legal_moves().any(|last| wins_at_once(&then, last))
                    });
            assert_eq!(value == Value::win_in(2), forced, "{position} {mv:?}");
            wins += usize::from(forced);
        }
    }
    assert!(wins > 0);
}

#[test]
fn the_small_games_are_solved_from_the_empty_board() {
    let drawn = analyse(&Position::new(Variant::TIC_TAC_TOE), Limits::NONE);
    assert!(drawn.moves.iter().all(|(_, value)| *value == Value::Draw));

    let won = analyse(&Position::new(Variant::THREE_IN_A_ROW), Limits::NONE);
    assert!(won.is_final());
    assert_eq!(won.best().unwrap().1, Value::win_in(3));
}

#[test]
fn limits_and_the_stop_flag_end_a_search_with_every_move_valued() {
    let start = Position::new(Variant::PENTAGO);
    assert_eq!(analyse(&start, Limits::depth(2)).depth, 2);
    let counted = analyse(&start, Limits::nodes(5_000));
    assert!((1..50_000).contains(&counted.nodes), "{}", counted.nodes);
    assert_eq!((counted.moves.len(), counted.result()), (288, None));

    let stop = Stop::new();
    let stopped =
        Analyser::new(Variant::PENTAGO).analyse(&start, Limits::NONE, &stop, |_| stop.stop());
    assert_eq!(stopped.moves.len(), 288);
}

#[test]
fn a_finished_game_has_no_moves() {
    let over = analyse(&position(Variant::TIC_TAC_TOE, "14253"), Limits::NONE);
    assert_eq!((over.best(), over.result()), (None, None));
}

#[test]
fn three_in_a_row_is_solved_from_anywhere_in_few_nodes() {
    let rng = &mut Rng::with_seed(6);
    for empty in (10..42).cycle().take(100) {
        let position = random_position(Variant::THREE_IN_A_ROW, empty, true, rng);
        let analysis = analyse(&position, Limits::nodes(50_000));
        assert!(analysis.is_final(), "{position}");
    }
}
