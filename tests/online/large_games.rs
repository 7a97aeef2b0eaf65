//! Large boards, nine tiles, two moves a turn, neutral stones and exact lines.

use inarow_engine::{Design, Variant};
use serde_json::{Value, json};

use crate::support::{Peer, Site, Venue};

const NINE_TILES: &str = r#"
version = 2
name = "Nine tiles"
rows = 15
columns = 15
mechanic = "turn"
tiles = 3
stones = 2
neutral = ["h8"]

[[shape]]
picture = "xxxxx"
exact = true

[[shape]]
picture = "xx/xx"
"#;

fn describe(site: &Site, text: &str) -> Value {
    let (_, body) = site.request("/api/design", Some(text.as_bytes())).unwrap();
    serde_json::from_slice(&body).unwrap_or_else(|_| panic!("{}", String::from_utf8_lossy(&body)))
}

fn hello(site: &Site, name: &str, mut fields: Value) -> Peer {
    (fields["name"], fields["token"]) = (json!(name), json!(Peer::token_of(name)));
    let mut peer = Peer::hello(site, fields);
    peer.next("welcome");
    peer
}

/// `x` first, with the update that `x` was sent.
fn playing(site: &Site, rules: Value, fields: Value) -> ([Peer; 2], Value) {
    let mut peers = ["Ada", "Bo"].map(|name| hello(site, name, fields.clone()));
    peers[0].say(json!({"type": "challenge", "name": "Bo", "rules": rules}));
    peers[1].wait(|update| update["received"][0]["name"] == "Ada");
    peers[1].say(json!({"type": "accept", "name": "Ada"}));
    let updates = peers.each_mut().map(|peer| peer.game("running"));
    let x = updates[0]["seat"].as_u64().unwrap() as usize;
    peers.rotate_left(x);
    (peers, updates[x].clone())
}

/// Returns the view that follows.
fn play(peers: &mut [Peer; 2], seat: usize, ply: usize, action: &str) -> Value {
    peers[seat].play(&json!(1), ply, action);
    peers[1 - seat].ply(ply + 1);
    peers[seat].ply(ply + 1)["game"].clone()
}

#[test]
fn four_thousand_legal_moves_take_few_bytes_in_either_form() {
    for (fields, most) in [
        (json!({"choices": true}), 1_500),
        (json!({"legal": true}), 9_000),
    ] {
        let venue = Venue::new();
        let rules = json!({"variant": describe(&venue.site, NINE_TILES)["id"]});
        let (mut peers, first) = playing(&venue.site, rules, fields);
        assert!(first.to_string().len() < most, "{first}");
        let (cells, turns) = (&first["choices"]["cells"], &first["choices"]["turns"]);
        assert_eq!(cells, &format!("{0}.{0}", "t".repeat(112)));
        assert_eq!(turns.as_array().unwrap().len(), 18);
        let listed = first["legal"][0]["moves"][0].as_str();
        play(&mut peers, 0, 0, listed.unwrap_or("a15/nw+"));
        play(&mut peers, 1, 1, "f10/se+");
        let board = &play(&mut peers, 1, 2, "a1/c+")["board"];
        assert!(
            board["tiles"] == 3 && board["last"]["first_cell"] == 5 * 15 + 9,
            "{board}"
        );
    }
}

#[test]
fn a_turn_of_two_moves_has_one_increment_and_is_taken_back_whole() {
    let venue = Venue::new();
    let rules = json!({"variant": "connect-six", "clock": "5+60"});
    let (mut peers, first) = playing(&venue.site, rules, json!({}));
    assert!(first["game"]["board"]["move_of_turn"].is_null());
    let minutes = |view: &Value| {
        [0, 1].map(|seat| (view["clocks"][seat].as_f64().unwrap() / 60_000.0).round())
    };
    let views = [(0, "j10"), (1, "a1"), (1, "b1"), (0, "k10")]
        .into_iter()
        .enumerate();
    let views = Vec::from_iter(views.map(|(ply, (seat, cell))| play(&mut peers, seat, ply, cell)));
    let parts = views
        .iter()
        .map(|view| view["board"]["move_of_turn"].clone());
    assert_eq!(Value::from_iter(parts), json!([1, 2, 1, 2]));
    assert_eq!(
        [&views[1], &views[2]].map(minutes),
        [[6.0, 5.0], [6.0, 6.0]]
    );
    let mut take_back = |asker: usize, ply: usize| {
        let takeback = json!({"type": "takeback", "game": 1, "agree": true});
        peers[asker].say(takeback.clone());
        peers[1 - asker].wait(|update| update["game"]["takeback_offer"] == asker);
        peers[1 - asker].say(takeback);
        let view = peers[1 - asker].next("game")["game"].clone();
        assert!(view["ply"] == ply && view["to_move"] == asker, "{view}");
        view
    };
    take_back(0, 3);
    let view = take_back(1, 1);
    assert!(minutes(&view) == [6.0, 5.0] && view["both_moved"] == false);
}

#[test]
fn every_shape_is_pictured_without_the_rest_of_a_large_board() {
    let venue = Venue::new();
    let shapes = &describe(&venue.site, NINE_TILES)["shapes"];
    assert_eq!([&shapes[0], &shapes[2]], ["-xxxxx-", "xx/xx"]);
    let about = venue.site.json("/api/server");
    let mut games = about["variants"].as_array().unwrap().iter();
    let exact = games.find(|game| game["id"] == "gomoku-exact").unwrap();
    assert_eq!(exact["goal"], "exactly 5 in a line");
}

#[test]
fn a_design_with_other_rules_is_marked_under_a_games_name_in_any_language() {
    let venue = Venue::new();
    let code = |name: &str, rows| {
        let mut design: Design = Variant::CONNECT_FOUR.design();
        (design.name, design.rows) = (name.to_owned(), rows);
        design.variant().unwrap().id()
    };
    for (name, rows, is_marked) in [
        ("vier  GEWINNT!", 5, true),
        ("五子棋", 6, true),
        ("Vier gewinnt", 6, false),
        ("Vier gewinnt oft", 5, false),
    ] {
        let notice = &describe(&venue.site, code(name, rows))["name_notice"];
        assert_eq!(notice["code"] == "other_rules", is_marked, "{name}");
    }
    let rules = json!({"variant": code("Vier gewinnt", 5)});
    let (_, first) = playing(&venue.site, rules, json!({}));
    assert_eq!(first["game"]["title"], "Vier gewinnt (other rules)");
}
