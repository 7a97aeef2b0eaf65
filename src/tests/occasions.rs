//! Rivals, their challenges, and the cards that mark what a player earns.

use inarow_coach::{Computer, Level, Limits, Rival, Stop, ladder};
use inarow_engine::Variant;
use inarow_progress::{Career, Event, Standing, Totals};

use super::career::{GAME, play_well};
use super::driver::Driver;
use super::puzzles::solve;
use super::reading::matches;
use crate::core::{LANGUAGES, Phrase, Translations, phrase};
use crate::input::Device;
use crate::modes::career::Bout;
use crate::settings::{BoardMaterial, Look};
use crate::storage::Progress;
use crate::ui::{Palette, Pasted};

/// A player who is past the first `count` rivals of a game, with no medal.
fn past(variant: Variant, count: usize) -> Driver {
    let mut driver = Driver::at_title();
    driver.device = Device::Mouse;
    driver.set(|settings| settings.reduced_motion = true);
    let mut career = Career::default();
    let passed = Standing {
        passed: true,
        medals: 0,
    };
    career.rivals.extend(
        ladder(variant)
            .iter()
            .take(count)
            .map(|rung| (rung.rival.id().to_owned(), passed)),
    );
    carry_over(&mut driver, variant, career);
    driver
}

fn carry_over(driver: &mut Driver, variant: Variant, career: Career) {
    let totals = Totals {
        careers: [(variant.id().to_owned(), career)].into(),
        ..Totals::default()
    };
    let mut progress = driver.app.world_mut().resource_mut::<Progress>();
    let player = progress.player().id;
    progress.record(player, Event::CarriedOver(Box::new(totals)));
}

fn begin(driver: &mut Driver, bout: Bout) {
    driver.app.world_mut().trigger(bout);
    driver.rest();
}

fn play_out(driver: &mut Driver) {
    let mut player = Computer::new(driver.game().variant(), Level::new(7).unwrap(), 1);
    let seat = driver.series().seat_of(0);
    while let Some(mv) = player.choose(&driver.game().position(), Limits::NONE, &Stop::new()) {
        driver.play(mv);
        driver.until(|driver| {
            driver.game().outcome().is_some() || driver.game().seat_to_move() == seat
        });
    }
}

#[test]
fn a_rival_is_introduced_once_in_its_own_place_and_openings_are_explained_once() {
    let mut driver = past(Variant::PENTAGOLE, 0);
    driver.choose_each("career pentagole pip");
    assert!(driver.saw_card(&phrase!("meet")) && !driver.saw_card(&phrase!("openings-begin")));
    assert!(driver.game().position().occupied().is_empty());
    let place = |driver: &Driver, place| driver.get::<Palette>().furnishing(place);
    assert_eq!(
        place(&driver, BoardMaterial::Baize),
        place(&driver, BoardMaterial::Birch)
    );
    driver.choose_each("menu resign resign try-again menu main-menu");
    assert_eq!(driver.cards.len(), 1);
    assert_ne!(
        place(&driver, BoardMaterial::Baize),
        place(&driver, BoardMaterial::Birch)
    );

    for (count, is_explained) in [(3, true), (4, false)] {
        let mut driver = past(Variant::PENTAGOLE, count);
        begin(&mut driver, Bout::Pair(ladder(Variant::PENTAGOLE)[count]));
        assert!(!driver.game().position().occupied().is_empty());
        assert_eq!(driver.saw_card(&phrase!("openings-begin")), is_explained);
    }
}

#[test]
fn the_last_rival_brings_a_medal_a_place_and_the_ending_in_that_order() {
    let mut driver = past(GAME, 3);
    driver.choose_each(&format!("career {GAME} oracle"));
    driver.stops_at_cards = true;
    assert!(play_well(&mut driver));
    for title in [
        phrase!("rival-held"),
        phrase!("new-place"),
        phrase!("new-pieces"),
        phrase!("ladder-finished"),
    ] {
        let is_place = title == phrase!("new-place");
        driver.expect(title);
        driver.check_layout_at_each_size();
        driver.choose(if is_place { "use-it-now" } else { "continue" });
        // Until the notice has gone.
        driver.frame_of(std::time::Duration::from_secs(10));
    }
    assert_eq!(driver.screen(), "game");
    assert!(Look::Board(Some(BoardMaterial::Sapphire)).is_in_use(driver.get()));
    driver.choose("another-ladder");
    assert_eq!(driver.screen(), "careers");
    assert!(Look::unlocked(driver.player()).contains(&Look::Board(Some(BoardMaterial::Sapphire))));
}

#[test]
fn places_that_medals_had_unlocked_stay_unlocked() {
    let mut driver = Driver::at_title();
    let mut career = Career::default();
    career.rivals.extend(Rival::ALL.map(|rival| {
        (
            rival.id().to_owned(),
            Standing {
                passed: false,
                medals: 1,
            },
        )
    }));
    carry_over(&mut driver, GAME, career);
    let has = |place| Look::unlocked(driver.player()).contains(&Look::Board(Some(place)));
    assert_eq!(
        [
            BoardMaterial::Birch,
            BoardMaterial::Moss,
            BoardMaterial::Driftwood
        ]
        .map(has),
        [true, true, false]
    );
}

