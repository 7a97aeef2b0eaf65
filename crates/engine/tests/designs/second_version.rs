//! Large boards, nine tiles, two moves a turn, neutral stones and exact lines.

use std::time::Duration;

use inarow_engine::{
    Design, DesignError, Game, Move, MoveError, Position, PositionError, Seat, Side, Start, Status,
    Variant,
};

const NINE_TILES: &str = include_str!("../../../../tests/samples/rules-2.toml");
const NINE_TILES_CODE: &str = include_str!("../../../../tests/samples/code-2.txt");

fn nine_tiles() -> Variant {
    Design::from_toml(NINE_TILES).unwrap().variant().unwrap()
}

fn after(variant: Variant, moves: &str) -> Position {
    Start::parse(variant, moves).unwrap().position()
}

#[test]
fn the_sample_file_and_code_are_one_game() {
    let design = Design::from_toml(NINE_TILES).unwrap();
    assert_eq!(
        (design.tiles, design.stones, design.shapes[0].exact),
        (3, 2, true)
    );
    assert_eq!(Vec::from_iter(design.neutral.clone()), [(4, 4), (8, 0)]);
    assert_eq!(design.code().unwrap(), NINE_TILES_CODE.trim());
    assert_eq!(Design::from_code(NINE_TILES_CODE), Ok(design));
}

#[test]
fn a_design_that_needs_nothing_new_stays_in_the_first_version() {
    let text = Variant::PENTAGO.design().to_toml();
    let newer = text.replace(
        "version = 1",
        "version = 2\ntiles = 2\nstones = 1\nneutral = []",
    );
    let design = Design::from_toml(&newer).unwrap();
    assert_eq!(design.to_toml(), text);
    assert!(design.code().unwrap().starts_with("game1-"));
}

#[test]
fn a_bad_new_key_is_named() {
    let drop = "rows = 6\ncolumns = 6\nmechanic = 'drop'\n";
    for (top, shape, message) in [
        ("stones = 3", "", "stones must be 1 or 2"),
        ("tiles = 3", "", "line 4: tiles is only for mechanic"),
        (
            "neutral = ['g1']",
            "",
            "line 4: in neutral, `g1` is not a cell: write a1 to f6",
        ),
        ("neutral = ['a1', 'A1']", "", "A1 is given twice"),
        ("neutral = [1]", "", "write neutral = "),
        ("neutral = 'a1, a3'", "", "the neutral stone on a3 floats"),
        (
            "",
            "[[shape]]\npicture = 'xx.x'\nexact = true",
            "shape 2 can't be exact",
        ),
        (
            "",
            "[[shape]]\npicture = 'x../.x./..x'\nexact = true",
            "shape 2 can't be exact",
        ),
    ] {
        let text = format!("{drop}{top}\n[[shape]]\npicture = 'xxxx'\n{shape}");
        let error = Design::from_toml(&text).unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
    }
    let error = |from, to| Design::from_toml(&NINE_TILES.replace(from, to)).unwrap_err();
    assert_eq!(error("tiles = 3", "tiles = 4"), DesignError::Tiles);
    assert_eq!(error("tiles = 3", "tiles = 2"), DesignError::TurningBoard);
    assert_eq!(error("= 9", "= 18"), DesignError::TurningBoard);
}

#[test]
fn six_in_a_line_wins_gomoku_and_not_exact_gomoku() {
    let moves = "j8 a1 k8 a3 l8 a5 n8 a7 o8 a9 m8";
    assert_eq!(after(Variant::GOMOKU, moves).status(), Status::Won(Side::X));
    assert_eq!(
        after("gomoku-exact".parse().unwrap(), moves).status(),
        Status::Ongoing
    );
    assert_eq!(after(Variant::GOMOKU, "o10 O11").occupied().len(), 2);
}

