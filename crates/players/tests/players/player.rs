use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use inarow_engine::{Game, Start, Variant};
use inarow_players::{Player, Reply, Settings, Who};

fn start(who: &str, variant: Variant, move_time: Duration) -> (Player, Receiver<()>) {
    let (waker, wakes) = mpsc::channel();
    let wake = Arc::new(move || _ = waker.send(()));
    let settings = Settings {
        move_time: Some(move_time),
        ..Settings::default()
    };
    let player = Player::start(&who.parse().unwrap(), variant, settings, wake);
    (player.unwrap(), wakes)
}

fn reply(player: &mut Player, wakes: &Receiver<()>) -> Reply {
    loop {
        wakes.recv_timeout(Duration::from_secs(60)).unwrap();
        if let Some(reply) = player.poll() {
            return reply;
        }
    }
}

fn game(variant: Variant, start: &str) -> Game {
    Game::from_start(&Start::parse(variant, start).unwrap())
}

const HOUR: Duration = Duration::from_secs(3600);

#[test]
fn a_human_is_no_player() {
    fn shareable(_: &(impl Send + Sync)) {}
    let player = Player::start(
        &Who::Human,
        Variant::PENTAGO,
        Settings::default(),
        Arc::new(|| ()),
    );
    shareable(&player);
    assert!(player.is_none());
}

#[test]
fn only_the_latest_request_is_answered() {
    let variant = Variant::PENTAGO;
    let (mut player, wakes) = start("level:8", variant, Duration::from_millis(30));
    let won = game(variant, "xxxx../....../....../....../....../oo.oo.");
    for _ in 0..20 {
        player.request(&game(variant, "b2/ne+"));
        player.request(&won);
        let mut after = won.clone();
        after.act(reply(&mut player, &wakes).unwrap()).unwrap();
        assert!(after.outcome().is_some());
        assert_eq!(player.poll(), None);
    }
}

#[test]
fn cancelling_drops_a_reply_that_is_ready() {
    let (mut player, wakes) = start("level:1", Variant::TIC_TAC_TOE, HOUR);
    wakes.recv().unwrap();
    assert!(player.is_ready());
    player.request(&Game::new(Variant::TIC_TAC_TOE));
    wakes.recv().unwrap();
    player.cancel();
    assert_eq!(player.poll(), None);
}

#[test]
fn dropping_a_player_ends_its_thread() {
    let (mut player, wakes) = start("level:8", Variant::PENTAGO, HOUR);
    wakes.recv().unwrap();
    player.request(&game(Variant::PENTAGO, "b2/ne+"));
    drop(player);
    let end = wakes.recv_timeout(Duration::from_secs(60));
    assert_eq!(end, Err(mpsc::RecvTimeoutError::Disconnected));
}

#[cfg(unix)]
#[test]
fn an_engine_that_ignores_stop_is_started_again() {
    let folder = tempfile::tempdir().unwrap();
    let stuck = folder.path().join("stuck");
    let script = "while read -r line; do case $line in ugi) echo ugiok;; isready) echo readyok;; \
                  *moves*) at=later;; go*) [ $at ] || { : >\"$0\"; sleep 600; }; echo bestmove 9;; \
                  esac; done";
    let who = format!("ugi:sh -c '{script}' '{}'", stuck.display());
    let (mut player, wakes) = start(&who, Variant::TIC_TAC_TOE, HOUR);
    player.request(&Game::new(Variant::TIC_TAC_TOE));
    while !stuck.exists() {
        assert_eq!(player.poll(), None);
        std::thread::sleep(Duration::from_millis(5));
    }
    let later = game(Variant::TIC_TAC_TOE, "5");
    player.request(&later);
    let corner = inarow_engine::Action::Move(later.position().parse_move("9").unwrap());
    assert_eq!(reply(&mut player, &wakes), Ok(corner));
}

#[test]
fn a_missing_program_is_a_failure_with_its_reason() {
    let (mut player, wakes) = start("ugi:no-such-bot", Variant::PENTAGO, HOUR);
    player.request(&Game::new(Variant::PENTAGO));
    assert!(reply(&mut player, &wakes).unwrap_err().is_cannot_run());
}
