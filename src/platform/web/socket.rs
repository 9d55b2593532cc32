//! The browser's own WebSocket, which `assets/web/socket.js` holds.

use super::page;
use engine::room::SocketOrder;

pub struct RelaySocket;

/// A socket whose news comes among the page's events.
pub fn relay_socket() -> RelaySocket {
    RelaySocket
}

impl RelaySocket {
    pub fn obey(&mut self, order: SocketOrder) {
        match order {
            SocketOrder::Open { id, url, greeting } => {
                page::open_socket(id, url.as_str().into(), greeting.as_str().into());
            }
            SocketOrder::Send(line) => page::send_on_socket(line.as_str().into()),
            SocketOrder::Close => page::close_socket(),
        }
    }

    /// The browser sends what is left by itself.
    pub fn finish(&mut self) {}
}

/// Keeps a room's seat for this tab alone, so that a reload comes back to it.
pub fn keep_seat(seat: Option<&str>) {
    page::keep_seat(seat.unwrap_or_default().into());
}

pub fn kept_seat() -> Option<String> {
    page::kept_seat().text()
}
