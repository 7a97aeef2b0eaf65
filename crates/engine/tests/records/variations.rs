use std::time::Duration;

use inarow_engine::{Action, Game, Glyph, MarkColour, MoveTree, NodeId, Record, Start, Variant};

fn moves_of(record: &Record) -> String {
    let text = record.to_string();
    text.split_once("\n\n").unwrap().1.trim().replace('\n', " ")
}

/// The moves as they are written again, and the warning. Or else the error.
fn tidied(variant: Variant, moves: &str) -> (String, Option<String>) {
    let text = format!("[Variant \"{variant}\"]\n{moves}");
    let mut records = Record::parse_all(&text);
    match records.next().unwrap() {
        Ok(record) => {
            assert_eq!(record.to_string().parse().as_ref(), Ok(&record));
            (
                moves_of(&record),
                records.warning().map(ToString::to_string),
            )
        }
        Err(error) => (error.to_string(), None),
    }
}

fn connect_six() -> Variant {
    "connect-six".parse().unwrap()
}

#[test]
fn the_forms_of_annotated_records_are_understood() {
    for (written, tidy) in [
        ("1.4(1.3 4)4 *", "1. 4 (1. 3 4) 1... 4 *"),
        (
            "1. 4 ( 1. 3 ( 1. 2 ) 1... 4 ) ( 1. 5 ) *",
            "1. 4 (1. 3 4) (1. 2) (1. 5) *",
        ),
        (
            "1. 4 4 (1…3 2. 3 (2. 2 1-0)) *",
            "1. 4 4 (1... 3 2. 3 (2. 2)) *",
        ),
        ("44 (33) 5 *", "1. 4 4 (1... 3 2. 3) 2. 5 *"),
        (
            "1. 4 $1 $14 4?! += 2. 3 $200 +- *",
            "1. 4! $14 4?! $14 2. 3 $18 $200 *",
        ),
        (
            "1. 4 ({Or} 1. 3 {a}\r\n; b\r\n) {c} *",
            "1. 4 {c} ({Or} 1. 3 {a b}) *",
        ),
        (
            "1. 4 { a } { [%csl gD2, Ra1][%emt 1:02] } *",
            "1. 4 {[%emt 0:01:02] [%csl Gd2,Ra1] a} *",
        ),
        (
            "1. 4 {a [%emt 0:00:01.250] b} *",
            "1. 4 {[%emt 0:00:01.25] a b} *",
        ),
        (
            "1. 4 {[%clk 0:03:00] [%csl Gz9] (a)} *",
            "1. 4 {[%clk 0:03:00] [%csl Gz9] (a)} *",
        ),
        ("1. 4 (1. 4 3) (1. 3 ...) *", "1. 4 (1. 4 3) (1. 3) *"),
    ] {
        assert_eq!(
            tidied(Variant::CONNECT_FOUR, written),
            (tidy.to_owned(), None),
            "{written}"
        );
    }
    let (spaced, _) = tidied(Variant::PENTAGO, "1 a1 ne + (1 B2 SW-! c3nw+) *");
    assert_eq!(spaced, "1. a1/ne+ (1. b2/sw-! c3/nw+) *");
}

#[test]
fn a_variation_that_cannot_be_played_is_kept_as_a_comment_with_a_warning() {
    for (written, tidy, cause) in [
        (
            "1. 5 (a fine move) 1 *",
            "1. 5 {(a fine move)} 1 *",
            "`a` is not a cell",
        ),
        (
            "1. 5 (1. 1 1 {a} (2) 3) *",
            "1. 5 (1. 1 {(1 a ( 2 ) 3)}) *",
            "that cell is taken",
        ),
        ("(1. 1) 1. 5 *", "{(1)} 1. 5 *", "no move comes before it"),
        ("1. 5 (1... 1) 2 *", "1. 5 {(1)} 2 *", "numbered as a reply"),
    ] {
        let (found, warning) = tidied(Variant::TIC_TAC_TOE, written);
        let warning = warning.unwrap();
        assert_eq!(found, tidy);
        assert!(
            warning.starts_with("line 2: ") && warning.contains(cause),
            "{warning}"
        );
    }
}

#[test]
fn nesting_and_the_number_of_moves_are_limited() {
    let read = |moves: String| tidied(Variant::CONNECT_FOUR, &moves).0;
    let nested = |depth| format!("1. 4 {}{} *", "(1. 3 ".repeat(depth), ")".repeat(depth));
    assert_eq!(read(nested(400)).matches("(1. 3)").count(), 400);
    assert!(read(nested(401)).ends_with("nested deeper than the limit of 400"));
    let wide = |count| format!("1. 4 {} *", "(3)".repeat(count));
    assert!(read(wide(MoveTree::MOVE_LIMIT - 1)).ends_with("(1. 3) *"));
    assert!(read(wide(MoveTree::MOVE_LIMIT)).ends_with("limit of 100000 moves"));
}

