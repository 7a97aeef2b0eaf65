use inarow_cli::Window as Request;
use inarow_engine::{Design, Goal, Mechanic, Shape, Variant};

use super::driver::{Driver, with_each_device};
use crate::core::{Phrase, phrase};
use crate::input::Device;
use crate::storage::Designs;

fn kept(driver: &Driver) -> Vec<Design> {
    Driver::in_home(driver.home(), Request::Menu)
        .get::<Designs>()
        .all()
        .map(Variant::design)
        .collect()
}

#[test]
fn each_device_alone_draws_a_game_hears_its_verdict_keeps_it_and_plays_it() {
    with_each_device(|driver| {
        driver.set(|settings| settings.reduced_motion = true);
        // From tic-tac-toe, to a corner of three stones.
        driver.choose_each("workshop design-0");
        driver.await_phrase(phrase!("judged-forced-draw"));
        driver.choose_each("cell-0-2 diagonal cell-1-0");
        driver.expect(phrase!("position-of", count = 16_u8));
        driver.await_phrase(phrase!("judged-forced-win").in_case("side", "x"));
        driver.choose("keep");
        assert!(
            matches!(&kept(driver)[..], [design] if design.shapes[0].placements(3, 3).len() == 16)
        );
        driver.choose_each("back back play tab-yours");
        let game = driver.get::<Designs>().all().next().unwrap();
        driver.choose_each(&format!(
            "{} how-to-play back friend start",
            game.file_stem()
        ));
        driver.play_text("a1 c3 a2 c2 b1");
        driver.expect(phrase!("result-win", winner = "Player 1"));
    });
}

#[test]
fn each_device_alone_makes_a_draft_fairer() {
    with_each_device(|driver| {
        driver.set(|settings| settings.reduced_motion = true);
        driver.choose_each("workshop design-0 make-it-fairer");
        driver.await_phrase(phrase!("fairer-choose"));
        // Tic-tac-toe is a draw, and a row more is a win for the starter.
        let size = phrase!("change-size", columns = 3_usize, rows = 4_usize);
        assert!(driver.shows(&Phrase::list([size, phrase!("fairer-no-better")])));
        driver.check_layout_at_each_size();
        driver.choose_each("size-3-4");
        driver.await_phrase(phrase!("judged-forced-win").in_case("side", "x"));
        driver.choose("keep");
        assert!(matches!(&kept(driver)[..], [design] if (design.columns, design.rows) == (3, 4)));
        driver.choose("undo-edit");
        driver.await_phrase(phrase!("judged-forced-draw"));
    });
}

#[test]
fn every_mechanic_and_size_is_played_to_its_end_with_the_mirror_in_step() {
    let design = |rows, columns, mechanic, goal| {
        let mut design = Design::new(rows, columns, mechanic);
        design.name = "W".repeat(60);
        design.goal = goal;
        design.shapes = vec![
            Shape::new([(0, 0), (0, 1), (0, 2), (1, 1)], true),
            Shape::line(4),
        ];
        design
    };
    let mut random = fastrand::Rng::with_seed(3);
    for (design, device) in [
        (
            design(4, 4, Mechanic::PlaceAndTurn, Goal::Make),
            Device::Mouse,
        ),
        (
            design(8, 8, Mechanic::PlaceAndTurn, Goal::Avoid),
            Device::Mouse,
        ),
        (design(4, 16, Mechanic::Drop, Goal::Make), Device::Keys),
        (design(16, 4, Mechanic::Place, Goal::Avoid), Device::Touch),
    ] {
        let mut driver = Driver::two_people(design.variant().unwrap(), "");
        driver.device = device;
        driver.set(|settings| settings.animation_speed = 400);
        while let Some(mv) = random.choice(Vec::from_iter(driver.game().position().legal_moves())) {
            let after = driver.game().position().after(mv);
            driver.play(mv);
            assert_eq!(driver.game().position(), after);
            driver.check_mirror();
        }
        driver.check_layout_at_each_size();
        for ids in [
            "review",
            "close menu how-to-play",
            "back open-in-workshop",
            "tab-board",
            "tab-share keep",
        ] {
            driver.choose_each(ids);
            driver.frame_of(std::time::Duration::from_secs(20));
            driver.check_layout_at_each_size();
        }
    }
}

