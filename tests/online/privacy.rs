//! Who can learn a listed name, and what is left of it once it is erased.

use serde_json::{Value, json};

use crate::support::{Peer, Site, Venue, eventually};

const PUPILS: [&str; 2] = ["Pupil Ana", "Pupil Ben"];

/// Lists the pupils in the first competition, and connects them by their links.
fn class(site: &Site) -> ([Peer; 2], [String; 2]) {
    site.create(json!({"opening": "empty"}));
    site.order(json!({"do": "add", "names": PUPILS}));
    let keys = [0, 1].map(|row| {
        site.report()["roll"][row]["key"]
            .as_str()
            .unwrap()
            .to_owned()
    });
    let peers = keys.each_ref().map(|key| {
        let mut peer = Peer::hello(site, json!({"token": key}));
        peer.next("welcome");
        peer
    });
    (peers, keys)
}

/// For each route, whether it gives a pupil's name or their game.
fn routes_that_tell(site: &Site, query: &str) -> Vec<bool> {
    let routes = [
        "competitions/1?",
        "competitions/1?part=tables&",
        "competitions/1?part=boards&",
        "competitions/1/standings.csv?",
        "competitions/1/games.pgn?",
        "players?",
        "games/1?",
        "competitions?",
    ];
    Vec::from_iter(routes.map(|route| {
        let (_, body) = site.request(&format!("/api/{route}{query}"), None).unwrap();
        let text = String::from_utf8(body).unwrap();
        ["Pupil", "Cup", "rows"]
            .iter()
            .any(|word| text.contains(word))
    }))
}

#[test]
fn a_list_reaches_only_the_organiser_its_entrants_and_the_spectators_link() {
    let venue = Venue::new();
    let (site, stranger) = (&venue.site, &venue.site.for_bearer(""));
    let ([mut ana, _ben], keys) = class(site);
    assert_eq!(routes_that_tell(stranger, ""), [false; 8]);
    site.start(1);
    let id = ana.game("running")["game"]["id"].clone();
    ana.say(json!({"type": "resign", "game": id}));
    ana.game("over");

    let link = || {
        format!(
            "spectator={}",
            site.report()["spectator_key"].as_str().unwrap()
        )
    };
    let first_link = link();
    Peer::named(site, "Outsider");
    for (who, query, is_told) in [
        (site, "", true),
        (&site.for_bearer(&keys[0]), "", true),
        (stranger, &first_link, true),
        (stranger, "", false),
        (stranger, "spectator=", false),
        (&site.for_bearer(&Peer::token_of("Outsider")), "", false),
    ] {
        assert_eq!(routes_that_tell(who, query), [is_told; 8], "{query}");
    }
    site.order(json!({"do": "new_spectator_link"}));
    assert_eq!(routes_that_tell(stranger, &first_link), [false; 8]);
    assert_eq!(routes_that_tell(stranger, &link()), [true; 8]);
    site.order(
        json!({"do": "configure", "settings": {"name": "Cup", "opening": "empty", "public": true}}),
    );
    assert_eq!(routes_that_tell(stranger, ""), [true; 8]);
    assert!(
        !stranger
            .text("/api/competitions")
            .contains(&first_link[10..])
    );
}

#[test]
fn a_stranger_learns_no_listed_name_over_the_websocket() {
    let venue = Venue::new();
    let site = &venue.site;
    let ([mut ana, mut ben], _) = class(site);
    let rules = json!({"variant": "pentago"});
    ana.wait(|update| update["players"][1]["name"] == "Pupil Ben");
    ana.say(json!({"type": "quick_match", "rules": rules}));
    ana.wait(|update| update["quick_match"] == true);

    let mut stranger = Peer::named(site, "Stranger");
    assert_eq!(stranger.next("lobby")["player_count"], 1);
    stranger.say(json!({"type": "quick_match", "rules": rules}));
    stranger.wait(|update| update["quick_match"] == true);
    ben.say(json!({"type": "quick_match", "rules": rules}));
    let id = ben.game("running")["game"]["id"].clone();
    for (request, code) in [
        (
            json!({"type": "challenge", "name": "pupil ana", "rules": rules}),
            "not_connected",
        ),
        (
            json!({"type": "block", "name": "pupil ana", "blocked": true}),
            "no_such_player",
        ),
        (json!({"type": "watch", "game": id}), "private_game"),
    ] {
        stranger.say(request);
        assert_eq!(stranger.next("refused")["code"], code);
    }
    let mut late = Peer::hello(site, json!({"showing": id}));
    assert_eq!(late.next("game")["game"], Value::Null);
    assert_eq!(late.next("lobby")["game_count"], 0);
    let look_alike = json!({"name": "PupiI Ana", "token": Peer::token_of("x")});
    assert!(
        !Peer::hello(site, look_alike)
            .next("refused")
            .to_string()
            .contains("Pupil")
    );

    let key = site.report()["spectator_key"].clone();
    let mut parent = Peer::hello(site, json!({"showing": id, "spectator_key": key}));
    parent.game("running");
    parent.wait(|update| update["game_count"] == 1);
    site.order(json!({"do": "new_spectator_link"}));
    parent.wait(|update| update["type"] == "game" && update["game"].is_null());
}

