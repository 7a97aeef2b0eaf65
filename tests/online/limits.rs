//! Bad messages, the limits, and clients that are slow or silent.

use std::time::Duration;

use inarow_server::Limits;
use serde_json::json;

use crate::support::{Peer, Venue, eventually};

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

    for version in [1, 3] {
        let mut other = Peer::connect(&venue.site);
        other.say(json!({"type": "hello", "version": version, "designs": true}));
        let advice = format!("the client version {version}: update the older one");
        other.is_refused("version", &advice);
        other.is_closed();
    }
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
