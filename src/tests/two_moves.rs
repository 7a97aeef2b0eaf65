//! Games in which a turn is two moves.

use std::time::Duration;

use inarow_engine::{Mechanic, Seat, Swap, Variant};

use super::driver::{Driver, options};
use super::family::designed;
use crate::board::{Cell, LastMoved, Threatened};
use crate::core::phrase;
use crate::settings::Action;

fn connect_six() -> Variant {
    "connect-six".parse().unwrap()
}

#[test]
fn the_heading_counts_the_moves_and_both_stones_of_the_last_turn_stay_marked() {
    let mut driver = Driver::two_people(connect_six(), "");
    assert!(!driver.shows(&phrase!("first-of-two")) && !driver.shows(&phrase!("second-of-two")));
    for (mv, heading, mover, marked) in [
        ("j10", phrase!("first-of-two"), "Player 2", "j10"),
        ("k10", phrase!("second-of-two"), "Player 2", "j10 k10"),
        ("k11", phrase!("first-of-two"), "Player 1", "k10 k11"),
        ("j11", phrase!("second-of-two"), "Player 1", "k10 k11 j11"),
        ("j12", phrase!("first-of-two"), "Player 2", "j11 j12"),
    ] {
        driver.play_text(mv);
        driver.expect(heading);
        driver.expect(phrase!("turn-of", name = mover));
        assert_eq!(driver.stones_with::<LastMoved>(), driver.cells(marked));
    }
}

#[test]
fn a_mark_follows_the_first_stone_through_the_second_moves_turn() {
    let variant = designed(6, Mechanic::PlaceAndTurn, |design| design.stones = 2);
    let mut driver = Driver::two_people(variant, "f1/ne+ a6/nw+ a1/nw+");
    assert_eq!(driver.stones_with::<LastMoved>(), driver.cells("c4 a1"));
}

#[test]
fn undo_and_redo_go_by_whole_turns_and_a_changed_second_move_is_help() {
    let mut driver = Driver::two_people(connect_six(), "");
    driver.play_text("j10 k10 k11 j11");
    for (action, moves) in [
        (Action::Undo, "j10 k10 k11"),
        (Action::Undo, "j10"),
        (Action::Redo, "j10 k10 k11"),
        (Action::Undo, "j10"),
    ] {
        driver.tap(action);
        assert_eq!(driver.moves(), moves);
        driver.check_mirror();
    }
    let helped = |driver: &mut Driver| {
        let world = driver.app.world_mut();
        world
            .query::<&crate::series::Series>()
            .single(world)
            .unwrap()
            .notes
            .helped
    };
    driver.play_text("k10");
    assert_eq!(helped(&mut driver), [false; 2]);
    driver.play_text("k9");
    assert_eq!(helped(&mut driver), [false, true]);
}

#[test]
fn the_computer_makes_both_its_moves_and_a_game_saved_halfway_through_a_turn_goes_on() {
    let mut driver = Driver::with(options(connect_six(), "", ["human", "level:1"]));
    driver.play_text("j10");
    driver.until(|driver| driver.game().steps().len() == 3);
    let before = driver.moves();
    driver.play_text("a1 a2");
    driver.until(|driver| driver.game().steps().len() == 7);
    driver.tap(Action::Undo);
    assert_eq!(driver.moves(), before);
    driver.play_text("a1");

    let mut later = Driver::in_home(driver.home(), inarow_cli::Window::Menu);
    later.rest();
    later.choose("continue");
    assert_eq!(later.moves(), format!("{before} a1"));
    later.expect(phrase!("second-of-two"));
}

#[test]
fn a_swap_leaves_two_moves_and_the_increment_comes_once_a_turn() {
    let mut driver = Driver::with(inarow_cli::PlayOptions {
        swap: true,
        clock: "1+100".parse().ok(),
        ..options(connect_six(), "", ["human"; 2])
    });
    driver.play_text("j10");
    driver.tap(Action::Swap);
    assert_eq!(driver.game().swap(), Swap::Taken);
    driver.expect(phrase!("first-of-two"));
    let increments = |driver: &Driver| {
        driver
            .game()
            .remaining(Seat::First)
            .unwrap()
            .div_duration_f32(Duration::from_secs(100)) as u8
    };
    driver.play_text("k10");
    assert_eq!(increments(&driver), 1);
    driver.play_text("k11");
    assert_eq!(increments(&driver), 2);
}

