//! The log, its seats and resuming.

use crate::support::{with_relay, Client, Store};
use stackwell_relay::Limits;
use std::time::{Duration, SystemTime};

with_each_store!(
    a_new_room_has_a_code_a_token_and_the_time,
    everyone_reads_one_order,
    a_late_joiner_catches_up_in_batches,
    a_seat_resumes_where_it_was,
    a_replaced_connection_adds_nothing,
    a_seat_that_left_is_gone_for_good,
    a_wrong_code_token_version_or_index_is_refused,
    a_quiet_room_hears_pongs_and_the_time,
);

fn a_new_room_has_a_code_a_token_and_the_time(store: Store) {
    with_relay(store, Limits::default(), |relay| {
        let (room, other) = (relay.open(), relay.open());
        assert_eq!((room.seat, room.said, room.length), (0, 0, 1));
        let is_code_letter = |letter| "BCDFGHJKLMNPQRSTVWXZ".contains(letter);
        assert_eq!(room.code.len(), 6);
        assert!(room.code.chars().all(is_code_letter));
        assert_eq!(room.token.len(), 32);
        assert!(u128::from_str_radix(&room.token, 16).is_ok());
        assert_ne!(room.code, other.code);
        assert_ne!(room.token, other.token);
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap().as_millis() as u64;
        assert!(now.abs_diff(room.now) < 600_000);
    });
}

fn everyone_reads_one_order(store: Store) {
    with_relay(store, Limits::default(), |relay| {
        let (mut host, mut guest) = relay.duel();
        let payload = |number| format!(" é  {number} ");
        for number in 0..80 {
            host.say(&payload(number));
            guest.say(&payload(number));
        }
        let read = |client: &mut Client| (0..160).map(|_| client.news()).collect::<Vec<_>>();
        let log = read(&mut host);
        assert_eq!(log, read(&mut guest));
        for prefix in ["0 said ", "1 said "] {
            let said = log.iter().filter_map(|entry| entry.strip_prefix(prefix));
            assert!(said.eq((0..80).map(payload)));
        }
    });
}

fn a_late_joiner_catches_up_in_batches(store: Store) {
    with_relay(store, Limits::default(), |relay| {
        let mut host = relay.open();
        host.expect(&["0 came"]);
        let payload = |number| format!("{number:02000}");
        for number in 0..150 {
            host.say(&payload(number));
            host.expect(&[&format!("0 said {}", payload(number))]);
        }

        let mut watcher = relay.connect().join(&host.code);
        assert_eq!((watcher.seat, watcher.said, watcher.length), (1, 0, 152));
        watcher.expect(&["0 came"]);
        for number in 0..150 {
            watcher.expect(&[&format!("0 said {}", payload(number))]);
        }
        watcher.expect(&["1 came"]);
        assert!(watcher.connection.frames_read < 20);

        let mut newcomer = relay.connect().join_from(&host.code, 152);
        newcomer.expect(&["2 came"]);
    });
}

fn a_seat_resumes_where_it_was(store: Store) {
    with_relay(store, Limits::default(), |relay| {
        let (mut host, mut guest) = relay.duel();
        guest.say("before");
        guest.expect(&["1 said before"]);
        guest.cut();
        host.expect(&["1 said before", "1 went"]);
        host.say("meanwhile");
        host.expect(&["0 said meanwhile"]);

        let mut resumed = relay.connect().resume(&guest);
        assert_eq!((resumed.seat, resumed.said, resumed.length), (1, 1, 6));
        assert_eq!(resumed.token, guest.token);
        resumed.say("after");
        resumed.expect(&["1 went", "0 said meanwhile", "1 came", "1 said after"]);
        resumed.connection.socket.close(None).unwrap();
        host.expect(&["1 came", "1 said after", "1 went"]);

        // After a reload, a client reads its own earlier arrivals, which don't replace it.
        guest.next_index = 0;
        guest.latest_time = 0;
        let mut reloaded = relay.connect().resume(&guest);
        let log: Vec<String> = (0..9).map(|_| reloaded.news()).collect();
        assert_eq!(log.iter().filter(|entry| *entry == "1 came").count(), 3);
    });
}

fn a_replaced_connection_adds_nothing(store: Store) {
    with_relay(store, Limits::default(), |relay| {
        let (mut host, mut old) = relay.duel();
        let mut new = relay.connect().resume(&old);
        old.say("stale");
        old.expect(&["refused replaced"]);
        assert_eq!(old.connection.line(), None);
        new.say("fresh");
        host.expect(&["1 came", "1 said fresh"]);
    });
}

fn a_seat_that_left_is_gone_for_good(store: Store) {
    with_relay(store, Limits::default(), |relay| {
        let (mut host, mut guest) = relay.duel();
        guest.leave();
        assert_eq!(relay.refusal(&guest.resume_line()), "token");
        let mut newcomer = relay.connect().join(&host.code);
        host.expect(&["1 left", "2 came"]);

        host.leave();
        newcomer.leave();
        assert_eq!(relay.refusal(&host.join_line()), "no-room");
    });
}

fn a_wrong_code_token_version_or_index_is_refused(store: Store) {
    with_relay(store, Limits::default(), |relay| {
        let mut host = relay.open();
        let elsewhere = relay.open();
        let code = host.code.clone();
        for (line, reason) in [
            ("join 1 v1 BBBBBB 0".to_owned(), "no-room"),
            ("join 1 v1 hello 0".to_owned(), "no-room"),
            (format!("join 1 v1 {code} 0 {}", elsewhere.token), "token"),
            (format!("join 1 v2 {code} 0 x"), "token"),
            (format!("join 1 v2 {code} 0"), "version"),
            (format!("join 1 v2 {code} 0 {}", host.token), "version"),
            (format!("join 2 v1 {code} 0"), "version"),
            ("open 2 with other words".to_owned(), "version"),
            (format!("join 1 v1 {code} 2"), "malformed"),
            (format!("join 1 v1 {code} {}", u64::MAX), "malformed"),
        ] {
            assert_eq!(relay.refusal(&line), reason, "{line}");
        }
        host.say("alone");
        host.expect(&["0 came", "0 said alone"]);
    });
}

fn a_quiet_room_hears_pongs_and_the_time(store: Store) {
    let limits = Limits {
        heartbeat: Duration::from_millis(50),
        ..Limits::default()
    };
    with_relay(store, limits, |relay| {
        let mut host = relay.open();
        host.expect(&["0 came"]);
        for _ in 0..3 {
            assert!(host.line().starts_with("time "));
        }
        assert!(host.latest_time > host.now);
        host.connection.send("ping 18446744073709551615");
        host.say("next");
        host.expect(&["pong 18446744073709551615", "0 said next"]);
    });
}
