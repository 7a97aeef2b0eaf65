use fastrand::Rng;
use inarow_engine::{Cells, Design, Mechanic, Move, Position, Shape, Start, Variant};
use inarow_search::{Budget, Limits, RunningAnalysis, Solver, Value, general};

use super::board::Board;
use super::evaluator::{Evaluator, Weights};
use super::lines::Threats;
use super::network::Network;
use super::*;

/// Boards of every proportion, under either rule, some with neutral stones.
fn variants(largest: usize) -> impl Iterator<Item = Variant> {
    let mut rng = Rng::with_seed(1);
    (0..).filter_map(move |index| {
        let (rows, columns) = (rng.usize(5..=largest), rng.usize(5..=largest));
        let mut design = Design::new(rows, columns, Mechanic::Place);
        design.shapes.push(Shape::line(5));
        design.shapes[0].exact = index % 2 == 1;
        if index % 3 == 0 {
            design
                .neutral
                .insert((rng.u8(..rows as u8), rng.u8(..columns as u8)));
        }
        design.variant().ok().filter(|&variant| serves(variant))
    })
}

/// The unfinished positions of a game between two careless players.
fn game(variant: Variant, seed: u64) -> impl Iterator<Item = Position> {
    let mut rng = Rng::with_seed(seed);
    let glance = Glance {
        width: 10,
        depth: 0.0,
        noise: 3.0,
    };
    std::iter::successors(Some(Position::new(variant)), move |position| {
        let budget = Budget::within(Limits::nodes(100));
        let (mv, _) = choose(position, glance, &budget, &mut rng, &|_| 0.0)?;
        Some(position.after(mv)).filter(|next| !next.status().is_over())
    })
}

fn five() -> Five {
    Five::new(4).unwrap()
}

fn gomoku(moves: &str) -> Position {
    Start::parse(Variant::GOMOKU, moves).unwrap().position()
}

#[test]
fn the_board_sees_the_fives_and_fours_that_the_rules_give() {
    let (mut rng, mut double_fours) = (Rng::with_seed(2), 0);
    for variant in variants(20).take(40) {
        // One side's stones are dense, so that overlines are common.
        let (mut stones, mut empty) = ([Cells::NONE; 2], variant.cells() - variant.neutral());
        let mut board = Board::new(&Position::new(variant));
        for _ in 0..empty.len() * 2 / 3 {
            let (cell, side) = (
                rng.choice(empty.iter()).unwrap(),
                usize::from(rng.u8(..4) == 0),
            );
            if !variant.has_shape(stones[side].with(cell)) {
                (stones[side], empty) = (stones[side].with(cell), empty - Cells::only(cell));
                board.to_move = side;
                board.play(board.point(cell));
            }
        }
        for (side, own) in stones.into_iter().enumerate() {
            let fives = variant.finishing_cells(own, empty);
            for cell in empty {
                let threats = board.threats_at(board.point(cell), side);
                assert_eq!(threats.has(Threats::FIVE), fives.contains(cell));
                let new =
                    variant.finishing_cells(own.with(cell), empty - Cells::only(cell)) - fives;
                // A four may also end on a point that another line had made a five already.
                if !fives.contains(cell) && (!new.is_empty() || fives.is_empty()) {
                    assert_eq!(threats.has(Threats::FOUR), !new.is_empty());
                    assert!(threats.has(Threats::DOUBLE_FOUR) || !new.has_several());
                    double_fours += usize::from(new.has_several());
                }
            }
        }
        while !board.played.is_empty() {
            board.undo();
        }
        let fresh = Board::new(&Position::new(variant));
        assert!(
            board
                .span()
                .all(|point| board.codes(point) == fresh.codes(point))
        );
    }
    assert!(double_fours > 100, "{double_fours}");
}

#[test]
fn estimates_after_moves_and_their_undoing_are_those_of_a_fresh_board() {
    let mut rng = Rng::with_seed(3);
    for variant in variants(20).take(10) {
        let mut board = Board::new(&Position::new(variant));
        let weights = Weights::shipped(board.lines);
        let mut evaluator = Evaluator::new(weights, &board);
        for _ in 0..120 {
            if rng.u8(..3) == 0 && !board.played.is_empty() {
                board.undo();
                evaluator.retract(&board);
            } else {
                let empty = Vec::from_iter(board.span().filter(|&point| board.is_empty(point)));
                board.play(rng.choice(empty).unwrap());
            }
            if rng.bool() {
                let fresh = Evaluator::new(weights, &board).estimate(&board);
                assert_eq!(evaluator.estimate(&board), fresh);
            }
        }
    }
}