#[test]
fn a_twist_is_resumed_earns_one_medal_and_is_not_rated() {
    let mut driver = past(GAME, 2);
    driver.choose_each(&format!("career {GAME} bramble take-challenge"));
    assert!(driver.saw_card(&Phrase::of("rules-of-twist", "four")));
    driver.play_text("d4");
    driver.until(|driver| driver.game().steps().len() == 2);
    let position = driver.game().position();
    driver.choose_each("menu rivals bramble take-challenge");
    assert_eq!(driver.game().position(), position);
    play_out(&mut driver);
    assert!(driver.saw_card(&phrase!("challenge-medal")));
    let career = driver.player().career(GAME);
    assert_eq!((career.medals(), career.rating.results), (1, 0));
}

#[test]
fn leaving_a_challenge_gives_no_time_back() {
    let mut driver = past(Variant::CONNECT_FOUR, 3);
    let bout = Bout::Challenge(ladder(Variant::CONNECT_FOUR)[2]);
    begin(&mut driver, bout);
    (0..30).for_each(|_| driver.rest());
    driver.play_text("4");
    driver.until(|driver| driver.game().steps().len() == 2);
    driver.choose_each("menu main-menu");
    begin(&mut driver, bout);
    let seat = driver.series().seat_of(0);
    assert!(driver.game().remaining(seat).unwrap().as_secs() < 52);
}

#[test]
fn the_cost_of_help_is_told_as_it_is_for_each_kind_of_game() {
    let (mut driver, rungs) = (past(GAME, 1), ladder(GAME));
    for (bout, cost) in [
        (Bout::Pair(rungs[1]), phrase!("use-help-consequence")),
        (Bout::Pair(rungs[0]), phrase!("use-help-once-past")),
        (Bout::Challenge(rungs[0]), phrase!("use-help-in-challenge")),
        (Bout::Echo(GAME), phrase!("use-help-with-echo")),
    ] {
        begin(&mut driver, bout);
        driver.choose("hint");
        driver.expect(cost);
        driver.choose_each("cancel menu main-menu");
    }
}

#[test]
fn every_challenge_and_every_line_has_its_words() {
    let words = Translations::new(&LANGUAGES[0]);
    let speakers = Rival::ALL.map(Rival::id).into_iter().chain(["echo"]);
    let mut lines = Vec::new();
    for (speaker, moment) in speakers
        .flat_map(|speaker| ["worried", "thwarted", "gloats"].map(|moment| (speaker, moment)))
    {
        lines.extend(
            [1, 2].map(|game| {
                words.format(&Phrase::of("says", &format!("{speaker}-{moment}-{game}")))
            }),
        );
    }
    assert!(lines.iter().all(|line| !line.starts_with("says-")
        && lines.iter().filter(|other| *other == line).count() == 1));

    let mut driver = past(GAME, 0);
    driver.stops_at_cards = true;
    driver.resize(super::layout::SIZES[2]);
    for rung in Variant::all().flat_map(ladder) {
        begin(&mut driver, Bout::Challenge(rung));
        driver.expect(phrase!("challenge-of"));
        let shown = driver.phrases();
        assert!(
            shown.iter().all(|phrase| phrase
                .id()
                .is_none_or(|id| !words.format(phrase).contains(&**id) || !id.contains('-'))),
            "{shown:?}"
        );
        driver.check_layout();
    }
}

#[test]
fn a_match_ends_on_a_scorecard_of_its_games() {
    let mut driver = Driver::at_title();
    driver.set(|settings| settings.reduced_motion = true);
    driver.choose_each("play connect-four friend match_length start menu resign first-resigns next-game menu resign");
    assert!(driver.cards.is_empty());
    driver.stops_at_cards = true;
    driver.choose("first-resigns");
    driver.expect(phrase!("scorecard"));
    let rows = driver
        .phrases()
        .into_iter()
        .filter(|shown| matches(shown, &phrase!("game-number")));
    assert_eq!(rows.count(), 2);
    driver.check_layout_at_each_size();
}

#[test]
fn a_past_day_can_be_played_but_mends_no_run_and_three_days_running_earn_a_medal() {
    let mut driver = past(GAME, 0);
    driver.choose_each("puzzles calendar earlier-month day-5");
    solve(&mut driver);
    driver.await_phrase(phrase!("copy-result"));
    let record = &driver.player().puzzles;
    assert_eq!((record.caught_up.len(), record.daily.len()), (1, 0));
    driver.choose_each("leave back");
    for day in 0..3 {
        assert_eq!(driver.player().medals(), 0);
        driver.set_clock(day);
        driver.choose("daily");
        assert_eq!(driver.game().variant(), Variant::PENTAGOLE);
        solve(&mut driver);
        driver.await_phrase(phrase!("copy-result"));
        driver.choose("leave");
    }
    assert!(driver.saw_card(&phrase!("medal-won", medals = 1_u8)));
    assert_eq!(driver.player().medals(), 1);
}

#[test]
fn career_games_are_among_the_results() {
    let mut driver = past(GAME, 0);
    driver.choose_each(&format!("career {GAME} pip"));
    assert!(play_well(&mut driver));
    driver.choose_each("menu main-menu past-games tab-results");
    driver.await_phrase(phrase!("tally", wins = 1_u8, draws = 0_u8, losses = 0_u8));
    driver.expect(Phrase::of("rival", "pip"));
}

#[test]
fn a_code_is_found_inside_a_sentence() {
    let mut driver = Driver::at_title();
    let code = Variant::presets().next().unwrap().design().code().unwrap();
    let sentence = format!("Try my game [new!]: {code}. It beats the last game-night one.");
    driver.app.world_mut().trigger(Pasted(sentence, None));
    driver.rest();
    assert_eq!(driver.screen(), "editor");
}
