use super::*;

#[test]
fn a_link_is_found_as_people_paste_it() {
    let expected = RoomLink {
        relay: RelayAddress::read("https://play.example/game/"),
        code: RoomCode::read("BCDFGH"),
    };
    for text in [
        "https://play.example/game/#room=BCDFGH",
        "Come and play (https://play.example/game/index.html?lang=de#room=bcdfgh)!",
        "<https://PLAY.example/game#room=BCDFGH>\r\n",
        "play.example/game/#room=BCDFGH.",
        "https://pages.example/#room=BCDFGH&amp;relay=https://play.example/game/",
        "room=BCDFGH&relay=https://play.example/game/",
    ] {
        assert_eq!(RoomLink::find(text).as_ref(), Some(&expected), "{text}");
    }
    assert_eq!(
        RoomLink::find("https://play.example/#room=BCD")
            .unwrap()
            .code,
        None
    );
    assert_eq!(RoomLink::find("room=BCDFGH").unwrap().relay, None);
    assert_eq!(RoomLink::find("https://play.example/#replay=abc"), None);
}

#[test]
fn an_address_leads_to_its_socket() {
    for (typed, socket) in [
        ("192.168.1.20:8787", Some("ws://192.168.1.20:8787/ws")),
        (" relay.example ", Some("wss://relay.example/ws")),
        (
            "wss://relay.example:444/a/ws",
            Some("wss://relay.example:444/a/ws"),
        ),
        ("http://[::1]:80/", Some("ws://[::1]:80/ws")),
        ("https://friend.example@other.example/", None),
        ("file:///etc", None),
        ("", None),
    ] {
        let address = RelayAddress::read(typed);
        assert_eq!(
            address.map(|address| address.socket_url()).as_deref(),
            socket
        );
    }
}
