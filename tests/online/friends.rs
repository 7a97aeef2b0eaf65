//! Games outside a competition, through the client that the window uses.

use std::io::{Read, Write};
use std::net::{Shutdown, SocketAddr, TcpListener, TcpStream};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Arc, Mutex};
use std::thread;

use inarow_engine::{Action, Reason, Seat, Variant};
use inarow_online::wire::{Phase, Rules, ply_of};
use inarow_online::{Client, Connection, RemoteGame};
use inarow_server::{Config, Server};
use serde_json::json;

use crate::support::{Peer, Venue, client, eventually, remote_game, until};

fn first_move(remote_game: &RemoteGame) -> Action {
    Action::Move(remote_game.game.position().legal_moves().next().unwrap())
}

/// Returns them by seat.
fn meet<'a>(host: &'a Client, guest: &'a Client, rules: Rules) -> [&'a Client; 2] {
    host.invite(Some(rules));
    let code = until(host, |now| now.challenges.invitation.clone()).code;
    guest.enter(&format!(" {} ", code.to_lowercase()));
    let [seat, _] = [host, guest].map(|c| remote_game(c, |now| now.phase == Phase::Running).seat);
    if seat == Some(Seat::First) {
        [host, guest]
    } else {
        [guest, host]
    }
}

#[test]
fn two_friends_play_every_game_while_a_third_watches() {
    let venue = Venue::new();
    let [ada, bo] = ["Ada", "Bo"].map(|name| venue.client(name));
    let watcher = client(&venue.site.url(), None, venue.folder.path());
    for variant in Variant::all() {
        let seats = meet(
            &ada,
            &bo,
            Rules {
                swap: true,
                ..Rules::usual(variant)
            },
        );
        let live = |now: &inarow_online::Snapshot| now.lobby.games.first().cloned();
        watcher.watch(
            until(&watcher, |now| {
                live(now).filter(|game| game.variant == variant)
            })
            .id,
        );
        let mut now = remote_game(&watcher, |now| now.game.variant() == variant);
        while now.phase != Phase::Over {
            let (mover, ply) = (seats[now.game.seat_to_move().index()], ply_of(&now.game));
            remote_game(mover, |mine| ply_of(&mine.game) == ply);
            assert!(!watcher.act(first_move(&now)));
            assert!(mover.act(if ply == 1 {
                Action::Swap
            } else {
                first_move(&now)
            }));
            now = remote_game(&watcher, |now| ply_of(&now.game) > ply);
        }
        for player in seats {
            assert_eq!(
                remote_game(player, |mine| mine.phase == Phase::Over).game,
                now.game
            );
            assert_eq!(player.take_errors(), [""; 0]);
        }
        assert_eq!(now.game.swap(), inarow_engine::Swap::Taken);
    }
}

#[test]
fn a_draw_needs_both_and_a_rematch_changes_sides() {
    let venue = Venue::new();
    let [ada, bo] = ["Ada", "Bo"].map(|name| venue.client(name));
    let [x, o] = meet(&ada, &bo, Rules::usual(Variant::PENTAGOLE));
    let id = remote_game(x, |_| true).id;
    o.draw(id, true);
    o.draw(id, true);
    x.act(first_move(&remote_game(x, |now| {
        now.draw_offer == Some(Seat::Second)
    })));
    assert_eq!(remote_game(o, RemoteGame::is_my_turn).phase, Phase::Running);
    x.draw(id, true);
    remote_game(o, |now| now.draw_offer == Some(Seat::First));
    o.draw(id, true);
    let drawn = remote_game(x, |now| now.phase == Phase::Over);
    assert_eq!(drawn.game.outcome().unwrap().reason, Reason::Agreement);

    x.rematch(id, true);
    remote_game(o, |now| now.rematch_offer == Some(Seat::First));
    o.rematch(id, true);
    let again = remote_game(x, |now| now.id != id);
    assert_eq!(
        (again.seat, again.phase),
        (Some(Seat::Second), Phase::Running)
    );
    x.resign(again.id);
    let won = remote_game(o, |now| now.id != id && now.phase == Phase::Over);
    assert!(won.note.unwrap().ends_with("resigned."));
    x.leave();
    remote_game(o, |now| now.present == [true, false]);
}

#[test]
fn a_challenge_can_be_declined() {
    let venue = Venue::new();
    let [ada, bo] = ["Ada", "Bo"].map(|name| venue.client(name));
    ada.challenge("BO", Rules::usual(Variant::PENTAGO));
    bo.decline(&until(&bo, |now| now.challenges.received.first().cloned()).name);
    assert_eq!(
        eventually(|| ada.take_errors().pop()),
        "Bo declined your challenge."
    );
    bo.accept("Ada");
    assert_eq!(
        eventually(|| bo.take_errors().pop()),
        "That challenge is no longer open."
    );
}

