use std::net::SocketAddr;
use std::time::Duration;

use inarow_cli::{JoinOptions, Window as Request};
use inarow_engine::{Reason, Variant};
use inarow_server::{Config, Server};
use serde_json::json;

use super::driver::Driver;
use super::layout::LONG_NAMES;
use super::organiser::Site;
use crate::core::{Notices, Phrase, phrase};
use crate::input::Device;
use crate::modes::online::HostAddress;
use crate::settings::Action;

fn loopback() -> SocketAddr {
    "127.0.0.1:0".parse().unwrap()
}

fn joined(url: &str, name: &str, code: Option<&str>, game: Option<Variant>) -> Driver {
    let options = JoinOptions {
        link: url.parse().unwrap(),
        name: Some(name.to_owned()),
        code: code.map(str::to_owned),
        game,
    };
    Driver::new(Request::Join(Box::new(options)))
}

fn enter(driver: &mut Driver, text: &str) {
    driver.type_keys(text);
    driver.tap(Action::Choose);
}

/// Waits until both are at the board, and gives the one to move first.
fn seated<'a>(
    one: &'a mut Driver,
    two: &'a mut Driver,
    instruction: Phrase,
) -> [&'a mut Driver; 2] {
    for driver in [&mut *one, &mut *two] {
        driver.until(|driver| driver.screen() == "online-game");
        if driver.shows(&phrase!("try-the-board")) {
            driver.choose("ready");
        }
    }
    for driver in [&mut *one, &mut *two] {
        driver.until(|driver| {
            driver.screen() == "online-game"
                && (driver.shows(&instruction) || driver.shows(&phrase!("to-move")))
        });
    }
    if one.shows(&instruction) {
        [one, two]
    } else {
        [two, one]
    }
}

fn host_and_friend() -> (Driver, Driver) {
    host_and_friend_at(Variant::CONNECT_FOUR)
}

/// A host and a friend, who has accepted the host's challenge to `game`.
fn host_and_friend_at(game: Variant) -> (Driver, Driver) {
    let (host, mut friend) = challenged_to(game);
    friend.tap(Action::Choose);
    (host, friend)
}

fn challenged_to(game: Variant) -> (Driver, Driver) {
    let mut host = Driver::at_title();
    host.app.insert_resource(HostAddress(loopback()));
    host.set(|settings| settings.online_game = game);
    host.choose_each("online host");
    enter(&mut host, "Ada");
    host.await_phrase(phrase!("hosting-advice"));
    let address = host
        .verbatim_texts()
        .into_iter()
        .find(|text| text.starts_with("127.0.0.1:"))
        .unwrap();

    let mut friend = Driver::at_title();
    friend.choose_each("online join");
    enter(&mut friend, &address);
    enter(&mut friend, "Bo");
    host.await_phrase(phrase!("challenged"));
    friend.await_phrase(phrase!("accept-challenge", name = "Ada"));
    friend.expect(Phrase::game(game));
    friend.expect(Phrase::verbatim("5+3"));
    (host, friend)
}

#[test]
fn a_challenges_rules_are_pictured_before_it_is_accepted_and_while_its_board_is_tried() {
    let (_host, mut friend) = challenged_to(super::family::heaviest(
        12,
        inarow_engine::Mechanic::PlaceAndTurn,
    ));
    friend.check_layout_at_each_size();
    friend.choose("rules-Ada");
    friend.expect(phrase!("shape-number", number = 8_usize));
    friend.choose_each("back accept-Ada");
    friend.await_phrase(phrase!("try-the-board"));
    friend.expect(phrase!("any-shape-wins"));
    friend.check_layout_at_each_size();
}

#[test]
fn the_lobby_offers_the_game_that_the_command_named() {
    let server = Server::start(Config::new(loopback(), None)).unwrap();
    let mut driver = joined(&server.local_url(), "Ada", None, Some(Variant::GOMOKU));
    driver.await_phrase(phrase!("your-game-code"));
    driver.expect(Phrase::game(Variant::GOMOKU));
}

