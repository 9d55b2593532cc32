//! Where rooms are kept: in this process, or in a Redis that several relays share.

mod memory;
mod redis;

use crate::address::Address;
use crate::log::Log;
use crate::{secrets, Config, Join, Refusal, RelayError};
use std::sync::Arc;
use tokio::sync::watch;

pub enum Store {
    Memory(Arc<memory::Rooms>),
    Redis(Arc<redis::Rooms>),
}

/// One connection's hold on a seat. It stops working when another connection resumes the seat.
pub enum Seat {
    Memory(memory::Seat),
    Redis(redis::Seat),
}

/// What a connection gets for `open` or `join`.
pub struct Admission {
    pub seat: Seat,
    pub log: watch::Receiver<Log>,
    pub welcome: Welcome,
}

pub struct Welcome {
    pub code: String,
    pub seat: u64,
    pub token: String,
    pub said: u64,
    /// The index of this connection's `came`.
    pub came: usize,
    pub now: u64,
}

/// The room's clock and the log's length, read together. No later entry has an earlier time.
pub struct Moment {
    pub now: u64,
    pub length: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Departure {
    /// The connection ended, and the seat may resume.
    Went,
    /// The seat is given up for good.
    Left,
}

impl Store {
    pub async fn new(config: &Config) -> Result<Store, RelayError> {
        Ok(match &config.redis {
            None => Store::Memory(memory::Rooms::new(config.limits)),
            Some(url) => Store::Redis(redis::Rooms::connect(url, config.limits).await?),
        })
    }

    pub async fn open(&self, tag: &str, opener: Address) -> Result<Admission, Refusal> {
        match self {
            Store::Memory(rooms) => rooms.open(tag, opener),
            Store::Redis(rooms) => rooms.open(tag, opener).await,
        }
    }

    pub async fn join(&self, join: Join<'_>) -> Result<Admission, Refusal> {
        if !secrets::is_code(join.code) {
            return Err(Refusal::NoRoom);
        }
        match self {
            Store::Memory(rooms) => rooms.join(join),
            Store::Redis(rooms) => rooms.join(join).await,
        }
    }

    pub async fn is_healthy(&self) -> bool {
        match self {
            Store::Memory(_) => true,
            Store::Redis(rooms) => rooms.is_healthy().await,
        }
    }

    /// Does the upkeep that no client asks for.
    pub async fn sweep(&self) {
        match self {
            Store::Memory(rooms) => rooms.sweep(),
            Store::Redis(rooms) => rooms.sweep().await,
        }
    }
}

impl Seat {
    pub async fn say(&self, number: u64, payload: &str) -> Result<(), Refusal> {
        match self {
            Seat::Memory(seat) => seat.say(number, payload),
            Seat::Redis(seat) => seat.say(number, payload).await,
        }
    }

    /// Confirms that the room goes on and that the seat is still this connection's. With Redis it
    /// also renews the seat's lease, so it must be called regularly.
    pub async fn check(&self) -> Result<Moment, Refusal> {
        match self {
            Seat::Memory(seat) => seat.check(),
            Seat::Redis(seat) => seat.check().await,
        }
    }

    /// Logs the departure, unless another connection has the seat by now. It fails only if Redis
    /// is down.
    pub async fn depart(self, departure: Departure) -> Result<(), Refusal> {
        match self {
            Seat::Memory(seat) => {
                seat.depart(departure);
                Ok(())
            }
            Seat::Redis(seat) => seat.depart(departure).await,
        }
    }
}
