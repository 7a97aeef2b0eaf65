use inarow_coach::{Computer, Level, Limits, Rival, Stop};
use inarow_engine::Variant;
use inarow_players::Who;
use inarow_progress::{Career, Event, Standing, Totals};

use super::driver::Driver;
use crate::core::{Phrase, phrase};
use crate::input::Device;
use crate::settings::{BoardMaterial, Settings};
use crate::storage::Progress;

pub const GAME: Variant = Variant::THREE_IN_A_ROW;

fn at_ladder() -> Driver {
    let mut driver = Driver::at_title();
    driver.device = Device::Mouse;
    driver.set(|settings| settings.reduced_motion = true);
    driver.choose_each(&format!("career {GAME}"));
    driver
}

fn career(driver: &Driver) -> Career {
    driver.player().career(GAME).clone()
}

fn await_turn(driver: &mut Driver) {
    let seat = driver.series().seat_of(0);
    driver
        .until(|driver| driver.game().outcome().is_some() || driver.game().seat_to_move() == seat);
}

/// A good one, and then waits for the reply.
pub fn play_one_move(driver: &mut Driver) {
    await_turn(driver);
    let mut player = Computer::new(GAME, Level::new(7).unwrap(), 1);
    if let Some(mv) = player.choose(&driver.game().position(), Limits::NONE, &Stop::new()) {
        driver.play(mv);
        await_turn(driver);
    }
}

/// Says whether the player won.
pub fn play_well(driver: &mut Driver) -> bool {
    while driver.game().outcome().is_none() {
        play_one_move(driver);
    }
    driver.series().winner_of(driver.game()) == Some(0)
}

/// The first of a pair, which its starter always wins.
#[track_caller]
pub fn win_a_game(driver: &mut Driver) {
    assert!(play_well(driver));
}

#[test]
fn beating_a_rival_wins_medals_a_rating_a_board_and_the_next_rival_and_all_survive_a_kill() {
    let (mut driver, second) = (at_ladder(), inarow_coach::ladder(GAME)[1].rival);
    driver.choose(second.id());
    assert_eq!(driver.screen(), "career");
    driver.choose("pip");
    assert!(driver.saw_card(&Phrase::of("says", "pip-greets")));
    assert!(play_well(&mut driver));
    assert!(
        driver.saw_card(&phrase!("medal-won", medals = 1_u8))
            && !driver.saw_card(&phrase!("new-place"))
    );
    driver.check_layout_at_each_size();
    let after_one = career(&driver);
    assert!(after_one.rating.past[1] > after_one.rating.past[0]);

    // The game is not counted again, and the pair goes on.
    let mut again = driver.reopened();
    again.device = Device::Mouse;
    assert_eq!(career(&again), after_one);
    // Pip starts this one, and now and then stumbles on the win.
    while !play_well(&mut again) {
        again.choose("try-again");
        play_well(&mut again);
        again.choose("next-game");
    }
    assert_eq!(
        career(&again).standing("pip"),
        Standing {
            passed: true,
            medals: 3
        }
    );
    again.choose("next-rival");
    assert_eq!(again.series().participants[1].who, Who::Rival(second));
    again.choose_each("menu rivals collection board-terracotta board-birch");
    assert_eq!(again.get::<Settings>().board, Some(BoardMaterial::Birch));
}

#[test]
fn help_is_asked_about_and_spoils_a_win_but_spares_no_loss() {
    let mut driver = at_ladder();
    driver.set(|settings| settings.show_analysis = true);
    driver.choose_each("pip hint cancel");
    assert!(!driver.shows(&phrase!("analysis-legend")) && !driver.series().notes.helped[0]);
    driver.set(|settings| settings.show_analysis = false);
    driver.choose_each("hint use-help");
    assert!(play_well(&mut driver));
    driver.expect(phrase!("not-rated"));
    assert_eq!(
        (career(&driver).medals(), career(&driver).rating.results),
        (0, 0)
    );
    driver.choose("next-game");
    driver.until(|driver| driver.game().steps().len() == 1);
    driver.choose_each("hint use-help menu resign resign");
    assert!(matches!(career(&driver).rating.past[..], [before, after] if after < before));
    assert!(!driver.offers("undo"));
}

#[test]
fn the_opponent_that_adapts_weakens_after_a_loss() {
    let mut driver = Driver::at_title();
    driver.choose_each("career connect-four echo");
    let strength = |driver: &mut Driver| match driver.series().participants[1].who {
        Who::Adaptive(rating) => rating,
        ref other => panic!("{other}"),
    };
    let before = strength(&mut driver);
    driver.choose_each("menu resign resign play-again");
    assert!(strength(&mut driver) < before);
}

#[test]
fn a_newcomer_is_offered_the_lesson_and_comes_back_to_it() {
    let driver = Driver::at_title();
    let first = driver.reopened();
    assert_eq!(
        (first.screen(), first.reopened().screen()),
        ("lesson", "lessons")
    );
}

#[test]
fn every_rival_has_its_words_and_fits_its_panel() {
    for size in &super::layout::SIZES[2..] {
        let mut driver = Driver::at_title();
        driver.device = Device::Mouse;
        driver.resize(*size);
        let standing = Standing {
            passed: true,
            medals: 2,
        };
        let mut career = Career::default();
        career
            .rivals
            .extend(Rival::ALL.map(|rival| (rival.id().to_owned(), standing)));
        career.rating.past = vec![800, 900];
        let careers = [("pentagole".to_owned(), career)].into();
        let totals = Box::new(Totals {
            careers,
            ..Totals::default()
        });
        let mut progress = driver.app.world_mut().resource_mut::<Progress>();
        let player = progress.player().id;
        progress.record(player, Event::CarriedOver(totals));
        driver.choose_each("career pentagole");
        for rung in inarow_coach::ladder(Variant::PENTAGOLE) {
            let tile = driver.area_of(rung.rival.id()).unwrap();
            driver.hover(tile.center());
            driver.rest();
            driver.expect(Phrase::of("says", &format!("{}-greets", rung.rival)));
            driver.check_layout();
            // Formatting a message that is missing panics.
            let words = ["won", "lost", "drew", "passed"].map(|moment| {
                driver
                    .get::<crate::core::Translations>()
                    .format(&Phrase::of("says", &format!("{}-{moment}", rung.rival)))
            });
            assert!(words[0] != words[1] && words[1] != words[2]);
        }
    }
}
