use std::time::Duration;

use inarow_engine::{Action, Game, Outcome, Reason, Record, Side, TimeControl, Variant};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn random_game(seed: u64) -> Game {
    let mut random = fastrand::Rng::with_seed(seed);
    let variant = random.choice(Variant::all()).unwrap();
    let mut game = Game::new(variant);
    play_on(&mut game, random.usize(..3), &mut random);
    let mut time = || Duration::from_micros(random.u64(1..600_000_000));
    let clock = TimeControl::new(time(), time());
    game = Game::from_position(game.position())
        .with_swap_rule(random.bool())
        .with_clock(random.bool().then_some(clock));
    play_on(&mut game, random.usize(..45), &mut random);
    let winner = random.choice([None, Some(Side::X), Some(Side::O)]).unwrap();
    let by_consent = winner.map_or(Reason::Agreement, |_| Reason::Resignation);
    let reasons = [by_consent, Reason::Forfeit];
    if random.bool() {
        game.end(Outcome::new(winner, random.choice(reasons).unwrap()));
    }
    game
}

fn play_on(game: &mut Game, actions: usize, random: &mut fastrand::Rng) {
    for _ in 0..actions {
        game.spend(Duration::from_micros(random.u64(..100_000_000)));
        if game.outcome().is_some() {
            return;
        }
        let moves: Vec<_> = game.position().legal_moves().collect();
        let action = match game.can_swap() && random.bool() {
            true => Action::Swap,
            false => Action::Move(random.choice(moves).unwrap()),
        };
        game.act(action).unwrap();
    }
}

fn text() -> impl Strategy<Value = String> {
    "(?s)(.|[\"\\\\\\[\\]{}();%\n\r\t\u{1b}\u{202e}u0 ]|\\\\u0041){0,20}"
}

fn record() -> impl Strategy<Value = Record> {
    let parts = (any::<u64>(), text(), text(), text(), 0..43_usize);
    parts.prop_map(|(seed, name, extra, comment, place)| {
        let mut record = Record::new(random_game(seed));
        record.set_tag("Extra", &extra).unwrap();
        record.set_tag("White", &name).unwrap();
        let place = place.min(record.game().steps().len());
        record.set_comment(place, &comment).unwrap();
        record
    })
}

fn whatever_is_read_reads_back(text: &str) {
    for record in Record::parse_all(text) {
        match record {
            Ok(record) => assert_eq!(record.to_string().parse(), Ok(record)),
            Err(error) => {
                assert!(error.line().is_some());
                assert!(!error.to_string().contains(char::is_control));
            }
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn what_is_written_reads_back_equal(records in prop::collection::vec(record(), 0..3)) {
        let text: String = records.iter().map(|record| format!("{record}\n")).collect();
        prop_assert!(!text.contains(|c: char| c.is_control() && c != '\n'));
        prop_assert_eq!(Record::parse_all(&text).collect::<Result<Vec<_>, _>>(), Ok(records));
    }

    #[test]
    fn arbitrary_text_is_read_or_refused(tagged: bool, text in text()) {
        let tags = if tagged { "[Variant \"connect-four\"]" } else { "" };
        whatever_is_read_reads_back(&format!("{tags}{text}"));
    }

    #[test]
    fn nearly_valid_text_is_read_or_refused(
        record in record(),
        place: prop::sample::Index,
        cut in 0..4_usize,
        added in "[0-9a-f/+.*{}()\"\\[\\] \né-]{0,2}",
    ) {
        let mut characters: Vec<char> = record.to_string().chars().collect();
        let start = place.index(characters.len());
        characters.splice(start..characters.len().min(start + cut), added.chars());
        whatever_is_read_reads_back(&String::from_iter(characters));
    }
}
