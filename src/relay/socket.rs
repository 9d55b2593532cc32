//! A client's WebSocket, with the limits on its frames and on how long it may stall.

use crate::log::MAX_FRAME_BYTES;
use crate::{Limits, Refusal};
use axum::body::Bytes;
use axum::extract::ws::{Message, Utf8Bytes, WebSocket, WebSocketUpgrade};
use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use std::num::NonZeroU32;
use std::time::Duration;
use tokio::time::{sleep, timeout};
use tungstenite::error::ProtocolError;

/// Most frames are under 100 bytes, and the default of 128 KiB would be most of the relay's memory.
const READ_BUFFER_BYTES: usize = 1024;
/// Leaves space in the relay's frame for the words before a payload.
const LARGEST_MESSAGE_BYTES: usize = MAX_FRAME_BYTES - 1024;
/// How long a closing connection waits for the client to read the last frames.
const LINGER: Duration = Duration::from_secs(2);

/// Why a connection is over.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum End {
    Refused(Refusal),
    /// The client sent `leave`.
    Left,
    /// The client closed the WebSocket.
    Closed,
    /// The client vanished, fell silent or stopped reading, so there is nobody to tell.
    Lost,
}

impl From<Refusal> for End {
    fn from(refusal: Refusal) -> End {
        End::Refused(refusal)
    }
}

pub struct Socket {
    websocket: WebSocket,
    rate: DefaultDirectRateLimiter,
    silence: Duration,
}

impl Socket {
    pub fn configure(upgrade: WebSocketUpgrade, limits: &Limits) -> WebSocketUpgrade {
        let message_bytes = limits.message_bytes.min(LARGEST_MESSAGE_BYTES);
        upgrade
            .read_buffer_size(READ_BUFFER_BYTES)
            .write_buffer_size(0)
            .max_write_buffer_size(2 * MAX_FRAME_BYTES)
            .max_frame_size(message_bytes)
            .max_message_size(message_bytes)
    }

    pub fn new(websocket: WebSocket, limits: &Limits) -> Socket {
        let at_least_one = |count| NonZeroU32::new(count).unwrap_or(NonZeroU32::MIN);
        let quota = Quota::per_second(at_least_one(limits.messages_per_second))
            .allow_burst(at_least_one(limits.message_burst));
        Socket {
            websocket,
            rate: RateLimiter::direct(quota),
            silence: limits.silence,
        }
    }

    /// The next frame's text, or `None` for a WebSocket ping or pong. Nothing is lost if the future
    /// is dropped.
    pub async fn receive(&mut self) -> Result<Option<Utf8Bytes>, End> {
        let message = self.websocket.recv().await.ok_or(End::Lost)?;
        let text = match message.map_err(end_after_error)? {
            Message::Text(text) => Some(text),
            Message::Ping(_) | Message::Pong(_) => None,
            Message::Binary(_) => return Err(Refusal::Malformed.into()),
            Message::Close(_) => return Err(End::Closed),
        };
        self.rate.check().map_err(|_| Refusal::TooFast)?;
        Ok(text)
    }

    pub async fn send(&mut self, text: String) -> Result<(), End> {
        self.send_message(Message::text(text)).await
    }

    pub async fn ping(&mut self) -> Result<(), End> {
        self.send_message(Message::Ping(Bytes::new())).await
    }

    /// Tells the client why, if it was refused, and closes.
    pub async fn close(mut self, end: End) {
        let _ = timeout(LINGER, self.say_goodbye(end)).await;
    }

    async fn say_goodbye(&mut self, end: End) -> Result<(), End> {
        match end {
            End::Lost => return Ok(()),
            End::Closed => {
                // One more read sends the answer to the client's close frame.
                self.websocket.recv().await;
                return Ok(());
            }
            End::Refused(refusal) => self.send(format!("refused {refusal}")).await?,
            End::Left => {}
        }
        self.send_message(Message::Close(None)).await?;
        // Closing with unread input resets the connection, and the client could lose the refusal.
        loop {
            match self.websocket.recv().await {
                Some(Ok(Message::Close(_))) => return Ok(()),
                Some(Ok(_)) => {}
                // Nothing can be read after a bad frame, so only waiting is left.
                Some(Err(_)) | None => break,
            }
        }
        sleep(LINGER / 4).await;
        Ok(())
    }

    async fn send_message(&mut self, message: Message) -> Result<(), End> {
        match timeout(self.silence, self.websocket.send(message)).await {
            Ok(Ok(())) => Ok(()),
            Ok(Err(_)) | Err(_) => Err(End::Lost),
        }
    }
}

fn end_after_error(error: axum::Error) -> End {
    use tungstenite::Error::{Capacity, Protocol, Utf8};
    match error.into_inner().downcast_ref() {
        Some(Capacity(_)) => Refusal::TooLarge.into(),
        Some(Protocol(ProtocolError::ResetWithoutClosingHandshake)) => End::Lost,
        Some(Protocol(_) | Utf8(_)) => Refusal::Malformed.into(),
        _ => End::Lost,
    }
}
