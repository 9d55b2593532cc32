//! Games, their big moments and the pause.

use super::*;

#[test]
fn play() {
    for camera in cameras() {
        let mut rig = camera.mount(Rig::new(Memory::default(), 7));
        rig.choose(&[Text::Play]);
        rig.wait(COUNTDOWN_MS);
        camera.shoot(&mut rig, "play");
    }
}
