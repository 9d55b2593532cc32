//! How connections and rooms end when nobody ends them.

use crate::support::{eventually, with_relay, Store};
use stackwell_relay::Limits;
use std::io::{Read, Write};
use std::thread::sleep;
use std::time::Duration;

with_each_store!(
    a_stalled_reader_is_dropped_and_holds_up_nobody,
    only_a_connection_that_answers_no_pings_is_dropped,
    an_empty_room_waits_and_then_ends,
    a_room_in_which_nobody_speaks_ends,
);

fn a_stalled_reader_is_dropped_and_holds_up_nobody(store: Store) {
    let limits = Limits {
        silence: Duration::from_secs(2),
        messages_per_second: 100_000,
        log_bytes: 64 << 20,
        ..Limits::default()
    };
    with_relay(store, limits, |relay| {
        let (mut host, mut stalled) = relay.duel();
        let payload = "x".repeat(16_000);
        let mut was_dropped = false;
        let mut say = |payload: &str| {
            // The stalled client keeps writing, so that it can't be dropped for silence.
            let _ = stalled.connection.socket.send("ping 1".into());
            host.say(payload);
            let mut news = host.news();
            if news == "1 went" {
                was_dropped = true;
                news = host.news();
            }
            assert!(news == format!("0 said {payload}"));
            was_dropped
        };
        // This is more than the system's socket buffers hold.
        for _ in 0..600 {
            say(&payload);
        }
        eventually("the stalled reader is dropped", || say("x"));
    });
}

fn only_a_connection_that_answers_no_pings_is_dropped(store: Store) {
    let limits = Limits {
        silence: Duration::from_millis(1500),
        ..Limits::default()
    };
    with_relay(store, limits, |relay| {
        // A client answers pings only while it reads. The host came first, so it would go first.
        let (mut host, _silent) = relay.duel();
        host.expect(&["1 went"]);
        host.say("still here");
        host.expect(&["0 said still here"]);
    });
}

fn an_empty_room_waits_and_then_ends(store: Store) {
    let limits = Limits {
        empty_room: Duration::from_millis(1500),
        rooms_per_address: 1,
        ..Limits::default()
    };
    with_relay(store, limits, |relay| {
        let mut host = relay.open();
        host.expect(&["0 came"]);
        assert_eq!(host.connection.refusal_of("nonsense"), "malformed");
        let mut host = relay.connect().resume(&host);
        host.expect(&["0 went", "0 came"]);

        sleep(limits.empty_room);
        assert!(relay.connect().gets_a_seat(&host.join_line()));
        host.cut();
        eventually("the room stops counting against its opener", || {
            relay.connect().gets_a_seat("open 1 v1")
        });
        assert_eq!(relay.refusal(&host.resume_line()), "no-room");
    });
}

fn a_room_in_which_nobody_speaks_ends(store: Store) {
    let limits = Limits {
        idle_room: Duration::from_millis(1500),
        ..Limits::default()
    };
    with_relay(store, limits, |relay| {
        let (mut host, mut guest) = relay.duel();
        assert_eq!(host.connection.refusal(), "idle");
        assert_eq!(guest.connection.refusal(), "idle");
        assert_eq!(relay.refusal(&host.resume_line()), "no-room");
    });
}

#[test]
fn a_connection_must_finish_its_request_and_ask_for_a_seat() {
    let limits = Limits {
        greeting: Duration::from_secs(1),
        ..Limits::default()
    };
    with_relay(Store::Memory, limits, |relay| {
        let mut unfinished = relay.tcp();
        unfinished.write_all(b"GET /ws HTTP/1.1\r\n").unwrap();
        assert_eq!(relay.connect().refusal(), "idle");
        assert!(unfinished.read_to_end(&mut Vec::new()).is_ok());
    });
}
