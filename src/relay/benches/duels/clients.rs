//! The players. They share one thread and one clock, and each message carries its sending time.

use crate::servers::Kind;
use futures_util::{SinkExt, StreamExt};
use std::net::SocketAddr;
use std::ops::Range;
use std::time::Duration;
use tokio::net::TcpStream;
use tokio::time::{interval_at, Instant};
use tokio_tungstenite::{client_async_with_config, WebSocketStream};
use tungstenite::client::IntoClientRequest;
use tungstenite::protocol::WebSocketConfig;

pub const BETWEEN_MESSAGES: Duration = Duration::from_millis(100);
const PAYLOAD_BYTES: usize = 60;

pub struct Player {
    socket: WebSocketStream<TcpStream>,
    kind: Kind,
    /// The seat whose messages this player times, as it is written in an entry.
    opponent: &'static str,
}

/// When the players play. Times are counted from `start`.
#[derive(Clone)]
pub struct Schedule {
    pub start: Instant,
    /// Only the messages that are sent in this span are counted.
    pub measured: Range<Duration>,
    pub end: Duration,
}

#[derive(Default)]
pub struct Tally {
    pub sent: usize,
    pub delivered: usize,
    /// From sending a message until the opponent reads it, or until its echo is read.
    pub delays: Vec<Duration>,
}

/// Connects two players, who share a room if the server is the relay.
pub async fn duel(kind: Kind, server: SocketAddr, number: u32) -> [Player; 2] {
    let mut host = Player::connect(kind, server, number, "1").await;
    let mut guest = Player::connect(kind, server, number, "0").await;
    if kind == Kind::Relay {
        let code = host.enter("open 1 bench").await;
        guest.enter(&format!("join 1 bench {code} 0")).await;
    }
    [host, guest]
}

impl Player {
    async fn connect(kind: Kind, server: SocketAddr, duel: u32, opponent: &'static str) -> Player {
        let stream = TcpStream::connect(server).await.unwrap();
        stream.set_nodelay(true).unwrap();
        let mut request = format!("ws://{server}/ws").into_client_request().unwrap();
        // Each duel has an address of its own, so that the relay can keep its default limits.
        let address = format!("2001:db8:{duel:x}::1").parse().unwrap();
        request.headers_mut().insert("x-forwarded-for", address);
        let config = WebSocketConfig::default().read_buffer_size(1024);
        let handshake = client_async_with_config(request, stream, Some(config));
        Player {
            socket: handshake.await.unwrap().0,
            kind,
            opponent,
        }
    }

    /// Returns the room's code.
    async fn enter(&mut self, line: &str) -> String {
        self.socket.send(line.into()).await.unwrap();
        let welcome = self.socket.next().await.unwrap().unwrap().to_string();
        let rest = welcome.strip_prefix("welcome ").expect(&welcome);
        rest.split(' ').next().unwrap().to_owned()
    }

    pub async fn play(mut self, schedule: Schedule, phase: Duration) -> Tally {
        let mut tally = Tally::default();
        let mut turns = interval_at(schedule.start + phase, BETWEEN_MESSAGES);
        let mut said = 0;
        while schedule.start.elapsed() < schedule.end {
            tokio::select! {
                _ = turns.tick() => {
                    said += 1;
                    let micros = schedule.start.elapsed().as_micros() as u64;
                    let line = format!("say {said} {micros:0PAYLOAD_BYTES$}");
                    self.socket.send(line.into()).await.unwrap();
                    if schedule.measured.contains(&Duration::from_micros(micros)) {
                        tally.sent += 1;
                    }
                }
                frame = self.socket.next() => {
                    for line in frame.unwrap().unwrap().to_text().unwrap().lines() {
                        self.count(line, &schedule, &mut tally);
                    }
                }
            }
        }
        tally
    }

    fn count(&self, line: &str, schedule: &Schedule, tally: &mut Tally) {
        let (payload, is_timed) = match line.split(' ').collect::<Vec<_>>()[..] {
            ["say", _, payload] if self.kind == Kind::Echo => (payload, true),
            ["entry", _, _, seat, "said", payload] => (payload, seat == self.opponent),
            ["entry", ..] | ["time", _] => return,
            _ => panic!("unexpected: {line}"),
        };
        let sent = Duration::from_micros(payload.parse().unwrap());
        if schedule.measured.contains(&sent) {
            tally.delivered += 1;
            if is_timed {
                tally.delays.push(schedule.start.elapsed() - sent);
            }
        }
    }
}
