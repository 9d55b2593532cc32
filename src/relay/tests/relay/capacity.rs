//! The limits on rooms, logs, addresses and the whole relay.

use crate::support::{config, eventually, with_relay, Client, Relay, Store};
use stackwell_relay::Limits;
use std::io::Read;
use std::time::Duration;

with_each_store!(
    a_full_room_takes_only_a_seat_that_it_already_counts,
    a_full_log_takes_only_departures,
    all_logs_share_a_bound,
    an_address_has_few_connections,
    an_address_has_few_rooms,
    the_relay_bounds_all_connections,
    wrong_guesses_block_codes_but_not_tokens,
    a_slowed_address_recovers,
);

const WRONG_CODE: &str = "join 1 v1 BBBBBB 0";

fn a_full_room_takes_only_a_seat_that_it_already_counts(store: Store) {
    with_relay(store, Limits::default(), |relay| {
        let mut host = relay.open();
        let join = |_| relay.connect().join(&host.code);
        let mut guests: Vec<Client> = (1..16).map(join).collect();
        assert_eq!(relay.refusal(&host.join_line()), "full");
        let _replacement = relay.connect().resume(&guests[0]);

        guests[1].cut();
        while host.news() != "2 went" {}
        let newcomer = relay.connect().join(&host.code);
        assert_eq!(newcomer.seat, 16);
        assert_eq!(relay.refusal(&guests[1].resume_line()), "full");
    });
}

fn a_full_log_takes_only_departures(store: Store) {
    // Two arrivals and three messages fill it exactly.
    let limits = Limits {
        log_bytes: 5 * 64 + 3 * 10_000,
        ..Limits::default()
    };
    with_relay(store, limits, |relay| {
        let (mut host, mut guest) = relay.duel();
        let payload = "x".repeat(10_000);
        for _ in 0..3 {
            guest.say(&payload);
            host.expect(&[&format!("1 said {payload}")]);
        }
        guest.say("x");
        assert_eq!(guest.connection.refusal(), "log-full");
        host.expect(&["1 went"]);
        assert_eq!(relay.refusal(&host.join_line()), "log-full");
    });
}

fn all_logs_share_a_bound(store: Store) {
    let limits = Limits {
        all_logs_bytes: 47_000,
        ..Limits::default()
    };
    with_relay(store, limits, |relay| {
        let payload = "x".repeat(16_000);
        let room_with_a_long_message = || {
            let mut host = relay.open();
            host.expect(&["0 came"]);
            host.say(&payload);
            let was_logged = host.news() != "refused busy";
            (host, was_logged)
        };
        let mut rooms = [(); 3].map(|()| room_with_a_long_message());
        assert_eq!(rooms.each_ref().map(|room| room.1), [true, true, false]);
        rooms[0].0.leave();
        eventually("an ended room's memory is free", || {
            let (host, was_logged) = room_with_a_long_message();
            if !was_logged {
                relay.connect().resume(&host).leave();
            }
            was_logged
        });
    });
}

fn an_address_has_few_connections(store: Store) {
    let limits = Limits {
        connections_per_address: 2,
        ..Limits::default()
    };
    with_relay(store, limits, |relay| {
        let host = relay.connect_from("2001:db8::1").open();
        let mut guest = relay.connect_from("2001:db8::2").join(&host.code);
        let same_network = || relay.connect_from("2001:db8::3");
        assert_eq!(same_network().refusal_of(&host.join_line()), "busy");
        let other_network = relay.connect_from("2001:db8:0:1::1");
        assert!(other_network.gets_a_seat(&host.join_line()));
        guest.leave();
        eventually("a closed connection stops counting", || {
            same_network().gets_a_seat(&host.join_line())
        });
    });
}

fn an_address_has_few_rooms(store: Store) {
    with_relay(store, Limits::default(), |relay| {
        let mut hosts: Vec<Client> = (0..16).map(|_| relay.open()).collect();
        hosts[0].cut();
        assert_eq!(relay.refusal("open 1 v1"), "busy");
        assert!(relay.connect_from("192.0.2.2").gets_a_seat("open 1 v1"));
        hosts[1].leave();
        eventually("an ended room stops counting", || {
            relay.connect().gets_a_seat("open 1 v1")
        });
    });
}

fn the_relay_bounds_all_connections(store: Store) {
    let limits = Limits {
        connections: 4,
        ..Limits::default()
    };
    with_relay(store, limits, |relay| {
        let _duel = relay.duel();
        let mut stranger = relay.connect_from("192.0.2.2");
        assert_eq!(stranger.refusal_of("open 1 v1"), "busy");
    });
}

fn wrong_guesses_block_codes_but_not_tokens(store: Store) {
    let limits = Limits {
        wrong_guesses: 2,
        wrong_guess_interval: Duration::from_secs(3600),
        ..Limits::default()
    };
    with_relay(store, limits, |relay| {
        let host = relay.open();
        let wrong_token = format!("{} 0123", host.join_line());
        assert_eq!(relay.refusal(WRONG_CODE), "no-room");
        assert_eq!(relay.refusal(&wrong_token), "token");
        for line in [WRONG_CODE, &host.join_line(), &wrong_token] {
            assert_eq!(relay.refusal(line), "busy");
        }
        assert!(relay.connect().gets_a_seat(&host.resume_line()));
        let stranger = relay.connect_from("192.0.2.2");
        assert!(stranger.gets_a_seat(&host.join_line()));
    });
}

fn a_slowed_address_recovers(store: Store) {
    let limits = Limits {
        wrong_guesses: 1,
        wrong_guess_interval: Duration::from_millis(500),
        ..Limits::default()
    };
    with_relay(store, limits, |relay| {
        let host = relay.open();
        eventually("guesses are slowed", || relay.refusal(WRONG_CODE) == "busy");
        eventually("the right code works again", || {
            relay.connect().gets_a_seat(&host.join_line())
        });
    });
}

#[test]
fn a_relay_with_no_redis_bounds_all_rooms() {
    let limits = Limits {
        rooms: 2,
        ..Limits::default()
    };
    with_relay(Store::Memory, limits, |relay| {
        let _host = relay.open();
        let mut stranger = relay.connect_from("192.0.2.2");
        assert_eq!(stranger.refusal_of("open 1 v1"), "busy");
    });
}

#[test]
fn connections_that_never_ask_for_anything_are_bounded_too() {
    let limits = Limits {
        connections: 1,
        greeting: Duration::from_secs(3600),
        ..Limits::default()
    };
    let relay = Relay::start(config(None, limits));
    let _silent = [relay.tcp(), relay.tcp()];
    assert_eq!(relay.tcp().read(&mut [0]).unwrap(), 0);
}
