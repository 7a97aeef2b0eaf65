//! What the organiser and the players can do about someone who spoils things.

use serde_json::{Value, json};

use crate::support::{Peer, Site, Venue};

fn sign_up(site: &Site, name: &str) -> Peer {
    let mut peer = Peer::named(site, name);
    peer.say(json!({"type": "enter", "code": site.report()["code"]}));
    peer
}

fn names(list: &Value) -> Vec<&str> {
    list.as_array()
        .unwrap()
        .iter()
        .map(|row| row["name"].as_str().unwrap())
        .collect()
}

fn all_that_is_public(site: &Site) -> String {
    ["", "/standings.csv", "/games.pgn"]
        .map(|path| site.text(&format!("/api/competitions/1{path}")))
        .concat()
}

#[test]
fn a_removed_player_stays_out_and_their_name_is_shown_nowhere() {
    let venue = Venue::new();
    let site = &venue.site;
    let [mut rude, _ada] = site.begin(json!({"rounds": 3, "games": 1}), ["Rude", "Ada"]);
    site.order(json!({"do": "add", "names": ["Bo"]}));
    let id = rude.game("running")["game"]["id"].clone();
    rude.say(json!({"type": "resign", "game": id}));
    rude.game("over");
    site.order(json!({"do": "remove", "names": ["Rude"]}));
    assert_eq!(rude.next("notice")["code"], "removed");
    assert!(!all_that_is_public(site).contains("Rude"));
    sign_up(site, "Rude").is_refused("code", "has removed you");
    sign_up(site, "Ruder").wait(|update| update["competition"]["awaits_approval"] == true);
    site.order(json!({"do": "readmit", "name": "Rude"}));
    assert!(all_that_is_public(site).contains("Rude resigned"));
}

#[test]
fn a_renamed_player_still_signs_in() {
    let venue = Venue::new();
    let site = &venue.site;
    let [mut rude, _ada] = site.begin(json!({}), ["Rude", "Ada"]);
    assert!(
        site.try_to(json!({"do": "rename", "name": "Rude", "to": "ada"}))
            .is_err()
    );
    site.order(json!({"do": "rename", "name": "Rude", "to": "Rudi"}));
    assert_eq!(rude.next("welcome")["name"], "Rudi");
    assert!(!all_that_is_public(site).contains("Rude"));
    let venue = venue.restart();
    let hello = json!({"name": "Rude", "token": Peer::token_of("Rude")});
    assert_eq!(
        Peer::hello(&venue.site, hello).next("welcome")["name"],
        "Rudi"
    );
}

#[test]
fn many_sign_ups_from_one_address_wait_for_approval() {
    let venue = Venue::new();
    let site = &venue.site;
    let code = site.create(json!({"per_address": 1}));
    for name in ["A", "B", "C", "D"] {
        sign_up(site, name).next("entered");
    }
    assert_eq!(names(&site.report()["waiting"]), ["B", "C", "D"]);
    site.order(json!({"do": "approve", "names": ["C"]}));
    site.order(json!({"do": "remove", "names": ["A", "B", "D"]}));
    assert_eq!(names(&site.report()["standings"]), ["C"]);
    site.order(json!({"do": "new_code"}));
    let mut late = Peer::named(site, "E");
    late.say(json!({"type": "enter", "code": code}));
    late.is_refused("code", "No game or competition");
}

#[test]
fn a_deleted_competition_is_gone_for_the_public_until_it_is_restored() {
    let venue = Venue::new();
    let site = &venue.site;
    let [mut ada, _bo] = site.begin(json!({"public": true}), ["Ada", "Bo"]);
    ada.game("running");
    site.order(json!({"do": "delete"}));
    ada.wait(|update| update["type"] == "competition" && update["competition"].is_null());
    assert_eq!(site.json("/api/competitions"), json!([]));
    for path in ["", "/standings.csv", "/games.pgn"] {
        assert_eq!(
            site.for_bearer("")
                .request(&format!("/api/competitions/1{path}"), None)
                .unwrap()
                .0,
            404
        );
    }
    assert!(
        site.text("/api/competitions/1/standings.csv")
            .contains("Ada")
    );
    let mut fan = Peer::hello(site, json!({}));
    fan.say(json!({"type": "watch", "game": 1}));
    fan.is_refused("not_allowed", "no such game");
    ada.say(json!({"type": "history"}));
    assert_eq!(ada.next("history")["games"], json!([]));
    site.order(json!({"do": "restore"}));
    fan.say(json!({"type": "watch", "game": 1}));
    fan.game("over");
    ada.game("running");
}

