use inarow_engine::{Game, Record, Side, Status, Variant};

/// The moves as they were read, after `? ` if there was a warning. Or else the error.
fn read(variant: &str, text: &str) -> String {
    let text = format!("[Variant \"{variant}\"]\n{text}");
    let mut records = Record::parse_all(&text);
    match records.next().unwrap() {
        Ok(record) => records.warning().map_or("", |_| "? ").to_owned() + &moves(record.game()),
        Err(error) => error.to_string(),
    }
}

fn moves(game: &Game) -> String {
    let moves = game
        .steps()
        .iter()
        .map(|step| game.variant().write_move(step.mv));
    moves.collect::<Vec<_>>().join(" ")
}

#[test]
fn move_numbers_are_not_played() {
    for text in [
        "1 4 4\n2 3 3\n*",
        "1 44\n2 33 *",
        "1. 4 {c} 1... 4 2 . 3 3 *",
        "1 . 4 1 ... 4 2 .3 3 *",
        "1. 4 ... 4 2. {c} 3 ... 3 *",
        "1) 4 4 2) 3 (2) 3 *",
        "1: 4 4 2: 3 3 *",
        "1 . 4 4 2 .\n3 3 *",
        "1 4 4 2. 3 3 *",
        "[PlyCount \"4\"] 1 4 4 2 3 3 *",
    ] {
        assert_eq!(read("connect-four", text), "4 4 3 3", "{text}");
    }
    for (variant, text, expected) in [
        ("connect-four", "1 4 4 2 5 5 3 6 6 4 7 1-0", "4 4 5 5 6 6 7"),
        ("connect-four", "1. 4 4 2 3 3 3. 1 *", "4 4 3 3 1"),
        ("tic-tac-toe", "1 1 4 2 5 6 3 9 1-0", "1 4 5 6 9"),
        ("three-in-a-row", "1 9 8 2 10 17 3 11 1-0", "9 8 10 17 11"),
        (
            "pentago",
            "1 c3/ne+ d4 sw- 2 . a1se+ *",
            "c3/ne+ d4/sw- a1/se+",
        ),
        ("tic-tac-toe", "[FEN \"x../.../...\"] 1 4\n2 5 6 *", "4 5 6"),
    ] {
        assert_eq!(read(variant, text), expected, "{text}");
    }
}

#[test]
fn moves_that_look_like_numbers_stay_moves() {
    for (variant, text, expected) in [
        (
            "tic-tac-toe",
            "1 5 9 2 8 7 3 6 4 1/2-1/2",
            "1 5 9 2 8 7 3 6 4",
        ),
        ("connect-four", "1. 1 1 2. 2 2 3. 3 3 *", "1 1 2 2 3 3"),
        ("connect-four", "1. 4 4 2. 3 3 ... *", "4 4 3 3"),
        ("connect-four", "1. 4 4 2. 3 3 . 1-0", "4 4 3 3"),
        ("tic-tac-toe", "1 ...", "1"),
        ("connect-four", "4412 . 3 *", "4 4 1 2 3"),
        ("connect-four", "1 4 4 3 3 *", "1 4 4 3 3"),
        (
            "connect-four",
            "[PlyCount \"6\"] 1 4 4\n2 3 3 *",
            "1 4 4 2 3 3",
        ),
        ("connect-four", "1 4 4 2 3 3 *", "? 1 4 4 2 3 3"),
        ("connect-four", "1\n4\n4\n2\n3\n3 *", "? 1 4 4 2 3 3"),
        ("connect-four", "1. 4 4 2 3 3 *", "? 4 4 2 3 3"),
    ] {
        assert_eq!(read(variant, text), expected, "{text}");
    }
}

#[test]
fn a_bad_move_is_counted_without_the_numbers() {
    let taken = "line 3: move 4 (5): that cell is taken";
    assert_eq!(read("tic-tac-toe", "1 1 4\n2 5 5\n*"), taken);
    assert_eq!(read("tic-tac-toe", "1. 1 4\n2. 5 5\n{ open"), taken);
    assert!(read("pentago", "1. c3 2R *").contains("`2R` is not a turn"));
    assert!(read("connect-four", &"4\n".repeat(9999)).starts_with("line 8: move 7 "));
}

#[test]
fn every_finished_game_is_read_with_bare_numbers_or_none() {
    let mut random = fastrand::Rng::with_seed(1);
    for variant in Variant::all().cycle().take(2000) {
        let mut game = Game::new(variant);
        let mut numbered = String::new();
        while let Some(mv) = random.choice(Vec::from_iter(game.position().legal_moves())) {
            if game.position().to_move() == Side::X {
                numbered += &format!("{} ", game.steps().len() / 2 + 1);
            }
            numbered += &format!("{} ", variant.write_move(mv));
            game.play(mv).unwrap();
        }
        for text in [numbered, moves(&game)] {
            let found = read(variant.id(), &text);
            assert!(
                found == moves(&game) || found.starts_with('?'),
                "{text}: {found}"
            );
        }
    }
}

#[test]
fn a_missing_variant_can_be_supplied() {
    let text = "[FEN \"startpos\"]\n1. 4 4 2. 5 5 3. 6 6 4. 7 1-0\n[Variant \"pentago\"] *";
    assert!(text.parse::<Record>().unwrap_err().lacks_variant());
    let records = Record::parse_all(text).or_variant(Variant::CONNECT_FOUR);
    let games: Vec<_> = records
        .map(|record| record.unwrap().game().clone())
        .collect();
    assert_eq!(games[0].position().status(), Status::Won(Side::X));
    assert_eq!(games[1].variant(), Variant::PENTAGO);
}
