//! The choice of League rules, a spike and a charged surge.

use super::*;
use crate::tests::league::with_charged_surge;

#[test]
fn the_choice_a_spike_and_a_surge() {
    for camera in cameras() {
        let mut rig = camera.mount(Rig::new(Memory::default(), 7));
        rig.choose(&[Text::Modes]);
        rig.open_options(Text::Versus);
        rig.choose(&[Text::RuleBook]);
        camera.shoot(&mut rig, "league-options");
        rig.go_back();
        camera.shoot(&mut rig, "league-modes");

        let mut rig = with_charged_surge(|rig| camera.mount(rig));
        camera.film(&mut rig, "league-spike", &[300.0, 3000.0]);
    }
}
