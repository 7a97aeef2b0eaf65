use fastrand::Rng;
use inarow_engine::Variant;
use inarow_search::bitset::members;

use super::{Chances, Network, Step};
use crate::turning::board::Board;
use crate::turning::training::random_board;
use crate::turning::vector::{Instructions, Portable, Vector, VectorTask};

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

    fn run<V: Vector>(self) -> Self::Output {
        let mut found = Vec::new();
        network().judge::<V>(self.0, &[!0; 64], |step, chances| {
            found.push((step, chances))
        });
        found
    }
}

#[test]
fn shared_sums_give_each_move_the_chances_of_its_position_and_of_its_images() {
    for board in boards() {
        let judged = Instructions::Portable.run(EveryMove(board));
        for axis in 0..8 {
            let mut cells = 0;
            network().judge_placements::<Portable>(
                board,
                board.empty(),
                1 << axis,
                |cell, chances| {
                    cells |= 1 << cell;
                    let cell = cell as u8;
                    let child = Step { cell, axis }.play(board);
                    let alone = network().chances::<Portable>(child.least_image());
                    assert_eq!(chances, alone.swapped());
                    let same = judged.iter().find(|(step, _)| step.play(board) == child);
                    assert_eq!(same.unwrap().1, chances);
                },
            );
            assert!(members(cells).eq(members(board.empty())));
        }
    }
}

/// Where there is AVX-512, no search runs the AVX2 kernel.
#[test]
#[cfg(target_arch = "x86_64")]
#[ignore = "needs AVX2"]
fn with_avx2_the_narrower_kernel_matches_the_portable_one() {
    assert!(inarow_search::cpu::has_avx2());
    for board in boards() {
        let (sums, term) = (network().term(board, 0), network().term(board, 1));
        for (index, head) in network().heads.iter().enumerate() {
            // SAFETY: the processor was checked above.
            let outputs = unsafe { head.outputs_with_avx2(sums, term, index % 4) };
            assert_eq!(outputs, head.outputs(sums, term, index % 4));
        }
    }
}

#[test]
#[ignore = "needs AVX2"]
fn with_avx2_the_chances_match_the_portable_ones() {
    assert!(inarow_search::cpu::has_avx2());
    for board in boards() {
        assert_eq!(
            Instructions::Fastest.run(EveryMove(board)),
            Instructions::Portable.run(EveryMove(board))
        );
    }
}
