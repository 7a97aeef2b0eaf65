//! The server of "Host a game".

use std::net::{Ipv4Addr, SocketAddr};

use bevy::prelude::*;
use inarow_online::Link;

use crate::core::{Phrase, phrase};

/// Where a hosted server listens.
#[derive(Resource)]
pub struct HostAddress(pub SocketAddr);

impl Default for HostAddress {
    fn default() -> HostAddress {
        HostAddress((Ipv4Addr::UNSPECIFIED, Link::DEFAULT_PORT).into())
    }
}

/// It stops when this is dropped.
pub struct HostedServer {
    /// For this window.
    pub link: Link,
    /// As a friend would type it.
    pub address: String,
    _server: Box<dyn Send + Sync>,
}

#[cfg(feature = "server")]
pub fn host(listen: SocketAddr, name: &str) -> Result<HostedServer, Phrase> {
    use inarow_server::{Config, Server};
    let start = |port| {
        let mut config = Config::new(SocketAddr::new(listen.ip(), port), None);
        config.announce = Some(name.to_owned());
        Server::start(config)
    };
    // Any port will do if the usual one is taken.
    let server = start(listen.port()).or_else(|_| start(0));
    let server = server.map_err(|error| phrase!("host-failed", cause = error.to_string()))?;
    Ok(HostedServer {
        link: server.local_url().parse().map_err(Phrase::verbatim)?,
        address: server.url().to_owned(),
        _server: Box::new(std::sync::Mutex::new(server)),
    })
}

#[cfg(not(feature = "server"))]
pub fn host(_: SocketAddr, _: &str) -> Result<HostedServer, Phrase> {
    Err(phrase!("host-unavailable"))
}
