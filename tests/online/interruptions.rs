//! Games and offers when a player goes away, or play is paused.

use std::time::Duration;

use inarow_server::Limits;
use serde_json::{Value, json};

use crate::support::{Peer, Site, Venue, eventually};

fn leave(site: &Site, peer: Peer, name: &str) {
    drop(peer);
    eventually(|| (!site.text("/api/players").contains(name)).then_some(()));
}

#[test]
fn a_host_who_has_gone_loses_no_game_that_never_began() {
    let venue = Venue::with(Limits {
        friendly_away: Duration::from_millis(100),
        ..Limits::default()
    });
    let site = &venue.site;
    let mut host = Peer::named(site, "Host");
    host.say(json!({"type": "invite", "rules": {"variant": "pentago", "clock": "5+3"}}));
    let code = host.wait(|update| update["invitation"].is_object())["invitation"]["code"].clone();
    leave(site, host, "Host");
    let mut guest = Peer::named(site, "Guest");
    guest.say(json!({"type": "enter", "code": code}));
    let game = guest.game("over")["game"].clone();
    assert_eq!(game["note"], "Called off: Host left before it began.");
    assert_eq!(game["ending"], Value::Null);

    let ([mut x, mut o], id) = Peer::playing(site, json!({"variant": "connect-four"}));
    x.play(&id, 0, "4");
    o.ply(1);
    o.play(&id, 1, "4");
    x.ply(2);
    drop(o);
    assert_eq!(x.game("over")["game"]["ending"]["winner"], "x");
}

#[test]
fn a_takeback_takes_the_increments_back() {
    let venue = Venue::new();
    let ([mut x, mut o], id) = Peer::playing(
        &venue.site,
        json!({"variant": "connect-four", "clock": "5+600"}),
    );
    x.play(&id, 0, "4");
    o.ply(1);
    o.play(&id, 1, "4");
    x.ply(2);
    x.say(json!({"type": "takeback", "game": id, "agree": true}));
    o.wait(|update| update["game"]["takeback_offer"] == 0);
    o.say(json!({"type": "takeback", "game": id, "agree": true}));
    for clock in x.ply(0)["game"]["clocks"].as_array().unwrap() {
        assert!(
            (240_000..=300_000).contains(&clock.as_u64().unwrap()),
            "{clock}"
        );
    }
}

#[test]
fn a_challenge_and_a_quick_match_outlast_a_short_break() {
    let venue = Venue::new();
    let (site, rules) = (&venue.site, json!({"variant": "pentago"}));
    let [mut ada, mut bo] = ["Ada", "Bo"].map(|name| Peer::named(site, name));
    ada.say(json!({"type": "quick_match", "rules": rules}));
    ada.wait(|update| update["quick_match"] == true);
    bo.say(json!({"type": "challenge", "name": "Ada", "rules": rules}));
    bo.wait(|update| update["sent"].is_object());
    leave(site, ada, "Ada");
    let mut ada = Peer::named(site, "Ada");
    let offers = ada.next("challenges");
    assert_eq!(
        (&offers["quick_match"], &offers["received"][0]["name"]),
        (&json!(true), &json!("Bo"))
    );

    leave(site, ada, "Ada");
    let mut cy = Peer::named(site, "Cy");
    cy.say(json!({"type": "quick_match", "rules": rules}));
    cy.wait(|update| update["quick_match"] == true);
    let mut ada = Peer::named(site, "Ada");
    cy.game("running");
    ada.wait(|update| update["quick_match"] == false && update["received"][0].is_object());
}

#[test]
fn a_challenger_is_told_when_the_other_has_gone_for_good() {
    let venue = Venue::with(Limits {
        offer_grace: Duration::from_millis(100),
        ..Limits::default()
    });
    let [ada, mut bo] = ["Ada", "Bo"].map(|name| Peer::named(&venue.site, name));
    bo.say(json!({"type": "challenge", "name": "Ada", "rules": {"variant": "pentago"}}));
    bo.wait(|update| update["sent"].is_object());
    drop(ada);
    assert_eq!(bo.next("notice")["code"], "challenge_lapsed");
    assert_eq!(bo.next("challenges")["sent"], Value::Null);
}

#[test]
fn a_paused_competition_holds_up_no_other() {
    let venue = Venue::new();
    let site = &venue.site;
    let settings =
        json!({"variant": "connect-four", "format": "knockout", "games": 1, "opening": "empty"});
    let [mut ada, _bo] = site.begin(settings.clone(), ["Ada", "Bo"]);
    ada.game("running");
    ada.play(&json!(1), 0, "4");
    ada.ply(1);
    site.order(json!({"do": "pause"}));
    site.try_create(settings).unwrap();
    let code = site.json("/api/organiser/competitions/2")["code"].clone();
    let mut cy = Peer::named(site, "Cy");
    for peer in [&mut ada, &mut cy] {
        peer.say(json!({"type": "enter", "code": code}));
        peer.next("entered");
    }
    site.order_in(2, json!({"do": "start", "round": 1}));
    assert_eq!(ada.game("running")["game"]["competition"], 2);

    // The first game waits its turn, through a restart too, and then goes on where it was.
    site.order(json!({"do": "resume"}));
    assert_eq!(
        site.report()["pairings"][0]["first"]["plays_elsewhere"],
        true
    );
    let venue = venue.restart();
    let [mut ada, mut bo, _cy] = ["Ada", "Bo", "Cy"].map(|name| Peer::named(&venue.site, name));
    assert_eq!(ada.game("running")["game"]["competition"], 2);
    ada.say(json!({"type": "resign", "game": 2}));
    let game = bo.game("running")["game"].clone();
    assert_eq!((&game["id"], &game["moves"]), (&json!(1), &json!(["4"])));
}
