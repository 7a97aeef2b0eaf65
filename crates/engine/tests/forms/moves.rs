use inarow_engine::{Action, Game, MoveError, Position, ShapeKind, Start, Variant};

#[test]
fn a_turn_may_follow_its_cell_without_the_slash() {
    let empty = Position::new(Variant::PENTAGO);
    for text in [
        "c3 ne-", "C3NE-", "c3 / ne-", "c3/ ne-", "c3 /ne-", "c3\tne -", "c3/ne−",
    ] {
        let mv = empty.parse_move(text).unwrap();
        assert_eq!(Variant::PENTAGO.write_move(mv), "c3/ne-", "{text}");
        let start = Start::parse(Variant::PENTAGO, &format!("{text} a1 se+")).unwrap();
        assert_eq!(start.to_string(), "c3/ne- a1/se+");
    }
}

#[test]
fn the_wrong_part_of_a_move_is_named() {
    let turn = "`2R` is not a turn: write nw, ne, sw or se, then + for clockwise or - for \
                anticlockwise, as in c3/ne+";
    for (text, message) in [
        ("c3 2R", turn),
        ("c3/2R", turn),
        ("g3 ne+", "`g3` is not a cell: write a1 to f6"),
        ("c33ne+", "`c33` is not a cell: write a1 to f6"),
    ] {
        let error = Position::new(Variant::PENTAGO)
            .parse_move(text)
            .unwrap_err();
        assert_eq!(error.to_string(), message);
        let error = Start::parse(Variant::PENTAGO, text).unwrap_err();
        assert_eq!(error.to_string(), format!("move 1 ({text}): {message}"));
    }
    let error = Start::parse(Variant::PENTAGO, "c3 d4/ne+").unwrap_err();
    assert!(
        error
            .to_string()
            .starts_with("move 1 (c3): a turn must follow")
    );
}

#[test]
fn swap_is_read_only_when_it_is_legal() {
    let mut game = Game::new(Variant::CONNECT_FOUR).with_swap_rule(true);
    assert_eq!(game.parse_action("swap"), Err(MoveError::SwapNotAllowed));
    game.act(game.parse_action("4").unwrap()).unwrap();
    assert_eq!(game.parse_action(" Swap "), Ok(Action::Swap));
    assert_eq!(game.variant().write_action(Action::Swap), "swap");
}

#[test]
fn a_game_is_known_by_its_name_too() {
    assert_eq!("connect four".parse(), Ok(Variant::CONNECT_FOUR));
    assert_eq!(Variant::CONNECT_FOUR.shape_kind(), ShapeKind::Line(4));
    assert_eq!(Variant::PENTAGOLE.shape_kind(), ShapeKind::Ell(4));
}
