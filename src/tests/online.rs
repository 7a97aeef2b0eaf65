use std::net::SocketAddr;
use std::time::Duration;

use inarow_cli::{JoinOptions, Window as Request};
use inarow_engine::{Reason, Variant};
use inarow_server::{Config, Server};
use serde_json::json;

use super::driver::Driver;
use super::layout::LONG_NAMES;
use super::organiser::Site;
use crate::command::Command;
use crate::input::{Action, Device};
use crate::online::{Ask, Door, Tab};
use crate::screens::Screen;
use crate::screens::typing::Field;
use crate::settings::Setting;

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
fn seated<'a>(one: &'a mut Driver, two: &'a mut Driver, instruction: &str) -> [&'a mut Driver; 2] {
    for driver in [&mut *one, &mut *two] {
        driver.until(|driver| {
            driver.screen() == Screen::OnlineGame
                && [instruction, " to move"]
                    .iter()
                    .any(|text| driver.texts().contains(text))
        });
    }
    if one.texts().contains(instruction) {
        [one, two]
    } else {
        [two, one]
    }
}

#[test]
fn two_friends_host_join_play_and_have_a_rematch() {
    let mut host = Driver::new(Request::Menu);
    host.app.world_mut().resource_mut::<Door>().listen = loopback();
    host.set(|settings| settings.online_game = Variant::CONNECT_FOUR);
    host.choose(Command::Open(Screen::Online));
    host.choose(Command::Host);
    enter(&mut host, "Ada");
    host.await_text("types this address");
    let address = host
        .texts()
        .lines()
        .find(|line| line.starts_with("127.0.0.1:"))
        .unwrap()
        .to_owned();

    let mut friend = Driver::new(Request::Menu);
    friend.choose(Command::Open(Screen::Online));
    friend.choose(Command::Open(Screen::Typing(Field::Setting(
        Setting::Server,
    ))));
    enter(&mut friend, &address);
    enter(&mut friend, "Bo");
    host.await_text("Challenged");
    friend.await_text("Play Ada: Connect Four, 5+3");
    friend.tap(Action::Choose);

    let players = seated(&mut host, &mut friend, "Drop a disc");
    for (ply, column) in "1212121".chars().enumerate() {
        let mover = &mut *players[ply % 2];
        mover.await_text("Drop a disc");
        // Hints, analysis and undo do nothing, and nobody moves twice.
        mover.type_keys(&format!("haz{column}7"));
        assert_eq!(mover.game().steps().len(), ply + 1);
        mover.check_mirror();
        assert!(!mover.texts().contains("Hint") && !mover.texts().contains('▲'));
    }
    let [first, second] = players;
    for driver in [&mut *first, &mut *second] {
        driver.await_text("Rematch");
        assert_eq!(
            std::fs::read_dir(driver.home().join("data/games"))
                .unwrap()
                .count(),
            1
        );
        driver.tap(Action::Choose);
    }
    second.await_text("Drop a disc");
    assert_eq!(second.moves(), "");
    second.choose(Command::Open(Screen::OnlineMenu));
    second.choose(Command::Ask(Ask::Resign));
    first.await_text(" resigned");
}

#[test]
fn a_code_starts_a_game_that_is_watched_survives_a_restart_and_ends_in_an_agreed_draw() {
    let data = tempfile::TempDir::new().unwrap();
    let server = Server::start(Config::new(loopback(), Some(data.path().into()))).unwrap();
    let (url, address) = (server.local_url(), server.address());
    let mut one = joined(&url, "Ada", None, Some(Variant::PENTAGOLE));
    one.await_text("Your game code: ");
    let code = one
        .texts()
        .lines()
        .find_map(|line| line.strip_prefix("Your game code: ").map(str::to_owned));
    let mut two = joined(&url, "Bo", code.as_deref(), None);
    let [first, second] = seated(&mut one, &mut two, "Place a marble");
    first.play_text("a6/nw+");

    let mut watcher = joined(&url, "Cy", None, None);
    watcher.device = Device::Mouse;
    watcher.choose(Command::Switch(Screen::Lobby(Tab::Watch)));
    watcher.await_text(" – ");
    let game = watcher
        .controls()
        .into_iter()
        .map(|found| found.0.command)
        .find(|command| matches!(command, Command::Ask(Ask::Watch(_))));
    watcher.choose(game.unwrap());
    watcher.until(|watcher| watcher.moves() == "a6/nw+");
    watcher.play_text("f1/se+");
    assert_eq!(watcher.moves(), "a6/nw+");

    second.await_text("Place a marble");
    drop(server);
    second.await_text("The connection is lost");
    second.play_text("e2/ne-");
    let _server = Server::start(Config::new(address, Some(data.path().into()))).unwrap();
    for driver in [&mut *first, &mut watcher] {
        driver.until(|driver| driver.moves() == "a6/nw+ e2/ne-");
        driver.check_mirror();
    }

    first.choose(Command::Open(Screen::OnlineMenu));
    first.choose(Command::Ask(Ask::Draw(true)));
    second.await_text("offers a draw");
    second.choose(Command::Ask(Ask::Draw(true)));
    watcher.await_text("A draw");
    assert_eq!(
        watcher.game().outcome().map(|outcome| outcome.reason),
        Some(Reason::Agreement)
    );
    watcher.choose(Command::Ask(Ask::Leave));
    watcher.until(|watcher| watcher.screen() == Screen::Lobby(Tab::Watch));
}

#[test]
fn a_name_that_is_another_players_is_refused_with_the_reason() {
    let server = Server::start(Config::new(loopback(), None)).unwrap();
    joined(&server.local_url(), "Ada", None, None).await_text("You are Ada");
    let mut other = joined(&server.local_url(), "ada", None, None);
    other.until(|other| other.screen() == Screen::Online);
    assert!(
        other.texts().to_lowercase().contains("ada"),
        "{}",
        other.texts()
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
        entrant.await_text("You are entered");
        entrant
    });
    site.order(json!({"do": "add", "names": ["A", "B", "C", "D", "E", "F"]}));
    site.order(json!({"do": "announce", "text": &announcement}));
    for entrant in [&mut one, &mut two] {
        entrant.await_text("Welcome to the hall");
        // Until the notice, which lies over the screen, has gone.
        entrant.frame_of(Duration::from_secs(30));
    }
    for tab in [Tab::Watch, Tab::Play, Tab::Competition] {
        one.choose(Command::Switch(Screen::Lobby(tab)));
        one.check_layout_at_each_size();
    }
    one.expect("Withdraw");
    one.choose(Command::Ask(Ask::Reread));
    one.expect(&announcement);
    one.frame_of(Duration::from_secs(30));
    for name in ["A", "B", "C", "D", "E", "F"] {
        site.order(json!({"do": "withdraw", "name": name}));
    }

    site.start(1);
    let [first, second] = seated(&mut one, &mut two, "Place a marble");
    first.check_layout_at_each_size();
    second.choose(Command::Open(Screen::OnlineMenu));
    second.check_layout_at_each_size();
    second.choose(Command::Ask(Ask::Resign));
    first.await_text("The competition has finished");
    first.check_layout_at_each_size();
    first.choose(Command::Ask(Ask::Leave));
    first.await_text("1 – 0 – 0");
    first.check_layout_at_each_size();
    assert!(!first.texts().contains("Withdraw"));
}
