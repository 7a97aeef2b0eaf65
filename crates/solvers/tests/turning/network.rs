//! The networks guide the search, and no exact value rests on them.

use fastrand::Rng;
use inarow_engine::{Position, Variant};
use inarow_search::{Budget, Limits, Value};
use inarow_solvers::turning::{Solver, Trainer};

use crate::minimax::position;
use crate::{budget, solver};

const PENTAGO: Variant = Variant::PENTAGO;

/// Positions from random games in which neither side wins within three moves.
fn calm_positions(variant: Variant, stones: usize, seed: u64) -> impl Iterator<Item = Position> {
    let (mut rng, mut solver) = (Rng::with_seed(seed), solver(variant));
    let attempt = move || {
        let mut position = Position::new(variant);
        for _ in 0..stones {
            position = position.after(rng.choice(Vec::from_iter(position.legal_moves()))?);
        }
        let free = Budget::unlimited();
        let is_sharp =
            solver.wins_within(&position, 3, &free)? || solver.loses_within(&position, 3, &free)?;
        (!is_sharp && !position.status().is_over()).then_some(position)
    };
    std::iter::repeat_with(attempt).flatten()
}

#[test]
fn the_network_changes_no_result_and_saves_nodes() {
    let (mut guided, mut plain) = (solver(PENTAGO), solver(PENTAGO).without_network());
    let (guided_budget, plain_budget) = (Budget::unlimited(), Budget::unlimited());
    let mut results = Vec::new();
    for position in (19..23).flat_map(|stones| calm_positions(PENTAGO, stones, 1).take(12)) {
        let result = plain.result(&position, &plain_budget);
        assert_eq!(
            guided.result(&position, &guided_budget),
            result,
            "{position:?}"
        );
        for moves in 4..8 {
            assert_eq!(
                guided.wins_within(&position, moves, &guided_budget),
                plain.wins_within(&position, moves, &plain_budget),
                "{position:?}"
            );
        }
        results.extend(result);
    }
    assert!([-1, 0, 1].iter().all(|result| results.contains(result)));
    assert!(guided_budget.nodes() < plain_budget.nodes());
}

#[test]
fn pentagoles_network_changes_no_distance() {
    let game = Variant::PENTAGOLE;
    let (mut guided, mut plain) = (solver(game), solver(game).without_network());
    let (free, mut answers) = (Budget::unlimited(), Vec::new());
    for position in (12..16).flat_map(|stones| calm_positions(game, stones, 1).take(3)) {
        for moves in 4..7 {
            let [wins, loses] = [Solver::wins_within, Solver::loses_within].map(|ask| {
                let answer = ask(&mut plain, &position, moves, &free);
                assert_eq!(
                    ask(&mut guided, &position, moves, &free),
                    answer,
                    "{position:?}"
                );
                answer
            });
            answers.extend(wins.zip(loses));
        }
    }
    assert!(answers.contains(&(true, false)) && answers.contains(&(false, false)));
}

#[test]
fn the_book_opens_without_search_unless_it_is_put_away() {
    let start = Position::new(PENTAGO);
    let [with_book, without] =
        [solver(PENTAGO), solver(PENTAGO).without_book()].map(|mut solver| {
            let limited = budget(Limits::nodes(20_000));
            solver.best_move(&start, &limited, 0).unwrap();
            limited.nodes()
        });
    assert!(with_book == 0 && without > 0, "{with_book} {without}");
}

#[test]
fn a_short_search_mostly_foresees_the_solvers_result() {
    let (mut solver, mut right) = (solver(PENTAGO), 0);
    for position in calm_positions(PENTAGO, 19, 2).take(40) {
        let limited = budget(Limits::depth(3));
        let guess = match solver.best_move(&position, &limited, 0).unwrap().1 {
            Value::Estimate(estimate) => Some((2 * estimate / Value::MAX_ESTIMATE).signum() as i8),
            proved => proved.result(),
        };
        right += u32::from(guess == solver.result(&position, &Budget::unlimited()));
    }
    assert!(right >= 30, "{right}");
}

#[test]
fn positions_that_it_never_learnt_are_estimated_without_it() {
    let handicap = position(PENTAGO, ".x..../.x..x./....../....../.o..x./...... o");
    let [guided, plain] = [solver(PENTAGO), solver(PENTAGO).without_network()]
        .map(|mut solver| solver.best_move(&handicap, &budget(Limits::depth(3)), 0));
    assert!(matches!(guided, Some((_, Value::Estimate(_)))));
    assert_eq!(guided, plain);
}

#[test]
fn training_goes_on_from_its_file_and_refuses_any_other() {
    let first = Trainer::new(PENTAGO, 1).unwrap().file();
    assert!(
        first == Trainer::new(PENTAGO, 1).unwrap().file()
            && first != Trainer::new(PENTAGO, 2).unwrap().file()
    );
    let mut trainer = Trainer::resume(PENTAGO, &first, 1).unwrap();
    assert!(trainer.round(1) < 0.4);
    let second = trainer.file();
    let resumed = Trainer::resume(PENTAGO, &second, 1).unwrap();
    assert!(resumed.rounds() == 1 && resumed.file() == second && second != first);
    for other in [&[][..], &second[1..], &second[..second.len() - 1]] {
        assert!(Trainer::resume(PENTAGO, other, 1).is_err());
    }
    assert!(Trainer::resume(Variant::PENTAGOLE, &second, 1).is_err());
}
