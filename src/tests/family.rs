//! Nine tiles, neutral stones and exact lines, and the games that have no career.

use std::time::Duration;

use bevy::prelude::*;
use inarow_engine::{Cells, Design, Mechanic, Shape, Variant};
use inarow_players::Who;

use super::driver::{Driver, with_each_device};
use super::layout::SIZES;
use crate::board::{Stone, Winning, geometry};
use crate::core::{LANGUAGES, Phrase, Translations, phrase};
use crate::input::Device;
use crate::settings::Action;

pub fn designed(side: usize, mechanic: Mechanic, change: impl FnOnce(&mut Design)) -> Variant {
    let mut design = Design::new(side, side, mechanic);
    design.shapes = vec![Shape::line(5)];
    change(&mut design);
    design.variant().unwrap()
}

/// With a neutral stone at the middle tile's top left, on `d6`.
pub fn nine_tiles() -> Variant {
    designed(9, Mechanic::PlaceAndTurn, |design| {
        (design.tiles, design.neutral) = (3, [(3, 3)].into())
    })
}

/// Every rule at once, and as many shapes as there can be.
pub fn heaviest(side: usize, mechanic: Mechanic) -> Variant {
    designed(side, mechanic, |design| {
        let hook = |at: u8| {
            Shape::new(
                (0..7)
                    .map(|column| (0, column))
                    .chain([(1 + at / 4, at % 4)]),
                true,
            )
        };
        design.shapes = (0..8).map(hook).collect();
        design.shapes[7] = Shape::line(8);
        design.shapes[7].exact = true;
        (design.tiles, design.stones) = (3, 2);
        design.neutral = [(side as u8 - 1, 2)].into();
    })
}

impl Driver {
    pub fn cells(&self, names: &str) -> Cells {
        let cell = |name| self.game().variant().parse_cell_name(name).unwrap();
        names.split_whitespace().map(cell).collect()
    }

    pub fn stones_with<Mark: Component>(&mut self) -> Cells {
        let world = self.app.world_mut();
        let mut stones = world.query_filtered::<&Stone, With<Mark>>();
        stones.iter(world).map(|stone| stone.cell).collect()
    }

    /// Opens a design's set-up, having kept it.
    pub fn set_up(&mut self, variant: Variant) {
        self.paste(&variant.design().code().unwrap(), None);
        self.choose_each(&format!("keep back play tab-yours {}", variant.file_stem()));
    }
}

#[test]
fn each_device_makes_every_turn_of_nine_tiles_and_a_neutral_stone_rides_along() {
    let variant = nine_tiles();
    for kind in 0..4 {
        let mut driver = Driver::two_people(variant, "");
        driver.device = [Device::Mouse, Device::Touch, Device::Keys]
            .get(kind)
            .copied()
            .unwrap_or_else(|| driver.plug());
        driver.set(|settings| settings.reduced_motion = true);
        for (index, &turn) in variant.turns().iter().enumerate() {
            let position = driver.game().position();
            let cell = position.empty_cells().iter().nth(3 * index).unwrap();
            let mv = inarow_engine::Move::new(cell, Some(turn));
            driver.play(mv);
            assert_eq!(
                driver.game().position(),
                position.after(mv),
                "{:?}",
                driver.device
            );
            driver.check_mirror();
        }
    }
}

#[test]
fn the_middle_tile_is_dragged_round_or_picked_by_its_digit_and_undone_with_its_neutral_stone() {
    let mut driver = Driver::two_people(nine_tiles(), "");
    let [a1, d6, e6, f5] = ["a1", "d6", "e6", "f5"].map(|name| {
        let cell = driver.cells(name).iter().next().unwrap();
        driver.on_board(geometry::cell_centre(nine_tiles(), cell))
    });
    driver.device = Device::Touch;
    driver.point_at(d6);
    driver.expect(phrase!("place-a-marble"));
    driver.point_at(a1);
    driver.expect(phrase!("turn-a-tile"));
    driver.send_drag(e6, f5);
    driver.rest();
    assert_eq!(
        (driver.moves().as_str(), driver.mirrored()[2]),
        ("a1/c+", driver.cells("f6"))
    );
    driver.device = Device::Keys;
    driver.tap(Action::Undo);
    assert_eq!(driver.mirrored()[2], driver.cells("d6"));
    driver.tap(Action::Choose);
    driver.type_keys("6q");
    driver.tap(Action::Choose);
    assert_eq!(driver.moves(), "f5/e-");
}

