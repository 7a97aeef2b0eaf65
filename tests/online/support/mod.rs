mod http;
mod peer;
mod process;
mod recount;

use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use inarow_online::{Client, Options, RemoteGame, Snapshot};
use inarow_server::{Config, Limits, Server};
use serde_json::{Value, json};
use tempfile::TempDir;

pub use http::{PATIENCE, Site};
pub use peer::Peer;
pub use process::{Process, serve};
pub use recount::{Unplayed, assert_standings_follow_from_records};

#[track_caller]
pub fn eventually<T>(mut found: impl FnMut() -> Option<T>) -> T {
    let began = Instant::now();
    loop {
        if let Some(value) = found() {
            return value;
        }
        assert!(began.elapsed() < PATIENCE, "it never happened");
        std::thread::sleep(Duration::from_millis(10));
    }
}

impl Site {
    #[track_caller]
    pub fn reach(&self, stage: &str) -> Value {
        eventually(|| Some(self.report()).filter(|report| report["stage"] == stage))
    }

    /// Creates the competition, signs `names` up by its code, and starts it.
    pub fn begin<const N: usize>(&self, settings: Value, names: [&str; N]) -> [Peer; N] {
        let code = self.create(settings);
        let peers = names.map(|name| {
            let mut peer = Peer::named(self, name);
            peer.say(json!({"type": "enter", "code": code}));
            peer.next("entered");
            peer
        });
        self.start(1);
        peers
    }
}

/// A server in this process.
pub struct Venue {
    pub server: Server,
    pub site: Site,
    pub folder: TempDir,
}

pub fn config(folder: &Path) -> Config {
    Config {
        reviews_in_spare_time: false,
        ..Config::new(([127, 0, 0, 1], 0).into(), Some(folder.to_owned()))
    }
}

impl Venue {
    pub fn new() -> Venue {
        Venue::with(Limits::default())
    }

    pub fn with(limits: Limits) -> Venue {
        let folder = tempfile::tempdir().unwrap();
        let server = Server::start(Config {
            limits,
            ..config(folder.path())
        })
        .unwrap();
        let site = Site::of(&server, server.organiser_secret().unwrap());
        Venue {
            server,
            site,
            folder,
        }
    }

    /// At a new port.
    pub fn restart(self) -> Venue {
        drop(self.server);
        let server = Server::start(config(self.folder.path())).unwrap();
        let site = Site::of(&server, &self.site.secret);
        Venue {
            server,
            site,
            folder: self.folder,
        }
    }

    pub fn client(&self, name: &str) -> Client {
        let client = client(&self.site.url(), Some(name), self.folder.path());
        until(&client, |now| now.name.clone());
        client
    }
}

pub fn client(url: &str, name: Option<&str>, home: &Path) -> Client {
    let options = Options {
        data_folder: Some(home.to_owned()),
        ..Options::new(url.parse().unwrap(), name.map(String::from))
    };
    Client::connect(options, Arc::new(|| ()))
}

#[track_caller]
pub fn until<T>(client: &Client, found: impl Fn(&Snapshot) -> Option<T>) -> T {
    eventually(|| found(&client.snapshot()))
}

#[track_caller]
pub fn remote_game(client: &Client, wanted: impl Fn(&RemoteGame) -> bool) -> RemoteGame {
    until(client, |now| now.remote_game.clone().filter(&wanted))
}