#[test]
fn short_wins_are_those_that_the_generic_search_finds() {
    let mut wins = [0; 5];
    for (variant, seed) in variants(10).zip(0..30) {
        let (mut five, mut generic) = (five(), general::solver(variant));
        for position in game(variant, seed).skip(8) {
            for moves in 1..=4 {
                let budget = || Budget::within(Limits::nodes(10_000));
                if let Some(won) = generic.wins_within(&position, moves, &budget()) {
                    let found = five.wins_within(&position, moves, &Budget::unlimited());
                    assert_eq!(found, Some(won), "{position:?} in {moves}");
                    wins[usize::from(moves)] += usize::from(won);
                }
                if let Some(lost) = generic.loses_within(&position, moves - 1, &budget()) {
                    let found = five.loses_within(&position, moves - 1, &Budget::unlimited());
                    assert_eq!(found, Some(lost), "{position:?} in {moves}");
                }
            }
        }
    }
    assert!(
        wins[1] > 0 && wins[2] > 10 && wins[4] > wins[3] + 5,
        "{wins:?}"
    );
}

#[test]
fn a_win_in_two_is_never_passed_up_for_a_longer_one() {
    let seeded = (1..).zip(variants(15).take(30));
    let positions = seeded.flat_map(|(seed, variant)| game(variant, seed));
    let mut wins = 0;
    for position in positions.chain([gomoku("l11 i7 h9 i5 i8 h6 j9 k5")]) {
        let budget = || Budget::within(Limits::nodes(20_000));
        let is_won_in = |moves| five().wins_within(&position, moves, &budget()) == Some(true);
        if is_won_in(2) && !is_won_in(1) {
            let best = five().best_move(&position, &budget(), &mut Rng::with_seed(1));
            assert_eq!(best.unwrap().1, Value::win_in(2), "{position}");
            wins += 1;
        }
    }
    assert!(wins > 10, "{wins}");
}

#[test]
fn a_win_that_begins_with_an_unlikely_threat_is_found() {
    for moves in [
        "f7 e5 c7 d5 h5 f6 f5 d4 c3 e4 g6 e8 d7",
        "j9 k9 m12 k10 k11 j11 l9 i10 j10 h9 g8 i9 h10 i12 i8",
    ] {
        let budget = Budget::within(Limits::nodes(400_000));
        assert_eq!(five().result(&gomoku(moves), &budget), Some(1), "{moves}");
    }
}

/// Every reply of the rules is tried, with none of the search's shortcuts.
#[test]
fn a_proved_win_survives_every_reply() {
    let (mut long_wins, rng) = (0, &mut Rng::with_seed(4));
    for (variant, seed) in variants(13).zip(0..24) {
        let mut five = five();
        for position in game(variant, seed) {
            let best = five.best_move(&position, &Budget::within(Limits::nodes(2000)), rng);
            let Some((mv, Value::Win(distance))) = best else {
                continue;
            };
            let (after, moves) = (position.after(mv), distance.moves());
            if (3..=6).contains(&moves) {
                long_wins += usize::from(moves > 3);
                for next in after.legal_moves().map(|reply| after.after(reply)) {
                    let wins = five.wins_within(&next, moves - 1, &Budget::unlimited());
                    assert_eq!(wins, Some(true), "{next:?} in {moves}");
                }
            }
        }
    }
    assert!(long_wins > 15, "{long_wins}");
}

#[test]
fn an_analysis_proves_only_what_is_so() {
    let mut proofs = 0;
    for (variant, seed) in variants(11).zip(0..8) {
        let mut five = five();
        for position in game(variant, seed).skip(6).step_by(3) {
            let (budget, ignore) = (Budget::within(Limits::nodes(5000)), &mut |_: &_| ());
            let mut running = RunningAnalysis::new(&position, &budget, ignore);
            five.analyse(&position, &mut running);
            for (mv, value) in running.finish().moves {
                let (after, budget) = (position.after(mv), &Budget::unlimited());
                let (Value::Win(distance) | Value::Loss(distance)) = value else {
                    continue;
                };
                let mut holds = |moves: u8| match value {
                    Value::Win(_) => five.loses_within(&after, moves - 1, budget),
                    _ => five.wins_within(&after, moves, budget),
                };
                if (2..=5).contains(&distance.moves()) {
                    assert_eq!(holds(distance.moves()), Some(true), "{after:?} {value}");
                    assert!(!distance.is_exact() || holds(distance.moves() - 1) == Some(false));
                    proofs += 1;
                }
            }
        }
    }
    assert!(proofs > 300, "{proofs}");
}

