//! An online game: no one press ends it, and a server that goes away is no trap.

use std::sync::Arc;

use inarow_engine::Variant;
use inarow_online::wire::{Phase, Rules};
use inarow_online::{Client, Options};
use inarow_server::{Config, Server};

use crate::desktop::{Desktop, rest, wait_for};

#[test]
fn hint_and_resign_ask_first_and_a_guest_can_quit_once_the_server_has_gone() {
    let desktop = Desktop::start();
    let server = Server::start(Config::new("127.0.0.1:0".parse().unwrap(), None)).unwrap();
    let mut game = desktop.open(&format!("join {} --name Ada", server.local_url()));
    let options = Options {
        data_folder: Some(desktop.home().join("opponent")),
        ..Options::new(server.local_url().parse().unwrap(), Some("Bo".to_owned()))
    };
    let opponent = Client::connect(options, Arc::new(|| {}));
    wait_for("both in the lobby", || {
        opponent.snapshot().lobby.players.len() == 2
    });
    opponent.challenge(
        "Ada",
        Rules {
            variant: Variant::CONNECT_FOUR,
            clock: None,
            swap: false,
        },
    );
    rest(1.5);
    game.await_rest();
    desktop.press(&game, "Return");
    let running = || {
        opponent
            .snapshot()
            .remote_game
            .clone()
            .filter(|remote| remote.phase == Phase::Running)
    };
    wait_for("the game", || running().is_some());

    opponent.draw(running().unwrap().id, true);
    rest(1.5);
    desktop.press(&game, "h");
    assert!(running().is_some(), "the hint key accepted the draw");
    // Out of the question, and into the menu, whose last button resigns.
    desktop.press(
        &game,
        "Escape Escape Down Down Down Down Down Down Right Return",
    );
    assert!(running().is_some(), "one press resigned");

    desktop.press(&game, "Escape");
    drop(server);
    rest(1.5);
    // Quit stands where Resign did, and asks too.
    desktop.press(&game, "Down Down Down Down Down Down Right Return Right");
    desktop.xdotool("key Return");
    wait_for("the window to close", || {
        game.0.try_wait().unwrap().is_some()
    });
    assert!(game.0.wait().unwrap().success());
}
