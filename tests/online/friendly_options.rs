//! Quick matches, openings, takebacks and history in friendly games.

use serde_json::{Value, json};

use crate::support::{Peer, Venue};

#[test]
fn a_rematch_keeps_the_opening_the_score_and_the_code() {
    let venue = Venue::new();
    let [mut ada, mut bo, mut fan] =
        ["Ada", "Bo", "Fan"].map(|name| Peer::named(&venue.site, name));
    ada.say(json!({"type": "invite", "rules": {"variant": "pentagole"}, "opening": true}));
    let code = ada.wait(|update| update["invitation"].is_object())["invitation"]["code"].clone();
    bo.say(json!({"type": "enter", "code": code}));
    let first = ada.game("running")["game"].clone();
    assert!(first["opening"].as_u64() > Some(0));
    ada.say(json!({"type": "resign", "game": first["id"]}));
    for peer in [&mut ada, &mut bo] {
        peer.game("over");
        peer.say(json!({"type": "rematch", "game": first["id"], "agree": true}));
    }
    let second = bo.game("running");
    assert_eq!(second["game"]["moves"], first["moves"]);
    assert_eq!(
        second["game"]["series"]["wins"][second["seat"].as_u64().unwrap() as usize],
        1
    );
    fan.say(json!({"type": "enter", "code": code}));
    assert_eq!(fan.game("running")["game"]["id"], second["game"]["id"]);
    bo.say(json!({"type": "history"}));
    let past = json!([{"id": first["id"], "title": "Pentagole", "variant": "pentagole", "opponent": {"name": "Ada", "program": false}, "result": "won"}]);
    assert_eq!(bo.next("history")["games"], past);
}

#[test]
fn a_takeback_needs_consent_and_returns_the_turn() {
    let venue = Venue::new();
    let ([mut x, mut o], id) = Peer::playing(&venue.site, json!({"variant": "connect-four"}));
    let takeback = |agree| json!({"type": "takeback", "game": id, "agree": agree});
    x.say(takeback(true));
    x.is_refused("not_allowed", "no move");
    x.play(&id, 0, "4");
    o.ply(1);
    o.play(&id, 1, "3");
    x.ply(2);
    for (agree, code, moves) in [
        (false, "takeback_declined", json!(["4", "3"])),
        (true, "taken_back", json!([])),
    ] {
        x.say(takeback(true));
        o.wait(|update| update["game"]["takeback_offer"] == 0);
        o.say(takeback(agree));
        assert_eq!(x.next("notice")["code"], code);
        let game = x.next("game")["game"].clone();
        assert_eq!(
            (&game["moves"], &game["takeback_offer"]),
            (&moves, &Value::Null)
        );
    }
}
