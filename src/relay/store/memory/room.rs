//! The seats and the log of one room. `store/redis/room.lua` has the same rules for Redis.

use super::Clock;
use crate::census::Permit;
use crate::log::{Event, Log};
use crate::store::{Departure, Moment, Welcome};
use crate::{secrets, Join, Limits, Refusal};
use std::collections::HashMap;
use std::time::Duration;
use tokio::sync::watch;

pub struct Room {
    tag: String,
    log: watch::Sender<Log>,
    /// The seats that have not left.
    seats: HashMap<u64, Occupant>,
    seats_by_token: HashMap<String, u64>,
    next_seat: u64,
    connected: usize,
    last_said: Duration,
    last_departure: Duration,
    clock: Clock,
    limits: Limits,
    /// Counts the room against the address that opened it.
    _permit: Permit,
}

struct Occupant {
    token: String,
    said: u64,
    /// The index of its connection's `came`, while it has a connection.
    came: Option<usize>,
}

/// Names one connection: of a seat's connections, only the latest to come may write.
#[derive(Clone, Copy)]
pub struct Hold {
    pub seat: u64,
    pub came: usize,
}

impl Room {
    pub fn new(tag: &str, log: Log, permit: Permit, clock: Clock, limits: Limits) -> Room {
        Room {
            tag: tag.to_owned(),
            log: watch::Sender::new(log),
            seats: HashMap::new(),
            seats_by_token: HashMap::new(),
            next_seat: 0,
            connected: 0,
            last_said: clock.now(),
            last_departure: clock.now(),
            clock,
            limits,
            _permit: permit,
        }
    }

    pub fn has_ended(&self) -> bool {
        let now = self.clock.now();
        let is_new = self.next_seat == 0;
        let abandoned = self.connected == 0 && now - self.last_departure >= self.limits.empty_room;
        !is_new && (self.seats.is_empty() || abandoned || self.is_idle(now))
    }

    pub fn join(&mut self, join: Join) -> Result<(Welcome, watch::Receiver<Log>), Refusal> {
        let seat = self.seat_for(join)?;
        let now = self.clock.now();
        let came = self.log.borrow().length();
        let occupant = self.seats.entry(seat).or_insert_with(|| {
            let token = secrets::new_token();
            self.seats_by_token.insert(token.clone(), seat);
            self.next_seat += 1;
            Occupant {
                token,
                said: 0,
                came: None,
            }
        });
        if occupant.came.replace(came).is_none() {
            self.connected += 1;
        }
        let welcome = Welcome {
            code: join.code.to_owned(),
            seat,
            token: occupant.token.clone(),
            said: occupant.said,
            came,
            now: milliseconds(now),
        };
        self.append(now, seat, Event::Came);
        Ok((welcome, self.log.subscribe()))
    }

    pub fn say(&mut self, hold: Hold, number: u64, payload: &str) -> Result<(), Refusal> {
        let now = self.clock.now();
        if self.is_idle(now) {
            return Err(Refusal::Idle);
        }
        let event = Event::Said(payload);
        let space = self.log.borrow().check_space(event, self.limits.log_bytes);
        let occupant = self.occupant(hold)?;
        if number != occupant.said + 1 {
            return Err(Refusal::OutOfOrder);
        }
        space?;
        occupant.said = number;
        self.last_said = now;
        self.append(now, hold.seat, event);
        Ok(())
    }

    pub fn check(&mut self, hold: Hold) -> Result<Moment, Refusal> {
        let now = self.clock.now();
        if self.is_idle(now) {
            return Err(Refusal::Idle);
        }
        self.occupant(hold)?;
        Ok(Moment {
            now: milliseconds(now),
            length: self.log.borrow().length(),
        })
    }

    /// A departure is logged even if the log is full. There is at most one for each `came`.
    pub fn depart(&mut self, hold: Hold, departure: Departure) {
        let Ok(occupant) = self.occupant(hold) else {
            return;
        };
        occupant.came = None;
        self.connected -= 1;
        let now = self.clock.now();
        self.last_departure = now;
        match departure {
            Departure::Went => self.append(now, hold.seat, Event::Went),
            Departure::Left => {
                if let Some(occupant) = self.seats.remove(&hold.seat) {
                    self.seats_by_token.remove(&occupant.token);
                }
                self.append(now, hold.seat, Event::Left);
            }
        }
    }

    /// The seat that a `join` would take, if nothing stands in its way.
    fn seat_for(&self, join: Join) -> Result<u64, Refusal> {
        if self.has_ended() {
            return Err(Refusal::NoRoom);
        }
        // A wrong token is refused first, so that it can't be used to learn about the room.
        let seat = match join.token {
            Some(token) => *self.seats_by_token.get(token).ok_or(Refusal::Token)?,
            None => self.next_seat,
        };
        if join.tag != self.tag {
            return Err(Refusal::Version);
        }
        let log = self.log.borrow();
        if join.from > log.length() as u64 {
            return Err(Refusal::Malformed);
        }
        let occupant = self.seats.get(&seat);
        let replaces = occupant.is_some_and(|occupant| occupant.came.is_some());
        if !replaces && self.connected >= self.limits.connected_per_room {
            return Err(Refusal::Full);
        }
        log.check_space(Event::Came, self.limits.log_bytes)?;
        Ok(seat)
    }

    fn occupant(&mut self, hold: Hold) -> Result<&mut Occupant, Refusal> {
        self.seats
            .get_mut(&hold.seat)
            .filter(|occupant| occupant.came == Some(hold.came))
            .ok_or(Refusal::Replaced)
    }

    fn is_idle(&self, now: Duration) -> bool {
        now - self.last_said >= self.limits.idle_room
    }

    fn append(&self, now: Duration, seat: u64, event: Event) {
        self.log
            .send_modify(|log| log.push(milliseconds(now), seat, event));
    }
}

fn milliseconds(time: Duration) -> u64 {
    time.as_millis() as u64
}
