//! A clock that waits while a player reads the rules.

use std::sync::Arc;
use std::time::Duration;

use inarow_engine::{Seat, Variant};
use inarow_online::wire::{Phase, Rules};
use inarow_online::{Client, Options};
use inarow_server::Limits;
use serde_json::json;

use crate::support::{Peer, Venue, remote_game, until};

fn venue(ready_wait: Duration) -> Venue {
    Venue::with(Limits {
        ready_wait,
        ..Limits::default()
    })
}

/// Ada, whose client asks to be waited for, and Bo, whose client does not.
fn challenge(venue: &Venue, rules: Rules) -> [Client; 2] {
    let options = Options {
        data_folder: Some(venue.folder.path().to_owned()),
        ..Options::new(venue.site.url().parse().unwrap(), Some("Ada".into()))
    };
    let (ada, bo) = (
        Client::connect_asking_ready(options, Arc::new(|| ())),
        venue.client("Bo"),
    );
    until(&ada, |now| now.name.clone());
    ada.challenge("Bo", rules);
    until(&bo, |now| now.challenges.received.first().cloned());
    bo.accept("Ada");
    [ada, bo]
}

#[test]
fn the_clock_waits_for_the_player_who_asked_for_that() {
    let venue = venue(Duration::from_secs(3600));
    let [ada, bo] = challenge(&venue, Rules::usual(Variant::PENTAGO));
    let waiting = remote_game(&bo, |_| true);
    assert!(waiting.phase == Phase::Waiting && !waiting.awaits_my_ready());
    let note = waiting.note_notice.unwrap();
    assert_eq!([&note.code, &note.args["name"]], ["unready", "Ada"]);
    assert!(
        remote_game(&ada, |game| game.awaits_my_ready())
            .starts_by
            .is_some()
    );
    ada.ready(waiting.id);
    let running = remote_game(&bo, |game| game.phase == Phase::Running);
    assert_eq!((running.unready, running.starts_by), ([false; 2], None));
    assert_eq!(
        running.game.remaining(Seat::Second),
        Some(Duration::from_secs(300))
    );
}

#[test]
fn the_wait_is_bounded_and_a_game_with_no_clock_has_none() {
    let brief = venue(Duration::from_millis(200));
    let [ada, _bo] = challenge(&brief, Rules::usual(Variant::PENTAGO));
    remote_game(&ada, |game| game.phase == Phase::Running);
    let patient = venue(Duration::from_secs(3600));
    let [ada, _bo] = challenge(
        &patient,
        Rules {
            clock: None,
            ..Rules::usual(Variant::PENTAGO)
        },
    );
    assert_eq!(remote_game(&ada, |_| true).phase, Phase::Running);
}

#[test]
fn a_competitions_opening_is_not_shown_until_both_are_ready() {
    let venue = venue(Duration::from_secs(3600));
    let code = venue.site.create(json!({}));
    let [mut ada, mut bo] = ["Ada", "Bo"].map(|name| {
        let hello = json!({"name": name, "token": Peer::token_of(name), "says_ready": true});
        let mut peer = Peer::hello(&venue.site, hello);
        peer.say(json!({"type": "enter", "code": code}));
        peer.next("entered");
        peer
    });
    venue.site.start(1);
    let game = ada.game("waiting")["game"].clone();
    assert_eq!(game["title_notice"]["args"]["competition"], "Cup");
    ada.say(json!({"type": "ready", "game": game["id"]}));
    let waiting = bo.wait(|update| update["game"]["note_code"] == "unready");
    assert_eq!(waiting["game"]["moves"], json!([]));
    bo.say(json!({"type": "ready", "game": game["id"]}));
    let game = &bo.game("running")["game"];
    let given = game["moves"].as_array().unwrap().len();
    assert!(given >= 3 && game["opening"] == given, "{game}");
}
