use inarow_ai::{
    Analyser, Budget, Computer, Level, Limits, Standard, Stop, Value, balanced_openings,
    generate_openings,
};
use inarow_engine::{Action, Game, Side, Start, Variant};

use crate::plain::Plain;

#[test]
fn the_lists_are_whole_and_hold_no_quick_win() {
    for variant in [Variant::CONNECT_FOUR, Variant::PENTAGO, Variant::PENTAGOLE] {
        let openings = balanced_openings(variant);
        assert_eq!(openings.len(), 40, "{variant}");
        let mut analyser = Analyser::new(variant);
        for start in openings {
            assert_eq!(start.moves().len(), Standard::of(variant).length);
            for side in Side::BOTH {
                let wins = analyser.wins_within(&start.position(), side, 4, &Budget::unlimited());
                assert_eq!(wins, Some(false), "{start}");
            }
        }
    }
}

#[test]
fn the_generator_makes_the_embedded_list_of_draws() {
    let variant = Variant::TIC_TAC_TOE;
    let made: Vec<Start> = generate_openings(variant, Standard::of(variant), 1)
        .take(5)
        .collect();
    assert_eq!(made, balanced_openings(variant));
    assert!(
        made.iter()
            .all(|start| Plain::default().best(&start.position()) == Value::Draw)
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
