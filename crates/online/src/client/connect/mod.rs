//! Opening a WebSocket, with TLS if the link asks for it.

use std::io;
use std::net::SocketAddr;
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpStream, lookup_host};
use tokio::task::JoinSet;
use tokio::time::{sleep, timeout};
use tokio_rustls::TlsConnector;
use tokio_rustls::rustls::pki_types::ServerName;
use tokio_rustls::rustls::{self, CertificateError, ClientConfig, RootCertStore, crypto};
use tokio_websockets::{ClientBuilder, Error, Limits, WebSocketStream, upgrade};

use crate::socket::Transport;
use crate::wire::Notice;
use crate::{Link, say};

pub(super) type Socket = WebSocketStream<Box<dyn Transport>>;

const UPDATE_LIMIT: usize = 1024 * 1024;
/// How long an address is tried alone before the next joins in, as in RFC 8305.
const HEAD_START: Duration = Duration::from_millis(250);
const REDIRECT_BYTES: u64 = 16 * 1024;
const REDIRECT_TIMEOUT: Duration = Duration::from_secs(3);

/// The system's roots, which may hold a campus's own, beside the public ones for a bare system.
static TLS: LazyLock<TlsConnector> = LazyLock::new(|| {
    let mut roots = RootCertStore::from_iter(webpki_roots::TLS_SERVER_ROOTS.iter().cloned());
    roots.add_parsable_certificates(rustls_native_certs::load_native_certs().certs);
    #[allow(
        deprecated,
        reason = "ring lacks post-quantum key exchange, but builds anywhere"
    )]
    let provider = crypto::ring::default_provider();
    let config = ClientConfig::builder_with_provider(Arc::new(provider))
        .with_safe_default_protocol_versions()
        .expect("ring has the usual versions")
        .with_root_certificates(roots);
    Arc::new(config.with_no_client_auth()).into()
});

#[derive(Debug)]
pub(super) enum Failure {
    Network(io::Error),
    /// Something answered, but not as a server does that lets one in.
    Answer(Notice),
}

impl From<io::Error> for Failure {
    fn from(cause: io::Error) -> Failure {
        Failure::Network(cause)
    }
}

pub(super) async fn connect(link: &Link) -> Result<Socket, Failure> {
    let addresses = lookup_host((link.bare_host(), link.port)).await?;
    race(link, in_order(addresses.collect())).await
}

/// IPv6 and IPv4 by turns, so that a broken one costs a single head start.
fn in_order(mut addresses: Vec<SocketAddr>) -> Vec<SocketAddr> {
    // A server listens on IPv4 by default, and Windows is slow to give up on `localhost`'s IPv6.
    addresses.sort_by_key(|address| address.is_ipv6() && address.ip().is_loopback());
    let mut counts = [0; 2];
    let mut numbered = Vec::from_iter(addresses.into_iter().map(|address| {
        let count = &mut counts[usize::from(address.is_ipv6())];
        *count += 1;
        (*count, address)
    }));
    numbered.sort_by_key(|&(turn, _)| turn);
    numbered.into_iter().map(|(_, address)| address).collect()
}

/// Whole handshakes are raced, since a broken path may pass small packets and lose large ones.
async fn race(link: &Link, addresses: Vec<SocketAddr>) -> Result<Socket, Failure> {
    let (mut waiting, mut attempts) = (addresses.into_iter(), JoinSet::new());
    let mut failure = Failure::Network(io::ErrorKind::AddrNotAvailable.into());
    loop {
        if let Some(address) = waiting.next() {
            attempts.spawn(handshake(link.clone(), address));
        }
        let ended = tokio::select! {
            ended = attempts.join_next() => ended,
            () = sleep(HEAD_START), if waiting.len() > 0 => continue,
        };
        let Some(ended) = ended else {
            return Err(failure);
        };
        match ended.map_err(io::Error::other)? {
            Err(Failure::Network(cause)) => failure = cause.into(),
            answered => return answered,
        }
    }
}

