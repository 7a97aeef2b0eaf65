use std::time::Duration;

use inarow_engine::{Action, Game, Outcome, Reason, Record, Side, Start, Swap, Variant};

const PLAIN: &str = r#"[Event "Casual game"]
[Date "2026.12.25"]
[White "Player 1"]
[Black "level:3"]
[Result "1-0"]
[Variant "tic-tac-toe"]

1. 1 4 2. 5 6 3. 9 1-0
"#;

/// Version 1 with all that it can hold. Every later version must read this.
const FULL: &str = r#"[Event "Final \"A\" [1] \\ 決勝\u000a\u001b"]
[Variant "pentagole"]
[White "Second"]
[Black "First"]
[Result "0-1"]
[FEN "....../.x..../....../....../....../......"]
[TimeControl "300+0.5"]
[TimeLeft "298.25 301"]
[Termination "resignation"]
[Swap "taken"]
[Room "12"]

{Before} 1... e2/ne+ {a {brace\u007d} 2. a1/sw- 0-1
"#;

fn game(variant: Variant, start: &str) -> Game {
    Game::from_start(&Start::parse(variant, start).unwrap())
}

fn error(text: &str) -> String {
    let records: Result<Vec<_>, _> = Record::parse_all(text).collect();
    records.unwrap_err().to_string()
}

#[test]
fn a_plain_game_is_written_in_the_stated_form() {
    let mut record = Record::new(game(Variant::TIC_TAC_TOE, "14569"));
    record.set_tag("black", "level:3").unwrap();
    record.set_tag("White", "Player 1").unwrap();
    record.set_tag("Date", "2026.12.25").unwrap();
    record.set_tag("Event", "Casual game").unwrap();
    assert_eq!(record.to_string(), PLAIN);
    assert_eq!(PLAIN.parse(), Ok(record));
}

#[test]
fn version_one_is_read_in_full() {
    let record: Record = FULL.parse().unwrap();
    let game = record.game();
    assert_eq!(record.tag("Event"), Some("Final \"A\" [1] \\ 決勝\n\u{1b}"));
    assert_eq!(record.player(Side::X), Some("Second"));
    assert_eq!(record.tag("room"), Some("12"));
    assert_eq!(record.comment(0), Some("Before"));
    assert_eq!(record.comment(1), Some("a {brace}"));
    assert_eq!(game.swap(), Swap::Taken);
    let left = game.remaining(game.seat_of(Side::X));
    assert_eq!(left, Some(Duration::from_millis(298_250)));
    let resigned = Outcome::new(Some(Side::O), Reason::Resignation);
    assert_eq!(game.outcome(), Some(resigned));
    let written = FULL
        .replace("[Variant \"pentagole\"]\n", "")
        .replace("[FEN", "[Variant \"pentagole\"]\n[SetUp \"1\"]\n[FEN")
        .replace("resignation", "normal");
    assert_eq!(record.to_string(), written);
    assert_eq!(written.parse(), Ok(record));
}

#[test]
fn an_ending_off_the_board_is_read_in_any_words_and_written_in_pgns() {
    for (given, result, reason, written) in [
        ("resignation", "1-0", Reason::Resignation, "normal"),
        ("agreement", "1/2-1/2", Reason::Agreement, "normal"),
        ("time", "0-1", Reason::Time, "time forfeit"),
        ("time", "1/2-1/2", Reason::Time, "time forfeit"),
        ("forfeit", "1-0", Reason::Forfeit, "rules infraction"),
        ("abandoned", "1-0", Reason::Forfeit, "abandoned"),
        ("agreement", "1-0", Reason::Agreement, "agreement"),
    ] {
        let text = format!("[Variant \"pentago\"][Termination \"{given}\"] {result}");
        let record: Record = text.parse().unwrap();
        assert_eq!(record.game().outcome().unwrap().reason, reason);
        let text = record.to_string();
        assert!(
            text.contains(&format!("[Termination \"{written}\"]")),
            "{text}"
        );
        assert_eq!(text.parse(), Ok(record));
    }
}

#[test]
fn other_spellings_read_like_the_clean_one() {
    let moves = |text| PLAIN.replace("1. 1 4 2. 5 6 3. 9 1-0", text);
    for text in [
        format!("\u{feff}{}", PLAIN.replace('\n', " \r\n\r\n")),
        format!("% note\n; note\n{{note}}\n[RecordVersion \"1\"]\n{PLAIN}{{note}}"),
        PLAIN.replace("[Variant \"tic", "[ variant\t\"TIC"),
        PLAIN.replace('\n', " "),
        moves("1.1 1...4 2.5 6 () {} 3.9# 1-0"),
        moves("1, 4, 5, 6, 9"),
        moves("14569 *"),
    ] {
        assert_eq!(text.parse::<Record>().unwrap().to_string(), PLAIN, "{text}");
    }
}

#[test]
fn another_programs_tags_are_kept_and_understood() {
    let text = "[Variant \"connect-four\"]\n[White \"C:\\dir \"Al\" B\"]\n[TimeControl \"-\"]\n\
                [Termination \"Time forfeit\"]\n\n1. 4 {two\nlines} 1-0";
    let record: Record = text.parse().unwrap();
    assert_eq!(record.player(Side::X), Some("C:\\dir \"Al\" B"));
    assert_eq!(record.comment(1), Some("two lines"));
    assert_eq!(record.game().outcome().unwrap().reason, Reason::Time);
    let written = record.to_string();
    assert!(written.contains("[TimeControl \"-\"]\n[Termination \"time forfeit\"]\n\n"));
}

#[test]
fn an_error_names_the_line_and_the_cause() {
    for (from, to, message) in [
        ("5 6", "5\n4", "line 18: move 4 (4): that cell is taken"),
        ("9 1-0", "9 2 1-0", "line 17: move 6 (2): the game is over"),
        (
            "9 1-0",
            "9 0-1",
            "line 17: the result is 0-1, but the moves",
        ),
        (" 3. 9 1-0", "", "line 17: the game is cut short"),
        ("tic-tac", "tik-tak", "line 15: the tag Variant: `tik-tak-"),
        ("Variant", "Game", "line 10: the game has no Variant tag"),
        ("Black", "White", "line 13: the tag White is given twice"),
        ("\"level:3\"", "3", "line 13: `[Black 3]` is not a tag"),
        ("2. 5", "{2. 5", "line 17: a { is never closed"),
        ("2. 5", "(2. 5", "line 17: a ( is never closed"),
        ("[Date", "[FEN \"x\"][Date", "line 11: the tag FEN: the"),
        ("[Event", "hello [Event", "line 10: a game must begin with"),
    ] {
        let found = error(&format!("{PLAIN}\n{}\n{PLAIN}", PLAIN.replace(from, to)));
        assert!(found.starts_with(message), "{found}");
    }
}

#[test]
fn a_newer_version_is_refused_as_such() {
    let text = "[Variant \"go\"]\n[RecordVersion \"2\"]\n[New form]";
    let error = text.parse::<Record>().unwrap_err();
    assert_eq!(error.line(), Some(2));
    assert!(error.to_string().contains("version 2"));
    assert!(error.to_string().contains("use a newer one"));
}

#[test]
fn each_limit_is_named() {
    assert!(
        error(&" ".repeat((4 << 20) + 1)).contains("line 1: the line is longer than the limit")
    );
    assert!(error(&"\n".repeat(Record::SIZE_LIMIT + 1)).contains("64 MiB"));
    let tags: String = (0..129).map(|n| format!("[T{n} \"\"]\n")).collect();
    assert!(error(&tags).contains("line 129: a game has more than the limit of 128"));
}

#[test]
fn the_longest_text_reads_back() {
    let mut record = Record::new(Game::new(Variant::PENTAGO));
    assert!(record.set_tag("White", &"a".repeat(8001)).is_err());
    record.set_tag("White", &"\0".repeat(8000)).unwrap();
    record.set_comment(0, &"}".repeat(8000)).unwrap();
    assert_eq!(record.to_string().parse(), Ok(record));
}

#[test]
fn what_could_not_be_read_back_cannot_be_set() {
    let mut record = Record::new(Game::new(Variant::PENTAGO));
    for name in ["result", "RecordVersion", "", "two words", "a\"]"] {
        assert!(record.set_tag(name, "1").is_err(), "{name}");
    }
    assert!(record.set_comment(1, "too late").is_err());
}

#[test]
fn each_state_of_the_swap_rule_is_marked() {
    let open = game(Variant::CONNECT_FOUR, "4").with_swap_rule(true);
    let mut taken = open.clone();
    taken.act(Action::Swap).unwrap();
    let declined = game(Variant::CONNECT_FOUR, "44").with_swap_rule(true);
    for (game, word) in [
        (open, "undecided"),
        (taken, "taken"),
        (declined, "declined"),
    ] {
        let text = Record::new(game.clone()).to_string();
        assert!(text.contains(&format!("[Swap \"{word}\"]")), "{text}");
        assert_eq!(text.parse::<Record>().unwrap().game(), &game);
    }
}
