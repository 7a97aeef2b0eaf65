//! What the organiser does, and what is kept.

use std::thread;

use inarow_server::{Config, Server, ServerError};
use serde_json::{Value, json};

use crate::support::{Peer, Site, Unplayed, Venue, assert_standings_follow_from_records, config};

#[test]
fn a_double_click_starts_one_round() {
    let venue = Venue::new();
    venue.site.create(json!({"games": 1}));
    venue
        .site
        .order(json!({"do": "add", "names": ["A", "B", "C"]}));
    thread::scope(|scope| (0..4).for_each(|_| drop(scope.spawn(|| venue.site.start(1)))));
    let refusal = venue
        .site
        .try_to(json!({"do": "start", "round": 2}))
        .unwrap_err();
    assert_eq!(refusal, "Round 1 still has games with no result.");
    venue.site.score([1, 1, 1], json!("1-0")).unwrap();
    venue.site.start(1);
    assert_eq!(venue.site.reach("between_rounds")["round"], 1);
}

#[test]
fn a_personal_link_alone_claims_its_name_and_can_be_reissued() {
    let venue = Venue::new();
    let site = &venue.site;
    let mut squatter = Peer::named(site, "Ada");
    site.create(json!({}));
    let notes = site.order(json!({"do": "add", "names": ["Ada", " ada"]}));
    assert!(
        notes.contains("listed twice") && notes.contains("was in use"),
        "{notes}"
    );
    squatter.is_refused("sign_in", "new personal link");
    let by_name = json!({"name": "Ada", "token": Peer::token_of("Ada")});
    Peer::hello(site, by_name).is_refused("sign_in", "personal link");

    let link = || json!({"token": site.report()["roll"][0]["key"]});
    let old = link();
    let mut ada = Peer::hello(site, old.clone());
    assert_eq!(ada.next("welcome")["name"], "Ada");
    assert_eq!(site.report()["roll"][0]["connected"], true);
    site.order(json!({"do": "reissue", "name": "Ada"}));
    ada.is_refused("sign_in", "new personal link");
    Peer::hello(site, old).is_refused("sign_in", "not valid");
    Peer::hello(site, link()).next("welcome");
}

#[test]
fn more_rounds_than_the_field_allows_get_a_warning() {
    let venue = Venue::new();
    let site = &venue.site;
    site.create(json!({"rounds": 3}));
    site.order(json!({"do": "add", "names": ["A", "B", "C", "D"]}));
    assert_eq!(site.report()["warning"], Value::Null);
    let notes = site.order(json!({"do": "configure", "settings": {"name": "Cup", "rounds": 4}}));
    assert!(notes.contains("after round 3, and 4 rounds"), "{notes}");
    assert_eq!(site.report()["warning"]["code"], "too_many_rounds");
}

#[test]
fn a_bad_list_or_setting_changes_nothing() {
    let venue = Venue::new();
    for (settings, words) in [
        (json!({"clock": "soon"}), "minutes above zero"),
        (json!({"draw": 0.3}), "half numbers"),
        (json!({"rounds": 0}), "1 to 100"),
        (json!({"away_minutes": -1}), "above zero"),
    ] {
        assert!(
            venue.site.try_create(settings).unwrap_err().contains(words),
            "{words}"
        );
    }
    venue.site.create(json!({}));
    let too_many = Vec::from_iter((0..1025).map(|number| number.to_string()));
    for (names, words) in [
        (json!(["Ada", "x".repeat(61)]), "60 characters"),
        (json!(too_many), "1024"),
    ] {
        assert!(
            venue
                .site
                .try_to(json!({"do": "add", "names": names}))
                .unwrap_err()
                .contains(words)
        );
    }
    assert_eq!(venue.site.report()["entrants"], 0);
}

#[test]
fn results_by_hand_are_logged_and_exported() {
    let venue = Venue::new();
    let site = &venue.site;
    let [mut ada, _bo] = site.begin(json!({}), ["Ada", "Bo"]);
    let id = ada.game("running")["game"]["id"].clone();
    ada.say(json!({"type": "resign", "game": id}));
    ada.game("over");
    ada.game("running");
    site.score([1, 1, 2], json!("1/2-1/2")).unwrap();
    assert!(
        ada.game("over")["game"]["note"]
            .to_string()
            .contains("organiser entered")
    );
    site.score([1, 1, 1], json!("0-0")).unwrap();
    assert_eq!(site.reach("finished")["standings"][1]["rank"], 1);
    assert_eq!(
        assert_standings_follow_from_records(site, Unplayed::AgainstADummy)[0].tag("Awarded"),
        Some("0-0")
    );
    for score in ["1-0", "0-1"] {
        site.score([1, 1, 2], json!(score)).unwrap();
        assert_standings_follow_from_records(site, Unplayed::AgainstADummy);
    }
    assert!(
        site.text("/api/organiser/competitions/1/log.csv")
            .contains("game 2: 0-1 (was 1-0).")
    );
    assert_eq!(
        site.score([1, 2, 1], json!("1-0")).unwrap_err(),
        "There is no such game."
    );

    site.score([1, 1, 1], Value::Null).unwrap();
    assert_ne!(ada.game("running")["game"]["id"], id);
    site.order(json!({"do": "end"}));
    ada.game("over");
    site.reach("finished");
}

