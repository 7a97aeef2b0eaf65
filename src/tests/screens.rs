use bevy::input::keyboard::Key;
use inarow_players::Who;

use super::driver::{Driver, with_each_device};
use super::layout::{LONG_NAMES, SIZES};
use crate::core::{Translations, phrase};
use crate::input::Device;
use crate::settings::{Action, Settings};

/// Each control to choose, with the screen that it leads to.
const ROUTE: &str = "settings>settings tab-picture>settings tab-sound>settings tab-keys>settings
    reset-all>question cancel>settings back>title online>connect back>title
    collection>collection tab-pieces>collection back>title
    workshop>workshop design-4>editor tab-board>editor tab-share>editor back>workshop back>title
    career>careers pentagole>career back>careers back>title
    study>study menu>study-menu edit-board>board-editor cancel>study menu>study-menu note>text-entry cancel>study
    menu>study-menu play-on>study-opponents level:1>practice back-to-study>study
    menu>study-menu studies>studies new-study>study-games game-3>study close>title
    your-medals>medals back>title
    puzzles>puzzles daily>puzzle leave>puzzles calendar>calendar earlier-month>calendar day-3>puzzle
    leave>calendar back>puzzles themes>themes back>puzzles
    all-puzzles>puzzle-list puzzle-1>puzzle leave>puzzle-list back>puzzles back>title
    play>games tab-variations>games tab-yours>games tab-games>games pentagole>setup how-to-play>help back>setup lessons>lessons lesson-0>lesson
    leave>lessons back>setup computer>setup friend>setup second_name>text-entry cancel>setup
    options>options back>setup start>game review>study close>game menu>pause main-menu>title
    players>players delete>question cancel>players back>title
    past-games>history game-0>study close>history tab-results>history back>title";

/// Visits every screen, calling `visit` on each.
pub fn tour(driver: &mut Driver, mut visit: impl FnMut(&mut Driver)) {
    driver.set(|settings| (settings.second_player, settings.reduced_motion) = (Who::Human, true));
    for (id, screen) in ROUTE
        .split_whitespace()
        .filter_map(|step| step.split_once('>'))
    {
        if id == "review" {
            driver.play_text("b5/sw+ b2/se+ c5/sw+ e2/se+ d5/sw+ a1/se+ e5/sw+ f1/se+ e4");
            visit(driver);
        }
        driver.choose(id);
        assert_eq!(driver.screen(), screen, "{:?} after {id}", driver.device);
        visit(driver);
    }
}

#[test]
fn each_device_alone_reaches_every_screen() {
    with_each_device(|driver| tour(driver, |_| {}));
}

#[test]
fn every_text_fits_small_and_large_windows_and_every_control_has_an_id_and_a_label() {
    for (size, device) in SIZES
        .into_iter()
        .zip([Device::Keys, Device::Mouse].into_iter().cycle())
    {
        let mut driver = Driver::at_title();
        driver.device = device;
        driver.resize(size);
        driver.plug();
        driver.set(|settings| {
            [settings.first_name, settings.second_name] = LONG_NAMES.map(String::from)
        });
        tour(&mut driver, Driver::check_layout);
    }
}

#[test]
fn closed_screens_leave_no_entities_behind() {
    let mut driver = Driver::at_title();
    driver.device = Device::Mouse;
    let counts = [(); 3].map(|()| {
        tour(&mut driver, |_| {});
        driver.entities()
    });
    assert_eq!(counts[1], counts[2]);
}

#[test]
fn the_focus_returns_to_the_button_that_opened_a_screen() {
    let mut driver = Driver::at_title();
    driver.choose_each("play pentago puzzles all-puzzles puzzle-3 leave");
    for id in ["puzzle-3", "all-puzzles", "puzzles", "pentago", "play"] {
        assert_eq!(driver.focused().unwrap(), id);
        driver.tap(Action::Back);
    }
}

#[test]
fn the_focus_follows_a_tab_that_a_shortcut_opens() {
    let mut driver = Driver::at_title();
    driver.choose_each("settings next-tab next-tab");
    assert_eq!(driver.focused().unwrap(), "tab-sound");
}

#[test]
fn a_name_is_typed_with_each_device() {
    with_each_device(|driver| {
        driver.choose_each("play pentago friend second_name");
        if matches!(driver.device, Device::Keys | Device::Mouse) {
            assert!(!driver.offers("key-a"));
            // All at once, and with the caret moved.
            let letter = |letter: &str| Key::Character(letter.into());
            [
                letter("A"),
                letter("a"),
                Key::ArrowLeft,
                letter("m"),
                Key::Enter,
            ]
            .into_iter()
            .for_each(|key| driver.send_key(key));
            driver.rest();
        } else {
            driver.choose_each("shift key-a key-m key-x erase key-a done");
        }
        let settings = driver.get::<Settings>();
        assert_eq!(
            (settings.second_name.as_str(), settings.mute),
            ("Ama", false)
        );
    });
}

#[test]
fn a_rebound_key_trades_places_and_works_in_play() {
    let mut driver = Driver::two_people(inarow_engine::Variant::CONNECT_FOUR, "4 4");
    driver.choose_each("menu settings tab-keys bind-undo");
    driver.type_keys("y");
    driver.choose_each("back mute back");
    assert!(driver.get::<Settings>().mute);
    driver.type_keys("yyz");
    assert_eq!(driver.moves(), "4");
}

#[test]
fn a_name_in_any_script_comes_from_an_input_method_and_keeps_its_place_in_a_line() {
    let mut driver = Driver::at_title();
    driver.choose_each("players first_name");
    let window = driver.window;
    driver
        .app
        .world_mut()
        .write_message(bevy::window::Ime::Commit {
            window,
            value: "سارا 李".into(),
        });
    driver.rest();
    driver.tap(Action::Choose);
    let name = driver.get::<Settings>().first_name.clone();
    let line = driver
        .get::<Translations>()
        .format(&phrase!("versus", first = name, second = "Bo"));
    assert_eq!(line, "\u{2068}سارا 李\u{2069} – Bo");
}