#[test]
fn both_moves_of_a_turn_count_however_quickly_they_are_made_and_are_taken_back_together() {
    let variant =
        super::family::designed(7, inarow_engine::Mechanic::Drop, |design| design.stones = 2);
    let (mut host, mut friend) = host_and_friend_at(variant);
    let [first, second] = seated(&mut host, &mut friend, phrase!("drop-a-disc"));
    first.type_keys("4");
    second.await_phrase(phrase!("first-of-two"));
    for column in ["3", "5"] {
        second.send_key(bevy::input::keyboard::Key::Character(column.into()));
    }
    second.rest();
    assert_eq!(second.moves(), "4 3 5");
    first.until(|driver| {
        second.frame_of(Duration::ZERO);
        driver.moves() == "4 3 5"
    });
    second.choose_each("menu takeback");
    first.await_phrase(phrase!("asks-takeback"));
    first.choose_each("allow-takeback allow-takeback");
    second.until(|driver| driver.moves() == "4");
}

#[test]
fn two_friends_host_join_play_and_have_a_rematch() {
    let (mut host, mut friend) = host_and_friend();
    let players = seated(&mut host, &mut friend, phrase!("drop-a-disc"));
    for (ply, column) in "1212121".chars().enumerate() {
        let mover = &mut *players[ply % 2];
        mover.await_phrase(phrase!("drop-a-disc"));
        // Hints, analysis and undo do nothing, and nobody moves twice.
        mover.type_keys(&format!("haz{column}7"));
        assert_eq!(mover.game().steps().len(), ply + 1);
        mover.check_mirror();
        assert!(!mover.shows(&phrase!("hint")) && !mover.quotes("▲"));
    }
    let [first, second] = players;
    for driver in [&mut *first, &mut *second] {
        driver.await_phrase(phrase!("rematch"));
        assert_eq!(
            std::fs::read_dir(driver.home().join("data/games"))
                .unwrap()
                .count(),
            1
        );
        driver.tap(Action::Choose);
    }
    second.await_phrase(phrase!("drop-a-disc"));
    assert_eq!(second.moves(), "");

    // Resigning asks, and one more press of the same button answers no.
    second.choose_each("menu resign");
    second.tap(Action::Choose);
    assert_eq!(second.screen(), "online-menu");
    second.choose("back");
    second.type_keys("4");
    first.await_phrase(phrase!("drop-a-disc"));
    second.choose_each("menu resign resign");
    first.await_phrase(phrase!("cause-resignation"));
}

#[test]
fn a_quick_match_has_a_takeback_by_consent_and_a_score_and_can_be_called_off() {
    let server = Server::start(Config::new(loopback(), None)).unwrap();
    let [mut one, mut two] = ["Ada", "Bo"].map(|name| {
        let mut driver = joined(&server.local_url(), name, None, None);
        driver.await_phrase(phrase!("signed-in"));
        driver
    });
    one.choose("quick-match");
    one.await_phrase(phrase!("quick-match-waiting"));
    one.check_layout_at_each_size();
    two.choose("quick-match");
    let [first, second] = seated(&mut one, &mut two, phrase!("place-a-marble"));
    first.play_text("a6/nw+");
    second.await_phrase(phrase!("place-a-marble"));
    for (answer, moves) in [("decline", "a6/nw+"), ("allow-takeback allow-takeback", "")] {
        first.choose_each("menu takeback");
        second.await_phrase(phrase!("asks-takeback"));
        second.choose_each(answer);
        first.until(|first| {
            !first.get::<Notices>().waiting.is_empty()
                && !first.shows(&phrase!("you-ask-takeback"))
                && first.moves() == moves
        });
        first.check_mirror();
        // Until the notice has gone.
        first.frame_of(Duration::from_secs(30));
    }

    first.choose("menu");
    first.check_layout_at_each_size();
    first.choose_each("resign resign");
    for driver in [&mut *first, &mut *second] {
        driver.await_phrase(phrase!("rematch"));
        driver.choose("rematch");
    }
    second.await_phrase(phrase!("place-a-marble"));
    second.expect(Phrase::list([
        phrase!("you"),
        phrase!("wins", count = 1_u8),
    ]));
    second.choose_each("menu call-off call-off");
    first.await_phrase(phrase!("called-off"));
}

