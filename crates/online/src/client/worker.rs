//! The client's thread: it signs in, carries messages, and comes back after a break.

use std::sync::Arc;
use std::time::{Duration, Instant};

use inarow_support::{data_folder, printable};
use tokio::time::{sleep, sleep_until, timeout};
use tokio_websockets::Message;

use super::connect::{Failure, Socket, connect};
use super::{Connection, Options, Shared};
use crate::tokens::TokenFile;
use crate::wire::{Cause, Hello, Notice, Request, Update, VERSION};
use crate::{Name, say, socket};

/// How long to keep trying a server that has never answered.
const FIRST_PATIENCE: Duration = Duration::from_secs(3);
const NETWORK_TIMEOUT: Duration = Duration::from_secs(15);
/// After this much silence the client pings, and after twice as much it connects again.
const QUIET: Duration = Duration::from_secs(6);
const FIRST_RETRY: Duration = Duration::from_millis(100);
const SLOWEST_RETRY: Duration = Duration::from_secs(3);

enum Break {
    Passing(String),
    /// It may pass too, but has a sentence of its own.
    Refused(Notice),
    Final(Notice),
}

fn passing(cause: impl ToString) -> Break {
    Break::Passing(cause.to_string())
}

pub(super) struct Worker {
    options: Options,
    says_ready: bool,
    shared: Arc<Shared>,
    /// Whether the last connection worked, so that the next try may come soon.
    was_welcome: bool,
    has_been_online: bool,
}

impl Worker {
    pub(super) fn new(options: Options, says_ready: bool, shared: Arc<Shared>) -> Worker {
        Worker {
            options,
            says_ready,
            shared,
            was_welcome: false,
            has_been_online: false,
        }
    }

    /// Returns why it gave up.
    pub(super) async fn run(mut self) -> Notice {
        let token = match self.token() {
            Ok(token) => token,
            Err(reason) => return reason,
        };
        let began = Instant::now();
        let mut delay = FIRST_RETRY;
        loop {
            let (reason, refusal) = match self.connect(token.clone()).await {
                Err(Break::Final(reason)) => return reason,
                Err(Break::Passing(reason)) => (reason, None),
                Err(Break::Refused(refusal)) => (refusal.text.clone(), Some(refusal)),
            };
            let reason = printable(reason.trim_end_matches('.'));
            if self.has_been_online {
                let problem = refusal.unwrap_or_else(|| say::connection_lost(&reason));
                self.shared
                    .change(|state| state.lose(Connection::Reconnecting, problem));
            } else if began.elapsed() > FIRST_PATIENCE {
                return refusal.unwrap_or_else(|| say::cannot_reach(&self.options.link, reason));
            }
            if std::mem::take(&mut self.was_welcome) {
                delay = FIRST_RETRY;
            }
            // The jitter spreads a crowd that lost the same server at the same moment.
            sleep(delay.mul_f64(0.5 + fastrand::f64())).await;
            delay = SLOWEST_RETRY.min(delay * 2);
        }
    }

    fn token_file(&self, name: &str) -> Result<TokenFile, Notice> {
        let name: Name = name
            .parse()
            .map_err(say::name_cause)
            .map_err(say::name_unfit)?;
        let folder = self.options.data_folder.clone().or_else(data_folder);
        let folder = folder.ok_or_else(say::no_home_folder)?;
        Ok(TokenFile::new(&folder, &self.options.link, &name))
    }

    fn token(&self) -> Result<Option<String>, Notice> {
        match (&self.options.link.key, &self.options.name) {
            (None, Some(name)) => self
                .token_file(name)?
                .read_or_create()
                .map(Some)
                .map_err(say::secret_not_kept),
            (key, _) => Ok(key.clone()),
        }
    }

    async fn connect(&mut self, token: Option<String>) -> Result<std::convert::Infallible, Break> {
        let link = &self.options.link;
        let dialled = timeout(NETWORK_TIMEOUT, connect(link)).await;
        let mut socket = match dialled.map_err(|_| passing("no answer"))? {
            Ok(socket) => socket,
            Err(Failure::Network(cause)) => return Err(passing(cause)),
            Err(Failure::Answer(refusal)) => return Err(Break::Refused(refusal)),
        };
        let hello = Request::Hello(Hello {
            spectator_key: None,
            version: VERSION,
            name: self.options.name.clone().filter(|_| !link.is_personal()),
            token,
            program: self.options.program,
            legal: false,
            says_ready: self.says_ready,
            reports_leaving: false,
            choices: false,
            showing: self
                .shared
                .lock()
                .snapshot
                .remote_game
                .as_ref()
                .map(|remote_game| remote_game.id),
        });
        send(&mut socket, vec![hello]).await?;
        let (mut heard, mut pinged) = (tokio::time::Instant::now(), false);
        loop {
            tokio::select! {
                biased;
                () = self.shared.has_requests.notified() => {}
                message = socket::receive(&mut socket) => {
                    let message = message.ok_or_else(|| passing("the connection closed"))?;
                    (heard, pinged) = (tokio::time::Instant::now(), false);
                    if let Some(text) = message.map_err(passing)?.as_text() {
                        self.read(text)?;
                    }
                }
                () = sleep_until(heard + QUIET) => {
                    if pinged {
                        return Err(passing("the server has gone silent"));
                    }
                    (heard, pinged) = (tokio::time::Instant::now(), true);
                    send(&mut socket, vec![Request::Ping]).await?;
                }
            }
            let requests = std::mem::take(&mut self.shared.lock().outbox);
            send(&mut socket, requests).await?;
        }
    }

    fn read(&mut self, text: &str) -> Result<(), Break> {
        let update = serde_json::from_str(text).unwrap_or_else(|cause| {
            Update::Refused(Cause::Malformed.saying(say::bad_update(cause)))
        });
        match &update {
            Update::Refused(refusal) if refusal.cause.is_final() => {
                return Err(Break::Final(refusal.clone().into()));
            }
            Update::Refused(refusal) if refusal.cause == Cause::Limit => {
                // The server meant it, so come back slowly.
                self.was_welcome = false;
                return Err(passing(refusal));
            }
            Update::Welcome { name, .. } => self.welcomed(name.as_deref()),
            _ => {}
        }
        self.shared.change(|state| state.apply(update));
        Ok(())
    }

    fn welcomed(&mut self, name: Option<&str>) {
        // So that the name alone is enough next time.
        if let (Some(key), Some(name), false) = (&self.options.link.key, name, self.has_been_online)
            && let Err(error) = self
                .token_file(name)
                .and_then(|file| file.replace(key).map_err(say::secret_not_kept))
        {
            self.shared.change(|state| state.report(error));
        }
        self.was_welcome = true;
        self.has_been_online = true;
    }
}

async fn send(socket: &mut Socket, requests: Vec<Request>) -> Result<(), Break> {
    let encode = |request| Message::text(serde_json::to_string(&request).expect("plain data"));
    let sent = timeout(
        NETWORK_TIMEOUT,
        socket::send(socket, requests.into_iter().map(encode)),
    )
    .await;
    sent.map_err(|_| passing("the server has stopped reading"))?
        .map_err(passing)
}
