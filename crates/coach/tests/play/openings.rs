use std::collections::HashSet;

use inarow_coach::{
    Analyser, Budget, Computer, Generator, Level, Limits, PositionSet, Rejection, Standard, Stop,
    Value, balanced_opening_images, balanced_openings,
};
use inarow_engine::{Action, Game, Position, Side, Start, Variant};
use inarow_solvers::Scorer;

use crate::minimax::Minimax;

const LISTED: [Variant; 3] = [Variant::CONNECT_FOUR, Variant::PENTAGO, Variant::PENTAGOLE];

fn assert_no_win_within(analyser: &mut Analyser, start: &Start, moves: u8) {
    for side in Side::BOTH {
        let wins = analyser.wins_within(&start.position(), side, moves, &Budget::unlimited());
        assert_eq!(wins, Some(false), "{start}");
    }
}

#[test]
fn the_lists_are_whole_and_hold_no_quick_win() {
    for variant in LISTED {
        let openings = balanced_openings(variant);
        assert_eq!(openings.len(), 100, "{variant}");
        let mut analyser = Analyser::new(variant);
        for start in openings {
            assert_eq!(start.initial(), Position::new(variant));
            let longest = match variant {
                Variant::PENTAGOLE => Standard::deep(variant, 10),
                _ => Standard::of(variant),
            };
            assert!((Standard::of(variant).length..=longest.length).contains(&start.moves().len()));
            assert_no_win_within(&mut analyser, &start, 4);
        }
    }
}

/// Each proof takes over a second.
#[test]
fn a_sample_of_pentagoles_list_holds_no_win_in_five() {
    let mut analyser = Analyser::new(Variant::PENTAGOLE);
    for start in balanced_openings(Variant::PENTAGOLE).iter().step_by(49) {
        assert_no_win_within(&mut analyser, start, 5);
    }
}

#[test]
fn no_opening_is_an_image_of_another() {
    for variant in LISTED {
        let mut earlier = HashSet::new();
        for images in balanced_opening_images(variant) {
            assert!(earlier.insert(images[0].position()), "{}", images[0]);
            earlier.extend(images.iter().map(Start::position));
        }
    }
}

#[test]
fn the_generator_makes_the_embedded_lists() {
    for (variant, count) in [(Variant::TIC_TAC_TOE, 5), (Variant::CONNECT_FOUR, 1)] {
        let generator = Generator::new(variant, Standard::of(variant), 1);
        let made: Vec<Start> = generator.take(count).collect();
        assert_eq!(made, balanced_openings(variant)[..count]);
    }
    for start in balanced_openings(Variant::TIC_TAC_TOE) {
        assert_eq!(Minimax::default().best(&start.position()), Value::Draw);
    }
}

#[test]
fn a_deep_opening_is_not_settled_by_its_nodes_and_leaves_three_moves() {
    let (variant, nodes) = (Variant::PENTAGOLE, 20_000);
    let standard = Standard {
        length: 5,
        horizon: Some(3),
        unsolved_nodes: Some(nodes),
        ..Standard::deep(variant, 10)
    };
    let position = Generator::new(variant, standard, 1)
        .next()
        .unwrap()
        .position();
    let mut scorer = Scorer::new(variant, 16, true).unwrap();
    let mut result =
        |position, nodes| scorer.result(&position, &Budget::within(Limits::nodes(nodes)));
    assert_eq!(result(position, nodes), None);
    let mut seen = PositionSet::new(variant);
    let after = position.legal_moves().map(|mv| position.after(mv));
    let holding = after.filter(|next| seen.insert(next) && result(*next, nodes / 5) != Some(1));
    assert!(holding.count() >= 3);
}

#[test]
fn a_drawish_game_yields_no_decisive_opening() {
    let standard = Standard {
        is_decisive: true,
        ..Standard::of(Variant::TIC_TAC_TOE)
    };
    let mut generator = Generator::new(Variant::TIC_TAC_TOE, standard, 1);
    assert_eq!(generator.next(), None);
    // Of the twelve positions after two moves, five are draws.
    let rejections = Vec::from_iter(generator.rejections().clone());
    assert_eq!(
        rejections,
        [(Rejection::ForcedWin, 7), (Rejection::Drawish, 5)]
    );
}

fn act(variant: Variant, start: &str, level: Level) -> Action {
    let game = Game::from_start(&Start::parse(variant, start).unwrap()).with_swap_rule(true);
    let ample = Limits::nodes(1_000_000);
    Computer::new(variant, level, 1)
        .act(&game, ample, &Stop::new())
        .unwrap()
}

#[test]
fn a_won_first_move_is_taken_over() {
    for level in [Level::MIN, Level::MAX] {
        assert_eq!(act(Variant::PENTAGOLE, "b2/ne+", level), Action::Swap);
        assert_ne!(act(Variant::TIC_TAC_TOE, "5 1", level), Action::Swap);
    }
}

#[test]
fn where_a_shape_loses_a_stone_in_the_centre_is_left_to_its_maker() {
    let variant = "avoid-three".parse().unwrap();
    for level in [Level::MIN, Level::MAX] {
        assert_ne!(act(variant, "d4", level), Action::Swap);
    }
}

#[test]
fn under_the_swap_rule_the_first_move_is_a_fair_one() {
    let opening = |variant: Variant| {
        let Action::Move(mv) = act(variant, "", Level::MAX) else {
            panic!("there is nothing to swap yet");
        };
        variant.coordinates(
            Game::new(variant)
                .position()
                .after(mv)
                .occupied()
                .iter()
                .next()
                .unwrap(),
        )
    };
    assert!(matches!(opening(Variant::PENTAGOLE), (0 | 5, 0 | 5)));
}