#[test]
fn an_exact_line_is_explained_and_only_it_is_lit() {
    let variant = "gomoku-exact".parse().unwrap();
    let six = "a1 a15 b1 c15 c1 e15 e1 g15 f1 i15 d1 k15";
    let mut driver = Driver::two_people(variant, &format!("{six} f2 m15 f3 o15 f4 a13"));
    assert!(driver.quotes("=5"));
    driver.play_text("f5");
    assert_eq!(
        driver.stones_with::<Winning>(),
        driver.cells("f1 f2 f3 f4 f5")
    );
    driver.choose_each("menu how-to-play");
    driver.expect(phrase!("design-rule-exact"));
    driver.expect(phrase!("example-too-long"));
}

#[test]
fn every_shape_is_pictured_and_every_rule_fits_in_each_language() {
    let variant = heaviest(15, Mechanic::PlaceAndTurn);
    let mut driver = Driver::two_people(variant, "");
    assert_eq!(
        driver
            .get::<crate::game::Games>()
            .get(variant)
            .goal_shapes()
            .len(),
        8
    );
    for ids in [
        "",
        "menu how-to-play",
        "back open-in-workshop",
        "tab-board",
        "tab-neutral",
    ] {
        driver.choose_each(ids);
        for language in LANGUAGES {
            driver.set(|settings| settings.language = Some(language));
            driver.resize(SIZES[0]);
            driver.check_layout();
        }
        driver.check_layout_at_each_size();
    }
}

#[test]
fn a_design_cannot_pass_under_a_games_name_in_any_language() {
    for (language, game) in LANGUAGES.iter().flat_map(|language| {
        (Variant::all().chain(Variant::presets())).map(move |game| (language, game))
    }) {
        let name = Translations::new(language).format(&Phrase::game(game));
        let impostor = designed(11, Mechanic::Place, |design| {
            design.name = name.to_uppercase()
        });
        assert_eq!(
            Phrase::game(impostor).id().map(|id| &**id),
            Some("with-other-rules"),
            "{name}"
        );
    }
    let same_rules = designed(15, Mechanic::Place, |design| design.name = "Гомоку".into());
    assert_eq!(Phrase::game(same_rules), Phrase::verbatim("Гомоку"));

    let mut driver = Driver::at_title();
    driver.set_up(designed(11, Mechanic::Place, |design| {
        design.name = "五子棋".into()
    }));
    driver.expect(phrase!("with-other-rules", name = "五子棋"));
}

#[test]
fn gomoku_has_a_career_medals_puzzles_and_lessons() {
    let mut driver = Driver::at_title();
    driver.choose("career");
    assert!(driver.offers("pentago") && driver.offers("gomoku"));
    driver.choose_each("back your-medals");
    assert!(driver.shows(&Phrase::game(Variant::PENTAGO)));
    assert!(driver.shows(&Phrase::game(Variant::GOMOKU)));
    driver.choose_each("back play tab-variations");
    assert!(driver.offers("gomoku-exact") && driver.offers("connect-six"));
    assert!(driver.offers("octagole") && !driver.offers("heptagole"));
    assert!(driver.offers("double-dodge") && !driver.offers("elude"));
    for language in LANGUAGES {
        driver.set(|settings| settings.language = Some(language));
        driver.check_layout_at_each_size();
    }
    driver.choose_each("tab-games gomoku");
    assert!(driver.offers("puzzles"));
    driver.choose_each("lessons lesson-1");
    driver.play_text("k11");
    driver.await_phrase(phrase!("lesson-gomoku-2-praise"));
}

