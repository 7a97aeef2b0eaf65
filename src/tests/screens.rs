use bevy::prelude::*;
use inarow_cli::Window as Request;
use inarow_engine::Variant;

use super::driver::{Driver, with_each_device};
use super::layout::{LONG_NAMES, SIZES};
use crate::command::Command;
use crate::input::{Action, Keyset};
use crate::screens::typing::Field;
use crate::screens::{Screen, Tab};
use crate::settings::{Setting, Settings};
use crate::study::Puzzles;

/// Visits every screen, calling `visit` on each.
fn tour(driver: &mut Driver, visit: impl Fn(&mut Driver)) {
    let game = Variant::PENTAGOLE;
    let grade = driver.get::<Puzzles>().of(game)[0].grade;
    let (open, tab) = (Command::Open, |tab| Command::Switch(Screen::Settings(tab)));
    driver.set(|settings| {
        (settings.players[1], settings.reduced_motion) = (inarow_players::Who::Human, true)
    });
    let route = [
        (open(Screen::SETTINGS), Screen::SETTINGS),
        (
            open(Screen::Typing(Field::Setting(Setting::Name(0)))),
            Screen::Typing(Field::Setting(Setting::Name(0))),
        ),
        (Command::Back, Screen::SETTINGS),
        (tab(Tab::Picture), Screen::Settings(Tab::Picture)),
        (tab(Tab::Sound), Screen::Settings(Tab::Sound)),
        (
            tab(Tab::Buttons(Keyset::Keys)),
            Screen::Settings(Tab::Buttons(Keyset::Keys)),
        ),
        (Command::Back, Screen::Menu),
        (open(Screen::Setup(game)), Screen::Setup(game)),
        (open(Screen::Help(game)), Screen::Help(game)),
        (Command::Back, Screen::Setup(game)),
        (open(Screen::Lesson(game, 0)), Screen::Lesson(game, 0)),
        (Command::Back, Screen::Setup(game)),
        (
            open(Screen::Puzzles(game, grade)),
            Screen::Puzzles(game, grade),
        ),
        (Command::Puzzle(game, 1), Screen::Puzzle),
        (Command::Back, Screen::Puzzles(game, grade)),
        (Command::Back, Screen::Setup(game)),
        (Command::Start(game), Screen::Play),
        (Command::Review, Screen::Review),
        (Command::Back, Screen::Play),
        (open(Screen::Pause), Screen::Pause),
        (Command::MainMenu, Screen::Menu),
        (open(Screen::Games), Screen::Games),
        (Command::OpenSaved(0), Screen::Review),
        (Command::Back, Screen::Games),
        (Command::Switch(Screen::Results), Screen::Results),
    ];
    for (command, screen) in route {
        if command == Command::Review {
            driver.play_text("b5/sw+ b2/se+ c5/sw+ e2/se+ d5/sw+ a1/se+ e5/sw+ f1/se+ e4");
        }
        driver.choose(command);
        assert_eq!(
            driver.screen(),
            screen,
            "{:?} after {command:?}",
            driver.device
        );
        visit(driver);
    }
}

#[test]
fn each_device_alone_reaches_every_screen() {
    with_each_device(|driver| tour(driver, |_| {}));
}

#[test]
fn every_text_fits_small_and_large_windows() {
    for size in SIZES {
        let mut driver = Driver::new(Request::Menu);
        driver.resize(size);
        driver.plug();
        driver.set(|settings| settings.names = LONG_NAMES.map(String::from));
        tour(&mut driver, Driver::check_layout);
    }
}

#[test]
fn a_name_is_typed_with_each_device() {
    with_each_device(|driver| {
        driver.choose(Command::Open(Screen::SETTINGS));
        driver.choose(Command::Open(Screen::Typing(Field::Setting(
            Setting::Name(1),
        ))));
        if driver.device == crate::input::Device::Keys {
            driver.type_keys("Ama");
        } else {
            [
                Command::Shift,
                Command::Type('a'),
                Command::Type('m'),
                Command::Type('x'),
                Command::Erase,
                Command::Type('a'),
            ]
            .into_iter()
            .for_each(|command| driver.choose(command));
        }
        driver.choose(Command::Enter);
        let settings = driver.get::<Settings>();
        assert_eq!((settings.names[1].as_str(), settings.mute), ("Ama", false));
    });
}

#[test]
fn a_rebound_key_trades_places_and_works_in_play() {
    let mut driver = Driver::two_people(Variant::CONNECT_FOUR, "4 4");
    for command in [
        Command::Open(Screen::Pause),
        Command::Open(Screen::SETTINGS),
        Command::Switch(Screen::Settings(Tab::Buttons(Keyset::Keys))),
        Command::Rebind(Keyset::Keys, Action::Undo),
    ] {
        driver.choose(command);
    }
    driver.type_keys("y");
    driver.tap(Action::Back);
    driver.choose(Command::Adjust(Setting::Mute));
    assert!(driver.get::<Settings>().mute);
    driver.tap(Action::Back);
    driver.type_keys("yyz");
    assert_eq!(driver.moves(), "4");
}
