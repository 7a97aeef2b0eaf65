//! The server of "Host a game".

use std::net::SocketAddr;

use inarow_online::Link;

/// The link for this window, the address for the friend, and the server.
type Hosted = (Link, String, Box<dyn Send + Sync>);

#[cfg(feature = "server")]
pub(super) fn host(listen: SocketAddr) -> Result<Hosted, String> {
    use inarow_server::{Config, Server};
    let start = |port| Server::start(Config::new(SocketAddr::new(listen.ip(), port), None));
    // Any port will do if the usual one is taken.
    let server = start(listen.port())
        .or_else(|_| start(0))
        .map_err(|error| format!("The game cannot be hosted: {error}"))?;
    let link = server
        .local_url()
        .parse::<Link>()
        .map_err(|error| error.to_string())?;
    Ok((
        link,
        server.url().to_owned(),
        Box::new(std::sync::Mutex::new(server)),
    ))
}

#[cfg(not(feature = "server"))]
pub(super) fn host(_: SocketAddr) -> Result<Hosted, String> {
    Err("This build has no server, so it can join games and not host them.".to_owned())
}
