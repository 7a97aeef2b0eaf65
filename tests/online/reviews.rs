//! Reviews on the server, the embargo on them, and rivals.

use inarow_server::{Config, Server};
use serde_json::{Value, json};

use crate::support::{Peer, Site, Venue, config, eventually};

/// In tic-tac-toe. `o`'s first move loses, and `x` wins with the seventh.
pub const LOST_AT_ONCE: [&str; 7] = ["5", "2", "1", "9", "4", "7", "6"];

/// Plays `moves` from the empty board. `x` is first in `peers`.
pub fn play_all(mut peers: [&mut Peer; 2], game: &Value, moves: &[&str]) {
    for (ply, action) in moves.iter().enumerate() {
        peers[ply % 2].play(game, ply, action);
        for peer in &mut peers {
            peer.wait(|it| it["game"]["id"] == *game && it["game"]["ply"] == ply + 1);
        }
    }
}

/// The two at their next running game, `x` first, with its view.
pub fn seated(mut peers: [&mut Peer; 2]) -> ([&mut Peer; 2], Value) {
    let [first, _] = peers.each_mut().map(|peer| peer.game("running"));
    peers.rotate_left(first["seat"].as_u64().unwrap() as usize);
    (peers, first["game"].clone())
}

fn review(site: &Site, game: impl std::fmt::Display) -> Value {
    site.json(&format!("/api/games/{game}/review"))
}

pub fn ready_review(site: &Site, game: impl std::fmt::Display) -> Value {
    let answer = eventually(|| Some(review(site, &game)).filter(|it| it["state"] != "pending"));
    assert_eq!(answer["state"], "ready", "{answer}");
    answer["review"].clone()
}

/// Plays one legal move in the running game, and resigns it.
fn move_and_resign(mut peers: [&mut Peer; 2]) -> Value {
    let updates = peers.each_mut().map(|peer| peer.game("running"));
    let mover = usize::from(updates[0]["legal"].is_null());
    let (game, action) = (&updates[0]["game"], &updates[mover]["legal"][0]["moves"][0]);
    let ply = game["ply"].as_u64().unwrap() as usize;
    peers[mover].play(&game["id"], ply, action.as_str().unwrap());
    peers[mover].say(json!({"type": "resign", "game": game["id"]}));
    for peer in peers {
        peer.game("over");
    }
    game.clone()
}

#[test]
fn a_review_is_of_the_moves_that_stood_and_has_reasons_and_lines() {
    let venue = Venue::new();
    let site = &venue.site.for_bearer("");
    let ([mut x, mut o], game) = Peer::playing(site, json!({"variant": "tic-tac-toe"}));
    play_all([&mut x, &mut o], &game, &["7"]);
    assert_eq!(review(site, &game)["state"], "withheld");
    x.say(json!({"type": "takeback", "game": game, "agree": true}));
    o.wait(|update| update["game"]["takeback_offer"] == 0);
    o.say(json!({"type": "takeback", "game": game, "agree": true}));
    x.ply(0);
    play_all([&mut x, &mut o], &game, &LOST_AT_ONCE);

    let found = ready_review(site, &game);
    let decisive = &found["moves"][1];
    assert!(
        found["decided_by"] == 2 && found["accuracy"][0] == 100,
        "{found}"
    );
    assert!(found["accuracy"][1].as_u64() < Some(80));
    assert!(decisive["verdict"] == "decisive" && decisive["seat"] == 1);
    assert_eq!(decisive["played"]["message"], "loses-to-chain");
    assert_eq!(decisive["better"]["message"], "reason-prevents");
    let lines = &site.json(&format!("/api/games/{game}/review?move=2"))["lines"];
    assert_eq!(lines["better"][0]["rows"], ".../.x./...");
    let end = lines["played"].as_array().unwrap().last().unwrap();
    assert_eq!(end["winning"].as_array().unwrap().len(), 3);
    assert_eq!(review(&venue.restart().site, game)["review"], found);
}

#[test]
fn the_queue_outlasts_a_restart_and_is_worked_off_unasked() {
    let venue = Venue::new();
    let ([mut x, mut o], game) = Peer::playing(&venue.site, json!({"variant": "tic-tac-toe"}));
    play_all([&mut x, &mut o], &game, &LOST_AT_ONCE);
    drop(venue.server);
    let server = Server::start(Config {
        reviews_in_spare_time: true,
        ..config(venue.folder.path())
    });
    eventually(|| {
        let log = std::fs::read(venue.folder.path().join("inarow.sqlite-wal")).ok()?;
        String::from_utf8_lossy(&log).find("decided_by")
    });
    assert_eq!(
        review(&Site::of(&server.unwrap(), ""), game)["state"],
        "ready"
    );
}

