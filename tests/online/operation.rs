//! Running a server: behind a proxy, before a crowd, and from a backup.

use std::fs;
use std::io::{Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::time::Duration;

use inarow_server::Limits;
use serde_json::json;

use crate::support::{Peer, Process, Site, Venue, serve};

/// Sends `count` requests down one connection, and returns all that comes back.
fn get(site: &Site, path: &str, headers: &str, count: usize) -> String {
    let request = |last| format!("GET {path} HTTP/1.1\r\nHost: x\r\n{headers}{last}\r\n");
    let mut stream = TcpStream::connect(site.address).unwrap();
    let all = request("").repeat(count - 1) + &request("Connection: close\r\n");
    stream.write_all(all.as_bytes()).unwrap();
    let mut bytes = Vec::new();
    stream.read_to_end(&mut bytes).unwrap();
    String::from_utf8_lossy(&bytes).into_owned()
}

#[test]
fn a_proxys_connection_is_not_taken_for_one_client() {
    let venue = Venue::with(Limits {
        messages_per_second: 1,
        ..Limits::default()
    });
    let refused = |headers| {
        get(&venue.site, "/api/competitions", headers, 200)
            .matches("HTTP/1.1 429")
            .count()
    };
    assert!(refused("") > 0);
    assert_eq!(refused("X-Forwarded-For: 127.0.0.9\r\n"), 0);
}

#[test]
fn a_report_is_compressed_and_sent_only_when_it_has_changed() {
    let venue = Venue::new();
    let site = &venue.site;
    let [mut ada, _bo] = site.begin(json!({"public": true}), ["Ada", "Bo"]);
    let id = ada.game("running")["game"]["id"].clone();
    let path = "/api/competitions/1";
    let first = get(site, path, "Accept-Encoding: gzip\r\n", 1);
    assert!(first.contains("content-encoding: gzip") && !first.contains("standings"));
    for (accepted, is_gzip) in [
        ("gzip;q=0", false),
        ("br, gzip; q=0.0", false),
        ("br, gzip;q=0.5", true),
    ] {
        let answer = get(site, path, &format!("Accept-Encoding: {accepted}\r\n"), 1);
        assert_eq!(answer.contains("standings"), !is_gzip, "{accepted}");
    }
    let tag = first
        .lines()
        .find_map(|line| line.strip_prefix("etag: "))
        .unwrap();
    let again = || get(site, path, &format!("If-None-Match: {tag}\r\n"), 1);
    // Long enough for the report to be written afresh, with other clocks.
    std::thread::sleep(Duration::from_millis(450));
    assert!(again().starts_with("HTTP/1.1 304"));
    ada.say(json!({"type": "resign", "game": id}));
    ada.game("over");
    assert!(again().contains("standings"));
}

#[test]
fn a_query_is_percent_decoded_and_a_plus_stays_one() {
    let venue = Venue::new();
    let board = |query| venue.site.json(&format!("/api/practice?{query}"))["board"].clone();
    let plain = board("game=pentago&moves=a1/sw+,f6/ne-");
    assert_eq!(board("%67ame=pentag%6F&moves=a1%2Fsw%2B%2Cf6%2Fne-"), plain);
    assert_ne!(board("game=pentago&moves="), plain);
}

fn run(home: &Path, flags: &[&str]) -> (Option<i32>, String) {
    Process::start(
        home,
        &[&["serve", "--listen", "127.0.0.1:0"], flags].concat(),
    )
    .finish()
}

#[test]
#[cfg(target_os = "linux")]
fn a_stopped_servers_file_is_whole_and_a_restore_is_safe() {
    let home = tempfile::tempdir().unwrap();
    let (home, folder) = (home.path(), home.path().join("inarow/server"));
    let (database, copy) = (folder.join("inarow.sqlite"), home.join("copy"));
    let copy = copy.to_str().unwrap();
    let entrants_after_start = || {
        let (server, site) = serve(home, &["--new-organiser-link"]);
        (site.report()["entrants"].as_u64().unwrap(), server, site)
    };
    let (server, site) = serve(home, &[]);
    site.create(json!({}));
    site.order(json!({"do": "add", "names": ["Ada"]}));
    assert_eq!(run(home, &["--backup", copy]).0, Some(0));
    assert!(
        run(home, &["--restore", copy])
            .1
            .contains("another server is using")
    );
    site.order(json!({"do": "add", "names": ["Bo"]}));
    server.interrupt();
    assert_eq!(server.finish().0, Some(0));
    assert!(!folder.join("inarow.sqlite-wal").exists());

    let (entrants, mut server, site) = entrants_after_start();
    assert_eq!(entrants, 2);
    site.order(json!({"do": "add", "names": ["Cy"]}));
    server.kill();
    fs::copy(copy, &database).unwrap();
    let (code, text) = run(home, &[]);
    assert!(code == Some(1) && text.contains("--restore"), "{text}");
    let (code, text) = run(home, &["--restore", copy]);
    assert!(
        code == Some(0) && text.contains("before-restore-"),
        "{text}"
    );
    assert_eq!(entrants_after_start().0, 1);
}

#[test]
#[cfg(target_os = "linux")]
fn a_database_in_a_read_only_folder_is_restored_whole() {
    use std::os::unix::fs::PermissionsExt;
    let allow =
        |path: &Path, mode| fs::set_permissions(path, PermissionsExt::from_mode(mode)).unwrap();
    for has_crashed in [false, true] {
        let [old, new] = [(); 2].map(|()| tempfile::tempdir().unwrap());
        let (mut server, site) = serve(old.path(), &[]);
        site.create(json!({}));
        site.order(json!({"do": "add", "names": ["Ada"]}));
        let shelf = old.path().join("inarow/server");
        if has_crashed {
            server.kill();
            fs::remove_file(shelf.join("inarow.sqlite-shm")).unwrap();
        } else {
            server.interrupt();
            server.finish();
        }
        for file in shelf.read_dir().unwrap() {
            allow(&file.unwrap().path(), 0o444);
        }
        allow(&shelf, 0o555);
        allow(old.path(), 0o755);
        allow(new.path(), 0o777);
        // SAFETY: it takes a number. Root may write anywhere, so this thread becomes nobody.
        let user = unsafe { libc::setfsuid(65534) };
        let folder = new.path().join("inarow/server");
        let restored = inarow_server::restore(&folder, &shelf.join("inarow.sqlite"));
        // SAFETY: as above.
        unsafe { libc::setfsuid(user.cast_unsigned()) };
        allow(&shelf, 0o755);
        restored.unwrap();
        let (_server, site) = serve(new.path(), &["--new-organiser-link"]);
        assert_eq!(site.report()["entrants"], 1);
    }
}

#[test]
fn damage_is_reported_at_start_and_by_backup_and_restore() {
    let home = tempfile::tempdir().unwrap();
    let home = home.path();
    let (file, copy) = (home.join("inarow.sqlite"), home.join("copy"));
    let [folder, source, copy] = [home, &file, &copy].map(|path| path.to_str().unwrap());
    let mut bytes = include_bytes!("version-1.sqlite").to_vec();
    let half = bytes.len() / 2;
    bytes[half..].fill(7);
    fs::write(&file, bytes).unwrap();
    for flags in [
        &["--data", folder][..],
        &["--data", folder, "--backup", copy],
        &["--restore", source],
    ] {
        let (code, text) = run(home, flags);
        assert!(
            code == Some(1) && text.contains("damaged"),
            "{flags:?}: {text}"
        );
    }
    assert!(!Path::new(copy).exists());
}

#[test]
fn after_a_pause_an_absent_players_clock_runs_again() {
    let venue = Venue::new();
    let [mut ada, bo] = venue.site.begin(json!({}), ["Ada", "Bo"]);
    ada.game("running");
    venue.site.order(json!({"do": "pause"}));
    ada.game("paused");
    drop(bo);
    ada.wait(|update| update["game"]["present"].to_string().contains("false"));
    venue.site.order(json!({"do": "resume"}));
    assert_eq!(ada.next("game")["game"]["phase"], "running");
}

#[test]
fn a_game_with_no_clock_can_be_left_by_whoever_waits() {
    for (seconds, outcome) in [(3600, "wait_for_move"), (0, "no_move")] {
        let venue = Venue::with(Limits {
            move_without_clock: Duration::from_secs(seconds),
            ..Limits::default()
        });
        let ([mut x, mut o], id) = Peer::playing(&venue.site, json!({"variant": "connect-four"}));
        x.play(&id, 0, "4");
        o.ply(1);
        o.play(&id, 1, "4");
        x.ply(2);
        x.say(json!({"type": "abandon", "game": id}));
        x.is_refused("not_allowed", "has begun");
        o.say(json!({"type": "abandon", "game": id}));
        o.wait(|update| update["code"] == outcome || update["game"]["note_code"] == outcome);
    }
}
