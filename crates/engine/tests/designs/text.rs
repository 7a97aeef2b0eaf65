use inarow_engine::{Design, DesignError, Record, Side, Status, Variant};

use crate::random_design;

const PENTAGOLE: &str = "version = 1\nname = \"Pentagole\"\nrows = 6\ncolumns = 6\n\
    mechanic = \"turn\"\ngoal = \"make\"\n\n[[shape]]\npicture = \"xxxx/...x\"\ndiagonal = true\n";

/// A code of version 1, which must open for good.
const CODE: &str = "game1-iqariaabaijaasdpn5v6eni";

#[test]
fn files_and_codes_give_back_the_design() {
    let mut random = fastrand::Rng::with_seed(2);
    for _ in 0..300 {
        let design = random_design(&mut random);
        assert_eq!(Design::from_toml(&design.to_toml()).as_ref(), Ok(&design));
        let variant = design.variant().unwrap();
        assert_eq!(Design::from_code(variant.id()).as_ref(), Ok(&design));
        assert_eq!(design.registered(), Some(variant));
        assert_eq!(variant.design(), design);
        assert!(variant.file_stem().len() < 40 && variant.file_stem().is_ascii());
    }
    assert_eq!(Variant::PENTAGOLE.design().to_toml(), PENTAGOLE);
}

#[test]
fn a_file_as_people_type_it_reads_like_a_clean_one() {
    let picture = "\"xxxx/...x\"";
    for (clean, typed) in [
        ("\n", "\r\n"),
        ("version = 1", "\u{feff}# mine\n\n  Version=1 "),
        ("version = 1\n", ""),
        (" ", "\u{a0}"),
        ("\"turn\"", "' Turn '"),
        ("rows = 6", "ROWS = \"6\""),
        ("\"Pentagole\"", "\" Pentagole \""),
        ("[[shape]]", "[shape]"),
        ("goal = \"make\"\n", ""),
        ("diagonal = true\n", ""),
        (picture, "\"XXXX / ...X/\""),
        (picture, "\"x x x x/. . . x\""),
        (picture, "\"xxxx/…x\""),
        (picture, "\"....../.xxxx./....x./......\""),
        (picture, "\".xxxx../....x\""),
        (picture, "\"\"\"\n    xxxx\r\n    ...x  \n\n  \"\"\""),
        (picture, "'''xxxx/\n...x'''"),
    ] {
        let read = Design::from_toml(&PENTAGOLE.replace(clean, typed));
        assert_eq!(
            read.and_then(|read| read.variant()),
            Ok(Variant::PENTAGOLE),
            "{typed}"
        );
    }
}

#[test]
fn a_name_is_the_same_however_its_accents_are_encoded() {
    let named = |name: &str| {
        let mut design = Design::from_code(CODE).unwrap();
        design.name = name.to_owned();
        design
    };
    let (composed, decomposed) = (named("Caf\u{e9}"), named("Cafe\u{301}"));
    assert_eq!(decomposed.code(), composed.code());
    assert_eq!(Design::from_toml(&decomposed.to_toml()).unwrap(), composed);
    let code_of_decomposed = "game1-iqariaabaijaaq3bmzs4zai224";
    assert_eq!(Design::from_code(code_of_decomposed).unwrap(), composed);

    let longer_in_nfc = named(&"\u{958}".repeat(Design::MAX_NAME));
    let code = longer_in_nfc.code().unwrap();
    assert_eq!(Design::from_code(&code), Ok(longer_in_nfc));
}

