use super::prediction::chances_of_each_count;
use super::{FairPlay, Finding};
use crate::coaching::{HardMove, MoveFacts};

/// Of `hard` moves the first `found` are found. Thirty others are each outranked by this share.
fn moves(name: usize, outranked_by: f32, found: usize, hard: usize) -> Vec<MoveFacts> {
    let other = MoveFacts {
        outranked_by: Some(outranked_by),
        ..MoveFacts::default()
    };
    let hard = (0..hard).map(|index| MoveFacts {
        hard: Some(HardMove {
            score: 12.0,
            was_found: index < found,
            position: format!("{name} {index}"),
            ..HardMove::default()
        }),
        ..MoveFacts::default()
    });
    hard.chain(vec![other; 30]).collect()
}

/// The findings on `others`, in a field of twenty more who each find `usual` of ten.
fn findings(usual: usize, others: &[(f32, usize, usize)]) -> Vec<Finding> {
    let all = [others, &[(0.3, usual, 10); 20]].concat();
    let mut fair_play = FairPlay::new(all.len());
    for (entrant, (outranked_by, found, hard)) in all.into_iter().enumerate() {
        fair_play.add_game(1, [entrant; 2], moves(entrant, outranked_by, found, hard));
    }
    fair_play.findings()[..others.len()].to_vec()
}

#[test]
fn the_same_finds_stand_out_only_against_weak_other_play_and_a_weak_field() {
    assert_eq!(findings(2, &[(0.4, 10, 12)]), [Finding::StandsOut]);
    assert_ne!(findings(2, &[(0.03, 10, 12)]), [Finding::StandsOut]);
    assert_ne!(findings(7, &[(0.4, 10, 12)]), [Finding::StandsOut]);
    assert_eq!(findings(2, &[(0.4, 3, 12)]), [Finding::Ordinary]);
}

#[test]
fn few_moves_show_nothing_even_if_all_are_found() {
    for hard in 0..4 {
        assert_eq!(findings(0, &[(0.6, hard, hard)]), [Finding::TooFewMoves]);
    }
    assert_eq!(findings(7, &[(0.3, 5, 5)]), [Finding::TooFewMoves]);
    assert_eq!(FairPlay::new(2).findings(), [Finding::TooFewMoves; 2]);
}

#[test]
fn several_who_stand_out_do_not_hide_each_other() {
    assert_eq!(findings(2, &[(0.3, 10, 10); 8]), [Finding::StandsOut; 8]);
}

#[test]
fn a_position_that_an_earlier_game_showed_is_not_hard() {
    let mut fair_play = FairPlay::new(3);
    for entrants in [[0, 1], [1, 0], [2, 0]] {
        fair_play.add_game(1, entrants, moves(0, 0.3, 5, 5));
    }
    let hard = |entrant: usize| fair_play.moves[entrant].iter().filter(|it| it.1.is_hard());
    assert_eq!([0, 1, 2].map(|entrant| hard(entrant).count()), [5, 0, 5]);
}

#[test]
fn with_no_shared_error_the_chances_are_binomial_and_an_error_widens_them() {
    let chances = chances_of_each_count(&[0.0; 4], 0.0);
    for (chance, ways) in chances.iter().zip([1.0, 4.0, 6.0, 4.0, 1.0]) {
        assert!((chance - ways / 16.0).abs() < 1e-12);
    }
    assert!(chances_of_each_count(&[0.0; 4], 1.0)[4] > 0.1);
}
