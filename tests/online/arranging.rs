//! Pairings, clubs and clocks that the organiser arranges.

use serde_json::{Value, json};

use crate::support::{Site, Venue};

fn pairs(site: &Site) -> Vec<[Value; 2]> {
    let report = site.report();
    let pairings = report["pairings"].as_array().unwrap().iter();
    Vec::from_iter(pairings.map(|one| ["first", "second"].map(|who| one[who]["name"].clone())))
}

#[test]
fn a_round_is_checked_and_changed_before_any_game_opens() {
    let venue = Venue::new();
    let site = &venue.site;
    site.create(json!({"format": "knockout"}));
    let (names, clubs) = (["A", "B", "C", "D"], ["Oak", "", "", " oak "]);
    site.order(json!({"do": "add", "names": names, "clubs": clubs}));
    site.order(json!({"do": "start", "round": 1, "paused": true}));
    assert_eq!(pairs(site), [["A", "C"], ["B", "D"]]);
    assert!(site.report()["pairings"][0]["games"][0]["id"].is_null());
    let change = json!({"do": "pair", "round": 1, "names": ["B", "A"]});
    assert_eq!(site.consequences(&change), ["then_paired"]);
    site.order(change);
    let venue = venue.restart();
    assert_eq!(pairs(&venue.site), [["D", "C"], ["B", "A"]]);
    assert_eq!(venue.site.report()["roll"][0]["club"], "Oak");
}

#[test]
fn changing_a_live_pairing_calls_its_game_off_and_opens_the_new_one() {
    let venue = Venue::new();
    let site = &venue.site;
    let settings = json!({"format": "knockout", "games": 1});
    let [mut ada, mut bo, _cy] = site.begin(settings, ["Ada", "Bo", "Cy"]);
    bo.game("running");
    let change = json!({"do": "pair", "round": 1, "names": ["Ada", "Bo"]});
    assert_eq!(site.consequences(&change), ["then_bye"]);
    site.order(change);
    assert_eq!(bo.game("over")["game"]["note_code"], "pairing_changed");
    assert_eq!(ada.game("running")["game"]["players"][1]["name"], "Bo");
    let venue = venue.restart();
    let report = venue.site.report();
    let bye = &report["standings"][0];
    assert!(bye["name"] == "Cy" && bye["byes"] == 1, "{bye}");
}

#[test]
fn extra_time_follows_its_player_and_outlasts_the_opening_and_a_restart() {
    let venue = Venue::new();
    let site = &venue.site;
    let [mut ada, mut bo] =
        site.begin(json!({"format": "knockout", "clock": "5+0"}), ["Ada", "Bo"]);
    let minutes = |update: &Value| {
        [0, 1].map(|seat| (update["game"]["clocks"][seat].as_f64().unwrap() / 60_000.0).round())
    };
    let first = ada.game("running")["game"]["id"].clone();
    site.order(json!({"do": "allow_time", "name": "Bo", "minutes": 10}));
    site.order(json!({"do": "add_time", "name": "Ada", "minutes": 2}));
    assert_eq!(minutes(&ada.game("running")), [7.0, 5.0]);
    assert_eq!(bo.next("notice")["code"], "time_added");
    let refusal = site.try_to(json!({"do": "add_time", "name": "Ada", "minutes": -1}));
    assert_eq!(refusal.unwrap_err(), "Extra time is 0 to 180 minutes.");
    ada.say(json!({"type": "resign", "game": first}));
    ada.game("over");
    assert_eq!(minutes(&ada.game("running")), [15.0, 5.0]);
    let venue = venue.restart();
    let mut bo = crate::support::Peer::named(&venue.site, "Bo");
    assert_eq!(minutes(&bo.game("waiting")), [15.0, 5.0]);
}

#[test]
fn removing_warns_of_the_network_only_where_it_will_need_approval() {
    let venue = Venue::new();
    let site = &venue.site;
    let _peers = site.begin(json!({"rounds": 2}), ["Ada", "Bo", "Cy"]);
    site.order(json!({"do": "add", "names": ["Listed"]}));
    let removing = |name| site.consequences(&json!({"do": "remove", "names": [name]}));
    assert_eq!(removing("Ada"), ["network_needs_approval"]);
    assert!(removing("Listed").is_empty());
}
