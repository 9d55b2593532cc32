//! The title, the modes, the results and the viewer.

use super::*;

#[test]
fn title() {
    for camera in cameras() {
        let mut rig = camera.mount(Rig::new(Memory::default(), 7));
        camera.shoot(&mut rig, "title");
    }
}
