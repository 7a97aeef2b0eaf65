//! Who may do what.

use inarow_online::Connection;
use serde_json::json;

use crate::support::{Peer, Site, Venue, client, until};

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
            Connection::Closed(reason) => Some(reason.text.clone()),
            _ => None,
        })
    };
    let _second = venue.client("ZOE\u{308}");
    assert_eq!(closed(&first), "You have signed in somewhere else.");
    let venue = venue.restart();
    let elsewhere = tempfile::tempdir().unwrap();
    let other = client(&venue.site.url(), Some("zoë"), elsewhere.path());
    assert!(closed(&other).starts_with("The name zoë is taken"));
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
