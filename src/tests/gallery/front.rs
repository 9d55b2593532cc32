//! The title, the modes, the results and the viewer.

use super::*;
use crate::store::{Store, Unfinished};
use crate::tests::front::{
    before_last_drop, continued, finish_thinking, match_against, wait_for_the_end,
};
use crate::tests::stray_presses::{playing_with_buttons, top_out_by_button};

/// With some records, two rivals beaten and a game left unfinished.
fn regular_player() -> Memory {
    let memory = Memory::default();
    let records = r#"{"games": [
        {"mode": "marathon", "outcome": "topped_out", "score": 184300, "lines": 121, "time_ms": 412000},
        {"mode": "sprint", "outcome": "finished", "lines": 40, "time_ms": 71432},
        {"mode": "classic", "outcome": "topped_out", "score": 52840, "lines": 88, "time_ms": 390000},
        {"mode": "versus", "bot_level": 1, "outcome": "finished", "time_ms": 90000, "wins": [2, 0]},
        {"mode": "versus", "bot_level": 2, "outcome": "finished", "time_ms": 99000, "wins": [2, 1]}
    ]}"#;
    memory.put("records.json", records);
    memory.put("settings.json", r#"{"bot_level": 3}"#);
    Store::open(Box::new(memory.clone()))
        .shelve(Unfinished::Game(bot_game(Mode::Ultra, 1, 5000)), None);
    memory
}

/// A whole review takes a while, and only a picture needs it.
fn finish_review_for_picture(camera: Camera, rig: &mut Rig) {
    if camera.path_for("").is_some() {
        finish_thinking(rig);
    }
}

#[test]
fn title() {
    for camera in cameras() {
        let mut rig = camera.mount(Rig::new(Memory::default(), 7));
        camera.shoot(&mut rig, "title");
        let mut rig = camera.mount(Rig::new(regular_player(), 7));
        rig.tap(&[K::Down]);
        camera.film(&mut rig, "title-continue", &[2500.0]);
    }
}

#[test]
fn modes() {
    for camera in cameras().into_iter().chain(sideways_cameras()) {
        let mut rig = camera.mount(Rig::new(regular_player(), 7));
        rig.choose(&[Text::Modes]);
        camera.shoot(&mut rig, "modes");
        for (mode, name) in [
            (Text::Marathon, "setup-marathon"),
            (Text::Versus, "setup-versus"),
            (Text::Custom, "setup-custom"),
        ] {
            rig.open_options(mode);
            camera.shoot(&mut rig, name);
            rig.go_back();
        }
        camera.shoot(&mut rig, "modes-more");
        rig.go_back();
        rig.scroll(1000.0);
        camera.shoot(&mut rig, "modes-foot");
        rig.set(|options| options.mode = Mode::Jewels);
        rig.scroll(-1000.0);
        camera.shoot(&mut rig, "modes-last-played");
        rig.choose(&[Text::Ultra]);
        camera.shoot(&mut rig, "start-over");
    }
}

#[test]
fn first_results() {
    for camera in cameras() {
        let mut rig = camera.mount(playing(Mode::Marathon, &Memory::default()));
        rig.top_out();
        finish_review_for_picture(camera, &mut rig);
        camera.shoot(&mut rig, "results-first");
    }
}

#[test]
fn best_results_and_viewer() {
    let earlier_game = bot_game(Mode::Marathon, 2, 14_000);
    let game = before_last_drop(&bot_game(Mode::Marathon, 1, 30_000));
    for camera in cameras() {
        let memory = Memory::default();
        Store::open(Box::new(memory.clone())).add_game(
            &earlier_game,
            earlier_game.result.unwrap(),
            None,
        );
        let mut rig = camera.mount(continued(&memory, &game));
        rig.top_out();
        camera.film(&mut rig, "results-confetti", &[400.0]);
        finish_review_for_picture(camera, &mut rig);
        rig.frame(900.0);
        rig.frame(900.0);
        rig.frame(900.0);
        camera.shoot(&mut rig, "results-best");
        rig.choose(&[Text::GameDetails]);
        camera.shoot(&mut rig, "results-details");
        rig.go_back();

        rig.choose(&[Text::Replay]);
        finish_review_for_picture(camera, &mut rig);
        camera.shoot(&mut rig, "viewer");
        rig.tap(&[K::Period; 20]);
        camera.shoot(&mut rig, "viewer-paused");
    }
}

#[test]
fn race_results() {
    let game = before_last_drop(&bot_game(Mode::Sprint, 1, 200_000));
    for camera in cameras() {
        let mut rig = camera.mount(continued(&regular_player(), &game));
        rig.top_out();
        camera.shoot(&mut rig, "results-sprint");
    }
}

#[test]
fn match_results() {
    for camera in cameras() {
        let mut rig = camera.mount(match_against(&regular_player(), 4));
        wait_for_the_end(&mut rig);
        camera.shoot(&mut rig, "results-win");
        rig.choose(&[Text::NextRival]);
        rig.top_out();
        finish_review_for_picture(camera, &mut rig);
        camera.shoot(&mut rig, "results-loss");
        rig.choose(&[Text::Replay]);
        camera.shoot(&mut rig, "viewer-versus");
    }
}

#[test]
fn other_endings() {
    for camera in cameras() {
        for (mode, name) in [(Mode::Dig, "results-dig"), (Mode::Pento, "results-pento")] {
            let mut rig = camera.mount(playing(mode, &Memory::default()));
            rig.top_out();
            camera.shoot(&mut rig, name);
        }

        let memory = Memory::default();
        memory.put("settings.json", r#"{"two_players": true, "first_to": 1}"#);
        let mut rig = camera.mount(playing(Mode::Versus, &memory));
        rig.top_out();
        camera.shoot(&mut rig, "results-two-people");
        rig.go_back();
        rig.choose(&[Text::Modes, Text::Rivals]);
        camera.shoot(&mut rig, "setup-two-people");
    }
}

#[test]
fn questions_clear_of_the_finger() {
    for camera in cameras().into_iter().chain(sideways_cameras()) {
        let mut rig = playing(Mode::Marathon, &Memory::default());
        rig.tap(&[K::Space, K::Escape]);
        let mut rig = camera.mount(rig);
        rig.choose(&[Text::Restart]);
        camera.shoot(&mut rig, "question-restart");
        rig.choose(&[Text::KeepGame, Text::SaveAndLeave, Text::NewGame]);
        camera.shoot(&mut rig, "question-new-game");
    }
}

#[test]
fn results_clear_of_hard_drop() {
    let phones = cameras().into_iter().filter(|camera| camera.is_phone());
    for camera in phones.chain(sideways_cameras()) {
        for (mode, name) in [
            (Mode::Marathon, "left-handed-results"),
            (Mode::Versus, "left-handed-match"),
        ] {
            let mut rig = playing_with_buttons(mode, camera.screen, true);
            top_out_by_button(&mut rig);
            camera.shoot(&mut rig, name);
        }
    }
}
