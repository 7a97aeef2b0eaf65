//! The organiser's fair-play report, play-offs, and the spectators' delay.

use inarow_engine::Record;
use serde_json::{Value, json};

use crate::reviews::{LOST_AT_ONCE, play_all, ready_review, seated};
use crate::support::{Peer, Site, Venue, eventually};

const REPORT: &str = "/api/organiser/competitions/1/fair-play";

fn small(more: Value) -> Value {
    let mut settings = json!({"variant": "tic-tac-toe", "opening": "empty", "games": 1});
    (settings.as_object_mut().unwrap()).extend(more.as_object().unwrap().clone());
    settings
}

fn in_browser(site: &Site, name: &str) -> Peer {
    let hello = json!({"name": name, "token": Peer::token_of(name), "reports_leaving": true});
    Peer::hello(site, hello)
}

#[test]
fn leaving_counts_only_on_ones_own_move_and_only_the_organiser_sees_it() {
    let venue = Venue::new();
    let settings = small(json!({"format": "knockout", "public": true}));
    let [_, mut bo] = venue.site.begin(settings, ["Ada", "Bo"]);
    let mut ada = in_browser(&venue.site, "Ada");
    let game = ada.game("running")["game"]["id"].clone();
    let leave = |ply: usize| json!({"type": "left_page", "game": game, "ply": ply});
    play_all([&mut ada, &mut bo], &game, &LOST_AT_ONCE[..1]);
    ada.say(leave(1));
    ada.say(json!({"type": "ping"}));
    ada.next("pong");
    bo.play(&game, 1, LOST_AT_ONCE[1]);
    ada.ply(2);
    ada.say(leave(0));
    ada.play(&game, 2, LOST_AT_ONCE[2]);
    bo.ply(3);
    bo.play(&game, 3, LOST_AT_ONCE[3]);
    ada.ply(4);
    ada.say(leave(4));
    ada.say(json!({"type": "ping"}));
    ada.next("pong");
    std::thread::sleep(std::time::Duration::from_millis(50));

    let venue = venue.restart();
    let site = &venue.site;
    let (mut ada, mut bo) = (in_browser(site, "Ada"), Peer::named(site, "Bo"));
    ada.game("running");
    ada.play(&game, 4, LOST_AT_ONCE[4]);
    bo.ply(5);
    bo.say(json!({"type": "resign", "game": game}));
    bo.game("over");
    site.order(json!({"do": "rename", "name": "Ada", "to": "Ada L"}));
    let report = eventually(|| Some(site.json(REPORT)).filter(|it| it["games"] == 1));
    let row = |name: &str| {
        let mut rows = report["rows"].as_array().unwrap().iter();
        rows.find(|row| row["who"]["name"] == name).unwrap()
    };
    assert_eq!(row("Ada L")["finding"], "too_few_moves");
    assert_eq!(row("Bo")["other"]["recorded"], 0);
    let moves = site.json(&format!("{REPORT}?entrant={}", row("Ada L")["entrant"]));
    let left =
        (moves.as_array().unwrap().iter()).map(|it| json!([it["number"], it["thought"]["left"]]));
    assert_eq!(
        Value::from_iter(left),
        json!([[1, false], [3, false], [5, true]])
    );
    assert!(moves[2]["thought"]["ms"].as_u64() >= Some(50));

    let entrant = site.for_bearer(&Peer::token_of("Bo"));
    assert_eq!(entrant.request(REPORT, None).unwrap().0, 401);
    for path in [
        "games/1",
        "games/1/review",
        "competitions/1",
        "competitions/1/games.pgn",
    ] {
        let text = entrant.text(&format!("/api/{path}"));
        assert!(
            !text.contains("\"ms\"") && !text.contains("\"left\""),
            "{path}"
        );
    }
}

fn places(site: &Site) -> Value {
    let report = site.report();
    let rows = report["standings"].as_array().unwrap().iter();
    Value::from_iter(rows.map(|row| json!([row["rank"], row["name"], row["points"]])))
}

