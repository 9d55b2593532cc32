//! Rooms in this process's memory.

mod room;

use super::{Admission, Departure, Moment};
use crate::address::Address;
use crate::census::Census;
use crate::log::{Budget, Log};
use crate::{lock, secrets, Join, Limits, Refusal};
use room::{Hold, Room};
use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant, SystemTime};

pub struct Rooms {
    /// Whoever needs both locks takes this one before a room's.
    by_code: Mutex<HashMap<String, Arc<Mutex<Room>>>>,
    census: Census,
    budget: Arc<Budget>,
    clock: Clock,
    limits: Limits,
}

pub struct Seat {
    rooms: Arc<Rooms>,
    room: Arc<Mutex<Room>>,
    code: String,
    hold: Hold,
}

/// The time since 1970. It is set once, so it never goes back when the system's clock does.
#[derive(Clone, Copy)]
struct Clock {
    started: Instant,
    time_at_start: Duration,
}

impl Clock {
    fn now(self) -> Duration {
        self.time_at_start + self.started.elapsed()
    }
}

impl Rooms {
    pub fn new(limits: Limits) -> Arc<Rooms> {
        Arc::new(Rooms {
            by_code: Mutex::default(),
            census: Census::new(limits.rooms_per_address, limits.rooms),
            budget: Budget::new(limits.all_logs_bytes),
            clock: Clock {
                started: Instant::now(),
                time_at_start: SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default(),
            },
            limits,
        })
    }

    pub fn open(self: &Arc<Self>, tag: &str, opener: Address) -> Result<Admission, Refusal> {
        let permit = self.census.admit(Some(opener))?;
        let log = Log::new(self.budget.clone());
        let room = Room::new(tag, log, permit, self.clock, self.limits);
        let room = Arc::new(Mutex::new(room));
        let mut by_code = lock(&self.by_code);
        let mut code = secrets::new_code();
        while by_code.contains_key(&code) {
            code = secrets::new_code();
        }
        let join = Join {
            tag,
            code: &code,
            from: 0,
            token: None,
        };
        let admission = self.admit(&room, join)?;
        by_code.insert(code, room);
        Ok(admission)
    }

    pub fn join(self: &Arc<Self>, join: Join) -> Result<Admission, Refusal> {
        let room = lock(&self.by_code).get(join.code).cloned();
        self.admit(&room.ok_or(Refusal::NoRoom)?, join)
    }

    /// Forgets the rooms that have ended.
    pub fn sweep(&self) {
        lock(&self.by_code).retain(|_, room| !lock(room).has_ended());
    }

    fn admit(self: &Arc<Self>, room: &Arc<Mutex<Room>>, join: Join) -> Result<Admission, Refusal> {
        let (welcome, log) = lock(room).join(join)?;
        let seat = Seat {
            rooms: self.clone(),
            room: room.clone(),
            code: welcome.code.clone(),
            hold: Hold {
                seat: welcome.seat,
                came: welcome.came,
            },
        };
        Ok(Admission {
            seat: super::Seat::Memory(seat),
            log,
            welcome,
        })
    }

    fn forget_if_ended(&self, code: &str) {
        let mut by_code = lock(&self.by_code);
        if by_code.get(code).is_some_and(|room| lock(room).has_ended()) {
            by_code.remove(code);
        }
    }
}

impl Seat {
    pub fn say(&self, number: u64, payload: &str) -> Result<(), Refusal> {
        lock(&self.room).say(self.hold, number, payload)
    }

    pub fn check(&self) -> Result<Moment, Refusal> {
        lock(&self.room).check(self.hold)
    }

    pub fn depart(self, departure: Departure) {
        lock(&self.room).depart(self.hold, departure);
        self.rooms.forget_if_ended(&self.code);
    }
}