#[test]
fn someone_who_awaits_approval_is_told_no_entrants_name() {
    let venue = Venue::new();
    let site = &venue.site;
    let code = site.create(json!({"approve": true}));
    site.order(json!({"do": "add", "names": PUPILS}));
    let mut peer = Peer::named(site, "Hopeful");
    peer.say(json!({"type": "enter", "code": code}));
    let entry = peer
        .wait(|update| update["competition"]["awaits_approval"] == true)
        .to_string();
    assert!(
        !entry.contains("Pupil") && !entry.contains("spectator_key"),
        "{entry}"
    );
    let hopeful = site.for_bearer(&Peer::token_of("Hopeful"));
    assert_eq!(routes_that_tell(&hopeful, ""), [false; 8]);
    site.order(json!({"do": "approve", "names": ["Hopeful"]}));
    peer.wait(|update| update["competition"]["spectator_key"].is_string());
}

#[test]
fn an_entrants_key_is_their_own_and_ends_with_their_removal() {
    let venue = Venue::new();
    let (site, stranger) = (&venue.site, &venue.site.for_bearer(""));
    let (mut peers, tokens) = class(site);
    let keys = (peers.each_mut())
        .map(|peer| peer.next("competition")["competition"]["spectator_key"].clone());
    let [anas, bens] = (keys.each_ref()).map(|key| format!("spectator={}", key.as_str().unwrap()));
    site.start(1);
    let id = peers[0].game("running")["game"]["id"].clone();
    peers[0].say(json!({"type": "resign", "game": id}));
    peers[0].game("over");

    let shared = site.report()["spectator_key"].as_str().unwrap().to_owned();
    for (who, query) in [(&site.for_bearer(&tokens[0]), ""), (stranger, &anas)] {
        let get = |route: &str| who.json(&format!("/api/{route}{query}"));
        assert_eq!(get("competitions?")[0]["spectator_key"], keys[0]);
        assert_eq!(get("games/1?")["pairing"]["spectator_key"], keys[0]);
        for part in ["", "part=tables&", "part=boards&"] {
            assert!(
                !get(&format!("competitions/1?{part}"))
                    .to_string()
                    .contains(&shared)
            );
        }
    }
    assert_eq!(routes_that_tell(stranger, &anas), [true; 8]);
    let mistyped = anas.replace("=0-", "=1-");
    assert_eq!(routes_that_tell(stranger, &mistyped), [false; 8]);
    let mut tab = Peer::hello(site, json!({"showing": id, "spectator_key": keys[0]}));
    tab.game("over");

    site.order(json!({"do": "remove", "names": ["Pupil Ana"]}));
    tab.wait(|update| update["type"] == "game" && update["game"].is_null());
    assert_eq!(routes_that_tell(stranger, &anas), [false; 8]);
    assert_eq!(routes_that_tell(stranger, &bens), [true; 8]);
    let entry = peers[0].wait(|update| update["competition"]["me"]["withdrawn"] == true);
    let entry = &entry["competition"];
    assert_eq!(
        json!([
            entry["status_notice"]["code"],
            entry["me"]["rank"],
            entry["spectator_key"]
        ]),
        json!(["removed", 0, null])
    );
    site.order(json!({"do": "new_spectator_link"}));
    assert_eq!(routes_that_tell(stranger, &bens), [false; 8]);
}

#[test]
fn no_erased_name_stays_in_any_file_of_a_running_server() {
    let venue = Venue::new();
    let site = &venue.site;
    let ([mut ana, mut ben], _) = class(site);
    // An even number will play, so that Ana cannot draw a bye.
    let more = (0..301).map(|number| format!("Pupil {number}"));
    site.order(json!({"do": "add", "names": Vec::from_iter(more)}));
    // A friendly game, an early withdrawal, a removal and a sign-up by code.
    ana.say(json!({"type": "challenge", "name": "Pupil Ben", "rules": {"variant": "pentago"}}));
    ben.wait(|update| update["received"][0].is_object());
    ben.say(json!({"type": "accept", "name": "Pupil Ana"}));
    let id = ben.game("running")["game"]["id"].clone();
    ben.say(json!({"type": "abandon", "game": id}));
    ben.game("over");
    // Or else a game between the two would not wait.
    drop(ben);
    site.order(json!({"do": "withdraw", "name": "Pupil 1"}));
    site.order(json!({"do": "remove", "names": ["Pupil 2"]}));
    let mut by_code = Peer::named(site, "Pupil Cy");
    by_code.say(json!({"type": "enter", "code": site.report()["code"]}));
    by_code.next("entered");
    // One is renamed from another competition's page, and one goes on there under a new name.
    site.try_create(json!({})).unwrap();
    site.order_in(
        2,
        json!({"do": "rename", "name": "Pupil 3", "to": "Pupil Three"}),
    );
    site.order(json!({"do": "rename", "name": "Pupil 4", "to": "Kept"}));
    site.order_in(2, json!({"do": "add", "names": ["Kept"]}));
    site.start(1);
    ana.game("waiting");

    site.order(json!({"do": "delete"}));
    site.order(json!({"do": "erase"}));
    by_code.is_refused("sign_in", "erased");
    let mut files = Vec::from(
        ["inarow.sqlite", "inarow.sqlite-wal"]
            .map(|name| std::fs::read(venue.folder.path().join(name)).unwrap()),
    );
    files.push(site.request("/api/organiser/backup", None).unwrap().1);
    let text = String::from_utf8_lossy(&files.concat()).to_lowercase();
    assert!(text.contains("kept"));
    assert_eq!(
        text.find("pupil")
            .map(|at| text[at..].chars().take(80).collect::<String>()),
        None
    );
    eventually(|| Some(venue.site.json("/api/players")).filter(|here| *here == json!([])));
}
