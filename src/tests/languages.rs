use std::collections::{BTreeMap, BTreeSet};

use super::career::{GAME, play_one_move};
use super::driver::Driver;
use super::large_text::HANDHELD;
use super::layout::SIZES;
use super::screens::tour;
use crate::core::{LANGUAGES, Language, Translations};
use crate::input::Device;

/// Each message's id, with the arguments that it uses.
fn messages(language: &Language) -> BTreeMap<String, BTreeSet<String>> {
    let path = format!(
        "{}/assets/text/{}.ftl",
        env!("CARGO_MANIFEST_DIR"),
        language.code
    );
    let (mut messages, mut id) = (BTreeMap::<_, BTreeSet<_>>::new(), String::new());
    for line in std::fs::read_to_string(path)
        .unwrap()
        .lines()
        .filter(|line| !line.starts_with('#'))
    {
        if line.starts_with(|first: char| first.is_ascii_lowercase()) {
            id = line.split(' ').next().unwrap().to_owned();
            assert!(
                !messages.contains_key(&id),
                "{id} is twice in {}",
                language.code
            );
        }
        let shown = line
            .split("{ $")
            .skip(1)
            .filter_map(|rest| rest.split_once(" }"))
            .map(|(name, _)| name.to_owned());
        messages.entry(id.clone()).or_default().extend(shown);
    }
    messages
}

#[test]
fn every_language_has_every_message_with_the_same_arguments() {
    let english = messages(&LANGUAGES[0]);
    for language in LANGUAGES {
        Translations::new(language);
        let own = messages(language);
        let ids = english.keys().chain(own.keys());
        assert_eq!(
            Vec::from_iter(ids.filter(|id| english.get(*id) != own.get(*id))),
            [&""; 0],
            "in {}",
            language.code
        );
    }
}

#[test]
fn a_locale_finds_its_language() {
    let codes = ["de_AT.UTF-8", "ZH-Hans-CN", "fa", "ja-JP", "C"]
        .map(|locale| Language::of(locale).map(|language| language.code));
    assert_eq!(codes, [Some("de"), Some("zh"), Some("fa"), None, None]);
}

#[test]
fn every_screen_fits_the_smallest_windows_and_is_legible_on_a_handheld_in_every_language() {
    let mut faults = BTreeSet::new();
    for language in &LANGUAGES[1..] {
        let mut driver = Driver::at_title();
        driver.device = Device::Mouse;
        driver.set(|settings| settings.language = Some(language));
        tour(&mut driver, |driver| {
            driver.resize(HANDHELD);
            faults.extend(driver.small_print());
            for size in [SIZES[3], SIZES[2]] {
                driver.resize(size);
                let place = format!("{} {} {size}", language.code, driver.screen());
                faults.extend(
                    driver
                        .layout_faults()
                        .into_iter()
                        .map(|fault| format!("{place}: {fault}")),
                );
            }
        });
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn the_questions_about_progress_and_a_trials_menu_fit_in_every_language() {
    let home = tempfile::TempDir::new().unwrap();
    let (mut driver, mut faults) = (Driver::quick(home.path()), BTreeSet::new());
    let mut check = |driver: &mut Driver| {
        for (language, size) in LANGUAGES
            .iter()
            .flat_map(|each| [(each, SIZES[3]), (each, SIZES[2])])
        {
            driver.set(|settings| settings.language = Some(language));
            driver.resize(size);
            let found = driver.layout_faults().into_iter();
            faults.extend(found.map(|fault| format!("{} {size}: {fault}", language.code)));
        }
    };
    driver.choose_each(&format!("career {GAME} pip"));
    play_one_move(&mut driver);
    let position = driver.game().position().to_string();
    driver.choose_each("menu rivals");
    check(&mut driver);
    driver.choose("echo");
    check(&mut driver);
    driver.choose_each("cancel back players");
    driver.enter("first_name", "Cy");
    check(&mut driver);
    driver.choose_each("cancel back");
    driver.paste(&position, Some(GAME));
    check(&mut driver);
    driver.choose_each("use-help menu");
    check(&mut driver);
    driver.choose_each("back close play connect-four friend start");
    driver.type_keys("1212121z");
    check(&mut driver);
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn persian_mirrors_a_page_and_not_the_board() {
    let places = |code| {
        let mut driver = Driver::two_people(inarow_engine::Variant::PENTAGO, "");
        driver.device = Device::Mouse;
        driver.set(|settings| settings.language = Language::of(code));
        driver.play_text("a6/se+");
        let world = driver.app.world_mut();
        let stone = world.query_filtered::<&bevy::prelude::GlobalTransform, bevy::prelude::With<crate::board::Stone>>().single(world).unwrap().translation();
        let [undo, menu] = ["undo", "menu"].map(|id| driver.area_of(id).unwrap().min.x);
        (stone, undo < menu)
    };
    let (stone, runs_rightward) = places("en");
    assert_eq!(places("fa"), (stone, !runs_rightward));
}