#[test]
fn a_bad_file_gets_a_message_that_names_the_cause() {
    let nine_shapes = "[[shape]]\npicture = \"xx\"\n".repeat(8) + "[[shape]]";
    let (long, huge, deep) = ("n".repeat(61), " ".repeat(70_000), "[".repeat(30_000));
    for (clean, typed, cause) in [
        (
            "version = 1",
            "version = 3\nholes = 3",
            "use a newer program",
        ),
        ("rows = 6", "rows = 2", "rows must be from 3 to 20"),
        (
            "rows = 6",
            "rows = -6",
            "line 3: rows must be a whole number",
        ),
        ("rows = 6", "rows = 21", "rows must be from 3 to 20"),
        ("rows = 6", "rows = 5", "4x4, 6x6, 8x8 or 10x10"),
        ("rows = 6", "", "rows is missing"),
        ("rows = 6", "rows = 6\nRows = 8", "given twice"),
        ("columns", "colums", "line 4: `colums` is not a key"),
        ("\"turn\"", "\"spin\"", "place or drop or turn, not `spin`"),
        ("\"turn\"", "turn", "line 5: this is not TOML"),
        (
            "diagonal = true",
            "goal = \"avoid\"",
            "before the first [[shape]]",
        ),
        ("[[shape]]", "", "after a line [[shape]]"),
        ("[[shape]]", &nine_shapes, "more than 8 shapes"),
        ("xxxx/...x", "x", "2 to 8 stones, and has 1"),
        ("xxxx/...x", "xxxxx/xxxx", "2 to 8 stones, and has 9"),
        ("xxxx/...x", "xxxxxxx", "shape 1 fits nowhere"),
        ("xxxx/...x", "xxxx/   x", "dots, not spaces"),
        ("xxxx/...x", "xx xx", "a space in a row"),
        ("xxxx/...x", "xx//xx", "a row is empty"),
        (
            "xxxx/...x",
            "xxox",
            "line 9: in the picture, 'o' is neither",
        ),
        ("Pentagole", &long, "longer than 60"),
        ("Pentagole", "\\u001b[2J", "control character"),
        ("\n\n", &huge, "64 KiB"),
        ("true", &deep, "not TOML"),
    ] {
        let error = Design::from_toml(&PENTAGOLE.replace(clean, typed)).unwrap_err();
        assert!(error.to_string().contains(cause), "{cause}: {error}");
    }
}

#[test]
fn a_code_survives_mail_and_a_damaged_one_is_refused() {
    let design = Design::from_code(CODE).unwrap();
    assert_eq!(
        (&*design.name, design.shapes[0].picture()),
        ("Hook", "xxx/..x".into())
    );
    let (head, tail) = CODE.split_at(12);
    let wrapped = format!(" `{}\r\n  {tail}`.\n", head.to_uppercase());
    assert_eq!(wrapped.parse(), Ok(design.variant().unwrap()));
    for at in 6..CODE.len() {
        let other = if CODE[at..].starts_with('a') {
            "b"
        } else {
            "a"
        };
        let mistyped = format!("{}{other}{}", &CODE[..at], &CODE[at + 1..]);
        assert_eq!(Design::from_code(&mistyped), Err(DesignError::DamagedCode));
        assert!(Design::from_code(&CODE[..at]).is_err());
    }
    let later = CODE.replace("game1", "game3");
    assert_eq!(Design::from_code(&later), Err(DesignError::NewerVersion));
    assert_eq!(Design::from_code("hello"), Err(DesignError::NotACode));
}

#[test]
fn a_record_opens_where_its_rules_have_never_been() {
    let text = format!("[Variant \"{CODE}\"]\n\n1. a1 a5 2. b1 b5 3. c1 c5 4. c2 1-0\n");
    let record: Record = text.parse().unwrap();
    assert_eq!(record.game().position().status(), Status::Won(Side::X));
}

#[test]
fn a_code_is_found_in_a_sentence_and_across_a_line_end() {
    let (design, (head, tail)) = (Design::from_code(CODE), CODE.split_at(15));
    for text in [
        format!("A good game: {CODE}, try it"),
        format!("（{head}\r\n{tail}）or game3-x"),
        CODE.to_uppercase(),
    ] {
        assert_eq!(Design::from_code_in(&text), design, "{text}");
    }
    assert_eq!(
        Design::from_code_in("game on, game-night"),
        Err(DesignError::NotACode)
    );
    assert_eq!(
        Design::from_code_in(&format!("see {head} now")),
        Err(DesignError::DamagedCode)
    );
}
