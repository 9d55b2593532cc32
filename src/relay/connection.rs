//! Serves a client that has a seat.

use crate::log::{Cursor, Log};
use crate::socket::{End, Socket};
use crate::store::{Admission, Departure, Seat, Welcome};
use crate::{read_request, Limits, Refusal, Request};
use std::convert::Infallible;
use std::pin::pin;
use std::time::Duration;
use tokio::sync::watch;
use tokio::time::{sleep, Instant};

/// The bounds on the time between two checks of the seat. Clients hear that Redis is down within
/// the longest, plus the time that Redis is given to answer.
const LONGEST_BETWEEN_CHECKS: Duration = Duration::from_secs(1);
const SHORTEST_BETWEEN_CHECKS: Duration = Duration::from_millis(20);

struct Connection<'a> {
    socket: &'a mut Socket,
    seat: &'a Seat,
    limits: &'a Limits,
    log: watch::Receiver<Log>,
    cursor: Cursor,
    last_heard: Instant,
    last_sent: Instant,
    last_pinged: Instant,
}

/// Welcomes the client, sends it the log from the entry `from`, and obeys it until it goes.
pub async fn run(mut socket: Socket, admission: Admission, from: usize, limits: &Limits) {
    let Admission { seat, log, welcome } = admission;
    let now = Instant::now();
    let connection = Connection {
        socket: &mut socket,
        seat: &seat,
        limits,
        log,
        cursor: Cursor {
            seat: welcome.seat,
            came: welcome.came,
            next: from,
        },
        last_heard: now,
        last_sent: now,
        last_pinged: now,
    };
    let Err(end) = connection.serve(welcome).await;
    if end == End::Left {
        // A clean close tells the client that its `leave` is in the log.
        let departed = seat.depart(Departure::Left).await;
        socket
            .close(departed.map_or_else(End::from, |()| end))
            .await;
    } else {
        // Neither waits for the other, since either Redis or the client may be what has stalled.
        let _ = tokio::join!(seat.depart(Departure::Went), socket.close(end));
    }
}

impl Connection<'_> {
    async fn serve(mut self, welcome: Welcome) -> Result<Infallible, End> {
        self.send(welcome_line(welcome)).await?;
        let mut next_check = pin!(sleep(self.time_to_next_check()));
        loop {
            self.send_entries().await?;
            // This is outside the `select`, so that a client that never pauses is still checked.
            if Instant::now() >= next_check.deadline() {
                self.check().await?;
                next_check.set(sleep(self.time_to_next_check()));
            }
            // Reading comes first, so that a client is not called silent while its frames wait.
            tokio::select! {
                biased;
                received = self.socket.receive() => {
                    self.last_heard = Instant::now();
                    if let Some(line) = received? {
                        self.obey(&line).await?;
                    }
                }
                () = &mut next_check => {
                    if self.last_heard.elapsed() >= self.limits.silence {
                        return Err(End::Lost);
                    }
                }
                Ok(()) = self.log.changed() => {}
            }
        }
    }

    async fn obey(&mut self, line: &str) -> Result<(), End> {
        match read_request(line)? {
            Request::Say { number, payload } => Ok(self.seat.say(number, payload).await?),
            Request::Ping(number) => self.send(format!("pong {number}")).await,
            Request::Leave => Err(End::Left),
            Request::Open { .. } | Request::Join(_) => Err(Refusal::Malformed.into()),
        }
    }

    /// Sends at most one frame, so that the client is still heard during a long catch-up.
    async fn send_entries(&mut self) -> Result<(), End> {
        let (frame, has_more) = {
            let log = self.log.borrow_and_update();
            let frame = log.next_frame(&mut self.cursor)?;
            let has_more = self.cursor.next < log.length() || log.ending.is_some();
            (frame, has_more)
        };
        if has_more {
            self.log.mark_changed();
        }
        match frame {
            Some(frame) => self.send(frame).await,
            None => Ok(()),
        }
    }

    /// Checks the seat, and sends `time` and a WebSocket ping if they are due.
    async fn check(&mut self) -> Result<(), End> {
        let moment = self.seat.check().await?;
        // A `time` must not overtake entries that are older than it.
        let is_up_to_date = self.cursor.next == moment.length;
        if is_up_to_date && self.last_sent.elapsed() >= self.limits.heartbeat {
            self.send(format!("time {}", moment.now)).await?;
        }
        if self.last_pinged.elapsed() >= self.limits.silence / 4 {
            self.socket.ping().await?;
            self.last_pinged = Instant::now();
        }
        Ok(())
    }

    fn time_to_next_check(&self) -> Duration {
        let limits = self.limits;
        let until_heartbeat = limits.heartbeat.saturating_sub(self.last_sent.elapsed());
        until_heartbeat
            .min(limits.silence / 4)
            .min(limits.lease / 4)
            .clamp(SHORTEST_BETWEEN_CHECKS, LONGEST_BETWEEN_CHECKS)
    }

    async fn send(&mut self, frame: String) -> Result<(), End> {
        self.socket.send(frame).await?;
        self.last_sent = Instant::now();
        Ok(())
    }
}

fn welcome_line(welcome: Welcome) -> String {
    let Welcome {
        code,
        seat,
        token,
        said,
        came,
        now,
    } = welcome;
    let length = came + 1;
    format!("welcome {code} {seat} {token} {said} {length} {now}")
}
