//! A seat's lasting connection to its room. It connects again when a socket dies, and no message is lost or doubled.

use super::address::{RelayAddress, RoomCode};
use super::wire::{Entry, Line, News, Seat, Welcome};
use std::collections::VecDeque;

/// The wire's version, and then the game's. Raise the game's whenever two releases would read one log differently.
const VERSIONS: &str = "1 stackwell-1";
/// A relay sends something every two seconds, so a socket that is silent this long is dead.
const LONGEST_SILENCE_MS: u64 = 4500;
const RETRY_AFTER_MS: u64 = 400;
/// After this long with no connection, the room is given up.
const LONGEST_OUTAGE_MS: u64 = 45_000;
/// A device that was asleep gets at least this many tries, however long it slept.
const LEAST_TRIES: u32 = 5;
const PING_EVERY_MS: u64 = 2000;

/// What the caller must do with its socket.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SocketOrder {
    /// Close any socket, open a new one and send `greeting` on it. Whatever it brings must come back with this `id`.
    Open {
        id: u32,
        url: String,
        greeting: String,
    },
    Send(String),
    Close,
}

/// What it takes to come back to a seat. The token is a secret.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ticket {
    pub code: RoomCode,
    pub token: String,
}

/// Why a client is no longer in its room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Failure {
    #[error("no relay answers at that address")]
    NoRelay,
    #[error("there is no room with that code")]
    NoRoom,
    #[error("the room is full")]
    Full,
    #[error("the room is for another version of the game")]
    OtherVersion,
    #[error("the relay is too busy; try again in a minute")]
    Busy,
    #[error("the connection to the relay was lost")]
    Lost,
    #[error("the relay has lost its rooms")]
    Unavailable,
    #[error("the room has closed")]
    Closed,
    #[error("this seat was taken up in another window")]
    Replaced,
    #[error("the host has removed you from the room")]
    Removed,
    #[error("the game and the relay did not understand each other")]
    Garbled,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    /// There is no socket. One is opened at this time.
    Resting {
        until_ms: u64,
    },
    Greeting,
    /// The log had this many entries at the welcome.
    Open {
        log_length: u64,
    },
    Ended(Failure),
}

pub(super) struct Channel {
    pub relay: RelayAddress,
    /// It is `None` until the relay has opened a new room.
    pub code: Option<RoomCode>,
    token: Option<String>,
    pub seat: Option<Seat>,
    pub orders: Vec<SocketOrder>,
    pub round_trip_ms: Option<u32>,
    stage: Stage,
    socket_id: u32,
    entries_read: u64,
    /// The messages that have not been seen in the log yet, oldest first.
    unconfirmed: VecDeque<String>,
    /// How many of this seat's messages come before those.
    confirmed: u64,
    heard_at_ms: u64,
    pinged_at_ms: u64,
    /// When the connection was lost, and how often it has been tried since.
    outage: Option<(u64, u32)>,
    /// The relay's time minus ours. It is the greatest that any line has shown, so it never runs ahead of the relay.
    clock_offset_ms: i64,
    /// The log's length at this client's first welcome. This seat's earlier messages are from before a reload.
    first_own_index: u64,
}

impl Channel {
    pub fn new(relay: RelayAddress, code: Option<RoomCode>, token: Option<String>) -> Channel {
        Channel {
            relay,
            code,
            token,
            seat: None,
            orders: Vec::new(),
            round_trip_ms: None,
            stage: Stage::Resting { until_ms: 0 },
            socket_id: 0,
            entries_read: 0,
            unconfirmed: VecDeque::new(),
            confirmed: 0,
            heard_at_ms: 0,
            pinged_at_ms: 0,
            outage: None,
            clock_offset_ms: 0,
            first_own_index: 0,
        }
    }

    pub fn ticket(&self) -> Option<Ticket> {
        Some(Ticket {
            code: self.code.clone()?,
            token: self.token.clone()?,
        })
    }

    pub fn failure(&self) -> Option<Failure> {
        match self.stage {
            Stage::Ended(failure) => Some(failure),
            _ => None,
        }
    }

    /// Whether it is connected, and has read all that the log held when it connected.
    pub fn is_caught_up(&self) -> bool {
        matches!(self.stage, Stage::Open { log_length } if self.entries_read >= log_length)
    }

    pub fn unconfirmed_count(&self) -> usize {
        self.unconfirmed.len()
    }

    pub fn relay_time_ms(&self, now_ms: u64) -> u64 {
        now_ms.saturating_add_signed(self.clock_offset_ms)
    }

    /// Forgets earlier readings of the relay's clock, so that a fast clock here can't drift ahead for hours.
    pub fn set_clock(&mut self, now_ms: u64, relay_ms: u64) {
        self.clock_offset_ms = relay_ms as i64 - now_ms as i64;
    }

    pub fn say(&mut self, payload: String) {
        if let Stage::Open { .. } = self.stage {
            let number = self.confirmed + self.unconfirmed.len() as u64 + 1;
            self.send(format!("say {number} {payload}"));
        }
        self.unconfirmed.push_back(payload);
    }

    /// Gives up the seat for good.
    pub fn end(&mut self, failure: Failure) {
        if let Stage::Open { .. } = self.stage {
            self.send("leave".into());
        }
        self.orders.push(SocketOrder::Close);
        self.stage = Stage::Ended(failure);
    }

