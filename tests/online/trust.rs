//! Who may do what, and the limits.

use std::time::Duration;

use inarow_online::Connection;
use inarow_server::Limits;
use serde_json::json;

use crate::support::{Peer, Site, Venue, client, eventually, until};

#[test]
fn only_the_player_to_move_moves_and_only_once() {
    let venue = Venue::new();
    let ([mut x, mut o], id) = Peer::playing(&venue.site, json!({"variant": "connect-four"}));
    for (mut outsider, words) in [
        (Peer::named(&venue.site, "Eve"), "not playing"),
        (Peer::hello(&venue.site, json!({})), "Sign in"),
    ] {
        outsider.say(json!({"type": "watch", "game": id}));
        let seen = outsider.game("running");
        assert!(seen["seat"].is_null() && seen["legal"].is_null());
        for kind in ["move", "resign", "draw"] {
            outsider.say(json!({"type": kind, "game": id, "ply": 0, "move": "1", "agree": true}));
            outsider.is_refused("not_allowed", words);
        }
    }
    o.play(&id, 0, "1");
    o.is_refused("move", "not your turn");
    for (ply, action, words) in [
        (0, "8", "1 to 7"),
        (0, "swap", "swap"),
        (2, "1", "not your turn"),
    ] {
        x.play(&id, ply, action);
        x.is_refused("move", words);
    }
    x.play(&id, 0, "4");
    assert_eq!(o.ply(1)["legal"][0], json!({"cell": 35, "moves": ["1"]}));
    o.play(&id, 1, "5");
    x.ply(2);
    x.play(&id, 0, "4");
    x.is_refused("stale", "played already");
    x.say(json!({"type": "resign", "game": id}));
    assert_eq!(o.game("over")["game"]["moves"], json!(["4", "5"]));
}

#[test]
fn a_name_stays_with_its_first_owner() {
    let venue = Venue::new();
    let first = venue.client("Zoë");
    let closed = |client| {
        until(client, |now| match &now.connection {
            Connection::Closed(reason) => Some(reason.clone()),
            _ => None,
        })
    };
    let _second = venue.client("ZOE\u{308}");
    assert_eq!(closed(&first), "You have signed in somewhere else.");
    let venue = venue.restart();
    let elsewhere = tempfile::tempdir().unwrap();
    let other = client(&venue.site.url(), Some("zoë"), elsewhere.path());
    assert_eq!(closed(&other), "The name zoë is taken: choose another.");
    Peer::hello(&venue.site, json!({"name": "Zoë"})).is_refused("sign_in", "token");
    let bad_name = json!({"name": "a\u{1b}b", "token": Peer::token_of("a")});
    Peer::hello(&venue.site, bad_name).is_refused("sign_in", "control");
}

#[test]
fn the_organisers_interface_needs_the_secret() {
    let venue = Venue::new();
    let code = venue.site.create(json!({}));
    venue.site.order(json!({"do": "add", "names": ["Ada"]}));
    let key = venue.site.report()["roll"][0]["key"]
        .as_str()
        .unwrap()
        .to_owned();
    for secret in ["", &key, &inarow_online::secret::hash(&venue.site.secret)] {
        let stranger = Site {
            secret: secret.to_owned(),
            ..venue.site.clone()
        };
        let gets = [
            "competitions",
            "competitions/1",
            "competitions/1/log.csv",
            "backup",
        ];
        let posts = [
            "competitions",
            "competitions/1",
            "competitions/1/links.csv",
            "list",
        ];
        let requests = [
            gets.map(|path| (path, None)),
            posts.map(|path| (path, Some(&b""[..]))),
        ];
        for (path, body) in requests.into_iter().flatten() {
            assert_eq!(
                stranger
                    .request(&format!("/api/organiser/{path}"), body)
                    .unwrap()
                    .0,
                401
            );
        }
    }
    for path in ["/api/competitions", "/api/competitions/1", "/api/server"] {
        let public = venue.site.text(path);
        assert!(
            !public.contains(&code) && !public.contains(&key),
            "{public}"
        );
    }
}