#[test]
fn an_erased_competition_leaves_nothing_in_the_file_and_no_link_leads_to_another() {
    let venue = Venue::new();
    let site = &venue.site;
    let [mut ada, _bo] = site.begin(json!({}), ["Ada", "Bo"]);
    site.order(json!({"do": "add", "names": ["Listed Pupil"]}));
    site.order(json!({"do": "announce", "text": "Private words"}));
    ada.game("running");
    assert!(site.try_to(json!({"do": "erase"})).is_err());
    site.order(json!({"do": "delete"}));
    site.order(json!({"do": "erase"}));
    assert!(site.try_to(json!({"do": "restore"})).is_err());
    let venue = venue.restart().restart();
    let file = std::fs::read(venue.folder.path().join("inarow.sqlite")).unwrap();
    let file = String::from_utf8_lossy(&file);
    for (words, is_kept) in [
        ("Listed Pupil", false),
        ("Private words", false),
        ("Cup", false),
        ("Ada", false),
    ] {
        assert_eq!(file.contains(words), is_kept, "{words}");
    }
    assert_eq!(venue.site.try_create(json!({})).unwrap(), r#"{"id":2}"#);
    let (_peers, game) = Peer::playing(&venue.site, json!({"variant": "pentago"}));
    assert_eq!(game, 2);
    Peer::named(&venue.site, "Listed Pupil");
}

#[test]
fn a_name_is_changed_in_finished_friendly_games_too() {
    let venue = Venue::new();
    let site = &venue.site;
    let ([mut x, _o], id) = Peer::playing(site, json!({"variant": "pentago"}));
    x.say(json!({"type": "abandon", "game": id}));
    let leaver = x.game("over")["game"]["players"][0]["name"].clone();
    let shown = || {
        let game = Peer::hello(site, json!({"showing": id})).game("over")["game"].clone();
        let name = game["players"][0]["name"].as_str().unwrap();
        assert_eq!(
            game["note"],
            format!("Called off by {name} before it began.")
        );
        name.to_owned()
    };
    let code = site.create(json!({}));
    // A player who has entered nothing, to a name that is part of the sentence, and back.
    for (name, to) in [(&leaver, "a"), (&json!("a"), "Cy")] {
        site.order(json!({"do": "rename", "name": name, "to": to}));
        assert_eq!(shown(), to);
    }
    x.say(json!({"type": "enter", "code": code}));
    x.next("entered");
    site.order(json!({"do": "remove", "names": ["Cy"]}));
    assert_eq!(shown(), "Removed player");
    site.order(json!({"do": "readmit", "name": "Cy"}));
    assert_eq!(shown(), "Cy");
}

#[test]
fn a_name_that_was_changed_cannot_be_taken_again() {
    let venue = Venue::new();
    Peer::named(&venue.site, "Rude Bill");
    venue.site.create(json!({}));
    venue
        .site
        .order(json!({"do": "rename", "name": "Rude Bill", "to": "Walt"}));
    let venue = venue.restart();
    for name in ["Rude Bill", "rude bill", "Rude BiII"] {
        let hello = json!({"name": name, "token": Peer::token_of("another")});
        Peer::hello(&venue.site, hello).is_refused("sign_in", "is taken");
    }
}

#[test]
fn a_name_is_out_of_the_lobby_while_it_waits_or_is_removed() {
    let venue = Venue::new();
    let site = &venue.site;
    site.create(json!({"approve": true, "public": true}));
    let _peers = ["Good", "Rude"].map(|name| {
        let mut peer = sign_up(site, name);
        peer.next("entered");
        peer
    });
    let here = || names(&site.json("/api/players")).join(", ");
    assert_eq!(here(), "");
    site.order(json!({"do": "approve", "names": ["Good"]}));
    site.order(json!({"do": "remove", "names": ["Rude"]}));
    assert_eq!(here(), "Good");
    assert_eq!(
        names(&Peer::hello(site, json!({})).next("lobby")["players"]),
        ["Good"]
    );
    site.order(json!({"do": "rename", "name": "Rude", "to": "Walt"}));
    assert_eq!(here(), "Good, Walt");
}

#[test]
fn a_blocked_player_cannot_challenge() {
    let venue = Venue::new();
    let [mut ada, mut pest] = ["Ada", "Pest"].map(|name| Peer::named(&venue.site, name));
    let challenge = json!({"type": "challenge", "name": "Ada", "rules": {"variant": "pentago"}});
    pest.say(challenge.clone());
    ada.wait(|update| update["received"][0]["name"] == "Pest");
    ada.say(json!({"type": "block", "name": "Pest", "blocked": true}));
    assert_eq!(
        ada.wait(|update| update["blocked"][0] == "Pest")["received"],
        json!([])
    );
    pest.say(challenge.clone());
    pest.is_refused("not_allowed", "does not take games");
    ada.say(json!({"type": "block", "name": "Pest", "blocked": false}));
    ada.wait(|update| update["blocked"] == json!([]));
    pest.say(challenge);
    ada.wait(|update| update["received"][0]["name"] == "Pest");
}

#[test]
fn invisible_names_and_look_alikes_are_refused() {
    let venue = Venue::new();
    Peer::named(&venue.site, "Bill");
    for (name, words) in [
        ("BiII", "too much like Bill"),
        ("\u{17b4}", "needs a letter"),
    ] {
        let hello = json!({"name": name, "token": Peer::token_of(name)});
        Peer::hello(&venue.site, hello).is_refused("sign_in", words);
    }
}

#[test]
fn a_removed_name_reaches_nobody_by_any_way_to_a_game() {
    let venue = Venue::new();
    let site = &venue.site;
    site.create(json!({}));
    let rules = json!({"variant": "pentago"});
    let ask = |kind: &str, name: &str| json!({"type": kind, "name": name, "rules": rules});
    let (mut rude, mut ada) = (sign_up(site, "Rude"), Peer::named(site, "Ada"));
    rude.say(ask("quick_match", ""));
    rude.say(ask("challenge", "Ada"));
    rude.say(ask("invite", ""));
    let code = rude.wait(|update| update["invitation"].is_object())["invitation"]["code"].clone();
    ada.wait(|update| update["received"][0]["name"] == "Rude");

    site.order(json!({"do": "remove", "names": ["Rude"]}));
    ada.wait(|update| update["received"] == json!([]));
    ada.say(json!({"type": "enter", "code": code}));
    assert_eq!(ada.next("refused")["code"], "no_such_code");
    ada.say(ask("quick_match", ""));
    ada.wait(|update| update["quick_match"] == true);
    ada.say(ask("invite", ""));
    let code = ada.wait(|update| update["invitation"].is_object())["invitation"]["code"].clone();
    let by_code = json!({"type": "enter", "code": code});
    for request in [
        ask("quick_match", ""),
        ask("challenge", "Ada"),
        ask("invite", ""),
        by_code,
    ] {
        rude.say(request);
        assert_eq!(rude.next("refused")["code"], "name_barred");
    }
    site.try_create(json!({})).unwrap();
    let other = site.json("/api/organiser/competitions/2");
    rude.say(json!({"type": "enter", "code": other["code"]}));
    rude.wait(|update| update["competition"]["awaits_approval"] == true);

    site.order(json!({"do": "rename", "name": "Rude", "to": "Walt"}));
    rude.say(ask("quick_match", ""));
    assert!(names(&ada.game("running")["game"]["players"]).contains(&"Walt"));
}

#[test]
fn a_game_under_way_does_not_say_a_removed_name() {
    let venue = Venue::new();
    let site = &venue.site;
    let code = site.create(json!({}));
    let ([mut x, mut o], id) = Peer::playing(site, json!({"variant": "pentago"}));
    x.say(json!({"type": "enter", "code": code}));
    assert_eq!(x.next("notice")["text"], "You have signed up for Cup.");
    site.order(json!({"do": "remove", "names": [site.report()["roll"][0]["name"]]}));
    o.say(json!({"type": "draw", "game": id, "agree": true}));
    x.wait(|update| update["game"]["draw_offer"] == 1);
    x.say(json!({"type": "draw", "game": id, "agree": false}));
    assert_eq!(
        o.next("notice")["text"],
        "Removed player declined the draw."
    );
}

#[test]
fn a_removal_forfeits_the_bye_of_an_unfinished_round_only() {
    let venue = Venue::new();
    let site = &venue.site;
    site.create(json!({"games": 1, "rounds": 3}));
    site.order(json!({"do": "add", "names": ["A", "B", "C"]}));
    site.start(1);
    let report = site.report();
    let pairings = report["pairings"].as_array().unwrap();
    let with_bye = |is_bye| {
        pairings
            .iter()
            .find(|one| one["second"].is_null() == is_bye)
            .unwrap()
    };
    let (name, board) = (&with_bye(true)["first"]["name"], &with_bye(false)["board"]);
    let points = |site: &Site, shown: &str| {
        let standings = site.report()["standings"].clone();
        let mut rows = standings.as_array().unwrap().iter();
        rows.find(|row| row["name"] == shown).unwrap()["points"].clone()
    };
    site.order(json!({"do": "remove", "names": [name]}));
    assert_eq!(points(site, "Removed player 1"), 0.0);
    let board = board.as_u64().unwrap() as usize;
    site.score([1, board, 1], json!("1-0")).unwrap();
    let venue = venue.restart();
    let site = &venue.site;
    assert_eq!(points(site, "Removed player 1"), 0.0);
    site.order(json!({"do": "readmit", "name": name}));
    site.order(json!({"do": "remove", "names": [name]}));
    assert_eq!(points(site, "Removed player 2"), 1.0);
}

#[test]
fn nobody_can_take_a_stand_in_as_a_name() {
    let venue = Venue::new();
    let site = &venue.site;
    site.create(json!({}));
    Peer::named(site, "Player 1");
    for name in ["Removed player 1", "removed PLAYER", "Entfernte Person 12"] {
        let hello = json!({"name": name, "token": Peer::token_of(name)});
        Peer::hello(site, hello).is_refused("sign_in", "is taken");
        for command in [
            json!({"do": "add", "names": [name]}),
            json!({"do": "rename", "name": "Player 1", "to": name}),
        ] {
            assert!(site.try_to(command).unwrap_err().contains("is taken"));
        }
    }
}
