//! The way into a room, its lobby, and rounds of two and of eight.

use super::*;
use crate::settings::TouchScheme;
use crate::tests::rooms::{named, Party, RELAY};

const NAMES: [&str; 7] = [
    "Bo",
    "Wilhelmina the Great",
    "Cy",
    "Dmitri",
    "Eun-ji",
    "",
    "Gus",
];

/// Shows the same moment on every screen.
fn shoot_everywhere(rig: &mut Rig, name: &str) {
    for camera in cameras().into_iter().chain(sideways_cameras()) {
        rig.screen = camera.screen;
        rig.app.context.devices.last_used = InputDevice::Mouse;
        camera.shoot(rig, name);
    }
}

fn person(name: &str) -> Rig {
    cameras()[0].mount(named(name, &Memory::default()))
}

#[test]
fn the_way_in() {
    let mut rig = person("");
    rig.choose(&[Text::Online]);
    shoot_everywhere(&mut rig, "room-no-relay");
    rig.paste(&format!("http://{RELAY}/#room=BCDFGH"));
    shoot_everywhere(&mut rig, "room-invitation");
    rig.choose(&[Text::JoinRoom]);
    rig.wait(5000.0);
    shoot_everywhere(&mut rig, "room-failure");
    rig.go_back();
    rig.go_back();
    shoot_everywhere(&mut rig, "room-online");
    rig.choose(&[Text::EnterCode]);
    shoot_everywhere(&mut rig, "room-code");
}

#[test]
fn a_duel() {
    let mut party = Party::hosted_by(person("Ada"));
    party.add_ready_bot("Bo", 6);
    shoot_everywhere(&mut party.rigs[0], "room-lobby");
    party.choose(0, Text::Ready);
    let watcher = party.add_by_link(person("Watcher"));
    party.wait(9000);
    shoot_everywhere(&mut party.rigs[0], "room-duel");
    shoot_everywhere(&mut party.rigs[watcher], "room-duel-watched");
    party.lose_round(0);
    party.wait(5000);
    party.lose_round(0);
    party.wait(1000);
    shoot_everywhere(&mut party.rigs[0], "room-lost");
    party.wait(3000);
    shoot_everywhere(&mut party.rigs[0], "room-result");
}

#[test]
fn eight_wells() {
    let mut party = Party::hosted_by(person("Ada"));
    for name in NAMES {
        party.add_ready_bot(name, 5);
    }
    party.choose(0, Text::Ready);
    let watcher = party.add_by_link(person("Watcher"));
    party.wait(16_000);
    shoot_everywhere(&mut party.rigs[0], "room-eight");
    shoot_everywhere(&mut party.rigs[watcher], "room-eight-watched");
    party.rigs[0].set(|options| options.touch_scheme = TouchScheme::Buttons);
    shoot_everywhere(&mut party.rigs[0], "room-eight-buttons");
    party.lose_round(0);
    party.wait_for(0, "The others play on");
    assert!(party.rigs[0].shows("Hold"));
    party.wait(3000);
    assert!(!party.rigs[0].shows("Hold"));
    shoot_everywhere(&mut party.rigs[0], "room-eight-out");
}
