//! The network side: HTTP and WebSockets, on one thread. It keeps no game state.

mod about;
mod api;
mod client;
mod credentials;
mod designs;
mod organiser;
mod pages;
mod permit;
mod practice;
mod qr;
mod reply;
mod reviews;
mod rivals;
mod socket;
mod state;
mod text;

use std::convert::Infallible;
use std::io;
use std::net::SocketAddr;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use axum::Router;
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use inarow_online::say;
use inarow_support::lock;
use socket2::{Domain, Socket, Type};

use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::Semaphore;
use tokio::time::{sleep, timeout};

use crate::Limits;
use client::{ClientAddress, ProxiedLimits, forwarded_for};
use permit::ConnectionPermit;
use reply::{HttpError, with_refusal_as_json};

pub(crate) use state::WebState;

/// The system's buffers grow to megabytes for each client that stops reading. These do not.
const SEND_BUFFER: usize = 64 * 1024;
const RECEIVE_BUFFER: usize = 32 * 1024;
const HEADER_BYTES: usize = 32 * 1024;
const BACKLOG: i32 = 4096;
const REFUSALS_AT_ONCE: usize = 64;
/// Pages ask again each second, so only a stalled transfer loses by this.
const LONGEST_HTTP_CONNECTION: Duration = Duration::from_secs(300);

pub(crate) fn listen(address: SocketAddr) -> io::Result<std::net::TcpListener> {
    let socket = Socket::new(Domain::for_address(address), Type::STREAM, None)?;
    // So that a restart gets its port back at once. On Windows it would allow two servers.
    socket.set_reuse_address(cfg!(unix))?;
    if address.is_ipv6() {
        // So that `[::]` takes IPv4 too, which on Windows it otherwise does not. Some systems refuse.
        let _ = socket.set_only_v6(false);
    }
    socket.set_send_buffer_size(SEND_BUFFER)?;
    socket.set_recv_buffer_size(RECEIVE_BUFFER)?;
    socket.set_nonblocking(true)?;
    socket.bind(&address.into())?;
    socket.listen(BACKLOG)?;
    Ok(socket.into())
}

pub(crate) async fn serve(listener: TcpListener, state: WebState) {
    let limits = state.limits;
    let router = api::routes()
        .nest("/api/organiser", organiser::routes())
        .merge(pages::routes())
        .merge(text::routes())
        .with_state(Arc::new(state));
    let (counts, proxied) = (Arc::default(), ProxiedLimits::default());
    let refusals = Arc::new(Semaphore::new(REFUSALS_AT_ONCE));
    loop {
        let Ok((stream, peer)) = listener.accept().await else {
            // Out of files, or the peer has gone already.
            sleep(Duration::from_millis(20)).await;
            continue;
        };
        match ConnectionPermit::issue(&counts, peer.ip().to_canonical(), &limits) {
            Ok(permit) => drop(tokio::spawn(serve_connection(
                stream,
                permit,
                router.clone(),
                proxied.clone(),
                limits,
            ))),
            Err(reason) => {
                let Ok(permit) = refusals.clone().try_acquire_owned() else {
                    continue;
                };
                tokio::spawn(async move {
                    let _ = timeout(Duration::from_secs(2), refuse(stream, &reason)).await;
                    drop(permit);
                });
            }
        }
    }
}

async fn refuse(mut stream: TcpStream, reason: &str) -> io::Result<()> {
    // Closing with the request unread would reset the connection, and lose the answer.
    let _ = stream.read(&mut [0; 4096]).await?;
    let head = "HTTP/1.1 503 Service Unavailable\r\nConnection: close\r\nContent-Type: text/plain";
    let response = format!("{head}\r\nContent-Length: {}\r\n\r\n{reason}", reason.len());
    stream.write_all(response.as_bytes()).await
}

async fn serve_connection(
    stream: TcpStream,
    permit: ConnectionPermit,
    router: Router,
    proxied: ProxiedLimits,
    limits: Limits,
) {
    let _ = stream.set_nodelay(true);
    let (permit, router) = (Arc::new(permit), TowerToHyperService::new(router));
    let rate_limit = Mutex::new(limits.message_limit());
    let service = service_fn(move |mut request: hyper::Request<_>| {
        request.extensions_mut().insert(permit.clone());
        let forwarded = forwarded_for(permit.address, request.headers());
        request
            .extensions_mut()
            .insert(ClientAddress(forwarded.unwrap_or(permit.address)));
        let (is_allowed, most) = match forwarded {
            Some(address) => (
                proxied.take(address, &limits),
                limits.proxied_requests_per_second(),
            ),
            None => (lock(&rate_limit).take(), limits.messages_per_second),
        };
        let wants_json =
            (request.headers().get(header::ACCEPT)).is_some_and(|kind| kind == "application/json");
        let answer = is_allowed.then(|| router.call(request));
        async move {
            let mut response = match answer {
                Some(answer) => answer.await?,
                None => HttpError(StatusCode::TOO_MANY_REQUESTS, say::too_many_requests(most))
                    .into_response(),
            };
            if wants_json {
                response = with_refusal_as_json(response);
            }
            Ok::<_, Infallible>(pages::with_security_headers(response))
        }
    });
    let connection = hyper::server::conn::http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(limits.silence)
        .max_buf_size(HEADER_BYTES)
        .serve_connection(TokioIo::new(stream), service)
        .with_upgrades();
    tokio::pin!(connection);
    if timeout(LONGEST_HTTP_CONNECTION, connection.as_mut())
        .await
        .is_err()
    {
        connection.as_mut().graceful_shutdown();
        let _ = timeout(LONGEST_HTTP_CONNECTION, connection).await;
    }
}
