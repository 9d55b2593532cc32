//! Takes a new WebSocket as far as a seat.

use crate::address::Address;
use crate::server::Relay;
use crate::socket::{End, Socket};
use crate::store::Admission;
use crate::{connection, read_request, Refusal, Request};
use axum::extract::ws::Utf8Bytes;
use tokio::time::timeout;

/// Serves one WebSocket from its first frame to its last.
pub async fn greet(mut socket: Socket, address: Address, relay: &Relay) {
    let _permit = match relay.websockets.admit(Some(address)) {
        Ok(permit) => permit,
        Err(refusal) => return socket.close(refusal.into()).await,
    };
    match take_seat(&mut socket, address, relay).await {
        Ok((admission, from)) => connection::run(socket, admission, from, &relay.limits).await,
        Err(end) => socket.close(end).await,
    }
}

/// Returns the seat, and the index of the first entry that the client wants.
async fn take_seat(
    socket: &mut Socket,
    address: Address,
    relay: &Relay,
) -> Result<(Admission, usize), End> {
    let line = timeout(relay.limits.greeting, first_line(socket))
        .await
        .map_err(|_| Refusal::Idle)??;
    match read_request(&line)? {
        Request::Open { tag } => Ok((relay.store.open(tag, address).await?, 0)),
        Request::Join(join) => {
            let from = usize::try_from(join.from).map_err(|_| Refusal::Malformed)?;
            let attempt = relay.store.join(join);
            let admission = match join.token {
                Some(_) => relay.guesses.try_token(address, attempt).await?,
                None => relay.guesses.try_code(address, attempt).await?,
            };
            Ok((admission, from))
        }
        Request::Say { .. } | Request::Ping(_) | Request::Leave => Err(Refusal::Malformed.into()),
    }
}

async fn first_line(socket: &mut Socket) -> Result<Utf8Bytes, End> {
    loop {
        if let Some(line) = socket.receive().await? {
            return Ok(line);
        }
    }
}
