//! `kill -9` at random moments during a competition of programs.

use std::collections::HashMap;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::SeqCst;
use std::thread;
use std::time::{Duration, Instant};

use inarow_engine::{Action, Seat, Side};
use inarow_online::wire::{GameId, Phase, Stage};
use inarow_online::{Client, Options, RemoteGame};
use serde_json::json;

use crate::support::{
    Peer, Process, Site, Unplayed, assert_standings_follow_from_records, eventually, serve,
};

/// No program moves more often than the killer allows, so every kill falls within play.
struct Pace {
    moves: AtomicUsize,
    allowed: AtomicUsize,
}

/// Plays at random, and returns the last that it was told of each game.
fn play(site: &Site, home: &Path, name: String, code: &str, pace: &Pace) -> Vec<RemoteGame> {
    let me = thread::current();
    let options = Options {
        program: true,
        data_folder: Some(home.to_owned()),
        ..Options::new(site.url().parse().unwrap(), Some(name))
    };
    let client = Client::connect(options, Arc::new(move || me.unpark()));
    client.enter(code);
    let mut told: HashMap<GameId, RemoteGame> = HashMap::new();
    let (mut revision, mut heard) = (0, Instant::now());
    loop {
        let now = client.snapshot();
        if std::mem::replace(&mut revision, now.revision) != now.revision {
            heard = Instant::now();
        }
        assert!(
            heard.elapsed() < crate::support::PATIENCE,
            "stuck at {now:?}"
        );
        if let Some(remote_game) = &now.remote_game {
            if let Some(old) = told.insert(remote_game.id, remote_game.clone()) {
                assert!(
                    remote_game.game.steps().starts_with(old.game.steps()),
                    "a move was lost"
                );
                assert!(
                    old.game
                        .outcome()
                        .is_none_or(|end| remote_game.game.outcome() == Some(end))
                );
            }
            if remote_game.is_my_turn() && pace.moves.load(SeqCst) < pace.allowed.load(SeqCst) {
                let moves = Vec::from_iter(remote_game.game.position().legal_moves());
                let is_sent = client.act(Action::Move(fastrand::choice(moves).unwrap()));
                pace.moves.fetch_add(is_sent.into(), SeqCst);
            }
        }
        if now
            .competition
            .as_ref()
            .is_some_and(|cup| cup.stage == Stage::Finished)
        {
            assert_eq!(client.take_errors(), [""; 0]);
            return told.into_values().collect();
        }
        thread::park_timeout(Duration::from_millis(100));
    }
}

/// `players` is a power of two. One in eight is `inarow join`, and the rest check what they hear.
fn survive(players: usize, kills: usize, moves_per_kill: usize) {
    let home = tempfile::tempdir().unwrap();
    let (mut server, site) = serve(home.path(), &[]);
    let code = site.create(json!({"field": "programs", "automatic": true, "clock": "30+0"}));
    let pace = Pace {
        moves: 0.into(),
        allowed: 0.into(),
    };
    let join = ["join", &site.url(), "--code", &code, "--as", "level:1"];
    let commands = Vec::from_iter((0..players / 8).map(|_| Process::start(home.path(), &join)));
    let told: Vec<RemoteGame> = thread::scope(|scope| {
        let (site, home, code, pace) = (&site, home.path(), &code, &pace);
        let spawn = |n| scope.spawn(move || play(site, home, format!("P{n}"), code, pace));
        let programs = Vec::from_iter((commands.len()..players).map(spawn));
        eventually(|| (site.report()["entrants"] == players).then_some(()));
        site.start(1);
        for _ in 0..kills {
            let made = pace.moves.load(SeqCst);
            let moment = made + fastrand::usize(1..=moves_per_kill);
            pace.allowed.store(moment + players / 2, SeqCst);
            while pace.moves.load(SeqCst) < moment {
                assert!(
                    !programs.iter().any(|program| program.is_finished()),
                    "it ended early"
                );
                thread::sleep(Duration::from_micros(fastrand::u64(..1000)));
            }
            server.kill();
            // Another test's outgoing connection may hold the port for a moment.
            server = eventually(|| {
                let mut next =
                    Process::start(home, &["serve", "--listen", &site.address.to_string()]);
                next.after("Players' address").map(|_| next)
            });
        }
        pace.allowed.store(usize::MAX, SeqCst);
        programs
            .into_iter()
            .flat_map(|program| program.join().unwrap())
            .collect()
    });
    for command in commands {
        assert_eq!(command.finish().0, Some(0));
    }
    let records = assert_standings_follow_from_records(&site, Unplayed::AgainstADummy);
    assert_eq!(records.len(), players * players.ilog2() as usize);
    assert!(
        records
            .iter()
            .all(|record| record.game().position().status().is_over())
    );
    for remote_game in &told {
        let record = records.iter().find(|record| {
            let [round, game] = ["Round", "Game"].map(|tag| record.tag(tag).unwrap());
            remote_game.title == format!("Cup, round {round}, game {game} of 2")
                && record.player(Side::X) == Some(&remote_game.players[Seat::First.index()].name)
        });
        let game = record.unwrap().game();
        assert!(game.steps().starts_with(remote_game.game.steps()));
        if remote_game.phase == Phase::Over {
            assert_eq!(game.steps(), remote_game.game.steps());
            assert_eq!(game.outcome(), remote_game.game.outcome());
        }
    }
    let moves: usize = records
        .iter()
        .map(|record| record.game().steps().len())
        .sum();
    println!(
        "{kills} kills, {} games, {moves} moves, {} views checked",
        records.len(),
        told.len()
    );
}

#[test]
fn eight_programs_survive_five_kills() {
    survive(8, 5, 20);
}

#[test]
#[ignore = "it takes every core, so scripts/test runs it alone"]
fn sixty_four_programs_survive_fifty_kills() {
    // The checking programs make about 3,100 moves, which must outlast the kills.
    survive(64, 50, 40);
}

#[test]
fn a_crash_charges_the_time_spent_on_the_move_and_no_downtime() {
    let home = tempfile::tempdir().unwrap();
    let (mut server, site) = serve(home.path(), &[]);
    let ([mut x, mut o], id) =
        Peer::playing(&site, json!({"variant": "connect-four", "clock": "5+0"}));
    let began = Instant::now();
    x.play(&id, 0, "4");
    let charged = o.ply(1)["game"]["clocks"][0].clone();
    thread::sleep(Duration::from_millis(3500));
    server.kill();
    let most = began.elapsed().as_millis() as u64 + 1;
    thread::sleep(Duration::from_millis(1500));
    let clocks_after_restart = || {
        let (_server, site) = serve(home.path(), &["--new-organiser-link"]);
        Peer::named(&site, "Ada").game("waiting")["game"]["clocks"].clone()
    };
    let clocks = clocks_after_restart();
    assert_eq!(clocks[0], charged);
    let spent = 300_000 - clocks[1].as_u64().unwrap();
    assert!((1000..=most).contains(&spent), "{spent} ms");
    assert_eq!(clocks_after_restart(), clocks);
}
