//! What versions 3 to 6 of the database stored. The files are never made again.

use serde_json::{Value, json};

use crate::organiser::start_on_database;
use crate::reviews::ready_review;
use crate::support::{Peer, Site, eventually};

#[test]
fn names_notes_and_the_log_read_the_same_from_either_version() {
    for (database, is_public) in [
        (&include_bytes!("version-3-notes.sqlite")[..], true),
        (&include_bytes!("version-4.sqlite")[..], false),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let server = start_on_database(folder.path(), database);
        let site = &Site::of(&server, server.organiser_secret().unwrap());
        let (status, _) = site
            .for_bearer("")
            .request("/api/competitions/1", None)
            .unwrap();
        assert_eq!(status == 200, is_public);

        let report = site.report();
        let note = |game: usize| {
            let hello = json!({"showing": game, "spectator_key": report["spectator_key"]});
            Peer::hello(site, hello).game("over")["game"]["note"].clone()
        };
        assert_eq!(
            [1, 2, 3].map(note),
            [
                "Called off: Removed player left before it began.",
                "The organiser entered the result: Ana María Li 0-1 Removed player 1.",
                "Removed player 1 has withdrawn.",
            ]
        );
        assert_eq!(report["removed"], json!(["Rude Name"]));
        let log = report["log"].as_array().unwrap();
        let line = |code| {
            log.iter()
                .find(|line| line["code"] == code)
                .unwrap_or(&Value::Null)
        };
        assert_eq!(line("log_by_hand")["args"]["first"], "Ana Li");
        assert_eq!(
            line("log_forfeit")["phrases"]["note"]["code"],
            "has_withdrawn"
        );
        assert!(log.iter().all(|line| line["code"] != "verbatim"));

        let old_name = |owner| json!({"name": "Ana Li", "token": Peer::token_of(owner)});
        assert_eq!(
            Peer::hello(site, old_name("Ana Li")).next("welcome")["name"],
            "Ana María Li"
        );
        Peer::hello(site, old_name("another")).is_refused("sign_in", "is taken");
        site.order(json!({"do": "readmit", "name": "Rude Name"}));
        assert_eq!(note(1), "Called off: Rude Name left before it began.");
    }
}

#[test]
fn games_from_before_version_5_get_their_reviews() {
    let folder = tempfile::tempdir().unwrap();
    let server = start_on_database(folder.path(), include_bytes!("version-1.sqlite"));
    let site = &Site::of(&server, server.organiser_secret().unwrap());
    let report = || site.json("/api/organiser/competitions/1/fair-play");
    assert_ne!(report()["pending"], 0);
    let report = eventually(|| Some(report()).filter(|it| it["pending"] == 0));
    assert_eq!(report["field"]["other"]["timed"], 0);
}

#[test]
fn version_5_keeps_its_reviews_evidence_delay_and_play_off() {
    has_reviews_evidence_delay_and_play_off(include_bytes!("version-5.sqlite"));
}

#[test]
fn version_6_keeps_the_same() {
    has_reviews_evidence_delay_and_play_off(include_bytes!("version-6.sqlite"));
}

fn has_reviews_evidence_delay_and_play_off(database: &[u8]) {
    let folder = tempfile::tempdir().unwrap();
    let server = start_on_database(folder.path(), database);
    let site = &Site::of(&server, server.organiser_secret().unwrap());
    assert_eq!(ready_review(site, 1)["decided_by"], 2);
    let report = site.json("/api/organiser/competitions/1/fair-play");
    assert!(
        report["games"] == 1 && report["field"]["other"]["left"] == 1,
        "{report}"
    );
    let boards = &site.json("/api/competitions/1")["boards"];
    assert_eq!(
        boards[0]["title"],
        "Cup, play-off, game 1 (moves behind: at least 2)"
    );
    assert_eq!(boards[0]["moves"], json!(["1"]));
    assert_eq!(Peer::named(site, "Bo").game("waiting")["game"]["ply"], 3);
}
