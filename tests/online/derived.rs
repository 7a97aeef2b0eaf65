//! What is shown follows what is stored, whatever was changed and in whatever order.

use serde_json::{Value, json};

use crate::support::{Peer, Site, Venue};

fn points(site: &Site) -> Value {
    let rows = site.report()["standings"].as_array().unwrap().clone();
    Value::from_iter(rows.iter().map(|row| json!([row["name"], row["points"]])))
}

fn history(peer: &mut Peer) -> Value {
    peer.say(json!({"type": "history"}));
    peer.next("history")["games"].clone()
}

#[test]
fn a_result_entered_after_an_early_end_completes_the_round() {
    for format in ["swiss", "knockout"] {
        let venue = Venue::new();
        let site = &venue.site;
        site.create(json!({"format": format, "games": 1}));
        site.order(json!({"do": "add", "names": ["A", "B", "C"]}));
        site.start(1);
        site.order(json!({"do": "end"}));
        let pairings = site.report()["pairings"].as_array().unwrap().clone();
        let played = pairings.iter().find(|it| it["second"].is_object()).unwrap();
        site.score(
            [1, played["board"].as_u64().unwrap() as usize, 1],
            json!("1-0"),
        )
        .unwrap();
        let venue = venue.restart();
        let table = points(&venue.site);
        assert_eq!(
            [&table[0][1], &table[1][1], &table[2][1]],
            [1.0, 1.0, 0.0],
            "{format}"
        );
        // The Swiss is led on a bye alone, and the knockout has had no final.
        assert_eq!(venue.site.report()["winners"], json!([]), "{format}");
    }
}

#[test]
fn boards_headlines_and_histories_follow_each_correction() {
    let venue = Venue::new();
    let site = &venue.site;
    let settings = json!({"format": "knockout", "games": 1, "opening": "empty"});
    let [mut ana, mut bo] = site.begin(settings, ["Ana María Li", "Bo Wu"]);
    let id = ana.game("running")["game"]["id"].clone();
    bo.say(json!({"type": "resign", "game": id}));
    assert_eq!(ana.game("over")["game"]["ending"]["winner"], "x");
    site.score([1, 1, 1], json!("0-1")).unwrap();
    let corrected = ana.game("over")["game"].clone();
    assert_eq!(
        corrected["note_args"],
        json!({"first": "Ana María Li", "result": "0-1", "second": "Bo Wu"})
    );
    let board = || site.json("/api/competitions/1?part=boards")["boards"][0].clone();
    assert_eq!(board()["ending"]["winner"], "o");
    assert_eq!(history(&mut ana)[0]["result"], "lost");
    site.score([1, 1, 1], json!("1-0")).unwrap();
    assert_eq!(board()["note"], "Ana María Li wins: Bo Wu resigned.");

    site.score([1, 1, 1], Value::Null).unwrap();
    ana.wait(|update| update["game"]["id"] == 2);
    for score in ["1-0", "0-1"] {
        site.score([1, 1, 1], json!(score)).unwrap();
        let note = format!("The organiser entered the result: Ana María Li {score} Bo Wu.");
        assert_eq!(board()["note"], note);
        let record = site.text("/api/competitions/1/games.pgn");
        assert!(
            record.contains(&format!("[Result \"{score}\"]")),
            "{record}"
        );
    }
}

#[test]
fn a_game_that_was_played_again_is_void_and_follows_new_names() {
    let venue = Venue::new();
    let site = &venue.site;
    let [mut rude, mut ada] = site.begin(json!({"games": 1}), ["Rude", "Ada"]);
    rude.game("running");
    rude.say(json!({"type": "resign", "game": 1}));
    ada.game("over");
    site.score([1, 1, 1], Value::Null).unwrap();
    ada.wait(|update| update["game"]["id"] == 2);
    site.order(json!({"do": "rename", "name": "Rude", "to": "Rudi"}));
    site.order(json!({"do": "configure", "settings": {"name": "Shield", "games": 1}}));
    ada.wait(|update| update["game"]["title"] == "Shield, round 1");
    let past = history(&mut ada)[0].clone();
    assert_eq!(
        [&past["title"], &past["opponent"]["name"], &past["result"]],
        ["Shield, round 1", "Rudi", "none"]
    );
    site.order(json!({"do": "remove", "names": ["Rudi"]}));
    ada.wait(|update| update["game"]["note"] == "Removed player 1 has withdrawn.");
    let past = history(&mut ada);
    assert_eq!(
        past[1]["opponent"]["name_notice"]["code"],
        "removed_entrant"
    );
    assert!(!past.to_string().contains("Rud"));
}

#[test]
fn adding_nobody_is_not_called_adding() {
    let venue = Venue::new();
    venue.site.create(json!({}));
    for code in ["added", "nobody_added"] {
        let answer = venue.site.order(json!({"do": "add", "names": ["Ada"]}));
        assert_eq!(
            serde_json::from_str::<Value>(&answer).unwrap()["notes"][0]["code"],
            code
        );
    }
}

#[test]
fn an_ended_competition_no_longer_waits_for_its_players() {
    let venue = Venue::new();
    let site = &venue.site;
    site.create(json!({"away_minutes": 0.002}));
    site.order(json!({"do": "add", "names": ["Ada", "Bo"]}));
    site.start(1);
    assert_eq!(site.reach("paused")["paused_for_absence"], true);
    site.order(json!({"do": "end"}));
    assert_eq!(site.reach("finished")["paused_for_absence"], false);
}
