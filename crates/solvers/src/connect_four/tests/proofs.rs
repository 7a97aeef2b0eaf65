use fastrand::Rng;
use inarow_engine::{Cells, Position, Variant};
use inarow_search::memory::TableMemory;
use inarow_search::vector::{Baseline, Instructions};
use inarow_search::{Budget, Limits};

use super::{Minimax, prover_without_book, quiet_board, quiet_board_on};
use crate::connect_four::board::Board;
use crate::connect_four::defence_plan::cannot_reach;
use crate::connect_four::follow_up::FollowUp;
use crate::connect_four::grid::{AnySize, Classic, Grid};
use crate::connect_four::node::Node;
use crate::connect_four::score::Bounds;
use crate::connect_four::search::Search;
use crate::connect_four::table::TranspositionTable;
use crate::connect_four::threads::SharedState;

/// The extremes, boards that fill the word, and both parities of width and height.
fn other_grids() -> [AnySize; 14] {
    let sizes = [
        (3, 16),
        (16, 3),
        (16, 4),
        (4, 16),
        (8, 8),
        (9, 7),
        (7, 9),
        (13, 4),
        (10, 6),
        (9, 5),
        (6, 7),
        (5, 5),
        (12, 5),
        (4, 4),
    ];
    sizes.map(|(columns, rows)| AnySize::new(columns, rows))
}

#[test]
fn rules_and_keys_agree_with_minimax_everywhere_in_its_trees() {
    check_rules_and_keys(&[Classic], 24..=28);
    check_rules_and_keys(&other_grids(), 26..=29);
}

fn check_rules_and_keys<G: Grid>(grids: &[G], stones: std::ops::RangeInclusive<i32>) {
    let mut rng = Rng::with_seed(1);
    let (mut held, mut followed, mut merged) = (0, 0, 0);
    for &grid in grids.iter().cycle().take(150) {
        let mut minimax = Minimax::default();
        minimax.score(quiet_board_on(grid, rng.i32(stones.clone()), &mut rng));
        let mut by_key = std::collections::HashMap::new();
        for (&board, &score) in &minimax.0 {
            let node = Node::new(board);
            if score > 0 {
                assert!(!cannot_reach::<Baseline, G>(&node, score), "{board:?}");
            }
            held += usize::from(cannot_reach::<Baseline, G>(&node, score.max(0) + 1));
            let follow_up = FollowUp::new(
                grid,
                board.theirs(),
                board.occupied,
                node.their_threats,
                node.stones,
            );
            if follow_up.unstopped_lines() == 0 {
                assert!(follow_up.score() <= -score, "{board:?}");
                followed += 1;
            }
            if let Some(twin) = by_key.insert(node.key(), score) {
                assert_eq!(twin, score, "{board:?}");
                merged += 1;
            }
        }
    }
    assert!(
        held.min(followed).min(merged) > 10_000,
        "{held} {followed} {merged}"
    );
}

#[test]
fn scores_and_results_are_those_of_minimax() {
    check_scores(Classic, 400, 25..=41);
    for grid in other_grids() {
        check_scores(grid, 20, 27..=32);
    }
}

fn check_scores<G: Grid>(grid: G, count: usize, stones: std::ops::RangeInclusive<i32>) {
    let mut rng = Rng::with_seed(2);
    let (mut prover, budget) = (prover_without_book(1), Budget::unlimited());
    for _ in 0..count {
        let mut board = quiet_board_on(grid, rng.i32(stones.clone()), &mut rng);
        if rng.bool() {
            // The other side to move, as on an irregular board.
            board.mine = board.theirs();
        }
        let score = Minimax::default().score(board);
        assert_eq!(
            prover.score_within(board, Bounds::RESULTS, &budget),
            Some(score.signum())
        );
        assert_eq!(prover.score(board, &budget), Some(score), "{board:?}");
    }
}

