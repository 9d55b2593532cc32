//! What the operator chooses.

use std::path::PathBuf;
use std::time::Duration;

const KIB: usize = 1024;
const MIB: usize = 1024 * KIB;

/// How to run a relay. It has no `Debug`, because the Redis URL may hold a password.
#[derive(Clone)]
pub struct Config {
    /// `HOST:PORT`. Port 0 picks a free one.
    pub listen: String,
    /// The folder of the built site, if the relay should serve it.
    pub site: Option<PathBuf>,
    /// A `redis://` URL. Without one, rooms are kept in this process's memory.
    pub redis: Option<String>,
    /// What clients may use.
    pub limits: Limits,
}

/// What clients may use. Relays that share a Redis should have the same limits.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// The size of a client's frame. Above 63 KiB it counts as 63 KiB, so that every entry fits in
    /// one of the relay's frames.
    pub message_bytes: usize,
    /// The steady rate of one connection's frames.
    pub messages_per_second: u32,
    /// The frames that one connection may send at once.
    pub message_burst: u32,
    /// The seats of one room that may be connected together.
    pub connected_per_room: usize,
    /// The size of one room's log. An entry counts as its payload and 64 bytes.
    pub log_bytes: usize,
    /// The size of all the logs in this relay's memory. With Redis, those are copies of the logs
    /// that its own clients read.
    pub all_logs_bytes: usize,
    /// The WebSockets of one address. It may have twice as many TCP connections.
    pub connections_per_address: usize,
    /// The WebSockets of this relay. It accepts twice as many TCP connections.
    pub connections: usize,
    /// The rooms that one address has opened, and that have not ended.
    pub rooms_per_address: usize,
    /// All the rooms of a relay with no Redis. Redis has its own `maxmemory`.
    pub rooms: usize,
    /// The wrong codes and tokens that one address may try before it is slowed.
    pub wrong_guesses: u32,
    /// The time in which an address earns back one wrong guess.
    pub wrong_guess_interval: Duration,
    /// The time allowed for a request's headers, and then for `open` or `join`.
    pub greeting: Duration,
    /// The relay sends `time` when it has sent nothing else for this long.
    pub heartbeat: Duration,
    /// A connection is dropped when it has sent nothing, or accepted nothing, for this long.
    pub silence: Duration,
    /// With Redis, a seat gets its `went` when its relay has not vouched for it for this long.
    pub lease: Duration,
    /// A room ends when nobody has been connected for this long.
    pub empty_room: Duration,
    /// A room ends when nobody has said anything for this long.
    pub idle_room: Duration,
}

impl Default for Limits {
    fn default() -> Self {
        Limits {
            message_bytes: 16 * KIB,
            messages_per_second: 30,
            message_burst: 200,
            connected_per_room: 16,
            log_bytes: 16 * MIB,
            all_logs_bytes: 1024 * MIB,
            connections_per_address: 64,
            connections: 4096,
            rooms_per_address: 16,
            rooms: 16_384,
            wrong_guesses: 10,
            wrong_guess_interval: Duration::from_secs(10),
            greeting: Duration::from_secs(10),
            heartbeat: Duration::from_secs(2),
            silence: Duration::from_secs(20),
            lease: Duration::from_secs(25),
            empty_room: Duration::from_secs(10 * 60),
            idle_room: Duration::from_secs(2 * 60 * 60),
        }
    }
}