#[test]
fn a_code_or_a_rules_file_is_pasted_and_a_bad_one_is_explained() {
    let design = Variant::presets().last().unwrap().design();
    let code = design.code().unwrap();
    let mut driver = Driver::at_title();
    for text in [
        format!(" {}\r\n", code.to_uppercase()),
        format!("\u{feff}{}", design.to_toml().replace('\n', "\r\n")),
    ] {
        driver.paste(&text, None);
        driver.expect(Phrase::verbatim(&design.name));
        driver.choose("back");
    }
    driver.paste(&code[..code.len() - 3], None);
    driver.expect(phrase!("design-damaged-code"));
    assert_eq!(driver.screen(), "title");
}

#[test]
fn a_draft_that_makes_no_game_says_why_and_none_is_lost_unasked() {
    let mut driver = Driver::at_title();
    // It is kept under a tidier name than this.
    driver.choose_each("workshop design-2 tab-share name");
    driver.type_keys("Cafe\u{301}");
    driver.tap(crate::settings::Action::Choose);
    driver.choose_each("tab-shapes keep add-shape play-it");
    assert_eq!(kept(&driver)[0].name, "Café");
    driver.expect(phrase!("design-stones", number = 2_u8));
    driver.choose_each("back cancel remove-shape tab-board goal keep cancel");
    assert_eq!(
        Vec::from_iter(kept(&driver).iter().map(|design| design.goal)),
        [Goal::Make]
    );
    driver.choose_each("keep replace");
    assert_eq!(
        Vec::from_iter(kept(&driver).iter().map(|design| design.goal)),
        [Goal::Avoid]
    );
    driver.choose_each("tab-share delete delete");
    assert_eq!(kept(&driver), []);
}

/// The draft of `design`, on the tab Board.
fn editing(design: &Design, device: Device) -> Driver {
    let mut driver = Driver::at_title();
    driver.device = device;
    driver.set(|settings| settings.reduced_motion = true);
    driver.paste(&design.code().unwrap(), None);
    driver.choose("tab-board");
    driver
}

fn with_a_stone(side: usize, mechanic: Mechanic, stone: (u8, u8)) -> Design {
    super::family::designed(side, mechanic, |design| design.neutral = [stone].into()).design()
}

#[test]
fn stepping_right_round_any_of_the_boards_rows_leaves_the_design_as_it_was() {
    let large = with_a_stone(19, Mechanic::Place, (3, 15));
    let tiled = with_a_stone(10, Mechanic::PlaceAndTurn, (1, 8));
    for (design, presses) in [
        (&large, "mechanic ".repeat(3)),
        (&large, "mechanic mechanic tiles size mechanic".to_owned()),
        (&large, "rows ".repeat(18)),
        (&large, "columns ".repeat(18)),
        (
            &tiled,
            "size ".repeat(4) + "tiles tiles mechanic mechanic mechanic",
        ),
    ] {
        let mut driver = editing(design, Device::Keys);
        driver.choose_each(presses.trim());
        driver.choose("keep");
        assert_eq!(kept(&driver), std::slice::from_ref(design), "{presses}");
    }
}

#[test]
fn changes_are_taken_back_and_made_again() {
    let design = with_a_stone(7, Mechanic::Place, (1, 1));
    for device in [Device::Keys, Device::Mouse] {
        let mut driver = editing(&design, device);
        driver.choose_each("goal mechanic tab-shapes add-shape");
        driver.choose_each("undo-edit undo-edit undo-edit redo-edit keep");
        let mut wanted = design.clone();
        wanted.goal = Goal::Avoid;
        assert_eq!(kept(&driver), [wanted]);
    }
    assert_eq!(
        crate::settings::Bindings::default().action(crate::settings::BindingSet::Keys, "Ctrl+Z"),
        Some(crate::settings::Action::Undo)
    );
}

#[test]
fn a_design_pasted_over_a_draft_can_be_taken_back() {
    let design = with_a_stone(7, Mechanic::Place, (1, 1));
    let mut driver = editing(&design, Device::Keys);
    let other = Variant::presets().last().unwrap().design();
    driver.paste(&other.code().unwrap(), None);
    driver.expect(Phrase::verbatim(&other.name));
    driver.choose_each("undo-edit keep");
    assert_eq!(kept(&driver), [design]);
}