#[test]
fn a_neutral_stone_turns_with_its_tile_and_lies_nowhere_else() {
    let position = after(nine_tiles(), "e4/sw+");
    let text = position.to_string();
    assert!(
        text.ends_with("/....#..../....x..../#......../........./........."),
        "{text}"
    );
    assert_eq!(position.parse_move("a3/c+"), Err(MoveError::Taken));
    for wrong in [text.replace("/#.", "/.#"), text.replace("/#.", "/..")] {
        assert_eq!(
            Position::parse(nine_tiles(), &wrong),
            Err(PositionError::Neutral)
        );
    }
}

#[test]
fn four_tiles_have_no_middle() {
    let empty = Position::new(Variant::PENTAGO);
    let error = empty.parse_move("a1/c+").unwrap_err().to_string();
    assert!(error.contains("write nw, ne, sw or se,"), "{error}");
    let mv = Move::new(empty.parse_cell("a1").unwrap(), "c+".parse().ok());
    assert_eq!(empty.play(mv), Err(MoveError::NoSuchQuadrant));
}

#[test]
fn with_two_moves_a_turn_the_counts_give_the_side() {
    let mut design = Variant::TIC_TAC_TOE.design();
    design.stones = 2;
    let parse = |text| Position::parse(design.variant().unwrap(), text);
    let turn = |text| parse(text).map(|at| (at.to_move(), at.moves_left(), at.is_mid_turn()));
    assert_eq!(turn(".../.../..."), Ok((Side::X, 1, false)));
    assert_eq!(turn("x../.../..."), Ok((Side::O, 2, false)));
    assert_eq!(turn("xo./.../... o"), Ok((Side::O, 1, true)));
    assert_eq!(turn("xoo/.../..."), Ok((Side::X, 2, false)));
    assert_eq!(
        turn("xo./.../... x"),
        Err(PositionError::WrongSide { due: Side::O })
    );
    assert_eq!(
        turn("xox/.../... o"),
        Err(PositionError::UnreachableCounts { x: 2, o: 1 })
    );
}

#[test]
fn a_turn_of_two_moves_gains_one_increment_and_undoing_it_takes_that_back() {
    let mut game = Game::new("connect-six".parse().unwrap()).with_clock("1+5".parse().ok());
    let seconds =
        |game: &Game| Seat::BOTH.map(|seat| game.remaining(seat).map(|left| left.as_secs()));
    for (mv, clocks) in [
        ("j10", [65, 60]),
        ("a1", [65, 60]),
        ("a2", [65, 65]),
        ("k10", [65, 65]),
    ] {
        game.act(game.parse_action(mv).unwrap()).unwrap();
        assert_eq!(seconds(&game), clocks.map(Some));
    }
    game.spend(Duration::from_secs(1));
    for (moves, steps, clocks) in [(1, 3, [64, 65]), (2, 1, [64, 60]), (1, 0, [59, 60])] {
        for _ in 0..moves {
            game.undo().unwrap();
        }
        assert_eq!(
            (game.steps().len(), seconds(&game)),
            (steps, clocks.map(Some))
        );
    }
}

#[test]
fn other_rules_cannot_pass_under_a_known_name() {
    let named = |name: &str, stones| {
        let mut design = Variant::PENTAGO.design();
        (design.name, design.stones, design.look) =
            (name.to_owned(), stones, Some("gomoku".to_owned()));
        design.variant().unwrap()
    };
    assert_eq!(named("Pentago", 1).name(), "Pentago");
    assert_eq!(named("Pentago 2", 2).name(), "Pentago 2");
    for name in [
        "Pentago",
        "PENTAGO!",
        "P\u{435}ntag\u{43e}",
        "connect-four",
        "Connect Six",
        "TIC TAC TOE",
    ] {
        let variant = named(name, 2);
        assert_eq!(variant.name(), format!("{name} (other rules)"));
        assert_eq!(variant.design().name, name);
    }
    assert!(named("Vier gewinnt", 1).passes_for(Variant::CONNECT_FOUR, "Vier gewinnt"));
}
