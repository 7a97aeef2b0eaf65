//! Sending and receiving on a WebSocket.

use std::future::poll_fn;
use std::pin::Pin;

use futures_core::Stream;
use futures_sink::Sink;
use tokio::io::{AsyncRead, AsyncWrite};
use tokio_websockets::{Error, Message, WebSocketStream};

/// Whatever a WebSocket can run over.
pub trait Transport: AsyncRead + AsyncWrite + Send + Unpin {}

impl<T: AsyncRead + AsyncWrite + Send + Unpin> Transport for T {}

/// The next message. Cancelling the call loses none.
pub async fn receive<T: Transport>(
    socket: &mut WebSocketStream<T>,
) -> Option<Result<Message, Error>> {
    poll_fn(|context| Pin::new(&mut *socket).poll_next(context)).await
}

/// Writes `messages`, and flushes them together.
pub async fn send<T: Transport>(
    socket: &mut WebSocketStream<T>,
    messages: impl IntoIterator<Item = Message>,
) -> Result<(), Error> {
    let mut socket = Pin::new(socket);
    for message in messages {
        poll_fn(|context| socket.as_mut().poll_ready(context)).await?;
        socket.as_mut().start_send(message)?;
    }
    poll_fn(|context| socket.as_mut().poll_flush(context)).await
}
