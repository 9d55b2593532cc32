//! Rooms in Redis. Every change is one run of `room.lua`, and reading is done by [`mirror`].

mod link;
mod mirror;

use super::{Admission, Departure, Moment, Welcome};
use crate::address::Address;
use crate::log::{Budget, Event, ENTRY_OVERHEAD};
use crate::{secrets, Join, Limits, Refusal, RelayError};
use link::Link;
use mirror::Mirrors;
use redis::{Script, ScriptInvocation};
use std::str::FromStr;
use std::sync::Arc;

/// The refusals that the script can answer with, other than `unavailable`.
const SCRIPT_REFUSALS: [Refusal; 10] = [
    Refusal::Version,
    Refusal::NoRoom,
    Refusal::Full,
    Refusal::Token,
    Refusal::Busy,
    Refusal::Malformed,
    Refusal::OutOfOrder,
    Refusal::LogFull,
    Refusal::Replaced,
    Refusal::Idle,
];

pub struct Rooms {
    link: Arc<Link>,
    script: Script,
    mirrors: Arc<Mirrors>,
    budget: Arc<Budget>,
}

pub struct Seat {
    rooms: Arc<Rooms>,
    code: String,
    room_id: String,
    seat: u64,
    came: usize,
}

impl Rooms {
    pub async fn connect(url: &str, limits: Limits) -> Result<Arc<Rooms>, RelayError> {
        let link = Arc::new(Link::new(url).await?);
        let budget = Budget::new(limits.all_logs_bytes);
        Ok(Arc::new(Rooms {
            script: script_with(limits),
            mirrors: Mirrors::new(link.clone(), budget.clone()),
            link,
            budget,
        }))
    }

    pub async fn open(self: &Arc<Self>, tag: &str, opener: Address) -> Result<Admission, Refusal> {
        self.budget.check(Event::Came)?;
        let room_id = secrets::new_token();
        let token = secrets::new_token();
        loop {
            let code = secrets::new_code();
            let mut call = self.call("open", &code);
            call.arg((tag, &room_id, &token, opener.to_string()));
            let answer = self.link.run(&call).await?;
            if answer != ["taken"] {
                return self.admission(&code, token, &answer);
            }
        }
    }

    pub async fn join(self: &Arc<Self>, join: Join<'_>) -> Result<Admission, Refusal> {
        let (token, kind) = match join.token {
            Some(token) => (token.to_owned(), "resume"),
            None => (secrets::new_token(), "new"),
        };
        let mut call = self.call("join", join.code);
        call.arg((join.tag, join.from, &token, kind));
        let answer = self.link.run(&call).await?;
        self.admission(join.code, token, &answer)
    }

    pub async fn is_healthy(&self) -> bool {
        self.link.ping().await.is_ok()
    }

    /// Redis ends rooms by itself. This only finds a broken connection before a client does.
    pub async fn sweep(&self) {
        let _ = self.link.ping().await;
    }

    fn call(&self, operation: &str, code: &str) -> ScriptInvocation<'_> {
        self.script.arg((operation, code))
    }

    fn admission(
        self: &Arc<Self>,
        code: &str,
        token: String,
        answer: &[String],
    ) -> Result<Admission, Refusal> {
        let [room_id, seat, said, came, now] = results(answer)?;
        let welcome = Welcome {
            code: code.to_owned(),
            seat: number(seat)?,
            token,
            said: number(said)?,
            came: number(came)?,
            now: number(now)?,
        };
        let seat = Seat {
            rooms: self.clone(),
            code: code.to_owned(),
            room_id: room_id.clone(),
            seat: welcome.seat,
            came: welcome.came,
        };
        Ok(Admission {
            seat: super::Seat::Redis(seat),
            log: self.mirrors.subscribe(room_id),
            welcome,
        })
    }
}

impl Seat {
    pub async fn say(&self, number: u64, payload: &str) -> Result<(), Refusal> {
        self.rooms.budget.check(Event::Said(payload))?;
        let mut call = self.call("say");
        call.arg((number, payload));
        let [] = results(&self.rooms.link.run(&call).await?)?;
        Ok(())
    }

    pub async fn check(&self) -> Result<Moment, Refusal> {
        let answer = self.rooms.link.run(&self.call("check")).await?;
        let [now, length] = results(&answer)?;
        Ok(Moment {
            now: number(now)?,
            length: number(length)?,
        })
    }

    /// If this fails, the seat's lease runs out, and that logs `went`.
    pub async fn depart(self, departure: Departure) -> Result<(), Refusal> {
        let mut call = self.call("depart");
        call.arg(match departure {
            Departure::Went => "went",
            Departure::Left => "left",
        });
        let [] = results(&self.rooms.link.run(&call).await?)?;
        Ok(())
    }

    fn call(&self, operation: &str) -> ScriptInvocation<'_> {
        let mut call = self.rooms.call(operation, &self.code);
        call.arg((&self.room_id, self.seat, self.came));
        call
    }
}

fn script_with(limits: Limits) -> Script {
    let values = [
        ("entry_overhead", ENTRY_OVERHEAD as u128),
        ("log_bytes", limits.log_bytes as u128),
        ("connected_per_room", limits.connected_per_room as u128),
        ("rooms_per_address", limits.rooms_per_address as u128),
        ("lease", limits.lease.as_millis()),
        ("empty_room", limits.empty_room.as_millis()),
        ("idle_room", limits.idle_room.as_millis()),
    ];
    let fields = values.map(|(name, value)| format!("{name} = {value}"));
    let table = fields.join(", ");
    let rules = include_str!("room.lua");
    Script::new(&format!("local limits = {{ {table} }} {rules}"))
}

/// What follows `ok` in the script's answer, or else its refusal.
fn results<const COUNT: usize>(answer: &[String]) -> Result<&[String; COUNT], Refusal> {
    match answer {
        [status, rest @ ..] if status == "ok" => rest.try_into().map_err(|_| Refusal::Unavailable),
        _ => Err(SCRIPT_REFUSALS
            .into_iter()
            .find(|refusal| answer == [refusal.to_string()])
            .unwrap_or(Refusal::Unavailable)),
    }
}

fn number<T: FromStr>(digits: &str) -> Result<T, Refusal> {
    digits.parse().map_err(|_| Refusal::Unavailable)
}
