//! The charts in My games, and Today.

use super::*;
use crate::store::{Store, Unfinished};
use crate::tests::progress::improving_sprinter;

#[test]
fn charts() {
    for camera in cameras() {
        let mut rig = camera.mount(Rig::new(improving_sprinter(), 7));
        rig.choose(&[Text::MyGames, Text::Progress]);
        camera.shoot(&mut rig, "progress");
        rig.scroll(7.0);
        camera.shoot(&mut rig, "progress-charts");

        let mut rig = camera.mount(playing(Mode::Marathon, &Memory::default()));
        rig.top_out();
        rig.go_back();
        rig.choose(&[Text::MyGames, Text::Progress]);
        camera.shoot(&mut rig, "progress-first");
    }
}

#[test]
fn today() {
    for camera in cameras() {
        let mut rig = camera.mount(Rig::new(Memory::default(), 7));
        rig.choose(&[Text::Today]);
        camera.shoot(&mut rig, "today-first");

        let memory = Memory::default();
        let days = r#"{"days": ["20713 0 1 99000 -", "20714 0 0 - solved",
            "20715 0 2 81432 solved", "20716 0 1 14200 solved", "20717 0 2 93210 -"]}"#;
        memory.put("today.json", days);
        let mut rig = camera.mount(Rig::new(memory, 7));
        camera.shoot(&mut rig, "title-streak");
        rig.choose(&[Text::Today]);
        camera.shoot(&mut rig, "today");
        rig.choose(&[Text::TodaysGame]);
        rig.top_out();
        camera.shoot(&mut rig, "today-results");
    }
}

#[test]
fn on_a_phone_on_its_side() {
    let camera = Camera {
        screen: screen(568, 320, 2.0),
    };
    let memory = improving_sprinter();
    Store::open(Box::new(memory.clone()))
        .shelve(Unfinished::Game(bot_game(Mode::Ultra, 1, 1000)), None);
    let mut rig = camera.mount(Rig::new(memory, 7));
    camera.shoot(&mut rig, "title-continue");
    rig.choose(&[Text::Today]);
    camera.shoot(&mut rig, "today");
    rig.go_back();
    rig.choose(&[Text::MyGames, Text::Progress]);
    camera.shoot(&mut rig, "progress");
}