#[test]
fn a_play_off_waits_for_the_organiser_and_decides_two_places() {
    let venue = Venue::new();
    let site = &venue.site;
    let order = json!({"do": "play_off", "names": ["Bo", "Ada"]});
    let [mut ada, mut bo] = site.begin(small(json!({"format": "knockout"})), ["Ada", "Bo"]);
    ada.game("running");
    site.score([1, 1, 1], json!("1-0")).unwrap();
    assert_eq!(site.reach("finished")["winners"], json!(["Ada"]));
    site.order(order.clone());
    assert!(
        site.try_to(order)
            .unwrap_err()
            .contains("already has a play-off")
    );
    bo.wait(|it| it["competition"]["status_notice"]["code"] == "called_to_play_off");
    let report = site.reach("playing");
    assert!(report["winners"] == json!([]) && report["play_offs"][0]["games"][0]["id"].is_null());
    site.order(json!({"do": "start_play_off", "number": 1}));
    assert_eq!(
        ada.game("running")["game"]["title"],
        "Cup, play-off, game 1"
    );

    let venue = venue.restart();
    let site = &venue.site;
    let (mut ada, mut bo) = (Peer::named(site, "Ada"), Peer::named(site, "Bo"));
    let (peers, game) = seated([&mut ada, &mut bo]);
    play_all(peers, &game["id"], &LOST_AT_ONCE);
    let second = ada.game("running");
    assert_eq!(second["seat"], 0);
    assert_eq!(site.json("/api/games/2/review")["state"], "withheld");
    ada.say(json!({"type": "resign", "game": second["game"]["id"]}));
    let report = site.reach("finished");
    assert!(
        report["winners"] == json!(["Bo"])
            && report["play_offs"][0]["note"]["code"] == "play_off_won"
    );
    for (peer, code, rank) in [
        (&mut ada, "you_lost_play_off", "2"),
        (&mut bo, "you_won_play_off", "1"),
    ] {
        let result = |it: &Value| it["competition"]["status_notice"]["phrases"]["result"].clone();
        let told = result(&peer.wait(|it| !result(it).is_null()));
        assert!(
            told["code"] == code && told["args"]["rank"] == rank,
            "{told}"
        );
    }
    assert_eq!(places(site), json!([[1, "Bo", 0.0], [2, "Ada", 1.0]]));
    let csv = site.text("/api/competitions/1/standings.csv");
    assert!(
        csv.contains("\r\n1,Bo,0,") && csv.ends_with(",lost\r\n"),
        "{csv}"
    );
    let games = site.text("/api/competitions/1/games.pgn");
    let rounds = Record::parse_all(&games).map(|it| it.unwrap().tag("Round").unwrap().to_owned());
    assert_eq!(Vec::from_iter(rounds), ["1", "play-off", "play-off"]);
    let played = Record::parse_all(&games).nth(1).unwrap().unwrap();
    let times = (0..7).map(|index| played.game().move_time(index).unwrap().as_millis() as u64);
    ready_review(site, 2);
    assert_eq!(
        site.json("/api/games/2/review")["times"],
        Value::from_iter(times)
    );
    eventually(|| (site.json(REPORT)["pending"] == 0).then_some(()));
    assert_eq!(site.json(REPORT)["games"], 0);

    site.order(json!({"do": "result", "round": null, "board": 1, "game": 2, "score": "0-1"}));
    assert_eq!(
        ada.game("running")["game"]["title"],
        "Cup, play-off, game 3"
    );
    bo.wait(|it| it["competition"]["status_notice"]["code"] == "play_off_goes_on");
    site.order(json!({"do": "cancel_play_off", "number": 1}));
    assert_eq!(ada.game("over")["game"]["note_code"], "play_off_cancelled");
    assert_eq!(site.reach("finished")["winners"], json!(["Ada"]));
    ada.say(json!({"type": "watch", "game": 2}));
    assert_eq!(
        ada.wait(|it| it["game"]["id"] == 2)["game"]["note_code"],
        "not_counted"
    );
}

