//! What the study board must not lose, leave stale or give away.

use std::fs;

use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyboardInput, NativeKeyCode};
use bevy::prelude::*;
use bevy::window::WindowCloseRequested;
use inarow_coach::{Level, Rival, daily_puzzle};
use inarow_engine::{Record, Side, Start, Variant};
use inarow_players::Who;

use super::career::{GAME, play_one_move};
use super::driver::Driver;
use super::study_board::{empty_study, studying};
use crate::board::geometry;
use crate::core::{Phrase, phrase};
use crate::input::Device;
use crate::modes::study::OpenStudy;
use crate::storage::Progress;
use crate::ui::Pasted;

impl Driver {
    fn paste_at_title(&mut self, text: &str) {
        self.app.world_mut().trigger(Pasted(text.to_owned(), None));
        self.app.world_mut().flush();
        self.rest();
    }

    fn review(&mut self, text: &str) {
        let world = self.app.world_mut();
        world.trigger(OpenStudy::review(text.parse().unwrap()));
        world.flush();
        self.rest();
    }

    fn hit(&mut self, key: Key) {
        self.send_key(key);
        self.rest();
    }

    fn hit_with_control(&mut self, letter: &str) {
        self.send_key(Key::Control);
        self.type_keys(letter);
        let window = self.window;
        self.send(KeyboardInput {
            key_code: KeyCode::Unidentified(NativeKeyCode::Unidentified),
            logical_key: Key::Control,
            state: ButtonState::Released,
            text: None,
            repeat: false,
            window,
        });
    }

    fn right_click(&mut self) {
        self.mouse_button(MouseButton::Right, ButtonState::Pressed);
        self.rest();
    }
}

fn at_title() -> Driver {
    let mut driver = Driver::at_title();
    driver.device = Device::Mouse;
    driver.set(|settings| (settings.reduced_motion, settings.show_lines) = (true, false));
    driver
}

#[test]
fn a_game_played_on_is_saved_after_each_move_and_a_move_taken_back_leaves_no_branch() {
    let mut driver = studying(empty_study(Variant::TIC_TAC_TOE));
    driver.use_tool("play-on");
    assert!(driver.offers(&Who::Rival(Rival::Pip).to_string()));
    assert!(!driver.offers(&Who::Rival(Rival::Bramble).to_string()));
    driver.choose(&Who::Level(Level::MAX).to_string());
    for first in ["5", "1"] {
        driver.play_text(first);
        driver.until(|driver| driver.game().steps().len() == 2);
        driver.rest();
        assert_eq!(driver.saved_moves(), format!("1. {} *", driver.moves()));
        driver.choose("undo");
    }
    driver.choose("back-to-study");
    assert_eq!(driver.saved_moves(), "*");
}

#[test]
fn a_resumed_career_game_keeps_its_move_times_and_its_mirror_image_is_help() {
    let mut driver = at_title();
    driver.choose_each(&format!("career {GAME} pip"));
    play_one_move(&mut driver);
    driver.rest();
    let times = |driver: &Driver| {
        let text = fs::read_to_string(&driver.files_in("data/games")[0]).unwrap();
        let record: Record = text.parse().unwrap();
        [0, 1].map(|index| record.game().move_time(index))
    };
    let (before, position) = (times(&driver), driver.game().position());
    assert!(before[0].is_some());
    let mut again = driver.another();
    again.device = Device::Mouse;
    again.choose("continue");
    assert_eq!(again.game().position(), position);
    play_one_move(&mut again);
    again.rest();
    assert_eq!(times(&again), before);

    let mut third = at_title();
    third.choose_each(&format!("career {GAME} pip"));
    play_one_move(&mut third);
    third.choose_each("menu main-menu");
    let waiting = crate::series::game_of_pair(&third.player().pairs[0]).unwrap();
    let written = waiting.position().to_string();
    let rows = written.split(' ').next().unwrap();
    let mirrored = Vec::from_iter(
        rows.split('/')
            .map(|row| String::from_iter(row.chars().rev())),
    );
    let image = Start::parse(GAME, &mirrored.join("/")).unwrap().position();
    assert_ne!(image, waiting.position());
    third.paste_at_title(&Record::new(inarow_engine::Game::from_position(image)).to_string());
    third.expect(Phrase::of("study-spoils", "career"));
    third.choose("use-help");
    assert!(third.player().pairs[0].is_helped());
}

#[test]
fn the_daily_puzzle_pasted_is_help() {
    let mut driver = at_title();
    let puzzle = daily_puzzle(Variant::CONNECT_FOUR, driver.get::<Progress>().today()).unwrap();
    driver.paste_at_title(&puzzle.position.to_string());
    driver.expect(Phrase::of("study-spoils", "daily"));
    driver.choose("use-help");
    assert!(driver.player().puzzles.helped.contains(&puzzle.id()));
}