async fn open(link: &Link, address: SocketAddr) -> Result<Box<dyn Transport>, Failure> {
    let stream = TcpStream::connect(address).await?;
    stream.set_nodelay(true)?;
    if !link.secure {
        return Ok(Box::new(stream));
    }
    let name = ServerName::try_from(link.bare_host().to_owned()).map_err(io::Error::other)?;
    match TLS.connect(name, stream).await {
        Ok(stream) => Ok(Box::new(stream)),
        Err(cause) => Err(match cause.downcast() {
            Ok(cause) => Failure::Answer(tls_refusal(link, &cause)),
            Err(cause) => Failure::Network(cause),
        }),
    }
}

fn tls_refusal(link: &Link, cause: &rustls::Error) -> Notice {
    use CertificateError::*;
    match cause {
        rustls::Error::InvalidCertificate(cause) => match cause {
            UnknownIssuer | BadSignature => say::certificate_untrusted(link),
            Expired | ExpiredContext { .. } | NotValidYet | NotValidYetContext { .. } => {
                say::certificate_out_of_date(link)
            }
            NotValidForName | NotValidForNameContext { .. } => say::certificate_for_other(link),
            Other(other) if other.0.downcast_ref() == Some(&webpki::Error::CaUsedAsEndEntity) => {
                say::certificate_of_authority(link)
            }
            _ => say::cannot_reach(link, cause),
        },
        rustls::Error::InvalidMessage(_) => say::not_https(link),
        _ => say::cannot_reach(link, cause),
    }
}

async fn handshake(link: Link, address: SocketAddr) -> Result<Socket, Failure> {
    let builder = ClientBuilder::new()
        .uri(&link.socket_url())
        .map_err(io::Error::other)?;
    let builder = builder.limits(Limits::default().max_payload_len(Some(UPDATE_LIMIT)));
    let status = match builder.connect_on(open(&link, address).await?).await {
        Ok((socket, _)) => return Ok(socket),
        Err(Error::Io(cause)) => return Err(cause.into()),
        Err(Error::Upgrade(upgrade::Error::DidNotSwitchProtocols(status))) => status,
        Err(_) => return Err(Failure::Answer(say::not_a_server(&link))),
    };
    Err(Failure::Answer(match status {
        300..400 => match timeout(REDIRECT_TIMEOUT, redirect(&link, address)).await {
            Ok(Some(target)) if target != link.to_string() => say::redirected(&link, target),
            _ => say::no_websocket(&link, status),
        },
        429 | 503 => say::server_full(&link),
        502 | 504 => say::only_proxy(&link),
        _ => say::no_websocket(&link, status),
    }))
}

/// Asks again, since a failed handshake gives only its status. It is not followed: a name's token
/// belongs to one address, and the target may be a network's sign-in page.
async fn redirect(link: &Link, address: SocketAddr) -> Option<String> {
    let url: http::Uri = link.socket_url().parse().ok()?;
    let (path, host) = (url.path(), url.authority()?);
    let request = format!("GET {path} HTTP/1.1\r\nHost: {host}\r\nConnection: close\r\n\r\n");
    let mut stream = open(link, address).await.ok()?;
    stream.write_all(request.as_bytes()).await.ok()?;
    stream.flush().await.ok()?;
    let (mut stream, mut answer) = (stream.take(REDIRECT_BYTES), Vec::new());
    while stream.read_buf(&mut answer).await.ok()? > 0 {
        let mut headers = [httparse::EMPTY_HEADER; 100];
        let mut response = httparse::Response::new(&mut headers);
        if response.parse(&answer).ok()?.is_complete() {
            let mut headers = response.headers.iter();
            let location = headers.find(|header| header.name == http::header::LOCATION)?;
            let target = str::from_utf8(location.value).ok()?;
            return Some(target.parse::<Link>().ok()?.to_string());
        }
    }
    None
}

#[cfg(test)]
mod tests;