#[test]
fn play_offs_that_share_a_player_all_hold_and_the_organiser_is_warned() {
    let venue = Venue::new();
    let site = &venue.site;
    let _peers = site.begin(small(json!({"format": "knockout"})), ["A", "B", "C", "D"]);
    for (round, board) in [(1, 1), (1, 2), (2, 1)] {
        site.start(round);
        site.score([round, board, 1], json!("1-0")).unwrap();
    }
    let order = || Vec::from_iter((0..4).map(|row| places(site)[row][1].clone()));
    let [first, second, third, last] = &order()[..] else {
        panic!()
    };
    let call = |a: &Value, b: &Value| json!({"do": "play_off", "names": [a, b]});
    let win = |board: usize| {
        for game in [1, 2] {
            site.order(json!({"do": "result", "round": null, "board": board, "game": game, "score": "1-0"}));
        }
    };
    assert!(site.consequences(&call(third, last)).is_empty());
    site.order(call(third, last));
    win(1);
    assert_eq!(site.consequences(&call(last, first)), ["would_move"]);
    site.order(call(last, first));
    assert_eq!(
        site.consequences(&json!({"do": "remove", "names": [first]})),
        ["forfeits_play_off", "first_place_changes"]
    );
    win(2);
    assert_eq!(json!(order()), json!([third, second, last, first]));
    let csv = site.text("/api/competitions/1/standings.csv");
    let marks = csv
        .lines()
        .skip(1)
        .map(|row| row.rsplit(',').next().unwrap());
    assert_eq!(Vec::from_iter(marks), ["won", "", "won and lost", "lost"]);
    assert!(
        site.consequences(&call(first, third))
            .contains(&json!("would_override"))
    );
    site.order(call(first, third));
    win(3);
    assert_eq!(json!(order()), json!([last, second, first, third]));
    assert_eq!(
        site.report()["play_offs"][0]["note"]["code"],
        "play_off_overridden"
    );
    let twice = call(first, first).to_string();
    let asked = site.request(
        "/api/organiser/competitions/1/consequences",
        Some(twice.as_bytes()),
    );
    assert_ne!(asked.unwrap().0, 200);
}

#[test]
fn a_play_offs_board_goes_when_the_next_round_starts() {
    let venue = Venue::new();
    let site = &venue.site;
    let settings = small(json!({"format": "round_robin"}));
    let [mut ada, _bo, _cy, _di] = site.begin(settings, ["Ada", "Bo", "Cy", "Di"]);
    for board in [1, 2] {
        site.score([1, board, 1], json!("1-0")).unwrap();
    }
    site.order(json!({"do": "play_off", "names": ["Ada", "Bo"]}));
    site.order(json!({"do": "start_play_off", "number": 1}));
    ada.wait(|it| it["game"]["title"] == "Cup, play-off, game 1");
    for game in [2, 1] {
        let score =
            json!({"do": "result", "round": null, "board": 1, "game": game, "score": "1-0"});
        site.order(score);
    }
    let is_shown = || {
        site.json("/api/competitions/1")["boards"]
            .to_string()
            .contains("title_play_off")
    };
    assert!(is_shown());
    site.start(2);
    assert!(!is_shown());
}

#[test]
fn no_move_decides_a_game_whose_result_came_otherwise() {
    let resign = Value::Null;
    for (order, counts) in [
        (resign, true),
        (json!({"do": "withdraw", "name": "Ada"}), true),
        (json!({"do": "withdraw", "name": "Bo"}), true),
        (json!({"do": "end"}), true),
        (
            json!({"do": "result", "round": 1, "board": 1, "game": 1, "score": null}),
            false,
        ),
    ] {
        let venue = Venue::new();
        let site = &venue.site;
        let [mut ada, mut bo] = site.begin(small(json!({"rounds": 1})), ["Ada", "Bo"]);
        let ([x, o], game) = seated([&mut ada, &mut bo]);
        play_all([x, o], &game["id"], &LOST_AT_ONCE[..3]);
        if !counts {
            site.score([1, 1, 1], json!("1-0")).unwrap();
        }
        match order {
            Value::Null => x.say(json!({"type": "resign", "game": 1})),
            _ => drop(site.order(order.clone())),
        }
        if !counts {
            site.score([1, 1, 1], json!("0-1")).unwrap();
        }
        site.reach("finished");
        let review = ready_review(site, 1);
        assert!(review["decided_by"].is_null(), "{order}");
        assert_eq!(review["moves"][1]["verdict"], "blunder");
        let evidence = &site.json(&format!("{REPORT}?entrant=0"))[0];
        assert!(
            evidence["opponent"]["name"] == "Bo" && evidence["counts"] == counts,
            "{evidence}"
        );
    }
}