#[test]
fn a_number_stands_before_each_turn_of_x() {
    let start = Start::parse(connect_six(), "j10 k10 k11 i9 h8 l12 g7").unwrap();
    let record = Record::new(Game::from_start(&start));
    assert_eq!(moves_of(&record), "1. j10 k10 k11 2. i9 h8 l12 g7 *");
    let branched = "1. j10 k10 k11 2. i9 h8 (2... a1 a2 a3 3. a4) 2... l12 *";
    assert_eq!(tidied(connect_six(), branched), (branched.to_owned(), None));
    let mut dropping = Variant::CONNECT_FOUR.design();
    dropping.stones = 2;
    let bare = tidied(dropping.variant().unwrap(), "1 4 4 4\n2 5 5 6 6\n3 7 *");
    assert_eq!(bare, ("1. 4 4 4 2. 5 5 6 6 3. 7 *".to_owned(), None));
}

#[test]
fn a_moves_time_is_kept_through_a_record_and_goes_with_an_undo() {
    let mut game = Game::new(Variant::CONNECT_FOUR).with_swap_rule(true);
    for (text, micros) in [("4", 3_723_400_900), ("swap", 1), ("3", 0)] {
        let action = game.parse_action(text).unwrap();
        game.act_after(action, Duration::from_micros(micros))
            .unwrap();
    }
    let record = Record::new(game.clone());
    assert_eq!(
        moves_of(&record),
        "1. 4 {[%emt 1:02:03.4]} 3 {[%emt 0:00:00]} *"
    );
    assert_eq!(record.to_string().parse::<Record>().unwrap().game(), &game);
    let Some(Action::Move(mv)) = game.undo() else {
        panic!("no move")
    };
    game.play(mv).unwrap();
    assert_eq!(game.move_time(1), None);
}

#[test]
fn a_resignation_lasts_only_as_long_as_its_main_line() {
    let mut record: Record = "[Variant \"connect-four\"] 1. 4 (1. 3) (1. 2) 1-0"
        .parse()
        .unwrap();
    let mut tree = record.tree().clone();
    tree.remove(tree.children(NodeId::ROOT)[2]);
    record.set_tree(tree.clone());
    assert_eq!(moves_of(&record), "1. 4 (1. 3) 1-0");
    tree.promote(tree.children(NodeId::ROOT)[1]);
    record.set_tree(tree);
    assert_eq!(moves_of(&record), "1. 3 (1. 4) *");
}

#[test]
fn any_edited_tree_reads_back_the_same() {
    let words = [
        "",
        " a ",
        "[%emt 0:00:01]",
        "[%csl ]",
        "[%",
        "} (\n\\",
        "x [%csl Ga1] y",
    ];
    let variants = Vec::from_iter(Variant::all().chain([connect_six()]));
    for seed in 0..200 {
        let mut random = fastrand::Rng::with_seed(seed);
        let variant = variants[random.usize(..variants.len())];
        let mut record = Record::new(Game::new(variant));
        let (mut tree, mut nodes) = (record.tree().clone(), vec![NodeId::ROOT]);
        for _ in 0..60 {
            let node = nodes[random.usize(nodes.len().saturating_sub(4)..nodes.len())];
            match random.u8(..12) {
                0 => tree.promote(node),
                1 if seed % 2 == 0 => tree.remove(node),
                2..=4 => {
                    let mut annotation = tree.annotation(node).clone();
                    annotation.comment = random.choice(words).unwrap().to_owned();
                    annotation.preface = random.choice(words).unwrap().to_owned();
                    annotation.glyphs.push(Glyph(random.u8(..20)));
                    let cell = random.choice(Vec::from_iter(variant.cells())).unwrap();
                    annotation
                        .marks
                        .insert(cell, random.choice(MarkColour::ALL).unwrap());
                    tree.annotate(node, annotation).unwrap();
                }
                _ => {
                    let moves = Vec::from_iter(tree.game_to(node).position().legal_moves());
                    nodes.extend(random.choice(moves).map(|mv| tree.add(node, mv).unwrap()));
                }
            }
        }
        record.set_tree(tree);
        let text = record.to_string();
        assert_eq!(text.parse(), Ok(record), "{text}");
    }
}