#[test]
fn a_flag_draws_where_the_opponent_has_no_way_left_to_win() {
    let venue = Venue::new();
    let rules = json!({"variant": "tic-tac-toe", "clock": "0.05+0"});
    let (mut peers, id) = Peer::playing(&venue.site, rules);
    // The last free cell would complete nothing for either side, and o has no move left.
    for (ply, cell) in ["1", "2", "3", "5", "4", "6", "8", "7"]
        .into_iter()
        .enumerate()
    {
        peers[ply % 2].play(&id, ply, cell);
        peers[1 - ply % 2].ply(ply + 1);
    }
    let ending = &peers[0].game("over")["game"]["ending"];
    assert_eq!(*ending, json!({"winner": null, "reason": "time"}));
}

#[test]
fn the_server_calls_the_flag_and_adds_the_increment() {
    let venue = Venue::new();
    let ([mut x, _o], _) = Peer::playing(
        &venue.site,
        json!({"variant": "pentago", "clock": "0.005+0"}),
    );
    assert_eq!(
        x.game("over")["game"]["ending"],
        json!({"winner": "o", "reason": "time"})
    );

    let venue = Venue::new();
    let ([mut x, _o], id) = Peer::playing(
        &venue.site,
        json!({"variant": "connect-four", "clock": "10+600"}),
    );
    x.play(&id, 0, "4");
    let left = x.ply(1)["game"]["clocks"][0].as_u64().unwrap();
    assert!((1_100_000..1_200_000).contains(&left), "{left}");
}

/// A cable between a client and the server, which can go deaf one way and then be pulled.
#[derive(Clone, Default)]
struct Cable {
    /// Towards the server, and back.
    is_deaf: Arc<[AtomicBool; 2]>,
    ends: Arc<Mutex<Vec<TcpStream>>>,
}

impl Cable {
    fn lay(&self, server: SocketAddr) -> String {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let (url, cable) = (
            format!("http://{}", listener.local_addr().unwrap()),
            self.clone(),
        );
        thread::spawn(move || {
            for near in listener.incoming().flatten() {
                let Ok(far) = TcpStream::connect(server) else {
                    return;
                };
                let ends = [near, far];
                cable
                    .ends
                    .lock()
                    .unwrap()
                    .extend(ends.iter().flat_map(TcpStream::try_clone));
                for way in 0..2 {
                    let [mut from, mut to] =
                        [way, 1 - way].map(|end| ends[end].try_clone().unwrap());
                    let (is_deaf, mut bytes) = (cable.is_deaf.clone(), [0; 4096]);
                    thread::spawn(move || {
                        while let Ok(count @ 1..) = from.read(&mut bytes) {
                            if !is_deaf[way].load(SeqCst) {
                                let _ = to.write_all(&bytes[..count]);
                            }
                        }
                    });
                }
            }
        });
        url
    }

    fn pull(&self) {
        let mut ends = self.ends.lock().unwrap();
        ends.drain(..)
            .for_each(|end| drop(end.shutdown(Shutdown::Both)));
        self.is_deaf.iter().for_each(|way| way.store(false, SeqCst));
    }
}

#[test]
fn a_break_neither_loses_a_move_nor_doubles_one() {
    let venue = Venue::new();
    let cable = Cable::default();
    let ada = client(
        &cable.lay(venue.site.address),
        Some("Ada"),
        venue.folder.path(),
    );
    until(&ada, |now| now.name.clone());
    let bo = venue.client("Bo");
    let seats = meet(&ada, &bo, Rules::usual(Variant::CONNECT_FOUR));
    for ply in 0..8 {
        let mover = seats[ply % 2];
        let now = remote_game(mover, |now| now.is_my_turn() && ply_of(&now.game) == ply);
        until(&ada, |now| {
            (now.connection == Connection::Online).then_some(())
        });
        remote_game(&ada, |now| ply_of(&now.game) == ply);
        // At first what Ada says is lost, and later what she is told.
        cable.is_deaf[ply / 4].store(true, SeqCst);
        assert!(mover.act(first_move(&now)));
        if ply >= 4 {
            remote_game(&bo, |now| ply_of(&now.game) > ply);
        }
        let before = ada.snapshot().revision;
        cable.pull();
        until(&ada, |now| (now.revision > before).then_some(()));
    }
    let [hers, his] = [&ada, &bo].map(|c| remote_game(c, |now| ply_of(&now.game) >= 8).game);
    assert_eq!((hers.steps(), hers.steps().len()), (his.steps(), 8));
    assert_eq!(ada.take_errors(), [""; 0]);
}

#[test]
fn a_hosted_game_needs_no_folder_and_stops_when_dropped() {
    let home = tempfile::tempdir().unwrap();
    let host = Server::start(Config::new(([127, 0, 0, 1], 0).into(), None)).unwrap();
    let guest = client(host.url(), Some("Bo"), home.path());
    until(&guest, |now| now.lobby.players.first().cloned());
    drop(host);
    until(&guest, |now| {
        matches!(now.connection, Connection::Reconnecting(_)).then_some(())
    });
}
