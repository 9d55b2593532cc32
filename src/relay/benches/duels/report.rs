//! Runs the players against each server, and prints the figures.

use crate::clients::{duel, Schedule, Tally, BETWEEN_MESSAGES};
use crate::servers::{Kind, Server};
use std::time::Duration;
use tokio::task::JoinSet;
use tokio::time::{sleep_until, Instant};

const DUELS: u32 = 1000;
const WARM_UP: Duration = Duration::from_secs(2);
const MEASURED: Duration = Duration::from_secs(12);
/// The time left for the last measured messages to arrive.
const COOL_DOWN: Duration = Duration::from_secs(1);

struct Figures {
    tally: Tally,
    cpu_time: Duration,
    peak_megabytes: f64,
}

#[tokio::main(flavor = "current_thread")]
pub async fn measure_and_print() {
    let load = std::fs::read_to_string("/proc/loadavg").unwrap();
    println!("Load before the run: {}", load.split(' ').next().unwrap());
    let relay = measure(Kind::Relay).await;
    let echo = measure(Kind::Echo).await;
    relay.print(Kind::Relay);
    echo.print(Kind::Echo);
    println!(
        "The relay's CPU over the echo's: {:.2} per message received, {:.2} per message delivered",
        relay.micros_per_received() / echo.micros_per_received(),
        relay.micros_per_delivered() / echo.micros_per_delivered(),
    );
    assert_eq!(
        relay.tally.delivered,
        2 * relay.tally.sent,
        "relay lost some"
    );
    assert_eq!(echo.tally.delivered, echo.tally.sent, "echo lost some");
}

async fn measure(kind: Kind) -> Figures {
    let server = Server::start(kind);
    let mut players = Vec::new();
    for number in 0..DUELS {
        players.extend(duel(kind, server.address, number).await);
    }
    let schedule = Schedule {
        start: Instant::now(),
        measured: WARM_UP..WARM_UP + MEASURED,
        end: WARM_UP + MEASURED + COOL_DOWN,
    };
    let mut playing = JoinSet::new();
    for player in players {
        // Opponents don't send in step, or the relay could batch their messages.
        let phase = BETWEEN_MESSAGES.mul_f64(rand::random());
        playing.spawn(player.play(schedule.clone(), phase));
    }
    sleep_until(schedule.start + schedule.measured.start).await;
    let cpu_time_before = server.cpu_time();
    sleep_until(schedule.start + schedule.measured.end).await;
    let cpu_time = server.cpu_time() - cpu_time_before;

    let mut tally = Tally::default();
    for one in playing.join_all().await {
        tally.sent += one.sent;
        tally.delivered += one.delivered;
        tally.delays.extend(one.delays);
    }
    tally.delays.sort();
    Figures {
        tally,
        cpu_time,
        peak_megabytes: server.peak_resident_megabytes(),
    }
}

impl Figures {
    fn print(&self, kind: Kind) {
        let Tally {
            sent, delivered, ..
        } = self.tally;
        println!("{}:", kind.name());
        println!("  {sent} messages received and {delivered} delivered in {MEASURED:?}");
        println!(
            "  delay: {:.2?} at the median, {:.2?} at the 99th percentile",
            self.delay_at(50),
            self.delay_at(99),
        );
        println!("  peak resident memory: {:.0} MB", self.peak_megabytes);
        println!(
            "  CPU: {:.1} µs per message received, {:.1} µs per message delivered",
            self.micros_per_received(),
            self.micros_per_delivered(),
        );
    }

    fn delay_at(&self, percentile: usize) -> Duration {
        self.tally.delays[self.tally.delays.len() * percentile / 100]
    }

    fn micros_per_received(&self) -> f64 {
        self.cpu_time.as_micros() as f64 / self.tally.sent as f64
    }

    fn micros_per_delivered(&self) -> f64 {
        self.cpu_time.as_micros() as f64 / self.tally.delivered as f64
    }
}