#[test]
fn a_guest_whose_host_has_gone_can_leave() {
    let (mut host, mut friend) = host_and_friend();
    seated(&mut host, &mut friend, phrase!("drop-a-disc"));
    drop(host);
    friend.await_phrase(phrase!("connection-lost"));
    friend.choose("menu");
    assert!(friend.offers("quit") && !friend.offers("resign"));
    friend.check_layout_at_each_size();
    friend.choose_each("leave leave");
    assert_eq!(friend.screen(), "title");
}

#[test]
fn a_code_starts_a_game_that_is_watched_survives_a_restart_and_ends_in_an_agreed_draw() {
    let data = tempfile::TempDir::new().unwrap();
    let server = Server::start(Config::new(loopback(), Some(data.path().into()))).unwrap();
    let (url, address) = (server.local_url(), server.address());
    let mut one = joined(&url, "Ada", None, Some(Variant::PENTAGOLE));
    one.await_phrase(phrase!("your-game-code"));
    let code = one.argument_of(phrase!("your-game-code"));
    let mut two = joined(&url, "Bo", Some(&code), None);
    let [first, second] = seated(&mut one, &mut two, phrase!("place-a-marble"));
    first.play_text("a6/nw+");

    let mut watcher = joined(&url, "Cy", None, None);
    watcher.device = Device::Mouse;
    watcher.choose("tab-watch");
    watcher.await_phrase(phrase!("versus"));
    let game = watcher
        .widgets()
        .into_iter()
        .map(|(widget, _)| widget.id.0)
        .find(|id| id.starts_with("watch-"));
    watcher.choose(&game.unwrap());
    watcher.until(|watcher| watcher.screen() == "online-game" && watcher.moves() == "a6/nw+");
    watcher.play_text("f1/se+");
    assert_eq!(watcher.moves(), "a6/nw+");

    second.await_phrase(phrase!("place-a-marble"));
    drop(server);
    second.await_phrase(phrase!("connection-lost"));
    second.play_text("e2/ne-");
    let _server = Server::start(Config::new(address, Some(data.path().into()))).unwrap();
    for driver in [&mut *first, &mut watcher] {
        driver.until(|driver| driver.moves() == "a6/nw+ e2/ne-");
        driver.check_mirror();
    }

    first.choose_each("menu draw");
    second.await_phrase(phrase!("offers-draw"));
    // The key that gives a hint in other games accepts nothing by itself.
    second.tap(Action::Hint);
    second.tap(Action::Choose);
    second.expect(phrase!("offers-draw"));
    second.choose_each("accept-draw accept-draw");
    watcher.await_phrase(phrase!("result-draw"));
    assert_eq!(
        watcher.game().outcome().map(|outcome| outcome.reason),
        Some(Reason::Agreement)
    );
    watcher.choose("lobby");
    watcher.await_phrase(phrase!("no-live-games"));
}

#[test]
fn a_name_that_is_another_players_is_refused_with_the_reason() {
    let server = Server::start(Config::new(loopback(), None)).unwrap();
    joined(&server.local_url(), "Ada", None, None).await_phrase(phrase!("signed-in", name = "Ada"));
    let mut other = joined(&server.local_url(), "ada", None, None);
    other.until(|other| other.screen() == "connect");
    assert!(
        other.quotes("ada") || other.quotes("Ada"),
        "{:?}",
        other.phrases()
    );
}

