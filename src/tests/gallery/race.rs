//! A challenge, from its invitation to its answer.

use super::*;
use crate::tests::challenges::challenge_link;

#[test]
fn a_race() {
    for camera in cameras() {
        let mut rig = camera.mount(Rig::new(Memory::default(), 7));
        rig.set(|options| options.has_seen_controls = true);
        rig.paste(&challenge_link(Mode::Sprint, "A name of 24 characters."));
        camera.shoot(&mut rig, "invitation");
        rig.choose(&[Text::StartRace]);
        rig.wait(8000.0);
        camera.shoot(&mut rig, "race");
        rig.top_out();
        camera.shoot(&mut rig, "results-race");
        rig.choose(&[Text::SendBack]);
        camera.shoot(&mut rig, "send-back");
        let answer = rig.copy_link();
        rig.app.context.notices = Default::default();
        rig.paste(&answer);
        camera.shoot(&mut rig, "answer");

        let mut rig = camera.mount(playing(Mode::Marathon, &Memory::default()));
        rig.top_out();
        camera.take_in_hand(&mut rig);
        rig.open_challenge();
        camera.shoot(&mut rig, "challenge");
        rig.choose(&[Text::SiteAddress]);
        camera.shoot(&mut rig, "site-address");
    }
}

#[test]
fn a_first_race() {
    let link = challenge_link(Mode::Sprint, "Ana");
    for camera in cameras().into_iter().chain(sideways_cameras()) {
        let mut rig = camera.mount(Rig::new(Memory::default(), 7));
        rig.paste(&link);
        rig.choose(&[Text::StartRace]);
        camera.film(&mut rig, "first-race", &[2000.0]);
    }
}
