//! Internal to inarow: games and competitions online, with their storage and pages.
//!
//! `web` carries messages on one thread. On another, `hub` passes them to the parts that own the
//! state: `context` (accounts and connections), `games`, `competitions`, `reviews`, `friendly` and
//! `feeds`. They keep `model`, `contest` and `coaching` data in `store`. Imports point one way, as
//! `layers` tests.

mod address;
mod coaching;
mod code;
mod competitions;
mod contest;
mod context;
mod export;
mod fair_play;
mod feeds;
mod friendly;
mod games;
mod hub;
#[cfg(test)]
mod layers;
mod limits;
mod list;
mod model;
mod reviews;
mod store;
mod web;

use std::io;
use std::net::SocketAddr;
use std::path::PathBuf;
use std::sync::{Arc, mpsc};
use std::thread::{self, JoinHandle};

use inarow_online::{Announcer, secret};
use tempfile::TempDir;
use tokio::sync::{Notify, Semaphore};

use hub::Hub;
use store::Store;

pub use coaching::{Examiner, MoveFacts};
pub use contest::simulation::{SimulatedGame, SimulatedSwiss};
pub use fair_play::{FairPlay, Finding};
pub use limits::Limits;
pub use store::{back_up, restore};

#[derive(Debug, thiserror::Error)]
pub enum ServerError {
    #[error("cannot listen on {0}: {1}")]
    Listen(SocketAddr, io::Error),
    #[error("another server is using this folder")]
    InUse,
    #[error("the database is of version {0}, which needs a newer inarow")]
    Newer(i32),
    #[error("the database belongs to another program")]
    Foreign,
    #[error("the file is empty")]
    Empty,
    #[error("inarow.sqlite was replaced, and inarow.sqlite-wal belongs to the one before")]
    ForeignLog,
    #[error("the database is damaged: {0}")]
    Damaged(String),
    #[error("the database failed: {0}")]
    Database(#[from] rusqlite::Error),
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("the server met a bug; nothing that it acknowledged is lost")]
    Bug,
}

#[derive(Clone, Debug)]
pub struct Config {
    pub listen: SocketAddr,
    /// `None` is a temporary folder, removed when the server stops.
    pub data: Option<PathBuf>,
    /// The players' address, where that is a proxy's.
    pub url: Option<String>,
    /// The name under which it is listed on the local network, unless it listens on loopback.
    pub announce: Option<String>,
    /// Replaces the organiser's secret.
    pub new_organiser_link: bool,
    /// Whether games are reviewed before anyone asks for their reviews.
    pub reviews_in_spare_time: bool,
    pub limits: Limits,
}

impl Config {
    pub fn new(listen: SocketAddr, data: Option<PathBuf>) -> Config {
        Config {
            listen,
            data,
            url: None,
            announce: None,
            new_organiser_link: false,
            reviews_in_spare_time: true,
            limits: Limits::default(),
        }
    }
}

/// A running server. Dropping it stops it.
pub struct Server {
    address: SocketAddr,
    urls: Vec<String>,
    organiser_secret: Option<String>,
    limits: Limits,
    stop: Arc<Notify>,
    hub: Option<JoinHandle<Result<(), ServerError>>>,
    network: Option<JoinHandle<()>>,
    announcer: Option<Announcer>,
    _scratch: Option<TempDir>,
}

impl Server {
    /// Returns once it is listening.
    pub fn start(config: Config) -> Result<Server, ServerError> {
        let limits = config.limits.within_open_files();
        // Before the database, so that a busy port cannot use up the one showing of the secret.
        let listener = web::listen(config.listen);
        let listener = listener.map_err(|cause| ServerError::Listen(config.listen, cause))?;
        let address = listener.local_addr()?;
        let runtime = tokio::runtime::Builder::new_current_thread()
            .enable_all()
            .build()?;
        let listener = {
            let _inside = runtime.enter();
            tokio::net::TcpListener::from_std(listener)?
        };
        let (folder, scratch) = match config.data {
            Some(folder) => (folder, None),
            None => {
                tempfile::tempdir().map(|scratch| (scratch.path().to_owned(), Some(scratch)))?
            }
        };
        let mut store = Store::open(&folder)?;
        let (organiser_hash, organiser_secret) = match store.reader.organiser_hash()? {
            Some(hash) if !config.new_organiser_link => (hash, None),
            _ => {
                let secret = secret::generate();
                store.save_organiser_hash(&secret::hash(&secret));
                (secret::hash(&secret), Some(secret))
            }
        };
        let hub = Hub::load(store, limits, config.reviews_in_spare_time)?;
        let urls = match config.url {
            Some(url) => vec![url],
            None => address::for_others(address)
                .iter()
                .map(|at| format!("http://{at}"))
                .collect(),
        };
        let (events, queue) = mpsc::channel();
        let state = web::WebState {
            events,
            limits,
            organiser_hash,
            folder,
            url: urls[0].clone(),
            designs: Default::default(),
            sessions: Default::default(),
            rivals: Default::default(),
            review_readers: Semaphore::new(1),
            exports: Arc::new(Semaphore::new(1)),
        };
        let stop = Arc::new(Notify::new());
        let stopped = stop.clone();
        let network = thread::Builder::new()
            .name("network".into())
            .spawn(move || {
                runtime.block_on(async {
                    tokio::select! {
                        () = web::serve(listener, state) => {}
                        () = stopped.notified() => {}
                    }
                });
            })?;
        let hub = thread::Builder::new()
            .name("hub".into())
            .spawn(move || hub.run(&queue))?;
        Ok(Server {
            address,
            urls,
            organiser_secret,
            limits,
            stop,
            hub: Some(hub),
            network: Some(network),
            announcer: config
                .announce
                .and_then(|name| Announcer::start(&name, address)),
            _scratch: scratch,
        })
    }

    /// Where it listens, with the port that it was given.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// The address to tell other players.
    pub fn url(&self) -> &str {
        &self.urls[0]
    }

    /// Its addresses on this machine's other networks.
    pub fn other_urls(&self) -> &[String] {
        &self.urls[1..]
    }

    /// The address for a client on this machine.
    pub fn local_url(&self) -> String {
        format!("http://{}", address::local(self.address))
    }

    /// Whether it is on the local network's lists of hosts.
    pub fn is_announced(&self) -> bool {
        self.announcer.is_some()
    }

    /// Only its hash is stored, so it is known only in the run that made it.
    pub fn organiser_secret(&self) -> Option<&str> {
        self.organiser_secret.as_deref()
    }

    /// Those in force, which the system's limit on open files may have lowered.
    pub fn limits(&self) -> Limits {
        self.limits
    }

    /// A function that stops the server, for another thread to call.
    pub fn stopper(&self) -> impl Fn() + Send + 'static {
        let stop = self.stop.clone();
        move || stop.notify_one()
    }

    /// Serves until it is stopped or something fails. After a stop, the database is one file.
    pub fn wait(mut self) -> Result<(), ServerError> {
        let outcome = self.hub.take().and_then(|hub| hub.join().ok());
        self.stop.notify_one();
        let network = self.network.take().and_then(|network| network.join().ok());
        network.and(outcome).unwrap_or(Err(ServerError::Bug))
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.stop.notify_one();
        let _ = self.network.take().map(JoinHandle::join);
        let _ = self.hub.take().map(JoinHandle::join);
    }
}
