//! Players' own games.

use inarow_engine::{Design, Goal, Record, Start, Variant};
use inarow_online::wire::{Phase, Rules};
use inarow_server::Limits;
use serde_json::{Value, json};

use crate::support::{Peer, Site, Venue, eventually, remote_game};

/// Three in a line loses, on 5x5. It is not registered in this process until someone parses it.
fn design(name: &str) -> Design {
    let mut design = Variant::TIC_TAC_TOE.design();
    design.name = name.to_owned();
    design.rows = 5;
    design.columns = 5;
    design.goal = Goal::Avoid;
    design
}

fn rules(name: &str) -> Value {
    json!({"variant": design(name).code().unwrap()})
}

fn signed_in(site: &Site, name: &str) -> Peer {
    let mut peer = Peer::hello(site, json!({"name": name, "token": Peer::token_of(name)}));
    peer.next("competition");
    peer
}

#[test]
fn a_design_is_played_from_a_generated_opening_and_outlasts_a_restart() {
    let venue = Venue::new();
    let variant = design("<i>Avoid</i> 'three'").variant().unwrap();
    let (ada, mut bo) = (venue.client("Ada"), signed_in(&venue.site, "Bo"));
    ada.challenge_with_opening("Bo", Rules::usual(variant), true);
    bo.wait(|update| update["received"][0]["rules"]["variant"] == variant.id());
    bo.say(json!({"type": "accept", "name": "Ada"}));
    let begun = remote_game(&ada, |game| game.phase == Phase::Running).game;
    assert!(begun.variant() == variant && begun.steps().len() >= 2);
    let moves = bo.game("running")["game"]["moves"].clone();

    drop((ada, bo));
    let venue = venue.restart();
    let hello = json!({"name": "Bo", "token": Peer::token_of("Bo")});
    let resumed = Peer::hello(&venue.site, hello).game("waiting");
    assert_eq!(resumed["game"]["rules"]["variant"], variant.id());
    assert_eq!(resumed["game"]["moves"], moves);
}

#[test]
fn a_competition_of_a_design_has_openings_and_its_records_carry_the_rules() {
    let venue = Venue::new();
    let (site, variant) = (&venue.site, design("Cup game").variant().unwrap());
    let code = site.create(json!({"variant": variant.id(), "games": 1}));
    let mut peers = ["Ada", "Bo"].map(|name| signed_in(site, name));
    for peer in &mut peers {
        peer.say(json!({"type": "enter", "code": code}));
        peer.next("entered");
    }
    site.start(1);
    let game = peers[0].game("running")["game"].clone();
    let moves: Vec<String> = serde_json::from_value(game["moves"].clone()).unwrap();
    assert!(moves.len() >= 2 && game["opening"] == moves.len());
    peers[0].say(json!({"type": "resign", "game": game["id"]}));
    site.reach("finished");
    let record: Record = site.text("/api/competitions/1/games.pgn").parse().unwrap();
    let start = Start::parse(variant, &moves.join(" ")).unwrap();
    assert_eq!(record.game().position(), start.position());
}

#[test]
fn the_organiser_is_told_when_a_game_has_no_balanced_opening() {
    // Whoever moves first wins at once, from any opening.
    let lopsided =
        "name = 'Pairs'\nrows = 4\ncolumns = 4\nmechanic = 'place'\n[[shape]]\npicture = 'xx'";
    let code = Design::from_toml(lopsided).unwrap().code().unwrap();
    let venue = Venue::new();
    let site = &venue.site;
    site.create(json!({"variant": code}));
    eventually(|| site.report()["opening_warning"].is_object().then_some(()));
    let start = json!({"do": "start", "round": 1});
    for (mut settings, codes) in [
        (json!({"variant": code, "opening": "swap"}), vec![]),
        (json!({"variant": "pentago"}), vec![]),
        (
            json!({"variant": "three-in-a-row"}),
            vec!["no_balanced_opening"],
        ),
        (json!({"variant": code}), vec!["no_balanced_opening"]),
    ] {
        settings["name"] = json!("Cup");
        site.order(json!({"do": "configure", "settings": settings}));
        assert_eq!(site.consequences(&start), codes);
    }
    site.order(json!({"do": "add", "names": ["Ada", "Bo"]}));
    site.order(start);
    assert!(
        site.report()["log"]
            .to_string()
            .contains("no balanced opening")
    );
}

#[test]
fn new_designs_are_rationed_however_they_arrive() {
    let venue = Venue::with(Limits {
        designs_per_address_per_day: 1,
        ..Limits::default()
    });
    let (site, refused) = (&venue.site, design("Second"));
    let describe = |text: &str| {
        let (status, body) = site.request("/api/design", Some(text.as_bytes())).unwrap();
        (status, String::from_utf8(body).unwrap())
    };
    let (status, first) = describe(&design("First").to_toml());
    assert!(
        status == 200 && first.contains(r#""avoids":true"#),
        "{first}"
    );
    for sentence in ["Try CODE, it is good!", "See ?a=b and then\nCODE."] {
        let text = sentence.replace("CODE", &design("First").code().unwrap());
        assert_eq!(describe(&text), (200, first.clone()));
    }
    assert!(describe("game1-abcd").1.contains("mistyped or cut short"));

    let (mut ada, code) = (signed_in(site, "Ada"), refused.code().unwrap());
    ada.say(json!({"type": "invite", "rules": rules("Second")}));
    ada.is_refused("not_allowed", "1 new games a day");
    ada.say(json!(["invite", [code.to_uppercase()]]));
    ada.is_refused("not_allowed", "1 new games a day");
    assert_eq!(describe(&code).0, 429);
    let practice = site.request(&format!("/api/practice?game={code}&moves="), None);
    assert_eq!(practice.unwrap().0, 429);
    assert_eq!(refused.registered(), None);
    ada.say(json!({"type": "invite", "rules": rules("First")}));
    assert!(ada.next("challenges")["invitation"]["code"].is_string());

    let full = Venue::with(Limits {
        designs: 0,
        ..Limits::default()
    });
    let mut bo = signed_in(&full.site, "Bo");
    bo.say(json!({"type": "invite", "rules": rules("Second")}));
    bo.is_refused("not_allowed", "no more new games");
    bo.say(json!({"type": "invite", "rules": {"variant": "game1-abcd"}}));
    bo.is_refused("malformed", "mistyped or cut short");
}