#[test]
fn a_knockout_result_cannot_be_overturned_once_built_on() {
    let venue = Venue::new();
    let site = &venue.site;
    site.create(json!({"format": "knockout", "games": 1}));
    site.order(json!({"do": "add", "names": ["A", "B", "=C"]}));
    site.start(1);
    site.order(json!({"do": "add", "names": ["Late"]}));
    assert_eq!(site.report()["pairings"][0]["second"]["name"], "Late");
    assert!(
        site.try_to(json!({"do": "add", "names": ["Later"]}))
            .unwrap_err()
            .contains("bracket")
    );
    site.score([1, 1, 1], json!("1/2-1/2")).unwrap();
    assert_eq!(
        site.report()["pairings"][0]["games"]
            .as_array()
            .unwrap()
            .len(),
        3
    );
    site.score([1, 1, 1], json!("0-1")).unwrap();
    site.score([1, 2, 1], json!("0-1")).unwrap();
    site.start(2);
    assert!(
        site.score([1, 1, 1], json!("1-0"))
            .unwrap_err()
            .contains("who went through")
    );
    site.score([2, 1, 1], json!("0-1")).unwrap();
    let csv = site.text("/api/competitions/1/standings.csv");
    assert!(csv.lines().nth(1).unwrap().starts_with("1,'=C,2,"), "{csv}");
}

#[test]
fn a_backup_is_a_whole_server() {
    let venue = Venue::new();
    let [mut ada, _bo] = venue.site.begin(json!({}), ["Ada", "Bo"]);
    let moves = ada.game("running")["game"]["moves"].clone();
    let second = Server::start(config(venue.folder.path()));
    assert!(matches!(second, Err(ServerError::InUse)));

    let folder = tempfile::tempdir().unwrap();
    let (_, bytes) = venue.site.request("/api/organiser/backup", None).unwrap();
    std::fs::write(folder.path().join("inarow.sqlite"), bytes).unwrap();
    let restored = Server::start(config(folder.path())).unwrap();
    let site = Site::of(&restored, &venue.site.secret);
    assert_eq!(site.report()["standings"], venue.site.report()["standings"]);
    assert_eq!(
        Peer::named(&site, "Ada").game("waiting")["game"]["moves"],
        moves
    );
}

pub fn start_on_database(folder: &std::path::Path, database: &[u8]) -> Server {
    std::fs::write(folder.join("inarow.sqlite"), database).unwrap();
    Server::start(Config {
        new_organiser_link: true,
        ..config(folder)
    })
    .unwrap()
}

/// The file is never made again: every later version must read it as it is.
#[test]
fn a_database_of_version_1_is_read_and_played_on() {
    let folder = tempfile::tempdir().unwrap();
    let server = start_on_database(folder.path(), include_bytes!("version-1.sqlite"));
    let site = Site::of(&server, server.organiser_secret().unwrap());
    let report = site.report();
    assert_eq!(
        (&report["stage"], &report["entrants"]),
        (&json!("playing"), &json!(3))
    );
    assert_eq!(report["announcements"][0]["text"], "Good luck");
    let played = &assert_standings_follow_from_records(&site, Unplayed::AsScored)[0];
    assert_eq!(played.game().steps().len(), 7);

    let [mut zoe, mut bo] = ["Zoë", "Bo"].map(|name| Peer::named(&site, name));
    let game = bo.game("running")["game"].clone();
    assert_eq!(
        (&game["moves"], &game["swapped"]),
        (&json!(["4", "3"]), &json!(true))
    );
    zoe.say(json!({"type": "resign", "game": game["id"]}));
    site.reach("between_rounds");
}

/// The file is never made again: every later version must read it as it is.
#[test]
fn a_database_of_version_3_is_read_with_its_design() {
    let folder = tempfile::tempdir().unwrap();
    let server = start_on_database(folder.path(), include_bytes!("version-3.sqlite"));
    let site = Site::of(&server, server.organiser_secret().unwrap());
    let games = site.text("/api/competitions/1/games.pgn");
    let game = games
        .parse::<inarow_engine::Record>()
        .unwrap()
        .game()
        .clone();
    assert_eq!(game.variant().name(), "Avoid three (other rules)");
    assert!(game.position().status().is_over());
}

/// The file is never made again: every later version must read it as it is.
#[test]
fn a_database_of_version_2_is_read_and_played_on() {
    let folder = tempfile::tempdir().unwrap();
    let server = start_on_database(folder.path(), include_bytes!("version-2.sqlite"));
    let site = Site::of(&server, server.organiser_secret().unwrap());
    let report = site.report();
    let rows = report["standings"].as_array().unwrap().iter();
    let rows = rows.map(|row| json!([row["name"], row["points"], row["buchholz"]]));
    assert_eq!(
        Value::from_iter(rows),
        json!([
            ["Bo Li", 1.0, 0.5],
            ["Cy", 1.0, 0.0],
            ["Removed player 1", 1.0, 0.0],
            ["Ada", 0.0, 1.0],
            ["Di", 0.0, 1.0]
        ])
    );
    assert_eq!(report["removed"], json!(["Rude"]));
    assert_eq!(report["roll"][2]["can_undo_link"], true);
    site.start(2);
}
