//! Competitions, as their entrants meet them.

use serde_json::json;

use crate::support::{Peer, Unplayed, Venue, assert_standings_follow_from_records, eventually};

#[test]
fn a_pairing_is_two_games_from_one_opening_revealed_when_both_are_there() {
    let venue = Venue::new();
    let site = &venue.site;
    site.create(json!({}));
    site.order(json!({"do": "add", "names": ["Ada", "Bo"]}));
    let roll = site.report()["roll"].clone();
    let arrive = |index: usize| Peer::hello(site, json!({"token": roll[index]["key"]}));
    site.start(1);
    let mut ada = arrive(0);
    let waiting = ada.game("waiting")["game"].clone();
    assert_eq!(
        (&waiting["moves"], &waiting["note"]),
        (&json!([]), &json!("Waiting for Bo."))
    );
    assert_eq!(
        site.json("/api/competitions/1")["boards"][0]["clocks"],
        json!([300_000, 300_000])
    );
    assert_eq!(
        site.json("/api/competitions/1")["boards"][0]["moves"],
        json!([])
    );

    let _bo = arrive(1);
    let [first, second] = [(); 2].map(|()| {
        let update = ada.game("running");
        ada.say(json!({"type": "resign", "game": update["game"]["id"]}));
        ada.game("over");
        update
    });
    let moves: Vec<String> = serde_json::from_value(first["game"]["moves"].clone()).unwrap();
    assert_eq!(first["game"]["opening"], moves.len());
    let images = inarow_coach::balanced_opening_images(inarow_engine::Variant::PENTAGOLE).concat();
    assert!(
        images
            .iter()
            .any(|start| start.to_string() == moves.join(" "))
    );
    assert_eq!(first["game"]["moves"], second["game"]["moves"]);
    assert_ne!(first["seat"], second["seat"]);
    let last = ada.wait(|update| update["competition"]["stage"] == "finished");
    assert_eq!(last["competition"]["me"]["rank"], 2);
    assert_eq!(last["competition"]["leaders"][0]["points"], 2.0);
    assert_eq!(
        assert_standings_follow_from_records(site, Unplayed::AgainstADummy).len(),
        2
    );
}

#[test]
fn no_shows_forfeit_and_a_bye_is_a_won_pairing() {
    let venue = Venue::new();
    let site = &venue.site;
    let code = site.create(json!({"away_minutes": 0.002, "automatic": true, "rounds": 3}));
    site.order(json!({"do": "add", "names": ["Absent", "Gone"]}));
    let mut ada = Peer::named(site, "Ada");
    ada.say(json!({"type": "enter", "code": code}));
    ada.next("entered");
    site.start(1);
    let report = site.reach("finished");
    let points = [0, 1, 2].map(|rank| report["standings"][rank]["points"].as_f64().unwrap());
    assert_eq!(
        (&report["standings"][0]["name"], points),
        (&json!("Ada"), [6.0, 2.0, 2.0])
    );
    assert!(
        report["log"]
            .to_string()
            .contains("were both away too long")
    );
    assert_eq!(
        assert_standings_follow_from_records(site, Unplayed::AgainstADummy).len(),
        6
    );
}

#[test]
fn a_pause_stops_the_clocks_and_survives_a_restart() {
    let venue = Venue::new();
    let [mut ada, _bo] = venue
        .site
        .begin(json!({"variant": "tic-tac-toe"}), ["Ada", "Bo"]);
    ada.game("running");
    venue.site.order(json!({"do": "pause"}));
    venue
        .site
        .order(json!({"do": "announce", "text": " Lunch\nnow "}));
    let paused = ada.game("paused")["game"].clone();
    ada.wait(|update| update["competition"]["announcements"][0]["text"] == "Lunch now");
    ada.play(&paused["id"], 9, "1");
    ada.is_refused("move", "not running");

    let venue = venue.restart();
    let [mut ada, _bo] = ["Ada", "Bo"].map(|name| Peer::named(&venue.site, name));
    let both_here = ada.wait(|update| update["game"]["present"] == json!([true, true]));
    assert_eq!(both_here["game"], paused);
    venue.site.order(json!({"do": "resume"}));
    assert_eq!(ada.game("running")["game"]["moves"], paused["moves"]);
}

#[test]
fn a_round_calls_off_a_friendly_game() {
    let venue = Venue::new();
    let code = venue.site.create(json!({}));
    let ([mut x, mut o], _) = Peer::playing(&venue.site, json!({"variant": "pentago"}));
    x.say(json!({"type": "enter", "code": code}));
    x.next("entered");
    venue.site.order(json!({"do": "add", "names": ["Cy"]}));
    venue.site.start(1);
    assert!(o.game("over")["game"]["ending"].is_null());
    assert_eq!(
        x.game("waiting")["game"]["title"],
        "Cup, round 1, game 1 of 2"
    );
}

#[test]
fn withdrawing_forfeits_and_a_late_entrant_joins_the_next_round() {
    let venue = Venue::new();
    let site = &venue.site;
    let [mut ada, mut bo] = site.begin(json!({"rounds": 2}), ["Ada", "Bo"]);
    let enter = json!({"type": "enter", "code": site.report()["code"]});
    let mut late = Peer::named(site, "Late");
    late.say(enter.clone());
    late.next("entered");
    bo.game("running");
    bo.say(json!({"type": "withdraw", "competition": 1}));
    assert_eq!(ada.game("over")["game"]["note"], "Bo has withdrawn.");
    assert_eq!(site.reach("between_rounds")["standings"][0]["points"], 2.0);
    bo.say(enter);
    bo.is_refused("code", "You have withdrawn");
    site.start(2);
    assert!(
        late.game("running")["game"]["players"]
            .to_string()
            .contains("Ada")
    );
}

#[test]
fn a_tied_knockout_pairing_plays_a_tie_break() {
    let venue = Venue::new();
    let settings = json!({"format": "knockout", "opening": "swap"});
    let mut peers = venue.site.begin(settings, ["Ada", "Bo"]);
    for (loser, title) in [
        (0, "game 1 of 2"),
        (1, "game 2 of 2"),
        (0, "tie-break 1 of 2"),
        (0, "tie-break 2 of 2"),
    ] {
        let title = format!("Cup, round 1, {title}");
        let game = peers[loser].wait(|update| update["game"]["title"] == title)["game"].clone();
        assert_eq!(
            (&game["rules"]["swap"], &game["moves"]),
            (&json!(true), &json!([]))
        );
        peers[loser].say(json!({"type": "resign", "game": game["id"]}));
    }
    assert_eq!(venue.site.reach("finished")["pairings"][0]["through"], "Bo");
}

#[test]
fn a_competition_for_people_keeps_programs_out() {
    let venue = Venue::new();
    let site = &venue.site;
    let code = site.create(json!({"field": "people"}));
    let mut robot = Peer::hello(
        site,
        json!({"name": "R", "token": Peer::token_of("R"), "program": true}),
    );
    robot.say(json!({"type": "enter", "code": code}));
    robot.is_refused("code", "people only");
    site.order(json!({"do": "add", "names": ["Ada"]}));
    let by_link = json!({"token": site.report()["roll"][0]["key"], "program": true});
    Peer::hello(site, by_link).is_refused("sign_in", "people only");
    let listed = json!([{"name": "R", "program": true, "playing": false}]);
    eventually(|| (site.json("/api/players") == listed).then_some(()));
}
