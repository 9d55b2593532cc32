use super::*;
use crate::platform::SocketError;
use engine::room::SocketOrder;

fn at_invitation(link: &str) -> Rig {
    let mut rig = Rig::new(Memory::default(), 7);
    rig.paste(link);
    rig
}

#[test]
fn a_link_names_its_relay_and_contacts_nothing_until_join_is_chosen() {
    let mut rig = at_invitation("Come! https://relay.example/#room=bcdfgh");
    rig.wait(3000.0);
    assert!(rig
        .texts()
        .join(" ")
        .contains("room BCDFGH on relay.example"));
    assert_eq!(rig.socket_orders, []);
    rig.choose(&[Text::JoinRoom]);
    assert!(
        matches!(&rig.socket_orders[..], [SocketOrder::Open { url, .. }] if url == "wss://relay.example/ws")
    );
}

#[test]
fn each_failure_has_its_sentence_and_a_way_back() {
    let refused = |reason| SocketNews::Text(format!("refused {reason}"));
    for (news, sentence) in [
        (SocketNews::Closed(None), "No relay answers"),
        (
            SocketNews::Closed(Some(SocketError::Untrusted)),
            "This relay's certificate",
        ),
        (refused("no-room"), "There is no room"),
        (refused("full"), "That room is full"),
        (refused("version"), "That room has another version"),
        (refused("busy"), "The relay is too busy"),
        (SocketNews::Text("<html>".into()), "The game and the relay"),
    ] {
        let mut rig = at_invitation("https://relay.example/#room=BCDFGH");
        rig.choose(&[Text::JoinRoom]);
        rig.send(RawInput::Socket(1, news));
        rig.frame(16.0);
        rig.assert_shows(sentence);
        rig.choose(&[Text::Menu]);
        assert_eq!(rig.showing(), "Invitation");
    }
}

#[test]
fn with_no_relay_the_page_says_how_to_run_one_and_takes_an_address_and_a_code() {
    let mut rig = Rig::new(Memory::default(), 7);
    rig.choose(&[Text::Online]);
    rig.assert_shows("Rooms need a relay");
    rig.choose(&[Text::Relay]);
    rig.paste("http://10.0.0.2:8787/#room=BCDFGH");
    rig.choose(&[Text::EditorSave, Text::EnterCode]);
    rig.take_in_screen();
    rig.tap(&[K::X, K::A, K::Z, K::B, K::B, K::C, K::D, K::F, K::Enter]);
    let [SocketOrder::Open { url, greeting, .. }] = &rig.socket_orders[..] else {
        panic!("{:?}", rig.socket_orders);
    };
    assert_eq!(url, "ws://10.0.0.2:8787/ws");
    assert!(greeting.ends_with(" XZBBCD 0"), "{greeting}");
}

#[test]
fn a_page_offers_only_a_relay_that_it_may_reach() {
    let mut rig = Rig::new(Memory::default(), 7);
    rig.app.context.system.page_url = Some("https://site.example/".into());
    rig.paste("https://other.example/#room=BCDFGH");
    rig.assert_shows("This room is on a relay");
    assert!(!rig.shows("Join"));
    rig.paste("room=BCD");
    assert!(rig.notice().contains("cut short"));
}

#[test]
fn a_relay_that_fails_in_a_round_leaves_a_message_and_the_replay() {
    let mut party = duel(&Default::default());
    party.rigs[0].tap(&[K::Space]);
    party.rigs[0].send(RawInput::Socket(
        1,
        SocketNews::Text("refused unavailable".into()),
    ));
    party.wait(100);
    party.rigs[0].assert_shows("The relay can't reach");
    assert_eq!(
        party.rigs[0].saved_replays()[0].verify().unwrap().pieces(),
        1
    );
}

#[test]
fn a_long_outage_is_shown_and_ends_in_a_forfeit_that_says_why() {
    let mut party = duel(&Default::default());
    party.network.cut(1, 11_000);
    party.wait(1000);
    party.rigs[1].assert_shows("Connection lost");
    party.wait_for(0, "Forfeit");
    party.wait_for(1, "The connection was ten");
    party.wait_for(1, "Round 2");
}
