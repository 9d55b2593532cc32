//! Settings, records and replays.

use super::*;

#[test]
fn settings() {
    for camera in cameras() {
        let mut rig = camera.mount(Rig::new(Memory::default(), 7));
        rig.choose(&[Text::Settings]);
        camera.shoot(&mut rig, "settings");
    }
}
