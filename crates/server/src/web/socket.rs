//! One WebSocket: it carries requests to the hub, and updates back.

use std::net::IpAddr;
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Instant;

use axum::body::Bytes;
use axum::extract::{Extension, Request, State};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use base64::prelude::{BASE64_STANDARD, Engine};
use hyper_util::rt::TokioIo;
use inarow_online::say;
use inarow_online::socket::{receive, send};
use inarow_online::wire::{self, Cause, Refusal};
use ring::digest::{SHA1_FOR_LEGACY_USE_ONLY, digest};
use tokio::net::TcpStream;
use tokio::sync::{Semaphore, mpsc};
use tokio::time::{interval_at, timeout};
use tokio_websockets::{Limits, Message, ServerBuilder, WebSocketStream};

use super::{ClientAddress, ConnectionPermit, WebState};
use crate::context::{SessionId, not_allowed};
use crate::hub::Event;
use crate::limits::MESSAGE_BYTES;

/// From RFC 6455.
const ACCEPT_SUFFIX: &[u8] = b"258EAFA5-E914-47DA-95CA-C5AB0DC85B11";
const UPDATES_WAITING: usize = 256;
const REQUESTS_WAITING: usize = 4;
/// Up to this size a long message is read, so that its refusal can give the reason.
const FRAME_BYTES: usize = 4 * MESSAGE_BYTES;

pub(super) async fn upgrade(
    State(state): State<Arc<WebState>>,
    Extension(permit): Extension<Arc<ConnectionPermit>>,
    Extension(ClientAddress(address)): Extension<ClientAddress>,
    mut request: Request,
) -> Response {
    let value = |name| request.headers().get(name).map(|value| value.as_bytes());
    let is_socket = value(header::UPGRADE).is_some_and(|to| to.eq_ignore_ascii_case(b"websocket"))
        && value(header::SEC_WEBSOCKET_VERSION) == Some(b"13");
    let Some(key) = value(header::SEC_WEBSOCKET_KEY).filter(|_| is_socket) else {
        let text = "This address takes a WebSocket. A proxy must pass on the Upgrade header.";
        return (StatusCode::UPGRADE_REQUIRED, text).into_response();
    };
    let accept = digest(&SHA1_FOR_LEGACY_USE_ONLY, &[key, ACCEPT_SUFFIX].concat());
    let upgraded = hyper::upgrade::on(&mut request);
    tokio::spawn(async move {
        // Taking the bare stream frees HTTP's buffers. A client sends nothing before our answer.
        let Ok(Ok(parts)) = upgraded.await.map(|io| io.downcast::<TokioIo<TcpStream>>()) else {
            return;
        };
        drop(parts.read_buf);
        let limits = Limits::default().max_payload_len(Some(FRAME_BYTES));
        let mut socket = ServerBuilder::new()
            .limits(limits)
            .serve(parts.io.into_inner());
        let session = state.sessions.fetch_add(1, Ordering::Relaxed);
        let (sender, updates) = mpsc::channel(UPDATES_WAITING);
        let _ = state.events.send(Event::Open(session, address, sender));
        relay(&state, session, address, &mut socket, updates).await;
        let _ = state.events.send(Event::Close(session));
        let _ = timeout(state.limits.silence / 10, close_gracefully(&mut socket)).await;
        drop(permit);
    });
    let headers = [
        (header::CONNECTION, "upgrade".to_owned()),
        (header::UPGRADE, "websocket".to_owned()),
        (header::SEC_WEBSOCKET_ACCEPT, BASE64_STANDARD.encode(accept)),
    ];
    (StatusCode::SWITCHING_PROTOCOLS, headers).into_response()
}

/// Reads on to the end, since closing with anything unread could lose our last message.
async fn close_gracefully(socket: &mut WebSocketStream<TcpStream>) {
    let _ = send(socket, [Message::close(None, "")]).await;
    let _ = send(socket, []).await;
    while let Some(Ok(_)) = receive(socket).await {}
}

async fn relay(
    state: &WebState,
    session: SessionId,
    address: IpAddr,
    socket: &mut WebSocketStream<TcpStream>,
    mut updates: mpsc::Receiver<Bytes>,
) -> Option<()> {
    let silence = state.limits.silence;
    let permits = Arc::new(Semaphore::new(REQUESTS_WAITING));
    let mut pings = interval_at((Instant::now() + silence / 3).into(), silence / 3);
    let (mut heard, mut has_spoken) = (Instant::now(), false);
    let mut texts = Vec::new();
    loop {
        let next = async {
            Some((
                permits.clone().acquire_owned().await.ok()?,
                receive(socket).await?,
            ))
        };
        tokio::select! {
            count = updates.recv_many(&mut texts, 16) => {
                (count > 0).then_some(())?;
                timeout(silence, send(socket, texts.drain(..).map(Message::text))).await.ok()?.ok()?;
            }
            next = next => {
                let (_permit, message) = next?;
                let (message, arrived) = (message.ok()?, Instant::now());
                if message.is_text() || message.is_binary() {
                    has_spoken = true;
                    let request = parse(state, address, message.as_payload());
                    state.events.send(Event::Request { session, request, arrived, _permit }).ok()?;
                } else if message.is_ping() {
                    // Its pong goes out before more is read, so pongs cannot pile up.
                    timeout(silence, send(socket, [])).await.ok()?.ok()?;
                }
                heard = if has_spoken { arrived } else { heard };
            }
            _ = pings.tick() => {
                (heard.elapsed() < silence).then_some(())?;
                if heard.elapsed() > silence / 6 {
                    timeout(silence, send(socket, [Message::ping("")])).await.ok()?.ok()?;
                }
            }
        }
    }
}

fn parse(state: &WebState, from: IpAddr, bytes: &[u8]) -> Result<wire::Request, Refusal> {
    if bytes.len() > MESSAGE_BYTES {
        return Err(Cause::Limit.saying(say::message_too_long(MESSAGE_BYTES)));
    }
    let malformed = |cause| Cause::Malformed.saying(say::not_a_request(cause));
    let json = serde_json::from_slice(bytes).map_err(malformed)?;
    (state.designs.admit_all(&json, from, &state.limits)).map_err(not_allowed)?;
    serde_json::from_value(json).map_err(malformed)
}
