//! `inarow serve` and `inarow join`, as programs.

use serde_json::json;

use crate::support::{
    Peer, Process, Site, Unplayed, Venue, assert_standings_follow_from_records, eventually, serve,
};

#[test]
fn programs_play_a_round_robin_and_exit() {
    let home = tempfile::tempdir().unwrap();
    let (_server, site) = serve(home.path(), &[]);
    let code =
        site.create(json!({"variant": "tic-tac-toe", "format": "round_robin", "automatic": true}));
    site.order(json!({"do": "add", "names": ["Listed"]}));
    let link = format!(
        "{}/#key={}",
        site.url(),
        site.report()["roll"][0]["key"].as_str().unwrap()
    );
    let engine = format!(
        "ugi:'{}' engine tic-tac-toe --level 2",
        env!("CARGO_BIN_EXE_inarow")
    );
    let programs = [
        &["join", &link, "--as", "level:8"][..],
        &["join", &site.url(), "--code", &code, "--as", "level:1"],
        &[
            "join",
            &site.url(),
            "--code",
            &code,
            "--as",
            &engine,
            "--name",
            "Engine",
        ],
    ];
    let programs = programs.map(|arguments| Process::start(home.path(), arguments));
    eventually(|| (site.report()["entrants"] == 3).then_some(()));
    site.start(1);
    for program in programs {
        let (code, text) = program.finish();
        assert!(
            code == Some(0) && text.contains(" of 3, points ") && !text.contains("resign"),
            "{text}"
        );
        // Programs get no rest, so each game follows the last at once.
        assert_eq!(text.matches(" v ").count(), 4, "{text}");
    }
    let records = assert_standings_follow_from_records(&site, Unplayed::AsScored);
    assert_eq!(records.len(), 6);
    assert!(
        records
            .iter()
            .all(|record| record.tag("WhiteType") == Some("program"))
    );
    // The link's key was kept, and the competition is over.
    let again = [
        "join",
        &site.url(),
        "--name",
        "listed",
        "--code",
        &code,
        "--as",
        "level:1",
    ];
    assert_eq!(Process::start(home.path(), &again).finish().0, Some(0));
}

#[test]
fn a_program_opens_a_game_and_accepts_rematches_and_challenges() {
    let venue = Venue::new();
    let arguments = [
        "join",
        &venue.site.url(),
        "--name",
        "R",
        "--game",
        "pentagole",
        "--as",
        "level:1",
    ];
    let mut program = Process::start(venue.folder.path(), &arguments);
    let mut ada = Peer::named(&venue.site, "Ada");
    let challenge =
        |variant| json!({"type": "challenge", "name": "R", "rules": {"variant": variant}});
    let mut request = json!({"type": "enter", "code": program.after("Game code: ")});
    for round in 0..3 {
        ada.say(request);
        let id = ada.wait(|update| update["legal"].is_array())["game"]["id"].clone();
        ada.say(json!({"type": "resign", "game": id}));
        assert_eq!(ada.game("over")["game"]["note"], "R wins: Ada resigned.");
        let rematch = json!({"type": "rematch", "game": id, "agree": true});
        request = if round == 0 {
            rematch
        } else {
            challenge("pentagole")
        };
    }
    ada.say(challenge("pentago"));
    ada.is_refused("not_allowed", "declined");
}

#[test]
fn a_program_declines_a_draw_and_grants_a_takeback() {
    let venue = Venue::new();
    let arguments = [
        "join",
        &venue.site.url(),
        "--game",
        "connect-four",
        "--as",
        "level:1",
    ];
    let mut program = Process::start(venue.folder.path(), &arguments);
    let mut ada = Peer::named(&venue.site, "Ada");
    ada.say(json!({"type": "enter", "code": program.after("Game code: ")}));
    let game = ada.wait(|update| update["legal"].is_array())["game"].clone();
    let ply = game["ply"].as_u64().unwrap() as usize;
    ada.play(&game["id"], ply, "4");
    ada.ply(ply + 2);
    for (offer, answer) in [
        ("draw", "draw_declined"),
        ("draw", "draw_declined"),
        ("takeback", "taken_back"),
    ] {
        ada.say(json!({"type": offer, "game": game["id"], "agree": true}));
        assert_eq!(ada.next("notice")["code"], answer);
    }
    ada.ply(ply);
}

#[test]
fn a_program_withdraws_from_a_game_that_it_cannot_play() {
    let venue = Venue::new();
    let code = venue.site.create(json!({}));
    let arguments = [
        "join",
        &venue.site.url(),
        "--code",
        &code,
        "--as",
        "board:unused",
    ];
    let (code, text) = Process::start(venue.folder.path(), &arguments).finish();
    assert!(
        code == Some(1) && text.contains("cannot play pentagole"),
        "{text}"
    );
    eventually(|| (venue.site.report()["entrants"] == 0).then_some(()));
}

#[test]
fn join_says_why_it_cannot() {
    let venue = Venue::new();
    let url = &venue.site.url();
    let _owner = Peer::named(&venue.site, "Ada");
    for (arguments, expected, words) in [
        (
            &[url, "--as", "level:1", "--code", "NONE"][..],
            1,
            "No game or competition has that code",
        ),
        (&[url, "--as", "level:1", "--name", "ada"], 1, "is taken"),
        (
            &[&format!("{url}/#key={}", "0".repeat(32)), "--as", "level:1"],
            1,
            "link is not valid",
        ),
        (
            &[&format!("{url}/elsewhere"), "--as", "level:1"],
            1,
            "not an inarow server",
        ),
        (
            &[url, "--as", "ugi:no-such-program"],
            1,
            "could not be started",
        ),
        (
            &[url, "--as", "board:x", "--game", "pentago"],
            2,
            "cannot play pentago",
        ),
        (&["ftp://x"], 2, "http://"),
        (&[url, "--name", " "], 2, "blank"),
    ] {
        let (code, text) =
            Process::start(venue.folder.path(), &[&["join"], arguments].concat()).finish();
        assert!(
            code == Some(expected) && text.matches(words).count() == 1,
            "{arguments:?}: {text}"
        );
    }
}

#[test]
fn the_organisers_link_is_shown_once_and_can_be_replaced() {
    let home = tempfile::tempdir().unwrap();
    let (mut first, old) = serve(home.path(), &[]);
    old.create(json!({}));
    let run = |flags: &[&str]| Process::start(home.path(), &[&["serve"], flags].concat()).finish();
    let (code, text) = run(&["--listen", &old.address.to_string()]);
    assert!(code == Some(1) && text.contains("cannot listen"), "{text}");
    let copy = home.path().join("copy.sqlite");
    assert_eq!(run(&["--backup", copy.to_str().unwrap()]).0, Some(0));
    assert_eq!(
        run(&["--backup", copy.to_str().unwrap()]).0,
        Some(1),
        "it overwrites nothing"
    );
    first.kill();

    let mut second = Process::start(home.path(), &["serve", "--listen", "127.0.0.1:0"]);
    let address = second
        .after("Players' address: http://")
        .unwrap()
        .parse()
        .unwrap();
    Site {
        address,
        ..old.clone()
    }
    .report();
    let notes = second.notes_before("Everything is kept");
    second.kill();
    let text = notes + &second.finish().1;
    assert!(
        text.contains("--listen 0.0.0.0:") && !text.contains('#'),
        "{text}"
    );

    let (_third, new) = serve(home.path(), &["--new-organiser-link"]);
    assert_eq!(new.report()["settings"]["name"], "Cup");
    assert!(
        Site {
            secret: old.secret,
            ..new
        }
        .try_to(json!({"do": "pause"}))
        .is_err()
    );
}
