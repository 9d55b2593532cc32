//! Several relays on one Redis, and what happens when one of them or Redis stops.

use crate::support::{beside_another_room, config, eventually, Client, RedisServer, Relay};
use stackwell_relay::Limits;
use std::time::Duration;

fn two_relays(redis: &RedisServer, limits: Limits) -> [Relay; 2] {
    [(); 2].map(|()| Relay::start(config(Some(redis), limits)))
}

fn duel_across(hosts_relay: &Relay, guests_relay: &Relay) -> (Client, Client) {
    let mut host = hosts_relay.open();
    let mut guest = guests_relay.connect().join(&host.code);
    host.expect(&["0 came", "1 came"]);
    guest.expect(&["0 came", "1 came"]);
    (host, guest)
}

fn short_lease() -> Limits {
    Limits {
        lease: Duration::from_millis(1500),
        ..Limits::default()
    }
}

#[test]
#[ignore = "needs redis-server"]
fn a_room_goes_on_when_one_relay_is_stopped() {
    let redis = RedisServer::start();
    let [survivor, doomed] = two_relays(&redis, Limits::default());
    beside_another_room(&survivor, || {
        let (mut host, mut guest) = duel_across(&survivor, &doomed);
        guest.say("before");
        host.expect(&["1 said before"]);
        drop(doomed);
        host.say("meanwhile");
        host.expect(&["0 said meanwhile"]);

        let mut guest = survivor.connect().resume(&guest);
        assert_eq!((guest.seat, guest.said), (1, 1));
        guest.say("after");
        guest.expect(&["1 said before", "0 said meanwhile"]);
        guest.expect(&["1 came", "1 said after"]);
        host.expect(&["1 came", "1 said after"]);
    });
}

#[test]
#[ignore = "needs redis-server"]
fn a_seat_whose_relay_stopped_gets_its_went() {
    let redis = RedisServer::start();
    let [survivor, doomed] = two_relays(&redis, short_lease());
    beside_another_room(&survivor, || {
        let (mut host, guest) = duel_across(&survivor, &doomed);
        drop(doomed);
        host.expect(&["1 went"]);
        let _guest = survivor.connect().resume(&guest);
        host.expect(&["1 came"]);
    });
}

#[test]
#[ignore = "needs redis-server"]
fn nothing_from_the_old_relay_follows_a_resume() {
    let redis = RedisServer::start();
    let [first, second] = two_relays(&redis, Limits::default());
    for _ in 0..5 {
        let (mut host, mut old) = duel_across(&first, &second);
        let waiting = first.connect();
        // The old relay is still appending these when the seat is resumed.
        for _ in 0..150 {
            old.say("old");
        }
        let mut new = waiting.resume(&old);
        assert_eq!(old.connection.refusal(), "replaced");
        for _ in 0..new.said {
            host.expect(&["1 said old"]);
        }
        new.say("new");
        host.expect(&["1 came", "1 said new"]);
    }
}

#[test]
#[ignore = "needs redis-server"]
fn redis_keeps_nothing_after_a_room_ends() {
    let redis = RedisServer::start();
    let limits = Limits {
        empty_room: Duration::from_millis(200),
        ..short_lease()
    };
    let [first, second] = two_relays(&redis, limits);
    let (mut host, mut guest) = duel_across(&first, &second);
    assert!(!redis.keys().is_empty());
    host.leave();
    guest.leave();
    assert_eq!(redis.keys(), [""; 0]);

    let _abandoned = duel_across(&first, &second);
    drop((first, second));
    eventually("the keys expire", || redis.keys().is_empty());
}

#[test]
#[ignore = "needs redis-server"]
fn clients_are_told_when_redis_stops_and_the_relay_recovers() {
    let redis = RedisServer::start();
    let relay = Relay::start(config(Some(&redis), Limits::default()));
    let (mut host, mut guest) = relay.duel();
    assert_eq!(relay.get("/health").status, 200);

    let port = redis.port;
    drop(redis);
    host.expect(&["refused unavailable"]);
    guest.expect(&["refused unavailable"]);
    assert_eq!(relay.get("/health").status, 503);
    assert_eq!(relay.refusal("open 1 v1"), "unavailable");
    assert_eq!(relay.refusal(&host.resume_line()), "unavailable");

    let _redis = RedisServer::try_port(port).expect("the port was taken meanwhile");
    eventually("it is healthy", || relay.get("/health").status == 200);
    assert_eq!(relay.refusal(&host.resume_line()), "no-room");
    relay.open().expect(&["0 came"]);
}

#[test]
#[ignore = "needs redis-server"]
fn clients_are_told_when_redis_hangs() {
    let redis = RedisServer::start();
    let relay = Relay::start(config(Some(&redis), Limits::default()));
    let (mut host, _guest) = relay.duel();
    redis.run::<()>(&["CLIENT", "PAUSE", "60000"]);
    host.expect(&["refused unavailable"]);
    assert_eq!(relay.get("/health").status, 503);
}

#[test]
#[ignore = "needs redis-server"]
fn a_redis_at_its_memory_limit_takes_only_departures() {
    let redis = RedisServer::start();
    let relay = Relay::start(config(Some(&redis), Limits::default()));
    let (mut host, _guest) = relay.duel();
    redis.run::<()>(&["CONFIG", "SET", "maxmemory", "1"]);
    assert_eq!(relay.refusal("open 1 v1"), "unavailable");
    assert_eq!(host.connection.refusal_of("say 1 x"), "unavailable");
    let has_leases = || redis.keys().iter().any(|key| key.contains("leases"));
    eventually("both seats have gone", || !has_leases());

    redis.run::<()>(&["CONFIG", "SET", "maxmemory", "0"]);
    let host = relay.connect().resume(&host);
    assert_eq!((host.said, host.length), (0, 5));
}