#[test]
fn a_hint_for_the_first_of_two_moves_says_what_it_begins() {
    for (moves, wanted) in [
        (
            "j10 k11 l11 i10 h10 m11 n11",
            phrase!("reason-pair-begins-block"),
        ),
        (
            "j10 k11 l11 i10 h10 m11 n11 a1 a2",
            phrase!("reason-pair-begins-win"),
        ),
        (
            "j10 k11 l11 i10 h10 m11 n11 j11",
            phrase!("reason-pair-blocks"),
        ),
    ] {
        let mut driver = Driver::two_people(connect_six(), moves);
        driver.tap(Action::Hint);
        driver.tap(Action::Hint);
        driver.await_reason();
        driver.expect(wanted);
    }
}

#[test]
fn reasons_speak_of_turns_and_name_a_turns_second_move() {
    use inarow_coach::{Distance, Explanation, Plan, Reason};

    use crate::game::wording;

    let words = |phrase| crate::core::Translations::default().format(&phrase);
    let soon = Distance::AtMost(2);
    let planned = Plan::ALL
        .into_iter()
        .flat_map(|plan| [Reason::Wins(plan, soon), Reason::Allows(plan, soon)]);
    for reason in planned.chain([
        Reason::Blocks,
        Reason::Threatens,
        Reason::LeftUnblocked,
        Reason::TurnedIntoThreat,
        Reason::MissedWin,
    ]) {
        let said = words(wording::reason(reason, connect_six())).to_lowercase();
        assert!(
            !said.contains("one move") && !said.contains("next move"),
            "{said}"
        );
    }
    let start = inarow_engine::Start::parse(connect_six(), "j10 k11 l11 i10 h10 m11 n11");
    let before = start.unwrap().position();
    let mut why = Explanation {
        reason: Reason::Blocks,
        line: ["j11", "o11"]
            .map(|mv| before.parse_move(mv).unwrap())
            .to_vec(),
        shown_after: 0,
        stones: Default::default(),
        cells: Default::default(),
    };
    assert!(words(wording::recommendation(&why, &before)).contains("o11"));
    // After a turn's last move, the line goes on with the opponent's.
    let halfway = before.after(why.line.remove(0));
    why.line.push(before.parse_move("a1").unwrap());
    assert_eq!(wording::second_move(&why, &halfway), None);
}

#[test]
fn the_help_tells_only_what_holds_in_this_game() {
    let mut driver = Driver::two_people(connect_six(), "");
    assert!(driver.quotes("19"), "the rows are numbered in play");
    driver.choose_each("menu how-to-play");
    driver.expect(phrase!("design-rule-longer"));
    driver.expect(phrase!("example-across-or-down"));
    assert!(
        !driver.shows(&phrase!("design-rule-draw")) && !driver.shows(&phrase!("example-upright"))
    );
}

#[test]
fn where_a_line_loses_the_threats_are_the_cells_that_would_make_it() {
    let variant: Variant = "double-dodge".parse().unwrap();
    let mut driver = Driver::two_people(variant, "d4 a7 b7 d3");
    driver.type_keys("t");
    driver.expect(phrase!("losing-cells-legend"));
    driver.until(|driver| driver.quotes("!"));
    let world = driver.app.world_mut();
    let mut flags = Vec::from_iter(
        (world.query::<(&Cell, &Threatened)>().iter(world))
            .map(|(cell, labels)| format!("{} {}", variant.cell_name(cell.0), labels.0.join("/"))),
    );
    flags.sort();
    assert_eq!(flags, ["c7 /!", "d2 !/", "d5 !/"]);
    driver.type_keys("a");
    driver.expect(phrase!("both-losing-legends"));
}
