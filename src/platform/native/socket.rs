//! The WebSocket to a relay, on a thread of its own.

use std::io::ErrorKind;
use std::net::{TcpStream, ToSocketAddrs};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::Arc;
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use engine::room::SocketOrder;
use tungstenite::client::IntoClientRequest;
use tungstenite::protocol::WebSocketConfig;
use tungstenite::stream::MaybeTlsStream;
use tungstenite::{Connector, Error, HandshakeError, Message, WebSocket};

use super::tls;
use crate::platform::{SocketError, SocketNews};

const LONGEST_CONNECT: Duration = Duration::from_secs(4);
/// While there is nothing to send, the socket is read this often.
const POLL_EVERY: Duration = Duration::from_millis(3);
const QUIET_AFTER: Duration = Duration::from_secs(1);
const LONGEST_GOODBYE: Duration = Duration::from_millis(500);
/// Twice what a relay may send at once.
const LARGEST_MESSAGE: usize = 128 << 10;

type Socket = WebSocket<MaybeTlsStream<TcpStream>>;
type Deliver = dyn Fn(u32, SocketNews) + Send + Sync;

pub struct RelaySocket {
    deliver: Arc<Deliver>,
    /// Dropping it closes the socket, once the lines before have been sent.
    outgoing: Option<Sender<String>>,
    thread: Option<JoinHandle<()>>,
}

impl RelaySocket {
    /// `deliver` is called on the socket's thread, with the socket's id.
    pub fn new(deliver: impl Fn(u32, SocketNews) + Send + Sync + 'static) -> RelaySocket {
        RelaySocket {
            deliver: Arc::new(deliver),
            outgoing: None,
            thread: None,
        }
    }

    pub fn obey(&mut self, order: SocketOrder) {
        match order {
            SocketOrder::Open { id, url, greeting } => {
                self.open(id, url);
                self.obey(SocketOrder::Send(greeting));
            }
            SocketOrder::Send(line) => {
                // If the thread has ended, the news of that is already on its way.
                if let Some(outgoing) = &self.outgoing {
                    let _ = outgoing.send(line);
                }
            }
            SocketOrder::Close => self.outgoing = None,
        }
    }

    /// Gives the last lines a moment to leave before the process ends.
    pub fn finish(&mut self) {
        self.outgoing = None;
        let deadline = Instant::now() + LONGEST_GOODBYE;
        while self
            .thread
            .as_ref()
            .is_some_and(|thread| !thread.is_finished())
            && Instant::now() < deadline
        {
            thread::sleep(POLL_EVERY);
        }
    }

    fn open(&mut self, id: u32, url: String) {
        let (outgoing, lines) = mpsc::channel();
        let deliver = self.deliver.clone();
        let spawned = thread::Builder::new().name("relay".into()).spawn(move || {
            let cause = match connect(&url) {
                Ok(mut socket) => {
                    // However the connection ends, the game's answer is to connect again.
                    let _ = exchange(&mut socket, &lines, &|news| deliver(id, news));
                    None
                }
                Err(cause) => cause,
            };
            deliver(id, SocketNews::Closed(cause));
        });
        self.outgoing = Some(outgoing);
        self.thread = spawned.ok();
    }
}

fn connect(url: &str) -> Result<Socket, Option<SocketError>> {
    let request = url.into_client_request().or(Err(None))?;
    let (connector, usual_port) = if url.starts_with("wss:") {
        (tls::connector()?, 443)
    } else {
        (Connector::Plain, 80)
    };
    let host = request.uri().host().ok_or(None)?.trim_matches(['[', ']']);
    let stream = open_stream(host, request.uri().port_u16().unwrap_or(usual_port)).or(Err(None))?;
    let handle = stream.try_clone().or(Err(None))?;
    let limits = WebSocketConfig::default()
        .max_message_size(Some(LARGEST_MESSAGE))
        .max_frame_size(Some(LARGEST_MESSAGE));
    match tungstenite::client_tls_with_config(request, stream, Some(limits), Some(connector)) {
        Ok((socket, _response)) => {
            handle.set_nonblocking(true).or(Err(None))?;
            Ok(socket)
        }
        Err(HandshakeError::Failure(Error::Io(error))) if tls::is_distrust(&error) => {
            Err(Some(SocketError::Untrusted))
        }
        Err(_) => Err(None),
    }
}

fn open_stream(host: &str, port: u16) -> std::io::Result<TcpStream> {
    let mut addresses = (host, port).to_socket_addrs()?;
    let stream =
        addresses.find_map(|address| TcpStream::connect_timeout(&address, LONGEST_CONNECT).ok());
    let stream = stream.ok_or(ErrorKind::ConnectionRefused)?;
    stream.set_nodelay(true)?;
    stream.set_read_timeout(Some(LONGEST_CONNECT))?;
    Ok(stream)
}

fn exchange(
    socket: &mut Socket,
    lines: &Receiver<String>,
    deliver: &dyn Fn(SocketNews),
) -> Result<(), Error> {
    let mut delivered_at = Instant::now();
    let mut is_closing = false;
    while !is_closing || delivered_at.elapsed() < LONGEST_GOODBYE {
        match lines.recv_timeout(POLL_EVERY) {
            Ok(line) => _ = unless_blocked(socket.write(Message::text(line)))?,
            Err(RecvTimeoutError::Timeout) => {}
            // Reading goes on until the relay has answered. Closing with unread data could lose the last lines.
            Err(RecvTimeoutError::Disconnected) if is_closing => thread::sleep(POLL_EVERY),
            Err(RecvTimeoutError::Disconnected) => {
                is_closing = true;
                delivered_at = Instant::now();
                unless_blocked(socket.close(None))?;
            }
        }
        unless_blocked(socket.flush())?;
        while let Some(message) = unless_blocked(socket.read())? {
            if let (Message::Text(text), false) = (message, is_closing) {
                deliver(SocketNews::Text(text.to_string()));
                delivered_at = Instant::now();
            }
        }
        if delivered_at.elapsed() > QUIET_AFTER {
            deliver(SocketNews::Quiet);
            delivered_at = Instant::now();
        }
    }
    Ok(())
}

/// Having to wait is no error. The socket keeps what it could not write yet.
fn unless_blocked<T>(result: Result<T, Error>) -> Result<Option<T>, Error> {
    match result {
        Err(Error::Io(error)) if error.kind() == ErrorKind::WouldBlock => Ok(None),
        other => other.map(Some),
    }
}
