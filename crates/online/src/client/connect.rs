//! Opening a WebSocket, with TLS if the link asks for it.

use std::io;
use std::sync::{Arc, LazyLock};

use tokio::net::{TcpStream, lookup_host};
use tokio_rustls::TlsConnector;
use tokio_rustls::rustls::pki_types::ServerName;
use tokio_rustls::rustls::{ClientConfig, RootCertStore, crypto};
use tokio_websockets::{ClientBuilder, Error, Limits, WebSocketStream};

use crate::Link;
use crate::socket::Transport;

pub(super) type Socket = WebSocketStream<Box<dyn Transport>>;

const UPDATE_LIMIT: usize = 1024 * 1024;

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

pub(super) async fn connect(link: &Link) -> io::Result<Socket> {
    let mut addresses = Vec::from_iter(lookup_host((link.bare_host(), link.port)).await?);
    // A server listens on IPv4 by default, and Windows is slow to give up on `localhost`'s IPv6.
    addresses.sort_by_key(|address| address.is_ipv6() && address.ip().is_loopback());
    let stream = TcpStream::connect(&addresses[..]).await?;
    stream.set_nodelay(true)?;
    let stream: Box<dyn Transport> = if link.secure {
        let name = ServerName::try_from(link.bare_host().to_owned()).map_err(io::Error::other)?;
        Box::new(TLS.connect(name, stream).await?)
    } else {
        Box::new(stream)
    };
    let builder = ClientBuilder::new()
        .uri(&link.socket_url())
        .map_err(io::Error::other)?;
    let builder = builder.limits(Limits::default().max_payload_len(Some(UPDATE_LIMIT)));
    match builder.connect_on(stream).await {
        Ok((socket, _)) => Ok(socket),
        Err(Error::Io(cause)) => Err(cause),
        Err(cause) => Err(io::Error::other(format!(
            "it is full, or is not an inarow server ({cause})"
        ))),
    }
}