#[test]
fn a_play_off_holds_up_the_next_round_and_follows_an_early_end() {
    let venue = Venue::new();
    let site = &venue.site;
    let settings = small(json!({"format": "round_robin"}));
    let [mut ada, _bo, _cy, _di] = site.begin(settings, ["Ada", "Bo", "Cy", "Di"]);
    ada.game("running");
    site.order(json!({"do": "play_off", "names": ["Ada", "Bo"]}));
    for board in [1, 2] {
        site.score([1, board, 1], json!("1/2-1/2")).unwrap();
    }
    let refusal = site.try_to(json!({"do": "start", "round": 2}));
    assert!(refusal.unwrap_err().contains("play-off is still open"));
    site.order(json!({"do": "cancel_play_off", "number": 1}));
    site.start(2);
    site.order(json!({"do": "end"}));
    site.order(json!({"do": "play_off", "names": ["Ada", "Bo"]}));
    site.order(json!({"do": "start_play_off", "number": 2}));
    ada.wait(|it| it["game"]["title"] == "Cup, play-off, game 1");
    assert!(site.report()["pairings"][0]["games"][0]["phase"].is_null());
    site.order(json!({"do": "remove", "names": ["Bo"]}));
    site.reach("finished");
    assert_eq!(places(site)[3], json!([4, "Removed player 1", 0.5]));
}

#[test]
fn no_way_of_watching_shows_the_latest_moves_until_the_game_is_over() {
    let venue = Venue::new();
    let site = &venue.site;
    let settings =
        small(json!({"public": true, "delay_moves": 2, "name": "Cup", "rest_seconds": 0}));
    let [mut ada, mut bo] = site.begin(settings.clone(), ["Ada", "Bo"]);
    let ([x, o], game) = seated([&mut ada, &mut bo]);
    let mut friend = Peer::hello(site, json!({"showing": 1, "legal": true}));
    friend.game("running");
    play_all([x, o], &game["id"], &LOST_AT_ONCE[..5]);
    for shown in [0, 0, 1, 2, 3] {
        let view = &friend.next("game")["game"];
        let stones = view["board"]["rows"]
            .as_str()
            .unwrap()
            .matches(['x', 'o'])
            .count();
        assert!(
            view["ply"] == shown && stones == shown && view["delay"] == 2,
            "{view}"
        );
        assert_eq!(view["moves"], json!(LOST_AT_ONCE[..shown]));
    }
    for token in ["", &Peer::token_of("Ada"), &site.secret] {
        let viewer = site.for_bearer(token);
        assert_eq!(
            viewer.json("/api/games/1")["boards"]
                .as_array()
                .unwrap()
                .len(),
            4
        );
        for query in ["", "?part=boards"] {
            let boards = || viewer.json(&format!("/api/competitions/1{query}"))["boards"].clone();
            eventually(|| (boards()[0]["moves"] == json!(LOST_AT_ONCE[..3])).then_some(()));
        }
        assert_eq!(viewer.text("/api/competitions/1/games.pgn"), "");
    }
    let mut longer = settings;
    longer["delay_moves"] = json!(400);
    site.order(json!({"do": "configure", "settings": longer}));
    assert_eq!(friend.next("game")["game"]["moves"], json!([]));
    o.say(json!({"type": "resign", "game": 1}));
    assert_eq!(
        friend.game("over")["game"]["moves"],
        json!(LOST_AT_ONCE[..5])
    );
}
