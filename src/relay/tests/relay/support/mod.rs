//! Servers and clients for the tests.

mod client;
mod redis_server;
mod relay;

pub use client::Client;
pub use redis_server::RedisServer;
pub use relay::{config, Relay};

use stackwell_relay::Limits;
use std::sync::mpsc::{channel, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

/// How long a test waits for something that should happen. Only a failing test waits this long.
pub const PATIENCE: Duration = Duration::from_secs(15);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Store {
    Memory,
    Redis,
}

/// Runs a test against a new relay, on which another room must go on unharmed throughout.
pub fn with_relay(store: Store, limits: Limits, test: impl FnOnce(&Relay)) {
    let redis = (store == Store::Redis).then(RedisServer::start);
    let relay = Relay::start(config(redis.as_ref(), limits));
    beside_another_room(&relay, || test(&relay));
}

/// The other room has two connections, from an address of its own.
pub fn beside_another_room(relay: &Relay, test: impl FnOnce()) {
    let mut speaker = relay.connect_from("198.51.100.1").open();
    let mut listener = relay.connect_from("198.51.100.1").join(&speaker.code);
    speaker.expect(&["0 came", "1 came"]);
    listener.expect(&["0 came", "1 came"]);
    let (running, finished) = channel::<()>();
    let other_room = thread::spawn(move || loop {
        let waited = finished.recv_timeout(Duration::from_millis(100));
        speaker.say("unharmed");
        speaker.expect(&["0 said unharmed"]);
        listener.expect(&["0 said unharmed"]);
        if waited == Err(RecvTimeoutError::Disconnected) {
            return;
        }
    });
    test();
    drop(running);
    other_room.join().expect("the other room was harmed");
}

#[track_caller]
pub fn eventually(what: &str, mut is_so: impl FnMut() -> bool) {
    let started = Instant::now();
    while !is_so() {
        assert!(started.elapsed() < PATIENCE, "never happened: {what}");
        thread::sleep(Duration::from_millis(50));
    }
}