#[test]
fn a_note_being_typed_is_dropped_only_when_asked_and_outlasts_the_window() {
    let mut driver = studying(empty_study(Variant::TIC_TAC_TOE));
    driver.play_text("5");
    driver.use_tool("note");
    driver.type_keys("a");
    driver.check_layout_at_each_size();
    driver.right_click();
    driver.check_layout_at_each_size();
    driver.choose("cancel");
    driver.type_keys("b");
    driver.hit(Key::Escape);
    driver.choose("keep-text");
    assert_eq!(driver.saved_moves(), "1. 5 {ab} *");
    driver.use_tool("note");
    driver.type_keys("c");
    driver.hit(Key::Escape);
    driver.choose("discard-text");
    driver.use_tool("note");
    driver.hit(Key::ArrowLeft);
    driver.type_keys("de");
    let window = driver.window;
    (driver.app.world_mut()).write_message(WindowCloseRequested { window });
    driver.frame_of(std::time::Duration::ZERO);
    assert!(driver.app.should_exit().is_some());
    driver.get::<crate::storage::Disk>().flusher()();
    assert_eq!(driver.saved_moves(), "1. 5 {adeb} *");
}

#[test]
fn a_right_click_marks_the_wheel_steps_and_deleting_a_line_asks() {
    let variant = Variant::TIC_TAC_TOE;
    let mut driver = studying(empty_study(variant));
    driver.play_text("5 1");
    driver.hover(Vec2::ONE);
    driver.right_click();
    assert_eq!(driver.screen(), "study");
    let cell = geometry::cell_centre(variant, variant.parse_cell_name("b2").unwrap());
    let point = driver.on_board(cell);
    driver.hover(point);
    driver.right_click();
    let marked = driver.saved_moves();
    assert!(marked.contains("%csl G"), "{marked}");
    driver.turn_wheel(-1.0);
    driver.rest();
    assert_eq!(driver.moves(), "5");
    driver.hit(Key::Delete);
    driver.expect(phrase!("delete-moves-title"));
    assert_eq!(driver.saved_moves(), marked);
    driver.choose("delete");
    assert_eq!(driver.saved_moves(), "*");
}

#[test]
fn a_game_reviewed_again_has_its_notes_and_another_with_the_same_moves_has_none() {
    let game = "[Variant \"tic-tac-toe\"] [White \"Ada\"] 1. 5 {[%emt 0:00:01.5]} 1 *";
    let mut driver = at_title();
    for (letter, note) in [("a", "{a}"), ("b", "{ab}")] {
        driver.review(game);
        driver.hit(Key::End);
        driver.use_tool("note");
        driver.type_keys(letter);
        driver.hit(Key::Enter);
        assert!(driver.saved_moves().contains(note));
        driver.choose("close");
    }
    driver.review(&game.replace("01.5", "02.5"));
    driver.hit(Key::End);
    driver.use_tool("note");
    driver.type_keys("c");
    driver.hit(Key::Enter);
    assert_eq!(driver.files_in("data/studies").len(), 2);
    driver.choose_each("menu studies delete-1");
    assert!(driver.quotes("ab"));
    driver.check_layout_at_each_size();
}

#[test]
fn the_summary_follows_the_main_line() {
    let mut driver = at_title();
    driver.resize(vec2(1600.0, 720.0));
    driver.review("[Variant \"tic-tac-toe\"] 1. 5 1 *");
    driver.await_phrase(phrase!("review-undecided"));
    driver.type_keys("9");
    assert_eq!(driver.moves(), "5 1 9");
    driver.play_text("2");
    driver.await_phrase(phrase!("decided-by"));
    assert!(!driver.shows(&phrase!("off-the-game")));
    driver.hit(Key::Home);
    driver.type_keys("e");
    driver.hit(Key::Delete);
    driver.choose("delete");
    assert!(!driver.shows(&phrase!("accuracy")));
}

#[test]
fn the_editor_undoes_and_redoes_by_the_studys_keys() {
    let mut driver = studying(empty_study(Variant::TIC_TAC_TOE));
    driver.choose("edit-board");
    driver.pick("a1 b2");
    let crosses = |driver: &mut Driver| driver.mirrored()[Side::X.index()].len();
    driver.hit_with_control("z");
    driver.hit_with_control("z");
    assert_eq!(crosses(&mut driver), 0);
    driver.hit_with_control("y");
    driver.type_keys("y");
    assert_eq!(crosses(&mut driver), 2);
}

#[test]
fn pasted_moves_find_their_game_with_or_without_numbers_and_its_sides_are_named_by_colour() {
    let six: Variant = "connect-six".parse().unwrap();
    let mut driver = at_title();
    let rows = Start::parse(six, "j10").unwrap().position().to_string();
    for (text, variant, stones) in [
        ("j10 k10 k11 i9 r18", six, 5),
        (&rows, six, 1),
        ("1. h8 h9 2. i8 i9", Variant::GOMOKU, 4),
    ] {
        driver.paste_at_title(text);
        let shown = driver.shown();
        assert_eq!((shown.variant(), shown.occupied().len()), (variant, stones));
        driver.choose("close");
    }
    driver.resize(vec2(1600.0, 720.0));
    driver.review("[Variant \"gomoku\"] 1. h8 *");
    assert!(driver.quotes("White") && !driver.quotes("Rings"));
}
