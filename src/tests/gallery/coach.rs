//! A lost round's story, its way out and its retry, and a race's times.

use super::*;
use crate::tests::coach::{after_a_slow_sprint, lost_by_a_misdrop};
use crate::tests::review::reviewing;

#[test]
fn a_story() {
    let mut rig = reviewing(&lost_by_a_misdrop());
    for camera in cameras() {
        rig = camera.mount(rig);
        rig.choose(&[Text::TabStory]);
        camera.shoot(&mut rig, "story");
        rig.choose(&[Text::ShowBetter]);
        rig.frame(60_000.0);
        camera.shoot(&mut rig, "story-way-out");
        rig.choose(&[Text::SurviveIt]);
        rig.wait(COUNTDOWN_MS + 600.0);
        camera.shoot(&mut rig, "story-survive");
        rig.tap(&[K::Escape]);
        rig.choose(&[Text::Leave, Text::KeyMoments]);
        camera.shoot(&mut rig, "story-key-moment");
    }
}

#[test]
fn a_slow_race() {
    let mut rig = after_a_slow_sprint();
    for camera in cameras() {
        rig = camera.mount(rig);
        camera.shoot(&mut rig, "race-time-results");
        rig.choose(&[Text::Review]);
        camera.shoot(&mut rig, "race-time-review");
        rig.choose(&[Text::Finesse]);
        camera.film(&mut rig, "race-time-finesse", &[600.0]);
        rig.go_back();
    }
}
