//! Frames that the relay refuses.

use crate::support::{with_relay, Store};
use stackwell_relay::Limits;
use tungstenite::protocol::frame::coding::{Data, OpCode};
use tungstenite::protocol::frame::Frame;
use tungstenite::Message;

with_each_store!(
    an_oversized_message_is_refused,
    the_largest_allowed_entry_fits_in_a_frame,
    rapid_messages_are_refused,
    malformed_messages_are_refused,
    out_of_order_messages_are_refused,
);

fn frame(data: Data, bytes: &[u8], is_last: bool) -> Message {
    Message::Frame(Frame::message(bytes.to_vec(), OpCode::Data(data), is_last))
}

fn an_oversized_message_is_refused(store: Store) {
    with_relay(store, Limits::default(), |relay| {
        let (mut host, mut guest) = relay.duel();
        let largest = "x".repeat(16 * 1024 - "say 1 ".len());
        guest.say(&largest);
        guest.say(&format!("{largest}x"));
        assert_eq!(guest.connection.refusal(), "too-large");
        host.expect(&[&format!("1 said {largest}"), "1 went"]);

        let mut in_pieces = relay.connect();
        for data in [Data::Text, Data::Continue] {
            let piece = frame(data, &[b'x'; 10_000], false);
            in_pieces.socket.send(piece).unwrap();
        }
        assert_eq!(in_pieces.refusal(), "too-large");
    });
}

fn the_largest_allowed_entry_fits_in_a_frame(store: Store) {
    let limits = Limits {
        message_bytes: usize::MAX,
        ..Limits::default()
    };
    with_relay(store, limits, |relay| {
        let mut host = relay.open();
        let largest = "x".repeat(63 * 1024 - "say 1 ".len());
        host.say(&largest);
        host.expect(&["0 came", &format!("0 said {largest}")]);
        host.say(&format!("{largest}x"));
        host.expect(&["refused too-large"]);
    });
}

fn rapid_messages_are_refused(store: Store) {
    with_relay(store, Limits::default(), |relay| {
        let (mut host, mut guest) = relay.duel();
        for _ in 0..1000 {
            guest.say("x");
        }
        assert_eq!(guest.connection.refusal(), "too-fast");
        let mut accepted = 0;
        while host.news() != "1 went" {
            accepted += 1;
        }
        assert!((190..1000).contains(&accepted), "{accepted}");

        for _ in 0..1000 {
            let ping = Message::Ping(Vec::new().into());
            host.connection.socket.send(ping).unwrap();
        }
        assert_eq!(host.connection.refusal(), "too-fast");
    });
}

fn malformed_messages_are_refused(store: Store) {
    with_relay(store, Limits::default(), |relay| {
        for too_early in ["say 1 x", "ping 1", "leave", "hello"] {
            assert_eq!(relay.refusal(too_early), "malformed");
        }
        let (mut host, mut guest) = relay.duel();
        guest.cut();
        host.expect(&["1 went"]);
        for message in [
            Message::text(""),
            Message::text("say 1 x\nentry 9 9 0 left"),
            Message::text("open 1 v1"),
            Message::text(host.join_line()),
            Message::binary("say 1 x"),
            frame(Data::Text, b"say 1 \xff", true),
            frame(Data::Continue, b"say 1 x", true),
        ] {
            let mut guest = relay.connect().resume(&guest);
            guest.connection.socket.send(message).unwrap();
            assert_eq!(guest.connection.refusal(), "malformed");
            host.expect(&["1 came", "1 went"]);
        }
    });
}

fn out_of_order_messages_are_refused(store: Store) {
    with_relay(store, Limits::default(), |relay| {
        let (mut host, mut guest) = relay.duel();
        guest.say("first");
        guest.expect(&["1 said first"]);
        guest.cut();
        host.expect(&["1 said first", "1 went"]);
        for number in [0, 1, 3, u64::MAX] {
            let mut guest = relay.connect().resume(&guest);
            let refusal = guest.connection.refusal_of(&format!("say {number} x"));
            assert_eq!(refusal, "out-of-order");
            host.expect(&["1 came", "1 went"]);
        }
    });
}