#[test]
fn nobody_gets_a_review_until_its_pairing_is_over_or_of_a_private_game() {
    let venue = Venue::new();
    let site = &venue.site;
    let [mut ada, mut bo] = site.begin(json!({"variant": "tic-tac-toe"}), ["Ada", "Bo"]);
    let first = move_and_resign([&mut ada, &mut bo]);
    let report = || site.json("/api/organiser/competitions/1/fair-play");
    eventually(|| (report()["pending"] == 0).then_some(()));
    assert_eq!(report()["games"], 0);
    for viewer in [site, &site.for_bearer(&Peer::token_of("Ada"))] {
        for query in ["", "?move=3"] {
            let answer = viewer.json(&format!("/api/games/1/review{query}"));
            assert_eq!(answer["why"]["code"], "review_after_pairing");
            assert_eq!(answer.as_object().unwrap().len(), 2);
        }
    }
    move_and_resign([&mut ada, &mut bo]);
    assert_eq!(ready_review(site, 1)["moves"][0]["number"], 3);
    let stranger = site.for_bearer("");
    assert_eq!(
        stranger.request("/api/games/1/review", None).unwrap().0,
        404
    );

    let again = json!({"do": "result", "round": 1, "board": 1, "game": 2, "score": null});
    assert!(site.consequences(&again).contains(&json!("new_opening")));
    site.order(again);
    assert_ne!(ada.game("running")["game"]["moves"], first["moves"]);
    assert_eq!(review(site, 1)["state"], "withheld");

    site.order(json!({"do": "delete"}));
    site.order(json!({"do": "erase"}));
    assert_eq!(site.request("/api/games/1/review", None).unwrap().0, 404);
    let (_, backup) = site.request("/api/organiser/backup", None).unwrap();
    assert!(!String::from_utf8_lossy(&backup).contains("decided_by"));
}

#[test]
fn a_friendly_copy_of_an_opening_in_play_has_no_review_in_any_reflection() {
    let venue = Venue::new();
    let site = &venue.site;
    let [mut cy, mut di] = site.begin(json!({"variant": "tic-tac-toe", "games": 1}), ["Cy", "Di"]);
    let (_, live) = seated([&mut cy, &mut di]);
    let mirrored = |given: &Value| {
        let index = given.as_str().unwrap().parse::<usize>().unwrap() - 1;
        (index / 3 * 3 + 3 - index % 3).to_string()
    };
    let copy = [0, 1].map(|index| mirrored(&live["moves"][index]));
    let ([mut x, mut o], game) = Peer::playing(site, json!({"variant": "tic-tac-toe"}));
    play_all([&mut x, &mut o], &game, &[&copy[0], &copy[1]]);
    x.say(json!({"type": "resign", "game": game}));
    x.game("over");
    let answer = eventually(|| Some(review(site, &game)).filter(|it| it["state"] != "pending"));
    assert_eq!(answer["why"]["code"], "review_position_in_play");
    cy.say(json!({"type": "resign", "game": live["id"]}));
    cy.game("over");
    ready_review(site, &game);
    assert_eq!(review(site, &live["id"])["state"], "none");
}

fn ask_rival(site: &Site, request: &Value) -> (u16, Value) {
    let (status, body) =
        (site.request("/api/rival", Some(request.to_string().as_bytes()))).unwrap();
    (status, serde_json::from_slice(&body).unwrap_or_default())
}

#[test]
fn a_rival_plays_only_its_own_games_with_a_player_who_is_free() {
    let venue = Venue::new();
    let _cy = Peer::named(&venue.site, "Cy");
    let site = &venue.site.for_bearer(&Peer::token_of("Cy"));
    let start = |rival: &str| {
        let game = json!({"variant": "tic-tac-toe", "rival": rival, "rival_begins": true, "moves": ["7", "5"]});
        json!({ "game": game })
    };
    let (_, mut answer) = ask_rival(site, &start("scuttle"));
    assert_eq!(answer["game"]["moves"].as_array().unwrap().len(), 1);
    let mut forged = answer.clone();
    forged["game"]["moves"] = json!(["7", "5"]);
    assert_eq!(ask_rival(site, &forged).0, 400);
    assert_eq!(ask_rival(site, &start("oracle")).0, 400);
    while answer["now"]["ending"].is_null() {
        let free = answer["now"]["choices"]["cells"]
            .as_str()
            .unwrap()
            .find('p');
        answer["move"] = json!((free.unwrap() + 1).to_string());
        let status;
        (status, answer) = ask_rival(site, &answer);
        assert_eq!(status, 200);
    }
    let _playing = Peer::playing(site, json!({"variant": "tic-tac-toe"}));
    for token in ["", &Peer::token_of("Ada")] {
        assert_eq!(ask_rival(&site.for_bearer(token), &start("pip")).0, 403);
    }
    eventually(|| (ask_rival(site, &start("pip")).0 == 429).then_some(()));
}
