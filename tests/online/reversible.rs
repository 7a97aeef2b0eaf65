//! What would lose something is said first, is logged, and can be undone.

use inarow_server::{Config, Server};
use serde_json::{Value, json};

use crate::support::{Peer, Site, Venue, config};

fn add(site: &Site, names: &[&str]) {
    site.order(json!({"do": "add", "names": names}));
}

#[test]
fn listing_a_name_in_another_competition_signs_nobody_out() {
    let venue = Venue::new();
    let site = &venue.site;
    site.create(json!({}));
    site.try_create(json!({})).unwrap();
    let other = |body: Value| {
        site.request(
            "/api/organiser/competitions/2",
            Some(body.to_string().as_bytes()),
        )
        .unwrap()
    };
    let mut tom = Peer::named(site, "Tom");
    tom.say(json!({"type": "enter", "code": site.json("/api/organiser/competitions/2")["code"]}));
    tom.next("entered");
    other(json!({"do": "add", "names": ["Una"]}));
    other(json!({"do": "start", "round": 1}));
    let command = json!({"do": "add", "names": ["Tom", "Una", "Vi"]});
    assert_eq!(
        site.consequences(&command),
        ["player_shared", "link_shared"]
    );
    assert_eq!(site.report()["entrants"], 0);
    site.order(command);
    tom.say(json!({"type": "ping"}));
    tom.next("pong");
    assert!(site.report()["log"].to_string().contains("same link"));
}

#[test]
fn a_list_takes_a_name_from_whoever_signed_up_with_it_until_that_is_undone() {
    let venue = Venue::new();
    let site = &venue.site;
    let mut tom = Peer::named(site, "Tom");
    tom.say(json!({"type": "enter", "code": site.create(json!({}))}));
    tom.next("entered");
    let command = json!({"do": "add", "names": ["Tom"]});
    assert_eq!(site.consequences(&command), ["name_taken_over"]);
    site.order(command);
    tom.is_refused("sign_in", "new personal link");
    let link = json!({"token": site.report()["roll"][0]["key"]});
    Peer::hello(site, link.clone()).next("welcome");
    site.order(json!({"do": "undo_reissue", "name": "Tom"}));
    Peer::named(site, "Tom");
    Peer::hello(site, link).is_refused("sign_in", "not valid");
}

#[test]
fn a_correction_sets_a_tie_break_aside_and_brings_it_back() {
    let venue = Venue::new();
    let site = &venue.site;
    site.create(json!({"format": "knockout"}));
    add(site, &["A", "B"]);
    site.start(1);
    for (game, score) in (1..).zip(["1-0", "0-1", "0-1", "0-1"]) {
        site.score([1, 1, game], json!(score)).unwrap();
    }
    let played = site.report()["pairings"][0]["games"].clone();
    let command = json!({"do": "result", "round": 1, "board": 1, "game": 1, "score": "1/2-1/2"});
    assert_eq!(site.consequences(&command), ["tie_break_set_aside"]);
    site.order(command);
    let venue = venue.restart();
    venue.site.score([1, 1, 1], json!("1-0")).unwrap();
    assert_eq!(venue.site.report()["pairings"][0]["games"], played);
}

#[test]
fn after_a_new_organisers_link_every_entrant_has_a_link_and_the_old_ones_work() {
    let Venue {
        server,
        site,
        folder,
    } = Venue::new();
    site.create(json!({}));
    add(&site, &["Ada"]);
    let old = site.report()["roll"][0]["key"].clone();
    drop(server);
    let server = Server::start(Config {
        new_organiser_link: true,
        ..config(folder.path())
    })
    .unwrap();
    let site = Site::of(&server, server.organiser_secret().unwrap());
    let (_, csv) = site
        .request("/api/organiser/competitions/1/links.csv", Some(b"\"\""))
        .unwrap();
    let csv = String::from_utf8(csv).unwrap();
    for key in [json!(csv.trim().split_once("Ada,#key=").unwrap().1), old] {
        assert_eq!(
            Peer::hello(&site, json!({"token": key})).next("welcome")["name"],
            "Ada"
        );
    }
}

#[test]
fn a_change_in_length_is_foretold_and_a_late_entry_adds_no_swiss_round() {
    let venue = Venue::new();
    let site = &venue.site;
    site.create(json!({"games": 1}));
    add(site, &["A", "B", "C", "D"]);
    site.start(1);
    add(site, &["Late"]);
    assert_eq!(site.report()["rounds"], 2);
    (1..=2).for_each(|board| drop(site.score([1, board, 1], json!("1-0"))));
    let rounds = |rounds| json!({"do": "configure", "settings": {"name": "Cup", "games": 1, "rounds": rounds}});
    assert_eq!(site.consequences(&rounds(3)), ["rounds_change"]);
    assert_eq!(site.consequences(&rounds(1)), ["ends_now"]);
    site.order(rounds(1));
    assert_eq!(site.consequences(&rounds(2)), ["reopens"]);
}

#[test]
fn a_late_entry_to_a_round_robin_waits_for_the_organiser() {
    let venue = Venue::new();
    let site = &venue.site;
    let _peers = site.begin(json!({"format": "round_robin"}), ["Ada", "Bo"]);
    let mut late = Peer::named(site, "Late");
    late.say(json!({"type": "enter", "code": site.report()["code"]}));
    late.wait(|update| update["competition"]["awaits_approval"] == true);
    assert_eq!(
        site.consequences(&json!({"do": "approve", "names": ["Late"]})),
        ["rounds_change"]
    );
}

#[test]
fn play_pauses_while_everyone_is_away() {
    let venue = Venue::new();
    let site = &venue.site;
    site.create(json!({"automatic": true, "away_minutes": 0.002}));
    add(site, &["A", "B"]);
    site.start(1);
    let report = site.reach("paused");
    assert_eq!(report["pairings"][0]["games"][0]["score"], Value::Null);
    let _back = Peer::hello(site, json!({"token": report["roll"][0]["key"]}));
    assert_eq!(site.reach("finished")["winners"], json!(["A"]));
}

#[test]
fn nobody_wins_an_unplayed_final_or_a_round_that_was_cut_short() {
    let venue = Venue::new();
    let site = &venue.site;
    site.create(json!({"format": "knockout", "games": 1}));
    add(site, &["A", "B", "C"]);
    site.start(1);
    site.order(json!({"do": "end"}));
    let report = site.reach("finished");
    assert_eq!(
        (&report["winners"], &report["standings"][0]["points"]),
        (&json!([]), &json!(0.0))
    );
    site.order(json!({"do": "reopen"}));
    assert_eq!(site.reach("playing")["standings"][0]["points"], 1.0);
    site.score([1, 2, 1], json!("1-0")).unwrap();
    site.start(2);
    site.score([2, 1, 1], json!("0-0")).unwrap();
    assert_eq!(site.reach("finished")["winners"], json!([]));
    site.score([2, 1, 1], json!("0-1")).unwrap();
    assert_eq!(site.report()["winners"], json!(["B"]));
}
