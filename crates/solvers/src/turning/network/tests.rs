use fastrand::Rng;
use inarow_engine::Variant;
use inarow_search::bitset::members;
use inarow_search::vector::{InstructionSet, Instructions, VectorTask};

use super::{Chances, Network, Step};
use crate::turning::board::Board;
use crate::turning::training::random_board;
use crate::turning::vector::{BaselineVector, Bits256};

fn network() -> &'static Network {
    Network::of(Variant::PENTAGO).unwrap()
}

fn boards() -> impl Iterator<Item = Board> {
    let mut rng = Rng::with_seed(1);
    (0..26).map(move |stones| random_board(Variant::PENTAGO, stones, &mut rng))
}

struct EveryMove(Board);

impl VectorTask for EveryMove {
    type Output = Vec<(Step, Chances)>;

    fn run<I: InstructionSet>(self) -> Self::Output {
        let mut found = Vec::new();
        network().judge::<Bits256<I>>(self.0, &[!0; 64], |step, chances| {
            found.push((step, chances))
        });
        found
    }
}

#[test]
fn shared_sums_give_each_move_the_chances_of_its_position_and_of_its_images() {
    for board in boards() {
        let judged = Instructions::Baseline.run(EveryMove(board));
        for axis in 0..8 {
            let mut cells = 0;
            network().judge_placements::<BaselineVector>(
                board,
                board.empty(),
                1 << axis,
                |cell, chances| {
                    cells |= 1 << cell;
                    let cell = cell as u8;
                    let child = Step { cell, axis }.play(board);
                    let alone = network().chances::<BaselineVector>(child.least_image());
                    assert_eq!(chances, alone.swapped());
                    let same = judged.iter().find(|(step, _)| step.play(board) == child);
                    assert_eq!(same.unwrap().1, chances);
                },
            );
            assert!(members(cells).eq(members(board.empty())));
        }
    }
}

#[test]
#[ignore = "needs AVX2"]
fn with_avx2_the_chances_match_the_baselines() {
    assert!(Instructions::Fastest.uses_avx2());
    for board in boards() {
        assert_eq!(
            Instructions::Fastest.run(EveryMove(board)),
            Instructions::Baseline.run(EveryMove(board))
        );
    }
}