#[test]
#[ignore = "needs AVX2"]
fn with_avx2_the_baseline_searches_the_same_tree() {
    fn search(instructions: Instructions, node: &Node<impl Grid>) -> (Option<i32>, u64) {
        let (table, own) = (
            TranspositionTable::new(1).unwrap(),
            TableMemory::zeroed(1 << 12).unwrap(),
        );
        let budget = Budget::unlimited();
        let shared_state = SharedState::new(&budget, 1, u64::MAX, u64::MAX);
        let mut search = Search::new(
            &shared_state,
            table.buckets(),
            own.as_chunks().0.as_chunks().0,
        );
        (search.run(instructions, node, 1), search.nodes)
    }
    assert!(Instructions::Fastest.uses_avx2());
    let mut rng = Rng::with_seed(3);
    for _ in 0..40 {
        let node = Node::new(quiet_board(rng.i32(12..=30), &mut rng));
        assert_eq!(
            search(Instructions::Baseline, &node),
            search(Instructions::Fastest, &node)
        );
    }
    for grid in other_grids() {
        let node = Node::new(quiet_board_on(grid, 20, &mut rng));
        assert_eq!(
            search(Instructions::Baseline, &node),
            search(Instructions::Fastest, &node)
        );
    }
}

#[test]
fn threads_and_mirrors_change_no_score() {
    let mut rng = Rng::with_seed(4);
    let (mut alone, mut together) = (prover_without_book(64), prover_without_book(1));
    let three = Budget::within(Limits {
        threads: 3,
        ..Limits::NONE
    });
    for _ in 0..25 {
        let board = quiet_board(rng.i32(10..=16), &mut rng);
        let score = alone.score(board, &Budget::unlimited()).unwrap();
        assert_eq!(together.score(board.mirrored(), &three), Some(score));
    }
}

#[test]
fn a_search_that_runs_out_leaves_nothing_wrong_behind() {
    let mut rng = Rng::with_seed(5);
    let mut interruptions = 0;
    for _ in 0..10 {
        let board = quiet_board(12, &mut rng);
        let mut prover = prover_without_book(4);
        let score = (1..).find_map(|round| {
            interruptions += usize::from(round > 1);
            prover.score(board, &Budget::within(Limits::nodes(500 * round)))
        });
        assert_eq!(
            score,
            prover_without_book(4).score(board, &Budget::unlimited())
        );
    }
    assert!(interruptions > 10);
}

#[test]
fn threats_are_the_cells_that_complete_one_of_the_engines_shapes() {
    check_threats::<Classic>(Variant::CONNECT_FOUR);
    for grid in other_grids() {
        let mut design = Variant::CONNECT_FOUR.design();
        design.columns = grid.layout().columns;
        design.rows = grid.layout().rows as usize;
        check_threats::<AnySize>(design.variant().unwrap());
    }
}

fn check_threats<G: Grid>(variant: Variant) {
    let mut rng = Rng::with_seed(6);
    let grid = Board::<G>::of(&Position::new(variant)).unwrap().grid;
    let bit = |cell| {
        let (row, column) = variant.coordinates(cell);
        (grid.layout().top & grid.column_cells(column)) >> row
    };
    for _ in 0..500 {
        let stones = Cells::from_bits(rng.u64(..) & rng.u64(..)) & variant.cells();
        let bits = stones.iter().map(bit).sum::<u64>();
        for cell in variant.cells() - stones {
            let mut shapes = variant.shape_set().placements();
            let completes =
                shapes.any(|shape| shape.contains(cell) && stones.with(cell).contains_all(shape));
            // An upright line is only ever completed from the top.
            let has_stone_over = bits & grid.above(bit(cell), 1) != 0;
            assert!(has_stone_over || completes == (grid.completions(bits) & bit(cell) != 0));
            let (row, column) = variant.coordinates(cell);
            let image = variant.cell(row, variant.columns() - 1 - column).unwrap();
            assert_eq!(grid.mirrored(bit(cell)), bit(image));
        }
    }
}