#[test]
fn a_search_repeats_under_a_limit_of_nodes_and_threads_find_the_same_win() {
    let (mut five, open) = (five(), gomoku("h8 i9 j7 g7 i7"));
    let mut best = |position: &Position, limits: Limits| {
        five.best_move(position, &Budget::within(limits), &mut Rng::with_seed(0))
    };
    let first = best(&open, Limits::nodes(20_000));
    let fours = gomoku("e8 d8 f8 g9 g8 h11 h9 k10 h10 k11 f9 k12");
    let (_, value) = best(
        &fours,
        Limits {
            threads: 3,
            ..Limits::NONE
        },
    )
    .unwrap();
    assert!(matches!(value, Value::Win(distance) if distance.moves() == 4));
    assert_eq!(best(&open, Limits::nodes(20_000)), first);
}

#[test]
fn any_budget_gives_a_legal_move_until_the_board_is_full() {
    let rng = &mut Rng::with_seed(5);
    let mut ends = Vec::new();
    for (variant, nodes) in variants(13).zip([0, 1, 30, 1000].repeat(5)) {
        let (mut five, mut position) = (five(), Position::new(variant));
        while !position.status().is_over() {
            let best = five.best_move(&position, &Budget::within(Limits::nodes(nodes)), rng);
            position = position.play(best.unwrap().0).unwrap();
        }
        ends.push(position.status().winner());
    }
    assert!(
        ends.contains(&None) && ends.iter().any(Option::is_some),
        "{ends:?}"
    );
}

#[test]
fn figures_have_their_names() {
    let crossing = "e8 d8 f8 g9 g8 f6 h9 i11 h10 e10";
    for (moves, cell, figure) in [
        (crossing, "h8", Some(Figure::FourThree)),
        (crossing, "i8", Some(Figure::Four)),
        (crossing, "h11", Some(Figure::OpenThree)),
        (crossing, "a1", None),
        (
            "f8 g9 g8 e6 h9 j11 h10 f11",
            "h8",
            Some(Figure::DoubleThree),
        ),
        ("h7 g7 h8 i9 h9 g9", "h10", Some(Figure::OpenFour)),
    ] {
        let position = gomoku(moves);
        let mv: Move = position.parse_move(cell).unwrap();
        assert_eq!(Figure::of(&position, mv.cell()), figure, "{cell}");
    }
}

#[test]
fn training_lowers_the_losses_and_goes_on_from_a_file_that_was_cut_short() {
    let folder = tempfile::tempdir().unwrap();
    // An unlearnt network would only be asked for its own values.
    let teacher = folder.path().join("five-network.bin");
    std::fs::write(&teacher, Network::shipped().to_bytes()).unwrap();
    let mut player = Trainer::open(folder.path(), Rng::with_seed(1)).unwrap();
    player.play(4000, 100).unwrap();
    std::fs::remove_file(teacher).unwrap();
    let mut trainer = Trainer::open(folder.path(), Rng::with_seed(1)).unwrap();
    let [before, _, after] = [0.0, 0.005, 0.0].map(|rate| trainer.fit(4000, 60_000, rate).unwrap());
    assert!(
        after.value < 0.9 * before.value && after.prior < 0.9 * before.prior,
        "{before:?} {after:?}"
    );

    let samples = std::fs::File::options()
        .write(true)
        .open(folder.path().join("samples.bin"));
    let samples = samples.unwrap();
    samples
        .set_len(samples.metadata().unwrap().len() - 3)
        .unwrap();
    let mut resumed = Trainer::open(folder.path(), Rng::with_seed(1)).unwrap();
    assert_eq!(resumed.samples(), trainer.samples() - 1);
    assert!(resumed.fit(4000, 10_000, 0.0).unwrap().prior < 0.9 * before.prior);
}