#[test]
fn a_competitions_screens_fit_every_window_from_sign_up_to_the_end() {
    let server = Server::start(Config::new(loopback(), None)).unwrap();
    let site = Site::of(&server, server.organiser_secret().unwrap());
    let code = site.create(json!({"games": 1}));
    let announcement = "Welcome to the hall. ".repeat(23) + "Tea is at four.";
    let [mut one, mut two] = LONG_NAMES.map(|name| {
        let mut entrant = joined(&site.url(), name, Some(&code), None);
        entrant.until(|entrant| entrant.offers("withdraw"));
        entrant
    });
    site.order(json!({"do": "add", "names": ["A", "B", "C", "D", "E", "F"]}));
    site.order(json!({"do": "announce", "text": &announcement}));
    for entrant in [&mut one, &mut two] {
        entrant.await_phrase(phrase!("announcement"));
        // Until the notice, which lies over the screen, has gone.
        entrant.frame_of(Duration::from_secs(30));
    }
    for tab in ["tab-watch", "tab-play", "tab-competition"] {
        one.choose(tab);
        one.check_layout_at_each_size();
    }
    let announcements = |driver: &mut Driver| {
        driver
            .verbatim_texts()
            .iter()
            .filter(|text| **text == announcement)
            .count()
    };
    one.choose("read-announcement");
    assert_eq!(announcements(&mut one), 2);
    one.frame_of(Duration::from_secs(30));
    for leaving in ["withdraw", "disconnect"] {
        one.choose(leaving);
        one.check_layout_at_each_size();
        one.choose("cancel");
    }
    for name in ["A", "B", "C", "D", "E", "F"] {
        site.order(json!({"do": "withdraw", "name": name}));
    }

    site.start(1);
    let [first, second] = seated(&mut one, &mut two, phrase!("place-a-marble"));
    first.check_layout_at_each_size();
    second.choose("menu");
    second.check_layout_at_each_size();
    second.choose_each("resign resign");
    first.await_phrase(Phrase::of("server", "finished"));
    first.check_layout_at_each_size();
    first.choose("lobby");
    first.await_phrase(phrase!("tally", wins = 1_u8, draws = 0_u8, losses = 0_u8));
    first.check_layout_at_each_size();
    assert!(!first.offers("withdraw"));
}

#[test]
fn the_rules_can_be_tried_before_the_clock_runs_and_nothing_tried_is_played() {
    let (mut host, mut friend) = host_and_friend();
    for driver in [&mut host, &mut friend] {
        driver.await_phrase(phrase!("connect-four-rule-1"));
        driver.type_keys("123");
        assert_eq!(driver.moves(), "1 2 3");
    }
    host.check_layout_at_each_size();
    let [first, second] = seated(&mut host, &mut friend, phrase!("drop-a-disc"));
    assert_eq!([first.moves(), second.moves()], ["", ""]);
}

#[test]
fn a_designed_game_is_played_from_a_fair_opening_listed_afterwards_and_a_challenger_is_blocked() {
    let server = Server::start(Config::new(loopback(), None)).unwrap();
    let [mut ada, mut bo] = ["Ada", "Bo"].map(|name| joined(&server.local_url(), name, None, None));
    let shapes = vec![inarow_engine::Shape::new(
        [(0, 0), (0, 1), (1, 1), (1, 2)],
        true,
    )];
    let mut design = Variant::CONNECT_FOUR.design();
    design.name = "<b>{ $name }".into();
    design.shapes = shapes;
    let game = design.variant().unwrap();
    ada.set(|settings| (settings.online_game, settings.online_opening) = (game, true));
    ada.until(|driver| driver.offers("challenge-Bo"));
    for ids in ["offer", "back qr-code", "back challenge-Bo"] {
        ada.choose_each(ids);
        ada.check_layout();
    }
    bo.await_phrase(phrase!("with-opening"));
    bo.check_layout();
    bo.choose("accept-Ada");
    seated(&mut ada, &mut bo, phrase!("drop-a-disc"));
    assert_eq!(bo.game().variant(), game);
    assert!(!bo.game().position().occupied().is_empty());
    bo.choose_each("menu resign resign");
    for driver in [&mut ada, &mut bo] {
        driver.await_phrase(phrase!("rematch"));
        driver.choose("lobby");
        driver.until(|driver| driver.screen() == "lobby");
    }
    bo.choose("tab-my-games");
    bo.await_phrase(phrase!("past-result", name = "Ada").in_case("result", "lost"));
    bo.choose("tab-play");
    bo.until(|driver| driver.offers("block-Ada"));
    bo.choose_each("block-Ada block");
    bo.await_phrase(phrase!("unblock"));
    ada.choose("challenge-Bo");
    ada.await_phrase(Phrase::of("server", "blocked"));
}