    pub fn advance(&mut self, now_ms: u64) {
        let is_silent = now_ms > self.heard_at_ms + LONGEST_SILENCE_MS;
        match self.stage {
            Stage::Resting { until_ms } if now_ms >= until_ms => self.connect(now_ms),
            Stage::Greeting | Stage::Open { .. } if is_silent => {
                self.closed(self.socket_id, now_ms)
            }
            Stage::Open { .. } if now_ms >= self.pinged_at_ms + PING_EVERY_MS => self.ping(now_ms),
            _ => {}
        }
    }

    pub fn is_current(&self, socket_id: u32) -> bool {
        socket_id == self.socket_id && matches!(self.stage, Stage::Greeting | Stage::Open { .. })
    }

    pub fn closed(&mut self, socket_id: u32, now_ms: u64) {
        if !self.is_current(socket_id) {
            return;
        }
        self.orders.push(SocketOrder::Close);
        let (since_ms, tries) = self.outage.get_or_insert((now_ms, 0));
        *tries += 1;
        let is_hopeless = *tries > LEAST_TRIES && now_ms > *since_ms + LONGEST_OUTAGE_MS;
        self.stage = if self.token.is_none() {
            Stage::Ended(Failure::NoRelay)
        } else if is_hopeless {
            Stage::Ended(Failure::Lost)
        } else {
            Stage::Resting {
                until_ms: now_ms + RETRY_AFTER_MS,
            }
        };
    }

    /// Takes in one line, and returns it if it is the log's next entry.
    pub fn read<'a>(&mut self, now_ms: u64, line: &'a str) -> Option<Entry<'a>> {
        self.heard_at_ms = now_ms;
        match (Line::read(line), self.stage) {
            (Some(Line::Refused(reason)), _) => self.refused(now_ms, reason),
            (Some(Line::Welcome(welcome)), Stage::Greeting) => self.welcomed(now_ms, welcome),
            (Some(Line::Time(relay_ms)), _) => self.read_clock(now_ms, relay_ms),
            (Some(Line::Pong(sent_ms)), _) => {
                self.round_trip_ms = u32::try_from(now_ms.saturating_sub(sent_ms)).ok();
            }
            (Some(Line::Entry(entry)), Stage::Open { .. }) if entry.index == self.entries_read => {
                self.entries_read += 1;
                self.read_clock(now_ms, entry.ms);
                let is_own = Some(entry.seat) == self.seat && entry.index >= self.first_own_index;
                if is_own && matches!(entry.news, News::Said(_)) {
                    self.unconfirmed.pop_front();
                    self.confirmed += 1;
                }
                return Some(entry);
            }
            _ => self.end(Failure::Garbled),
        }
        None
    }

    fn read_clock(&mut self, now_ms: u64, relay_ms: u64) {
        if relay_ms > self.relay_time_ms(now_ms) {
            self.set_clock(now_ms, relay_ms);
        }
    }

    fn connect(&mut self, now_ms: u64) {
        let from = self.entries_read;
        let greeting = match (&self.code, &self.token) {
            (None, _) => format!("open {VERSIONS}"),
            (Some(code), None) => format!("join {VERSIONS} {code} {from}"),
            (Some(code), Some(token)) => format!("join {VERSIONS} {code} {from} {token}"),
        };
        self.socket_id += 1;
        self.orders.push(SocketOrder::Open {
            id: self.socket_id,
            url: self.relay.socket_url(),
            greeting,
        });
        self.stage = Stage::Greeting;
        self.heard_at_ms = now_ms;
    }

    fn welcomed(&mut self, now_ms: u64, welcome: Welcome) {
        if self.seat.is_none() {
            self.confirmed = welcome.said;
            self.first_own_index = welcome.log_length;
            self.set_clock(now_ms, welcome.now_ms);
        }
        self.read_clock(now_ms, welcome.now_ms);
        self.code = Some(welcome.code);
        self.seat = Some(welcome.seat);
        self.token = Some(welcome.token.to_string());
        self.outage = None;
        self.stage = Stage::Open {
            log_length: welcome.log_length,
        };
        // The messages that were lost with the last socket are sent again.
        for (number, payload) in (self.confirmed + 1..).zip(&self.unconfirmed) {
            if number > welcome.said {
                let line = format!("say {number} {payload}");
                self.orders.push(SocketOrder::Send(line));
            }
        }
        self.ping(now_ms);
    }

    fn refused(&mut self, now_ms: u64, reason: &str) {
        let has_been_in = self.token.is_some();
        let failure = match reason {
            "busy" | "too-fast" if has_been_in => return self.closed(self.socket_id, now_ms),
            "no-room" | "token" if has_been_in => Failure::Closed,
            "no-room" => Failure::NoRoom,
            "full" => Failure::Full,
            "version" => Failure::OtherVersion,
            "busy" | "too-fast" => Failure::Busy,
            "replaced" => Failure::Replaced,
            "idle" | "log-full" => Failure::Closed,
            "unavailable" => Failure::Unavailable,
            _ => Failure::Garbled,
        };
        self.orders.push(SocketOrder::Close);
        self.stage = Stage::Ended(failure);
    }

    fn ping(&mut self, now_ms: u64) {
        self.pinged_at_ms = now_ms;
        self.send(format!("ping {now_ms}"));
    }

    fn send(&mut self, line: String) {
        self.orders.push(SocketOrder::Send(line));
    }
}