#[test]
fn no_secret_is_stored() {
    let venue = Venue::new();
    venue.site.create(json!({}));
    venue.site.order(json!({"do": "add", "names": ["Listed"]}));
    let key = venue.site.report()["roll"][0]["key"]
        .as_str()
        .unwrap()
        .to_owned();
    Peer::named(&venue.site, "Walk-in");
    let files = venue.folder.path().read_dir().unwrap();
    let bytes = Vec::from_iter(
        files.flat_map(|file| std::fs::read(file.unwrap().path()).unwrap_or_default()),
    );
    let stored = String::from_utf8_lossy(&bytes);
    assert!(stored.contains("Walk-in") && stored.contains("Listed"));
    for secret in [key, Peer::token_of("Walk-in"), venue.site.secret] {
        assert!(!stored.contains(&secret));
    }
}

#[test]
fn bad_messages_are_refused_in_words() {
    let venue = Venue::new();
    let mut peer = Peer::named(&venue.site, "Ada");
    for text in [
        "",
        "[1]",
        r#"{"type":"fly"}"#,
        r#"{"type":"invite","rules":{"variant":"go"}}"#,
    ] {
        peer.say_text(text.to_owned());
        peer.is_refused("malformed", "not a request");
    }
    peer.say_text(" ".repeat(4097));
    peer.is_refused("limit", "4096 bytes");
    peer.is_closed();

    let mut later = Peer::connect(&venue.site);
    later.say(json!({"type": "hello", "version": 2, "colour": "blue"}));
    later.is_refused("version", "version 1");
    let mut hasty = Peer::connect(&venue.site);
    hasty.say(json!({"type": "watch", "game": 1}));
    hasty.is_refused("sign_in", "hello");
}

#[test]
fn the_limits_refuse_in_words() {
    let usual = Limits::default();
    let venue = Venue::with(Limits {
        messages_per_second: 1,
        ..usual
    });
    let mut chatty = Peer::named(&venue.site, "Ada");
    (0..100).for_each(|_| chatty.say(json!({"type": "ping"})));
    chatty.is_refused("limit", "1 a second");

    for (limits, words) in [
        (Limits { names: 1, ..usual }, "limit of 1 names"),
        (
            Limits {
                names_per_address_per_day: 1,
                ..usual
            },
            "1 new names a day",
        ),
    ] {
        let venue = Venue::with(limits);
        Peer::named(&venue.site, "Ada");
        let second = json!({"name": "Bo", "token": Peer::token_of("Bo")});
        Peer::hello(&venue.site, second).is_refused("sign_in", words);
        Peer::named(&venue.site, "Ada");
    }
    for (limits, words) in [
        (
            Limits {
                connections: 1,
                ..usual
            },
            "The server is full: it takes 1 connections.",
        ),
        (
            Limits {
                connections_per_address: 1,
                ..usual
            },
            "One address may have 1 connections.",
        ),
    ] {
        let venue = Venue::with(limits);
        let first = Peer::named(&venue.site, "Ada");
        assert_eq!(
            eventually(|| venue.site.request("/", None).ok()),
            (503, words.into())
        );
        drop(first);
        eventually(|| {
            venue
                .site
                .request("/", None)
                .ok()
                .filter(|answer| answer.0 == 200)
        });
    }
}

#[test]
fn a_silent_connection_is_closed() {
    let venue = Venue::with(Limits {
        silence: Duration::from_millis(1500),
        ..Limits::default()
    });
    let mut speechless = Peer::connect(&venue.site);
    // It answers no ping, since nothing reads for it.
    let _frozen = Peer::named(&venue.site, "Frozen");
    assert_eq!(speechless.read(), None);
    eventually(|| (venue.site.json("/api/players") == json!([])).then_some(()));
}

#[test]
fn a_spectator_who_stops_reading_holds_up_nobody() {
    let hour = Duration::from_secs(3600);
    let venue = Venue::with(Limits {
        messages_per_second: 1_000_000,
        silence: hour,
        ..Limits::default()
    });
    let ([mut x, mut o], id) = Peer::playing(&venue.site, json!({"variant": "pentagole"}));
    let mut slow = Peer::named(&venue.site, "Slow");
    slow.say(json!({"type": "watch", "game": id}));
    slow.game("running");
    for round in 0.. {
        for agree in [true, false].repeat(25) {
            x.say(json!({"type": "draw", "game": id, "agree": agree}));
        }
        for player in [&mut x, &mut o] {
            (0..50).for_each(|_| drop(player.game("running")));
        }
        if !venue.site.text("/api/players").contains("Slow") {
            break;
        }
        assert!(round < 400, "its queue has no end");
    }
    x.play(&id, 0, "b2/ne+");
    o.ply(1);
}