#[test]
fn each_device_alone_gives_a_design_all_the_new_rules() {
    with_each_device(|driver| {
        driver.set(|settings| settings.reduced_motion = true);
        // From Pentago.
        driver.choose_each(
            "workshop design-3 exact tab-board tiles moves-per-turn tab-neutral neutral-e5 keep",
        );
        let kept = driver
            .get::<crate::storage::Designs>()
            .all()
            .next()
            .unwrap()
            .design();
        assert_eq!(
            (kept.rows, kept.tiles, kept.stones, kept.shapes[0].exact),
            (9, 3, 2, true)
        );
        assert_eq!(kept.neutral, [(4, 4)].into());
    });
}

#[test]
fn neutral_stones_keep_their_cells_as_the_board_grows_and_stack_in_a_rack() {
    let mut driver = Driver::at_title();
    driver.device = Device::Mouse;
    let kept = |driver: &mut Driver| {
        driver.choose("keep");
        if driver.screen() == "question" {
            driver.choose("replace");
        }
        let game = driver
            .get::<crate::storage::Designs>()
            .all()
            .next()
            .unwrap();
        Vec::from_iter(game.neutral().iter().map(|cell| game.cell_name(cell))).join(" ")
    };
    // From Gomoku.
    driver.choose_each(
        "workshop design-5 tab-neutral neutral-b14 part-next part-next part-next neutral-o2 tab-board",
    );
    driver.choose_each(&"rows-next columns-next ".repeat(5));
    driver.expect(Phrase::verbatim(20));
    assert_eq!(kept(&mut driver), "b14 o2");
    driver.choose("mechanic-next");
    assert_eq!(kept(&mut driver), "b1 o1");
    driver.choose_each("tab-neutral neutral-t3");
    assert_eq!(kept(&mut driver), "t3 t2 b1 o1 t1");
    driver.choose("neutral-t2");
    assert_eq!(kept(&mut driver), "b1 o1 t1");
}

#[test]
fn a_design_starts_from_a_fair_opening_once_one_is_found() {
    let mut driver = Driver::at_title();
    driver.set(|settings| settings.second_player = Who::Human);
    driver.set_up(designed(5, Mechanic::Drop, |design| {
        design.shapes = vec![Shape::line(4)]
    }));
    driver.expect(phrase!("openings-offered"));
    driver
        .app
        .world_mut()
        .resource_mut::<crate::settings::Settings>()
        .game_opening = true;
    driver.frame_of(Duration::ZERO);
    driver.expect(phrase!("seeking-openings", count = 0_u8));
    driver.choose("start");
    driver.until(|driver| driver.screen() == "game");
    assert!(driver.game().initial().occupied().len() >= 2);
}

#[test]
fn a_line_that_is_too_long_is_remarked_on() {
    let mut driver = Driver::two_people(
        "gomoku-exact".parse().unwrap(),
        "e8 a1 f8 a3 g8 a5 i8 a7 j8 a9",
    );
    assert!(!driver.shows(&phrase!("line-too-long")));
    driver.play_text("h8");
    driver.expect(phrase!("line-too-long", length = 5_usize));
}

#[test]
fn a_set_up_says_that_an_opening_takes_the_swaps_place() {
    let mut driver = Driver::at_title();
    driver.set(|settings| (settings.swap_rule, settings.game_opening) = (true, false));
    driver.choose_each("play connect-four friend");
    driver.expect(phrase!("with-swap"));
    driver.set(|settings| settings.game_opening = true);
    driver.expect(phrase!("no-swap-after-opening"));
    assert!(!driver.shows(&phrase!("with-swap")));
    driver.choose("options");
    driver.expect(phrase!("swap-gives-way"));
}
